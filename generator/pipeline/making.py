"""typeset → editions → preflight, for each component, on several processes."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass

from generator.diagnostics import Diagnostic, Report
from generator.model.job import Job, Output


@dataclass(frozen=True)
class Made:
    component: str
    pages: int
    outputs: list[Output]
    diagnostics: list[Diagnostic]


def make(job: Job, editions: Sequence[str]) -> Made:
    # Late, so that `check`, and a build with nothing to typeset, do not pay for importing pikepdf.
    from generator.editions import EDITIONS
    from generator.preflight import preflight
    from generator.typeset import typeset

    report, outputs = Report(), list[Output]()
    if master := typeset(job, report):
        for edition in editions:
            with report.catching():
                outputs += EDITIONS[edition](master)
    # The other editions derive from the same pages, so they would only repeat the first file's faults.
    report.extend(next(filter(None, (list(preflight(output, job.piece)) for output in outputs)), []))
    return Made(job.piece.id, master.pages if master else 0, outputs, list(report))


def make_all(jobs: Sequence[Job], editions: Sequence[str], processes: int | None) -> Iterator[Made]:
    processes = min(processes or os.cpu_count() or 1, len(jobs))
    if processes <= 1:
        yield from (make(job, editions) for job in jobs)
        return
    # Not forked: the progress display runs a thread, and Pango's state does not survive a fork.
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _start_worker) as pool:
        longest_first = sorted(jobs, key=lambda job: -sum(len(part.html) for part in job.parts))
        try:
            for future in as_completed([pool.submit(make, job, editions) for job in longest_first]):
                yield future.result()
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C for all.
    gc.set_threshold(100_000, 20, 100)  # Layout makes millions of objects that live to its end.

"""typeset → editions, for comparing pages instead of writing them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from generator.artifacts.job import Job, Master
from generator.compare.reprints import HomeSheet, Snapshot
from generator.diagnostics import AlreadyReported, Diagnostic, Report
from generator.geometry.sizes import PAPERS
from generator.pipeline.building.component_task import weight
from generator.pipeline.workers.pool import WorkerPool
from generator.pipeline.workers.worker import Overrun
from generator.pipeline.workers.workload import bounded

Pulled = tuple[Snapshot | None, list[Diagnostic]]


def pull_all(jobs: Sequence[tuple[Job, Report]], pool: WorkerPool[tuple[int, Pulled]]) -> Iterator[Pulled]:
    """In the order of the jobs. One that goes over its bounds gets the error in its report, and stops them all."""
    reports: dict[object, Report] = {}
    for rank, (job, report) in enumerate(jobs):
        task = partial(_ranked, rank, job)
        reports[task] = report
        pool.add(task, weight(job))
    try:
        pulled = dict(pool.results())
    except Overrun as overrun:
        reports[overrun.task].add(overrun.diagnostic)
        raise AlreadyReported from None
    return (pulled[rank] for rank in range(len(jobs)))


def _ranked(rank: int, job: Job) -> tuple[int, Pulled]:
    with bounded(job):
        return rank, pull(job)


def pull(job: Job) -> Pulled:
    from generator.editions.page_hashes import looks
    from generator.typeset import typeset

    report = Report()
    if not (master := typeset(job, report)):
        return None, list(report)
    sheets = {} if job.piece.cards else {paper: tuple(_sheets(master, paper)) for paper in PAPERS}
    return Snapshot(master, looks(master), sheets), list(report)


def _sheets(master: Master, paper: str) -> Iterator[HomeSheet]:
    from generator.editions.pnp import home_plans

    number = page = 0
    for plan in home_plans(master, paper):
        step = 1 if plan.flip == "one_sided" else 2
        for start in range(0, len(plan.sides), step):
            sides = plan.sides[start : start + step]
            shows = tuple(
                (place.page, repr((side, place.x, place.y, place.turn, place.window, plan.grid.scale)))
                for side, places in enumerate(sides)
                for place in places
            )
            number, page = number + 1, page + len(sides)
            yield HomeSheet(number, tuple(range(page - len(sides) + 1, page + 1)), shows)

"""Runs a command as a user would, and measures it."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

THREE_EDITIONS = ("--edition", "digital", "--edition", "pnp", "--edition", "press")


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    cpu_seconds: float  # Its own, and those of the processes that it waited for.
    megabytes: float  # The peak of its largest process.


@dataclass(frozen=True)
class Result:
    """A figure, and its goal as a share of another figure of the same run."""

    case: str
    figure: float
    reference: float = 0
    reference_name: str = ""
    goal: float = 0
    unit: str = "s"

    def __str__(self) -> str:
        """Write it as a row of a Markdown table."""
        if not self.reference:
            return f"| {self.case} | {self.figure:.2f} {self.unit} | | |"
        share = self.figure / self.reference
        verdict = f"{self.goal:g}" if share <= self.goal else f"{self.goal:g}, missed"
        figure = f"{self.figure:.{2 if self.figure < 100 else 0}f} {self.unit}"
        return f"| {self.case} | {figure} | {share:.3f} {self.reference_name} | {verdict} |"


@contextmanager
def memory_in_all() -> Iterator[list[float]]:
    """Sample the megabytes of all the processes that this one starts, added up, five times a second."""
    samples: list[float] = []
    done = threading.Event()

    def sample() -> None:
        while not done.wait(0.2):
            with suppress(psutil.Error):  # One has just ended.
                processes = psutil.Process().children(recursive=True)
                samples.append(sum(process.memory_info().rss for process in processes) / 10**6)

    with ThreadPoolExecutor(1) as thread:
        thread.submit(sample)
        try:
            yield samples
        finally:
            done.set()


def measured(module: str, *arguments: str | Path) -> Cost:
    with tempfile.TemporaryFile() as said:
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-m", module, *arguments], stdout=said, stderr=said)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        if process.returncode:
            said.seek(0)
            raise SystemExit(f"{module} failed:\n{said.read().decode(errors='replace')}")
    megabytes = usage.ru_maxrss / (10**6 if sys.platform == "darwin" else 10**6 / 1024)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes)


def built(game: Path, out: Path, *options: str) -> Cost:
    return measured("generator", "build", game, "--out", out, *(options or THREE_EDITIONS))

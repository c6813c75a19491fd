"""Runs a command as a user would, and measures it."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

THREE_EDITIONS = ("--edition", "digital", "--edition", "pnp", "--edition", "press")


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    cpu_seconds: float  # Its own, and those of the processes that it waited for.
    megabytes: float  # The peak of its largest process.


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

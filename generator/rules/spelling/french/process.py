"""Asks Grammalecte, in processes of its own, whatever the cache cannot answer."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal

from generator.diagnostics import MissingSystemPart
from generator.system.cache import Cache
from generator.system.digests import digest

PYTHON_VARIABLE = "BOXWRIGHT_GRAMMALECTE_PYTHON"
_WORKER = Path(__file__).with_name("worker.py")
MAX_PROCESSES = 4
_MOST_KEPT = 50_000  # Answers of each kind.

Kind = Literal["grammar", "unaided", "tags", "suggestions", "relatives"]
# The characters that repay starting one more process.
_WORTH_A_PROCESS: dict[Kind, int] = {
    "grammar": 10_000,
    "unaided": 10_000,
    "tags": 200_000,
    "suggestions": 100,
    "relatives": 10_000,
}


class Grammalecte:
    def __init__(self) -> None:
        chosen = os.environ.get(PYTHON_VARIABLE)
        pythons = [chosen] if chosen else ["/usr/bin/python3", sys.executable, shutil.which("python3")]
        for python in dict.fromkeys(filter(None, pythons)):
            with suppress(MissingSystemPart):
                self._python = python
                self._identity = _WORKER.read_bytes() + ascii(self._run("identity", [""])).encode()
                return
        raise MissingSystemPart(
            f"--spelling needs Grammalecte, which {f'`{chosen}` cannot import' if chosen else 'is not installed'}. "
            f"Run `make setup` or `sudo apt-get install python3-grammalecte`, or set {PYTHON_VARIABLE} "
            "to a Python that has it."
        )

    def ask(self, kind: Kind, items: Iterable[str]) -> dict[str, Any]:
        """Get the answer for each item. One cache entry holds the latest answers of a kind."""
        cache = Cache.of_user("spelling")
        key = digest([kind.encode(), self._identity])
        kept = json.loads(cache.get(key) or b"{}")
        wanted = sorted(set(items))
        answers = {item: kept.pop(item) for item in wanted if item in kept}
        if new := sorted((item for item in wanted if item not in answers), key=len):
            worth = 1 + sum(map(len, new)) // _WORTH_A_PROCESS[kind]
            count = min(worth, len(new), os.cpu_count() or 1, MAX_PROCESSES)
            shares = [new[first::count] for first in range(count)]
            with ThreadPoolExecutor(count) as pool:
                for share, given in zip(shares, pool.map(partial(self._run, kind), shares), strict=True):
                    answers.update(zip(share, given, strict=True))
            latest = [*kept.items(), *answers.items()][-_MOST_KEPT:]
            cache[key] = json.dumps(dict(latest)).encode()
            cache.save()
        return answers

    def _run(self, kind: str, items: list[str]) -> list[Any]:
        question = json.dumps({"kind": kind, "items": items}).encode()
        # Grammalecte orders its suggestions through sets.
        settings = os.environ | {"PYTHONHASHSEED": "0"}
        try:
            done = subprocess.run([self._python, _WORKER], input=question, capture_output=True, env=settings)
        except OSError as problem:
            raise MissingSystemPart(f"Grammalecte cannot be started: {problem}") from None
        with suppress(ValueError):
            answers = json.loads(done.stdout)
            if done.returncode == 0 and isinstance(answers, list) and len(answers) == len(items):
                return answers
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise MissingSystemPart(f"Grammalecte stopped without an answer: {said or f'exit status {done.returncode}'}")

"""Checks and composes each game of a folder in a process of its own, under caps, and prints its errors as JSON."""

import json
import os
import resource
import sys
from pathlib import Path

from generator import pipeline
from generator.compose import compose
from generator.system import limits

MEMORY, SECONDS = 1_000_000_000, 20


def errors(folder):
    game, report = pipeline.check(folder)
    for _, _, found in compose(game) if not report.failed else ():
        report.extend(found)
    return [[found.span.path, found.code, found.message] for found in report if found.severity == "error"]


def main(warm, *folders):
    errors(Path(warm))  # What is imported or built on first use is then paid for once.
    for folder in map(Path, folders):
        if child := os.fork():
            os.waitpid(child, 0)
            continue
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
        vars(limits).update(json.loads((folder / "lowered.json").read_text()))
        (folder / "errors.json").write_text(json.dumps(errors(folder)))
        os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])

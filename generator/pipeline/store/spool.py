"""Finished files wait on the disk until the build ends, since a deck of pictures would fill the memory."""

from __future__ import annotations

import shutil
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from generator.artifacts.job import Output


@dataclass(frozen=True)
class Spool:
    folder: Path

    def new_file(self) -> Path:
        return self.folder / uuid.uuid4().hex

    def set_aside(self, output: Output) -> Output:
        (file := self.new_file()).write_bytes(output.data)
        return replace(output, data=b"", file=file)


@contextmanager
def spooling(folder: Path) -> Iterator[Spool]:
    """No other build may be using the folder. What a killed one left there goes."""
    shutil.rmtree(folder, ignore_errors=True)
    try:
        folder.mkdir()
    except OSError:  # A read-only cache stops no build.
        folder = Path(tempfile.mkdtemp(prefix="boxwright-"))
    try:
        yield Spool(folder)
    finally:
        shutil.rmtree(folder, ignore_errors=True)

"""One edit to one file, and what `check` says of it."""

from __future__ import annotations

import re
import shutil
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from generator import pipeline
from generator.diagnostics import Diagnostic, Source, Span, Text
from generator.model.table import Row


@dataclass(frozen=True)
class Mutant:
    """A file with one fault, and the line of that fault."""

    path: str
    content: str
    right: tuple[Span, ...]  # The lines at which the fault may be reported.
    edit: str  # For the list of misses.
    indirect: bool = False  # The edited line is gone, or is not wrong in itself.

    def reported_at(self, *spans: Span) -> Mutant:
        """Say which other line the edit makes wrong."""
        return replace(self, right=spans, indirect=True)

    def is_at(self, span: Span) -> bool:
        return any((span.path, span.line) == (right.path, right.line) for right in self.right)


def spliced(source: Source, start: int, end: int, new: str) -> Mutant:
    content, span = source.content, source.span(start)
    edit = f"{span}: {content[start:end][:40]!r} → {new[:40]!r}"
    return Mutant(source.path, content[:start] + new + content[end:], (span,), edit)


def retyped(text: Text, new: object) -> Mutant:
    return spliced(text.source, text.offsets[0], text.offsets[len(text) - 1] + 1, str(new))


def without_lines(text: Text, first: int, last: int) -> Mutant:
    starts = [0, *(match.end() for match in re.finditer("\n", text.source.content))]
    return spliced(text.source, starts[first - 1], starts[last], "")


def without_row(row: Row) -> Mutant:
    """For a row of one line. What is missing is rightly reported on the row before it or the row after."""
    line = row.span.line
    mutant = without_lines(next(iter(row.cells.values())).text, line, line)
    return mutant.reported_at(row.span, replace(row.span, line=line - 1))


def checked(game: Path, mutant: Mutant) -> list[Diagnostic]:
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(game, Path(scratch) / game.name)
        (copy / mutant.path).write_text(mutant.content, "utf-8")
        return list(pipeline.check(copy)[1])

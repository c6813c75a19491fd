"""Lets a proof go on past what cannot be printed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from generator.diagnostics import AlreadyReported, Diagnostic, Fault, MissingSystemPart, Report, Span
from generator.model.tree import Extent

T = TypeVar("T")


class StandIns:
    def __init__(self, report: Report | None = None, errors: Sequence[Diagnostic] = ()) -> None:
        """With no report, nothing is forgiven. `errors` are those that the game is known to have."""
        self.report, self.errors = report, errors
        self.used = 0
        self.cause: Span | None = None  # The place of the error behind the latest one, if it is known.

    def attempt(self, work: Callable[[], T], otherwise: Callable[[], T]) -> T:
        if self.report is None:
            return work()
        used = self.used
        try:
            return work()
        except Fault as fault:
            # A template that chokes on a stand-in is not at fault.
            choked = self.used > used and fault.diagnostic.code == "template"
            self.cause = self.cause if choked else self._reported(fault.diagnostic, self.report)
        except AlreadyReported:
            self.cause = None
        except Exception as problem:  # Composing counts on a checked game, and fails in many ways on another.
            if isinstance(problem, MissingSystemPart) or not self.errors:
                raise
            self.cause = None
        self.used += 1
        return otherwise()

    def _reported(self, found: Diagnostic, report: Report) -> Span:
        same = [known.span for known in self.errors if (known.code, known.message) == (found.code, found.message)]
        same += (known.span for known in self.errors if (known.code, known.span) == (found.code, found.span))
        if not same:
            report.add(found)
        return same[0] if same and found.span not in same else found.span

    def cause_in(self, file: str) -> Span | None:
        """The latest cause, or else the first error of a file, named without its suffix."""
        return self.cause or next((e.span for e in self.errors if e.span.path.rpartition(".")[0] == file), None)

    def has_error(self, extent: Extent) -> bool:
        return any(error.span in extent for error in self.errors)

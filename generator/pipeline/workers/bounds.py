"""What typesetting one component may cost. Its worker is watched from outside, so this holds inside C code too."""

from __future__ import annotations

from dataclasses import dataclass

from generator.diagnostics import Fault, Span
from generator.system import limits

_HINT = (
    "look at the CSS, the template or the SVG last changed: a size far too large or too small, or a shape that repeats"
)


@dataclass(frozen=True)
class Workload:
    """A component, and how much it gives its worker to do."""

    name: str
    title: str
    span: Span
    units: float  # About 100,000 characters of HTML each, or 30 pages of a book.
    artwork_megabytes: float = 0  # What all its pictures and drawings may take, once on the pages.

    def refusal(self, what_it_does: str) -> Fault:
        return Fault("limit", self.span, f"typesetting `{self.name}` (“{self.title}”) {what_it_does}", _HINT)


@dataclass(frozen=True)
class Usage:
    """What a process has used."""

    seconds: float  # Of the processor, so that a busy machine refuses no more than an idle one.
    megabytes: float


class Meter:
    """Holds one workload to its bounds, each of which grows with the workload."""

    def __init__(self, workload: Workload, start: Usage) -> None:
        self.workload = workload
        self._start = start
        self._last_step = start.seconds  # When it ended.
        self._has_stepped = False

    def step(self, page: int) -> None:
        """Note a heartbeat. Raises a Fault if the layout has too many pages."""
        self._has_stepped = True
        most = int(limits.MAX_PAGES + limits.MORE_PAGES * self.workload.units)
        if page > most:
            raise self.workload.refusal(f"makes over {most:,} pages")

    def check(self, now: Usage) -> None:
        """Raises a Fault if the time or the memory is over its bound."""
        units = self.workload.units
        if self._has_stepped:
            self._has_stepped = False
            self._last_step = now.seconds
        # Saving or converting a whole file is one step, which may rightly take as long as making its pages did.
        earlier_steps = self._last_step - self._start.seconds
        seconds = limits.MAX_STEP_SECONDS * (1 + units) + earlier_steps
        if now.seconds - self._last_step > seconds:
            raise self.workload.refusal(f"takes over {seconds:,.0f} seconds for one page, picture or file")
        if now.seconds - self._start.seconds > limits.MAX_COMPONENT_SECONDS:
            raise self.workload.refusal(f"takes over {limits.MAX_COMPONENT_SECONDS:,} seconds")
        megabytes = limits.MAX_COMPONENT_MEGABYTES + limits.MORE_MEGABYTES * units + self.workload.artwork_megabytes
        if now.megabytes - self._start.megabytes > megabytes:
            raise self.workload.refusal(f"takes over {megabytes:,.0f} MB of memory")

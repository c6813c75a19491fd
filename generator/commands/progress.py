"""Shows a build's progress: a live bar on a terminal, a line for each component elsewhere."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click
from rich import progress as bars
from rich.console import Console

from generator.pipeline import Progress

_QUIET_SECONDS = 10  # Away from a terminal, long work says how far it is this often.


class _Display(Progress):
    def __init__(self, bar: bars.Progress) -> None:
        self.bar, self.task = bar, bar.add_task("Checking", total=None)
        self.waiting: list[str] = []
        self.total = 0
        self.shares: dict[str, float] = {}  # Of the components that are under way.
        self.last_line = time.monotonic()

    def planned(self, components: Sequence[str]) -> None:
        self.waiting += components
        self.total += len(components)
        self._show()

    def advanced(self, component: str, share: float) -> None:
        if component in self.waiting:
            self.shares[component] = share
            self._show()
            if share and time.monotonic() - self.last_line > _QUIET_SECONDS:
                self._print(f"{component}: {share:.0%} typeset")

    def finished(self, component: str) -> None:
        self.waiting.remove(component)
        self._show()
        self._print(component)

    def queued(self) -> None:
        self.bar.console.print("Waiting for another build of this game to end.")

    def _print(self, words: str) -> None:
        self.last_line = time.monotonic()
        if self.bar.disable:
            click.echo(f"[{self.total - len(self.waiting)}/{self.total}] {words}", err=True)

    def _show(self) -> None:
        doing = f"Typesetting {', '.join(self.waiting)}" if self.waiting else "Writing"
        done = self.total - sum(1 - self.shares.get(component, 0) for component in self.waiting)
        self.bar.update(self.task, description=doing[:60], total=self.total or None, completed=done)


@contextmanager
def displayed_progress() -> Iterator[Progress]:
    console = Console(stderr=True)
    columns = bars.SpinnerColumn(), bars.BarColumn(20), bars.TimeElapsedColumn(), bars.TextColumn("{task.description}")
    with bars.Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        yield _Display(bar)

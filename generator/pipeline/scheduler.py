"""Composes a game's components in an order that works, for `build`, `diff` and `serve`.

A box is as deep as its booklets are thick. So a component that `waits_for_pages` is composed from the page counts of
those that `flow`, and these must be typeset first unless their counts are already known.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from generator.artifacts.job import Job
from generator.compose import compose
from generator.compose.templates import Templates
from generator.diagnostics import Diagnostic, Report
from generator.model.game import Game


@dataclass
class Scheduler:
    """The jobs of one version of a game, and the page counts that some of them wait for."""

    game: Game
    fingerprint: Callable[[Job], str]
    page_counts: dict[str, int]  # By fingerprint, so that another build, version or save can share them.
    templates: Templates | None = None
    jobs: dict[str, Job] = field(default_factory=dict)
    fingerprints: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        components = self.game.components.items()
        self.flowing = [name for name, component in components if component.flows]
        self.waiting = [name for name, component in components if component.waits_for_pages]

    def compose(
        self, names: Iterable[str], despite: Sequence[Diagnostic] | None = None
    ) -> Iterator[tuple[str, Job | None, Report]]:
        """Compose components one by one. Only those that wait are told the page counts."""
        for waits, group in groupby(names, key=lambda name: name in self.waiting):
            yield from compose(self.game, group, self.pages() if waits else {}, despite, self.templates)

    def add(self, name: str, job: Job) -> None:
        """Keep a component's job, and take its fingerprint."""
        self.jobs[name] = job
        self.fingerprints[name] = self.fingerprint(job)

    def compose_and_add(self, names: Iterable[str], report: Report) -> None:
        """Compose components, and keep the jobs of those that have no error."""
        for name, job, found in self.compose(names):
            report.extend(found)
            if job:
                self.add(name, job)

    def record_pages(self, name: str, pages: int) -> None:
        """Note the length of a component that has been typeset; 0 if it could not be."""
        self.page_counts[self.fingerprints[name]] = pages

    def pages(self) -> dict[str, int]:
        """Give the length of each flowing component, where it is known."""
        counts = {name: self.page_counts.get(self.fingerprints.get(name, "")) for name in self.flowing}
        return {name: count for name, count in counts.items() if count}

    def uncounted(self) -> list[str]:
        """List the components that must be typeset before the waiting ones are composed."""
        pages = self.pages()
        return [name for name in self.flowing if name not in pages]

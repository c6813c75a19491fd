"""Composes a game's components in an order that works, for `build`, `diff` and `serve`.

A box is as deep as its booklets are thick. So a component that `waits_for_pages` is composed from the page counts of
those that `flow`, and these must be typeset first unless their counts are already known.

A reference may give a page of another booklet, which may refer back. So each job is given the folios that are last
known, and is refreshed when typesetting shows that they have moved.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from generator.artifacts.job import Job
from generator.compose import compose
from generator.compose.templates import Templates
from generator.diagnostics import Diagnostic, Fault, Report
from generator.model.game import Game
from generator.pipeline.store.manifest import Folios

_MAX_REFRESHES = 8


@dataclass
class Scheduler:
    """The jobs of one version of a game, and the page counts and folios that some of them wait for."""

    game: Game
    fingerprint: Callable[[Job], str]
    page_counts: dict[str, int]  # By fingerprint, so that another build, version or save can share them.
    templates: Templates | None = None
    jobs: dict[str, Job] = field(default_factory=dict)
    fingerprints: dict[str, str] = field(default_factory=dict)
    folios: dict[str, Folios] = field(default_factory=dict)  # Of each booklet, when it was last typeset.

    def __post_init__(self) -> None:
        components = self.game.components.items()
        self.flowing = [name for name, component in components if component.flows]
        self.waiting = [name for name, component in components if component.waits_for_pages]
        self._refreshes: Counter[str] = Counter()

    def compose(
        self, names: Iterable[str], despite: Sequence[Diagnostic] | None = None
    ) -> Iterator[tuple[str, Job | None, Report]]:
        """Compose components one by one. Only those that wait are told the page counts."""
        for waits, group in groupby(names, key=lambda name: name in self.waiting):
            for name, job, found in compose(self.game, group, self.pages() if waits else {}, despite, self.templates):
                yield name, job and self._with_folios(job), found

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

    def record_pages(self, name: str, pages: int, anchors: Mapping[str, int]) -> None:
        """Note the length of a component that has been typeset, 0 if it could not be, and the folios of its anchors."""
        self.page_counts[self.fingerprints[name]] = pages
        if pages and name in self.flowing:
            self.folios[name] = Folios(fingerprint=self.fingerprints[name], anchors=dict(anchors), is_whole=True)

    def pages(self) -> dict[str, int]:
        """Give the length of each flowing component, where it is known."""
        counts = {name: self.page_counts.get(self.fingerprints.get(name, "")) for name in self.flowing}
        return {name: count for name, count in counts.items() if count}

    def uncounted(self) -> list[str]:
        """List the components that must be typeset before the waiting ones are composed."""
        pages = self.pages()
        return [name for name in self.flowing if name not in pages]

    def cited_by(self, names: Iterable[str]) -> list[str]:
        """List the booklets whose pages these components give, then those whose pages they give, and so on."""
        cited: list[str] = []
        citing = list(names)
        while citing:
            job = self.jobs.get(citing.pop())
            new = [booklet for booklet in (job.cited if job else ()) if booklet not in cited]
            cited += new
            citing += new
        return cited

    def is_measured(self, booklet: str) -> bool:
        """Tell whether the folios that other components give are known for a booklet's job as it now is."""
        known = self.folios.get(booklet)
        if not known or booklet not in self.jobs or known.fingerprint != self.fingerprints[booklet]:
            return False
        return known.is_whole or self._cited_anchors(booklet) <= known.anchors.keys()

    def refresh(self, name: str) -> bool:
        """Give a job the latest folios of other booklets, and tell whether that has changed it."""
        job = self._with_folios(self.jobs[name])
        if job.foreign_folios == self.jobs[name].foreign_folios:
            return False
        self._refreshes[name] += 1
        if self._refreshes[name] > _MAX_REFRESHES * len(self.flowing):
            hint = "references between booklets keep moving their targets: reword one, or use `new_page: true`"
            raise Fault("folio", job.piece.span, "the page numbers do not settle", hint)
        self.add(name, job)
        return True

    def settle_folios(self, names: Sequence[str], report: Report, typeset: Callable[[list[str]], None]) -> None:
        """Give these jobs true folios. `typeset` must record the pages of some booklets, or report an error."""
        while not report.failed:
            cited = self.cited_by(names)
            if missing := [booklet for booklet in cited if booklet not in self.jobs]:
                self.compose_and_add(missing, report)
                continue
            for name in dict.fromkeys([*names, *cited]):
                self.refresh(name)
            unmeasured = [booklet for booklet in cited if not self.is_measured(booklet)]
            if not unmeasured:
                return
            typeset(unmeasured)

    def cited_folios(self) -> dict[str, Folios]:
        """Give the folios that the next build will need."""
        kept = {}
        for booklet in sorted(self.folios.keys() & self.cited_by(self.jobs)):
            known = self.folios[booklet]
            anchors = {
                name: known.anchors[name] for name in sorted(self._cited_anchors(booklet) & known.anchors.keys())
            }
            kept[booklet] = Folios(fingerprint=known.fingerprint, anchors=anchors)
        return kept

    def _cited_anchors(self, booklet: str) -> set[str]:
        return {anchor for job in self.jobs.values() for anchor in job.cited.get(booklet, ())}

    def _with_folios(self, job: Job) -> Job:
        return job.with_foreign_folios(self._folio)

    def _folio(self, booklet: str, anchor: str) -> int | None:
        known = self.folios.get(booklet)
        return known.anchors.get(anchor, 0 if known.is_whole else None) if known else None

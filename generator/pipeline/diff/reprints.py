"""Compares the pages of two versions of a game. Only the components whose jobs differ are typeset."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial

from generator.artifacts.job import Job
from generator.compare.reprints import CardReprint, Design, Reprint, Snapshot, paired_cards
from generator.compose import compose_unnumbered
from generator.diagnostics import AlreadyReported, Report, Span
from generator.expressions.scope import Scope
from generator.model.game import Game
from generator.pipeline.diff.snapshots import take_snapshots
from generator.pipeline.fingerprint import assets_digest, fingerprint
from generator.pipeline.options import Progress
from generator.pipeline.scheduler import Scheduler
from generator.pipeline.workers.pool import WorkerPool
from generator.system.cache import Cache

_COUNTED = re.compile(r'\sdata-(at|from|fit)="\d+"')  # These numbers run through a whole component.


class Version:
    """One of the two versions, with its jobs and the snapshots of those that were typeset."""

    def __init__(self, label: str, game: Game, report: Report, page_counts: dict[str, int]) -> None:
        self.label = label
        self.game = game
        self.report = report
        self.assets = assets_digest(game.files)
        self.scheduler = Scheduler(game, partial(fingerprint, assets=self.assets), page_counts)
        self.jobs = self.scheduler.jobs
        self.snapshots: dict[str, Snapshot] = {}

    def designs(self, name: str) -> list[Design]:
        """List a deck's cards, each with the id of its row."""
        designs = self.snapshots[name].designs if name in self.snapshots else []
        ids = {row.span: row.id and str(row.id) for table in self.game.tables.values() for row in table.rows}
        return [replace(design, id=ids.get(design.span)) for design in designs]

    def bulk(self) -> list[object]:
        """List all that sizes a box, less the length of the booklets that are the same in both versions."""
        found: list[object] = [(name, snapshot.master.pages) for name, snapshot in sorted(self.snapshots.items())]
        for name, job in self.jobs.items():
            piece = job.piece
            thickness = getattr(self.game.components[name], "thickness", None)
            found.append((name, piece.kind, piece.size, piece.copies, sum(c.copies for c in piece.cards), thickness))
            found.append((piece.die, piece.fold))
        return found


class PageComparison:
    """Finds what must be printed again from one version to the next."""

    def __init__(
        self, old: Game, new: Game, reports: dict[str, Report], pool: WorkerPool, cache: Cache, progress: Progress
    ) -> None:
        page_counts: dict[str, int] = {}  # Shared, so that an unchanged booklet is typeset only once.
        self.old = Version("old", _restamped(old, new), reports["old"], page_counts)
        self.new = Version("new", new, reports["new"], page_counts)
        self.versions = (self.old, self.new)
        self.pool = pool
        self.cache = cache
        self.progress = progress

    def reprints(self, earlier: Mapping[Span, Span]) -> list[Reprint]:
        """Compare every component. `earlier` gives the old place of each row. Raises AlreadyReported on an error."""
        for version in self.versions:
            version.scheduler.compose_and_add(version.game.components, version.report)
        self._stop_at_errors()
        citing = [name for name, job in (*self.old.jobs.items(), *self.new.jobs.items()) if job.cited]
        waiting = {*self.old.scheduler.waiting, *self.new.scheduler.waiting}
        paged = {*citing, *waiting, *self.new.scheduler.flowing}
        if paged & {*self._differing()} or (waiting and self.old.bulk() != self.new.bulk()):
            self._settle_folios(citing)
        self._typeset_both(name for name in self._differing() if name not in waiting)
        if self.new.scheduler.waiting and (waiting & {*self._differing()} or self.old.bulk() != self.new.bulk()):
            for version in (self.new, self.old):
                self._typeset([(version, name) for name in version.scheduler.uncounted()])
            for version in self.versions:
                version.scheduler.compose_and_add(version.scheduler.waiting, version.report)
            self._stop_at_errors()
        self._typeset_both(self._differing())
        return [self._reprint(name, earlier) for name in self._differing()]

    def reprints_of(self, names: Collection[str], earlier: Mapping[Span, Span]) -> list[Reprint]:
        """Compare some components of the new version alone, of which none waits for the pages of another."""
        for version in self.versions:
            version.scheduler.compose_and_add(
                [name for name in names if name in version.game.components], version.report
            )
        self._stop_at_errors()
        self._settle_folios(list(names))
        differing = [name for name in self._differing() if name in names]
        self._typeset_both(differing)
        return [self._reprint(name, earlier) for name in differing]

    def _settle_folios(self, names: list[str]) -> None:
        """Give both versions of these components the true pages of the booklets that they cite."""
        for version in (self.new, self.old):
            scheduler = version.scheduler
            scheduler.folios |= self.new.scheduler.folios  # Those of a booklet that has not changed are true.
            with version.report.catching():
                own = [name for name in names if name in version.jobs]
                scheduler.settle_folios(own, version.report, partial(self._typeset_one, version))
            self._stop_at_errors()

    def _typeset_one(self, version: Version, names: list[str]) -> None:
        self._typeset([(version, name) for name in names])

    def _differing(self) -> list[str]:
        old = self.old.scheduler.fingerprints
        new = self.new.scheduler.fingerprints
        return [name for name in new | old if old.get(name) != new.get(name)]

    def _typeset_both(self, names: Iterable[str]) -> None:
        both = ((version, name) for name in names if name in self.new.jobs for version in self.versions)
        self._typeset([(one, name) for one, name in both if name in one.jobs and name not in one.snapshots])

    def _typeset(self, wanted: list[tuple[Version, str]]) -> None:
        wanted = sorted(wanted, key=lambda one: -sum(len(part.html) for part in one[0].jobs[one[1]].parts))
        self.progress.planned([f"{name} ({version.label})" for version, name in wanted])
        outcomes = take_snapshots(
            [(version.jobs[name], version.report) for version, name in wanted], self.pool, self.cache
        )
        for (version, name), (snapshot, diagnostics) in zip(wanted, outcomes, strict=True):
            version.report.extend(diagnostics)
            if snapshot:
                version.snapshots[name] = snapshot
                version.scheduler.record_pages(name, snapshot.master.pages, snapshot.master.anchors)
            self.progress.finished(f"{name} ({version.label})")
        self._stop_at_errors()

    def _stop_at_errors(self) -> None:
        if any(version.report.failed for version in self.versions):
            raise AlreadyReported

    def _reprint(self, name: str, earlier: Mapping[Span, Span]) -> Reprint:
        before = self.old.jobs.get(name)
        job = self.new.jobs.get(name)
        if not job:
            return Reprint(self.old.jobs[name].piece, "removed", self.old.jobs[name].piece.copies)
        new = self.new.snapshots[name]
        cards = []
        if job.piece.cards:
            cards = list(paired_cards(self.old.designs(name), self.new.designs(name), earlier))
        if not before:
            return Reprint(job.piece, "added", 0, None, new, tuple(cards))
        renumbered = self._renumbered(name, cards)
        cards = [replace(card, renumbered=card in renumbered) for card in cards]
        tuck_box = bool(before.tuck_box and job.tuck_box and self._differ(before.tuck_box, job.tuck_box))
        kept = tuple(card for card in cards if card.status != "same")
        return Reprint(job.piece, "changed", before.piece.copies, self.old.snapshots.get(name), new, kept, tuck_box)

    def _differ(self, before: Job, after: Job) -> bool:
        if fingerprint(before, self.old.assets) == fingerprint(after, self.new.assets):
            return False
        (old, _), (new, _) = take_snapshots(
            [(before, self.old.report), (after, self.new.report)], self.pool, self.cache
        )
        return (old and old.hashes) != (new and new.hashes)

    def _renumbered(self, name: str, cards: list[CardReprint]) -> set[CardReprint]:
        """Find the cards that look different, but would not if no card had a number of its own."""
        suspects = {card: (card.old, card.new) for card in cards if card.old and card.new and card.sides}
        if not suspects or all(_rank(card.old) == _rank(card.new) for card in cards):
            return set()
        old = compose_unnumbered(self.old.game, name)
        new = compose_unnumbered(self.new.game, name)
        if not (old and new):
            return set()
        alike = set()
        if (old.page, old.style, self.old.assets) == (new.page, new.style, self.new.assets):
            alike = {card for card, (a, b) in suspects.items() if _html(old, a) == _html(new, b)}
        doubtful = {card: both for card, both in suspects.items() if card not in alike}
        before = self._card_hashes(self.old, old, [design for design, _ in doubtful.values()])
        after = self._card_hashes(self.new, new, [design for _, design in doubtful.values()])
        return alike | {card for card, a, b in zip(doubtful, before, after, strict=False) if a == b}

    def _card_hashes(self, version: Version, job: Job, designs: list[Design]) -> list[tuple[str, str]]:
        """Hash both faces of these cards; of none if they cannot be typeset, so that they count as changed."""
        faces = sorted({face for design in designs for face in (design.card.front, design.card.back)})
        few = replace(job, parts=tuple(job.parts[face] for face in faces))
        if not faces or not (snapshot := take_snapshots([(few, version.report)], self.pool, self.cache)[0][0]):
            return []
        hashes = dict(zip(faces, snapshot.hashes, strict=True))
        return [(hashes[design.card.front], hashes[design.card.back]) for design in designs]


def _restamped(old: Game, new: Game) -> Game:
    """Give the old version the stamps of the new one, which are no reason to print a card again."""
    scope = Scope(new)
    kept = {name: component for name, component in old.components.items() if name in new.components}
    stamped = {name: component.with_stamp_of(new.components[name], scope) for name, component in kept.items()}
    return replace(old, components=old.components | stamped)


def _rank(design: Design | None) -> tuple[int, int] | None:
    return (design.number, design.card.copies) if design else None


def _html(job: Job, design: Design) -> list[str]:
    return [_COUNTED.sub(r" data-\1", job.parts[face].html) for face in (design.card.front, design.card.back)]

"""compose → typeset → compare: two versions side by side, typeset only where their jobs differ."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from generator.artifacts.job import Job
from generator.compare.reprints import CardReprint, Design, Reprint, Snapshot, paired_cards
from generator.components.booklet import Booklet
from generator.components.box import Box
from generator.compose import compose, compose_unnumbered
from generator.diagnostics import AlreadyReported, Report, Span
from generator.model.game import Game
from generator.pipeline.building.entry import Progress
from generator.pipeline.diff.snapshots import Pulled, pull_all
from generator.pipeline.fingerprint import assets_digest, fingerprint
from generator.pipeline.workers.pool import WorkerPool

_COUNTED = re.compile(r'\sdata-(at|from|fit)="\d+"')  # These numbers run through a whole component.


class Side:
    """One of the two versions."""

    def __init__(self, label: str, game: Game, report: Report) -> None:
        self.label, self.game, self.report = label, game, report
        self.assets = assets_digest(game.files)
        self.boxes = [name for name, component in game.components.items() if isinstance(component, Box)]
        self.booklets = [name for name, component in game.components.items() if isinstance(component, Booklet)]
        self.jobs: dict[str, Job] = {}
        self.impressions: dict[str, Snapshot] = {}

    def compose(self, names: Iterable[str]) -> None:
        pages = {name: self.impressions[name].master.pages for name in self.booklets if name in self.impressions}
        for name, job, found in compose(self.game, names, pages):
            self.report.extend(found)
            self.jobs |= {name: job} if job else {}

    def designs(self, name: str) -> list[Design]:
        designs = self.impressions[name].designs if name in self.impressions else []
        ids = {row.span: row.id and str(row.id) for table in self.game.tables.values() for row in table.rows}
        return [replace(design, id=ids.get(design.span)) for design in designs]

    def fingerprint(self, name: str) -> str | None:
        return fingerprint(self.jobs[name], self.assets) if name in self.jobs else None

    def bulk(self) -> list[object]:
        """All that sizes a box, less the length of the booklets that are the same in both versions."""
        found: list[object] = [(name, impression.master.pages) for name, impression in sorted(self.impressions.items())]
        for name, job in self.jobs.items():
            piece, thickness = job.piece, getattr(self.game.components[name], "thickness", None)
            found.append((name, piece.kind, piece.size, piece.copies, sum(c.copies for c in piece.cards), thickness))
        return found


class Reprinting:
    def __init__(self, old: Side, new: Side, pool: WorkerPool[tuple[int, Pulled]], progress: Progress) -> None:
        self.old, self.new, self.pool, self.progress = old, new, pool, progress
        self.sides = (old, new)

    def reprints(self, earlier: Mapping[Span, Span]) -> list[Reprint]:
        """`earlier` gives the old place of each row. Raises AlreadyReported if a version cannot be printed."""
        for side in self.sides:
            side.compose(side.game.components)
        self._stop_at_errors()
        boxes = {*self.old.boxes, *self.new.boxes}
        self._typeset(name for name in self._differing() if name not in boxes)
        if self.new.boxes and (boxes & {*self._differing()} or self.old.bulk() != self.new.bulk()):
            self._size_boxes()
        self._typeset(self._differing())
        return [reprint for name in self._differing() if (reprint := self._reprint(name, earlier))]

    def _size_boxes(self) -> None:
        """A box is as deep as its booklets are thick. One that has not changed is typeset once, for its length."""
        same = [name for name in self.new.booklets if name not in self.new.impressions]
        self._pull([(self.new, name) for name in same])
        self.old.impressions |= {name: self.new.impressions[name] for name in same}
        self._pull([(self.old, name) for name in self.old.booklets if name not in self.old.impressions])
        for side in self.sides:
            side.compose(side.boxes)
        self._stop_at_errors()

    def _differing(self) -> list[str]:
        names = self.new.jobs | self.old.jobs
        return [name for name in names if self.old.fingerprint(name) != self.new.fingerprint(name)]

    def _typeset(self, names: Iterable[str]) -> None:
        both = ((side, name) for name in names if name in self.new.jobs for side in self.sides)
        self._pull([(side, name) for side, name in both if name in side.jobs and name not in side.impressions])

    def _pull(self, wanted: list[tuple[Side, str]]) -> None:
        wanted = sorted(wanted, key=lambda one: -sum(len(part.html) for part in one[0].jobs[one[1]].parts))
        self.progress.planned([f"{name} ({side.label})" for side, name in wanted])
        pulled = self._pulled([(side, side.jobs[name]) for side, name in wanted])
        for (side, name), (impression, diagnostics) in zip(wanted, pulled, strict=True):
            side.report.extend(diagnostics)
            side.impressions |= {name: impression} if impression else {}
            self.progress.finished(f"{name} ({side.label})")
        self._stop_at_errors()

    def _pulled(self, jobs: list[tuple[Side, Job]]) -> Iterator[Pulled]:
        """Raises AlreadyReported if a job goes over its bounds, which is then an error of its version."""
        return pull_all([(job, side.report) for side, job in jobs], self.pool)

    def _stop_at_errors(self) -> None:
        if any(side.report.failed for side in self.sides):
            raise AlreadyReported

    def _reprint(self, name: str, earlier: Mapping[Span, Span]) -> Reprint:
        before, job = self.old.jobs.get(name), self.new.jobs.get(name)
        if not job:
            return Reprint(self.old.jobs[name].piece, "removed", self.old.jobs[name].piece.copies)
        old, new = self.old.impressions.get(name), self.new.impressions[name]
        cards = list(paired_cards(self.old.designs(name), self.new.designs(name), earlier)) if job.piece.cards else []
        if not before:
            return Reprint(job.piece, "added", 0, None, new, tuple(cards))
        renumbered = self._renumbered(name, cards)
        cards = [replace(card, renumbered=card in renumbered) for card in cards]
        tuck_box = bool(before.tuck_box and job.tuck_box and self._differ(before.tuck_box, job.tuck_box))
        kept = tuple(card for card in cards if card.status != "same")
        return Reprint(job.piece, "changed", before.piece.copies, old, new, kept, tuck_box)

    def _differ(self, before: Job, after: Job) -> bool:
        if fingerprint(before, self.old.assets) == fingerprint(after, self.new.assets):
            return False
        old, new = (
            impression and impression.hashes for impression, _ in self._pulled([(self.old, before), (self.new, after)])
        )
        return old != new

    def _renumbered(self, name: str, cards: list[CardReprint]) -> set[CardReprint]:
        """The cards that look otherwise, but would not if no card had a number of its own."""
        suspects = {card: (card.old, card.new) for card in cards if card.old and card.new and card.sides}
        if not suspects or all(_rank(card.old) == _rank(card.new) for card in cards):
            return set()
        jobs = [compose_unnumbered(side.game, name) for side in self.sides]
        if not (jobs[0] and jobs[1]):
            return set()
        old, new = jobs[0], jobs[1]
        alike = set()
        if (old.page, old.style, self.old.assets) == (new.page, new.style, self.new.assets):
            alike = {card for card, (a, b) in suspects.items() if _html(old, a) == _html(new, b)}
        doubtful = {card: both for card, both in suspects.items() if card not in alike}
        before = self._looks(self.old, old, [design for design, _ in doubtful.values()])
        after = self._looks(self.new, new, [design for _, design in doubtful.values()])
        return alike | {card for card, a, b in zip(doubtful, before, after, strict=False) if a == b}

    def _looks(self, side: Side, job: Job, designs: list[Design]) -> list[tuple[str, str]]:
        """Of these cards alone; none if they cannot be typeset, so that they count as changed."""
        faces = sorted({face for design in designs for face in (design.card.front, design.card.back)})
        few = replace(job, parts=tuple(job.parts[face] for face in faces))
        if not faces or not (impression := next(self._pulled([(side, few)]))[0]):
            return []
        looks = dict(zip(faces, impression.hashes, strict=True))
        return [(looks[design.card.front], looks[design.card.back]) for design in designs]


def _rank(design: Design | None) -> tuple[int, int] | None:
    return (design.number, design.card.copies) if design else None


def _html(job: Job, design: Design) -> list[str]:
    return [_COUNTED.sub(r" data-\1", job.parts[face].html) for face in (design.card.front, design.card.back)]

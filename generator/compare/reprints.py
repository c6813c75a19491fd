"""Which pages, sheets and cards of a component must be printed again, from how its pages look."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from generator.artifacts.job import Card, Master, Piece
from generator.diagnostics import Span


@dataclass(frozen=True)
class HomeSheet:
    """A sheet of paper of a home-printed file."""

    number: int
    pages: tuple[int, ...]  # Of that file, from 1.
    shows: tuple[tuple[int, str], ...]  # Each page of the master that is on it, and where it lies.


@dataclass(frozen=True)
class Snapshot:
    """A typeset component. Two pages have the same hash if and only if they have the same pixels."""

    master: Master
    hashes: tuple[str, ...]
    sheets: dict[str, tuple[HomeSheet, ...]] = field(default_factory=dict)  # By paper.

    @property
    def designs(self) -> list[Design]:
        piece, designs = self.master.piece, []
        for number, card in enumerate(piece.cards, 1):
            span, hashes = self.master.origins[card.front].span, (self.hashes[card.front], self.hashes[card.back])
            designs.append(Design(card, number, span, hashes, card.copies * piece.copies))
        return designs

    def hashes_of(self, sheet: HomeSheet) -> list[tuple[str, str]]:
        return [(self.hashes[page], place) for page, place in sheet.shows]


@dataclass(frozen=True)
class Design:
    card: Card
    number: int
    span: Span  # Of its row.
    hashes: tuple[str, str]
    copies: int  # In the whole box.
    id: str | None = None


@dataclass(frozen=True)
class CardReprint:
    old: Design | None
    new: Design | None
    renumbered: bool = False  # It differs by its number alone.

    @property
    def design(self) -> Design:
        design = self.new or self.old
        assert design is not None
        return design

    @property
    def sides(self) -> list[str]:
        if not (self.old and self.new):
            return []
        return [side for side, a, b in zip(("front", "back"), self.old.hashes, self.new.hashes, strict=True) if a != b]

    @property
    def status(self) -> str:
        if not (self.old and self.new):
            return "added" if self.new else "removed"
        if self.sides and not self.renumbered:
            return "changed"
        return "copies" if self.old.copies != self.new.copies else "renumbered" if self.renumbered else "same"

    @property
    def to_print(self) -> int:
        return (self.new.copies if self.new else 0) - self._kept

    @property
    def to_take_out(self) -> int:
        return (self.old.copies if self.old else 0) - self._kept

    @property
    def _kept(self) -> int:
        return min(self.old.copies, self.new.copies) if self.old and self.new and self.status != "changed" else 0


@dataclass(frozen=True)
class Reprint:
    """What to do about one component."""

    piece: Piece  # The new one, unless it is removed.
    status: str  # `added`, `removed` or `changed`.
    copies_before: int = 0
    old: Snapshot | None = None
    new: Snapshot | None = None
    cards: tuple[CardReprint, ...] = ()
    tuck_box: bool = False

    @property
    def pages(self) -> list[int]:
        """By folio. A page is replaced in its place, so one that has only moved counts too."""
        if not self.new or self.piece.cards:
            return []
        before = self.old.hashes if self.old else ()
        return [index + 1 for index, page in enumerate(self.new.hashes) if before[index : index + 1] != (page,)]

    @property
    def dropped_pages(self) -> list[int]:
        if not (self.old and self.new) or self.piece.cards:
            return []
        return list(range(len(self.new.hashes) + 1, len(self.old.hashes) + 1))

    @property
    def sheets(self) -> dict[str, list[HomeSheet]]:
        if not self.new:
            return {}
        found = {}
        for paper, sheets in self.new.sheets.items():
            before = {s.number: self.old.hashes_of(s) for s in self.old.sheets.get(paper, ())} if self.old else {}
            found[paper] = [sheet for sheet in sheets if before.get(sheet.number) != self.new.hashes_of(sheet)]
        return found

    def __bool__(self) -> bool:
        printed = self.pages or self.dropped_pages or self.cards or self.tuck_box
        return bool(printed) or self.status != "changed" or self.copies_before != self.piece.copies


def paired_cards(old: list[Design], new: list[Design], earlier: Mapping[Span, Span]) -> Iterator[CardReprint]:
    """By their rows, of which `earlier` gives the old places; failing that, by their pixels."""
    left = {design.span: design for design in old}
    found = {design: left.pop(earlier[design.span], None) for design in new if design.span in earlier}
    for design in new:
        twin = found.get(design) or next((other for other in left.values() if other.hashes == design.hashes), None)
        if twin:
            left.pop(twin.span, None)
        yield CardReprint(twin, design)
    yield from (CardReprint(design, None) for design in left.values())

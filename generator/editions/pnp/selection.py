"""The cards of several decks in one file. Decks of one size share their sheets, whichever way up their cards are."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from io import BytesIO

import pikepdf

from generator.artifacts.job import Master, Output, Piece, Settings
from generator.editions.imposition import Imposition
from generator.editions.pnp import Selection
from generator.editions.pnp.drawing import imposed_file
from generator.editions.pnp.files import home_pages, inks
from generator.editions.pnp.plans import card_plan
from generator.editions.saving import save_pdf


@dataclass
class _Pile:
    """The cards of one size, as pages of the joined masters."""

    piece: Piece  # The first deck, whose cards give the size.
    pairs: list[tuple[int, int]] = field(default_factory=list)
    sideways: set[int] = field(default_factory=set)  # The pages that lie the other way than that deck's.

    def plan(self, paper: str, offset: tuple[float, float]) -> Imposition:
        plan = card_plan(self.piece, self.pairs, paper, offset)
        sides = []
        for index, side in enumerate(plan.sides):
            turn = 270 if index % plan.sides_per_sheet else 90  # A back turns the opposite way.
            sides.append([replace(p, turn=(p.turn + turn) % 360) if p.page in self.sideways else p for p in side])
        return replace(plan, sides=sides)


def selection_files(
    masters: Sequence[Master], offset: tuple[float, float], component_ids: Collection[str]
) -> Iterator[Output]:
    """Impose every card of these masters, on each paper, in colour and in low ink."""
    edition = Selection("selection", Settings())
    first = masters[0].piece
    piece = replace(first, title=first.language.labels["selection"])
    piles = _piles(masters)
    with home_pages(_joined(masters)) as source:
        for ink in inks(source):
            for paper in piece.home.papers:
                path = edition.free_path(f"pnp/{paper}{ink}/selection.pdf", component_ids)
                output = imposed_file(path, source, piece, [pile.plan(paper, offset) for pile in piles])
                yield replace(output, edition=edition.name)


def _piles(masters: Sequence[Master]) -> list[_Pile]:
    piles: dict[frozenset[float], _Pile] = {}
    start = 0
    for master in masters:
        piece = master.piece
        pile = piles.setdefault(frozenset((piece.size.width, piece.size.height)), _Pile(piece))
        pile.pairs += [(start + card.front, start + card.back) for card in piece.cards for _ in range(card.copies)]
        if piece.size != pile.piece.size:
            pile.sideways.update(range(start, start + master.pages))
        start += master.pages
    return list(piles.values())


def _joined(masters: Sequence[Master]) -> bytes:
    with pikepdf.new() as joined, ExitStack() as sources:
        for master in masters:
            source = sources.enter_context(pikepdf.open(BytesIO(master.pdf)))
            joined.pages.extend(source.pages)
        return save_pdf(joined)

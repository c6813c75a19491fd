"""The pages of a deck's factory files: fronts and backs on the printer's upright page. Pure geometry."""

from __future__ import annotations

from dataclasses import replace

from generator.artifacts.job import Card, Piece
from generator.editions.press.leaf import Leaf
from generator.geometry.sizes import Area, Size
from generator.model.printer import PrinterSpec


def deck_files(piece: Piece, spec: PrinterSpec) -> dict[str, list[Leaf]]:
    """Give the files by what follows the deck's id in their names."""
    cards = [card for card in piece.cards for _ in range(card.copies)]
    files: dict[str, list[Leaf]] = {}
    start = 0
    for number, count in enumerate(packs(len(cards), spec), 1):
        prefix = f"-{number}" if number > 1 else ""
        pack = _pack_files(piece, cards[start : start + count], count, spec)
        files |= {prefix + suffix: leaves for suffix, leaves in pack.items()}
        start += count
    return files


def packs(cards: int, spec: PrinterSpec) -> list[int]:
    """List the decks to order for that many cards: the printer's largest as often as needed, then one for the rest."""
    if not spec.deck_sizes:
        return [cards]
    largest = max(spec.deck_sizes)
    full = (cards - 1) // largest
    return [largest] * full + [min(size for size in spec.deck_sizes if size >= cards - full * largest)]


def _pack_files(piece: Piece, cards: list[Card], count: int, spec: PrinterSpec) -> dict[str, list[Leaf]]:
    # Turned in opposite directions, both sides of a card have their heads at the same edge of the paper.
    fronts = _faces(piece, [card.front for card in cards], count, spec, "front", 90)
    backs = _faces(piece, [card.back for card in cards], count, spec, "back", 270)
    if spec.format == "png" and len({card.back for card in cards}) == 1:
        return {"": [*fronts, replace(backs[0], name="back")]}
    if spec.cards == "two-files":
        return {"-fronts": fronts, "-backs": backs}
    pairs = zip(*((backs, fronts) if spec.cards == "back-front" else (fronts, backs)), strict=True)
    return {"": [leaf for pair in pairs for leaf in pair]}


def _faces(piece: Piece, pages: list[int], count: int, spec: PrinterSpec, side: str, turn: int) -> list[Leaf]:
    """Put one side of each card on a page, and add white pages up to `count`."""
    card = piece.size.upright()
    cut, paper = spec.card_size(card) or (card, Size(card.width + 2 * spec.bleed, card.height + 2 * spec.bleed))
    centred = Area((cut.width - card.width) / 2, (cut.height - card.height) / 2, card)
    leaves = [Leaf(cut, paper, ((page, centred),), turns={} if card == piece.size else {page: turn}) for page in pages]
    leaves += [Leaf(cut, paper)] * (count - len(pages))
    return [replace(leaf, name=f"{number:03}-{side}") for number, leaf in enumerate(leaves, 1)]

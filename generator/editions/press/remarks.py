"""What a build tells the author about an order, once its files are made."""

from __future__ import annotations

from collections.abc import Iterator

from generator.artifacts.job import Piece
from generator.editions.press.book_cover import spine_room
from generator.editions.press.book_order import BookOrder, book_order
from generator.editions.press.decks import packs
from generator.geometry.sizes import as_typed
from generator.model.printer import PrinterSpec

_USUAL_BLANKS = 3
_TALLEST = 1.3  # A line with accents and descenders, in ems.


def order_remarks(pieces: list[tuple[Piece, int]], spec: PrinterSpec) -> Iterator[str]:
    """Each piece comes with the pages of its master."""
    if pieces and spec.remark:
        yield spec.remark
    decks = [piece for piece, _ in pieces if piece.finish == "cut"]
    for size in dict.fromkeys(deck.size for deck in decks):
        if (card := spec.card_size(size)) and card[0] != size.upright():
            yield f"cards of {size} are centred on its {card[0]}."
    for deck in decks:
        yield from _on_deck(deck, spec)
    for piece, pages in pieces:
        if order := book_order(piece, pages, spec):
            yield from _on_book(piece.id, order, spec)


def _on_deck(deck: Piece, spec: PrinterSpec) -> Iterator[str]:
    cards = sum(card.copies for card in deck.cards)
    counts = packs(cards, spec)
    if counts != [cards]:
        ordered = f"a deck of {counts[0]}" if len(counts) == 1 else f"decks of {' + '.join(map(str, counts))}"
        yield f"order `{deck.id}` as {ordered} cards (white ones at the end: {sum(counts) - cards})."


def _on_book(name: str, order: BookOrder, spec: PrinterSpec) -> Iterator[str]:
    assert spec.books
    blanks = order.pages - order.printed
    if blanks > _USUAL_BLANKS:
        yield f"`{name}` ends with {blanks} blank pages, since the next length that it binds is {order.pages}."
    if order.spine is None:
        yield (
            f"`{name}` has no cover yet. Have the printer generate its template for {order.pages} pages of "
            f"{as_typed(order.cut)}, then give the booklet `cover_template: {{pages: {order.pages}, spine: …}}`."
        )
    elif order.pages >= spec.books.spine_text_from and spine_room(order, spec) < spec.smallest_reversed * _TALLEST:
        smallest = f"{spec.smallest_reversed:g} pt"
        yield f"the spine of `{name}` is thin: it is left blank if its title does not fit there at {smallest}."

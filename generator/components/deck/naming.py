"""What a card is called, in messages and to a screen reader."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from generator.diagnostics import AlreadyReported, Fault
from generator.expressions.scope import Scope
from generator.expressions.views import RowView
from generator.geometry.rect import Rect
from generator.layers.faces import Face

if TYPE_CHECKING:
    from generator.components.deck import Deck


def card_title(deck: Deck, row: RowView, number: int, shows_title: bool = False) -> str:
    """Give a card's title. A hidden column names it only if the card shows that column."""
    column = row.table.table.columns.get("title")
    if column and (shows_title or not column.spec.hidden) and (title := row.printed("title")):
        return title
    return str(row) if row.table.naming_column else f"{row.table.scope.plain(deck.title)} {number}"


def card_name(scope: Scope, deck_id: str, row: RowView, title: str) -> str:
    """Name a card in a message."""
    name = f"the card “{title if len(title) <= 50 else title[:50] + '…'}”"
    if row.row.id:
        name += f" (`{row.row.id}`)"
    uses = scope.game.uses.get(("table", row.table.table.id), ())
    if sum(use.form == "cards" for _, use in uses) > 1:
        name += f" of the deck `{deck_id}`"
    return name


def card_face(scope: Scope, deck_id: str, deck: Deck, row: RowView, number: int) -> Face:
    """Describe the front of a card to a layout."""
    title = known_as = stamp = ""
    with suppress(Fault, AlreadyReported):  # The rules on cells and on prose report these.
        title = card_title(deck, row, number)
        known_as = card_title(deck, row, number, shows_title=True)
        stamp = scope.plain(deck.stamp) if deck.stamp else ""
    safe = None if deck.safe is None else Rect.of(deck.size).grown(-deck.safe)
    return Face(deck.size, card_name(scope, deck_id, row, known_as), title, row, safe, deck_id, number, stamp)

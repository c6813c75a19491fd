"""Finds and renders the face that `<deck>.<row>` names, for a block or a box that shows it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Text, suggest
from generator.expressions.scope import Scope
from generator.expressions.views import RowView
from generator.languages import loose_words
from generator.rules import lookups

SIDES = ("front", "back")


@dataclass(frozen=True)
class ShownFace:
    """One side of a card or of a token."""

    deck: str
    row: RowView
    side: str

    def names(self, context: ComposeContext) -> dict[str, Any]:
        """Give its HTML and its size, for a template."""
        deck = context.game.components[self.deck]
        size = deck.page_size(context)
        context.use_styles("blocks/miniature.css", "deck/card.css")
        face = deck.compose_card(context, self.deck, self.row, self.side)
        return {"face": face, "width": size.width, "height": size.height}

    @property
    def name(self) -> str:
        """What an author writes for it."""
        return f"{self.deck}.{self.row.row.id or _printed_name(self.row)}"

    def is_named(self, wanted: str) -> bool:
        """Tell whether a name is its own. The name may leave out the deck, and the side."""
        names = (self.name, self.name.partition(".")[2])
        return loose_words(wanted) in [loose_words(name + side) for name in names for side in ("", f".{self.side}")]


def face_named(card: Text, scope: Scope, side: str = "front") -> ShownFace:
    """Find `<deck>.<row>`, which may end with its side. The row is its id, or else the name that it prints."""
    deck, dot, rest = card.partition(".")
    if not dot or not rest.strip():
        raise Fault("wrong-value", card.span, f"`{card}` does not name a card", "write `<deck>.<row id>`")
    rows = _rows(card.cut(0, len(deck)).trimmed(), scope)
    name, _, last = rest.rpartition(".")
    if name and last.strip().lower() in SIDES:
        rest = name
        side = last.strip().lower()
    wanted = card.cut(len(deck) + 1, len(deck) + 1 + len(rest)).trimmed()
    found = [row for row in rows if row.row.id == wanted][:1]
    found = found or [row for row in rows if loose_words(wanted) in map(loose_words, _names(row))]
    if len(found) > 1:
        raise Fault("unknown-id", wanted.span, f"{len(found)} cards are named `{wanted}`", "give each row an `id`")
    if not found:
        known = (row.row.id or _printed_name(row) for row in rows)
        raise Fault("unknown-id", wanted.span, f"the deck has no card `{wanted}`", suggest(wanted, known))
    return ShownFace(deck.strip(), found[0], side)


def faces_named(name: Text, scope: Scope, side: str) -> list[ShownFace]:
    """Find one card, or all the designs of a deck."""
    if "." in name:
        return [face_named(name, scope, side)]
    return [ShownFace(str(name), row, side) for row in _rows(name, scope)]


def _rows(name: Text, scope: Scope) -> list[RowView]:
    deck = lookups.named(scope.game, "component", name, scope.game.components)
    if not any(use.form == "cards" for use in deck.uses()):
        raise Fault("wrong-value", name.span, f"`{name}` is a {deck.kind}", "name a deck, or a set of tokens")
    return deck.rows(scope)


def _names(row: RowView) -> list[str]:
    return [row.row.id or "", _printed_name(row)]


def _printed_name(row: RowView) -> str:
    return str(row) if row.table.naming_column else str(row.index + 1)

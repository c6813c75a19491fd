"""The block `card`."""

from __future__ import annotations

from typing import Annotated, Any

from generator.compose.context import ComposeContext
from generator.diagnostics import AlreadyReported, Fault, Report, Text, suggest
from generator.expressions.scope import Scope
from generator.model.block import Block
from generator.model.schema import Paragraphs, Word, one_of
from generator.rules import lookups


class CardBlock(Block):
    """One card of a deck, as it is printed, beside some words."""

    kind = "card"

    card: Word
    """Prints the card <deck>.<row> at its true size."""
    text: Paragraphs | None = None
    """Prose beside it."""
    side: Annotated[str, one_of("front", "back")] = "front"
    """Which side is shown."""

    def check(self, scope: Scope, report: Report) -> None:
        check_card(self.card, scope)

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        names = card_names(context, self.card, self.side)
        return names | {
            "text": context.writer.paragraphs(self.text),
            "at": context.writer.at(self.span, verified=False),
        }


def check_card(card: Text, scope: Scope) -> None:
    """Raise a Fault unless `<deck>.<row id>` names a card that is printed."""
    pieces = card.pieces(r"\.")
    if len(pieces) != 2:
        raise Fault("wrong-value", card.span, f"`{card}` does not name a card", "write `<deck>.<row id>`")
    name, row = pieces
    deck = lookups.named(scope.game, "component", name, scope.game.components)
    table = next((use.name for use in deck.uses() if use.form == "cards"), None)
    if table is None:
        raise Fault("wrong-value", card.span, f"`{name}` is a {deck.kind}", "name a deck")
    if table not in scope.tables or not scope.tables[table].table.whole:
        raise AlreadyReported
    if row not in (printed := [design.row.id for design in deck.rows(scope) if design.row.id]):
        raise Fault("unknown-id", row.span, f"the deck has no card `{row}`", suggest(row, printed))


def card_names(context: ComposeContext, card: str, side: str) -> dict[str, Any]:
    """Give one face of a card, and its size."""
    name, _, row = card.partition(".")
    deck = context.game.components[name]
    size = deck.page_size(context)
    context.use_styles("blocks/miniature.css", "deck/card.css")
    return {"face": deck.compose_card(context, name, row, side), "width": size.width, "height": size.height}

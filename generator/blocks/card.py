"""The blocks `card` and `cards`: pictures of real cards or tokens, with numbered callouts."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Annotated, Any

from markupsafe import Markup

from generator.blocks.callouts import Callouts, CardCallout, MarkedFace
from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Report, Text, error, suggest
from generator.expressions.scope import Scope
from generator.expressions.views import RowView
from generator.model.block import Block
from generator.model.schema import Paragraphs, Word, one_of, one_or_more, parsed_by
from generator.rules import lookups
from generator.system.limits import MAX_SHOWN_CARDS

_SIDES = ("front", "back")
_SCALES = (0.1, 8)


def _parse_scale(text: Text) -> float:
    typed = text.replace(",", ".").replace(" ", "").strip("x×")
    typed = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}.get(typed, typed)
    if re.fullmatch(r"[0-9]{1,3}/[1-9][0-9]{0,2}|(?:[0-9]{1,3}|[0-9]{0,3}\.[0-9]{1,6})%?", typed):
        scale = float(Fraction(typed.rstrip("%")) / (100 if typed.endswith("%") else 1))
        if _SCALES[0] <= scale <= _SCALES[1]:
            return scale
    hint = f"write `1/2`, `75%` or `2`, from {_SCALES[0]:.0%} to {_SCALES[1]:.0%}"
    raise Fault("wrong-value", text.span, f"`{text}` is not a scale", hint)


class Specimens(Block):
    """What the two blocks share."""

    text: Paragraphs | None = None
    """Prose beside one card, or under several."""
    side: Annotated[str, one_of(*_SIDES)] = "front"
    """Which side is shown."""
    scale: Annotated[float, parsed_by(_parse_scale)] | None = None
    """A share of the true size, such as 1/2 or 150%."""
    callouts: Callouts = ()
    """Numbered remarks, each under the column or the layer that it points at."""

    def shown(self, scope: Scope) -> list[tuple[Text, str]]:
        """List the faces, each as `<deck>.<row id>` and a side."""
        raise NotImplementedError

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        shown = self.shown(context.scope)
        with context.marking_cells(bool(self.callouts)):
            cards = [card_names(context, card, side) | {"callouts": []} for card, side in shown]
        if self.callouts:
            faces = [
                MarkedFace.of(names["face"], card_row(card, context.scope))
                for names, (card, _) in zip(cards, shown, strict=True)
            ]
            for number, callout in enumerate(self.callouts, 1):
                _point(callout, number, list(zip(shown, faces, strict=True)))
            for names, face in zip(cards, faces, strict=True):
                names |= {"face": Markup(face.html), "callouts": face.numbers}
        context.use_styles("blocks/cards.css")
        writer = context.writer
        return cards[0] | {
            "cards": cards,
            "scale": self.scale,
            "legend": [{"text": writer.line(each.text), "at": writer.at(each.text.span)} for each in self.callouts],
            "text": writer.paragraphs(self.text),
            "at": writer.at(self.span, verified=False),
        }

    def check(self, scope: Scope, report: Report) -> None:
        shown = self.shown(scope)
        for card, _ in shown:
            with report.catching():
                card_row(card, scope)
        for callout in self.callouts:
            if callout.card and not any(_is_named(face, callout.card) for face in shown):
                hint = suggest(callout.card, (card for card, _ in shown))
                report.add(error("unknown-id", callout.card.span, f"this block does not show `{callout.card}`", hint))


class CardBlock(Specimens):
    """One card of a deck, as it is printed, beside some words."""

    kind = "card"

    card: Word
    """Prints the card <deck>.<row> at its true size."""

    def shown(self, scope: Scope) -> list[tuple[Text, str]]:
        return [_with_side(self.card, self.side)]


class CardsBlock(Specimens):
    """Cards or tokens side by side, as they are printed."""

    kind = "cards"

    cards: Annotated[tuple[Word, ...], one_or_more()]
    """Prints these cards or tokens: each is <deck>.<row>, <deck>.<row>.back, or a whole <deck>."""

    def shown(self, scope: Scope) -> list[tuple[Text, str]]:
        shown: list[tuple[Text, str]] = []
        for name in (piece.trimmed() for item in self.cards for piece in item.pieces(",")):
            if "." in name:
                shown.append(_with_side(name, self.side))
                continue
            rows = _rows(name, scope)
            if not all(row.row.id for row in rows):
                raise Fault("unknown-id", name.span, f"the cards of `{name}` have no ids", "give their table an `id`")
            shown += ((name.standing_for(f"{name}.{row.row.id}"), self.side) for row in rows)
        if not 0 < len(shown) <= MAX_SHOWN_CARDS:
            message = f"this block would show {len(shown)} cards"
            raise Fault("limit", self.span_of("cards"), message, f"name 1 to {MAX_SHOWN_CARDS}")
        return shown


def _with_side(card: Text, side: str) -> tuple[Text, str]:
    """Read the side that a card's name may end with."""
    name, _, last = card.rpartition(".")
    return (card.cut(0, len(name)), last.lower()) if "." in name and last.lower() in _SIDES else (card, side)


def _is_named(face: tuple[Text, str], wanted: Text) -> bool:
    """Tell whether the `card` of a callout names a face. It may leave out the deck, and the side."""
    card, side = face
    return any(wanted in (name, f"{name}.{side}") for name in (card, card.partition(".")[2]))


def _point(callout: CardCallout, number: int, faces: list[tuple[tuple[Text, str], MarkedFace]]) -> None:
    """Put a callout on the first face that shows what it names."""
    candidates = [marked for face, marked in faces if not callout.card or _is_named(face, callout.card)]
    if not any(face.point_at(callout, number) for face in candidates):
        name = callout.target
        hint = suggest(name, [known for face in candidates for known in face.names()])
        if any(name in face.row.table.table.columns for face in candidates):
            hint = "show a card that prints that cell; or give the layer a `name`, or in a template a `data-layer`"
        subject = "this card does not show" if len(candidates) == 1 else "none of these cards shows"
        raise Fault("unknown-id", name.span, f"{subject} `{name}`", hint)


def _rows(name: Text, scope: Scope) -> list[RowView]:
    """List the rows that a deck or a set of tokens prints."""
    deck = lookups.named(scope.game, "component", name, scope.game.components)
    if not any(use.form == "cards" for use in deck.uses()):
        raise Fault("wrong-value", name.span, f"`{name}` is a {deck.kind}", "name a deck, or a set of tokens")
    return deck.rows(scope)


def card_row(card: Text, scope: Scope) -> RowView:
    """Find the row of `<deck>.<row id>`. Raise a Fault unless that card is printed."""
    pieces = card.pieces(r"\.")
    if len(pieces) != 2:
        raise Fault("wrong-value", card.span, f"`{card}` does not name a card", "write `<deck>.<row id>`")
    name, row = pieces
    printed = {str(view.row.id): view for view in _rows(name, scope) if view.row.id}
    if row not in printed:
        hint = suggest(row, printed, "" if printed else "give the rows of its table an `id`")
        raise Fault("unknown-id", row.span, f"the deck has no card `{row}`", hint)
    return printed[row]


def card_names(context: ComposeContext, card: str, side: str) -> dict[str, Any]:
    """Give one face of a card, and its size."""
    name, _, row = card.partition(".")
    deck = context.game.components[name]
    size = deck.page_size(context)
    context.use_styles("blocks/miniature.css", "deck/card.css")
    return {"face": deck.compose_card(context, name, row, side), "width": size.width, "height": size.height}

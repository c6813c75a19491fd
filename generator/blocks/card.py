"""The blocks `card` and `cards`: pictures of real cards or tokens, with numbered callouts."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Annotated, Any

from markupsafe import Markup

from generator.blocks.callouts import Callouts, MarkedFace, check_callout, point
from generator.blocks.shown_faces import SIDES, ShownFace, face_named, faces_named
from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Report, Text
from generator.expressions.scope import Scope
from generator.model.block import Block
from generator.model.schema import Paragraphs, Word, one_of, one_or_more, parsed_by
from generator.system.limits import MAX_SHOWN_CARDS

_SCALES = (0.1, 8)
_MARGIN = 7.0  # In millimetres, on each side of a card that has callouts.
_GAP = 3.0  # Likewise, between two cards that have none.
_LEAST_USUAL_SCALE = 0.7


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
    side: Annotated[str, one_of(*SIDES)] = "front"
    """Which side is shown."""
    scale: Annotated[float, parsed_by(_parse_scale)] | None = None
    """A share of the true size, such as 1/2 or 150%."""
    callouts: Callouts = ()
    """Numbered remarks, each under the column or the layer that it points at."""

    def shown(self, scope: Scope) -> list[ShownFace]:
        """List the faces that it prints."""
        raise NotImplementedError

    def check(self, scope: Scope, report: Report) -> None:
        shown = self.shown(scope)
        for callout in self.callouts:
            with report.catching():
                check_callout(callout, shown, scope.game)

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        shown = self.shown(context.scope)
        with context.marking_cells(bool(self.callouts)):
            cards: list[dict[str, Any]] = [face.names(context) | {"callouts": []} for face in shown]
        if self.callouts:
            marked = [MarkedFace(face, names["face"]) for face, names in zip(shown, cards, strict=True)]
            for number, callout in enumerate(self.callouts, 1):
                point(callout, number, marked)
            for names, face in zip(cards, marked, strict=True):
                names |= {"face": Markup(face.html), "callouts": face.numbers}
        context.use_styles("blocks/cards.css")
        writer = context.writer
        return cards[0] | {
            "cards": cards,
            "scale": self.scale,
            "share": self.scale or _usual_scale(cards, context.page.measure),
            "margin": _MARGIN,
            "gap": _GAP,
            "legend": [{"text": writer.line(each.text), "at": writer.at(each.text.span)} for each in self.callouts],
            "text": writer.paragraphs(self.text),
            "at": writer.at(self.span, verified=False),
        }


class CardBlock(Specimens):
    """One card of a deck, as it is printed, beside some words."""

    kind = "card"

    card: Word
    """Prints the card <deck>.<row> at its true size."""

    def shown(self, scope: Scope) -> list[ShownFace]:
        return [face_named(self.card, scope, self.side)]


class CardsBlock(Specimens):
    """Cards or tokens side by side, as they are printed."""

    kind = "cards"

    cards: Annotated[tuple[Word, ...], one_or_more()]
    """Prints these cards or tokens: each is <deck>.<row>, <deck>.<row>.back, or a whole <deck>."""

    def shown(self, scope: Scope) -> list[ShownFace]:
        shown = [face for name in self._names for face in faces_named(name, scope, self.side)]
        if not 0 < len(shown) <= MAX_SHOWN_CARDS:
            message = f"this block would show {len(shown)} cards"
            raise Fault("limit", self.span_of("cards"), message, f"name 1 to {MAX_SHOWN_CARDS}")
        return shown

    @property
    def _names(self) -> list[Text]:
        """Its items, even if they were typed with commas and no brackets."""
        return [name.trimmed() for item in self.cards for name in item.pieces(r",(?=\s*[\w-]+\.\S)")]

    def check(self, scope: Scope, report: Report) -> None:
        for name in self._names[:MAX_SHOWN_CARDS]:
            with report.catching():  # So that one wrong name does not hide the next.
                faces_named(name, scope, self.side)
        super().check(scope, report)


def _usual_scale(cards: list[dict[str, Any]], measure: float) -> float:
    """Give the true size, unless a slight reduction lets two cards stand side by side."""
    pair = cards[:2]
    room = measure - 1 - sum(2 * _MARGIN if card["callouts"] else _GAP for card in pair)
    scale: float = room / sum(card["width"] for card in pair)
    return scale if len(pair) == 2 and _LEAST_USUAL_SCALE <= scale < 1 else 1

"""A deck: each design is laid out once, front then back, and the shared back last."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from generator.artifacts.job import Card, Part
from generator.artifacts.proof import STAND_IN
from generator.components.deck.frame import CardFrame
from generator.compose import cells
from generator.compose.context import ComposeContext, Layout
from generator.diagnostics import Diagnostic, Text, warning
from generator.expressions.views import RowView
from generator.geometry.sizes import BLEED, Size
from generator.model.table import CARD_COLUMNS
from generator.model.theme import legible_on

if TYPE_CHECKING:
    from generator.components.deck import Deck

_READ = ("title", "text", *CARD_COLUMNS)
_OWN_BACK = ("back_title", "back_text", "names")
_PICTURES = ("icon", "image", "portrait")
_TEMPLATE = "deck/card.html"


class DeckFaces:
    """Renders the faces of one deck, for itself or for a page that shows one of its cards."""

    def __init__(self, context: ComposeContext, name: str, deck: Deck) -> None:
        self.context = context
        self.deck = deck
        self.view = context.scope.tables[deck.table]
        self.copies = {row: context.attempt(partial(getattr, row, "copies"), lambda: 1) for row in self.view.rows}
        self.rows = [row for row in self.view.rows if self.copies[row]]
        self.numbers = {view.row: number for number, view in enumerate(self.rows, 1)}
        self.shown: list[cells.Shown] = []
        self.title_cells: dict[RowView, list[cells.Shown]] = defaultdict(list)
        self.names: dict[str, Any] = context.described(name) | {
            "width": deck.size.width,
            "height": deck.size.height,
            "frame": asdict(CardFrame.of(deck.size, context.writer.plain(deck.title))),
            "colour": deck.colour,
            "on_colour": legible_on(context.game.colours, deck.colour),
            "icon": str(deck.icon or ""),
            "art": str(deck.art or ""),
            "designs": len(self.rows),
            "cards": sum(self.copies.values()),
        }
        if context.is_unnumbered:
            self.names |= {"designs": 1, "cards": 1}

    def has_own_back(self, row: RowView) -> bool:
        members = (partial(row.printed, name) for name in _OWN_BACK if name in self.view.table.columns)
        return any(self.context.attempt(member, lambda: STAND_IN) for member in members)

    def face_of(self, name: str, side: str) -> Markup:
        row = self.view.by_id[name]
        with self.context.within(self.view.table.spec, row.row):
            face = self.face(row if side == "front" or self.has_own_back(row) else None, side)
            return Markup("<div {}>{}</div>").format(self.context.writer.at(row.row.span, verified=False), face)

    def face(self, row: RowView | None, side: str) -> Markup:
        """With no row, the shared back."""
        span = row.row.span if row else self.deck.span

        def rendered() -> Markup:
            names = self._row_names(row) if row else {"card": None}
            return self.context.render(self.deck.template or _TEMPLATE, span, deck=self.names, side=side, **names)

        return self.context.attempt(rendered, lambda: self.context.writer.stand_in(span, face=True))

    def _row_names(self, row: RowView) -> dict[str, Any]:
        columns = self.view.table.columns
        card: dict[str, Any] = dict.fromkeys(_READ, "")
        card |= {str(name): cells.shown(self.context, row, c) for name, c in columns.items() if name not in _PICTURES}
        self.shown += (cell for cell in card.values() if isinstance(cell, cells.Shown) and cell)
        if "title" in columns:
            self.title_cells[row].append(card["title"])
        pictures: dict[str, Text] = {name: c.text for name in _PICTURES if (c := row.row.cells.get(name)) and c.text}
        card |= {name: str(text) for name, text in pictures.items()}
        others = [name for name, c in columns.items() if name not in _READ and not c.spec.hidden]
        if "title" not in columns and others and columns[others[0]].type == "text":
            card["title"] = card[others.pop(0)]

        def picture(width: float, height: float) -> str:
            if "image" in pictures:
                return self.context.artwork.picture(pictures["image"], width, height)[0]
            return self.context.artwork.portrait(pictures["portrait"], Size(width, height))

        copies = self.copies[row]
        number = 1 if self.context.is_unnumbered else self.numbers[row.row]
        return {
            "card": card,
            "facts": [card[name] for name in others if card[name]],
            "number": number,
            "numbering": f"{number:02}{self._after_number(copies)}",
            "copies": copies,
            "picture": lambda width, height: self.context.pictured(partial(picture, width, height)),
            "bleed": BLEED,
        }

    def _after_number(self, copies: int) -> str:
        """Give `/54` or ` ×3`. Copies share one layout, so they cannot each have a number."""
        if self.context.is_unnumbered:
            return ""
        if self.names["cards"] == len(self.rows):
            return f"/{len(self.rows):02}"
        return f" ×{copies}" if copies > 1 else ""

    def unprinted_columns(self) -> Iterator[Diagnostic]:
        unused = {cell.id for cell in self.shown} - {cell.id for cell in self.shown if cell.used} - {"copies"}
        for column in (self.view.table.columns[name] for name in unused):
            if not column.spec.hidden:
                message = f"the cards of “{self.names['title']}” never print the column `{column.id}`"
                yield warning("unprinted", column.id.span, message, "print it in the template, or make it `hidden`")

    def title(self, row: RowView) -> str:
        """The card's name, once its front is composed. A hidden column names it only if the card prints it."""
        column = self.view.table.columns.get("title")
        titled = column and (not column.spec.hidden or any(cell.printed for cell in self.title_cells[row]))

        def name() -> str:
            if titled and (title := row.printed("title")):
                return title
            return str(row) if self.view.naming_column else f"{self.names['title']} {self.numbers[row.row]}"

        return self.context.attempt(name, lambda: STAND_IN)

    def part(self, row: RowView | None, side: str) -> Part:
        html = Markup('<section class="face">{}</section>').format(self.face(row, side))
        if row is None:
            return self.context.part(html, f"the back of the deck “{self.names['title']}”", self.deck.span)
        title = self.title(row)
        name = f"the card “{title if len(title) <= 50 else title[:50] + '…'}”"
        name += f" (`{row.row.id}`)" if row.row.id else ""
        uses = (use for other in self.context.game.components.values() for use in other.uses())
        if sum(use.form == "cards" and use.name == self.deck.table for use in uses) > 1:
            name += f" of the deck `{self.context.name}`"
        return self.context.part(html, name if side == "front" else f"the back of {name}", row.row.span)

    def layout(self) -> Layout:
        """Render the whole deck."""
        context = self.context
        shared = len(self.rows) + sum(map(self.has_own_back, self.rows))
        parts: list[Part] = []
        cards = []
        for row in self.rows:
            with context.report.catching(), context.within(self.view.table.spec, row.row):
                own = self.has_own_back(row)
                back = len(parts) + 1 if own else shared
                sides = [self.part(row, side) for side in ("front", "back")[: 1 + own]]
                cards.append(Card(len(parts), back, self.copies[row], context.writer.words(self.title(row))))
                parts += sides
        if any(card.back == shared for card in cards):
            parts.append(self.part(None, "back"))
        if not context.report.failed and not context.writer.stand_ins.used:
            context.report.extend(self.unprinted_columns())
        context.use_styles("deck/card.css")
        return Layout(parts, tuple(cards))

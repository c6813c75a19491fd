"""The token of a row that has no layout: its picture, its icon and its cells, on a coloured ground."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from generator.components.tokens.stacking import Item, fitted_stack
from generator.compose import cells
from generator.compose.context import ComposeContext
from generator.diagnostics import Diagnostic, Fault, note
from generator.expressions.views import RowView
from generator.geometry.sizes import POINTS_PER_MM
from generator.layers.faces import Face, compose_face
from generator.model.layer_values import picture_choice
from generator.model.theme import LOWEST_CONTRAST, contrast

if TYPE_CHECKING:
    from generator.components.tokens import Tokens

_TEMPLATE = "tokens/token.html"
_PICTURES = ("image", "portrait")
_NOT_WORDS = (*_PICTURES, "icon", "colour")
_ON_THE_BACK = ("back_title", "back_text")
_LONGEST_FIGURE = 3  # In characters, as in +10.
_ORDER = ("icon", "figure", "words")
_LINE_END = re.compile("<br>|</p>|</li>")


class PlainTokens:
    """Renders the tokens of one set from a template."""

    def __init__(self, context: ComposeContext, tokens: Tokens) -> None:
        self.context = context
        self.tokens = tokens
        self.table = context.scope.tables[tokens.table].table
        self._unnamed: list[str] = []  # The titles that had no room.

    def html(self, row: RowView, face: Face, side: str) -> Markup | None:
        """Render one side. Give None for a back, unless the row has words for one."""
        context = self.context
        shown = (column for column in self.table.shown() if column.type not in _NOT_WORDS and column.id != "copies")
        columns = [c for c in shown if (c.id in _ON_THE_BACK) == (side == "back") and row.printed(c.id)]
        if side == "back" and not columns:
            return None
        context.use_styles("tokens/token.css")
        outline = self.tokens.outline
        ground = self._cell(row, "colour") or self.tokens.colour
        ground = context.game.colours.get(ground, ground)
        picture = None
        if side == "front":
            picture, ground = self._picture(row, face, ground)
        ink = self._ink(ground)
        icon = self._cell(row, "icon") if side == "front" else None
        worded = (column for column in self.table.columns.values() if column.type not in _NOT_WORDS)
        token = {str(column.id): cells.shown(context, row, column) for column in worded}
        names: dict[str, Any] = {
            "token": token,
            "side": side,
            "width": outline.size.width,
            "height": outline.size.height,
            "ground": ground,
            "ink": ink,
            "picture": picture or "",
            "symbol": context.artwork.icon_address(icon, ink, icon.span) if icon else "",
            "name": face.title,
        }
        if not self.tokens.template:
            items = {"": Item("icon")} if icon else {}
            items |= {str(column.id): self._item(escape(token[column.id])) for column in columns}
            names |= self._stacked(face, items, has_picture=bool(picture))
        return context.render(self.tokens.template or _TEMPLATE, row.row.span, **names)

    def names_left_out(self) -> Iterator[Diagnostic]:
        """Say which tokens go without their title."""
        if self._unnamed and (column := self.table.title_column):
            more = f" and {len(self._unnamed) - 1} more" if len(self._unnamed) > 1 else ""
            message = f"a token of {self.tokens.size} has no room for its name: “{self._unnamed[0]}”{more}"
            yield note("unprinted", column.id.span, message, "make the tokens larger, or make this column `hidden`")

    def _cell(self, row: RowView, *types: str) -> Any:
        """Give the value of a row's first cell of one of these types, hidden or not. An icon's keeps its place."""
        for column in self.table.columns.values():
            if column.type in types and (value := row.member(column.id)):
                cell = row.row.cells.get(column.id)
                return cell.text if cell and column.type == "icon" else str(value)
        return None

    def _picture(self, row: RowView, face: Face, ground: str) -> tuple[Markup | None, str]:
        """Give the row's picture, and a ground on which it shows. It covers the token, unless it is a cut-out."""
        context = self.context
        columns = (column for column in self.table.columns.values() if column.type in _PICTURES)
        column = next((column for column in columns if row.member(column.id)), None)
        if column is None:
            return None, ground
        cell = row.row.cells.get(column.id)
        if not (cell and column.type == "image" and context.artwork.is_cut_out(cell.text)):
            return compose_face(context, picture_choice(column.id.standing_for(f"{{{{ {column.id} }}}}")), face), ground
        outline = self.tokens.outline
        margin = self.tokens.safe_zone / 2
        room = outline.inner_size(margin if outline.is_rectangle else 0)
        address, size = context.artwork.picture(cell.text, room.width, tallest=room.height)
        html = context.render("tokens/cut-out.html", address=address, size=size, name=face.title)
        return html, context.artwork.ground_for(address, ground)

    def _ink(self, ground: str) -> str:
        colours = self.context.game.colours
        ink = max(colours["on-band"], colours["ink"], key=lambda colour: contrast(colour, ground))
        if contrast(ink, ground) >= LOWEST_CONTRAST:
            return ink
        return max("#000000", "#ffffff", key=lambda colour: contrast(colour, ground))

    def _item(self, html: Markup) -> Item:
        """Describe a cell for measuring: its lines, with two wide letters for each icon."""
        lines = (Markup(line).striptags() for line in _LINE_END.split(html))
        text = self.context.game.icons.replaced("\n".join(filter(None, lines)), lambda _: "MM")
        is_word = text.isalpha() and len(text) > 1
        return Item("words" if is_word or len(text) > _LONGEST_FIGURE else "figure", text)

    def _stacked(self, face: Face, items: dict[str, Item], has_picture: bool) -> dict[str, Any]:
        """Choose what prints, and size it. A title gives way to whatever else tells the token apart.

        `items` are by column, with the icon under an empty name.
        """
        tokens = self.tokens
        title = self.table.title_column
        others = {name: item for name, item in items.items() if not title or name != title.id}
        if has_picture and not tokens.outline.stands:
            items = others
        if not items:
            return {"lines": [], "stack": None}
        lines = sorted(items, key=lambda name: _ORDER.index(items[name].role))
        measure = partial(self.context.text_width, points=POINTS_PER_MM, role="title", weight=700)
        if stack := fitted_stack(
            [items[name] for name in lines], tokens.outline, tokens.safe_zone, measure, has_picture
        ):
            return {"lines": lines, "stack": vars(stack)}
        if items != others and (others or has_picture):
            self._unnamed.append(face.title)
            return self._stacked(face, others, has_picture)
        assert face.row is not None
        message = f"the words of {face.name} do not fit on a token of {tokens.size}"
        hint = "shorten them, make a column `hidden`, make the tokens larger, or give them a `layout`"
        raise Fault("overflow", face.row.row.span, message, hint)

"""The token of a row that has no layout: its picture, its icon and its cells, on a coloured ground."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from generator.components.tokens.stacking import Item, Stack, fitted_stack
from generator.compose import cells
from generator.compose.context import ComposeContext
from generator.diagnostics import Diagnostic, Fault, note
from generator.expressions.views import RowView
from generator.geometry.sizes import POINTS_PER_MM
from generator.layers.faces import Face, compose_face
from generator.model.layer_values import picture_choice
from generator.model.table import Column
from generator.model.theme import LOWEST_CONTRAST, contrast

if TYPE_CHECKING:
    from generator.components.tokens import Tokens

_TEMPLATE = "tokens/token.html"
_PICTURES = ("image", "portrait")
_NOT_WORDS = (*_PICTURES, "icon", "colour")
_ON_THE_BACK = ("back_title", "back_text")
_LONGEST_FIGURE = 3  # In characters, as in +10.
_WIDE_LETTER = "M"  # It stands for an icon in a text that is measured.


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
        ink = self._ink(ground)
        picture = self._picture(row, face) if side == "front" else None
        icon = self._cell(row, "icon") if side == "front" else None
        worded = (column for column in self.table.columns.values() if column.type not in _NOT_WORDS)
        names: dict[str, Any] = {
            "token": {str(column.id): cells.shown(context, row, column) for column in worded},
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
            names |= self._stacked(row, face, columns, has_icon=bool(icon), has_picture=bool(picture))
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

    def _picture(self, row: RowView, face: Face) -> Markup | None:
        columns = (column for column in self.table.columns.values() if column.type in _PICTURES)
        column = next((column for column in columns if row.member(column.id)), None)
        if column is None:
            return None
        return compose_face(self.context, picture_choice(column.id.standing_for(f"{{{{ {column.id} }}}}")), face)

    def _ink(self, ground: str) -> str:
        colours = self.context.game.colours
        ink = max(colours["on-band"], colours["ink"], key=lambda colour: contrast(colour, ground))
        if contrast(ink, ground) >= LOWEST_CONTRAST:
            return ink
        return max("#000000", "#ffffff", key=lambda colour: contrast(colour, ground))

    def _stacked(
        self, row: RowView, face: Face, columns: list[Column], has_icon: bool, has_picture: bool
    ) -> dict[str, Any]:
        """Choose the cells that print, and size them. A title gives way to whatever else tells the token apart."""
        title = self.table.title_column
        others = [column for column in columns if column is not title]
        if has_picture and not self.tokens.outline.stands:
            columns = others
        columns = sorted(columns, key=lambda column: self._item(row, column).role != "figure")
        if not (columns or has_icon):
            return {"lines": [], "stack": None}
        stack = self._stack(row, columns, has_icon, has_picture)
        if not stack and columns != others and (others or has_icon or has_picture):
            self._unnamed.append(face.title)
            return self._stacked(row, face, others, has_icon, has_picture)
        if not stack:
            message = f"the words of {face.name} do not fit on a token of {self.tokens.size}"
            hint = "shorten them, make a column `hidden`, make the tokens larger, or give them a `layout`"
            raise Fault("overflow", row.row.span, message, hint)
        return {"lines": [""] * has_icon + [str(column.id) for column in columns], "stack": vars(stack)}

    def _item(self, row: RowView, column: Column) -> Item:
        text = self.context.game.icons.replaced(row.printed(column.id), lambda _: _WIDE_LETTER * 2)
        return Item(
            "figure" if len(text) <= _LONGEST_FIGURE and not (text.isalpha() and len(text) > 1) else "words", text
        )

    def _stack(self, row: RowView, columns: Sequence[Column], has_icon: bool, has_picture: bool) -> Stack | None:
        items = [Item("icon")] if has_icon else []
        items += (self._item(row, column) for column in columns)

        def measure(text: str) -> float:
            return self.context.text_width(text, POINTS_PER_MM, "title", 700)

        return fitted_stack(items, self.tokens.outline, self.tokens.safe_zone, measure, is_low=has_picture)

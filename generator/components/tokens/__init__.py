"""The kind `tokens`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated

from markupsafe import Markup

from generator.artifacts.job import Die
from generator.components.tokens.faces import TokenFaces
from generator.components.tokens.stowing import largest_board
from generator.compose.context import ComposeContext, Layout
from generator.diagnostics import Fault, Report
from generator.expressions.scope import Scope
from generator.expressions.views import RowView
from generator.geometry.outline import SHAPES, Outline, parse_shape
from generator.geometry.punchboard import Punchboards
from generator.geometry.rect import Rect
from generator.geometry.sizes import Size, one_measure, parse_sides
from generator.layers.designs import Designs
from generator.layers.faces import Face
from generator.model.schema import as_text, one_of, parsed_by
from generator.model.theme import ROLES
from generator.system.limits import MAX_CARDS, MIN_TOKEN


class Tokens(Designs):
    """Tokens of one shape and size, one design for each row of a table."""

    finish = "punched"
    leaf = 2.0
    list_icon = "circle-multiple"
    unit = "token"
    whole = "set"

    size: Annotated[Size, parsed_by(partial(parse_sides, smallest=MIN_TOKEN))]
    """One measure, such as 19mm, which for a hex is across the flats. A square or a standee may have two: 25x40mm."""
    shape: Annotated[str, parsed_by(parse_shape, *SHAPES)] | None = None
    """`round`, `square`, `hex` or `standee`. By default, round; or square if `size` has two measures."""
    colour: Annotated[str, one_of(*ROLES)] = "band"
    """The colour role of the ground, for tokens that have no layout and no `colour` cell."""

    @property
    def outline(self) -> Outline:
        usual = "round" if one_measure(as_text(self._data["size"])) else "square"
        return Outline.of(self.shape or usual, self.size)

    @property
    def safe_zone(self) -> float:
        return self.outline.usual_safe_zone if self.safe is None else self.safe

    def page_size(self, context: ComposeContext) -> Size:
        return self.outline.size

    def face(self, scope: Scope, name: str, row: RowView, number: int) -> Face:
        size = self.outline.size
        inner = self.outline.inner_size(min(self.safe_zone, 0.4 * min(size.width, size.height)))
        safe = Rect((size.width - inner.width) / 2, (size.height - inner.height) / 2, inner.width, inner.height)
        return replace(super().face(scope, name, row, number), size=size, safe=safe, keeps_pictures_whole=True)

    def members(self, scope: Scope) -> dict[str, Callable[[], int]]:
        members = super().members(scope)
        return {"tokens": members.pop("cards")} | members

    def _count(self, scope: Scope) -> int:
        """Count the tokens of all its copies, which share their punchboards."""
        return min(max(1, self.members(scope)["tokens"]() * self.copies), MAX_CARDS)  # `check` refuses any other.

    def _die(self, scope: Scope) -> Die:
        return Die(self.outline, largest_board(scope, self.outline, self._count(scope)))

    def _punchboards(self, scope: Scope) -> Punchboards:
        boards = Punchboards.of(self.outline, self._count(scope), self._die(scope).largest_board)
        assert boards is not None
        return boards

    def footprint(self, scope: Scope) -> Size:
        return self._punchboards(scope).size

    def leaves(self, scope: Scope, pages: int) -> float:
        return len(self._punchboards(scope).places) / self.copies

    def check(self, scope: Scope, report: Report) -> None:
        if not self.outline.is_rectangle and self.size.width != self.size.height:
            across = "across the flats" if self.shape == "hex" else "its diameter"
            hint = f"write `size: {min(self.size.width, self.size.height):g}mm`, or `shape: square` for a rectangle"
            raise Fault("wrong-value", self.span_of("size"), f"a {self.shape} token has one measure, {across}", hint)
        super().check(scope, report)

    def compose(self, context: ComposeContext) -> Layout:
        parts, designs = TokenFaces(context, context.name, self).pages()
        die = context.attempt(partial(self._die, context.scope), lambda: Die(self.outline, self.size))
        return Layout(parts, designs, die=die)

    def compose_card(self, context: ComposeContext, name: str, row: RowView, side: str) -> Markup:
        return TokenFaces(context, name, self).specimen(row, side)

"""A set of tokens: each design is laid out once, and its back only if that differs."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from generator.artifacts.job import Card, Part
from generator.artifacts.proof import STAND_IN
from generator.components.tokens.plain import PlainTokens
from generator.compose.context import ComposeContext
from generator.expressions.views import RowView
from generator.layers.faces import Face, likeness, place_face
from generator.layers.naming import design_title
from generator.layers.paging import Design, paged

if TYPE_CHECKING:
    from generator.components.tokens import Tokens


class TokenFaces:
    """Renders the faces of one set of tokens, for itself or for a page that shows one of them."""

    def __init__(self, context: ComposeContext, name: str, tokens: Tokens) -> None:
        self.context = context
        self.name = name
        self.tokens = tokens
        self.view = context.scope.tables[tokens.table]
        self.copies = tokens.copies_by_row(context)
        self.numbers = {row.row: number for number, row in enumerate(self.copies, 1)}
        self.plain = PlainTokens(context, tokens)
        self.titled: set[RowView] = set()  # The rows whose layout prints the column `title`.

    def pages(self) -> tuple[list[Part], tuple[Card, ...]]:
        """Render every face."""
        context = self.context
        designs = []
        backs: dict[str | None, Part] = {}
        for row, copies in self.copies.items():
            with context.report.catching(), context.within(self.view.table.spec, row.row):
                front = self._part(row, "front")
                assert front is not None
                back = self._part(row, "back")
                key = likeness(back.html) if back and likeness(back.html) != likeness(front.html) else None
                if back and key:
                    backs.setdefault(key, back)
                title = partial(design_title, self.tokens, row, self.numbers[row.row], row in self.titled)
                designs.append(
                    Design(front, key, copies, context.writer.words(context.attempt(title, lambda: STAND_IN)))
                )
        context.report.extend(self.plain.names_left_out())
        return paged(designs, backs)

    def specimen(self, row: RowView, side: str) -> Markup:
        """Render one face, cut to its shape."""
        context = self.context
        outline = self.tokens.outline
        context.use_styles("tokens/token.css")
        with context.within(self.view.table.spec, row.row):
            face = self._html(row, side) or self._html(row, "front")
            corners = outline.corners(-0.09)
            line = context.art("tokens/outline.svg", size=outline.size, corners=corners)
            at = context.writer.at(row.row.span, verified=False)
            return context.render(
                "tokens/specimen.html", face=face, shape=outline.shape, size=outline.size, line=line, at=at
            )

    def _face(self, row: RowView, side: str) -> Face:
        face = self.tokens.face(self.context.scope, self.name, row, self.numbers.get(row.row, 0))
        if side == "front":
            return face
        # A back's picture must not tell a screen reader which token it hides.
        return replace(face, name=f"the back of {face.name}", title=self.context.writer.plain(self.tokens.title))

    def _part(self, row: RowView, side: str) -> Part | None:
        if (html := self._html(row, side)) is None:
            return None
        section = Markup('<section class="face">{}</section>').format(html)
        return self.context.part(section, self._face(row, side).name, row.row.span)

    def _html(self, row: RowView, side: str) -> Markup | None:
        """Give None for a back that is the same as the front."""
        return self.context.attempt(partial(self._rendered, row, side), partial(self._stand_in, row))

    def _stand_in(self, row: RowView) -> Markup:
        """For a proof. A token has no room for the line that a card's stand-in quotes."""
        writer = self.context.writer
        at = writer.at(row.row.span, verified=False)
        writer.tracer.stood_in(writer.stand_ins.cause)
        tag = Markup('<p {} style="font-size: 7pt; line-height: {}mm; text-align: center">{}</p>')
        return tag.format(at, self.tokens.size.height, STAND_IN)

    def _rendered(self, row: RowView, side: str) -> Markup | None:
        face = self._face(row, side)
        choice = self.tokens.layout if side == "front" else self.tokens.back
        if placed := place_face(self.context.scope, choice, face):
            if "title" in placed.columns():
                self.titled.add(row)
            return placed.html(self.context)
        return self.plain.html(row, face, side)

"""The kind `board`."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Annotated

from markupsafe import Markup

from generator.compose.context import ComposeContext, Layout
from generator.diagnostics import AlreadyReported, Fault, Report, Text
from generator.expressions.scope import Scope
from generator.geometry.folding import PANELS, folded_size, parse_fold
from generator.geometry.rect import Rect
from generator.geometry.sizes import Size, parse_sides
from generator.layers.faces import Face, check_faces, compose_face
from generator.model.component import Content, declared_floor
from generator.model.layer_values import Choice, Value, picture_choice
from generator.model.schema import Word, parsed_by
from generator.rules import lookups

_USUAL_FLOOR = Size(305, 305)  # Of the large square box that most board games come in.


class Board(Content):
    """A game board: one large face, mounted on board and folded."""

    finish = "board"
    leaf = 2.4
    list_icon = "checkerboard"

    size: Annotated[Size, parsed_by(parse_sides)]
    """The size of the open board, such as 400x400mm or 18x24in."""
    image: Word | None = None
    """A picture (JPEG, PNG, WebP or SVG) that covers it, as a path from the game's folder."""
    layout: Choice | None = None
    """The layout that is painted on it, over the picture if it has one."""
    fold: Annotated[str, parsed_by(parse_fold)] | None = None
    """`none`, `half` or `quad`. By default, the fewest folds that fit the box."""

    def _fold(self, scope: Scope) -> str:
        floor = declared_floor(scope.game.components) or _USUAL_FLOOR
        return self.fold or next((fold for fold in PANELS if folded_size(self.size, fold).fits(floor)), "quad")

    def footprint(self, scope: Scope) -> Size:
        return folded_size(self.size, self._fold(scope))

    def leaves(self, scope: Scope, pages: int) -> int:
        return PANELS[self._fold(scope)]

    def layouts_used(self) -> list[Value[Text]]:
        return [self.layout] if self.layout else []

    def _face(self, scope: Scope) -> Face:
        title: str = self.title.source
        with suppress(Fault, AlreadyReported):  # The rules on prose report these.
            title = scope.plain(self.title)
        name = next(name for name, component in scope.game.components.items() if component is self)
        safe = None if self.safe is None else Rect.of(self.size).grown(-self.safe)
        return Face(self.size, f"the board “{title}”", title, safe=safe, component=name)

    def check(self, scope: Scope, report: Report) -> None:
        if not (self.image or self.layout or self.template):
            raise Fault("missing-key", self.span, "the board has nothing to print", "give it an `image` or a `layout`")
        lookups.artwork(scope.game, report, None, self.image)
        check_faces(scope, report, self.layout, [self._face(scope)])

    def compose(self, context: ComposeContext) -> Layout:
        face = self._face(context.scope)

        def painted(choice: Value[Text] | None) -> Markup:
            stand_in = partial(context.writer.stand_in, self.span, face=True)
            return context.attempt(partial(compose_face, context, choice, face), stand_in) or Markup()

        picture = painted(picture_choice(self.image) if self.image else None)
        template = self.template or "board/board.html"
        html = context.face(template, self.span, picture=picture, layers=painted(self.layout))
        return Layout([context.part(html, face.name, self.span)], fold=self._fold(context.scope))

"""The kind `board`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Annotated

from markupsafe import Markup

from generator.compose.context import ComposeContext, Layout
from generator.diagnostics import AlreadyReported, Diagnostic, Fault, Report, Text, warning
from generator.expressions.scope import Scope
from generator.geometry.folding import PANELS, folded_size, parse_fold
from generator.geometry.rect import Rect
from generator.geometry.sizes import Size, parse_sides
from generator.layers.faces import Face, check_faces, compose_face
from generator.model.component import Content, declared_floor
from generator.model.layer_values import Choice, Value, picture_choice
from generator.model.schema import Word, parsed_by
from generator.pictures.named import ratio_of

_USUAL_FLOOR = Size(305, 305)  # Of the large square box that most board games come in.
_SLIGHT_CROP = 0.03  # As a share of a picture. A bleed of its own changes its proportions by less.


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
    fold: Annotated[str, parsed_by(parse_fold, *PANELS)] | None = None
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

    @property
    def _picture(self) -> Value[Text] | None:
        return picture_choice(self.image) if self.image else None

    def _face(self, scope: Scope) -> Face:
        title: str = self.title.source
        with suppress(Fault, AlreadyReported):  # The rules on prose report these.
            title = scope.plain(self.title)
        name = next(name for name, component in scope.game.components.items() if component is self)
        safe = None if self.safe is None else Rect.of(self.size).grown(-self.safe)
        return Face(self.size, f"the board “{title}”", title, safe=safe, component=name, keeps_pictures_whole=True)

    def check(self, scope: Scope, report: Report) -> None:
        if not (self.image or self.layout or self.template):
            raise Fault("missing-key", self.span, "the board has nothing to print", "give it an `image` or a `layout`")
        for choice in (self._picture, self.layout):
            check_faces(scope, report, choice, [self._face(scope)])
        with suppress(Fault):  # It has just been reported.
            report.extend(self._cropping(self.image, ratio_of(scope.game, self.image)) if self.image else ())

    def _cropping(self, image: Text, ratio: float) -> Iterator[Diagnostic]:
        """Warn of a picture of other proportions, since what is cropped from a board may be spaces to play on."""
        wanted = self.size.width / self.size.height
        lost = 1 - min(ratio / wanted, wanted / ratio)
        if lost > _SLIGHT_CROP:
            sides = "left and right" if ratio > wanted else "top and bottom"
            message = f"{lost:.0%} of `{image}` is cropped, at the {sides}, to cover a board of {self.size}"
            fitting = f"{self.size.width:g}x{self.size.width / ratio:.0f}mm"
            yield warning("cropped", image.span, message, f"give the board the picture's proportions, as in {fitting}")

    def compose(self, context: ComposeContext) -> Layout:
        face = self._face(context.scope)

        def painted(choice: Value[Text] | None) -> Markup:
            stand_in = partial(context.writer.stand_in, self.span, face=True)
            return context.attempt(partial(compose_face, context, choice, face), stand_in) or Markup()

        template = self.template or "board/board.html"
        html = context.face(template, self.span, picture=painted(self._picture), layers=painted(self.layout))
        return Layout([context.part(html, face.name, self.span)], fold=self._fold(context.scope))

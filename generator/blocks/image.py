"""The block `image`: a picture that stands alone, or in a line."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.diagnostics import Report, Text
from generator.expressions.scope import Scope
from generator.geometry.sizes import BLEED, Size
from generator.model.block import Block
from generator.model.schema import Line, Share, Word
from generator.pictures import bitmaps
from generator.pictures.named import is_drawing
from generator.rules import lookups

_SCREEN_PIXEL = 25.4 / 96  # All lengths are in millimetres.
_TALLEST = 0.85  # Of the text area.
_LINE_HEIGHT = 4.0
_LARGEST_ICON = 35.0
_THUMBNAIL = 25.0
_FLOAT_SHARE = 0.4


class ImageBlock(Block):
    """A picture file. With no `width`, a small picture is not enlarged."""

    kind = "image"
    narrowest_float = 0

    image: Word
    """A picture (JPEG, PNG, WebP or SVG), as a path from the game's folder."""
    caption: Line | None = None
    """Printed under it, and said by screen readers."""
    alt: Word | None = None
    """What screen readers say in its place."""
    width: Share | None = 1.0  # None, in Markdown, for the size that the picture has on a screen.
    """Its share of the line, such as 1/2."""

    @property
    def share(self) -> float:
        return self.width if self.width and "width" in self.model_fields_set else _FLOAT_SHARE

    @property
    def fills_page(self) -> bool:
        return "full-page" in self.class_names

    def printed_width(self, names: dict[str, Any]) -> float:
        return float(names["width"])

    def pictures(self) -> list[Text]:
        return [self.image]

    def check(self, scope: Scope, report: Report) -> None:
        lookups.picture(scope.game, self.image)

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        page = context.page
        if page.placement == "plate":
            address, size = context.artwork.picture(self.image, page.width + 2 * BLEED, page.height + 2 * BLEED)
        else:
            width = page.measure * (1 if page.placement == "float" else self.width or 1)
            if self.width is None and not self.wide and (on_screen := _size_on_screen(context, self)):
                width = min(width, on_screen.width)
            address, size = context.artwork.picture(self.image, width, tallest=page.depth * _TALLEST)
        caption = context.writer.line(self.caption)
        return {"address": address, "width": size.width, "caption": caption, "description": _description(context, self)}

    def compose_in_line(self, context: ComposeContext) -> Markup:
        """Write a picture that stands among words or in a cell: an icon as tall as the line, or else a thumbnail."""
        on_screen = _size_on_screen(context, self)
        is_icon = self.width is None and (on_screen is None or on_screen.height <= _LARGEST_ICON)
        width = context.page.measure * self.width if self.width else _THUMBNAIL
        tallest = _LINE_HEIGHT if is_icon else context.page.depth / 2
        address, size = context.artwork.picture(self.image, width, tallest=tallest)
        style = "height: 1.2em" if is_icon else f"width: {size.width:.2f}mm"
        return Markup('<img class="in-line" src="{}" alt="{}" style="{}">').format(
            address, _description(context, self), style
        )


def _description(context: ComposeContext, block: ImageBlock) -> str:
    return str(block.alt or context.writer.plain(block.caption) or context.labels["picture"])


def _size_on_screen(context: ComposeContext, block: ImageBlock) -> Size | None:
    """Give the size that a browser gives to a picture made of pixels."""
    path = context.game.files.locate(block.image, block.image.span)
    if is_drawing(path):
        return None
    with bitmaps.opened(path, block.image, block.image.span) as image:
        width, height = bitmaps.upright_size(image)
    return Size(width * _SCREEN_PIXEL, height * _SCREEN_PIXEL)

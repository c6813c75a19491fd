"""Sizes the pictures of chapters: those that stand alone, and those that stand in a line."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.geometry.sizes import Size
from generator.model.blocks import ImageBlock
from generator.pictures import bitmaps
from generator.pictures.named import is_drawing

_SCREEN_PIXEL = 25.4 / 96  # All lengths are in millimetres.
_TALLEST = 0.85  # Of the text area.
_LINE_HEIGHT = 4.0
_LARGEST_ICON = 35.0
_THUMBNAIL = 25.0


def picture_block(context: ComposeContext, block: ImageBlock) -> dict[str, Any]:
    """Give the template of an `image` block its names. With no `width`, a small picture is not enlarged."""
    width = context.page.measure * (block.width or 1)
    if block.width is None and (on_screen := _size_on_screen(context, block)):
        width = min(width, on_screen.width)
    address, size = context.artwork.picture(block.image, width, tallest=context.page.depth * _TALLEST)
    caption = context.writer.line(block.caption)
    return {"address": address, "width": size.width, "caption": caption, "description": _description(context, block)}


def picture_in_line(context: ComposeContext, block: ImageBlock) -> Markup:
    """Write a picture that stands among words or in a cell: an icon as tall as the line, or else a thumbnail."""
    on_screen = _size_on_screen(context, block)
    is_icon = block.width is None and (on_screen is None or on_screen.height <= _LARGEST_ICON)
    width = context.page.measure * block.width if block.width else _THUMBNAIL
    tallest = _LINE_HEIGHT if is_icon else context.page.depth / 2
    address, size = context.artwork.picture(block.image, width, tallest=tallest)
    style = "height: 1.2em" if is_icon else f"width: {size.width:.2f}mm"
    return Markup('<img class="in-line" src="{}" alt="{}" style="{}">').format(
        address, _description(context, block), style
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

"""Sizes the pictures of chapters: those that stand alone, and those that stand in a line."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from generator.compose.bench import Bench
from generator.model.blocks import ImageBlock
from generator.model.geometry import Size
from generator.pictures import bitmaps
from generator.pictures.named import is_drawing

_SCREEN_PIXEL = 25.4 / 96  # All lengths are in millimetres.
_TALLEST = 0.85  # Of the text area.
_LINE_HEIGHT = 4.0
_LARGEST_ICON = 35.0
_THUMBNAIL = 25.0


def picture_block(bench: Bench, block: ImageBlock) -> dict[str, Any]:
    """Give the template of an `image` block its names. With no `width`, a small picture is not enlarged."""
    width = bench.page.measure * (block.width or 1)
    if block.width is None and (on_screen := _size_on_screen(bench, block)):
        width = min(width, on_screen.width)
    address, size = bench.artwork.picture(block.image, width, tallest=bench.page.depth * _TALLEST)
    caption = bench.pen.line(block.caption)
    return {"address": address, "width": size.width, "caption": caption, "description": _description(bench, block)}


def picture_in_line(bench: Bench, block: ImageBlock) -> Markup:
    """Write a picture that stands among words or in a cell: an icon as tall as the line, or else a thumbnail."""
    on_screen = _size_on_screen(bench, block)
    is_icon = block.width is None and (on_screen is None or on_screen.height <= _LARGEST_ICON)
    width = bench.page.measure * block.width if block.width else _THUMBNAIL
    tallest = _LINE_HEIGHT if is_icon else bench.page.depth / 2
    address, size = bench.artwork.picture(block.image, width, tallest=tallest)
    style = "height: 1.2em" if is_icon else f"width: {size.width:.2f}mm"
    return Markup('<img class="in-line" src="{}" alt="{}" style="{}">').format(
        address, _description(bench, block), style
    )


def _description(bench: Bench, block: ImageBlock) -> str:
    return str(block.alt or bench.pen.plain(block.caption) or bench.labels["picture"])


def _size_on_screen(bench: Bench, block: ImageBlock) -> Size | None:
    """Give the size that a browser gives to a picture made of pixels."""
    path = bench.game.files.locate(block.image, block.image.span)
    if is_drawing(path):
        return None
    with bitmaps.opened(path, block.image, block.image.span) as image:
        width, height = bitmaps.upright_size(image)
    return Size(width * _SCREEN_PIXEL, height * _SCREEN_PIXEL)

"""Carries the background of a whole page into the bleed, where WeasyPrint would stop it at the cut."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.layout.background import layout_background_layer

Rectangle = tuple[float, float, float, float]  # Left, top, width and height, in CSS pixels.

_TOLERANCE = 0.5
_SIDES = ("top", "right", "bottom", "left")
_CORNERS = ("top_left", "top_right", "bottom_right", "bottom_left")


def extend_grounds(page: Any) -> None:
    """Extend the background of `html` or `body`, and that of any box which is exactly the size of the page."""
    trim = (0, 0, page.margin_width(), page.margin_height())
    if page.canvas_background:
        page.canvas_background = _extended(page.canvas_background, page, trim)
    for box in _page_sized(page.children[0], trim):
        if box.background:
            box.background = _extended(box.background, page, trim)


def _page_sized(box: Any, trim: Rectangle) -> Iterator[Any]:
    """That box and those inside it, where they fill the page and have no edge of their own."""
    if isinstance(box, AbsolutePlaceholder):
        box = box._box
    if not isinstance(box, boxes.BlockLevelBox) or box.style["transform"]:
        return
    area = (box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height())
    # A `body` that goes on to the next page is as tall as the page's area, which runs below the paper.
    upper_part = (*area[:3], min(area[3], trim[3]))
    if _covers(upper_part, trim) and _covers(trim, upper_part):
        has_border = any(box.style[f"border_{side}_width"] for side in _SIDES)
        is_rounded = any(any(getattr(box, f"border_{corner}_radius")) for corner in _CORNERS)
        if not has_border and not is_rounded and not box.style["box_shadow"]:
            yield box
    if box.border_width() > trim[2] - _TOLERANCE:
        for child in box.children:
            yield from _page_sized(child, trim)


def _extended(background: Any, page: Any, trim: Rectangle) -> Any:
    """Place each picture on the trimmed page. One that covers the page is made to cover the bleed too."""
    style = background.style
    bleed = page.bleed_area
    settings = zip(*(cycle(style[f"background_{name}"]) for name in ("size", "repeat", "position")), strict=False)
    layers = []
    for old, (size, repeat, position) in zip(background.layers, settings, strict=False):
        for area, sizing in ((trim, size), (bleed, size), (bleed, "cover")):
            layer = layout_background_layer(
                _box_over(area, page),
                page,
                style["image_resolution"],
                image=old.image,
                size=sizing,
                clip="border-box",
                repeat=repeat,
                origin="border-box",
                position=position,
                attachment="scroll",
            )
            if layer.image is None or _covers(_first_tile(layer), bleed):
                break
            if area is trim and not _covers(_first_tile(layer), trim):
                break
        layers.append(layer._replace(painting_area=bleed, clipped_boxes=[_box_over(bleed, page).rounded_border_box()]))
    return background._replace(layers=layers)


def _box_over(area: Rectangle, page: Any) -> Any:
    """A box with no margin, border or padding."""
    box = boxes.BlockBox("div", page.style, None, [])
    box.position_x, box.position_y, box.width, box.height = area
    for side in _SIDES:
        for name in (f"margin_{side}", f"padding_{side}", f"border_{side}_width"):
            setattr(box, name, 0)
    for corner in _CORNERS:
        setattr(box, f"border_{corner}_radius", (0, 0))
    return box


def _first_tile(layer: Any) -> Rectangle:
    left = layer.positioning_area[0] + layer.position[0]
    top = layer.positioning_area[1] + layer.position[1]
    return left, top, layer.size[0], layer.size[1]


def _covers(outer: Rectangle, inner: Rectangle) -> bool:
    return all(
        outer[axis] <= inner[axis] + _TOLERANCE
        and outer[axis] + outer[axis + 2] >= inner[axis] + inner[axis + 2] - _TOLERANCE
        for axis in (0, 1)
    )

"""Reduces the picture of a component until it fits its place, whole and on one page.

A template writes `<div data-miniature="card">` round one element, and limits its height with `max-height`. The value
is what messages call the picture. With `data-legible`, its text must stay readable; without, the picture may be turned
on its side, or reduced further to stay on the page. With `data-fills`, it is only scaled to the
width of its place; `data-chosen` says that the author asked for that size.

Only the layout knows the width of a column or a note, and how much of the page is left. So the reduction is chosen
while WeasyPrint lays that box out, by wrapping its private `block_level_layout`.
"""

from __future__ import annotations

import math
import statistics
from typing import Any

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure import boxes
from weasyprint.layout import block

from generator.model.theme import SMALLEST_TYPE
from generator.typeset.measures import Reduction

_WORTH_TURNING = 1.15  # How much larger a picture must come out on its side.
# A picture is reduced to stay on a page of which this share is free: always, or only if it can still be read.
_NEARLY_EMPTY = 0.75
_MOSTLY_EMPTY = 0.6
_MAX_WIDENINGS = 4
_TOLERANCE = 0.5  # In CSS pixels, as are all lengths here.
_POINTS_PER_PIXEL = 0.75

_block_level_layout = block.block_level_layout


def reduce_miniatures() -> None:
    """Have WeasyPrint reduce the miniatures of every layout to come."""
    block.block_level_layout = _lay_out_block


def _lay_out_block(context: Any, box: Any, bottom_space: float, *arguments: Any, **options: Any) -> Any:
    is_miniature = box.element is not None and "data-miniature" in box.element.attrib
    # An anonymous box or a pseudo-element has the element of its parent, and a `max-height` of its own.
    if not is_miniature or box.style["max_height"].value == math.inf or len(box.children) != 1:
        return _block_level_layout(context, box, bottom_space, *arguments, **options)

    def lay_out(width: float | None) -> Any:
        # The layout adds to the lists that it is given, such as the margins that are yet to collapse.
        unspoilt = [list(argument) if isinstance(argument, list) else argument for argument in arguments]
        return _block_level_layout(context, _with_picture_width(box, width), -math.inf, *unspoilt, **options)

    result = lay_out(None)
    frame = result[0]
    if frame is None or not frame.children:
        return result
    free_height = context.page_bottom - bottom_space - frame.content_box_y() - _TOLERANCE
    reduction = _choose_reduction(frame, free_height)

    # A picture that has no width of its own is set wider, so that it still fills the line once it is reduced.
    if box.children[0].style["width"] == "auto":
        for _ in range(_MAX_WIDENINGS):
            width = frame.children[0].border_width()
            wanted = max(width * _crowding(frame.children[0]), frame.width / reduction.scale)
            if wanted < width + _TOLERANCE:
                break
            result = lay_out(wanted)
            frame = result[0]
            reduction = _choose_reduction(frame, free_height)

    if reduction.scale != 1:
        _apply(reduction, frame)
    return result


def _with_picture_width(box: Any, width: float | None) -> Any:
    """Copy the box, so that it can be laid out again, and give its picture that outer width if there is one."""
    picture = box.children[0].copy()
    if width is not None:
        picture.style = picture.style.copy()
        picture.style["box_sizing"] = "border-box"
        picture.style["width"] = Dimension(width, "px")
    return box.copy_with_children([picture])


def _choose_reduction(frame: Any, free_height: float) -> Reduction:
    """Fit the picture to a whole page or, rather than leave most of this one empty, fit it to what is left."""
    on_its_own_page = _fit(frame, frame.max_height)
    if on_its_own_page.must_be_legible or _fills(frame) or free_height < _MOSTLY_EMPTY * frame.max_height:
        return on_its_own_page
    on_this_page = _fit(frame, min(free_height, frame.max_height))
    if free_height >= _NEARLY_EMPTY * frame.max_height or on_this_page.usual_type >= SMALLEST_TYPE:
        return on_this_page
    return on_its_own_page


def _fit(frame: Any, height: float) -> Reduction:
    picture = frame.children[0]
    width_needed = max(picture.border_width(), _TOLERANCE)
    height_needed = max(picture.border_height(), _TOLERANCE)
    sizes = _letter_sizes(picture) or [math.inf]
    usual = statistics.median_low(sizes)

    scale = 1.0
    if width_needed > frame.width + _TOLERANCE or height_needed > height + _TOLERANCE:
        scale = max(0.01, min(frame.width / width_needed, height / height_needed))
    elif _fills(frame) and width_needed < frame.width - _TOLERANCE:
        scale = min(frame.width / width_needed, height / height_needed)
    on_its_side = min(0.999, frame.width / height_needed, height / width_needed)
    must_be_legible = "data-legible" in frame.element.attrib
    can_turn = not must_be_legible and not _fills(frame) and picture.style["height"] != "auto"
    is_turned = can_turn and usual * scale < SMALLEST_TYPE and on_its_side > _WORTH_TURNING * scale
    if is_turned:
        scale = on_its_side
    noun = frame.element.get("data-miniature")
    return Reduction(noun, must_be_legible, scale, is_turned, usual * scale, min(sizes) * scale)


def _fills(frame: Any) -> bool:
    return "data-fills" in frame.element.attrib


def _letter_sizes(picture: Any) -> list[float]:
    """The size of each letter of a picture, in points."""
    sizes: list[float] = []
    for box in picture.descendants(placeholders=True):
        if isinstance(box, boxes.TextBox):
            sizes += (box.style["font_size"] * _POINTS_PER_PIXEL for letter in box.text if letter.isalnum())
    return sizes


def _crowding(picture: Any) -> float:
    """By what factor the picture must be widened for its longest word to fit its field."""
    factor = 1.0
    for box in picture.descendants(placeholders=True):
        for line in box.children:
            if isinstance(line, boxes.LineBox) and line.width > box.width + _TOLERANCE:
                factor = max(factor, min(1.5, 1.02 * line.width / max(box.width, _TOLERANCE)))
    return factor


def _apply(reduction: Reduction, frame: Any) -> None:
    """Draw the picture reduced, in the middle of the line, and let its box take up only that height."""
    picture = frame.children[0]
    scale = reduction.scale
    width = picture.border_width() * scale
    height = picture.border_height() * scale
    left = (picture.border_box_x() - frame.border_box_x()) * scale
    if reduction.is_turned:  # Its head goes to the left, as a book's broadside plates do.
        frame.height = width
        matrix = (0.0, -scale, scale, 0.0, (frame.width - height) / 2, width + left)
    else:
        frame.height = height
        matrix = (scale, 0.0, 0.0, scale, (frame.width - width) / 2 - left, 0.0)
    frame.style = frame.style.copy()
    frame.style["transform"] = (("matrix", matrix),)
    frame.style["transform_origin"] = (Dimension(0, "px"), Dimension(0, "px"))
    if "data-chosen" not in frame.element.attrib:
        frame.reduction = reduction

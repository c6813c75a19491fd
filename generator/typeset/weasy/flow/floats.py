"""Keeps rules, panels and bullets out from under a float, from which CSS moves only the words."""

from __future__ import annotations

from typing import Any

_SIDES = ("top", "right", "bottom", "left")


def step_aside(box: Any, parent: Any, floats: list[Any], margin_above: float) -> None:
    """Narrow a box that starts beside a float, if it paints more than words."""
    style = box.style
    if box.width != "auto" or "auto" in (box.margin_left, box.margin_right) or box.is_table_wrapper:
        return
    has_border = any(style[f"border_{side}_width"] for side in _SIDES)
    is_painted = has_border or getattr(style["background_color"], "alpha", 1) > 0
    top = box.position_y + margin_above
    left = box.position_x
    right = left + parent.width
    for shape in floats:
        if shape.position_y + shape.margin_height() <= top:
            continue
        shape_right = shape.position_x + shape.margin_width()
        if shape.style["float"] == "right" and is_painted:
            box.margin_right = max(box.margin_right, right - shape.position_x)
        elif shape.style["float"] == "left" and is_painted:
            box.margin_left = max(box.margin_left, shape_right - left)
        elif shape.style["float"] == "left" and "list-item" in style["display"] and left < shape_right:
            box.margin_left = max(box.margin_left, shape_right - left + parent.padding_left)

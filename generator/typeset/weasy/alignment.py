"""Centres the content of a box from top to bottom, or sinks it, which only flex and tables would otherwise do.

A template writes `data-valign="middle"` or `"bottom"` on a box that has a height. Moving what has been laid out costs
next to nothing, and content that overflows stays at the top, where it is measured.
"""

from __future__ import annotations

from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

_SHARES = {"middle": 0.5, "bottom": 1.0}


def align_content(box: Any, parent_element: Any = None) -> None:
    """Move the content of each box that asks for it, in this one and below."""
    if isinstance(box, AbsolutePlaceholder):
        box = box._box
    if not isinstance(box, boxes.ParentBox) or not box.children:
        return
    is_own_box = box.element is not None and box.element is not parent_element
    if is_own_box and (share := _SHARES.get(box.element.get("data-valign"))):
        flowing = [child for child in box.children if child.is_in_normal_flow()]
        bottom = max((child.position_y + child.margin_height() for child in flowing), default=0)
        if (free := box.content_box_y() + box.height - bottom) > 0:
            for child in flowing:
                child.translate(dy=share * free)
    for child in box.children:
        align_content(child, box.element)

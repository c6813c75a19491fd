"""Centres the content of a box from top to bottom, or sinks it, which only flex and tables would otherwise do.

A layer writes `data-valign="middle"` or `"bottom"` on a box that has a height. Moving what has been laid out costs next
to nothing, and content that overflows stays at the top, where it is measured. It must move before its backgrounds are
placed, so this wraps WeasyPrint's private `layout_box_backgrounds`.
"""

from __future__ import annotations

from typing import Any

from weasyprint.layout import background

_SHARES = {"middle": 0.5, "bottom": 1.0}

_layout_box_backgrounds = background.layout_box_backgrounds


def align_contents() -> None:
    """Have WeasyPrint align the boxes that ask for it, in every layout to come."""
    background.layout_box_backgrounds = _align_first


def _align_first(page: Any, box: Any, *arguments: Any, **options: Any) -> None:
    share = None if box.element is None else _SHARES.get(box.element.get("data-valign"))
    if share and box.style["height"] != "auto":  # An anonymous box has the element of its parent, but not its height.
        _align(box, share)
    _layout_box_backgrounds(page, box, *arguments, **options)


def _align(box: Any, share: float) -> None:
    if not (flowing := [child for child in box.children if child.is_in_normal_flow()]):
        return
    top = flowing[0].position_y
    free = box.height - (flowing[-1].position_y + flowing[-1].margin_height() - top)
    if free > 0:
        shift = box.content_box_y() + share * free - top
        for child in flowing:
            child.translate(dy=shift)

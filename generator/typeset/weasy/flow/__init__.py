"""Flows the children of an element that has `data-columns` down the columns of each page.

WeasyPrint's own columns are balanced a pixel at a time, and may lose text. Here it only lays out one column at a
time, as it would a narrow page, and this package decides what goes in each. The CSS is the usual one: `column-count`,
`column-gap`, `column-rule` and `column-span`. Lengths are in CSS pixels.

It works by wrapping three of WeasyPrint's private functions, for a block, a float and a drop capital.
"""

from __future__ import annotations

import math
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import block, inline

from generator.typeset.weasy.flow.floats import step_aside
from generator.typeset.weasy.flow.page import lay_out_flow
from generator.typeset.weasy.flow.tables import prepared_table

_block_layout = block.block_level_layout_switch
_float_layout = block.float_layout
_first_letter_to_box = inline.first_letter_to_box


def lay_out_in_columns() -> None:
    """Have WeasyPrint use this package in every layout to come."""
    block.block_level_layout_switch = _lay_out_block
    block.float_layout = _lay_out_float
    inline.first_letter_to_box = _split_off_initial


def _lay_out_block(
    context: Any,
    box: Any,
    bottom_space: float,
    skip: Any,
    parent: Any,
    page_is_empty: bool,
    absolutes: list[Any],
    fixed: list[Any],
    adjoining_margins: list[float],
    *others: Any,
    **options: Any,
) -> Any:
    margins = adjoining_margins  # A flex container gives this and what follows by name.
    if skip is None:  # WeasyPrint can resume only a first child, and a picture may have gone before this one.
        skip = getattr(box, "resume_from", None)
    if isinstance(box, boxes.TableBox):
        box = prepared_table(context, box, skip)
    elif isinstance(box, boxes.BlockBox):
        if getattr(context, "is_in_flow", False) and context.excluded_shapes:
            step_aside(box, parent, context.excluded_shapes, block.collapse_margin([*margins, box.margin_top]))
        if _is_flow(box):
            return lay_out_flow(context, box, bottom_space, skip, parent, page_is_empty, absolutes, fixed, margins)
    return _block_layout(
        context, box, bottom_space, skip, parent, page_is_empty, absolutes, fixed, margins, *others, **options
    )


def _is_flow(box: Any) -> bool:
    # An anonymous box or a pseudo-element has the element of its parent, but not its `column-count`.
    if box.style["column_count"] == "auto" or box.element is None or "data-columns" not in box.element.attrib:
        return False
    return bool(box.children) and not isinstance(box.children[0], boxes.LineBox)


def _lay_out_float(
    context: Any, box: Any, parent: Any, absolutes: list[Any], fixed: list[Any], bottom_space: float, skip_stack: Any
) -> Any:
    """Keep a float of a flow in one piece, since WeasyPrint would carry its rest to the next page, not column."""
    if getattr(context, "is_in_flow", False):
        bottom_space = -math.inf
    return _float_layout(context, box, parent, absolutes, fixed, bottom_space, skip_stack)


def _split_off_initial(line: Any, skip_stack: Any, style: Any) -> Any:
    """Make a `::first-letter` only once. WeasyPrint alters the paragraph to do so, and a column may be set again."""
    if style and line.children and str(line.children[0].element_tag).endswith("::first-letter"):
        return skip_stack
    return _first_letter_to_box(line, skip_stack, style)

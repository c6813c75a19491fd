"""Lays out one page of a flow, and tells WeasyPrint where the next begins."""

from __future__ import annotations

from functools import partial
from typing import Any

from weasyprint.layout import block
from weasyprint.layout.percent import percentage

from generator.typeset.weasy.flow.bands import Filling, Grid, fill_page
from generator.typeset.weasy.flow.column import Space, lay_out_column
from generator.typeset.weasy.flow.footnotes import fill_above_notes
from generator.typeset.weasy.flow.items import PAGE_BREAKS, Item, Resume, waiting_items

_PLATE = "plate"  # The name of a full-page picture's `@page`.
_THINNEST_BLOCK = 6  # It bounds the blocks that one page looks at, so that a chapter takes linear time.


def lay_out_flow(
    context: Any,
    box: Any,
    bottom_space: float,
    resume: Resume | None,
    parent: Any,
    page_is_empty: bool,
    absolutes: list[Any],
    fixed: list[Any],
    margins: list[float],
) -> tuple[Any, Resume | None, dict[str, Any], list[float], bool, None]:
    """Take the arguments of WeasyPrint's `block_box_layout`, and answer as it does."""
    block.block_level_width(box, parent)
    box.remove_decoration(start=resume is not None, end=False)
    margins.append(box.margin_top)
    box.position_y += block.collapse_margin(margins) - box.margin_top
    bottom = context.page_bottom - bottom_space - box.padding_bottom - box.border_bottom_width
    # Nothing flows beside columns.
    top = max([box.content_box_y(), *(shape.position_y + shape.margin_height() for shape in context.excluded_shapes)])
    space = Space(context, box, box.content_box_x(), top, box.width, bottom, is_whole=page_is_empty)
    gap = box.style["column_gap"]
    grid = Grid(
        box.style["column_count"], box.style["font_size"] if gap == "normal" else percentage(gap, box.style, box.width)
    )

    items, end = waiting_items(box, resume, most=int(grid.count * space.page_depth / _THINNEST_BLOCK) + 1)
    if resume and items and items[0].is_plate:
        filling = fill_above_notes(space, partial(_fill_plate, items=items))
    else:
        filling = fill_above_notes(space, partial(_fill_around_plates, grid=grid, items=items))
    rest = filling.rest
    plate_is_next = bool(rest) and rest[0].is_plate
    if items and not filling.columns and not plate_is_next:
        return None, None, {"break": "any", "page": None}, [], False, None

    for column in filling.columns:
        absolutes += column.absolutes
        fixed += column.fixed
        context.broken_out_of_flow.update(column.broken)
    laid = box.copy_with_children([column.box for column in filling.columns])
    laid.height = max(0, min(filling.bottom, bottom) - box.content_box_y())
    if not rest and end == len(box.children):
        return laid, None, {"break": "any", "page": None}, [], False, None
    laid.remove_decoration(start=False, end=True)
    following = rest[0].box if rest else box.children[end]
    next_page = {
        "break": filling.ending if filling.ending in PAGE_BREAKS else "any",
        "page": following.page_values()[0],
    }
    if plate_is_next or (not rest and Item(end, following).is_plate):
        next_page = {"break": "any", "page": _PLATE}
    return laid, Resume.after(rest, end), next_page, [], False, None


def _fill_plate(space: Space, items: list[Item]) -> Filling:
    """Give a page to a picture. A page break just after it has nothing left to do."""
    rest = items[1:]
    while rest and not rest[0].box.children and rest[0].box.style["break_after"] in ("page", "column"):
        rest = rest[1:]
    column = lay_out_column(space, items[:1])
    column.bottom = space.bottom  # Or a chapter that runs on would start over the picture.
    return Filling([column], rest)


def _fill_around_plates(space: Space, grid: Grid, items: list[Item]) -> Filling:
    """Let the text run on past the full-page pictures, which follow the page where they are called for."""
    plates = [item for item in items if item.is_plate]
    text = [item for item in items if not item.is_plate]
    filling = fill_page(space, grid, text) if text else Filling([], [])
    reached = max((item.index for column in filling.columns for item in column.placed), default=-1)
    next_index = min((item.index for item in filling.rest), default=float("inf"))
    due = [plate for plate in plates if plate.index < max(reached, next_index)]
    rest = filling.rest
    for plate in plates[len(due) :]:
        position = next((rank for rank, item in enumerate(rest) if item.index > plate.index), len(rest))
        rest = [*rest[:position], plate, *rest[position:]]
    filling.rest = due + rest
    return filling

"""Fills a page from top to bottom with bands: blocks in columns, or blocks that span them."""

from __future__ import annotations

from dataclasses import dataclass, replace

from generator.typeset.weasy.flow.balancing import level_height
from generator.typeset.weasy.flow.column import Column, Space, lay_out_column
from generator.typeset.weasy.flow.holes import Overtaking, blocker_of, fill_column, has_hole, overtakers
from generator.typeset.weasy.flow.items import PAGE_BREAKS, Item, break_between, is_kept_with, restyled, top_margin

_LEAST_GAP = 0.75  # Between two bands, in lines.
_LONGEST_STUB = 7  # In lines.
_UNEVEN = 0.15  # Of the page's depth. A block that makes its column so much too tall is split.


@dataclass
class Filling:
    """The columns that were put in some space, and what is left for the next."""

    columns: list[Column]
    rest: list[Item]
    ending: str = "any"  # The `break-after` that ended it.
    hole_rank: int | None = None  # In `rest`, the wide block that has left a hole.

    @property
    def bottom(self) -> float:
        return max((column.bottom for column in self.columns), default=0)


@dataclass(frozen=True)
class Grid:
    """The columns of a flow."""

    count: int
    gap: float

    def spaces(self, whole: Space) -> list[Space]:
        width = (whole.width - (self.count - 1) * self.gap) / self.count
        return [replace(whole, left=whole.left + rank * (width + self.gap), width=width) for rank in range(self.count)]


def fill_page(space: Space, grid: Grid, items: list[Item]) -> Filling:
    """Fill a page. A wide block that would leave a hole waits for the next page, while the text goes on."""
    filling = _fill_bands(space, grid, items)
    rank = filling.hole_rank
    if rank is not None and (passing := overtakers(filling.rest, rank)):
        order = Overtaking.of(items, filling.rest[rank], passing)
        filling = _fill_bands(space, grid, order.first)
        filling.rest = order.after(filling.rest)
    return filling


def _fill_bands(space: Space, grid: Grid, items: list[Item]) -> Filling:
    columns: list[Column] = []
    while items:
        is_wide, length = _first_band(space, grid, items)
        band = _fill_band([space] if is_wide else grid.spaces(space), items[:length])
        if not is_wide and length < len(items) and _is_stub(space, band):
            is_wide = True
            band = _fill_band([space], items[:length])
        for column in band.columns:
            column.box.height = band.bottom - space.top  # For the rules between them.
            column.box.style = restyled(column.box, column_span="all" if is_wide else "none").style
        columns += band.columns
        following = items[length:]
        if band.rest or not following:
            return Filling(columns, band.rest + following, band.ending, band.hole_rank if is_wide else None)
        if (ending := break_between(items[length - 1], following[0])) in PAGE_BREAKS:
            return Filling(columns, following, ending)
        if band.bottom > space.top:
            last_margin = band.columns[-1].box.children[-1].margin_bottom
            gap = max(_LEAST_GAP * space.line_height, last_margin, top_margin(following[0].box))
            space = replace(space, top=band.bottom + gap, is_whole=False)
        items = following
    return Filling(columns, [])


def _is_stub(space: Space, band: Filling) -> bool:
    """Tell whether a band is a few lines that could not be shared out. They look better across the page."""
    if band.rest or len(band.columns) != 1 or any(item.remedies for item in band.columns[0].placed):
        return False
    return band.bottom - space.top <= _LONGEST_STUB * space.line_height


def _first_band(space: Space, grid: Grid, items: list[Item]) -> tuple[bool, int]:
    """Tell whether the first block is wide, and count those like it. A heading is as wide as what it heads."""
    if grid.count == 1:
        return False, len(items)
    width = grid.spaces(space)[0].width
    first = None
    start = 0  # Of the blocks that are kept together.
    for rank, item in enumerate(items):
        is_wide = item.is_wide(space.context, width)
        if not is_wide and rank + 1 < len(items) and is_kept_with(item, items[rank + 1]):
            continue
        if first is None:
            first = is_wide
        elif is_wide != first:
            return first, start
        start = rank + 1
    return bool(first), len(items)


def _fill_band(spaces: list[Space], items: list[Item]) -> Filling:
    """Fill columns side by side. If the blocks end there, and the author has cut no column, they are levelled."""
    band, is_altered = _fill_columns(spaces, items)
    is_over = not band.rest or band.ending in PAGE_BREAKS
    if len(spaces) == 1 or not is_over or any(column.ending == "column" for column in band.columns):
        return band
    left_over = [(item.index, item.skip) for item in band.rest]

    def is_complete(trial: Filling) -> bool:
        return left_over == [(item.index, item.skip) for item in trial.rest]

    loose = items
    if is_altered:
        band = _lay_out_columns(spaces, items)
    if any(map(_splits_readily, items)) and (not is_complete(band) or _is_uneven(spaces, band)):
        loose = [item.breakable() if _splits_readily(item) else item for item in items]
        band = _lay_out_columns(spaces, loose)
    if not is_complete(band):
        return _fill_columns(spaces, items)[0]
    line = spaces[0].line_height
    height = level_height(band.columns, len(spaces), line)
    if (bottom := spaces[0].top + height + line / 2) >= band.bottom:
        return band
    shorter = [replace(space, bottom=bottom, is_whole=False) for space in spaces[:-1]]
    levelled = _lay_out_columns([*shorter, spaces[-1]], loose)
    return levelled if is_complete(levelled) else _fill_columns(spaces, items)[0]


def _is_uneven(spaces: list[Space], band: Filling) -> bool:
    """Tell whether the columns would be far from level even at their best."""
    mean = sum(column.box.height for column in band.columns) / len(spaces)
    return bool(level_height(band.columns, len(spaces), spaces[0].line_height) - mean > _UNEVEN * spaces[0].page_depth)


def _splits_readily(item: Item) -> bool:
    """Tell whether a block may be split just to level columns. One that would rather move far may not."""
    return "split" in item.remedies and "move-far" not in item.remedies


def _fill_columns(spaces: list[Space], items: list[Item]) -> tuple[Filling, bool]:
    """Fill each column to its foot. Tell too whether any block was changed or moved to close a hole."""
    band = Filling([], items)
    is_altered = False
    for space in spaces:
        column, altered = fill_column(space, band.rest)
        is_altered |= altered
        band.hole_rank = blocker_of(column.rest) if has_hole(space, column) else None
        if not _add(band, column):
            break
    return band, is_altered


def _lay_out_columns(spaces: list[Space], items: list[Item]) -> Filling:
    """Fill the columns with the blocks as they are."""
    band = Filling([], items)
    for space in spaces:
        if not _add(band, lay_out_column(space, band.rest)):
            break
    return band


def _add(band: Filling, column: Column) -> bool:
    """Add a column to a band, and tell whether another should follow it."""
    if column.box is None:
        return False
    band.columns.append(column)
    band.rest = column.rest
    band.ending = column.ending
    return bool(band.rest) and band.ending in ("any", "column")

"""Closes the hole that a block leaves at the foot of a column when it does not fit there.

The block's CSS says what may be done, in `--no-room`:

- `shrink`: its picture may be made a little smaller;
- `move`: the rest of its section may go first;
- `move-far`: the next sections may go first too;
- `split`: it may run over two columns, although `break-inside` would rather it did not;
- `section`: it opens a section, as a heading does.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import Any

from weasyprint.css.properties import ZERO_PIXELS, Dimension
from weasyprint.formatting_structure import boxes

from generator.typeset.weasy.flow.column import Column, Space, lay_out_column
from generator.typeset.weasy.flow.items import (
    KEEPS,
    PAGE_BREAKS,
    Item,
    break_between,
    is_kept_with,
    restyled,
    top_margin,
)

# The holes that are worth closing, as shares of the page's depth. To split a block is the last resort.
_NOTICEABLE = 0.12
_GLARING = 0.2
_SMALLEST_SCALE = 0.75
_LAST_RESORT_SCALE = 0.55  # For a picture that leaves a glaring hole, and cannot be passed.
_MOST_REMEDIES = 3  # In one column.
_HEADINGS = ("h2", "h3", "h4", "h5", "h6")
_NO_SIDE_MARGINS = {"margin_left": ZERO_PIXELS, "margin_right": ZERO_PIXELS}
_TOLERANCE = 0.5


@dataclass(frozen=True)
class Overtaking:
    """An order in which some blocks go before one that did not fit."""

    first: list[Item]
    waiting: list[Item]
    later: list[Item]

    @classmethod
    def of(cls, items: list[Item], blocker: Item, passing: list[Item]) -> Overtaking:
        indexes = [item.index for item in items]
        start = indexes.index(blocker.index)
        end = indexes.index(passing[-1].index) + 1
        passed = {item.index for item in passing}
        waiting = [item for item in items[start:end] if item.index not in passed]
        return cls([*items[:start], *passing], waiting, items[end:])

    def after(self, rest: list[Item]) -> list[Item]:
        """Give all that is left, from what is left of `first`. What waited comes as soon as its turn has."""
        earlier = list(takewhile(lambda item: item.index < self.waiting[0].index, rest))
        reached = rest[len(earlier)].index if len(rest) > len(earlier) else math.inf
        due = [self.waiting[0], *(item for item in self.waiting[1:] if item.index < reached)]
        others = sorted([*rest[len(earlier) :], *self.waiting[len(due) :]], key=lambda item: item.index)
        return [*earlier, *due, *others, *self.later]


def fill_column(space: Space, items: list[Item]) -> tuple[Column, bool]:
    """Lay out a column with as small a hole as can be. Tell too whether any block was changed or moved for that."""
    column = lay_out_column(space, items)
    original = items
    has_moved = False
    if column.placed and column.bottom > space.bottom + _TOLERANCE and (tamed := _tamed(space, column)):
        items = [tamed, *items[1:]]
        column = lay_out_column(space, items)
    for _ in range(_MOST_REMEDIES):
        if not has_hole(space, column) or (rank := blocker_of(column.rest)) is None:
            break
        blocker = column.rest[rank]
        position = len(items) - len(column.rest) + rank
        passing = [] if has_moved else overtakers(column.rest, rank)
        is_glaring = _hole(space, column) > _GLARING * space.page_depth
        can_split = is_glaring and "split" in blocker.remedies
        scale = _LAST_RESORT_SCALE if is_glaring and not passing else _SMALLEST_SCALE
        if smaller := _shrunk_to_fit(space, column, rank, scale):
            items = [*items[:position], smaller, *items[position + 1 :]]
        elif passing and not (can_split and _leaves_a_hole(space, column, passing)):
            has_moved = True
            order = Overtaking.of(items, blocker, passing)
            column = lay_out_column(space, order.first)
            if column.rest:
                column.rest = order.after(column.rest)
                return column, True
            items = [*order.first, *order.after([])]
        elif can_split and any(box.style["break_inside"] in KEEPS for box in blocker.wrappers()):
            items = [*items[:position], blocker.breakable(), *items[position + 1 :]]
        else:
            if "shrink" in blocker.remedies or passing:  # Measuring has spoilt the column.
                column = lay_out_column(space, items)
            break
        column = lay_out_column(space, items)
    if has_hole(space, column) and column.rest[0].skip and (mended := _mended_inside(space, column)):
        items = [replace(item, box=mended) if item.index == column.rest[0].index else item for item in items]
        column = lay_out_column(space, items)
    sources = {item.index: item.box for item in original}
    column.rest = [replace(item, box=sources[item.index]) for item in column.rest]
    return column, items is not original


def has_hole(space: Space, column: Column) -> bool:
    return column.is_full and _hole(space, column) > _NOTICEABLE * space.page_depth


def blocker_of(rest: list[Item]) -> int | None:
    """Find the block that did not fit, after the headings that it took with it."""
    rank = 0
    while not rest[rank].remedies and rank + 1 < len(rest) and is_kept_with(rest[rank], rest[rank + 1]):
        rank += 1
    return rank if rest[rank].remedies and not rest[rank].skip else None


def overtakers(rest: list[Item], rank: int) -> list[Item]:
    """List the blocks that may go before the one of that rank."""
    blocker = rest[rank]
    goes_far = "move-far" in blocker.remedies
    # A sentence that announces a block stays with it, and so does the heading of a table.
    is_announced = any(not goes_far or not _is_heading(item) for item in rest[:rank])
    if is_announced or not (goes_far or "move" in blocker.remedies):
        return []
    passing: list[Item] = []
    for previous, item in pairwise(rest[rank:]):
        is_new_section = _is_heading(item) or "section" in item.remedies
        if is_new_section and (not goes_far or (rank and not passing)):
            break
        if break_between(previous, item) in (*PAGE_BREAKS, "column") or not item.box.children:
            break
        if not goes_far and "move" in item.remedies:  # Tables and notes keep their order.
            break
        if "shrink" not in item.remedies and not item.box.is_floated():
            passing.append(item)
        elif is_kept_with(previous, item):  # Any other picture or float waits too.
            break
    while passing and is_kept_with(passing[-1], blocker):
        passing.pop()
    return passing


def _mended_inside(space: Space, column: Column) -> Any:
    """Copy a frame that holds the block that did not fit, with that block shrunk or split. None leaves it as it is."""

    def mended(box: Any, skip: Any) -> Any:
        if not isinstance(box, boxes.BlockBox) or box.is_table_wrapper or len(skip) != 1:
            return None
        [(index, deeper)] = skip.items()
        rest = [Item(number, child) for number, child in enumerate(box.children[index:], index)]
        if not rest or not isinstance(rest[0].box, boxes.BlockBox):
            return None
        if deeper:
            child = mended(rest[0].box, deeper)
        elif (rank := blocker_of(rest)) is None:
            return None
        else:
            index += rank
            child = _shrunk_or_split(space, replace(column, rest=rest), rank)
        return child and box.copy_with_children([*box.children[:index], child, *box.children[index + 1 :]])

    return mended(column.rest[0].box, column.rest[0].skip)


def _shrunk_or_split(space: Space, column: Column, rank: int) -> Any:
    blocker = column.rest[rank]
    is_glaring = _hole(space, column) > _GLARING * space.page_depth
    if is_glaring and "split" in blocker.remedies:
        return blocker.breakable().box
    smaller = _shrunk_to_fit(space, column, rank, _LAST_RESORT_SCALE if is_glaring else _SMALLEST_SCALE)
    return smaller and smaller.box


def _hole(space: Space, column: Column) -> float:
    return space.bottom - column.bottom


def _is_heading(item: Item) -> bool:
    return item.box.element_tag in _HEADINGS


def _room_under(space: Space, column: Column, first: Item) -> Space:
    """Give the space that a column leaves for a block."""
    gap = max(top_margin(first.box), column.box.children[-1].margin_bottom) if column.box else 0
    return replace(space, top=column.bottom + gap, is_whole=False)


def _leaves_a_hole(space: Space, column: Column, passing: list[Item]) -> bool:
    """Tell whether a glaring hole would be left if those blocks went first."""
    trial = lay_out_column(_room_under(space, column, passing[0]), passing)
    return _hole(space, trial) > _GLARING * space.page_depth


def _shrunk_to_fit(space: Space, column: Column, rank: int, smallest_scale: float) -> Item | None:
    """Give the picture that did not fit, made a little smaller, if it then does."""
    if "shrink" not in column.rest[rank].remedies:
        return None
    room = _room_under(space, column, column.rest[0])
    trial = lay_out_column(replace(room, bottom=math.inf), column.rest[: rank + 1])
    return _shrunk(column.rest[rank], trial.box.children[-1], trial.bottom - space.bottom, smallest_scale)


def _tamed(space: Space, column: Column) -> Item | None:
    """Give a block that is taller than a whole column in a form that fits: a smaller picture, or no longer a float."""
    first = column.placed[0]
    if "shrink" in first.remedies:
        return _shrunk(first, column.box.children[0], column.bottom - space.bottom, 0.1)
    if first.box.is_floated():
        return replace(first, box=restyled(first.box, float="none", width="auto", **_NO_SIDE_MARGINS))
    return None


def _shrunk(item: Item, laid: Any, excess: float, smallest_scale: float) -> Item | None:
    picture = _picture_in(laid)
    if not picture or excess <= 0 or (height := picture.height - excess - 1) < smallest_scale * picture.height:
        return None
    box = item.box.deepcopy()
    copy = _picture_in(box)
    copy.style = restyled(copy, max_height=Dimension(height, "px")).style
    return replace(item, box=box)


def _picture_in(box: Any) -> Any:
    return next((inner for inner in box.descendants() if isinstance(inner, boxes.ReplacedBox)), None)

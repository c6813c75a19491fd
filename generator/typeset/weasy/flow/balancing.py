"""Finds the height at which columns come out level, from one layout of them, by arithmetic alone."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes
from weasyprint.layout.block import block_level_page_break

from generator.typeset.weasy.flow.column import Column
from generator.typeset.weasy.flow.items import KEEPS

_PRECISION = 0.5


class _Break(NamedTuple):
    """A place where a column may end, measured down all the columns as if they were one."""

    end: float  # Of what is before it.
    start: float  # Of the next column, which may repeat a table's header.


def level_height(columns: list[Column], count: int, line_height: float) -> float:
    """Give the least height at which the blocks of those columns fit in `count` columns."""
    breaks: list[_Break] = []
    length = 0.0
    for column in columns:
        offset = length - column.box.position_y
        floats = [box for box in column.box.children if box.is_floated()]
        for end, start in _breaks_in(column.box):
            if not any(box.position_y < end < box.position_y + box.height for box in floats):
                breaks.append(_Break(end + offset, start + offset))
        length += column.box.height
        breaks.append(_Break(length, length + line_height / 3))
        length += line_height / 3
    low = 0.0
    high = length
    while high - low > _PRECISION:
        middle = (low + high) / 2
        if _columns_needed(breaks, middle) <= count:
            high = middle
        else:
            low = middle
    return high


def _columns_needed(breaks: list[_Break], height: float) -> float:
    count = 1
    start = 0.0
    for previous, this in pairwise([_Break(0, 0), *breaks]):
        if this.end - start > height:
            count += 1
            start = previous.start
            if this.end - start > height:
                return float("inf")
    return count


def _breaks_in(box: Any, header: float = 0) -> Iterator[_Break]:
    """List the places where CSS lets a box be cut, from top to bottom."""
    if not isinstance(box, boxes.BlockBox | boxes.TableBox | boxes.TableRowGroupBox):
        return
    if box.style["break_inside"] in KEEPS or box.is_floated():
        return
    children = [child for child in box.children if child.is_in_normal_flow() or child.is_floated()]
    if children and isinstance(children[0], boxes.LineBox):
        for line in children[box.style["orphans"] : len(children) - box.style["widows"] + 1]:
            yield _Break(line.position_y, line.position_y)
        return
    if children and getattr(children[0], "is_header", False):
        header = children.pop(0).height
    for child, following in zip_longest(children, children[1:]):
        yield from _breaks_in(child, header)
        if following is not None and block_level_page_break(child, following) not in KEEPS:
            yield _Break(child.border_box_y() + child.border_height(), following.border_box_y() - header)

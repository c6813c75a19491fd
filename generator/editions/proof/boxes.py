"""Rectangles round words, in millimetres from the bottom left corner of a page."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from generator.artifacts.proof import Line
from generator.fonts.bundled import FALLBACK_FAMILY, FAMILIES, advances, font
from generator.geometry.sizes import Size


class Rectangle(NamedTuple):
    """An upright rectangle, by its edges."""

    left: float
    bottom: float
    right: float
    top: float

    def grown(self, across: float, up: float) -> Rectangle:
        return Rectangle(self.left - across, self.bottom - up, self.right + across, self.top + up)

    def moved(self, x: float, y: float) -> Rectangle:
        return Rectangle(self.left + x, self.bottom + y, self.right + x, self.top + y)

    def inside(self, page: Size) -> Rectangle:
        """What overflows is shown at the edge that it crosses."""
        left, bottom = min(max(self.left, 0), page.width - 1), min(max(self.bottom, 0), page.height - 1)
        return Rectangle(
            left, bottom, min(max(self.right, left), page.width), min(max(self.top, bottom + 1), page.height)
        )

    def level_with(self, other: Rectangle) -> bool:
        return min(self.top, other.top) - max(self.bottom, other.bottom) > 0.3


def around(boxes: Iterable[Rectangle]) -> Rectangle:
    """Give the smallest rectangle that holds all of these."""
    left, bottom, right, top = zip(*boxes, strict=True)
    return Rectangle(min(left), min(bottom), max(right), max(top))


def box_of(line: Line, start: int = 0, end: int | None = None) -> Rectangle:
    """Of the characters from `start` to `end`, or of the whole line."""
    area, edges = line.area, [0, line.area.size.width] if end is None else _edges(line)
    box = Rectangle(area.x + edges[start], area.y, area.x + edges[end or -1], area.y + area.size.height)
    if not line.turn:
        return box
    a, b, c, d, e, f = line.turn
    corners = ((a * x + c * y + e, b * x + d * y + f) for x in (box.left, box.right) for y in (box.bottom, box.top))
    return around(Rectangle(x, y, x, y) for x, y in corners)


def _edges(line: Line) -> list[float]:
    """The line's width is known; what kerning and letter-spacing make of it is shared among its letters."""
    family = next((name for name in FAMILIES if name.casefold() == line.family.casefold()), FALLBACK_FAMILY)
    ems = advances(font(family, line.weight))
    widths = [ems.get(c, 0.2) * line.em * (c != "\xad") + line.stretch * (c in " \xa0") for c in line.text]
    rest = (line.area.size.width - sum(widths)) / len(widths)
    return [0, *accumulate(width + rest for width in widths)]

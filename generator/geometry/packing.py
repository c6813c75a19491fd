"""Packs tokens of one outline on a sheet."""

from __future__ import annotations

from dataclasses import dataclass

from generator.geometry.outline import SINE_60, Outline, Point
from generator.geometry.sizes import Size

_ROUNDING = 1e-6


@dataclass(frozen=True)
class Packing:
    """Where tokens lie, in reading order. Each point is the top left corner of one, measured right and down."""

    cell: Size  # The rectangle that holds one token.
    points: tuple[Point, ...]

    def __len__(self) -> int:
        return len(self.points)

    @property
    def size(self) -> Size:
        """The rectangle that holds them all."""
        width = max(x for x, _ in self.points) + self.cell.width
        height = max(y for _, y in self.points) + self.cell.height
        return Size(width, height)

    def first(self, count: int) -> Packing:
        return Packing(self.cell, self.points[:count])

    def turned(self) -> Packing:
        """Give the same packing with its rows as columns."""
        return Packing(self.cell.turned(), _in_reading_order([(y, x) for x, y in self.points]))


def pack(outline: Outline, room: Size, gap: float) -> Packing:
    """Fit as many upright tokens as possible in `room`, with `gap` between their cuts.

    Discs and hexes nest as in a honeycomb, where that fits more of them than rows and columns do.
    """
    cell = outline.size
    packings = [_grid(cell, room, gap)]
    if not outline.is_rectangle:
        packings.append(_honeycomb(cell, room, gap))
    if outline.shape == "round":
        packings.append(_honeycomb(cell, room.turned(), gap).turned())
    return max(packings, key=len)


def _steps(start: float, pitch: float, last: float) -> list[float]:
    """List the positions from `start` to `last` at most."""
    count = int((last - start + _ROUNDING) // pitch) + 1
    return [start + step * pitch for step in range(count)]


def _grid(cell: Size, room: Size, gap: float) -> Packing:
    columns = _steps(0, cell.width + gap, room.width - cell.width)
    rows = _steps(0, cell.height + gap, room.height - cell.height)
    return Packing(cell, tuple((x, y) for y in rows for x in columns))


def _honeycomb(cell: Size, room: Size, gap: float) -> Packing:
    """Columns, of which every second one is half a token lower."""
    pitch = cell.height + gap
    points = []
    for column, x in enumerate(_steps(0, pitch * SINE_60, room.width - cell.width)):
        points += [(x, y) for y in _steps(column % 2 * pitch / 2, pitch, room.height - cell.height)]
    return Packing(cell, _in_reading_order(points))


def _in_reading_order(points: list[Point]) -> tuple[Point, ...]:
    return tuple(sorted(points, key=lambda point: (round(point[1], 3), point[0])))

"""The sheets of board that a factory punches tokens from."""

from __future__ import annotations

import math
from dataclasses import dataclass

from generator.geometry.outline import Outline
from generator.geometry.packing import pack
from generator.geometry.sizes import Area, Size

RIM = 6.35  # Between two cuts, and from a cut to the edge of the board: twice a bleed of 1/8 in.


@dataclass(frozen=True)
class Punchboards:
    """Boards of one size, and where the tokens lie on each."""

    size: Size
    places: tuple[tuple[Area, ...], ...]

    @classmethod
    def of(cls, outline: Outline, count: int, largest: Size, bleed: float = 0) -> Punchboards | None:
        """Share tokens evenly among the fewest boards, trimmed to what they hold. Give None if not even one fits.

        `largest` may be turned. The tokens are set further apart if their bleed needs it.
        """
        rooms = (Size(way.width - 2 * RIM, way.height - 2 * RIM) for way in (largest, largest.turned()))
        full = max((pack(outline, room, max(RIM, 2 * bleed)) for room in rooms), key=len)
        if not full:
            return None
        boards = math.ceil(count / len(full))
        fewest, fuller = divmod(count, boards)
        used = full.first(fewest + bool(fuller))
        size = Size(_rounded_up(used.size.width, largest), _rounded_up(used.size.height, largest))
        left = (size.width - used.size.width) / 2
        top = (size.height + used.size.height) / 2
        areas = tuple(Area(left + x, top - y - outline.size.height, outline.size) for x, y in used.points)
        return cls(size, tuple(areas[: fewest + (board < fuller)] for board in range(boards)))


def _rounded_up(length: float, largest: Size) -> float:
    """Add the rims to a length, and make it whole millimetres where the largest board leaves room for that."""
    exact = length + 2 * RIM - 1e-6
    return min([math.ceil(exact), *(side for side in (largest.width, largest.height) if side >= exact)])

"""What a sheet says in its margins: its name and number, how to print it, and a ruler to prove the scale."""

from __future__ import annotations

from collections.abc import Iterator

from generator.artifacts.job import Piece
from generator.editions.imposition import Grid, Imposition
from generator.editions.lettering import Lettering
from generator.geometry.sizes import POINTS_PER_MM
from generator.languages import MINUS

_SIZE = 6.5 / POINTS_PER_MM
_RULER = 50  # mm
_ROOM_NEEDED = 5.0
_CLEAR = 3.0  # From a cut mark.


def slug(piece: Piece, plan: Imposition, side: int) -> Iterator[str]:
    """Drawing operators, in millimetres. A piece that fills the paper gets none."""
    grid, labels = plan.grid, piece.language.labels
    if max(grid.left, grid.bottom) < _ROOM_NEEDED:
        return
    sides = 1 if plan.flip == "one_sided" else 2
    number = f"{side // sides + 1}/{len(plan.sides) // sides} "
    if sides == 2:
        number += labels["back" if side % 2 else "front"]
    number = plan.caption or number
    scale = labels["actual_size"] if grid.scale == 1 else labels["reduced"].format(scale=round(grid.scale * 100))
    if grid.left >= grid.bottom:  # Write along the wider margin: turn the drawing a quarter.
        yield f"q 0 1 -1 0 {grid.paper.width:.3f} 0 cm"
        grid = Grid(grid.paper.turned(), grid.cell.turned(), grid.rows, grid.columns)
    else:
        yield "q"
    # Each item stays between two cut marks where the pieces are wide enough.
    room = max(grid.cell.width, _RULER + 16) - 2 * _CLEAR
    edge = grid.bottom - max((max(place.bleed) for place in plan.sides[side] if place.window), default=0)
    first, top, bottom = grid.left + _CLEAR, grid.paper.height - edge + 1.8, edge - 3.4
    name = Lettering(piece.title, _SIZE).within(room - Lettering(f" · {number}", _SIZE).width)
    yield Lettering(f"{name.text} · {number}", _SIZE).at(first, top)
    advice = [scale, labels[plan.flip], *([labels["fold"]] if plan.folds else [])]
    if side % sides and any(plan.offset):
        right, down = (piece.language.number(distance) for distance in plan.offset)
        advice = [scale, labels["offset"].format(right=right, down=down).replace(MINUS, "-")]
    yield Lettering(" · ".join(advice), _SIZE).at(first, bottom)
    if (start := grid.paper.width - grid.left - _CLEAR - _RULER - 9) > first + room:
        yield from _ruler(start, bottom)
    yield "Q"


def _ruler(x: float, y: float) -> Iterator[str]:
    yield f"{x:.3f} {y:.3f} m {x + _RULER:.3f} {y:.3f} l S"
    for tick in range(0, _RULER + 1, 5):
        yield f"{x + tick:.3f} {y:.3f} m {x + tick:.3f} {y + (1 if tick % 10 else 1.8):.3f} l S"
    yield Lettering(f"{_RULER} mm", _SIZE).at(x + _RULER + 1.2, y)

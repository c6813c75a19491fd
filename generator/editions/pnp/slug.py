"""What a sheet says in its margins: its name and number, how to print it, and a ruler to prove the scale."""

from __future__ import annotations

from collections.abc import Iterator

from generator.artifacts.job import Piece
from generator.editions.imposition import Imposition
from generator.editions.lettering import Lettering
from generator.geometry.sizes import POINTS_PER_MM, Area
from generator.languages import MINUS

_SIZE = 6.5 / POINTS_PER_MM
_RULER = 50  # In millimetres, as are the following.
_DEPTH = 3.0  # Of a line of the slug, from the artwork.
_CLEAR = 3.5  # From a guide.


def slug(piece: Piece, plan: Imposition, side: int, sides: int) -> Iterator[str]:
    """Write the operators for one of a file's `sides`, in millimetres. A piece that fills the paper gets none."""
    grid = plan.grid
    block = grid.block
    paper = grid.paper
    cell = grid.cell
    spare = max(block.x, block.y) - grid.bleed - _DEPTH - piece.home.margin
    if spare < -1e-6:
        return
    yield "q"
    if block.x >= block.y:  # Write along the wider margin: turn the drawing a quarter.
        yield f"0 1 -1 0 {paper.width:.3f} 0 cm"
        block = Area(block.y, block.x, block.size.turned())
        paper = paper.turned()
        cell = cell.turned()

    # Each item stays between two guides where the pieces are wide enough.
    room = max(cell.width, _RULER + 17) - 2 * _CLEAR
    left = max(block.x, piece.home.reach) + _CLEAR
    edge = block.y - grid.bleed - min(spare / 3, 0.8)
    baseline = edge - _DEPTH + 0.6
    number = _number(piece, plan, side, sides)
    name = Lettering(piece.title, _SIZE).within(room - Lettering(f" · {number}", _SIZE).width)
    yield Lettering(f"{name.text} · {number}", _SIZE).at(left, paper.height - edge + 1.2)
    advice = Lettering(_advice(piece, plan, side), _SIZE)
    yield advice.at(left, baseline)
    if (start := paper.width - left - _RULER - 8) > left + max(room, advice.width + 2):
        yield from _ruler(start, baseline)
    yield "Q"


def _number(piece: Piece, plan: Imposition, side: int, sides: int) -> str:
    step = plan.sides_per_sheet
    number = f"{side // step + 1}/{sides // step}"
    if step == 2:
        number += " " + piece.language.labels["back" if side % 2 else "front"]
    return plan.caption or number


def _advice(piece: Piece, plan: Imposition, side: int) -> str:
    labels = piece.language.labels
    percent = round(plan.grid.scale * 100)
    advice = [labels["actual_size"] if percent == 100 else labels["reduced"].format(scale=percent)]
    if side % plan.sides_per_sheet and any(plan.offset):
        right, down = (piece.language.number(distance) for distance in plan.offset)
        advice.append(labels["offset"].format(right=right, down=down).replace(MINUS, "-"))
    else:
        advice.append(labels[plan.flip])
    if plan.folds:
        advice.append(labels["fold"])
    return " · ".join(advice)


def _ruler(x: float, y: float) -> Iterator[str]:
    yield f"{x:.3f} {y:.3f} m {x + _RULER:.3f} {y:.3f} l S"
    for tick in range(0, _RULER + 1, 5):
        yield f"{x + tick:.3f} {y:.3f} m {x + tick:.3f} {y + (1 if tick % 10 else 1.6):.3f} l S"
    yield Lettering(f"{_RULER} mm", _SIZE).at(x + _RULER + 1.2, y)

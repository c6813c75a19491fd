"""Where each page goes on the printer's paper. Pure geometry, in millimetres from the bottom left."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from generator.geometry.sizes import Area, Segment, Size

MARGIN = 5.0
SLIGHT_REDUCTION = 0.9  # Two A5 pages need 0.94 on Letter; below this, small type suffers.
MARK_GAP, MARK_LENGTH = 1.0, 4.0
GUTTER, GUTTER_BLEED = 10.0, 2.0

Flip = Literal["long_edge", "short_edge", "one_sided"]


@dataclass(frozen=True)
class Placement:
    """Where one page of the master lies on the paper."""

    page: int  # Of the master, from 0.
    x: float
    y: float
    turn: int = 0  # Degrees anticlockwise: 0, 90, 180 or 270.
    window: Area | None = None  # The part of the page that is shown, where it is not the whole.
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)  # Kept on the paper's left, bottom, right and top.


@dataclass(frozen=True)
class Grid:
    """Pieces edge to edge, centred on the paper."""

    paper: Size
    cell: Size
    columns: int
    rows: int
    turned: bool = False
    scale: float = 1.0

    @property
    def left(self) -> float:
        return (self.paper.width - self.columns * self.cell.width) / 2

    @property
    def bottom(self) -> float:
        return (self.paper.height - self.rows * self.cell.height) / 2

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def front(self, page: int, index: int) -> Placement:
        row, column = divmod(index, self.columns)
        x, y = self.left + column * self.cell.width, self.bottom + (self.rows - 1 - row) * self.cell.height
        return Placement(page, x, y, 90 * self.turned)

    def back(self, page: int, index: int) -> Placement:
        """Behind `front`, once the sheet is turned from right to left."""
        front = self.front(page, index)
        return replace(front, x=self.paper.width - front.x - self.cell.width, turn=270 * self.turned)

    def marks(self, inner_columns: bool = True, bleed: float = 0) -> list[Segment]:
        """Cut marks, in the margins only, so that none is left on a finished piece."""
        columns = range(self.columns + 1) if inner_columns else (0, self.columns)
        xs = _cuts([self.left + column * self.cell.width for column in columns], self.paper.width)
        ys = _cuts([self.bottom + row * self.cell.height for row in range(self.rows + 1)], self.paper.height)
        upright = [(x, start, x, end) for x in xs for start, end in _strokes(self.bottom - bleed, self.paper.height)]
        return upright + [
            (start, y, end, y) for y in ys for start, end in _strokes(self.left - bleed, self.paper.width)
        ]


def _cuts(positions: list[float], extent: float) -> list[float]:
    """Nobody trims a sliver off the edge of the paper."""
    return [position for position in positions if 2 < position < extent - 2]


def _strokes(margin: float, extent: float) -> list[tuple[float, float]]:
    """Where a mark starts and ends in each of two opposite margins."""
    near, length = margin - MARK_GAP, min(MARK_LENGTH, margin - MARK_GAP)
    return [(near, near - length), (extent - near, extent - near + length)] if length > 1 else []


@dataclass(frozen=True)
class Imposition:
    """The sheets of one file, with their marks."""

    grid: Grid
    sides: list[list[Placement]]  # The pages of the imposed file.
    marks: list[Segment]
    flip: Flip
    caption: str = ""  # Instead of the sheet's number.
    cell: Size | None = None  # A piece on the paper, where it does not fill a cell of the grid.
    folds: Sequence[Segment] = ()
    offset: tuple[float, float] = (0, 0)  # Of all that is on a back: right and down.


def _full_grid(piece: Size, paper: Size, margin: float, turned: bool = False) -> Grid:
    cell = piece.turned() if turned else piece
    columns, rows = (paper.width - 2 * margin) / cell.width, (paper.height - 2 * margin) / cell.height
    return Grid(paper, cell, int(columns + 1e-6), int(rows + 1e-6), turned)


def _reduced_grid(piece: Size, paper: Size, columns: int, rows: int) -> Grid:
    """Pages at true size if they fit, else at the largest whole percentage that does."""
    fit = min(paper.width / (columns * piece.width), paper.height / (rows * piece.height))
    scale = min(1.0, math.floor(fit * 100 + 1e-6) / 100)
    return Grid(paper, Size(piece.width * scale, piece.height * scale), columns, rows, scale=scale)


def _duplex(grid: Grid, pairs: Sequence[tuple[int, int]]) -> list[list[Placement]]:
    sides = []
    for start in range(0, len(pairs), grid.capacity):
        sheet = list(enumerate(pairs[start : start + grid.capacity]))
        sides.append([grid.front(front, index) for index, (front, _) in sheet])
        sides.append([grid.back(back, index) for index, (_, back) in sheet])
    return sides


def _flip(paper: Size) -> Flip:
    return "long_edge" if paper.height >= paper.width else "short_edge"


def cut_cards(card: Size, paper: Size, pairs: Sequence[tuple[int, int]]) -> Imposition | None:
    """As many cards as fit, never scaled: None if not even one does."""
    for margin in (MARGIN, 0):
        grid = max(
            (_full_grid(card, paper, margin, turned) for turned in (False, True)), key=lambda grid: grid.capacity
        )
        if grid.capacity:
            return Imposition(grid, _duplex(grid, pairs), grid.marks(), "long_edge")
    return None


def fronts_only(card: Size, paper: Size, pairs: Sequence[tuple[int, int]]) -> Imposition | None:
    """Impose cards as `cut_cards` does, without their backs."""
    plan = cut_cards(card, paper, pairs)
    return plan and replace(plan, sides=plan.sides[::2], flip="one_sided")


def gutter_fold(card: Size, paper: Size, pairs: Sequence[tuple[int, int]]) -> Imposition | None:
    """Fronts above a fold and backs below it, so that they meet exactly whatever the printer's drift."""
    bleed, choices = GUTTER_BLEED, []
    for way, turned in ((way, turned) for turned in (False, True) for way in (paper.turned(), paper)):
        cell = card.turned() if turned else card
        half = Size(cell.width + 2 * bleed, cell.height + 2 * bleed + GUTTER / 2)
        if 2 * half.height <= way.height - 2 * MARGIN:
            choices.append(Grid(way, half, int((way.width - 2 * MARGIN) / half.width), 2, turned))
    if not (grid := max(choices, key=lambda grid: grid.columns, default=None)) or not grid.columns:
        return None
    cell, fold = card.turned() if grid.turned else card, grid.paper.height / 2
    xs, near = [grid.left + column * grid.cell.width + bleed for column in range(grid.columns)], GUTTER / 2 + bleed
    sides = []
    for start in range(0, len(pairs), grid.columns):
        side = []
        for x, (front, back) in zip(xs, pairs[start : start + grid.columns], strict=False):
            side.append(Placement(front, x, fold + near, 90 * grid.turned, bleed=(bleed,) * 4))
            side.append(Placement(back, x, fold - near - cell.height, 90 if grid.turned else 180, bleed=(bleed,) * 4))
        sides.append(side)
    cuts = [fold + sign * distance for sign in (1, -1) for distance in (near, near + cell.height)]
    ends = [*_strokes(grid.bottom, grid.paper.height), (fold + MARK_GAP, fold + GUTTER / 2 - MARK_GAP)]
    marks = [(x + edge, start, x + edge, end) for x in xs for edge in (0, cell.width) for start, end in ends]
    marks += [(start, y, end, y) for y in cuts for start, end in _strokes(grid.left, grid.paper.width)]
    return Imposition(
        grid, sides, marks, "one_sided", cell=cell, folds=[(MARGIN, fold, grid.paper.width - MARGIN, fold)]
    )


def flat_sheets(piece: Size, paper: Size, pages: int, copies: int) -> Imposition:
    """Every copy of some leaves, which have their own margins. A single leaf fills the last sheet of paper."""
    papers = (paper, paper.turned())
    grids = [_full_grid(piece, way, 0) for way in papers]
    grids += [_reduced_grid(piece, way, *shape) for way in papers for shape in ((1, 1), (2, 1), (1, 2))]
    # A slight reduction is worth twice the sheets: two A5 pages on Letter.
    grid = max(
        grids, key=lambda grid: (grid.capacity * (grid.scale >= SLIGHT_REDUCTION), grid.scale * bool(grid.capacity))
    )
    leaves = [(front, front + 1) for front in range(0, pages, 2)]
    sides = _duplex(grid, leaves * (copies + (-copies % grid.capacity if pages <= 2 else 0)))
    sides = [[place for place in side if place.page < pages] for side in sides]
    if pages == 1:
        return Imposition(grid, sides[::2], grid.marks(), "one_sided")
    return Imposition(grid, sides, grid.marks(), _flip(grid.paper))


def saddle_stitch(piece: Size, paper: Size, pages: int) -> Imposition:
    """Spreads in folding order: the outer sheet first, with blanks at the end up to a multiple of four."""
    grid = max((_reduced_grid(piece, way, 2, 1) for way in (paper.turned(), paper)), key=lambda grid: grid.scale)
    if grid.scale < SLIGHT_REDUCTION:
        return _loose_leaves(piece, paper, pages)
    total = pages + -pages % 4
    sides = []
    for near in range(total // 2):
        far = total - 1 - near
        spread = (near, far) if near % 2 else (far, near)
        sides.append([grid.front(page, index) for index, page in enumerate(spread) if page < pages])
    return Imposition(grid, sides, grid.marks(inner_columns=False), _flip(grid.paper))


def _loose_leaves(piece: Size, paper: Size, pages: int) -> Imposition:
    """For pages too large to share a sheet: one to a side, in reading order."""
    grid = max((_reduced_grid(piece, way, 1, 1) for way in (paper, paper.turned())), key=lambda grid: grid.scale)
    sides = [[grid.front(page, 0)] for page in range(pages)] + [[] for _ in range(pages % 2)]
    return Imposition(grid, sides, grid.marks(), _flip(grid.paper))

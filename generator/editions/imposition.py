"""Where each page goes on the printer's paper. Pure geometry, in millimetres from the bottom left."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from generator.editions.guides import SLIVER, Guides, cut_guides
from generator.geometry.home import HomeSettings
from generator.geometry.outline import Outline
from generator.geometry.sizes import Area, Segment, Size

SLIGHT_REDUCTION = 0.9  # Two A5 pages need 0.94 on Letter; below this, small type suffers.
GUTTER = 10.0
GUTTER_BLEED = 2.0

Flip = Literal["long_edge", "short_edge", "one_sided"]
Pairs = Sequence[tuple[int, int]]  # The front and the back of each piece, as pages of the master.


@dataclass(frozen=True)
class Placement:
    """Where one page of the master lies on the paper."""

    page: int  # Of the master, from 0.
    x: float
    y: float
    turn: int = 0  # Degrees anticlockwise: 0, 90, 180 or 270.
    window: Area | None = None  # The part of the page that is shown, where it is not the whole.
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)  # Kept on the paper's left, bottom, right and top.
    outline: Outline | None = None  # Of a token. Its bleed follows that shape, and is the same all round.


@dataclass(frozen=True)
class Grid:
    """Pieces in rows and columns, centred on the paper."""

    paper: Size
    cell: Size  # A piece as it lies on the paper, at the cut.
    columns: int
    rows: int
    turned: bool = False
    scale: float = 1.0
    bleed: float = 0.0  # Kept round each piece.
    spacing: tuple[float, float] = (0, 0)  # Between the cuts of two columns, and of two rows.

    @property
    def block(self) -> Area:
        """All the pieces, from the first cut to the last."""
        width = self.columns * (self.cell.width + self.spacing[0]) - self.spacing[0]
        height = self.rows * (self.cell.height + self.spacing[1]) - self.spacing[1]
        return Area((self.paper.width - width) / 2, (self.paper.height - height) / 2, Size(width, height))

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def front(self, page: int, index: int) -> Placement:
        """Put a page in a cell. Cells are counted row by row, from the top left."""
        row, column = divmod(index, self.columns)
        block = self.block
        x = block.x + column * (self.cell.width + self.spacing[0])
        y = block.y + (self.rows - 1 - row) * (self.cell.height + self.spacing[1])
        return Placement(page, x, y, 90 * self.turned, bleed=(self.bleed,) * 4)

    def back(self, page: int, index: int) -> Placement:
        """Put a page behind `front`, once the sheet is turned from right to left."""
        front = self.front(page, index)
        return replace(front, x=self.paper.width - front.x - self.cell.width, turn=270 * self.turned)


@dataclass(frozen=True)
class Imposition:
    """Sheets of one layout, with their guides."""

    grid: Grid
    sides: list[list[Placement]]  # The pages of the imposed file.
    guides: Sequence[Guides]  # For each of those.
    flip: Flip
    caption: str = ""  # Instead of the sheet's number.
    folds: Sequence[Segment] = ()
    offset: tuple[float, float] = (0, 0)  # Of all that is on a back: right and down.
    overlay: Sequence[str] = ()  # PDF operators, drawn last on each side.

    @property
    def sides_per_sheet(self) -> int:
        return 1 if self.flip == "one_sided" else 2


def cut_cards(card: Size, paper: Size, pairs: Pairs, home: HomeSettings) -> Imposition | None:
    """Impose as many cards as fit, never scaled. Give None if not even one does."""
    grid = _most_cards(card, paper, home, home.edge(home.bleed))
    if not grid.capacity and not home.has_own_margin:  # A card that is nearly as large as the paper.
        grid = _most_cards(card, paper, home, 0)
    if not grid.capacity:
        return None
    sides = _duplex(grid, pairs)
    fronts = _card_guides(grid, sides[::2], home)
    if not home.backs:
        return Imposition(grid, sides[::2], fronts, "one_sided")
    # A printer's drift would leave a whole outline on the back of each card.
    backs = _card_guides(grid, sides[1::2], replace(home, guides="marks") if home.guides == "outline" else home)
    return Imposition(grid, sides, [side for sheet in zip(fronts, backs, strict=True) for side in sheet], "long_edge")


def gutter_fold(card: Size, paper: Size, pairs: Pairs, home: HomeSettings) -> Imposition | None:
    """Impose fronts above a fold and backs below it, so that they meet exactly whatever the printer's drift."""
    home = replace(home, bleed=home.bleed or GUTTER_BLEED)
    # Four poker cards fit Letter only if their outer bleed may be lost to the printer.
    edge = home.edge(home.bleed) if home.has_own_margin else home.reach
    spacing = (2 * home.bleed + home.gap, 2 * home.bleed + GUTTER)
    ways = ((way, turned) for turned in (False, True) for way in (paper.turned(), paper))
    grids = (_full_grid(card, way, edge, turned, spacing) for way, turned in ways)
    grid = max((grid for grid in grids if grid.rows >= 2), key=lambda grid: grid.columns, default=None)
    if not grid or not grid.columns:
        return None
    grid = replace(grid, rows=2, bleed=home.bleed)

    sides = []
    for start in range(0, len(pairs), grid.columns):
        side = []
        for column, (front, back) in enumerate(pairs[start : start + grid.columns]):
            side.append(grid.front(front, column))
            side.append(replace(grid.front(back, grid.columns + column), turn=90 if grid.turned else 180))
        sides.append(side)
    fold = (home.reach, grid.paper.height / 2, grid.paper.width - home.reach, grid.paper.height / 2)
    return Imposition(grid, sides, _card_guides(grid, sides, home), "one_sided", folds=[fold])


def flat_sheets(piece: Size, paper: Size, pages: int, copies: int, home: HomeSettings) -> Imposition:
    """Impose every copy of some leaves, which have their own margins. A single leaf fills the last sheet of paper."""

    def merit(grid: Grid) -> tuple[int, float, bool]:
        """A slight reduction is worth twice the sheets: two A5 pages on Letter."""
        return grid.capacity if grid.scale >= SLIGHT_REDUCTION else 0, grid.scale, _is_in_reach(grid, home)

    papers = (paper, paper.turned())
    grids = [_full_grid(piece, way, 0) for way in papers]
    grids += [_reduced_grid(piece, way, *shape) for way in papers for shape in ((1, 1), (2, 1), (1, 2))]
    grid = max((grid for grid in grids if grid.capacity), key=merit)
    leaves = [(front, front + 1) for front in range(0, pages, 2)]
    sides = _duplex(grid, leaves * (copies + (-copies % grid.capacity if pages <= 2 else 0)))
    sides = [[place for place in side if place.page < pages] for side in sides]
    guides = page_guides(_areas(grid, [grid.front(0, index) for index in range(grid.capacity)]), grid, home)
    if pages == 1:
        return Imposition(grid, sides[::2], [guides] * len(sides[::2]), "one_sided")
    return Imposition(grid, sides, [guides] * len(sides), _flip(grid.paper))


def saddle_stitch(piece: Size, paper: Size, pages: int, home: HomeSettings) -> Imposition:
    """Impose spreads in folding order: the outer sheet first, with blanks at the end up to a multiple of four.

    Pages that are too large to share a sheet go one to a side, in reading order.
    """
    grid = _best_way(piece, (paper.turned(), paper), 2, home)
    if grid.scale < SLIGHT_REDUCTION:
        grid = _best_way(piece, (paper, paper.turned()), 1, home)
        sides = [[grid.front(page, 0)] if page < pages else [] for page in range(pages + pages % 2)]
    else:
        total = pages + -pages % 4
        spreads = ((near, total - 1 - near) if near % 2 else (total - 1 - near, near) for near in range(total // 2))
        sides = [[grid.front(page, index) for index, page in enumerate(spread) if page < pages] for spread in spreads]
    return Imposition(grid, sides, [page_guides([grid.block], grid, home)] * len(sides), _flip(grid.paper))


def page_guides(pieces: Sequence[Area], grid: Grid, home: HomeSettings) -> Guides:
    """Make the marks of pages or tiles. An edge beyond the printer's reach is not cut: it is left white anyway."""
    return cut_guides(pieces, grid.paper, replace(home, guides="marks", bleed=grid.bleed))


def _card_guides(grid: Grid, sides: list[list[Placement]], home: HomeSettings) -> list[Guides]:
    @cache
    def guides(cards: tuple[Area, ...]) -> Guides:
        return cut_guides(cards, grid.paper, home, nearest=min(SLIVER, home.reach))

    return [guides(_areas(grid, side)) for side in sides]


def _areas(grid: Grid, side: list[Placement]) -> tuple[Area, ...]:
    return tuple(Area(place.x, place.y, grid.cell) for place in side)


def _most_cards(card: Size, paper: Size, home: HomeSettings, edge: float) -> Grid:
    spacing = 2 * home.bleed + home.gap
    grids = (_full_grid(card, paper, edge, turned, (spacing, spacing)) for turned in (False, True))
    return replace(max(grids, key=lambda grid: grid.capacity), bleed=home.bleed)


def _full_grid(
    piece: Size, paper: Size, edge: float, turned: bool = False, spacing: tuple[float, float] = (0, 0)
) -> Grid:
    """Fill the paper, with no cut nearer than `edge` to its own."""
    cell = piece.turned() if turned else piece
    columns = (paper.width - 2 * edge + spacing[0]) / (cell.width + spacing[0])
    rows = (paper.height - 2 * edge + spacing[1]) / (cell.height + spacing[1])
    return Grid(paper, cell, int(columns + 1e-6), int(rows + 1e-6), turned, spacing=spacing)


def _reduced_grid(piece: Size, paper: Size, columns: int, rows: int) -> Grid:
    """Set pages at true size if they fit, else at the largest whole percentage that does."""
    fit = min(paper.width / (columns * piece.width), paper.height / (rows * piece.height))
    scale = min(1.0, math.floor(fit * 100 + 1e-6) / 100)
    return Grid(paper, Size(piece.width * scale, piece.height * scale), columns, rows, scale=scale)


def _best_way(piece: Size, papers: Sequence[Size], columns: int, home: HomeSettings) -> Grid:
    grids = (_reduced_grid(piece, way, columns, 1) for way in papers)
    return max(grids, key=lambda grid: (grid.scale, _is_in_reach(grid, home)))


def _is_in_reach(grid: Grid, home: HomeSettings) -> bool:
    """Tell whether a printer can print the pieces to their very edges."""
    return min(grid.block.x, grid.block.y) >= home.reach


def _duplex(grid: Grid, pairs: Pairs) -> list[list[Placement]]:
    sides = []
    for start in range(0, len(pairs), grid.capacity):
        sheet = list(enumerate(pairs[start : start + grid.capacity]))
        sides.append([grid.front(front, index) for index, (front, _) in sheet])
        sides.append([grid.back(back, index) for index, (_, back) in sheet])
    return sides


def _flip(paper: Size) -> Flip:
    return "long_edge" if paper.height >= paper.width else "short_edge"

"""A board on a home printer's paper: numbered tiles, then a map of where they go."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.artifacts.job import Mount, Piece
from generator.editions.guides import Guides
from generator.editions.imposition import Grid, Imposition
from generator.editions.lettering import Lettering
from generator.editions.outlines import outline_path
from generator.editions.pnp.tiling import tile_plans
from generator.geometry.folding import fold_lines
from generator.geometry.outline import Outline
from generator.geometry.sizes import NAMED_SIZES, Area, Size

_MAP_SIDE = 150  # At most, in millimetres: a larger map would only cost ink.
_BADGE = Outline("round", Size(11, 11))
_NUMBER_SIZE = 6.0
_HEADING_SIZE = 6.5


def board_plans(piece: Piece, paper: str) -> list[Imposition]:
    """Impose one copy. A board that fits one sheet, and does not fold, needs no map."""
    size = NAMED_SIZES[paper]
    tiles = tile_plans([Mount("board", piece.size)], size, piece.language.labels, piece.home)
    if len(tiles) == 1 and piece.fold == "none":
        return tiles
    windows = [place.window for tile in tiles for place in tile.sides[0] if place.window]
    return [*tiles, _map(piece, windows, tiles[0].grid.paper)]


def _map(piece: Piece, tiles: Sequence[Area], paper: Size) -> Imposition:
    board = piece.size
    side = min(_MAP_SIDE, min(paper.width, paper.height) - 2 * piece.home.reach - 8 * _HEADING_SIZE)
    scale = min(0.5, math.floor(100 * side / max(board.width, board.height)) / 100)
    grid = Grid(paper, _scaled(board, scale), 1, 1, scale=scale)
    block = grid.block
    areas = [Area(block.x + tile.x * scale, block.y + tile.y * scale, _scaled(tile.size, scale)) for tile in tiles]
    seams = Guides(outlines=[outline_path(Outline("square", area.size), x=area.x, y=area.y) for area in areas])
    folds = []
    for x1, y1, x2, y2 in fold_lines(grid.cell, piece.fold):  # They stick out, to be seen whatever the artwork.
        across = _HEADING_SIZE if y1 == y2 else 0
        up = _HEADING_SIZE - across
        folds.append((block.x + x1 - across, block.y + y1 - up, block.x + x2 + across, block.y + y2 + up))

    caption = piece.language.labels["assembly_map"]
    heading = Lettering(f"{piece.title} · {caption}", _HEADING_SIZE).within(paper.width - 2 * piece.home.reach)
    overlay = [heading.at((paper.width - heading.width) / 2, block.y + block.size.height + 2 * _HEADING_SIZE)]
    overlay += _numbers(areas)
    clear_of_the_folds = replace(grid, bleed=_HEADING_SIZE)  # For the slug.
    return Imposition(clear_of_the_folds, [[grid.front(0, 0)]], [seams], "one_sided", caption, folds, overlay=overlay)


def _scaled(size: Size, scale: float) -> Size:
    return Size(size.width * scale, size.height * scale)


def _numbers(tiles: Sequence[Area]) -> Iterator[str]:
    """Write each tile's number on a white disc."""
    for number, tile in enumerate(tiles, 1):
        x = tile.x + tile.size.width / 2
        y = tile.y + tile.size.height / 2
        radius, _ = _BADGE.centre
        yield f"1 g {outline_path(_BADGE, x=x - radius, y=y - radius)} B 0 g"
        lettering = Lettering(str(number), _NUMBER_SIZE)
        yield lettering.at(x - lettering.width / 2, y - _NUMBER_SIZE / 3)

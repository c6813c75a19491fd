"""Pages that are glued on board, cut into tiles that a home printer can print at true size."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from generator.artifacts.job import Mount
from generator.editions.imposition import Grid, Imposition, page_guides
from generator.geometry.home import HomeSettings
from generator.geometry.sizes import Area, Size

_BORDER = 7.0  # Inside the margin, for the overlap, the cut marks and the caption.
_OVERLAP = 2.0  # Printed beyond the cut marks, so that a cut a little wide leaves no white.


def tile_plans(mounts: Sequence[Mount], paper: Size, labels: Mapping[str, str], home: HomeSettings) -> list[Imposition]:
    """One sheet for each tile, row by row. A tile never spans a hinge or an edge."""
    edge = home.margin + _BORDER
    way = min((paper, paper.turned()), key=lambda way: sum(len(list(_tiles(mount, way, edge))) for mount in mounts))
    tiles = [(page, mount, *tile) for page, mount in enumerate(mounts) for tile in _tiles(mount, way, edge)]
    plans = []
    for index, (page, mount, place, area) in enumerate(tiles):
        alike = [other.name == mount.name for _, other, _, _ in tiles]
        caption = f"{labels.get(mount.name, mount.name)} {sum(alike[: index + 1])}/{sum(alike)}"
        caption += " · " + labels["tile"].format(row=place[0], column=place[1]) if place else ""
        grid = Grid(way, area.size, 1, 1, bleed=_OVERLAP)
        placement = replace(grid.front(page, 0), window=area)
        plans.append(Imposition(grid, [[placement]], [page_guides([grid.block], grid, home)], "one_sided", caption))
    return plans


def _tiles(mount: Mount, paper: Size, edge: float) -> Iterator[tuple[tuple[int, int] | None, Area]]:
    for whole in mount.panels or [Area(0, 0, mount.size)]:
        columns = math.ceil(whole.size.width / (paper.width - 2 * edge))
        rows = math.ceil(whole.size.height / (paper.height - 2 * edge))
        size = Size(whole.size.width / columns, whole.size.height / rows)
        for row, column in (divmod(index, columns) for index in range(rows * columns)):
            area = Area(whole.x + column * size.width, whole.y + (rows - 1 - row) * size.height, size)
            yield (row + 1, column + 1) if rows * columns > 1 else None, area

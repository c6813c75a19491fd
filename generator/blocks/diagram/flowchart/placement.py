"""Gives each node a place on the lattice, whose odd lines are columns and rows, and whose even lines are gutters."""

from collections.abc import Iterator, Sequence
from itertools import product

from .shapes import Link

Spot = tuple[int, int]
Grid = Sequence[Sequence[str | None]]


def place(nodes: Sequence[str], links: Sequence[Link], grid: Grid | None) -> dict[str, Spot]:
    """Follow the grid, and find a cell for every node that it leaves out."""
    cells = {node: (x, y) for y, row in enumerate(grid or ()) for x, node in enumerate(row) if node and node in nodes}
    columns = sorted({x for x, _ in cells.values()}) or [1, 2, 0]
    inner = [link for link in links if link.source != link.target and link.source in nodes and link.target in nodes]
    for line in _lines(nodes, inner):
        cells = cells or {node: (columns[0], y) for y, node in enumerate(line)}
        for node in line:
            if node not in cells:
                cells[node] = _best_cell(node, inner, cells, columns)
    xs, ys = (sorted({cell[axis] for cell in cells.values()}) for axis in (0, 1))
    return {node: (2 * xs.index(cells[node][0]) + 1, 2 * ys.index(cells[node][1]) + 1) for node in nodes}


def _lines(nodes: Sequence[str], links: Sequence[Link]) -> Iterator[list[str]]:
    """The longest line from the start comes first, so that every branch has room beside it."""
    onward = {node: [link.target for link in links if link.source == node] for node in nodes}
    lines: dict[str, list[str]] = {}

    def line_from(node: str) -> list[str]:
        if node not in lines:
            lines[node] = []  # A cycle that comes back here adds nothing.
            lines[node] = [node, *max(map(line_from, onward[node]), key=len, default=[])]
        return lines[node]

    order: list[str] = []
    while waiting := [n for n in (*(n for done in order for n in onward[done]), *nodes) if n not in order]:
        line = [node for node in line_from(waiting[0]) if node not in order]
        order += line
        yield line


def _best_cell(node: str, links: Sequence[Link], cells: dict[str, Spot], columns: Sequence[int]) -> Spot:
    taken = set(cells.values())
    bottom = max((y for _, y in taken), default=-1)
    sources = [cells[link.source] for link in links if link.target == node and link.source in cells]
    targets = [cells[link.target] for link in links if link.source == node and link.target in cells]
    if not sources and not targets:
        return columns[0], bottom + 1

    def strain(start: Spot, end: Spot) -> float:
        (left, right), (top, low) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        between = set(product(range(left, right + 1), range(top, low + 1))) - {start, end}
        detour = 2 * bool(between & taken) if left == right or top == low else 1 + (between <= taken)
        return 1.1 * (right - left) + low - top + detour + 0.5 * (end[1] < start[1])

    # Where the arrows already decided would like to turn.
    elbows = {(cells[k.source][0], cells[k.target][1]) for k in links if k.source in cells and k.target in cells}

    def cost(cell: Spot) -> float:
        # A reader looks for a node near the choice that leads to it, more than near what follows it.
        pull = sum(strain(source, cell) for source in sources) + 0.3 * sum(strain(cell, end) for end in targets)
        return pull + 0.5 * (cell in elbows)

    free = [(x, y) for y in range(bottom + 2) for x in columns if (x, y) not in taken]
    return min(free, key=cost)

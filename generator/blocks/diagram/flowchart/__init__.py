"""The geometry of flow diagrams: boxes on a grid, right-angled arrows, and labels beside them."""

from collections.abc import Callable, Sequence
from functools import cache
from math import inf

from .frame import Frame
from .labels import Lettering
from .placement import Grid, place
from .routing import route
from .shapes import Arrow, Chart, Link, Rect
from .tracks import assign_tracks

__all__ = ["Arrow", "Chart", "Link", "Rect", "lay_out"]


def lay_out(
    nodes: Sequence[str],
    links: Sequence[Link],
    width: float,
    height_of: Callable[[str, float], float],
    grid: Grid | None = None,
    min_gap: float = 6.5,
) -> Chart:
    """Lay a diagram out, in millimetres; `height_of(node, box_width)` is the height that a node's text needs.

    A link to or from a node outside `nodes` becomes a stub. The chart is wider than `width` only when its columns,
    lanes and labels cannot fit.
    """
    if not nodes:
        return Chart(width, 0, {}, tuple(Arrow(link, (), None) for link in links))
    height_of = cache(height_of)
    spots = place(nodes, links, grid)
    chains = assign_tracks(route(links, spots))
    frame = Frame(spots, chains.values(), min_gap)
    # Straight arrows go first: their labels have the fewest places to choose from.
    sizes = {n: size for n in sorted(chains, key=lambda n: len(chains[n])) if (size := links[n].label_size)}
    remedies = {n: frame.make_room(chains[n], size) for n, size in sizes.items()}
    # Gutters start narrow, and widen only for the labels that find no place.
    while True:
        extent = frame.measure(width, height_of)
        boxes = {node: frame.box(node) for node in nodes}
        lines = {n: frame.points(chain) for n, chain in chains.items()}
        lettering = Lettering(extent, boxes.values(), lines)
        labels = {n: lettering.beside(n, size) for n, size in sizes.items()}
        widened = [next(remedies[n], False) for n in sizes if not labels[n]]
        if not any(widened):
            break
    for n, size in sizes.items():
        labels[n] = labels[n] or lettering.beside(n, size, inf) or lettering.anywhere(n, size)
    arrows = tuple(Arrow(link, lines.get(n, ()), labels.get(n)) for n, link in enumerate(links))
    return Chart(lettering.width, lettering.height, boxes, arrows)

"""The lines that show where to cut a sheet. Pure geometry, in millimetres from the bottom left.

Marks in the margins go with the first cuts, and many printers cannot reach them. So each cut also has a guide that lies
on the cut itself, beside the piece: it is there until the blade goes through it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from generator.geometry.home import HomeSettings
from generator.geometry.sizes import Area, Segment, Size

SLIVER = 2.0  # Nobody trims so little off the edge of the paper.

_MARK_GAP = 1.0
_MARK_LENGTH = 4.0
_SHORTEST_MARK = 1.0
_TICK_LENGTH = 2.0
_CROSS_ARM = 3.0
_ARC = 0.4477  # A quarter circle's control points lie this share of its radius from the corner.
_TOLERANCE = 1e-6

Range = tuple[float, float]


@dataclass(frozen=True)
class Guides:
    """The guides of one side of a sheet."""

    marks: Sequence[Segment] = ()  # On blank paper, in line with a cut.
    ticks: Sequence[Segment] = ()  # On a cut, over the artwork.
    outlines: Sequence[str] = ()  # PDF paths that follow a whole cut, over the artwork.

    def __bool__(self) -> bool:
        return bool(self.marks or self.ticks or self.outlines)


def cut_guides(pieces: Sequence[Area], paper: Size, home: HomeSettings, nearest: float | None = None) -> Guides:
    """Make the guides of some rectangles, in the style that `home` asks for.

    An edge that is closer than `nearest` to the paper's is not cut. By default, that is the printer's reach.
    """
    if home.guides == "outline":
        return Guides(outlines=[_rounded(piece, home.radius) for piece in pieces])
    nearest = max(home.reach if nearest is None else nearest, _TOLERANCE * 2)
    spans = [((p.x, p.x + p.size.width), (p.y, p.y + p.size.height)) for p in pieces]
    upright = _upright_guides(spans, paper, home, nearest)
    level = _upright_guides([(ys, xs) for xs, ys in spans], paper.turned(), home, nearest)
    return Guides([*upright.marks, *_transposed(level.marks)], [*upright.ticks, *_transposed(level.ticks)])


def _upright_guides(pieces: list[tuple[Range, Range]], paper: Size, home: HomeSettings, nearest: float) -> Guides:
    """Make the guides of the left and right edges. Each piece is its range across, then its range upwards."""
    printable = (home.reach, paper.height - home.reach)
    is_crosses = home.guides == "crosses"
    inside = _CROSS_ARM if is_crosses else _TICK_LENGTH
    outside = _CROSS_ARM if is_crosses else home.bleed
    ticks = set()
    for xs, ys in pieces:
        bottom, top = _overlap(ys, printable)
        ends = [
            _overlap(end, printable) for end in ((bottom - outside, bottom + inside), (top - inside, top + outside))
        ]
        cuts = (x for x in xs if min(x, paper.width - x) > nearest - _TOLERANCE)
        ticks |= {_rounded_segment(x, end) for x in cuts for end in ends}
    if is_crosses or not pieces:
        return Guides(ticks=sorted(ticks))

    below = min(ys[0] for _, ys in pieces) - home.bleed - _MARK_GAP
    above = max(ys[1] for _, ys in pieces) + home.bleed + _MARK_GAP
    ends = [_overlap(end, printable) for end in ((below - _MARK_LENGTH, below), (above, above + _MARK_LENGTH))]
    ends = [(start, end) for start, end in ends if end - start >= _SHORTEST_MARK]
    return Guides(sorted({_rounded_segment(tick[0], end) for tick in ticks for end in ends}), sorted(ticks))


def _overlap(first: Range, second: Range) -> Range:
    return max(first[0], second[0]), min(first[1], second[1])


def _rounded_segment(x: float, ys: Range) -> Segment:
    """Rounded, so that two pieces that touch share one line."""
    return round(x, 4), round(ys[0], 4), round(x, 4), round(ys[1], 4)


def _transposed(segments: Iterable[Segment]) -> Iterator[Segment]:
    return ((y1, x1, y2, x2) for x1, y1, x2, y2 in segments)


def _rounded(piece: Area, radius: float) -> str:
    """Write the path of a rectangle with round corners."""
    width = piece.size.width
    height = piece.size.height
    radius = min(radius, width / 2, height / 2)
    corners = ((width, 0, 1, 0), (width, height, 0, 1), (0, height, -1, 0), (0, 0, 0, -1))  # With the way to each.
    path = [f"{piece.x + radius:.3f} {piece.y:.3f} m"]
    for x, y, across, up in corners:
        before = [(x - across * reach, y - up * reach) for reach in (radius, radius * _ARC)]
        after = [(x - up * reach, y + across * reach) for reach in (radius * _ARC, radius)]
        start, *curve = (f"{piece.x + point[0]:.3f} {piece.y + point[1]:.3f}" for point in [*before, *after])
        path.append(f"{start} l {' '.join(curve)} c")
    return " ".join([*path, "h"])

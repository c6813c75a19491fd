"""Holds a punchboard and its die line to where the tokens are meant to be. Millimetres, from the page's corner."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy
import pypdfium2
import shapely

from generator.geometry.outline import Outline
from generator.geometry.sizes import POINTS_PER_MM, Area
from generator.preflight.edges import Intrusion, words_on

_PIXELS_PER_MM = 4
_OFF_THE_CUT = 0.5  # Where colours are read, on either side of it.
_SHORTEST_GAP = 5  # Less is a line or a letter that happens to end at the cut.
_CLOSE = 0.1


def uncut_tokens(page: pypdfium2.PdfPage, outline: Outline, tokens: Sequence[Area]) -> int:
    """Count the tokens for which a die line has no path of their size and shape, at their place."""
    shape = shapely.Polygon(outline.corners())
    cuts = {}
    for path in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]):
        points = _points(path)
        cuts[_cell(min(x for x, _ in points), min(y for _, y in points))] = points

    def is_cut(token: Area) -> bool:
        near = (_cell(token.x + across, token.y + up) for across in (-_CLOSE, _CLOSE) for up in (-_CLOSE, _CLOSE))
        points = next((cuts[cell] for cell in near if cell in cuts), [])
        points = [(x - token.x, y - token.y) for x, y in points]
        # The points of a path are on the cut, but for the handles of its curves, which lie outside.
        on_the_cut = sum(abs(outline.clearance(point)) < _CLOSE for point in points)
        return on_the_cut >= 4 and bool(shapely.MultiPoint(points).convex_hull.buffer(_CLOSE).contains(shape))

    return sum(not is_cut(token) for token in tokens)


def _cell(x: float, y: float) -> tuple[int, int]:
    return round(x), round(y)


def _points(path: pypdfium2.PdfObject) -> list[tuple[float, float]]:
    raw = pypdfium2.raw
    matrix = path.get_matrix()
    x = raw.c_float()
    y = raw.c_float()
    points = []
    for index in range(raw.FPDFPath_CountSegments(path)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        across, up = matrix.on_point(x.value, y.value)
        points.append((across / POINTS_PER_MM, up / POINTS_PER_MM))
    return points


def words_near_a_cut(
    page: pypdfium2.PdfPage, outline: Outline, tokens: Sequence[Area], safe_zone: float
) -> Iterator[Intrusion]:
    """List the words that are too near the cut of their token."""
    centres = numpy.add([(token.x, token.y) for token in tokens], outline.centre)
    for words, box in words_on(page):
        left, bottom, right, top = (side / POINTS_PER_MM for side in box)
        middle = ((left + right) / 2, (bottom + top) / 2)
        token = tokens[int(numpy.square((centres - middle) / outline.centre).sum(axis=1).argmin())]
        clearance = min(outline.clearance((x - token.x, y - token.y)) for x in (left, right) for y in (bottom, top))
        if clearance < safe_zone - 0.15:
            yield Intrusion(words, clearance, middle)


def tokens_without_bleed(
    page: pypdfium2.PdfPage, outline: Outline, tokens: Sequence[Area], bleed: float
) -> Iterator[Area]:
    """Give those whose colour runs to the cut, where the bleed beyond it is white."""
    if bleed <= 2 * _OFF_THE_CUT:
        return
    darkest = numpy.asarray(page.render(scale=_PIXELS_PER_MM / POINTS_PER_MM).to_pil().convert("RGB")).min(axis=2)
    height = page.get_height() / POINTS_PER_MM
    corners = numpy.array(outline.corners())
    perimeter = numpy.linalg.norm(corners - numpy.roll(corners, 1, axis=0), axis=1).sum()
    rings = [_ring(outline, beyond) for beyond in (-_OFF_THE_CUT, _OFF_THE_CUT, bleed / 2, bleed - _OFF_THE_CUT)]
    for token in tokens:
        x, y = numpy.moveaxis(numpy.add(rings, (token.x, token.y)), 2, 0)
        inside, *outside = darkest[((height - y) * _PIXELS_PER_MM).astype(int), (x * _PIXELS_PER_MM).astype(int)]
        bare = (inside < 235) & (numpy.min(outside, axis=0) > 250)
        if bare.mean() * perimeter >= _SHORTEST_GAP:
            yield token


def _ring(outline: Outline, beyond: float) -> numpy.ndarray:
    """Give points along a line that runs `beyond` the cut. Those of one rank face each other, from ring to ring."""
    corners = numpy.array(outline.corners(beyond))
    steps = numpy.linspace(corners, numpy.roll(corners, -1, axis=0), max(1, 240 // len(corners)), endpoint=False)
    return steps.reshape(-1, 2)

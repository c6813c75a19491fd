"""What lies near the cut, as a PDF reader shows it. Positions are in millimetres from the corner of the page."""

from __future__ import annotations

from collections.abc import Iterator

import numpy
import pypdfium2

from generator.geometry.sizes import POINTS_PER_MM, Area, Size

_PIXELS_PER_MM = 2
_SHORTEST_GAP = 5  # mm. Less is a line or a letter that happens to end at the cut.


def words_near_the_cut(page: pypdfium2.PdfPage, safe_zone: float) -> Iterator[tuple[str, float, Area]]:
    """The words that are too near, each with its distance."""
    left, bottom, right, top = page.get_trimbox()
    text = page.get_textpage()
    for index in range(text.count_rects()):
        x1, y1, x2, y2 = text.get_rect(index)
        clearance = min(x1 - left, y1 - bottom, right - x2, top - y2) / POINTS_PER_MM
        if clearance < safe_zone - 0.15 and (words := " ".join(text.get_text_bounded(x1, y1, x2, y2).split())):
            size = Size((x2 - x1) / POINTS_PER_MM, (y2 - y1) / POINTS_PER_MM)
            yield words, clearance, Area(x1 / POINTS_PER_MM, y1 / POINTS_PER_MM, size)


def edges_without_bleed(page: pypdfium2.PdfPage) -> Iterator[str]:
    """Those where colour runs to the cut, and the whole bleed beyond it is white."""
    (width, height), (left, bottom, right, top) = page.get_size(), page.get_trimbox()
    scale = _PIXELS_PER_MM / POINTS_PER_MM
    darkest = numpy.asarray(page.render(scale=scale).to_pil().convert("RGB")).min(axis=2)
    views = {
        "top": (darkest, height - top),
        "bottom": (darkest[::-1], bottom),
        "left": (darkest.T, left),
        "right": (darkest.T[::-1], width - right),
    }
    for edge, (rows, margin) in views.items():
        if 3 < (cut := round(margin * scale)) < len(rows) - 2:
            bare = (rows[cut + 1] < 235) & (rows[1 : cut - 1].min(axis=0) > 250)
            if b"\1" * _SHORTEST_GAP * _PIXELS_PER_MM in bare.tobytes():
                yield edge

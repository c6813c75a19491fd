"""Typesets what only a book on demand has: a title page, a spine, and a back that leaves room for a barcode."""

from __future__ import annotations

import re
from dataclasses import replace

from generator.artifacts.job import Job, Master, Part
from generator.diagnostics import Fault
from generator.editions.press.book_order import BookOrder
from generator.geometry.sizes import BLEED, POINTS_PER_MM
from generator.model.printer import PrinterSpec

_LARGEST_SPINE_TYPE = 14.0  # pt
_THINNEST_SPINE = 10.0  # mm. A spine with no words is laid out at least this wide, and cropped.
_ABOVE_BARCODE = 1.0  # mm
_FOLIO = re.compile(r"<!--folio:(.*?)-->")
_LINK = re.compile(r' href="#[^"]*"')
_MARGIN_BOXES = (
    "top-left-corner", "top-left", "top-center", "top-right", "top-right-corner",
    "left-top", "left-middle", "left-bottom", "right-top", "right-middle", "right-bottom",
    "bottom-left-corner", "bottom-left", "bottom-center", "bottom-right", "bottom-right-corner",
)  # fmt: skip
_NO_FOLIO = " ".join(f"@{box} {{ content: none }}" for box in _MARGIN_BOXES)

# A look and a game place the words of the back inside its face, so a border moves them all; the ground stays whole.
_STYLE = """
@page spine {{ size: {length}mm {width}mm; margin: 0 0 -100000mm; {no_folio} }}
.face.spine {{ page: spine; width: {length}mm; height: {width}mm; font-size: {size}pt }}
.spine .words {{ {words} }}
.face.back {{ box-sizing: border-box; border-bottom: {barcode}mm solid transparent }}
.face.back > .bleed {{ bottom: -{ground}mm }}
"""


def spine_type_size(order: BookOrder, spec: PrinterSpec) -> float:
    """Give the size of the words on the spine, in points; 0 if the printer allows none, or none would be legible."""
    assert spec.books
    room = ((order.spine or 0) - 2 * spec.books.spine_safe_zone) * POINTS_PER_MM
    if order.pages < spec.books.spine_text_from or room < spec.smallest_reversed:
        return 0
    return round(min(_LARGEST_SPINE_TYPE, max(spec.smallest_reversed, room * 0.8)), 2)


def cover_job(job: Job, master: Master, order: BookOrder, spec: PrinterSpec) -> Job:
    """Fit a book's `Job.cover` to one order."""
    for found in job.cover_errors:
        raise Fault(found.code, found.span, found.message, found.hint)
    assert spec.books and job.cover
    size = spine_type_size(order, spec)
    barcode = spec.books.barcode
    clear = barcode.margin + barcode.size.height + _ABOVE_BARCODE if barcode else 0
    style = _STYLE.format(
        no_folio=_NO_FOLIO,
        length=job.piece.size.height,
        width=round(order.spine, 4) if size and order.spine else max(order.spine or 0, _THINNEST_SPINE),
        size=size or _LARGEST_SPINE_TYPE,
        words="" if size else "display: none",
        barcode=round(clear, 3),
        ground=round(clear + BLEED, 3),
    )
    parts = tuple(_with_folios(part, master.anchors) for part in job.cover.parts)
    return replace(job.cover, style=job.cover.style + style, parts=parts)


def _with_folios(part: Part, anchors: dict[str, int]) -> Part:
    """Write the pages that a blurb refers to, which are the master's."""
    html = _FOLIO.sub(lambda marker: str(anchors.get(marker[1], "")), part.html)
    return replace(part, html=_LINK.sub("", html))

"""The pages of a book on demand: its interior, and its cover in one piece. Pure geometry."""

from __future__ import annotations

from generator.artifacts.job import Piece
from generator.diagnostics import Fault
from generator.editions.press.book_order import BookOrder
from generator.editions.press.leaf import Leaf
from generator.geometry.sizes import Area, Size
from generator.model.book import CoverTemplate
from generator.model.book_printing import Barcode
from generator.model.printer import PrinterSpec

# The pages of `Job.cover`.
TITLE_PAGE = 0
BACK = 1
FRONT = 2
SPINE = 3


def interior(piece: Piece, order: BookOrder, spec: PrinterSpec) -> list[Leaf]:
    """Keep every page at its place in the master, so that it keeps its folio and its side."""
    assert spec.books
    inner = spec.bleed if spec.books.inner_bleed else 0
    page = Size(order.cut.width + spec.bleed + inner, order.cut.height + 2 * spec.bleed)
    centred = _centred(piece.size, order.cut)
    leaves = []
    for index in range(order.pages):
        shows = ((index, centred),) if index < order.printed else ()
        left = inner if index % 2 == 0 else spec.bleed
        leaves.append(Leaf(order.cut, page, shows, corner=(left, spec.bleed)))
    return leaves


def cover(piece: Piece, order: BookOrder, spec: PrinterSpec) -> Leaf:
    """Put the back, the spine and the front side by side. The spine reads from top to bottom."""
    assert spec.books and piece.book and order.spine is not None
    cut = Size(2 * order.cut.width + order.spine, order.cut.height)
    back = _centred(piece.size, order.cut)
    front = Area(back.x + order.cut.width + order.spine, back.y, piece.size)
    spine = Area(order.cut.width, back.y, Size(order.spine, piece.size.height))
    shows = ((BACK, back), (SPINE, spine), (FRONT, front)) if order.spine else ((BACK, back), (FRONT, front))
    page = Size(cut.width + 2 * spec.bleed, cut.height + 2 * spec.bleed)
    corner = None
    template = None if spec.books.papers else piece.book.template
    if template:
        page = template.page or page
        corner = _corner_on(template, page, cut, spec.bleed)
    barcode = spec.books.barcode
    whitened = (_barcode_area(barcode, order.cut),) if barcode and barcode.white else ()
    return Leaf(cut, page, shows, corner=corner, turns={SPINE: 270}, whitened=whitened)


def _centred(size: Size, cut: Size) -> Area:
    return Area((cut.width - size.width) / 2, (cut.height - size.height) / 2, size)


def _barcode_area(barcode: Barcode, back: Size) -> Area:
    return Area(back.width - barcode.margin - barcode.size.width, barcode.margin, barcode.size)


def _corner_on(template: CoverTemplate, page: Size, cut: Size, bleed: float) -> tuple[float, float]:
    """Find the bottom left corner of the cut on the page of the printer's template."""
    spare = Size(page.width - cut.width, page.height - cut.height)
    left = spare.width / 2 if template.left is None else template.left
    top = spare.height / 2 if template.top is None else template.top
    if min(left, top, spare.width - left, spare.height - top) < bleed - 0.05:
        rounded = Size(round(cut.width, 1), round(cut.height, 1))
        message = f"the cover, of {rounded} with {bleed:g} mm of bleed round it, runs off this template's page"
        hint = "give the size of its `page`, and `left` and `top` from that page's edges to the cut"
        raise Fault("order", template.span_of("page"), message, hint)
    return left, spare.height - top

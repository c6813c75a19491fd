"""What every PDF must have: its pages, their boxes, and its fonts."""

from __future__ import annotations

from collections.abc import Iterator

import pikepdf

from generator.artifacts.job import Output
from generator.geometry.sizes import POINTS_PER_MM, Size
from generator.model.printer import Printer, PrinterSpec

_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")
_CLOSE = 0.11  # mm


def problems(pdf: pikepdf.Pdf, output: Output, size: Size) -> Iterator[str]:
    if len(pdf.pages) != output.pages:
        yield f"has {len(pdf.pages)} pages instead of {output.pages}"
    for index, (page, wanted) in enumerate(zip(pdf.pages, output.sizes or (size,) * len(pdf.pages), strict=False)):
        if found := _boxes(page, wanted, output.printer, spine_edge(output, index)):
            yield f"{found} on page {index + 1}"
            break
    yield from _fonts(pdf)
    if output.printer:
        yield from _extras(pdf, output.printer.spec)
        if output.printer.spec.format.startswith("pdf/x"):
            yield from _standard(pdf, output.printer.spec)


def spine_edge(output: Output, index: int) -> str:
    """Name the edge at which a page of an interior is bound; none in any other file."""
    if output.book is None or output.book.is_cover:
        return ""
    return "right" if index % 2 else "left"


def _boxes(page: pikepdf.Page, wanted: Size, printer: Printer | None, spine: str) -> str:
    if printer and not ("/TrimBox" in page.obj and "/BleedBox" in page.obj):
        return "has no TrimBox or no BleedBox"
    media, bleed, trim = (pikepdf.Rectangle(box) for box in (page.mediabox, page.bleedbox, page.trimbox))
    box = trim if printer else media
    found = Size(round(box.width / POINTS_PER_MM, 1), round(box.height / POINTS_PER_MM, 1))
    if max(abs(found.width - wanted.width), abs(found.height - wanted.height)) > _CLOSE:
        return f"measures {found} instead of {wanted}"
    if printer is None:
        return ""
    margins = _margins(trim, bleed & media)
    if spine and printer.spec.books and not printer.spec.books.inner_bleed:
        if _margins(trim, media)[spine] > _CLOSE:
            return "has bleed on the side of the spine"
        del margins[spine]
    if (least := min(margins.values())) < printer.spec.bleed - _CLOSE / 2:
        return f"has {least:.1f} mm of bleed instead of {printer.spec.bleed:g}"
    return ""


def _margins(inner: pikepdf.Rectangle, outer: pikepdf.Rectangle) -> dict[str, float]:
    return {
        "left": (inner.llx - outer.llx) / POINTS_PER_MM,
        "bottom": (inner.lly - outer.lly) / POINTS_PER_MM,
        "right": (outer.urx - inner.urx) / POINTS_PER_MM,
        "top": (outer.ury - inner.ury) / POINTS_PER_MM,
    }


def _extras(pdf: pikepdf.Pdf, spec: PrinterSpec) -> Iterator[str]:
    """Find what belongs on a screen."""
    if "/AcroForm" in pdf.Root or any(page.obj.get("/Annots") for page in pdf.pages):
        yield "has links, comments or form fields, which a printer refuses"
    if "/Outlines" in pdf.Root:
        yield "has bookmarks, which a printer refuses"
    if not spec.metadata and ("/Metadata" in pdf.Root or pdf.trailer.get("/Info")):
        yield f"has metadata, which {spec.title} refuses"


def _standard(pdf: pikepdf.Pdf, spec: PrinterSpec) -> Iterator[str]:
    intents = pdf.Root.get("/OutputIntents", pikepdf.Array())
    profiles = [
        each.DestOutputProfile for each in intents if each.get("/S") == "/GTS_PDFX" and "/DestOutputProfile" in each
    ]
    if not profiles:
        yield "has no embedded output intent"
    elif pdf.pdf_version < "1.5" and (version := profiles[0].read_bytes()[8]) > 2:
        yield f"has an ICC profile of version {version}, which PDF {pdf.pdf_version} cannot hold"
    info = pdf.trailer.get("/Info", pikepdf.Dictionary())
    claim = str(info.get("/GTS_PDFXConformance", info.get("/GTS_PDFXVersion", "no standard")))
    if (claim, pdf.pdf_version) != (spec.standard, spec.pdf_version):
        yield f"claims {claim} in PDF {pdf.pdf_version}, instead of {spec.standard} in PDF {spec.pdf_version}"


def _fonts(pdf: pikepdf.Pdf) -> Iterator[str]:
    for font in pdf.objects:
        if not isinstance(font, pikepdf.Dictionary) or font.get("/Type") != "/Font":
            continue
        # A composite font holds its file in a descendant, which this loop meets too.
        descriptor = font.get("/FontDescriptor", pikepdf.Dictionary())
        if font.get("/Subtype") not in ("/Type0", "/Type3") and not any(key in descriptor for key in _FONT_FILES):
            yield f"does not embed the font {str(font.get('/BaseFont')).lstrip('/')}"

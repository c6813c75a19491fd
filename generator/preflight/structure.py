"""What every PDF must have: its pages, their boxes, and its fonts."""

from __future__ import annotations

from collections.abc import Iterator

import pikepdf

from generator.artifacts.job import Output
from generator.geometry.sizes import POINTS_PER_MM, Size
from generator.model.printer import Printer

_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")
_CLOSE = 0.11  # mm


def problems(pdf: pikepdf.Pdf, output: Output, size: Size) -> Iterator[str]:
    if len(pdf.pages) != output.pages:
        yield f"has {len(pdf.pages)} pages instead of {output.pages}"
    sizes = enumerate(zip(pdf.pages, output.sizes or (size,) * len(pdf.pages), strict=False), 1)
    wrong = (f"{found} on page {n}" for n, (page, wanted) in sizes if (found := _boxes(page, wanted, output.printer)))
    yield from filter(None, [next(wrong, "")])
    yield from _fonts(pdf)
    if output.printer and output.printer.spec.format.startswith("pdf/x"):
        yield from _standard(pdf)


def _boxes(page: pikepdf.Page, wanted: Size, printer: Printer | None) -> str:
    if printer and not ("/TrimBox" in page.obj and "/BleedBox" in page.obj):
        return "has no TrimBox or no BleedBox"
    media, bleed, trim = (pikepdf.Rectangle(box) for box in (page.mediabox, page.bleedbox, page.trimbox))
    box = trim if printer else media
    found = Size(round(box.width / POINTS_PER_MM, 1), round(box.height / POINTS_PER_MM, 1))
    if max(abs(found.width - wanted.width), abs(found.height - wanted.height)) > _CLOSE:
        return f"measures {found} instead of {wanted}"
    if printer and (least := _margin(trim, bleed & media)) < printer.spec.bleed - _CLOSE / 2:
        return f"has {least:.1f} mm of bleed instead of {printer.spec.bleed:g}"
    return ""


def _margin(inner: pikepdf.Rectangle, outer: pikepdf.Rectangle) -> float:
    sides = (inner.llx - outer.llx, inner.lly - outer.lly, outer.urx - inner.urx, outer.ury - inner.ury)
    return min(sides) / POINTS_PER_MM


def _standard(pdf: pikepdf.Pdf) -> Iterator[str]:
    intents = pdf.Root.get("/OutputIntents", pikepdf.Array())
    if not any(intent.get("/S") == "/GTS_PDFX" and "/DestOutputProfile" in intent for intent in intents):
        yield "has no embedded output intent"
    if "/AcroForm" in pdf.Root or any(page.obj.get("/Annots") for page in pdf.pages):
        yield "has links or form fields, which PDF/X forbids"


def _fonts(pdf: pikepdf.Pdf) -> Iterator[str]:
    for font in pdf.objects:
        if not isinstance(font, pikepdf.Dictionary) or font.get("/Type") != "/Font":
            continue
        # A composite font holds its file in a descendant, which this loop meets too.
        descriptor = font.get("/FontDescriptor", pikepdf.Dictionary())
        if font.get("/Subtype") not in ("/Type0", "/Type3") and not any(key in descriptor for key in _FONT_FILES):
            yield f"does not embed the font {str(font.get('/BaseFont')).lstrip('/')}"

"""Factory files, as a printer's profile asks for them."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from io import BytesIO

import pikepdf
import pypdfium2
from pikepdf import Dictionary, Name

from generator.artifacts.job import BookFile, Master, Output, Piece
from generator.artifacts.pdf_digests import PdfDigests
from generator.editions import raster
from generator.editions.outlines import outline_path
from generator.editions.press import book_pages, pdfx, signatures
from generator.editions.press.book_order import BookOrder
from generator.editions.press.cmyk import JPEG_QUALITY, CmykPress, RgbPress
from generator.editions.press.flattening import flatten
from generator.editions.press.leaf import Leaf
from generator.editions.press.overprint import knock_out_heavy_grounds
from generator.editions.repaint import repaint
from generator.editions.resampling import PictureNeeds, resample_pictures
from generator.editions.saving import save_pdf
from generator.editions.sheets import Sheets, strokes
from generator.geometry.sizes import BLEED, POINTS_PER_MM, Size
from generator.model.printer import Printer
from generator.pictures.bitmaps import PRINT_PPI
from generator.system.memo import memoised


def factory_files(master: Master, printer: Printer) -> Iterator[Output]:
    """Make a master's files for one printer."""
    piece = master.piece
    with pikepdf.open(BytesIO(master.pdf)) as source:
        _prepare(source, printer)
        for suffix, leaves in signatures.files(piece, master.pages, printer.spec).items():
            output = _output(source, piece, suffix, leaves, printer, master.pdf)
            if printer.spec.format == "png":
                stem = output.path.removesuffix(".pdf")
                yield replace(output, path=f"{stem}/", withheld=True)
                yield from _pictures(output.data, leaves, printer, stem)
            else:
                yield output


def book_files(master: Master, cover: Master, order: BookOrder, printer: Printer) -> Iterator[Output]:
    """Make a book's interior and, once its spine is known, its cover. `cover` has the pages of `Job.cover`."""
    piece = master.piece
    assert piece.book
    identity = master.pdf + cover.pdf
    facts = BookFile(False, order.pages, order.binding, order.paper)
    with pikepdf.open(BytesIO(master.pdf)) as source, pikepdf.open(BytesIO(cover.pdf)) as extra:
        if piece.book.has_covers:
            source.pages[0] = extra.pages[book_pages.TITLE_PAGE]
            del source.pages[-1]
        _prepare(source, printer)
        leaves = book_pages.interior(piece, order, printer.spec)
        yield replace(_output(source, piece, "", leaves, printer, identity), book=facts)
    if order.spine is not None:
        with pikepdf.open(BytesIO(cover.pdf)) as source:
            _prepare(source, printer)
            output = _output(source, piece, "-cover", [book_pages.cover(piece, order, printer.spec)], printer, identity)
            yield replace(output, book=replace(facts, is_cover=True), layout=())


def _prepare(source: pikepdf.Pdf, printer: Printer) -> None:
    """Give the pages the printer's colours, and take out what it refuses."""
    if printer.spec.format != "png":
        resample_pictures(source, PictureNeeds(max(PRINT_PPI, printer.spec.ppi), JPEG_QUALITY, keeps_lossless=True))
    cmyk = CmykPress(printer, printer.intent.icc) if printer.intent else None
    palette = cmyk or RgbPress(printer)
    if not printer.spec.allows_transparency:
        flatten(source, palette)
    if cmyk:
        knock_out_heavy_grounds(source, cmyk)
    repaint(source, palette)
    pdfx.drop_idle_features(source, printer.spec.allows_transparency)


def _output(
    source: pikepdf.Pdf, piece: Piece, suffix: str, leaves: list[Leaf], printer: Printer, identity: bytes
) -> Output:
    stem = f"press/{printer.name}/{piece.id}{suffix}"
    data = _assemble(Sheets(source, piece), leaves, printer, stem.encode() + hashlib.sha256(identity).digest())
    cuts = tuple(leaf.cut for leaf in leaves)
    layout = tuple(leaf.areas for leaf in leaves)
    output = Output(f"{stem}.pdf", "press", data, len(leaves), cuts[0], sizes=cuts, printer=printer, layout=layout)
    return replace(output, outline=leaves[0].outline, tokens=tuple(leaf.token_areas for leaf in leaves))


def _assemble(sheets: Sheets, leaves: list[Leaf], printer: Printer, identity: bytes) -> bytes:
    with sheets.pdf as pdf:
        for leaf in leaves:
            left, bottom = leaf.margins
            die = [f"1 0 0 1 {left:.3f} {bottom:.3f} cm 0.25 w /Overprint gs /Cut CS 1 SCN", *strokes(leaf.cuts)]
            die += (f"{outline_path(leaf.outline, x=a.x, y=a.y)} S" for a in leaf.tokens if leaf.outline)
            die += ["[2 1.5] 0 d /Crease CS 1 SCN", *strokes(leaf.folds)]
            page = sheets.add(leaf.page, leaf.placements(), die if leaf.cuts else _whitening(leaf, printer)).obj
            if leaf.cuts:
                page.Resources = _die_inks(cmyk=printer.intent is not None)
            _set_boxes(page, leaf)
        if printer.intent:
            pdfx.declare(pdf, printer.spec, printer.intent, identity)
        if not printer.spec.metadata:
            del pdf.docinfo
        return save_pdf(pdf, printer.spec.pdf_version)


def _set_boxes(page: pikepdf.Object, leaf: Leaf) -> None:
    left, bottom = leaf.margins
    right = left + leaf.cut.width
    top = bottom + leaf.cut.height
    page.TrimBox = [round(side * POINTS_PER_MM, 4) for side in (left, bottom, right, top)]
    around = (side * POINTS_PER_MM for side in (left - BLEED, bottom - BLEED, right + BLEED, top + BLEED))
    page.BleedBox = (pikepdf.Rectangle(*around) & pikepdf.Rectangle(pikepdf.Array(page.MediaBox))).as_array()


def _whitening(leaf: Leaf, printer: Printer) -> Iterator[str]:
    left, bottom = leaf.margins
    white = "0 0 0 0 k" if printer.intent else "1 1 1 rg"
    for area in leaf.whitened:
        yield f"{white} {left + area.x:.3f} {bottom + area.y:.3f} {area.size.width:.3f} {area.size.height:.3f} re f"


def _die_inks(cmyk: bool) -> Dictionary:
    """Spot colours, which a factory finds by name. They show as magenta and cyan."""
    space, blank = (Name.DeviceCMYK, [0, 0, 0, 0]) if cmyk else (Name.DeviceRGB, [1, 1, 1])
    inks = Dictionary()
    for name, channel in (("/Cut", 1), ("/Crease", 0)):
        full = [1 - level if index == channel else level for index, level in enumerate(blank)]
        tint = Dictionary(FunctionType=2, Domain=[0, 1], C0=blank, C1=full, N=1)
        inks[name] = pikepdf.Array([Name.Separation, Name(name), space, tint])
    return Dictionary(ColorSpace=inks, ExtGState=Dictionary(Overprint=Dictionary(OP=True)))


def _pictures(data: bytes, leaves: list[Leaf], printer: Printer, stem: str) -> Iterator[Output]:
    ppi = printer.spec.ppi
    made: dict[object, bytes] = {}
    digests = PdfDigests()
    with pypdfium2.PdfDocument(data) as document, pikepdf.open(BytesIO(data)) as pdf:
        for index, leaf in enumerate(leaves):
            if (key := (leaf.shows, leaf.cuts, leaf.tokens)) not in made:
                draw = partial(_picture, document, index, leaf.page, ppi)
                made[key] = memoised(draw, "press picture", digests.of(pdf.pages[index].obj), leaf.page, ppi)
            pixels = raster.pixels_of(leaf.page, ppi)
            yield Output(f"{stem}/{leaf.name}.png", "press", made[key], printer=printer, pixels=pixels)


def _picture(document: pypdfium2.PdfDocument, index: int, size: Size, ppi: int) -> bytes:
    return raster.png(raster.render_page(document[index], size, ppi), ppi)

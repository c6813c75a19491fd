"""Factory files, as a printer's profile asks for them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO

import pikepdf
import pypdfium2
from pikepdf import Dictionary, Name

from generator.artifacts.job import Master, Output
from generator.editions import raster
from generator.editions.press import pdfx, signatures
from generator.editions.press.cmyk import JPEG_QUALITY, CmykPress, RgbPress
from generator.editions.press.signatures import Leaf
from generator.editions.press.stencils import cut_out_drawings
from generator.editions.repaint import repaint
from generator.editions.resampling import PictureNeeds, resample_pictures
from generator.editions.saving import save_pdf
from generator.editions.sheets import Sheets, strokes
from generator.geometry.sizes import POINTS_PER_MM
from generator.model.printer import Printer
from generator.pictures.bitmaps import PRINT_PPI


def factory_files(master: Master, printer: Printer) -> Iterator[Output]:
    """Make a master's files for one printer."""
    piece = master.piece
    with pikepdf.open(BytesIO(master.pdf)) as source:
        if printer.spec.format != "png":
            resample_pictures(source, PictureNeeds(max(PRINT_PPI, printer.spec.ppi), JPEG_QUALITY, keeps_lossless=True))
        repaint(source, CmykPress(printer, printer.intent.icc) if printer.intent else RgbPress(printer))
        cut_out_drawings(source, printer.spec.allows_transparency)
        pdfx.drop_idle_features(source, printer.spec.allows_transparency)
        for suffix, leaves in signatures.files(piece, master.pages, printer.spec).items():
            stem = f"press/{printer.name}/{piece.id}{suffix}"
            data = _assemble(Sheets(source, piece), leaves, printer, stem.encode() + master.pdf)
            cuts, layout = tuple(leaf.cut for leaf in leaves), tuple(leaf.areas for leaf in leaves)
            output = Output(
                f"{stem}.pdf", "press", data, len(leaves), cuts[0], sizes=cuts, printer=printer, layout=layout
            )
            if printer.spec.format == "png":
                yield replace(output, path=f"{stem}/", withheld=True)
                yield from _pictures(data, leaves, printer, stem)
            else:
                yield output


def _assemble(sheets: Sheets, leaves: list[Leaf], printer: Printer, identity: bytes) -> bytes:
    with sheets.pdf as pdf:
        for leaf in leaves:
            left, bottom = leaf.margins
            die = [f"1 0 0 1 {left:.3f} {bottom:.3f} cm 0.25 w /Overprint gs /Cut CS 1 SCN", *strokes(leaf.cuts)]
            die += ["[2 1.5] 0 d /Crease CS 1 SCN", *strokes(leaf.folds)]
            page = sheets.add(leaf.page, leaf.placements(), die if leaf.cuts else ()).obj
            if leaf.cuts:
                page.Resources = _die_inks(cmyk=printer.intent is not None)
            trim = (left, bottom, left + leaf.cut.width, bottom + leaf.cut.height)
            page.BleedBox, page.TrimBox = [*page.MediaBox], [round(side * POINTS_PER_MM, 4) for side in trim]
        if printer.intent:
            pdfx.declare(pdf, printer.spec.format, printer.intent, identity)
        return save_pdf(pdf, pdfx.VERSIONS.get(printer.spec.format, "1.7"))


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
    ppi, made = printer.spec.ppi, dict[object, bytes]()
    with pypdfium2.PdfDocument(data) as document:
        for index, leaf in enumerate(leaves):
            if (key := (leaf.shows, leaf.cuts)) not in made:
                made[key] = raster.png(raster.render_page(document[index], leaf.page, ppi), ppi)
            pixels = raster.pixels_of(leaf.page, ppi)
            yield Output(f"{stem}/{leaf.name}.png", "press", made[key], printer=printer, pixels=pixels)

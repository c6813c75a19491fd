"""Draws chosen marks of a page with PDFium, to learn what colour they give."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from typing import Self

import numpy
import pikepdf
import pypdfium2
from numpy.typing import NDArray
from pypdfium2 import raw

from generator.editions.press.display.marks import Box, Mark
from generator.editions.press.display.resources import Resources
from generator.editions.press.display.writing import Writer

Scene = tuple[Mark, ...]
Pixels = NDArray[numpy.uint8]
Flags = NDArray[numpy.bool_]


@dataclass(frozen=True)
class Window:
    """A rectangle of whole pixels, counted from the top left of a page."""

    page: Box
    scale: float  # Pixels to the point.
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def on(cls, box: Box, page: Box, ppi: float) -> Self:
        scale = ppi / 72
        left = math.floor((box.left - page.left) * scale)
        top = math.floor((page.top - box.top) * scale)
        right = math.ceil((box.right - page.left) * scale)
        bottom = math.ceil((page.top - box.bottom) * scale)
        return cls(page, scale, left, top, max(right, left + 1), max(bottom, top + 1))

    @property
    def box(self) -> Box:
        left, right = (self.page.left + x / self.scale for x in (self.left, self.right))
        bottom, top = (self.page.top - y / self.scale for y in (self.bottom, self.top))
        return Box(left, bottom, right, top)

    def part(self, box: Box) -> tuple[slice, slice]:
        """Give the rows and the columns of this window that show a box."""
        inner = Window.on(box, self.page, self.scale * 72)
        rows = slice(max(0, inner.top - self.top), inner.bottom - self.top)
        return rows, slice(max(0, inner.left - self.left), inner.right - self.left)


def grown(area: Flags, pixels: int) -> Flags:
    """Spread an area by that many pixels each way."""
    area = area.copy()
    for view in (area, area.T):
        for _ in range(pixels):
            view[1:] |= view[:-1]
            view[:-1] |= view[1:]
    return area


class Scenes:
    """Some selections of one page's marks. They share a PDFium page, so that a picture is decoded once for all."""

    def __init__(self, scenes: Iterable[Scene], resources: Resources, page: Box) -> None:
        self._indices = {scene: index for index, scene in enumerate(dict.fromkeys(filter(None, scenes)))}
        data = BytesIO()
        with pikepdf.new() as pdf:
            writer = Writer(pdf, resources, page)
            forms = {f"/S{index}": writer.form(scene) for scene, index in self._indices.items()}
            sheet = pdf.add_blank_page().obj
            sheet.MediaBox = list(page)
            sheet.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(forms))
            sheet.Contents = pdf.make_stream(" ".join(f"{name} Do" for name in forms).encode())
            pdf.save(data, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
        self._document = pypdfium2.PdfDocument(data.getvalue())
        self._page = self._document[0]
        self._forms = [raw.FPDFPage_GetObject(self._page, index) for index in range(len(forms))]
        for form in self._forms:
            raw.FPDFPageObj_SetIsActive(form, False)

    def close(self) -> None:
        self._document.close()

    def colours(self, scene: Scene, window: Window, smooth: bool = True) -> Pixels:
        """Draw a scene on white paper, in RGB. Unless it is `smooth`, a hairline keeps its full colour."""
        rough = raw.FPDF_RENDER_NO_SMOOTHPATH | raw.FPDF_RENDER_NO_SMOOTHIMAGE | raw.FPDF_RENDER_NO_SMOOTHTEXT
        return self._drawn(scene, window, (255, 255, 255, 255), 0 if smooth else rough)[..., 2::-1]

    def coverage(self, scene: Scene, window: Window) -> Pixels:
        """Draw a scene on nothing, and give its opacity."""
        return self._drawn(scene, window, (0, 0, 0, 0), 0)[..., 3].copy()

    def _drawn(self, scene: Scene, window: Window, ground: tuple[int, int, int, int], flags: int) -> Pixels:
        width = window.right - window.left
        height = window.bottom - window.top
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRA)
        bitmap.fill_rect(ground, 0, 0, width, height)
        if scene:
            form = self._forms[self._indices[scene]]
            matrix = raw.FS_MATRIX(window.scale, 0, 0, window.scale, -window.left, -window.top)
            raw.FPDFPageObj_SetIsActive(form, True)
            raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self._page, matrix, raw.FS_RECTF(0, 0, width, height), flags)
            raw.FPDFPageObj_SetIsActive(form, False)
        pixels: Pixels = bitmap.to_numpy()
        return pixels

"""What a page of a PDF paints, in order. Lengths are in points, from the foot of the page."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from contextlib import closing

import numpy
import pypdfium2
import shapely
from PIL import Image
from pypdfium2 import raw

from generator.typeset.audit import objects
from generator.typeset.audit.drawn import join_letters
from generator.typeset.audit.objects import Group, PaintedShape, PaintedText
from generator.typeset.audit.verdicts import Bounds
from generator.typeset.measures import TextRun

Window = tuple[int, int, int, int]  # Left, top, right and bottom, in pixels.

_FILLED = (raw.FPDF_TEXTRENDERMODE_FILL, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)


class Painting:
    """The objects of one page."""

    def __init__(self, page: pypdfium2.PdfPage, runs: Sequence[TextRun], marks: Mapping[int, int]) -> None:
        self.page = page
        marked = {marks[run.box_id]: run for run in runs if run.box_id in marks}
        self._runs = {mark: run for mark, run in marked.items() if not run.is_drawn}
        self._drawings = {mark: run for mark, run in marked.items() if run.is_drawn}
        self.media: Bounds = page.get_mediabox()
        self.trim: Bounds = page.get_trimbox()
        self.shapes: list[PaintedShape] = []
        self._texts: dict[int, PaintedText] = {}
        self._drawn_letters: list[PaintedText] = []
        self._count = 0
        self._read(())
        self.texts = [*self._texts.values(), *join_letters(page, self._drawn_letters)]
        self.texts.sort(key=lambda text: text.rank)
        self.unpainted = [run for run in runs if marks.get(run.box_id) not in self._texts]
        if self.texts:
            corners = [corner for text in self.texts for corner in text.corners]
            owners = [index for index, text in enumerate(self.texts) for _ in text.corners]
            outlines = shapely.convex_hull(numpy.asarray(shapely.linestrings(corners, indices=owners)))
            for text, outline in zip(self.texts, outlines, strict=True):
                text.outline = outline

    def _read(self, groups: tuple[Group, ...], within: TextRun | None = None) -> None:
        """Read the objects of the innermost group, or else of the page. They may be `within` a drawing."""
        for handle in self.page.get_objects(max_depth=1, form=groups[-1].handle if groups else None):
            self._count += 1
            kind = handle.type
            mark = objects.mark_of(handle)
            drawing = within or self._drawings.get(mark)
            if drawing and kind == raw.FPDF_PAGEOBJ_TEXT and raw.FPDFTextObj_GetTextRenderMode(handle) in _FILLED:
                letter = PaintedText(drawing, self._count, groups, [handle], objects.corners_of(handle, groups))
                self._drawn_letters.append(letter)
            elif mark in self._runs and kind == raw.FPDF_PAGEOBJ_TEXT:
                if mark not in self._texts:
                    self._texts[mark] = PaintedText(self._runs[mark], self._count, groups)
                self._texts[mark].handles.append(handle)
                self._texts[mark].corners += objects.corners_of(handle, groups)
            elif mark in self._runs:  # A line under or through a run belongs to it, and hides nothing.
                raw.FPDFPageObj_SetIsActive(handle, False)
            elif kind == raw.FPDF_PAGEOBJ_FORM and (drawing or not raw.FPDFPageObj_CountMarks(handle)):
                # A picture is marked, and is taken whole.
                group = Group(handle, objects.colour_of(handle)[3], objects.page_matrix(handle, groups))
                self._read((*groups, group), drawing)
            else:
                is_picture = mark >= 0 or drawing is not None or kind != raw.FPDF_PAGEOBJ_PATH
                self.shapes.append(PaintedShape(handle, self._count, objects.bounds_of(handle, groups), is_picture))

    def window(self, bounds: Bounds, scale: float) -> Window:
        """The pixels that hold an area, at `scale` pixels to the point. Those off the page are left out."""
        page_left, page_bottom, page_right, page_top = self.media
        width, height = int((page_right - page_left) * scale), int((page_top - page_bottom) * scale)
        left = min(max(math.floor((bounds[0] - page_left) * scale), 0), width - 1)
        top = min(max(math.floor((page_top - bounds[3]) * scale), 0), height - 1)
        right = min(max(math.ceil((bounds[2] - page_left) * scale), left + 1), width)
        bottom = min(max(math.ceil((page_top - bounds[1]) * scale), top + 1), height)
        return left, top, right, bottom

    def draw(self, window: Window, scale: float) -> Image.Image:
        """Draw a part of the page on white paper, with the objects as they now are."""
        left, top, right, bottom = window
        width, height = right - left, bottom - top
        with closing(pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)) as bitmap:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            matrix, clip = raw.FS_MATRIX(scale, 0, 0, scale, -left, -top), raw.FS_RECTF(0, 0, width, height)
            raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self.page, matrix, clip, 0)
            return Image.frombytes("RGB", (width, height), bitmap.buffer, "raw", "BGRX")

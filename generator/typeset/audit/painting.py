"""What a page of a PDF paints, in order. Lengths are in points, from the foot of the page."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from typing import Any

import numpy
import pypdfium2
import shapely
from PIL import Image
from pypdfium2 import raw

from generator.typeset.audit.drawn import join_letters
from generator.typeset.audit.objects import (
    Group,
    Lettering,
    Shape,
    bounds_of,
    colour_of,
    corners_of,
    mark_of,
    matrix_of,
)
from generator.typeset.audit.verdicts import Bounds
from generator.typeset.survey import Run

Window = tuple[int, int, int, int]  # Left, top, right and bottom, in pixels.

_FILLED = (raw.FPDF_TEXTRENDERMODE_FILL, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)


class Painting:
    """The objects of one page."""

    def __init__(self, page: pypdfium2.PdfPage, runs: Sequence[Run], marks: Mapping[int, int]) -> None:
        self.page = page
        marked = {marks[run.box_id]: run for run in runs if run.box_id in marks}
        self._runs = {mark: run for mark, run in marked.items() if not run.is_drawn}
        self._drawings = {mark: run for mark, run in marked.items() if run.is_drawn}
        self.media: Bounds = page.get_mediabox()
        self.trim: Bounds = page.get_trimbox()
        self.shapes: list[Shape] = []
        self._letterings: dict[int, Lettering] = {}
        self._drawn_letters: list[Lettering] = []
        self._count = 0
        self._read((raw.FPDFPage_GetObject(page, i) for i in range(raw.FPDFPage_CountObjects(page))), ())
        self.letterings = [*self._letterings.values(), *join_letters(page, self._drawn_letters)]
        self.letterings.sort(key=lambda lettering: lettering.rank)
        self.unpainted = [run for run in runs if marks.get(run.box_id) not in self._letterings]
        if self.letterings:
            corners = [corner for lettering in self.letterings for corner in lettering.corners]
            owners = [index for index, lettering in enumerate(self.letterings) for _ in lettering.corners]
            outlines = shapely.convex_hull(numpy.asarray(shapely.linestrings(corners, indices=owners)))
            for lettering, outline in zip(self.letterings, outlines, strict=True):
                lettering.outline = outline

    def _read(self, handles: Iterable[Any], groups: tuple[Group, ...], within: Run | None = None) -> None:
        """Read those objects, which may be `within` a drawing."""
        for handle in handles:
            self._count += 1
            kind, mark = raw.FPDFPageObj_GetType(handle), mark_of(handle)
            drawing = within or self._drawings.get(mark)
            if drawing and kind == raw.FPDF_PAGEOBJ_TEXT and raw.FPDFTextObj_GetTextRenderMode(handle) in _FILLED:
                letter = Lettering(drawing, self._count, groups, [handle], corners_of(handle, groups))
                self._drawn_letters.append(letter)
            elif mark in self._runs and kind == raw.FPDF_PAGEOBJ_TEXT:
                if mark not in self._letterings:
                    self._letterings[mark] = Lettering(self._runs[mark], self._count, groups)
                self._letterings[mark].handles.append(handle)
                self._letterings[mark].corners += corners_of(handle, groups)
            elif mark in self._runs:  # A line under or through a run belongs to it, and hides nothing.
                raw.FPDFPageObj_SetIsActive(handle, False)
            elif kind == raw.FPDF_PAGEOBJ_FORM and (drawing or not raw.FPDFPageObj_CountMarks(handle)):
                # A picture is marked, and is taken whole.
                group = Group(handle, colour_of(handle)[3], matrix_of(handle, groups))
                count = raw.FPDFFormObj_CountObjects(handle)
                self._read((raw.FPDFFormObj_GetObject(handle, i) for i in range(count)), (*groups, group), drawing)
            else:
                is_picture = mark >= 0 or drawing is not None or kind != raw.FPDF_PAGEOBJ_PATH
                self.shapes.append(Shape(handle, self._count, bounds_of(handle, groups), is_picture))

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

"""The objects that a page of a PDF paints, as PDFium reads them. Lengths are in points, from the foot of the page.

Any object can be hidden or recoloured, and the page drawn again, without the file being read a second time.
"""

from __future__ import annotations

import ctypes
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import shapely
from fontTools.misc.bezierTools import cubicPointAtT
from pypdfium2 import PdfMatrix, raw

from generator.typeset.audit.verdicts import Bounds
from generator.typeset.measures import TextRun

Colour = tuple[int, int, int]

_CURVE_STEPS = (0.25, 0.5, 0.75, 1.0)


@dataclass(frozen=True, eq=False)
class Group:
    """What an element with an `opacity` paints."""

    handle: Any
    opacity: int  # Out of 255.
    matrix: PdfMatrix  # From its content to the page.


@dataclass(frozen=True, eq=False)
class PaintedShape:
    """Anything painted that is not a run of text: a panel, a rule, a picture, or a piece of a drawing."""

    handle: Any
    rank: int  # In the order of painting.
    bounds: Bounds
    is_picture: bool


@dataclass(eq=False)
class PaintedText:
    """A run of text as it is painted."""

    run: TextRun
    rank: int
    groups: tuple[Group, ...]  # Those that it is in, from the outermost.
    handles: list[Any] = field(default_factory=list)  # One for each font that it uses.
    corners: list[tuple[float, float]] = field(default_factory=list)
    outline: Any = None  # The polygon around its ink.

    @cached_property
    def fill(self) -> tuple[int, int, int, int]:
        return colour_of(self.handles[0])

    @cached_property
    def stroke(self) -> tuple[int, int, int, int] | None:
        """Only the words of a drawing can have one."""
        if raw.FPDFTextObj_GetTextRenderMode(self.handles[0]) != raw.FPDF_TEXTRENDERMODE_FILL_STROKE:
            return None
        return colour_of(self.handles[0], raw.FPDFPageObj_GetStrokeColor)

    @property
    def colour(self) -> Colour:
        return self.fill[:3]

    @property
    def group_opacity(self) -> float:
        return math.prod(group.opacity / 255 for group in self.groups)

    @property
    def opacity(self) -> float:
        return self.group_opacity * self.fill[3] / 255

    @cached_property
    def matrix(self) -> PdfMatrix:
        return page_matrix(self.handles[0], self.groups)

    @cached_property
    def em(self) -> float:
        """Its type size, after every transform."""
        size = ctypes.c_float()
        raw.FPDFTextObj_GetFontSize(self.handles[0], size)
        a, b, c, d, _, _ = self.matrix.get()
        return size.value * math.sqrt(abs(a * d - b * c))

    @property
    def angle(self) -> float:
        """Of its baseline, in radians."""
        return math.atan2(self.matrix.b, self.matrix.a)

    def clips(self) -> Iterator[shapely.Geometry]:
        """The shapes outside which it is not painted."""
        holders = [*(group.handle for group in self.groups), *self.handles[:1]]
        for depth, holder in enumerate(holders):
            yield from _clips(holder, self.groups[:depth])


@contextmanager
def hidden(painted: Iterable[PaintedShape | PaintedText]) -> Iterator[None]:
    """Leave these out of what is drawn."""
    handles = [handle for one in painted for handle in (one.handles if isinstance(one, PaintedText) else [one.handle])]
    for handle in handles:
        raw.FPDFPageObj_SetIsActive(handle, False)
    yield
    for handle in handles:
        raw.FPDFPageObj_SetIsActive(handle, True)


@contextmanager
def recoloured(texts: Iterable[PaintedText], colour: Colour) -> Iterator[None]:
    """Draw these in one solid colour. The groups that they are in keep their opacity."""
    coats = []
    for text in texts:
        coats += [(raw.FPDFPageObj_SetFillColor, handle, text.fill) for handle in text.handles]
        if text.stroke:
            coats += [(raw.FPDFPageObj_SetStrokeColor, handle, text.stroke) for handle in text.handles]
    for paint, handle, _ in coats:
        paint(handle, *colour, 255)
    yield
    for paint, handle, own in coats:
        paint(handle, *own)


@contextmanager
def made_opaque(texts: Iterable[PaintedText]) -> Iterator[None]:
    """Draw the groups that these are in at full strength."""
    groups = {group for text in texts for group in text.groups}
    for group in groups:
        raw.FPDFPageObj_SetFillColor(group.handle, 0, 0, 0, 255)
    yield
    for group in groups:
        raw.FPDFPageObj_SetFillColor(group.handle, 0, 0, 0, group.opacity)


def mark_of(handle: Any) -> int:
    """The number that WeasyPrint gave to a run or an image, or -1. What is not read aloud keeps it as `Mark`."""
    number = ctypes.c_int(raw.FPDFPageObj_GetMarkedContentID(handle))
    if number.value < 0 and (outermost := raw.FPDFPageObj_GetMark(handle, 0)):
        raw.FPDFPageObjMark_GetParamIntValue(outermost, b"Mark", number)
    return number.value


def colour_of(handle: Any, read: Any = raw.FPDFPageObj_GetFillColor) -> tuple[int, int, int, int]:
    red, green, blue, alpha = ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint(255)
    read(handle, red, green, blue, alpha)
    return red.value, green.value, blue.value, alpha.value


def page_matrix(handle: Any, groups: tuple[Group, ...]) -> PdfMatrix:
    matrix = handle.get_matrix()
    return matrix.multiply(groups[-1].matrix) if groups else matrix


def _on_the_page(points: list[tuple[float, float]], groups: tuple[Group, ...]) -> list[tuple[float, float]]:
    return [groups[-1].matrix.on_point(*point) for point in points] if groups else points


def bounds_of(handle: Any, groups: tuple[Group, ...]) -> Bounds:
    bounds: Bounds = handle.get_bounds()
    return groups[-1].matrix.on_rect(*bounds) if groups else bounds


def corners_of(handle: Any, groups: tuple[Group, ...]) -> list[tuple[float, float]]:
    return _on_the_page(list(handle.get_quad_points()), groups)


def _clips(handle: Any, groups: tuple[Group, ...]) -> Iterator[shapely.Geometry]:
    clip = raw.FPDFPageObj_GetClipPath(handle)
    x, y = ctypes.c_float(), ctypes.c_float()
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        points: list[tuple[float, float]] = []
        controls: list[tuple[float, float]] = []
        for index in range(raw.FPDFClipPath_CountPathSegments(clip, path)):
            segment = raw.FPDFClipPath_GetPathSegment(clip, path, index)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            is_curve = raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_BEZIERTO
            (controls if is_curve else points).append((x.value, y.value))
            if len(controls) == 3:
                points += [cubicPointAtT(points[-1], *controls, t) for t in _CURVE_STEPS]
                controls.clear()
        # CSS clips to rectangles, rounded or not, which are convex.
        yield shapely.convex_hull(shapely.multipoints(_on_the_page(points, groups)))

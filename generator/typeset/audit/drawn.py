"""Makes runs of the words in a template's `svg` elements, which WeasyPrint paints one letter at a time."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from typing import Any

import pypdfium2
import shapely
from pypdfium2 import raw

from generator.typeset.audit.objects import PaintedText, hidden

_WIDEST_STEP = 1.6  # In ems, from one letter to the next.
_SAME_BASELINE = 0.05  # In ems.


def join_letters(page: pypdfium2.PdfPage, letters: Sequence[PaintedText]) -> list[PaintedText]:
    """Join the letters that follow one another on a line, and give each run its words."""
    if not letters:
        return []
    joined = [letters[0]]
    for before, letter in pairwise(letters):
        if _follows(before, letter):
            joined[-1].handles += letter.handles
            joined[-1].corners += letter.corners
        else:
            joined.append(letter)
    # PDFium reads only one of two like letters in nearly the same place, so a run is read apart from its shadows.
    waiting = joined
    while waiting:
        apart = _clear_of_one_another(waiting)
        _read_words(page, apart, joined)
        waiting = [text for text in waiting if text not in apart]
    return joined


def _clear_of_one_another(texts: list[PaintedText]) -> set[PaintedText]:
    """Those that overlap no earlier one."""
    outlines = [shapely.multipoints(text.corners).convex_hull for text in texts]
    pairs = shapely.STRtree(outlines).query(outlines, "intersects").T.tolist()
    overlapping = {later for earlier, later in pairs if earlier < later}
    return {text for index, text in enumerate(texts) if index not in overlapping}


def _read_words(page: pypdfium2.PdfPage, chosen: set[PaintedText], everyone: list[PaintedText]) -> None:
    with hidden(one for one in everyone if one not in chosen), closing(page.get_textpage()) as text_page:
        for text in chosen:
            words = "".join(_text(handle, text_page) for handle in text.handles)
            text.run = replace(text.run, text=" ".join(words.split()))


def _follows(before: PaintedText, letter: PaintedText) -> bool:
    if (before.run.box_id, before.groups, before.fill) != (letter.run.box_id, letter.groups, letter.fill):
        return False
    across = letter.matrix.e - before.matrix.e
    up = letter.matrix.f - before.matrix.f
    along = across * math.cos(before.angle) + up * math.sin(before.angle)
    aside = up * math.cos(before.angle) - across * math.sin(before.angle)
    return bool(0 < along < _WIDEST_STEP * before.em and abs(aside) < _SAME_BASELINE * before.em)


def _text(handle: Any, text_page: pypdfium2.PdfTextPage) -> str:
    length = raw.FPDFTextObj_GetText(handle, text_page, None, 0)
    buffer = ctypes.create_string_buffer(length)
    raw.FPDFTextObj_GetText(handle, text_page, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), length)
    return buffer.raw.decode("utf-16-le", "replace").rstrip("\0")

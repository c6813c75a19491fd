"""Reads the characters of a PDF's pages, and where each one stands."""

from __future__ import annotations

import ctypes
import re
from collections.abc import Container, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from pypdfium2 import raw

from generator.artifacts.letters import SOFT_HYPHEN
from generator.system.pdfium_lock import PDFIUM_LOCK

_NOTHING = "\u200b"  # It keeps the characters in step with their boxes.
_CUT = re.compile("[\x02\ufffe]|\u2010\r\n")  # PDFium's signs for a hyphen that ends a line, and WeasyPrint's.
_LINE = re.compile(rf"[^\s{SOFT_HYPHEN}][^\r\n{SOFT_HYPHEN}]*")
_WORD = re.compile(rf"[^\s{SOFT_HYPHEN}]+[\s{SOFT_HYPHEN}]*")
_PAIR = re.compile("[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]")


@dataclass(frozen=True, eq=False)
class PageText:
    """One page's characters, in the order in which they are painted. A hyphen that ends a line is a soft one."""

    text: str
    # For each character: left, bottom, right and top, in the page's points. It is NaN for what takes no room.
    boxes: NDArray[np.float64]
    frame: tuple[float, float, float, float]  # The same for the page as it is cut.


@contextmanager
def opened(pdf: bytes) -> Iterator[Any]:
    """Open a PDF with PDFium, for the other functions of this module."""
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        yield document


def read_pages(pdf: bytes, measured: Container[int] | None = None, is_proof: bool = False) -> list[PageText]:
    """Read every page, with the boxes of those that are `measured`. A proof is read without its margins."""
    with opened(pdf) as document:
        pages = range(len(document))
        # A proof's pages are drawings placed on its sheets, unless the program that saved it has flattened them.
        has_margins = is_proof and 3 * sum(_has_drawn_text(document[index]) for index in pages) >= len(pages)
        return [read_page(document[index], measured is None or index in measured, has_margins) for index in pages]


def read_page(page: Any, is_measured: bool = True, has_margins: bool = False) -> PageText:
    """Read one page of an open PDF."""
    page.set_rotation(0)  # PDFium would take the lines of a page that a reader has turned for columns.
    with closing(page), closing(page.get_textpage()) as characters:
        handle = characters.raw
        codes = [raw.FPDFText_GetUnicode(handle, index) for index in range(characters.count_chars())]
        text = _text(codes)
        order = _paint_order(page, handle, text, has_margins)
        boxes = _boxes(handle, text)[order] if is_measured else np.empty((0, 4))
        text = "".join(map(f"{text}\n".__getitem__, order))
        return PageText(text, boxes, page.get_trimbox())


def read_lines(pdf: bytes) -> list[tuple[tuple[float, str], ...]]:
    """Give each page's lines, with how far down it each one starts, from 0 to 1. It is quicker than `read_pages`."""
    pages = []
    with opened(pdf) as document:
        for page in document:
            with closing(page), closing(page.get_textpage()) as characters:
                text = _text([raw.FPDFText_GetUnicode(characters.raw, at) for at in range(characters.count_chars())])
                _, bottom, _, top = page.get_trimbox()
                lines = ((characters.get_charbox(line.start(), loose=True), line[0]) for line in _LINE.finditer(text))
                pages.append(tuple((round((top - box[3]) / (top - bottom), 3), words) for box, words in lines))
    return pages


def _text(codes: list[int]) -> str:
    text = "".join(chr(code) if 0 < code <= 0x10FFFF else _NOTHING for code in codes)
    return _CUT.sub(lambda cut: SOFT_HYPHEN * len(cut[0]), _PAIR.sub(_joined, text))


def _joined(surrogates: re.Match[str]) -> str:
    character = surrogates[0].encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return character.ljust(len(surrogates[0]), _NOTHING)


def _paint_order(page: Any, handle: Any, text: str, has_margins: bool) -> list[int]:
    """List a text's characters as they are painted, with -1 for a line's end. PDFium sorts them along each line."""
    ranks = {address: rank for rank, address in enumerate(_texts(_objects(page), skips_own=has_margins))}
    words = [(ranks.get(_address(raw.FPDFText_GetTextObject(handle, w.start()))), w) for w in _WORD.finditer(text)]
    order: list[int] = []
    for _, start, end in sorted((rank, *word.span()) for rank, word in words if rank is not None):
        if order and order[-1] != start - 1:
            order.append(-1)
        order += range(start, end)
    return order


def _has_drawn_text(page: Any) -> bool:
    with closing(page):
        return any(_texts(_objects(page), skips_own=True))


def _objects(page: Any) -> Iterator[Any]:
    return (raw.FPDFPage_GetObject(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page.raw)))


def _texts(objects: Iterator[Any], skips_own: bool = False) -> Iterator[int | None]:
    """Give the address of each text among some objects, and inside those that are drawings."""
    for each in objects:
        kind = raw.FPDFPageObj_GetType(each)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            count = raw.FPDFFormObj_CountObjects(each)
            yield from _texts(raw.FPDFFormObj_GetObject(each, index) for index in range(count))
        elif kind == raw.FPDF_PAGEOBJ_TEXT and not skips_own:
            yield _address(each)


def _address(pointer: Any) -> int | None:
    return ctypes.cast(pointer, ctypes.c_void_p).value


def _boxes(handle: Any, text: str) -> NDArray[np.float64]:
    found = []
    box = raw.FS_RECTF()
    for index, character in enumerate(text):
        is_set = character not in "\r\n" and raw.FPDFText_GetLooseCharBox(handle, index, box)
        if is_set and box.right > box.left and box.top > box.bottom:
            found.append((box.left, box.bottom, box.right, box.top))
        else:
            found.append((np.nan,) * 4)
    boxes = np.array([*found, (np.nan,) * 4], dtype=float)  # The last is for the line ends that are added.
    _share_ligatures(boxes)
    return boxes


def _share_ligatures(boxes: NDArray[np.float64]) -> None:
    """Give each letter of a ligature its own part of their common box."""
    repeats = set(np.flatnonzero((boxes[1:] == boxes[:-1]).all(axis=1)) + 1)
    for first in sorted(index - 1 for index in repeats if index - 1 not in repeats):
        end = first + 1
        while end in repeats:
            end += 1
        edges = np.linspace(boxes[first, 0], boxes[first, 2], end - first + 1)
        boxes[first:end, 0] = edges[:-1]
        boxes[first:end, 2] = edges[1:]

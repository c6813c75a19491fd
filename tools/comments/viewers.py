"""Adds annotations to a PDF, in the forms that different viewers give them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from contextlib import closing
from io import BytesIO
from typing import Any
from xml.sax.saxutils import escape

import pikepdf
import pypdfium2
from pikepdf import Array, Dictionary, Name

Box = tuple[float, float, float, float]  # Left, bottom, right and top.

FORMS = (
    "highlight", "bare highlight", "underline", "squiggly", "strikeout", "strikeout with a note", "grouped replacement",
    "caret", "sticky note", "callout", "ink",
)  # fmt: skip
_RICH = '<?xml version="1.0"?><body xmlns="http://www.w3.org/1999/xhtml"><p dir="ltr"><span>{}</span></p></body>'


class Viewer:
    """A PDF that is being marked."""

    def __init__(self, data: bytes) -> None:
        self.pdf = pikepdf.open(BytesIO(data))
        self._document = pypdfium2.PdfDocument(data)

    def text(self, page: int) -> str:
        """Give a page's characters, numbered as `boxes` takes them."""
        with closing(self._document[page].get_textpage()) as text:
            return "".join(chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)) for index in range(text.count_chars()))

    def boxes(self, page: int, characters: range, loose: bool = True) -> list[Box]:
        """Give the box of some characters on each of their lines."""
        lines: list[list[Box]] = [[]]
        letters = self.text(page)
        with closing(self._document[page].get_textpage()) as text:
            for index in characters:
                if letters[index] not in "\r\n":
                    lines[-1].append(text.get_charbox(index, loose=loose))
                if letters[index] in "\n\x02":
                    lines.append([])
        return [_around(line) for line in lines if line]

    def twin_of(self, other: Viewer, page: int, character: int) -> int:
        """Find on this proof a character of the digital file's page, which its sheet holds as a drawing."""
        sheet = self._document[page + 1]
        drawing = next(sheet.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM], max_depth=1))
        [(left, bottom, _, _)] = other.boxes(page, range(character, character + 1), loose=False)
        wanted = drawing.get_matrix().on_point(left, bottom)
        with closing(sheet.get_textpage()) as text:
            letter = other.text(page)[character]
            alike = (index for index, each in enumerate(self.text(page + 1)) if each == letter)
            return min(alike, key=lambda index: math.dist(text.get_charbox(index)[:2], wanted))

    def add(self, page: int, subtype: str, rect: Sequence[float], **entries: Any) -> Any:
        """Add any annotation."""
        annotation = self.pdf.make_indirect(
            Dictionary(Type=Name.Annot, Subtype=Name(f"/{subtype}"), Rect=list(rect), F=4, **entries)
        )
        sheet = self.pdf.pages[page].obj
        sheet.Annots = Array([*sheet.get("/Annots", []), annotation])
        return annotation

    def mark(self, page: int, characters: range, form: str, text: str = "", author: str = "Reader") -> Any:
        """Mark some characters in one of the FORMS. A caret goes before the first."""
        boxes = self.boxes(page, characters, loose=form != "bare highlight")
        left, bottom, right, top = boxes[0]
        middle = ((left + right) / 2, (bottom + top) / 2)
        said = {"T": author, "Contents": text} if text else {"T": author}
        if form == "caret":
            return self._caret(page, left, boxes[0], T=author, RC=_RICH.format(escape(text)))
        if form == "sticky note":
            note = self.add(page, "Text", (middle[0] - 10, middle[1] - 10, middle[0] + 10, middle[1] + 10), **said)
            note.Popup = self.add(page, "Popup", (0, 0, 100, 60), Parent=note)
            return note
        if form == "callout":
            return self.add(page, "FreeText", (0, 0, 60, 20), IT=Name.FreeTextCallout, CL=[*middle, 60, 10], **said)
        if form == "ink":
            ring = [left, middle[1], middle[0], top, right, middle[1], middle[0], bottom, left, middle[1]]
            return self.add(page, "Ink", boxes[0], InkList=[ring], **said)
        # Acrobat gives the corners in a Z. The standard, and a few programs, go round from the bottom left.
        order = (0, 1, 2, 1, 2, 3, 0, 3) if form in ("underline", "bare highlight") else (0, 3, 2, 3, 0, 1, 2, 1)
        quads = [box[side] for box in boxes for side in order]
        if form == "grouped replacement":
            caret = self._caret(page, boxes[-1][2], boxes[-1], IT=Name.Replace, **said)
            grouped = {"IRT": caret, "RT": Name.Group, "IT": Name.StrikeOutTextEdit}
            self.add(page, "StrikeOut", _around(boxes), QuadPoints=quads, **grouped)
            return caret
        subtype = {"underline": "Underline", "squiggly": "Squiggly"}.get(form, "Highlight")
        subtype = "StrikeOut" if form.startswith("strikeout") else subtype
        said = {"T": author} if form == "strikeout" else said
        return self.add(page, subtype, _around(boxes), QuadPoints=quads, **said)

    def _caret(self, page: int, x: float, line: Box, **entries: Any) -> Any:
        baseline = line[1] + 0.27 * (line[3] - line[1])
        return self.add(page, "Caret", (x - 3, baseline - 3, x + 3, baseline + 3), **entries)

    def saved(self, **options: Any) -> bytes:
        data = BytesIO()
        self.pdf.save(data, **options)
        return data.getvalue()


def _around(boxes: Sequence[Box]) -> Box:
    left, bottom, right, top = zip(*boxes, strict=True)
    return min(left), min(bottom), max(right), max(top)

"""What is drawn on one sheet of a proof, in millimetres from its bottom left corner."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.editions.lettering import Lettering
from generator.editions.proof.boxes import Rectangle, around
from generator.geometry.sizes import POINTS_PER_MM

COLOURS = {
    "error": "c62828", "warning": "b45f00", "note": "1769c2", "review": "7b3fb5",
    "cited": "00c26e", "house": "00808c", "outdated": "b0307a", "changed": "000000",
    "ink": "1b1f27", "muted": "565f70", "rule": "c5cad3", "paper": "ffffff",
}  # fmt: skip
_TINT = 0.24  # Enough to show on a dark panel, without hiding the words on a light one.
_PRINTED = 4  # The flag of an annotation.
_SPELT = {"−": "–", "‐": "-", "‑": "-", "≥": ">=", "≤": "<=", "≠": "!=", "→": "->", "←": "<-", "\ufffc": "…"}


def make_lettering(text: str, size: float, bold: bool = False) -> Lettering:
    """The margin's font has Western letters only. A comment keeps the exact words."""
    text = re.sub("`([^`]+)`", _quoted, text)  # In this font a backquote is a stray accent.
    text = " ".join("".join(_SPELT.get(character, character) for character in text).split())
    plain = (c if c.encode("cp1252", "ignore") else unicodedata.normalize("NFKD", c)[0] for c in text)
    return Lettering("".join(plain).encode("cp1252", "replace").decode("cp1252"), size, bold)


def _quoted(code: re.Match[str]) -> str:
    """A lone quotation mark stands bare, since more of them would hide it."""
    return code[1] if re.fullmatch("[\"'«»‹›“”„‘’‚]+", code[1]) else f"“{code[1]}”"


def wrap_text(text: str, size: float, room: float, most: int) -> list[Lettering]:
    """Break a text into `most` lines at most."""
    lines = [""]
    for word in _words(make_lettering(text, size), room):
        if lines[-1] and Lettering(f"{lines[-1]} {word}", size).width > room:
            if len(lines) == most:
                return [
                    *(Lettering(line, size) for line in lines[:-1]),
                    Lettering(f"{lines[-1]} {word}", size).within(room),
                ]
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return [Lettering(line, size) for line in lines if line]


def _words(lettering: Lettering, room: float) -> Iterator[str]:
    for word in lettering.text.split():
        piece = ""
        for character in word:  # A path or an expression may be wider than the line.
            if len(piece) > 16 and Lettering(piece + character, lettering.size).width > room:
                yield piece
                piece = ""
            piece += character
        yield piece


def _levels(role: str, strength: float = 1) -> list[float]:
    return [round(1 - strength * (1 - level / 255), 3) for level in bytes.fromhex(COLOURS[role])]


def _colour(role: str, strength: float = 1) -> str:
    return "{0} {1} {2} rg {0} {1} {2} RG".format(*_levels(role, strength))


def _rectangle(box: Rectangle) -> str:
    return f"{box.left:.2f} {box.bottom:.2f} {box.right - box.left:.2f} {box.top - box.bottom:.2f} re"


def _points(*lengths: float) -> Array:
    return Array([round(length * POINTS_PER_MM, 2) for length in lengths])


class Canvas:
    """The drawing operators, links and comments of one sheet."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.links: list[tuple[Rectangle, int]] = []  # Each to a page of the component, from 0.
        self._comments: list[Dictionary] = []

    def write(self, words: Lettering, x: float, y: float, role: str = "ink") -> None:
        self.operators.append(f"{_colour(role)} {words.at(x, y)}")

    def fill(self, box: Rectangle, role: str, strength: float = 1) -> None:
        self.operators.append(f"{_colour(role, strength)} {_rectangle(box)} f")

    def tint(self, box: Rectangle, role: str) -> None:
        self.operators.append(f"q /Tint gs {_colour(role)} {_rectangle(box)} f Q")

    def frame(self, box: Rectangle, role: str, width: float) -> None:
        self.operators.append(f"{_colour(role)} {width} w {_rectangle(box)} S")

    def corners(self, box: Rectangle, role: str, width: float) -> None:
        """A frame that strikes nothing out."""
        arm = min(3, (box.top - box.bottom) / 3, (box.right - box.left) / 3)
        for x, across in ((box.left, arm), (box.right, -arm)):
            for y, up in ((box.bottom, arm), (box.top, -arm)):
                self.line([(x + across, y), (x, y), (x, y + up)], role, width)

    def line(self, points: Sequence[tuple[float, float]], role: str, width: float, dashed: bool = False) -> None:
        path = " ".join(f"{x:.2f} {y:.2f} {'l' if index else 'm'}" for index, (x, y) in enumerate(points))
        self.operators.append(f"q {_colour(role)} {width} w {'[1.2 .6] 0 d' if dashed else ''} {path} S Q")

    def badge(self, text: str, x: float, y: float, role: str, size: float) -> float:
        """A number on a coloured tab, from its baseline. Gives its width."""
        words = Lettering(text, size, bold=True)
        width = max(words.width + 0.45 * size, size)
        self.fill(Rectangle(x, y - 0.2 * size, x + width, y + 0.84 * size), role)
        self.write(words, x + (width - words.width) / 2, y, "paper")
        return width

    def comment(self, boxes: Sequence[Rectangle], role: str, title: str, text: str) -> None:
        corners = (n for b in boxes for n in (b.left, b.top, b.right, b.top, b.left, b.bottom, b.right, b.bottom))
        self._comments.append(
            Dictionary(
                Type=Name.Annot,
                Subtype=Name.Highlight,
                Rect=_points(*around(boxes)),
                QuadPoints=_points(*corners),
                # Poppler and Preview paint every highlight themselves, whatever its appearance says.
                C=Array(_levels(role, _TINT)),
                CA=0,
                T=title,
                Contents=text,
                F=_PRINTED,
            )
        )

    def finish(self, pdf: pikepdf.Pdf, page: pikepdf.Page, fonts: Dictionary) -> None:
        """Gives a page that holds `operators` what they name, and its annotations."""
        page.obj.Resources.Font = fonts
        page.obj.Resources.ExtGState = Dictionary(Tint=Dictionary(ca=_TINT))
        for comment in self._comments:
            # The mark is on the page, so that it always prints; a reader must not paint its own over it.
            comment.AP = Dictionary(N=pdf.make_stream(b"", Type=Name.XObject, Subtype=Name.Form, BBox=comment.Rect))
        links = (
            Dictionary(
                Type=Name.Annot,
                Subtype=Name.Link,
                Rect=_points(*box),
                Border=[0, 0, 0],
                Dest=[pdf.pages[to + 1].obj, Name.Fit],
            )
            for box, to in self.links
        )
        if annotations := [pdf.make_indirect(annotation) for annotation in (*self._comments, *links)]:
            page.obj.Annots = Array(annotations)

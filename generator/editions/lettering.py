"""Sets the few words that go in a sheet's margin, where no layout is needed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.fonts.bundled import FALLBACK_FAMILY, Font, advances, font, text_width
from generator.system.cache import Cache

_REGULAR, _BOLD = font(FALLBACK_FAMILY), font(FALLBACK_FAMILY, 700)
_ENCODING = "cp1252"
_CHARACTERS = bytes(range(32, 256)).decode(_ENCODING, "replace")


@cache
def _subset(face: Font) -> bytes:
    """Making it takes half a second, which every process of every build would pay."""
    fonts = Cache.of_user("fonts")
    data = fonts.remembered(fonts.key("margin", face.path.name), lambda: _new_subset(face))
    fonts.save()
    return data


def _new_subset(face: Font) -> bytes:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    options = subset.Options(layout_features=[], hinting=False, drop_tables=["GSUB", "GPOS", "GDEF", "BASE", "DSIG"])
    with TTFont(face.path, recalcTimestamp=False, recalcBBoxes=False) as file:
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=_CHARACTERS)
        subsetter.subset(file)
        data = BytesIO()
        file.save(data)
    return data.getvalue()


def embed(pdf: pikepdf.Pdf, bold: bool = False) -> pikepdf.Object:
    """A page's resources name it `Margin`, or `MarginBold`."""
    face = _BOLD if bold else _REGULAR
    name = Name(f"/MARGIN+{face.path.stem}")
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=32,
        FontBBox=[-500, -300, 2200, 1000],
        ItalicAngle=0,
        Ascent=1000,
        Descent=-300,
        CapHeight=660,
        StemV=80,
        FontFile2=pdf.make_stream(_subset(face), Length1=len(_subset(face))),
    )
    widths = Array([round(1000 * advances(face).get(character, 0)) for character in _CHARACTERS])
    return pdf.make_indirect(
        Dictionary(
            Type=Name.Font,
            Subtype=Name.TrueType,
            BaseFont=name,
            Encoding=Name.WinAnsiEncoding,
            FirstChar=32,
            LastChar=255,
            Widths=widths,
            FontDescriptor=pdf.make_indirect(descriptor),
        )
    )


@dataclass(frozen=True)
class Lettering:
    """One line of text in the margin's font."""

    text: str
    size: float  # In the units of the drawing.
    bold: bool = False

    @property
    def width(self) -> float:
        return text_width(self.text, _BOLD if self.bold else _REGULAR) * self.size

    def within(self, room: float) -> Lettering:
        text = self.text
        while text and replace(self, text=text + "…").width > room:
            text = text[:-1]
        return self if self.width <= room else replace(self, text=text + "…")

    def at(self, x: float, y: float) -> str:
        code = " ".join(self.text.split()).encode(_ENCODING, "replace").hex()
        return f"BT /Margin{'Bold' if self.bold else ''} {self.size:.3f} Tf {x:.3f} {y:.3f} Td <{code}> Tj ET"

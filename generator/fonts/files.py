"""Reads what an author's font file holds, and turns each of its faces into plain TrueType.

WeasyPrint would measure a variable font at one weight and embed it at another, and PDF/X-1a has no place for OpenType.
"""

from __future__ import annotations

import hashlib
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from generator.diagnostics import Fault, Span
from generator.system.cache import Cache
from generator.system.digests import digest
from generator.system.limits import MAX_FONT_BYTES

SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")

Location = tuple[tuple[str, float], ...]  # On the axes of a variable font.

_RESTRICTED, _ALLOWED, _WHOLE_ONLY, _BITMAPS_ONLY = 0x2, 0xC, 0x100, 0x200  # Bits of OpenType's `fsType`.
_SLANTED = 0x201  # Bits of `fsSelection`: italic, oblique.
_COLOUR_HINT = "use its OpenType-SVG version, a one-colour font such as Noto Emoji, or an `icon`"
_OUTLINES = ("glyf", "CFF ", "CFF2")
_NOT_OUTLINES = ("CFF ", "CFF2", "VORG")

logging.getLogger("fontTools").addHandler(logging.NullHandler())  # It remarks on harmless quirks of real fonts.


@dataclass(frozen=True)
class FontFile:
    family: str
    weight: int
    width: int  # From 1 to 9; 5 is normal.
    italic: bool
    axes: dict[str, tuple[float, float]]  # The range of each, if it is variable.
    characters: frozenset[str]
    embeddable: bool
    digest: str


@contextmanager
def _opened(data: bytes, name: str) -> Iterator[Any]:
    from fontTools.ttLib import TTFont

    try:
        yield TTFont(BytesIO(data), recalcTimestamp=False)
    except Fault:
        raise
    except Exception:  # fontTools fails in any way on a damaged table.
        hint = "copy it again; a font is a TTF, OTF, WOFF or WOFF2 file with outlines"
        raise Fault("font-unreadable", Span(name), f"`{name}` is damaged, or is not a font", hint) from None


def describe(path: Path, name: str) -> FontFile:
    return _described(_read(path, name), name)


def _read(path: Path, name: str) -> bytes:
    try:
        if path.stat().st_size > MAX_FONT_BYTES:
            raise Fault("limit", Span(name), f"the font is over {MAX_FONT_BYTES // 10**6} MB", "use a smaller one")
        return path.read_bytes()
    except OSError as problem:
        message = f"cannot read the font: {problem.strerror}"
        raise Fault("font-unreadable", Span(name), message, "check its rights") from None


@lru_cache(maxsize=64)
def _described(data: bytes, name: str) -> FontFile:
    from fontTools.pens.basePen import NullPen

    with _opened(data, name) as font:
        _refuse_pictures(font, name)
        metrics, glyphs = font["OS/2"], font.getBestCmap()
        if font.flavor != "woff2":  # Whose decompression notices any damage, and whose outlines are slow to unpack.
            for tag in font.reader.tables:
                font.reader[tag]
            shapes = font.getGlyphSet()
            for code in glyphs.keys() & range(128):
                shapes[glyphs[code]].draw(NullPen())
        # Pango, CSS and PDF each give a meaning to some punctuation in a family's name.
        family = " ".join(re.sub(r"[^\w.+-]", " ", font["name"].getBestFamilyName()).split())
        if not family or not any(tag in font for tag in _OUTLINES):
            raise ValueError(name)
        blank = _only_in_colour_layers(font)
        if len(blank) > len(glyphs) / 2:
            message = f"`{name}` is a colour font made of layers (COLR), which Boxwright cannot print"
            raise Fault("font-unreadable", Span(name), message, _COLOUR_HINT)
        rights = metrics.fsType
        return FontFile(
            family=family,
            weight=metrics.usWeightClass,
            width=metrics.usWidthClass,
            italic=bool(metrics.fsSelection & _SLANTED or font["head"].macStyle & 2),
            axes={a.axisTag: (a.minValue, a.maxValue) for a in (font["fvar"].axes if "fvar" in font else ())},
            characters=frozenset(map(chr, glyphs.keys() - blank)),
            embeddable=not (rights & (_WHOLE_ONLY | _BITMAPS_ONLY) or (rights & _RESTRICTED and not rights & _ALLOWED)),
            digest=hashlib.sha256(data).hexdigest(),
        )


def _refuse_pictures(font: Any, name: str) -> None:
    """Refuse a font whose characters are pictures made of pixels, which cannot be set at the size of the text."""
    has_outlines = any(tag in font for tag in _OUTLINES)
    if "CBDT" in font or "sbix" in font:
        message = f"`{name}` is a colour font made of bitmaps, which Boxwright cannot print"
        raise Fault("font-unreadable", Span(name), message, _COLOUR_HINT)
    if "EBDT" in font and not has_outlines:
        message = f"`{name}` is a font made of bitmaps, which Boxwright cannot print"
        raise Fault("font-unreadable", Span(name), message, "use a version of it with outlines")


def _only_in_colour_layers(font: Any) -> set[int]:
    """The characters that have colour layers and no outline or SVG drawing. They would print as blanks."""
    from fontTools.pens.boundsPen import ControlBoundsPen

    if "COLR" not in font or "SVG " in font:
        return set()
    colours = font["COLR"]
    if colours.version == 0:
        layered = set(colours.ColorLayers)
    else:
        layered = {record.BaseGlyph for record in colours.table.BaseGlyphList.BaseGlyphPaintRecord}
        if colours.table.BaseGlyphRecordArray:
            layered |= {record.BaseGlyph for record in colours.table.BaseGlyphRecordArray.BaseGlyphRecord}
    shapes = font.getGlyphSet()
    blank = set()
    for code, glyph in font.getBestCmap().items():
        if glyph in layered:
            pen = ControlBoundsPen(shapes, ignoreSinglePoints=True)
            shapes[glyph].draw(pen)
            if pen.bounds is None:
                blank.add(code)
    return blank


def truetype(path: Path, name: str, location: Location) -> bytes:
    return _truetype(_read(path, name), name, location)


@lru_cache(maxsize=32)
def _truetype(data: bytes, name: str, location: Location) -> bytes:
    from fontTools import version

    with _opened(data, name) as font:
        if not font.flavor and "glyf" in font and "fvar" not in font:
            return data
        # Converting takes seconds, so the result is kept between runs.
        cache = Cache.of_user("fonts")
        key = digest([Path(__file__).read_bytes(), repr((version, location)).encode(), data])
        plain = cache.remembered(key, lambda: _converted(font, location))
        cache.save()
        return plain


def _converted(font: Any, location: Location) -> bytes:
    from fontTools.varLib.instancer import instantiateVariableFont

    if "fvar" in font:
        defaults = {axis.axisTag: axis.defaultValue for axis in font["fvar"].axes}
        font = instantiateVariableFont(font, defaults | dict(location), inplace=True, optimize=False)
    if "glyf" not in font:
        _make_quadratic(font)
    font.flavor = font.flavorData = None
    font.save(data := BytesIO())
    return data.getvalue()


def _make_quadratic(font: Any) -> None:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    shapes, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(shapes)
        shapes[name].draw(Cu2QuPen(pen, font["head"].unitsPerEm / 2000, reverse_direction=True))
        glyphs[name] = pen.glyph()
    advances = {name: font["hmtx"][name][0] for name in glyphs}
    for tag in (tag for tag in _NOT_OUTLINES if tag in font):
        del font[tag]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (advances[name], getattr(glyphs[name], "xMin", 0)) for name in glyphs})
    builder.setupMaxp()
    font["post"].formatType = 3.0

"""The figures of a page reference are left blank in a kept part, so that it serves wherever its targets move.

In words, a blank is a character that Unicode has not assigned. In what paints them, it is a comment. Both bear the
rank of the target among those of the part, and the rank of the figure in its folio.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

_FIRST = 0x40000
_FIGURES = 8  # In one folio, at most.
_IN_WORDS = re.compile(rb"[\xf1\xf2][\x80-\xbf]{3}")  # Planes 4 to 11, in UTF-8.
_IN_PAINT = re.compile(rb"%blank (\d+) (\w+)%")


def blank(target: int, figure: int) -> str:
    """Give the character that stands for one figure of a folio."""
    return chr(_FIRST + target * _FIGURES + figure)


def is_blank(character: str) -> bool:
    return _FIRST <= ord(character) < 3 * _FIRST


def painted_blank(character: str, glyphs: Sequence[int]) -> str:
    """Give what stands for a blank's glyph, which will be one of those ten."""
    return f"%blank {ord(character)} {''.join(f'{glyph:04x}' for glyph in glyphs)}%"


def with_figures(text: bytes, folios: Sequence[str]) -> bytes:
    """Fill in the blanks of some words."""
    return _IN_WORDS.sub(lambda found: _figure(ord(found[0].decode()), folios).encode() or found[0], text)


def with_glyphs(paint: bytes, folios: Sequence[str]) -> bytes:
    """Fill in the blanks of a content stream; with zeros if the folios are not known."""

    def glyph(found: re.Match[bytes]) -> bytes:
        start = 4 * int(_figure(int(found[1]), folios) or 0)
        return found[2][start : start + 4]

    return _IN_PAINT.sub(glyph, paint)


def _figure(code: int, folios: Sequence[str]) -> str:
    target, figure = divmod(code - _FIRST, _FIGURES)
    return folios[target][figure : figure + 1] if target < len(folios) else ""

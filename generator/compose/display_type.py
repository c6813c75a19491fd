"""Finds the size at which a title fills the room that a template gives it."""

from __future__ import annotations

from generator.fonts.bundled import Font, text_width
from generator.geometry.sizes import POINTS_PER_MM

_SLACK = 1.03  # Widths are measured without kerning.


def largest_type(font: Font, words: str, width: float, height: float, leading: float = 1, spacing: float = 0) -> float:
    """Give the largest size, in points, at which the words wrap into so many millimetres.

    `leading` is the height of a line and `spacing` the space between letters, both in ems.
    """
    space = text_width(" ", font) + spacing
    widths = [text_width(word, font) + spacing * len(word) for word in words.split(" ") if word] or [space]
    fitting = 0.0
    too_large = min(width / (_SLACK * max(*widths, space)), height / leading)
    for _ in range(12):
        size = (fitting + too_large) / 2
        if _line_count(widths, space, width / (_SLACK * size)) * leading * size <= height:
            fitting = size
        else:
            too_large = size
    return round(fitting * POINTS_PER_MM, 1)


def _line_count(widths: list[float], space: float, room: float) -> int:
    lines = 1
    used = -space
    for width in widths:
        used += space + width
        if used > room:
            lines += 1
            used = width
    return lines

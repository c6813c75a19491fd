"""Draws a line round letters, for which WeasyPrint has no property.

CSS asks for it with `--letter-outline: #ffffff 0.06`: a colour, and a width in ems. Each line of text is first
stroked, as decoration that nothing reads, and then painted as usual. The audit thus sees the outline as its ground.
"""

from __future__ import annotations

from typing import Any

import pydyf
from tinycss2.color5 import parse_color
from weasyprint import draw
from weasyprint.draw.text import draw_first_line
from weasyprint.formatting_structure import boxes
from weasyprint.matrix import Matrix

_STROKE = 1  # A text rendering mode.
_ROUND = 1  # A line join.

_draw_inline_level = draw.draw_inline_level


def outline_letters() -> None:
    """Have WeasyPrint draw the outlines of every page to come."""
    draw.draw_inline_level = _draw_with_outline


def _draw_with_outline(stream: Any, page: Any, box: Any, *arguments: Any, **options: Any) -> None:
    if isinstance(box, boxes.LineBox) and (outline := _outline_of(box)):
        for text in _texts(box):
            _stroke(stream, text, *outline)
    _draw_inline_level(stream, page, box, *arguments, **options)


def _outline_of(box: Any) -> tuple[Any, float] | None:
    match [token for token in box.style["__letter_outline"] or () if token.type != "whitespace"]:
        case [colour, width] if colour.type == "hash" and width.type == "number" and parse_color(colour):
            return parse_color(colour), width.value
    return None


def _texts(box: Any) -> list[Any]:
    if isinstance(box, boxes.TextBox):
        return [box] if box.text.strip() and box.style["visibility"] == "visible" else []
    inline = box.children if isinstance(box, boxes.LineBox | boxes.InlineBox) else ()
    return [text for child in inline for text in _texts(child)]


def _stroke(stream: Any, text: Any, colour: Any, width: float) -> None:
    with stream.stacked():
        stream.begin_marked_content("Artifact")
        # Without this, a search or a copy would find each word twice.
        stream.begin_marked_content("Span", pydyf.Dictionary({"ActualText": pydyf.String("")}))
        stream.set_color(text.style["color"])
        stream.set_color(colour, stroke=True)
        stream.set_line_width(2 * width * text.style["font_size"])  # Half of it lies under the letter.
        stream.set_line_join(_ROUND)
        stream.set_text_rendering(_STROKE)
        text.pango_layout.reactivate(text.style)
        stream.begin_text()
        draw_first_line(
            stream, text, "clip", "none", Matrix(d=-1, e=text.position_x, f=text.position_y + text.baseline)
        )
        stream.end_text()
        text.pango_layout.deactivate()
        stream.end_marked_content()
        stream.end_marked_content()

"""Puts right-to-left text in its order, across markup and line breaks.

WeasyPrint orders the letters of each run of text, but sets the runs of a line one after another, so one bold word
would reverse a Hebrew phrase. Here Pango resolves the levels of a whole paragraph, by Unicode's bidirectional
algorithm, and the boxes of each line are moved to their places. The tree keeps its written order, for the tags.
"""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, islice
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.text.ffi import ffi
from weasyprint.text.line_break import create_layout, split_first_line

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_OBJECT = "\ufffc"  # What stands for a picture in the text of a paragraph.
_BREAKS = re.compile("[\n\r\x85\u2028\u2029]")


def has_right_to_left(source: str) -> bool:
    """Whether some HTML or CSS holds a character that reads from right to left."""
    return bool(_RIGHT_TO_LEFT.search(html.unescape(source)))


def reorder_lines(page: Any) -> None:
    """Put the lines of every paragraph of a page in their visual order."""
    for box in list(page.descendants(placeholders=True)):
        lines = [child for child in box.children if isinstance(child, boxes.LineBox)]
        texts = ["".join(map(_text_of, _items(line))) for line in lines]
        paragraph = " ".join(texts)
        if not _RIGHT_TO_LEFT.search(paragraph):
            continue
        levels = _levels(paragraph, box.style)
        start = 0
        for line, text in zip(lines, texts, strict=True):
            if text:
                _reorder(line, levels[start : start + len(text)])
            start += len(text) + 1


def _items(box: Any) -> Iterator[Any]:
    """The runs of text, the pictures and the inline blocks of a line."""
    for child in box.children:
        if not child.is_in_normal_flow():
            continue
        if isinstance(child, boxes.InlineBox) and any(inner.is_in_normal_flow() for inner in child.children):
            yield from _items(child)
        else:
            yield child


def _text_of(item: Any) -> str:
    """A run's text. An inline block counts as its first letter, since a title is made of one for each word."""
    if isinstance(item, boxes.TextBox):
        return _BREAKS.sub(" ", item.text)
    words = "".join(box.text for box in item.descendants() if isinstance(box, boxes.TextBox))
    return next((character for character in words if character.isalnum()), _OBJECT)


def _levels(paragraph: str, style: Any) -> list[int]:
    """The level of each character: an odd one reads from right to left.

    A paragraph with no left-to-right letter is a right-to-left one, and its full stop goes on the left.
    """
    if not any(unicodedata.bidirectional(character) == "L" for character in paragraph):
        style = _directed(style, "rtl")
    layout = create_layout(paragraph, style, None, None, 0)
    line, _ = layout.get_first_line()
    by_byte = bytearray(len(paragraph.encode()))
    run = line.runs[0] if line.runs != ffi.NULL else ffi.NULL
    while run != ffi.NULL:
        item = run.data.item
        level = item.analysis.level & 0xFF  # WeasyPrint declares it together with the bytes that follow it.
        by_byte[item.offset : item.offset + item.length] = [level] * item.length
        run = run.next
    levels = []
    offset = 0
    for character in paragraph:
        levels.append(by_byte[offset])
        offset += len(character.encode())
    return levels


def _directed(style: Any, direction: str) -> Any:
    directed = style.copy()
    directed["direction"] = direction
    return directed


def _reorder(line: Any, levels: list[int]) -> None:
    x = min(child.position_x for child in line.children if child.is_in_normal_flow())
    level_of: dict[Any, int] = {}
    _split_by_level(line, iter(levels), level_of)
    items = _in_visual_order(level_of)
    rank = {item: index for index, item in enumerate(items)}

    # An inline box's margin, border and padding go outside its outermost runs. The innermost boxes come first.
    spans = [(box, sorted(_items(box), key=rank.__getitem__)) for box in _inline_boxes(line, level_of)]
    before = dict.fromkeys(items, 0.0)
    after = dict.fromkeys(items, 0.0)
    insets = {}
    for box, held in spans:
        insets[box] = (before[held[0]], after[held[-1]])
        left_edge = box.content_box_x() - box.position_x
        before[held[0]] += left_edge
        after[held[-1]] += box.margin_width() - box.width - left_edge

    for item in items:
        x += before[item]
        item.translate(x - item.position_x, 0)
        x += item.margin_width() + after[item]
    for box, held in spans:
        left = held[0].position_x - insets[box][0]
        box.position_x += left - box.content_box_x()
        box.width = held[-1].position_x + held[-1].margin_width() + insets[box][1] - left


def _inline_boxes(box: Any, items: dict[Any, int]) -> Iterator[Any]:
    for child in box.children:
        if isinstance(child, boxes.InlineBox) and child.is_in_normal_flow() and child not in items:
            yield from _inline_boxes(child, items)
            yield child


def _split_by_level(box: Any, levels: Iterator[int], level_of: dict[Any, int]) -> None:
    """Cut each run of text where its level changes, and note the level of every item."""
    children = []
    for child in box.children:
        if not child.is_in_normal_flow():
            children.append(child)
        elif isinstance(child, boxes.TextBox):
            characters = zip(child.text, islice(levels, len(child.text)), strict=True)
            stretches = [
                ("".join(character for character, _ in group), level)
                for level, group in groupby(characters, key=lambda pair: pair[1])
            ]
            for piece, level in _pieces(child, stretches) or [(child, 0)]:
                level_of[piece] = level
                children.append(piece)
        elif isinstance(child, boxes.InlineBox) and next(_items(child), None) is not None:
            _split_by_level(child, levels, level_of)
            children.append(child)
        else:
            level_of[child] = next(levels)
            children.append(child)
    box.children = children


def _pieces(run: Any, stretches: list[tuple[str, int]]) -> list[tuple[Any, int]]:
    """Set a run in pieces that keep its width, although a space may now come from another font."""
    spacing = run.justification_spacing
    if spaces := _count_spaces(run.text):
        width = sum(_piece(run, text, level, spacing).width for text, level in stretches)
        spacing += (run.width - width) / spaces
    return [(_piece(run, text, level, spacing), level) for text, level in stretches]


def _count_spaces(text: str) -> int:
    return text.count(" ") + text.count("\u00a0")


def _piece(run: Any, text: str, level: int, spacing: float) -> Any:
    """Some of a run, set in one direction, which decides the order of its punctuation and mirrors its brackets."""
    piece = run.copy_with_text(text)
    piece.style = _directed(run.style, "rtl" if level % 2 else "ltr")
    piece.justification_spacing = spacing
    piece.pango_layout, _, _, width, _, _ = split_first_line(text, piece.style, None, None, spacing)
    piece.width = width + spacing * _count_spaces(text)
    return piece


def _in_visual_order(level_of: dict[Any, int]) -> list[Any]:
    """From the highest level down, reverse every stretch that is at that level or higher (Unicode's rule L2)."""
    items = list(level_of)
    for level in range(max(level_of.values()), 0, -1):
        reordered: list[Any] = []
        for is_reversed, group in groupby(items, key=lambda item: level_of[item] >= level):
            stretch = list(group)
            reordered += reversed(stretch) if is_reversed else stretch
        items = reordered
    return items

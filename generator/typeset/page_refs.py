"""Writes true folios into pages that are laid out already, where that moves nothing.

A reference to a later chapter is first set as zeros. Figures are all of one width in most fonts, so the chapter would
come out the same if it were laid out again, and this saves doing so. It reads WeasyPrint's boxes.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.text.line_break import split_first_line

from generator.artifacts.job import Job

_LETTERS_PER_MM2 = 0.075
_TAG = re.compile(r'<(?:[^<>]*?\sid="(?P<id>[^"]*)")?[^<>]*>\s*(?P<words>[^<]*)')
_DIGIT = re.compile(r"[0-9]")
_FOLIO = re.compile(r"<!--page:(.*?)-->([0-9]+)")
_WANTED = re.compile(r"<!--folio:(?P<target>.*?)-->")
# Within a tag, or an element that holds only text, a comment would be taken for words.
_MARKUP = re.compile(
    rf"{_WANTED.pattern}|<(?P<raw>style|script|title|textarea|option)[\s>].*?(?:</(?P=raw)|\Z)"
    r"""|<(?P<tag>/?[a-z][\w-]*+)(?:=\s*"[^"]*"|=\s*'[^']*'|<!--.*?-->|[^<>])*+>""",
    re.DOTALL | re.IGNORECASE,
)


def guessed_folios(job: Job) -> dict[str, str]:
    """For each anchor, as many zeros as its folio is likely to have figures."""
    size, folio, guesses = job.piece.size, 1.0, {}
    for part in job.parts:
        for piece in _TAG.finditer(part.html):
            guesses[piece["id"]] = "0" * len(str(int(folio)))
            folio += part.flows * len(piece["words"]) / (size.width * size.height * _LETTERS_PER_MM2)
        folio = int(folio) + 1
    return guesses


def with_folios(html: str, folio: Callable[[str], str], marked: bool = True) -> str:
    """A comment makes no box, and tells where a folio is among the words of its element."""
    drawings = 0  # How many `svg` elements are open: WeasyPrint draws their words apart.

    def filled(found: re.Match[str]) -> str:
        nonlocal drawings
        tag = found["tag"] or ""
        drawings += (tag.lower() == "svg" and not found[0].endswith("/>")) - (tag.lower() == "/svg" and drawings > 0)
        if found["target"] is not None and marked and not drawings:
            return f"<!--page:{found['target']}-->{folio(found['target'])}"
        return _WANTED.sub(lambda wanted: folio(wanted["target"]), found[0])

    return _MARKUP.sub(filled, html) if _WANTED.search(html) else html


def renumber(pages: list[Any], before: str, after: str) -> bool:
    """Turns the layout of the HTML `before` into that of `after`, or else changes nothing and says so."""
    old, new = _FOLIO.findall(before), _FOLIO.findall(after)
    if len(before) != len(after) or _FOLIO.sub("", before) != _FOLIO.sub("", after):
        return False
    changed = {target for (target, was), (_, folio) in zip(old, new, strict=True) if folio != was}
    if any(len(was) != len(folio) for (_, was), (_, folio) in zip(old, new, strict=True)):
        return False
    runs: dict[Any, list[Any]] = defaultdict(list)
    for page in pages:
        for box in _text_boxes(page._page_box):
            runs[box.element].append(box)
    edits, found = list[tuple[Any, str]](), 0
    for element, of_element in runs.items():
        digits, count = _digits(element, dict(new), changed)
        if count:
            found += count
            if len(digits) != sum(len(_DIGIT.findall(box.text)) for box in of_element):
                return False  # As in a table's head, which prints on every page.
            edits += _retyped(of_element, iter(digits))
    if found != sum(target in changed for target, _ in new) or any(_moves(box, text) for box, text in edits):
        return False
    for box, text in edits:
        box.pango_layout = copy(box.pango_layout)
        box.text = box.pango_layout.text = text
    return True


def _text_boxes(box: Any) -> Iterator[Any]:
    """Less those whose words are copied elsewhere, as a heading's are to its bookmark."""
    if isinstance(box, AbsolutePlaceholder):
        box = box._box
    if isinstance(box, boxes.TextBox):
        if "::" not in box.element_tag and box.element is not None:
            yield box
    elif not isinstance(box, boxes.MarginBox) and not box.bookmark_label and not box.string_set:
        for child in getattr(box, "children", ()):
            yield from _text_boxes(child)


def _digits(element: Any, folios: Mapping[str, str], changed: set[str]) -> tuple[list[str], int]:
    """Those of the element's own words, as they should be, and how many of the changed folios are among them.

    Every folio is written, since the element still holds the figures that it was laid out with.
    """
    words, count = element.text or "", 0
    for child in element:
        target = None if isinstance(child.tag, str) else (child.text or "").removeprefix("page:")
        folio = folios.get(target or "", "")
        words, count = words + folio + (child.tail or "")[len(folio) :], count + (target in changed)
    return _DIGIT.findall(words), count


def _retyped(runs: list[Any], digits: Iterator[str]) -> Iterator[tuple[Any, str]]:
    for box in runs:
        if (text := _DIGIT.sub(lambda _: next(digits), box.text)) != box.text:
            yield box, text


def _moves(box: Any, text: str) -> bool:
    was, now = (split_first_line(words, box.style, None, None, 0)[3:] for words in (box.text, text))
    return bool(was != now or box.pango_layout.text != box.text)

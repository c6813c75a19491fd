"""The laid-out pages of one part, whose folios can be retyped in place where that moves nothing."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.text.line_break import split_first_line

from generator.artifacts.job import Side
from generator.typeset.measures import Survey
from generator.typeset.page_refs import MARKED_FOLIO
from generator.typeset.weasy.resuming import Breaks
from generator.typeset.weasy.survey import survey_page

_SIDES: dict[str, Side] = {"left": "left", "verso": "left", "right": "right", "recto": "right"}
_DIGIT = re.compile(r"[0-9]")


@dataclass(eq=False)
class PageSet:
    """WeasyPrint's pages of one part. Other packages use only its methods, and `written`."""

    pages: list[Any]
    html: str  # With the folios that the pages bear at present.
    written: Counter[int] = field(default_factory=Counter)  # The letters that the HTML holds for each place.
    breaks: Breaks | None = None

    @cached_property
    def side(self) -> Side | None:
        """The side that its CSS asks to start on."""
        box = self.pages[0]._page_box.children[0]
        side = None
        while box := next((child for child in box.children if isinstance(child, boxes.BlockBox)), None):
            side = _SIDES.get(box.style["break_before"], side)
        return side

    def survey(self) -> list[Survey]:
        """Measure each page."""
        return [survey_page(page) for page in self.pages]

    def anchors(self, first_folio: int) -> dict[str, int]:
        """Give the folio on which each anchor first appears."""
        numbered = list(enumerate(self.pages, first_folio))
        return {name: folio for folio, page in reversed(numbered) for name in page.anchors}

    def retype(self, html: str) -> bool:
        """Turn the pages into the layout of that HTML if only its folios differ, and tell whether they now are."""
        if html != self.html and _retype_folios(self.pages, self.html, html):
            self.html = html
        return html == self.html


def _retype_folios(pages: list[Any], before: str, after: str) -> bool:
    """Retype all the folios that differ, or else none."""
    if len(before) != len(after) or MARKED_FOLIO.sub("", before) != MARKED_FOLIO.sub("", after):
        return False
    new = MARKED_FOLIO.findall(after)
    pairs = list(zip(MARKED_FOLIO.findall(before), new, strict=True))
    if any(len(was) != len(folio) for (_, was), (_, folio) in pairs):
        return False
    changed = {target for (target, was), (_, folio) in pairs if folio != was}
    runs: dict[Any, list[Any]] = defaultdict(list)
    for page in pages:
        for box in _text_boxes(page._page_box):
            runs[box.element].append(box)
    edits: list[tuple[Any, str]] = []
    found = 0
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
    """Find the runs of text, less those whose words are copied elsewhere, as a heading's are to its bookmark."""
    if isinstance(box, AbsolutePlaceholder):
        box = box._box
    if isinstance(box, boxes.TextBox):
        if "::" not in box.element_tag and box.element is not None:
            yield box
    elif not isinstance(box, boxes.MarginBox) and not box.bookmark_label and not box.string_set:
        for child in box.children:
            yield from _text_boxes(child)


def _digits(element: Any, folios: Mapping[str, str], changed: set[str]) -> tuple[list[str], int]:
    """Give the digits that an element's own words should have, and count the changed folios among them.

    Every folio is written, since the element still holds the figures that it was laid out with.
    """
    words = element.text or ""
    count = 0
    for child in element:
        target = None if isinstance(child.tag, str) else (child.text or "").removeprefix("page:")
        folio = folios.get(target or "", "")
        words += folio + (child.tail or "")[len(folio) :]
        count += target in changed
    return _DIGIT.findall(words), count


def _retyped(runs: list[Any], digits: Iterator[str]) -> Iterator[tuple[Any, str]]:
    for box in runs:
        if (text := _DIGIT.sub(lambda _: next(digits), box.text)) != box.text:
            yield box, text


def _moves(box: Any, text: str) -> bool:
    was, now = (split_first_line(words, box.style, None, None, 0)[3:] for words in (box.text, text))
    return bool(was != now or box.pango_layout.text != box.text)

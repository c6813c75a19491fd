"""Corrects what WeasyPrint has laid out, before anything measures or paints it."""

from __future__ import annotations

from typing import Any

from weasyprint.document import Page
from weasyprint.formatting_structure import boxes

from generator.typeset.weasy.bidi import has_right_to_left, reorder_lines
from generator.typeset.weasy.callouts import point_callouts
from generator.typeset.weasy.compacting import compact
from generator.typeset.weasy.grounds import extend_grounds


def amend(document: Any, source: str) -> None:
    """Amend the pages of a document, which was laid out from that HTML and CSS."""
    needs_reordering = has_right_to_left(source)
    has_initials = "first-letter" in source
    for index, page in enumerate(document.pages):
        extend_grounds(page._page_box)
        if has_initials:
            _clear_initials(page._page_box)
        if needs_reordering:
            reorder_lines(page._page_box)
        if has_initials or needs_reordering:
            document.pages[index] = Page(page._page_box)  # Its links have moved with their words.
        compact(page._page_box)
        if "data-callouts=" in source:
            point_callouts(page._page_box)
            document.pages[index] = Page(page._page_box)  # It works out the transforms.


def _clear_initials(page: Any) -> None:
    """Move the words of each first line past its floated `::first-letter`, over which WeasyPrint sets them."""
    for line in page.descendants(placeholders=True):
        if not isinstance(line, boxes.LineBox) or not line.children:
            continue
        initial = line.children[0]
        if not str(initial.element_tag).endswith("::first-letter") or initial.style["float"] != "left":
            continue
        words = [child for child in line.children if child.is_in_normal_flow()]
        if words and words[0].position_x < initial.position_x + initial.margin_width():
            for child in words:
                child.translate(dx=initial.margin_width())

"""Corrects what WeasyPrint has laid out, before anything measures or paints it."""

from __future__ import annotations

from typing import Any

from weasyprint.document import Page

from generator.typeset.bidi import has_right_to_left, reorder_lines
from generator.typeset.grounds import extend_grounds
from generator.typeset.initials import clear_initials


def amend(document: Any, source: str) -> None:
    """Amend the pages of a document, which was laid out from that HTML and CSS."""
    needs_reordering = has_right_to_left(source)
    has_initials = "first-letter" in source
    for index, page in enumerate(document.pages):
        extend_grounds(page._page_box)
        if has_initials:
            clear_initials(page._page_box)
        if needs_reordering:
            reorder_lines(page._page_box)
        if has_initials or needs_reordering:
            document.pages[index] = Page(page._page_box)  # Its links have moved with their words.

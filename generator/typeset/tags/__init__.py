"""Tags a PDF for screen readers, from the meaning of its HTML.

WeasyPrint's own tags follow its boxes: they cut paragraphs and tables at each page, know nothing of ARIA, and leave
running heads neither read nor marked as decoration. So it only numbers what it paints, and the tree is built here.
"""

from __future__ import annotations

from copy import copy
from functools import partial
from typing import Any

from generator.languages import Language
from generator.system.heartbeat import beat
from generator.typeset.tags.links import describe_links, distinct
from generator.typeset.tags.reading import Reading
from generator.typeset.tags.speech import join_lines
from generator.typeset.tags.tidying import tidy
from generator.typeset.tags.writing import Writing


def tagged_pdf(document: Any, pages: list[Any], language: Language, last: bool = False) -> tuple[bytes, list[str]]:
    """The file, and the addresses of the images that have no `alt`."""
    reading = Reading()
    marks: list[dict[Any, Any]] = []

    def paint(page: Any, stream: Any, scale: float) -> None:
        stream._tags = {}  # WeasyPrint then marks each text and image, and notes its number here.
        page.paint(stream, scale)
        beat()
        reading.add(page, len(marks), stream._tags)
        marks.append(stream._tags)
        if last:
            stream._tags.clear()
            page._page_box.children = ()

    def finish(_: Any, pdf: Any) -> None:
        tidy(reading.root)
        join_lines(reading.root)
        describe_links(reading.root, language)
        Writing(pdf, marks, reading.margins).write(reading.root)

    copies = [copy(page) for page in pages]
    for page, watched in zip(pages, copies, strict=True):
        watched.paint, watched.links = partial(paint, page), distinct(page.links)
    return document.copy(copies).write_pdf(finisher=finish, pdf_forms=True), reading.undescribed

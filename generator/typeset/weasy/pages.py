"""The laid-out pages of one part, until they are painted."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from weasyprint.formatting_structure import boxes

from generator.artifacts.job import Side
from generator.typeset.measures import Survey
from generator.typeset.weasy.resuming import Breaks
from generator.typeset.weasy.survey import survey_page

_SIDES: dict[str, Side] = {"left": "left", "verso": "left", "right": "right", "recto": "right"}


@dataclass(eq=False)
class PageSet:
    """WeasyPrint's pages of one part. Other packages never look into `pages`."""

    pages: list[Any]
    html: str
    written: dict[int, int] = field(default_factory=dict)  # The letters that the HTML holds for each place.
    breaks: Breaks | None = None

    @property
    def side(self) -> Side | None:
        """The side that its CSS asks to start on."""
        box = self.pages[0]._page_box.children[0]
        side = None
        while box := next((child for child in box.children if isinstance(child, boxes.BlockBox)), None):
            side = _SIDES.get(box.style["break_before"], side)
        return side

    @property
    def anchors(self) -> dict[str, int]:
        """The page on which each anchor first appears, from 0."""
        return {name: index for index, page in reversed(list(enumerate(self.pages))) for name in page.anchors}

    def survey(self) -> list[Survey]:
        """Measure each page."""
        return [survey_page(page) for page in self.pages]

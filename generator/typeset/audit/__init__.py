"""Audits the finished pages: no text may be covered, cut off or impossible to tell from its ground.

`painting` reads back the `objects` that a page paints. `judging` picks the suspects by their geometry, and has
`pixels` measure them. `messages` words the result.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2

from generator.geometry.outline import Outline
from generator.system.pdfium_lock import PDFIUM_LOCK
from generator.typeset.audit.judging import judge
from generator.typeset.audit.painting import Painting
from generator.typeset.audit.verdicts import Verdict
from generator.typeset.measures import Survey

__all__ = ["Verdict", "audit"]

_PAGES_AT_A_TIME = 16  # PDFium keeps what it has decoded until the file is closed.


def audit(
    pdf: bytes, pages: Sequence[tuple[int, Survey]], safe_zone: float, cut: Outline | None = None
) -> Iterator[list[Verdict]]:
    """Give the verdicts on each of those pages of a file, which are numbered from 0. Tokens have a `cut`."""
    for start in range(0, len(pages), _PAGES_AT_A_TIME):
        verdicts = []
        with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
            for number, survey in pages[start : start + _PAGES_AT_A_TIME]:
                runs = survey.runs + survey.drawings
                with closing(document[number]) as page:
                    verdicts.append(judge(Painting(page, runs, survey.marks), safe_zone, cut) if runs else [])
        yield from verdicts

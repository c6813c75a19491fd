"""Writes page references into a part's HTML.

A reference is first set as zeros. Figures are all of one width in most fonts, so they can usually be left blank on the
painted page (`blanks.py`), which saves laying the chapter out again when its targets move.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from generator.artifacts.job import Job, Part

_LETTERS_PER_MM2 = 0.075
_STEADYING = 6  # Pages, so that the first few say little of a book's pace.
_TAG = re.compile(r'<(?:[^<>]*?\sid="(?P<id>[^"]*)")?[^<>]*>\s*(?P<words>[^<]*)')
MARKED_FOLIO = re.compile(r"<!--page:(?P<figures>[0-9]+):(?P<target>.*?)-->")
_ZEROS = re.compile(rf"{MARKED_FOLIO.pattern}(?P<zeros>0+)")
_WANTED = re.compile(r"<!--folio:(?P<target>.*?)-->")
# Within a tag, or an element that holds only text, a comment would be taken for words.
_MARKUP = re.compile(
    rf"{_WANTED.pattern}|<(?P<raw>style|script|title|textarea|option)[\s>].*?(?:</(?P=raw)|\Z)"
    r"""|<(?P<tag>/?[a-z][\w-]*+)(?:=\s*"[^"]*"|=\s*'[^']*'|<!--.*?-->|[^<>])*+>""",
    re.DOTALL | re.IGNORECASE,
)


class Forecast:
    """The folios that a job's anchors are likely to have, from the number of letters before each."""

    def __init__(self, job: Job) -> None:
        self._starts: dict[Part, float] = {}
        self._anchors: dict[str, float] = {}
        size = job.piece.size
        folio = 1.0
        for part in job.parts:
            self._starts[part] = folio
            for piece in _TAG.finditer(part.html):
                self._anchors[piece["id"]] = folio
                if part.flows:
                    folio += len(piece["words"]) / (size.width * size.height * _LETTERS_PER_MM2)
            folio = int(folio) + 1
        self.length = int(folio) - 1
        self._reached = 1.0, 1  # The expected and the true folio of the latest part.

    def reach(self, part: Part, folio: int) -> None:
        """Learn where a part really starts."""
        if part in self._starts:
            self._reached = self._starts[part], folio

    def zeros(self, anchor: str) -> str:
        """Give as many zeros as an anchor's folio is likely to have figures."""
        if anchor not in self._anchors:
            return "00"
        expected, true = self._reached
        pace = (true + _STEADYING) / (expected + _STEADYING)
        return "0" * len(str(int(true + max(0, self._anchors[anchor] - expected) * pace)))


def with_true_folios(html: str, folio: Callable[[str], str]) -> str:
    """Replace the zeros of the marked folios. The comments stay, since they part the runs of text."""

    def true(mark: re.Match[str]) -> str:
        return f"<!--page-->{folio(mark['target'])}{mark['zeros'][int(mark['figures']) :]}"

    return _ZEROS.sub(true, html)


def targets_of(html: str) -> list[str]:
    """List the anchors whose folios are marked."""
    return list(dict.fromkeys(mark["target"] for mark in MARKED_FOLIO.finditer(html)))


def with_folios(html: str, folio: Callable[[str], str], marked: bool = True) -> str:
    """Fill in the folios. One that is `marked` is set as zeros, after a comment that tells where it is in the words."""
    drawings = 0  # How many `svg` elements are open: WeasyPrint draws their words apart.

    def filled(found: re.Match[str]) -> str:
        nonlocal drawings
        tag = found["tag"] or ""
        drawings += (tag.lower() == "svg" and not found[0].endswith("/>")) - (tag.lower() == "/svg" and drawings > 0)
        if found["target"] is not None and marked and not drawings:
            figures = len(folio(found["target"]))
            return f"<!--page:{figures}:{found['target']}-->{'0' * figures}"
        return _WANTED.sub(lambda wanted: folio(wanted["target"]), found[0])

    return _MARKUP.sub(filled, html) if _WANTED.search(html) else html

"""Writes page references into a part's HTML.

A reference is first set as zeros. Figures are all of one width in most fonts, so they can usually be left blank on the
painted page (`blanks.py`), which saves laying the chapter out again when its targets move.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from generator.artifacts.job import Job

_LETTERS_PER_MM2 = 0.075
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


def guess_folios(job: Job) -> dict[str, str]:
    """Give each anchor as many zeros as its folio is likely to have figures; one of another booklet, its folio."""
    guesses = {anchor: "0" * len(str(folio)) for anchor, folio in _likely_folios(job) if anchor}
    return guesses | {target: str(page) for target, page in job.foreign_folios.items() if page}


def guess_length(job: Job) -> int:
    """Estimate the number of pages."""
    return max((folio for _, folio in _likely_folios(job)), default=0)


def _likely_folios(job: Job) -> Iterator[tuple[str | None, int]]:
    size = job.piece.size
    folio = 1.0
    for part in job.parts:
        for piece in _TAG.finditer(part.html):
            yield piece["id"], int(folio)
            if part.flows:
                folio += len(piece["words"]) / (size.width * size.height * _LETTERS_PER_MM2)
        folio = int(folio) + 1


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

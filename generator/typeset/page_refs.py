"""Writes page references into a part's HTML.

A reference to a later chapter is first set as zeros. Figures are all of one width in most fonts, so the true folio
can usually be retyped on the laid-out page (`weasy/pages.py`), which saves laying the chapter out again.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from generator.artifacts.job import Job

_LETTERS_PER_MM2 = 0.075
_TAG = re.compile(r'<(?:[^<>]*?\sid="(?P<id>[^"]*)")?[^<>]*>\s*(?P<words>[^<]*)')
MARKED_FOLIO = re.compile(r"<!--page:(.*?)-->([0-9]+)")
_WANTED = re.compile(r"<!--folio:(?P<target>.*?)-->")
# Within a tag, or an element that holds only text, a comment would be taken for words.
_MARKUP = re.compile(
    rf"{_WANTED.pattern}|<(?P<raw>style|script|title|textarea|option)[\s>].*?(?:</(?P=raw)|\Z)"
    r"""|<(?P<tag>/?[a-z][\w-]*+)(?:=\s*"[^"]*"|=\s*'[^']*'|<!--.*?-->|[^<>])*+>""",
    re.DOTALL | re.IGNORECASE,
)


def guess_folios(job: Job) -> dict[str, str]:
    """Give each anchor as many zeros as its folio is likely to have figures; one of another booklet, its folio."""
    size = job.piece.size
    folio = 1.0
    guesses = {}
    for part in job.parts:
        for piece in _TAG.finditer(part.html):
            guesses[piece["id"]] = "0" * len(str(int(folio)))
            if part.flows:
                folio += len(piece["words"]) / (size.width * size.height * _LETTERS_PER_MM2)
        folio = int(folio) + 1
    return guesses | {target: str(page) for target, page in job.foreign_folios.items() if page}


def with_folios(html: str, folio: Callable[[str], str], marked: bool = True) -> str:
    """Fill in the folios. Each is `marked` by a comment, which makes no box and tells where it is among the words."""
    drawings = 0  # How many `svg` elements are open: WeasyPrint draws their words apart.

    def filled(found: re.Match[str]) -> str:
        nonlocal drawings
        tag = found["tag"] or ""
        drawings += (tag.lower() == "svg" and not found[0].endswith("/>")) - (tag.lower() == "/svg" and drawings > 0)
        if found["target"] is not None and marked and not drawings:
            return f"<!--page:{found['target']}-->{folio(found['target'])}"
        return _WANTED.sub(lambda wanted: folio(wanted["target"]), found[0])

    return _MARKUP.sub(filled, html) if _WANTED.search(html) else html

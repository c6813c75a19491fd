"""Restores what the page leaves unsaid: the space at the end of a line, a word cut in two, a description."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import groupby, pairwise
from typing import Any

from generator.typeset.tags.tree import MarkedContent, Tag, is_inline


def join_lines(root: Tag, sources: Mapping[MarkedContent, Any]) -> None:
    """`sources` gives the HTML element that holds each text."""
    for tag in root.walk():
        if tag is root or not is_inline(tag):
            for inline, kids in groupby(tag.kids, is_inline):
                for run, following in pairwise(Tag("Span", list(kids)).runs() if inline else ()):
                    if run.ends_line and run.text:
                        run.actual = _joined(run, following, sources[run])
        if tag.description and (runs := list(tag.runs())):
            runs[-1].addition = f"{tag.description} {runs[-1].addition}".strip()


def _joined(run: MarkedContent, following: MarkedContent, source: Any) -> str | None:
    if run.text[-1].isspace() or following.text[:1].isspace():
        return None
    if cut := re.search(r"(\w+)\xad?[-\u2010]$", run.text):
        # A hyphen that the author typed is in the source, between the same letters.
        typed = (cut[0] + following.text[:2]).casefold()
        return None if typed in "".join(source.itertext()).casefold() else run.text[: cut.end(1)]
    return run.text + " "

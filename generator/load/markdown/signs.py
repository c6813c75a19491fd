"""Tells a rulebook's signs from the Markdown that is made of the same characters."""

from __future__ import annotations

import re
from collections.abc import Iterator

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from generator.load.markdown.document import Dialect

SIGNED_FIGURE = re.compile(r"[-+>][ \t]*(?:[-+−]?[0-9]|\{\{)|>=")

_COMPARISON = re.compile(r">[ \t]*[-+−]?[0-9]+(?:\s*$|\s*[:=,]|\s+[^\W\dA-Z_])")  # `> 5 wins`, but not `> 4 HP, 8 STR`.
_LONGEST_COMPARISON = 80
_LONGEST_RUN = 40  # The lines that are looked at on each side of a sign.

_TIMES = re.compile(r"(?<=[\w)}])\*(?=[\w({])|(?<=[0-9])\*\*(?=[0-9])")
_WILDCARD = re.compile(r"(?<![^\s(+\-−/\"“«])\*(?=[/+][^\w\s]|/|[+\-−][0-9]+/)|(?<=[/+])\*(?![^\s.,;:)/])")
_STARS_IN_WORD = re.compile(r"\*[a-z]+\*")
_UNDERSCORES = re.compile(r"_{2,}")
_OPENS_BOLD = re.compile(r"""(?:[*(\["“'‘{`<]|«\s?){0,3}[-+−]?[^\W_]|\{\{""")
_CLOSES_BOLD = re.compile(r"""(?:[^\W_]|\}\})(?:[*)\]"”'’}`>.,%+]|\s?[»:;!?]){0,3}\Z""")


def line_at(state: StateBlock, line: int) -> str:
    """Give a line without its indentation, and without the markers of the lists and quotes that hold it."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def starts_with_sign(state: StateBlock, line: int, dialect: Dialect) -> bool:
    """Whether the `+`, `-` or `>` that starts a line is a sign, rather than a bullet or a quotation."""
    text = line_at(state, line)
    if not SIGNED_FIGURE.match(text):
        return False
    if text.startswith(">=") or (dialect is Dialect.CELL and "{{" not in text[:4]):
        return True
    if text.startswith(">"):
        others = list(_neighbours(state, line, ">"))
        if not all(SIGNED_FIGURE.match(other) for other in others) or "{{" in text[:4]:
            return False
        return dialect is Dialect.PROSE or (len(text) <= _LONGEST_COMPARISON and bool(_COMPARISON.match(text)))
    # `- 2 dice` among other dashes is a list of quantities, and so is one that stands under an item.
    others = list(_neighbours(state, line, "+-"))
    if not all(SIGNED_FIGURE.match(other) for other in others):
        return False
    if any(other.startswith("+") for other in [text, *others]):
        return True
    return not others and state.listIndent < 0 and dialect is not Dialect.CHAPTER


def _neighbours(state: StateBlock, line: int, markers: str) -> Iterator[str]:
    """Give the other lines that would be in the same list or quotation as this one."""
    above = range(line - 1, max(-1, line - _LONGEST_RUN), -1)
    below = range(line + 1, min(len(state.bMarks) - 1, line + _LONGEST_RUN))
    for lines in (above, below):
        for other in lines:
            text = line_at(state, other)
            if not text and markers == ">":
                break
            is_comparison = markers != ">" and text.startswith(">") and SIGNED_FIGURE.match(text)
            if not text or is_comparison or state.sCount[other] > state.sCount[line]:
                continue
            if text[0] not in markers or state.sCount[other] < state.sCount[line]:
                break
            yield text


def typed_length(state: StateInline, dialect: Dialect) -> int:
    """Count the stars or underscores here that are no emphasis: `2*3`, `*/*`, or a blank to fill in."""
    text = state.src
    if blank := _UNDERSCORES.match(text, state.pos, state.posMax):
        opens = _OPENS_BOLD.match(text, blank.end())
        closes = _CLOSES_BOLD.search(text, max(0, state.pos - 8), state.pos)
        return 0 if len(blank[0]) <= 3 and (opens or closes) else len(blank[0])
    if _WILDCARD.match(text, state.pos, state.posMax) and not _in_emphasis(state):
        return 1
    times = _TIMES.match(text, state.pos, state.posMax)
    if not times:
        return 0
    if dialect is Dialect.CHAPTER and text[state.pos - 1].isalpha() and text[state.pos + 1].islower():
        pairs = _STARS_IN_WORD.finditer(text, max(0, state.pos - 30), state.pos + 30)
        if _in_emphasis(state) or any(state.pos in range(*pair.span()) for pair in pairs):
            return 0
    return len(times[0])


def _in_emphasis(state: StateInline) -> bool:
    """Whether the latest star may have opened an emphasis."""
    latest = state.delimiters[-1] if state.delimiters else None
    return latest is not None and latest.marker == ord("*") and latest.open and not latest.close

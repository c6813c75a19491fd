"""Finds the lists that Markdown does not know: `a)` `b)`, `i.` `ii.`, and `2.` `4.` just under a sentence."""

from __future__ import annotations

import re

MARKER = r"\((?:[0-9]{1,3}|[A-Za-z]|[ivx]{2,5}|[IVX]{2,5})\)|(?:[0-9]{1,9}|[A-Za-z]|[ivx]{2,5}|[IVX]{2,5})[.)]"

_ITEM = re.compile(rf"^(?P<indent>[ \t>]*)(?P<marker>{MARKER})[ \t]+\S", re.MULTILINE)
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
_ROMAN += [f"x{units}" for units in _ROMAN]


def with_known_markers(text: str) -> str:
    """Give a text of the same length, in which the markers of such lists are `1.` or `1)`, padded with zeros.

    Only the parser sees it: words and markers are then taken from the same places in the author's text.
    """
    markers: set[tuple[int, int]] = set()
    latest: dict[tuple[str, str], re.Match[str]] = {}
    for item in _ITEM.finditer(text):
        shape = re.sub("[0-9]+", "1", re.sub("[a-z]+", "a", re.sub("[A-Z]+", "A", item["marker"])))
        earlier = latest.get((item["indent"], shape))
        if earlier and _follows(earlier, item):
            markers.update([earlier.span("marker"), item.span("marker")])
        latest[item["indent"], shape] = item
    if not markers:
        return str(text)
    characters = list(text)
    for start, end in markers:
        characters[start : end - 1] = "1".zfill(end - start - 1)
    return "".join(characters)


def _follows(earlier: re.Match[str], item: re.Match[str]) -> bool:
    """Whether two lines are items of one list, rather than a year or an initial that happens to start a line."""
    between = item.string[earlier.end() : item.start()]
    if re.search(rf"\n[ \t>]*\n(?!{re.escape(item['indent'])}[ \t]|[ \t>]*(?:\n|\Z))", between):
        return False
    first = earlier["marker"].strip("().").lower()
    second = item["marker"].strip("().").lower()
    if first.isdigit():
        return int(first) < int(second) <= 100
    if first in _ROMAN and second in _ROMAN:
        return _ROMAN.index(first) < _ROMAN.index(second)
    return len(first) == len(second) == 1 and 0 < ord(second) - ord(first) <= 3

"""Numbers a part's places and boxes from 0, so that an edit to one part leaves the HTML of the others as it was."""

from __future__ import annotations

import re

from generator.artifacts.job import Part

_TAG = re.compile(r"<[^<>]*\sdata-(?:at|from|fit)=[^<>]*>")
_NUMBERED = re.compile(r'(\sdata-(at|from|fit)=")(\d+)"')


def numbered_locally(part: Part) -> tuple[str, list[int]]:
    """Give the part's HTML, and the job's number for each of its places."""
    places: dict[int, int] = {}
    boxes: dict[int, int] = {}

    def attribute(match: re.Match[str]) -> str:
        ranks = boxes if match[2] == "fit" else places
        return f'{match[1]}{ranks.setdefault(int(match[3]), len(ranks))}"'

    html = _TAG.sub(lambda tag: _NUMBERED.sub(attribute, tag[0]), part.html)
    return html, list(places)

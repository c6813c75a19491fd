"""Numbers a job's places and boxes so that an edit to one part leaves the HTML of the others as it was."""

from __future__ import annotations

import re
from dataclasses import replace

from generator.artifacts.job import Job, Part
from generator.diagnostics import Span

_TAG = re.compile(r"<[^<>]*\sdata-(?:at|from|fit)=[^<>]*>")
_NUMBERED = re.compile(r'(\sdata-(at|from|fit)=")(\d+)"')
_ROOM_FOR_PARTS = 256


def number_by_part(job: Job) -> Job:
    """Give the nth place or box of a part the number n × stride + the part's index, whatever the other parts hold.

    Numbered through the whole job, a new paragraph would change the HTML of every later part.
    """
    stride = (len(job.parts) // _ROOM_FOR_PARTS + 1) * _ROOM_FOR_PARTS
    places: dict[int, Span] = {}

    def numbered(index: int, part: Part) -> Part:
        ranks: dict[tuple[bool, int], int] = {}

        def attribute(match: re.Match[str]) -> str:
            is_place, old = match[2] != "fit", int(match[3])
            new = ranks.setdefault((is_place, old), len(ranks)) * stride + index
            if is_place:
                places[new] = job.places[old] if old < len(job.places) else part.span
            return f'{match[1]}{new}"'

        return replace(part, html=_TAG.sub(lambda tag: _NUMBERED.sub(attribute, tag[0]), part.html))

    parts = tuple(numbered(index, part) for index, part in enumerate(job.parts, 1))
    filler = job.filler and numbered(0, job.filler)
    table = [job.piece.span] * (max(places, default=0) + 1)
    for number, span in places.items():
        table[number] = span
    return replace(job, parts=parts, filler=filler, places=tuple(table))

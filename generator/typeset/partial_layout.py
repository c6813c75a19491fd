"""What a save changed near the reader, long before the whole component has settled.

A glimpse keeps the last folios and the other parts' pages, so it may differ from a build. It never leaves the preview.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from generator.artifacts.job import Job, Part
from generator.diagnostics import Report
from generator.typeset.layout_cache import LayoutCache, Leaf, Placed, Repagination
from generator.typeset.resuming import render_pages
from generator.typeset.stable_ids import numbered_by_part

_MOST_RESUMED = 3  # Parts, and pages in each.
_SCREENFUL = 12  # Pages.
_OPENING = 6  # Pages.
_THICK = 100_000  # Characters of HTML. Anything less is whole about as soon.
_PLACE = re.compile(r'\sdata-at="(\d+)"')


def opening(standing: LayoutCache, job: Job, assets: str, pause: Callable[[], None]) -> list[Leaf]:
    """The first pages of a thick booklet that has none to show yet. Their layouts are kept for the whole."""
    if not any(part.flows for part in job.parts) or sum(len(part.html) for part in job.parts) < _THICK:
        return []
    found, leaves = Report(), []
    with found.catching(), standing.paginating(numbered_by_part(job), assets, found, pause) as pagination:
        leaves = pagination.set_opening(_OPENING)
    # The later chapters are on no page yet.
    return [] if any(fault.severity == "error" and fault.code != "folio" for fault in found) else leaves


def glimpses(
    standing: LayoutCache, job: Job, assets: str, looked_at: int, pause: Callable[[], None]
) -> Iterator[list[Leaf]]:
    """All the pages, each time with more of them new: those that hold an edit, then the whole of their parts."""
    job, placed = numbered_by_part(job), standing.placed
    if len(job.parts) != standing.parts:
        return
    body = len(job.parts) - job.closing
    parts = dict(zip([*range(body), *range(len(placed) - job.closing, len(placed))], job.parts, strict=True))
    with standing.paginating(job, assets, Report(), pause) as pagination:
        setting = standing.setting
        changed = [i for i, part in parts.items() if (placed[i].part.html, placed[i].setting) != (part.html, setting)]
        changed.sort(key=lambda i: max(placed[i].folio - 1 - looked_at, looked_at - placed[i].last_page, 0))
        pagination.anchors = dict(standing.anchors)
        shown = [list(place.layout.leaves) for place in placed]
        for index in changed[:_MOST_RESUMED]:
            if parts[index].flows and placed[index].setting == setting and len(shown[index]) > 1:
                pause()
                first, leaves = _edited_pages(pagination, placed[index], parts[index])
                if pagination.report.failed:
                    return
                shown[index][first : first + len(leaves)] = leaves
                yield [leaf for leaves in shown for leaf in leaves]
        near, pages = [], 0
        for index in changed:
            if pages < _SCREENFUL:
                near.append(index)
                pages += len(shown[index])
        near.sort()
        fresh = pagination.set_apart([(parts[index], placed[index].folio) for index in near], setting)
        if not pagination.report.failed:
            for index, place in zip(near, fresh, strict=True):
                placed[index] = place
            yield [leaf for place in placed for leaf in place.layout.leaves]


def _edited_pages(pagination: Repagination, old: Placed, part: Part) -> tuple[int, list[Leaf]]:
    """The pages that held the text on either side of the part's first difference, and the index of the first."""
    pairs, surveys = enumerate(zip(old.part.html, part.html, strict=False)), old.layout.surveys
    split = next((index for index, (was, now) in pairs if was != now), len(part.html))
    before, after = _PLACE.findall(old.part.html, 0, split)[-1:], _PLACE.findall(old.part.html, split)[:1]

    def page_of(places: list[str], otherwise: int) -> int:
        return next((n for n, page in enumerate(surveys) for at in places if page.printed[int(at)]), otherwise)

    first = page_of(before, 0)
    last = min(max(first, page_of(after, len(surveys) - 1)), first + _MOST_RESUMED - 1)
    render = partial(render_pages, old.layout.document.breaks, range(first, last + 1))
    return first, pagination.leaves_of(replace(old, part=part), render)

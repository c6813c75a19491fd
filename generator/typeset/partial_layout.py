"""Lays out what a save changed near the reader, long before the whole component has settled.

A partial layout keeps the last folios and the other parts' pages, so it may differ from a build. Only the preview
shows one.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from generator.artifacts.job import Job, Part
from generator.diagnostics import Report
from generator.typeset.layout_cache import LayoutCache, ShownPart, pdf_pages
from generator.typeset.pagination import PartSlot, PdfPage
from generator.typeset.stable_ids import number_by_part

_MOST_RESUMED = 3  # Parts, and pages in each.
_SCREENFUL = 12  # Pages.
_OPENING = 6  # Pages.
_THICK = 100_000  # Characters of HTML. Anything less is whole about as soon.
_PLACE = re.compile(r'\sdata-at="(\d+)"')


def lay_out_opening(cache: LayoutCache, job: Job, assets: str, pause: Callable[[], None]) -> list[PdfPage]:
    """Give the first pages of a thick booklet that has none to show yet. Their layouts are kept for the whole."""
    if not any(part.flows for part in job.parts) or sum(len(part.html) for part in job.parts) < _THICK:
        return []
    found = Report()
    with found.catching(), cache.paginating(number_by_part(job), assets, found, pause) as pagination:
        shown = pagination.lay_out_opening(_OPENING)
        # The later chapters are on no page yet.
        if all(fault.severity != "error" or fault.code == "folio" for fault in found):
            return pdf_pages(shown)
    return []


def lay_out_changes(
    cache: LayoutCache, job: Job, assets: str, looked_at: int, pause: Callable[[], None]
) -> Iterator[list[PdfPage]]:
    """Yield all the pages, each time with more of them new: those that hold an edit, then the whole of their parts."""
    if len(job.parts) != cache.parts:
        return
    job = number_by_part(job.for_length(cache.length))
    shown = cache.shown
    parts = dict(zip([index for index, each in enumerate(shown) if not each.is_added], job.parts, strict=True))
    with cache.paginating(job, assets, Report(), pause) as pagination:
        setting = pagination.setting
        changed = [i for i, part in parts.items() if (shown[i].part.html, shown[i].setting) != (part.html, setting)]
        changed.sort(key=lambda index: _distance(shown[index], looked_at))
        pagination.anchors = dict(cache.anchors)
        pages = [list(each.layout.pdf_pages) for each in shown]
        for index in changed[:_MOST_RESUMED]:
            if parts[index].flows and shown[index].setting == setting and len(pages[index]) > 1:
                pause()
                edited = _edited_pages(shown[index], parts[index])
                resumed = pagination.resume(shown[index], parts[index], edited)
                if pagination.report.failed:
                    return
                pages[index][edited.start : edited.start + len(resumed)] = resumed
                yield [page for of_part in pages for page in of_part]
        near: list[int] = []
        while changed and sum(len(pages[index]) for index in near) < _SCREENFUL:
            near.append(changed.pop(0))
        near.sort()
        fresh = pagination.lay_out_parts([PartSlot(parts[index], shown[index].folio) for index in near])
        if not pagination.report.failed:
            for index, each in zip(near, fresh, strict=True):
                shown[index] = each
            yield pdf_pages(shown)


def _distance(shown: ShownPart, page: int) -> int:
    """Count the pages between a part and a page, which is numbered from 0."""
    first = shown.folio - 1
    last = first + len(shown.layout.surveys) - 1
    return max(first - page, page - last, 0)


def _edited_pages(old: ShownPart, part: Part) -> range:
    """Find the pages that held the text on either side of the part's first difference."""
    pairs = enumerate(zip(old.part.html, part.html, strict=False))
    split = next((index for index, (was, now) in pairs if was != now), len(part.html))
    surveys = old.layout.surveys

    def page_of(places: list[str], otherwise: int) -> int:
        return next((n for n, page in enumerate(surveys) for at in places if page.printed[int(at)]), otherwise)

    first = page_of(_PLACE.findall(old.part.html, 0, split)[-1:], 0)
    last = page_of(_PLACE.findall(old.part.html, split)[:1], len(surveys) - 1)
    return range(first, min(max(first, last) + 1, first + _MOST_RESUMED))

"""Keeps room at the foot of a page for the notes that its columns call.

WeasyPrint would take that room as it meets each call, when the first column has already been filled to the foot.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from generator.typeset.weasy.flow.bands import Filling
from generator.typeset.weasy.flow.column import Space

_MOST_TRIES = 5
_SLACK = 3  # The lines that may stay empty above the notes.
_TOLERANCE = 0.01


def fill_above_notes(space: Space, fill: Callable[[Space], Filling]) -> Filling:
    """Fill a page so that each note is on the page of its call, and add the notes to that page."""
    context = space.context

    def attempt(reserved: float) -> tuple[Filling, float, bool]:
        with _ignoring_notes(context):
            filling = fill(replace(space, bottom=space.bottom - reserved))
        needed = _height_of(context, _called(context, filling))
        return filling, needed, needed <= reserved or filling.bottom <= space.bottom - needed

    too_little = reserved = 0.0
    filling, needed, fits = attempt(reserved)
    for _ in range(_MOST_TRIES):
        if fits:
            break
        too_little = reserved
        reserved = min(needed, space.bottom - space.top)
        filling, needed, fits = attempt(reserved)
    if fits and reserved - needed > _SLACK * space.line_height:  # A long note has gone overleaf with its call.
        too_little = max(too_little, needed) if filling.columns else too_little
        while reserved - too_little > space.line_height:
            middle = (too_little + reserved) / 2
            filling, _, fits = attempt(middle)
            if fits:
                reserved = middle
            else:
                too_little = middle
        if not fits:
            filling, _, _ = attempt(reserved)
    _add_notes(context, _called(context, filling), filling.bottom)
    return filling


@contextmanager
def _ignoring_notes(context: Any) -> Iterator[None]:
    """Lay out as if the page had no notes, and leave WeasyPrint's state as it was."""
    kept = dict(vars(context))
    context.footnotes = []
    context.current_page_footnotes = []
    context.unlayout_footnote = lambda _: None
    context.is_in_flow = True
    try:
        yield
    finally:
        vars(context).clear()
        vars(context).update(kept)


def _called(context: Any, filling: Filling) -> list[Any]:
    if not context.footnotes:
        return []
    calls = (box for column in filling.columns for box in column.box.descendants(placeholders=True) if box.footnote)
    return [note for note in dict.fromkeys(call.footnote for call in calls) if note in context.footnotes]


def _height_of(context: Any, notes: list[Any]) -> float:
    """Measure what those notes would take from the page."""
    if not notes:
        return 0
    area = context.current_footnote_area
    kept_area = dict(vars(area))
    bottom = context.page_bottom
    earlier = context.current_page_footnotes
    context.current_page_footnotes = [*earlier, *notes]
    context._update_footnote_area()
    height: float = bottom - context.page_bottom
    vars(area).update(kept_area)
    context.page_bottom = bottom
    context.current_page_footnotes = earlier
    return height


def _add_notes(context: Any, notes: list[Any], text_bottom: float) -> None:
    """Set notes on the page. Those that a whole page cannot hold with their calls go on the next."""
    for note in notes:
        context.layout_footnote(note)
        if context.reported_footnotes or context.page_bottom < text_bottom - _TOLERANCE:
            context.report_footnote(note)

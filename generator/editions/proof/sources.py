"""The left margin: the file and line of each passage, with the bars of its origin and of its changes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from generator.artifacts.proof import Holder, Lineage, origin_of
from generator.diagnostics import Span
from generator.editions.proof.boxes import Rectangle, around
from generator.editions.proof.galley import Galley, Passage

FLAGGED = ("outdated", "house")
_DRAWINGS = ("diagrams/", "plans/")
_WORD_SPACE = 2  # mm
_WIDE = 160  # mm. Such a page may have three or four columns.


@dataclass(frozen=True)
class Reference:
    """One line of the margin: a paragraph, a title, or the cells of a row that stand side by side."""

    box: Rectangle
    span: Span
    lineage: Lineage
    changed: bool
    key: str = ""  # Repeated beside the passage, when another stands between it and the margin.

    @property
    def flag(self) -> str | None:
        return origin if (origin := origin_of(self.lineage)) in FLAGGED else None

    @property
    def row(self) -> Holder | None:
        return next((holder for holder in self.lineage[-1:] if holder.is_row), None)


def references(galley: Galley, page: int, changed: frozenset[Span]) -> list[Reference]:
    """From the top of the page down; those with a key come last, in reading order."""
    found: list[Reference] = []
    for passage in (*galley.passages[page], *(one for one in galley.wordings_at(changed) if one.page == page)):
        new = _reference(passage, changed)
        # The tallest cell of a row may join two that are not level.
        while twin := next((old for old in found if _together(old, new)), None):
            found.remove(twin)
            box, span = around([twin.box, new.box]), min(twin.span, new.span)
            new = replace(twin, box=box, span=span, changed=twin.changed or new.changed)
        found.append(new)
    width = galley.sizes[page].width
    second_column = width / 4 if width > _WIDE else width * 0.45
    inner = [
        one
        for one in found
        if one.box.left > second_column
        or any(other.box.right <= one.box.left and other.box.level_with(one.box) for other in found if other is not one)
    ]
    outer = sorted((one for one in found if one not in inner), key=lambda one: -one.box.top)
    return [*outer, *(replace(one, key=key) for one, key in zip(inner, _keys(), strict=False))]


def _reference(passage: Passage, changed: frozenset[Span]) -> Reference:
    found = Reference(passage.box, passage.place.span, passage.place.lineage, passage.place.span in changed)
    if found.row and found.span not in found.row.extent:  # A column's default.
        return replace(found, span=found.row.extent.start)
    return found


def _together(old: Reference, new: Reference) -> bool:
    """The cells of a row, or the labels of a drawing, on which a key for each would hide more than it tells."""
    drawn = new.span.path == old.span.path and new.span.path.startswith(_DRAWINGS)
    if (old.span.path, old.span.line) == (new.span.path, new.span.line) and 0 <= _gap(old, new) < _WORD_SPACE:
        return old.box.level_with(new.box)  # A footnote and its number.
    return bool(new.row or drawn) and old.lineage == new.lineage and old.box.level_with(new.box)


def _gap(one: Reference, other: Reference) -> float:
    return max(one.box.left - other.box.right, other.box.left - one.box.right)


def _keys() -> Iterator[str]:
    """Letters, since the queries have the numbers."""
    letters = "abcdefghjkmnpqrstuvwxyz"
    for lap in count():
        yield from (f"{letter}{lap or ''}" for letter in letters)

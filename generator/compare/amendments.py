"""What a proof's margin says of each change: where to draw its bar, and the words that it replaced."""

from __future__ import annotations

from collections.abc import Iterator

from generator.artifacts.proof import Amendment
from generator.compare.changes import Change, Edit
from generator.compare.matching import Pair
from generator.compare.records import Record
from generator.compare.words import abridged, word_diff
from generator.diagnostics import Span

_FILES = ("chapter", "table", "diagram", "plan", "file")


def amendments(pairs: list[Pair]) -> Iterator[Amendment]:
    kept = {old: new for old, new in pairs if old and new and new.mark}
    for change in filter(None, (Change.between(old, new) for old, new in pairs)):
        edits = [edit for edit in change.edits if edit.before.text and not (edit.entry.hidden or edit.entry.setting)]
        if change.new:
            yield Amendment(tuple(change.marks()), " · ".join(_former(edit, change.new) for edit in edits))
            if not change.new.mark and change.new.kind != "value":
                # A title, a column's label or a table's note is barred by itself.
                worded = (edit for edit in change.edits if edit.new and not edit.new.setting)
                yield from (Amendment((edit.entry.span,), _former(edit, change.new)) for edit in worded)
        elif change.record.kind in _FILES and not change.record.part:
            yield Amendment((change.record.span,), change.record.heading, "file")
        elif change.record.mark and (neighbour := _neighbour(change.record, [*kept])):
            words = " · ".join(edit.before.text for edit in edits) or change.record.title
            cut = "below" if neighbour.span < change.record.span else "above"
            yield from [Amendment(_places(kept[neighbour]), words, cut)] * bool(words)


def _former(edit: Edit, record: Record) -> str:
    stretches = abridged(word_diff(edit.before.text, edit.after.text), context=3)
    words = "".join(stretch.text for stretch in stretches if stretch.status != "added")
    return f"{edit.entry.label} = {words}" if record.kind == "row" and edit.entry.label else words


def _places(record: Record) -> tuple[Span, ...]:
    """A row is printed as its cells."""
    cells = record.entries.values() if record.kind == "row" else ()
    return (record.mark or record.span, *(cell.span for cell in cells if not cell.inherited))


def _neighbour(gone: Record, kept: list[Record]) -> Record | None:
    """What it followed in its file, or else what it preceded."""
    near = [record for record in kept if record.span.path == gone.span.path]
    before = max((record for record in near if record.span < gone.span), key=lambda record: record.span, default=None)
    return before or min(near, key=lambda record: record.span, default=None)

"""Finds the pages and cards on which each change is printed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.compare.changes import Change, Edit
from generator.compare.reprints import Reprint, Snapshot
from generator.diagnostics import Span
from generator.expressions.scope import names_in


@dataclass(frozen=True)
class Place:
    """With neither pages nor a card, the component as a whole."""

    component: str
    pages: tuple[int, ...] = ()
    old_pages: tuple[int, ...] = ()
    card: str = ""
    keys: tuple[str, ...] = ()  # Those of its edits that may be printed there.


def located(changes: list[Change], reprints: Iterable[Reprint]) -> dict[Change, list[Place]]:
    places: dict[Change, list[Place]] = {change: [] for change in changes}
    for reprint in reprints:
        locator = _Locator(reprint)
        for change in changes:
            places[change] += locator.places(change)
    for value in (change for change in changes if change.record.kind == "value"):
        name = value.record.title.partition("(")[0].strip()
        places[value] = _merged(place for change in changes if _cites(change, name) for place in places[change])
    return places


def _cites(change: Change, name: str) -> bool:
    citations = (citation for edit in change.edits for citation in edit.citations)
    return any(name in (*names_in(citation.expression), *citation.causes) for citation in citations)


def _merged(places: Iterable[Place]) -> list[Place]:
    found: dict[tuple[str, str], tuple[set[int], set[int]]] = defaultdict(lambda: (set(), set()))
    for place in places:
        pages, old_pages = found[place.component, place.card]
        pages.update(place.pages)
        old_pages.update(place.old_pages)
    return [Place(name, tuple(sorted(new)), tuple(sorted(old)), card) for (name, card), (new, old) in found.items()]


class _Locator:
    """Finds changes in one component."""

    def __init__(self, reprint: Reprint) -> None:
        self.reprint, self.name = reprint, reprint.piece.id
        self.old, self.new = _folios(reprint.old), _folios(reprint.new)
        self.changed = {*reprint.pages, *reprint.dropped_pages}

    def places(self, change: Change) -> list[Place]:
        return [replace(place, keys=self._keys(change)) for place in self._places(change)]

    def _keys(self, change: Change) -> tuple[str, ...]:
        """A hidden column is left out, unless a block or a template is seen to print it."""

        def seen(edit: Edit) -> bool:
            entry, folios = (edit.new, self.new) if edit.new and edit.after.text else (edit.old, self.old)
            return bool(entry and entry.span in folios)

        return tuple(edit.key for edit in change.edits if not edit.entry.hidden or seen(edit))

    def _places(self, change: Change) -> list[Place]:
        record = change.record
        whole = [Place(self.name)] * (record.kind == "component" and record.owner == self.name)
        if self.reprint.piece.cards:
            return self._cards(change) or whole
        pages, old_pages = self._pages(change, self.new), self._pages(change.reversed(), self.old)
        if pages or old_pages:
            return [Place(self.name, pages, old_pages)]
        return whole

    def _cards(self, change: Change) -> list[Place]:
        old, new = change.old and change.old.span, change.new and change.new.span
        cards = (
            card
            for card in self.reprint.cards
            if card.status != "renumbered"
            and ((card.new and card.new.span == new) or (card.old and card.old.span == old))
        )
        return [Place(self.name, card=card.design.card.title) for card in cards]

    def _pages(self, change: Change, folios: dict[Span, set[int]]) -> tuple[int, ...]:
        if not (record := change.new):
            return ()
        if record.kind == "chapter":  # Its title is on its first page.
            found = set(sorted(folios.get(record.span, ()))[:1])
        else:
            found = {folio for span in change.marks() for folio in folios.get(span, ())}
        if not found and record.kind in ("table", "diagram", "plan"):
            found = {folio for span, pages in folios.items() if span.path in record.paths for folio in pages}
        return tuple(sorted(found & self.changed))


def _folios(snapshot: Snapshot | None) -> dict[Span, set[int]]:
    folios: dict[Span, set[int]] = defaultdict(set)
    for folio, origin in enumerate(snapshot.master.origins if snapshot else (), 1):
        for span in {origin.span, *(span for _, span in origin.words)}:
            folios[span].add(folio)
    return folios

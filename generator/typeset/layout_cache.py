"""Keeps a component's layouts standing, so that the next version of it lays out only the parts that differ."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from generator.artifacts.job import Job, Part
from generator.diagnostics import Fault, Report
from generator.typeset.audit import Page, Verdict, audit
from generator.typeset.fitting import Fitting
from generator.typeset.page_refs import renumber
from generator.typeset.pagination import Pagination, _Slot
from generator.typeset.renderer import Renderer
from generator.typeset.resuming import render_noting_breaks
from generator.typeset.stable_ids import numbered_by_part
from generator.typeset.survey import Survey

Leaf = tuple[bytes, int]  # A PDF with bleed, and the index of a page in it.
_Key = tuple[str, int, bool]  # A part's HTML with its folios and fitting, its first folio, and whether it flows.
_Setting = tuple[str, str, str, float]  # What all parts share: the page around them, CSS, assets and the safe zone.


@dataclass
class _Forme:
    """Pages whose folios are retyped in place. Layouts that differ only by their folios share one."""

    pages: list[Any]
    html: str  # With the folios that the pages bear at present.

    def retype(self, html: str) -> bool:
        if html != self.html and renumber(self.pages, self.html, html):
            self.html = html
        return html == self.html


@dataclass(eq=False)
class _Layout:
    document: Any
    forme: _Forme
    surveys: list[Survey]
    written: Counter[int]
    leaves: list[Leaf] = field(default_factory=list)
    marks: list[dict[int, int]] = field(default_factory=list)  # For each leaf.
    verdicts: list[Verdict] | None = None  # Until its leaves are audited.

    @property
    def pages(self) -> list[Any]:
        return self.forme.pages


@dataclass(frozen=True)
class Placed:
    """A part as it was last shown."""

    part: Part
    folio: int
    layout: _Layout
    fitting: Fitting
    setting: _Setting | None

    @property
    def last_page(self) -> int:
        return self.folio + len(self.layout.pages) - 2  # From 0.


class LayoutCache:
    """Of one component."""

    def __init__(self) -> None:
        self.laid_out: list[str] = []  # The parts that the last call had to lay out, by name.
        self.setting: _Setting | None = None
        self.placed: list[Placed] = []  # Fillers too, which `parts` does not count.
        self.parts = 0
        self.anchors: dict[str, int] = {}
        self._renderer: Renderer | None = None
        self._of_style = Report()
        self._layouts: dict[_Key, _Layout] = {}

    def typeset(
        self, job: Job, assets: str, report: Report, pause: Callable[[], None] = lambda: None
    ) -> list[Leaf] | None:
        """The job's pages, unless it has errors. `assets` is their digest; `pause` may raise, between two layouts.

        It takes every step of a build, and only finds most of them already made.
        """
        found, leaves = Report(), None
        with found.catching(), self.paginating(numbered_by_part(job), assets, found, pause) as pagination:
            self.laid_out = pagination.laid_out
            pagination.settle()
            placed = pagination.finish(self.setting, audited=True)
            if not found.failed:
                self.placed, self.parts, self.anchors = placed, len(job.parts), pagination.anchors
                self._layouts = {key: layout for key, layout in self._layouts.items() if key in pagination.used}
                leaves = [leaf for place in placed for leaf in place.layout.leaves]
        report.extend(found)
        return leaves

    @contextmanager
    def paginating(self, job: Job, assets: str, report: Report, pause: Callable[[], None]) -> Iterator[Repagination]:
        setting, said = (job.page, job.style, assets, job.piece.safe_zone), Report()
        if self._renderer is None or setting != self.setting:
            self._renderer, self.setting, self._layouts = Renderer(job, said), setting, {}
            self._renderer.render = render_noting_breaks
        elif len(self._of_style):
            Renderer(job, said)  # For its diagnostics alone, whose places may have moved.
        self._of_style = said
        report.extend(said)
        self._renderer.job = self._renderer.fetcher.job = job
        pagination = Repagination(job, report, self._renderer, self._layouts, pause)
        try:
            yield pagination
        finally:
            if pagination.spoilt or said.failed:
                self._renderer = None


class Repagination(Pagination):
    def __init__(
        self, job: Job, report: Report, renderer: Renderer, kept: dict[_Key, _Layout], pause: Callable[[], None]
    ) -> None:
        super().__init__(job, report, renderer)
        self.kept, self.pause = kept, pause
        self.used: dict[_Key, _Layout] = {}
        self.laid_out: list[str] = []
        self.spoilt = False  # WeasyPrint remembers a lost image or glyph, and would not speak of it twice.

    def _lay_out(self, slots: list[_Slot]) -> None:
        for slot in slots:
            slot.html = self._filled(slot.part)
        for standing, group in groupby(slots, key=lambda slot: _key(slot) in self.kept):
            run = list(group)
            if not standing:
                self._set_afresh(run)
                continue
            for slot in run:
                layout = self.used[_key(slot)] = self.kept[_key(slot)]
                slot.pages, slot.surveys, slot.written = layout.pages, layout.surveys, layout.written

    def _renumbered(self, slot: _Slot, html: str) -> bool:
        """The former layout stays kept too, with its leaves: the next save starts from the same guessed folios."""
        key, former = (html, slot.folio, slot.part.flows), self.kept.get(_key(slot))
        if key in self.kept or not former or not former.forme.retype(html):
            return False
        slot.html, slot.surveys = html, [Survey(page) for page in slot.pages]
        self.used[key] = self.kept[key] = replace(former, surveys=slot.surveys, leaves=[], verdicts=None)
        return True

    def _set_afresh(self, slots: list[_Slot]) -> None:
        self.pause()
        with self._heard() as said:
            super()._lay_out(slots)
        for slot in slots:
            self.laid_out.append(slot.part.name)
            forme = _Forme(slot.pages, slot.html)
            layout = self.used[_key(slot)] = _Layout(self.document, forme, slot.surveys, slot.written)
            if not len(said):
                self.kept[_key(slot)] = layout

    def finish(self, setting: _Setting | None, audited: bool = False) -> list[Placed]:
        """Writes the pages that are new, and inspects them all. A glimpse does not wait for the audit."""
        for slot in self.slots:
            layout = self.used[_key(slot)]
            if not layout.leaves and not layout.forme.retype(slot.html):
                self._set_afresh([slot])
        layouts = [self.used[_key(slot)] for slot in self.slots]
        if unwritten := [layout for layout in layouts if not layout.leaves]:
            with self._heard() as said:
                pdf, marks = self._written(unwritten[0].document, [p for new in unwritten for p in new.pages])
            indices = iter(range(len(marks)))
            for layout in unwritten:
                layout.leaves = [(pdf, next(indices)) for _ in layout.pages]
                layout.marks = [marks[index] for _, index in layout.leaves]
            for key in [key for key, layout in self.used.items() if len(said) and layout in unwritten]:
                self.kept.pop(key, None)
        if audited and not self.renderer.lacks_a_picture:
            self._audit_new(layouts)
            for slot, layout in zip(self.slots, layouts, strict=True):
                slot.verdicts = layout.verdicts or []
        self.inspect()
        return [Placed(s.part, s.folio, self.used[_key(s)], self.fitting, setting) for s in self.slots]

    def _audit_new(self, layouts: list[_Layout]) -> None:
        """Audit the layouts that have no verdicts yet, together where they were written to one file."""
        waiting = [layout for layout in layouts if layout.verdicts is None]
        for pdf, group in groupby(waiting, key=lambda layout: layout.leaves[0][0]):
            batch = list(group)
            pages = [
                Page(index, survey.runs + survey.drawings, marks)
                for layout in batch
                for (_, index), survey, marks in zip(layout.leaves, layout.surveys, layout.marks, strict=True)
            ]
            verdicts = audit(pdf, pages, self.job.piece.safe_zone)
            for layout in batch:
                self.pause()
                layout.verdicts = [verdict for _ in layout.leaves for verdict in next(verdicts)]

    def set_apart(self, parts: list[tuple[Part, int]], setting: _Setting | None) -> list[Placed]:
        """Those parts alone, each at a given folio."""
        self.body, self.fillers, self.closing = [_Slot(part, folio=folio) for part, folio in parts], [], []
        for _, batch in groupby(self.body, key=lambda slot: slot if slot.part.flows else None):
            self._fit(list(batch))
        return self.finish(setting)

    def set_opening(self, pages: int) -> list[Leaf]:
        """The first parts, until they make that many pages, with the folios that a whole layout starts from."""
        waiting, self.body, self.closing, folio = self.body, [], [], 1
        while waiting and folio <= pages:
            self.body.append(waiting.pop(0))
            folio, _ = self._place(self.body[-1:], folio)
        return [leaf for place in self.finish(None) for leaf in place.layout.leaves]

    def leaves_of(self, placed: Placed, render: Callable[..., Any]) -> list[Leaf]:
        """What `render` makes of a part, with its boxes as they were fitted."""
        usual = self.fitting, self.renderer.render
        self.fitting, self.renderer.render = placed.fitting, render
        try:
            with self._heard():
                document = self.renderer.lay_out(self._filled(placed.part), placed.folio)
                pdf, _ = self._written(document, document.pages)
                return [(pdf, index) for index in range(len(document.pages))]
        finally:
            self.fitting, self.renderer.render = usual

    def _written(self, document: Any, pages: list[Any]) -> tuple[bytes, list[dict[int, int]]]:
        pages = [copy(page) for page in pages]
        for page in pages:
            page.links = []  # They lead to pages that this file may not hold, and a picture has no use for them.
        return self.renderer.write(document, pages)

    @contextmanager
    def _heard(self) -> Iterator[Report]:
        """What WeasyPrint says of one step. A layout that it complains of is not kept, so that it complains again."""
        said = self.renderer.report = self.renderer.fetcher.report = Report()
        try:
            yield said
        except Fault:
            self.spoilt = True
            raise
        finally:
            self.spoilt |= said.failed or bool(self.renderer.missing_characters)
            self.report.extend(said)


def _key(slot: _Slot) -> _Key:
    return slot.html, slot.folio, slot.part.flows

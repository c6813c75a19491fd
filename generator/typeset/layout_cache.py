"""Keeps a component's layouts, so that the next version of it lays out only the parts that differ."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby

from generator.artifacts.job import Job, Part
from generator.diagnostics import Fault, Report
from generator.typeset.fitting import Fitting
from generator.typeset.pagination import Pagination, PartLayout, PartSlot, PdfPage
from generator.typeset.stable_ids import number_by_part
from generator.typeset.weasy.renderer import Renderer

_Key = tuple[str, int, bool]  # A part's HTML with its folios and fitting, its first folio, and whether it flows.
_Setting = tuple[str, str, str, float]  # What all parts share: the page around them, CSS, assets and the safe zone.


@dataclass(frozen=True)
class ShownPart:
    """A part as it was last shown."""

    part: Part
    folio: int
    layout: PartLayout
    fitting: Fitting
    setting: _Setting
    is_added: bool  # It is a filler or a blank page.
    has_errors: bool


def pdf_pages(shown: list[ShownPart]) -> list[PdfPage]:
    """List the pages of those parts."""
    return [page for each in shown for page in each.layout.pdf_pages]


class LayoutCache:
    """The layouts of one component."""

    def __init__(self) -> None:
        self.laid_out: list[str] = []  # The parts that the last call had to lay out, by name.
        self.shown: list[ShownPart] = []  # Fillers and blank pages too, which `parts` does not count.
        self.tried: list[ShownPart] = []  # What the last call came to, even if it had errors.
        self.parts = 0
        self.length = 0  # In pages.
        self.anchors: dict[str, int] = {}
        self._setting: _Setting | None = None
        self._renderer: Renderer | None = None
        self._of_style = Report()
        self._layouts: dict[_Key, PartLayout] = {}

    def typeset(
        self, job: Job, assets: str, report: Report, pause: Callable[[], None] = lambda: None
    ) -> list[PdfPage] | None:
        """Give the job's pages, unless it has errors. It takes every step of a build, and finds most of them done.

        `assets` is the digest of the game's assets. `pause` is called between two layouts, and may raise.
        """
        self.tried = []
        styled = job.for_length(self.length)
        pages = self._typeset(styled, assets, found := Report(), pause)
        if job.for_length(self.length).style != styled.style:  # It is now long or short enough for another gutter.
            pages = self._typeset(job.for_length(self.length), assets, found := Report(), pause)
        report.extend(found)
        return pages

    def _typeset(self, job: Job, assets: str, found: Report, pause: Callable[[], None]) -> list[PdfPage] | None:
        with found.catching(), self.paginating(number_by_part(job), assets, found, pause) as pagination:
            self.laid_out = pagination.laid_out
            pagination.settle()
            self.length = pagination.length
            shown = self.tried = pagination.finish(audited=True)
            if not found.failed:
                self.shown = shown
                self.parts = len(job.parts)
                self.anchors = pagination.anchors
                self._layouts = {key: layout for key, layout in self._layouts.items() if key in pagination.used}
        return None if found.failed else pdf_pages(self.shown)

    @contextmanager
    def paginating(
        self, job: Job, assets: str, report: Report, pause: Callable[[], None]
    ) -> Iterator[CachedPagination]:
        """Open a pagination that uses the kept layouts. They are dropped if what all parts share has changed."""
        setting = (job.page, job.style, assets, job.piece.safe_zone)
        said = Report()
        if self._renderer is None or setting != self._setting:
            self._renderer = Renderer(job, said, resumable=True)
            self._setting = setting
            self._layouts = {}
        elif len(self._of_style):
            Renderer(job, said)  # For its diagnostics alone, whose places may have moved.
        self._of_style = said
        report.extend(said)
        self._renderer.use(job, said)
        pagination = CachedPagination(report, self._renderer, setting, self._layouts, pause)
        try:
            yield pagination
        finally:
            if pagination.spoilt or said.failed:
                self._renderer = None


class CachedPagination(Pagination):
    """A pagination that looks for each layout among those that are `kept`, and adds the new ones to them."""

    def __init__(
        self,
        report: Report,
        renderer: Renderer,
        setting: _Setting,
        kept: dict[_Key, PartLayout],
        pause: Callable[[], None],
    ) -> None:
        super().__init__(renderer.job, report, renderer)
        self.setting = setting
        self.kept = kept
        self.pause = pause
        self.used: set[_Key] = set()
        self.laid_out: list[str] = []
        self.spoilt = False  # WeasyPrint remembers a lost image or glyph, and would not speak of it twice.

    def _lay_out(self, slots: list[PartSlot]) -> None:
        keys = {slot: _key(slot, self._filled(slot.part)) for slot in slots}
        self.used.update(keys.values())
        for is_kept, group in groupby(slots, key=lambda slot: keys[slot] in self.kept):
            if is_kept:
                for slot in group:
                    slot.layout = self.kept[keys[slot]]
            else:
                self._lay_out_anew(list(group))

    def _retype(self, slot: PartSlot, html: str) -> bool:
        """Retype a kept layout. The former stays kept too, since the next save starts from the same guessed folios."""
        key = _key(slot, html)
        if key in self.kept or _key(slot, slot.layout.html) not in self.kept or not super()._retype(slot, html):
            return False
        self.used.add(key)
        self.kept[key] = slot.layout
        return True

    def _lay_out_anew(self, slots: list[PartSlot]) -> None:
        self.pause()
        with self._listening() as said:
            super()._lay_out(slots)
        for slot in slots:
            self.laid_out.append(slot.part.name)
            if not len(said):
                self.kept[_key(slot, slot.layout.html)] = slot.layout

    def finish(self, audited: bool = False) -> list[ShownPart]:
        """Write the pages that are new, and inspect them all. A partial layout does not wait for the audit."""
        if unwritten := [slot for slot in self.slots if not slot.layout.pdf_pages]:
            for slot in unwritten:
                if not slot.layout.pages.retype(slot.layout.html):  # Its shared pages may bear other folios by now.
                    self._lay_out_anew([slot])
            with self._listening() as said:
                self._write(unwritten)
            if len(said):
                for slot in unwritten:
                    self.kept.pop(_key(slot, slot.layout.html), None)
        if audited:
            self.audit(self.pause)
        self.inspect()
        own = {*self.body, *self.closing}
        return [
            ShownPart(slot.part, slot.folio, slot.layout, self.fitting, self.setting, slot not in own, slot.has_errors)
            for slot in self.slots
        ]

    def lay_out_parts(self, slots: list[PartSlot]) -> list[ShownPart]:
        """Lay out those parts alone, each at its folio."""
        self.body = slots
        self.closing = []
        for _, batch in groupby(slots, key=lambda slot: slot if slot.part.flows else None):
            self._fit(list(batch))
        return self.finish()

    def lay_out_opening(self, pages: int) -> list[ShownPart]:
        """Lay out the first parts, until they make that many pages, with the folios that a whole layout starts from."""
        waiting = self.body
        self.body = []
        self.closing = []
        folio = 1
        while waiting and folio <= pages:
            self.body.append(waiting.pop(0))
            folio, _ = self._place(self.body[-1:], folio)
        return self.finish()

    def resume(self, old: ShownPart, part: Part, wanted: range) -> list[PdfPage]:
        """Lay out and write some pages of a part's new version, with its boxes as they were fitted."""
        with self._listening():
            pages = self.renderer.resume(old.layout.pages, wanted, self._filled(part, old.fitting), old.folio)
            pdf, marks = self.renderer.write([pages])
        return [(pdf, index) for index in range(len(marks))]

    @contextmanager
    def _listening(self) -> Iterator[Report]:
        """Gather what WeasyPrint says of one step. A layout that it complains of is not kept, so it complains again."""
        said = Report()
        self.renderer.use(self.job, said)
        try:
            yield said
        except Fault:
            self.spoilt = True
            raise
        finally:
            self.spoilt |= said.failed or bool(self.renderer.missing_characters)
            self.report.extend(said)


def _key(slot: PartSlot, html: str) -> _Key:
    return html, slot.folio, slot.part.flows

"""Lays a job out part by part, until every box fits and every folio is true.

WeasyPrint's own `target-counter` costs two more layouts of the whole document and prints 0 in some cases, so page
references are written here, and only the parts that they change are laid out again.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby

from generator.artifacts.job import Job, Master, Origin, Part, Side
from generator.diagnostics import Fault, Report, Span, error
from generator.typeset.audit import Verdict, audit
from generator.typeset.faults import Inspection
from generator.typeset.fitting import Fitting
from generator.typeset.merging import LayoutFinding, merged
from generator.typeset.page_refs import guess_folios, with_folios
from generator.typeset.weasy.pages import PageSet
from generator.typeset.weasy.renderer import Renderer

PdfPage = tuple[bytes, int]  # A PDF with bleed, and the index of a page in it.

MAX_PASSES = 8
MAX_FITTING_STEPS = 40
SIGNATURE = 4  # The pages of one folded sheet.

_FOLIO = re.compile(r"<!--folio(s?):(.*?)-->")


class PartLayout:
    """One part, laid out. Layouts that differ only by their folios share their `pages`."""

    def __init__(self, pages: PageSet) -> None:
        self.pages = pages
        self.html = pages.html  # With its folios and its fitting.
        self.surveys = pages.survey()
        self.pdf_pages: list[PdfPage] = []  # Once it is written.
        self.verdicts: list[Verdict] | None = None  # Once it is audited.


@dataclass(eq=False)
class PartSlot:
    """A part, its first folio and its latest layout. Until it has a layout, its folio is 0."""

    part: Part
    folio: int = 0
    layout: PartLayout = field(init=False)
    has_errors: bool = False  # Once it is inspected.
    blank: PartSlot | None = None  # The page before it, while it would otherwise start on the wrong side.

    @property
    def side(self) -> Side | None:
        """The side that it must start on. What its CSS asks for is known once it is laid out."""
        return self.part.side or (self.layout.pages.side if self.folio else None)


class Pagination:
    """Takes one job from its parts to its master."""

    def __init__(self, job: Job, report: Report, renderer: Renderer | None = None) -> None:
        self.job = job
        self.report = report
        self.renderer = renderer or Renderer(job, report)
        self.fitting = Fitting()
        self.anchors: dict[str, int] = {}
        self._guesses = guess_folios(job)
        self._copies_words = "target-text(" in job.style  # The copy of a folio would not be retyped.
        first_closing = len(job.parts) - job.closing
        self.body = [PartSlot(part) for part in job.parts[:first_closing]]
        self.fillers: list[PartSlot] = []
        self.closing = [PartSlot(part) for part in job.parts[first_closing:]]
        self.waived: set[Span] = set()  # The waivers that the audit needed.

    @property
    def slots(self) -> list[PartSlot]:
        slots = self.body + self.fillers + self.closing
        return [each for slot in slots for each in (slot.blank, slot) if each]

    @property
    def length(self) -> int:
        """The number of pages, once they are settled."""
        return sum(len(slot.layout.surveys) for slot in self.slots)

    def master(self) -> Master:
        """Write and check the whole job, which is settled."""
        pdf = self._write(self.slots, final=True)
        self.audit()
        self.inspect()
        html = self.renderer.html("\n".join(slot.layout.html for slot in self.slots), self.job.style)
        origins = self._origins()
        waived = frozenset(self.waived)
        served = self.renderer.served
        padding = range(self.fillers[0].folio - 1, self.fillers[-1].folio) if self.fillers else range(0)
        return Master(self.job.piece, pdf, len(origins), self.anchors, html, served, origins, waived, padding)

    def settle(self) -> None:
        """Lay the parts out until no folio changes."""
        if all(self._pass() for _ in range(MAX_PASSES)):
            hint = "a page reference keeps moving its own target: reword it, or use `new_page: true`"
            raise Fault("folio", self.job.piece.span, "the page numbers do not settle", hint)

    def inspect(self) -> None:
        """Report the faults of every part. Its pages must be written, since a missing glyph shows only then."""
        findings: list[LayoutFinding] = []
        for slot in self.slots:
            inspection = Inspection(self.renderer, self.fitting, slot.part, slot.layout.surveys)
            own = list(inspection.faults(slot.layout.pages.written, slot.layout.verdicts or []))
            slot.has_errors = any(finding.diagnostic.severity == "error" for finding in own)
            findings += own
            self.waived |= inspection.messages.waived
        self.report.extend(merged(findings))
        for slot in self.slots:
            for several, target in _FOLIO.findall(slot.part.html):
                if not several and target not in self.anchors and not self.report.failed:
                    message = f"{slot.part.name} refers to `{target}`, which is on no page"
                    self.report.add(error("folio", slot.part.span, message, "its template must keep the `id`"))

    def audit(self, pause: Callable[[], None] = lambda: None) -> None:
        """Audit the layouts that have no verdicts yet, together where they were written to one file."""
        if self.renderer.lacks_a_picture:
            return
        waiting = [slot.layout for slot in self.slots if slot.layout.verdicts is None]
        for pdf, group in groupby(waiting, key=lambda layout: layout.pdf_pages[0][0]):
            batch = list(group)
            pages = [page for layout in batch for page in enumerate(layout.surveys, layout.pdf_pages[0][1])]
            verdicts = audit(pdf, pages, self.job.piece.safe_zone, self.job.piece.outline)
            for layout in batch:
                pause()
                layout.verdicts = [verdict for _ in layout.surveys for verdict in next(verdicts)]

    def _write(self, slots: list[PartSlot], final: bool = False) -> bytes:
        """Write those parts to one file, and tell each layout where its pages are."""
        pdf, marks = self.renderer.write([slot.layout.pages for slot in slots], final)
        pages = [(slot.layout, survey) for slot in slots for survey in slot.layout.surveys]
        for index, (layout, survey) in enumerate(pages):
            layout.pdf_pages.append((pdf, index))
            survey.marks = marks[index]
        return pdf

    def _origins(self) -> tuple[Origin, ...]:
        places = dict(enumerate(self.job.places))
        return tuple(
            Origin(
                slot.part.name,
                slot.part.span,
                tuple((r.area, places.get(-1 if r.place is None else r.place, slot.part.span)) for r in page.runs),
                tuple(page.lines),
                tuple(page.thumbnails),
            )
            for slot in self.slots
            for page in slot.layout.surveys
        )

    def _pass(self) -> bool:
        """Bring every part up to date, and tell whether any had to be laid out."""
        folio, changed = self._place(self.body, 1)
        if self.job.filler:
            padding = -(folio - 1 + len(self.closing)) % SIGNATURE
            self.fillers = (self.fillers + [PartSlot(self.job.filler) for _ in range(padding)])[:padding]
        return self._place(self.fillers + self.closing, folio)[1] or changed

    def _place(self, slots: list[PartSlot], folio: int) -> tuple[int, bool]:
        """Put parts one after another from `folio`. Give the next folio, and whether any was laid out."""
        changed = False
        # Faces are one page each, so a run of them shares one layout; a part that flows gets its own.
        for _, group in groupby(slots, key=lambda slot: slot if slot.part.flows else None):
            batch = list(group)
            if batch[0].part.flows:
                if not batch[0].folio and not batch[0].side:  # Its CSS may yet ask for a side.
                    changed |= self._update(batch, folio)
                folio += self._turn_to_its_side(batch[0], folio)
            changed |= self._update(batch, folio)
            for slot in batch:
                self.anchors |= slot.layout.pages.anchors(folio)
                folio += len(slot.layout.surveys)
        return folio, changed

    def _turn_to_its_side(self, slot: PartSlot, folio: int) -> int:
        """Put a blank page before a part if it needs one, and count it."""
        if not self.job.blank or slot.side in (None, "right" if folio % 2 else "left"):
            slot.blank = None
            return 0
        slot.blank = slot.blank or PartSlot(self.job.blank)
        self._update([slot.blank], folio)
        return 1

    def _update(self, batch: list[PartSlot], folio: int) -> bool:
        """Lay out those parts whose folio or words have changed, and tell whether there were any."""
        stale = []
        for number, slot in enumerate(batch, folio):
            html = self._filled(slot.part)
            if slot.folio != number or (slot.layout.html != html and not self._retype(slot, html)):
                slot.folio = number
                stale.append(slot)
        self._fit(stale)
        return bool(stale)

    def _retype(self, slot: PartSlot, html: str) -> bool:
        """Give a part its new folios without a new layout, if that can be done."""
        if done := slot.layout.pages.retype(html):
            slot.layout = PartLayout(slot.layout.pages)
        return done

    def _fit(self, slots: list[PartSlot]) -> None:
        for step in range(MAX_FITTING_STEPS, -1, -1):
            # Consecutive faces only, so that each gets its own folio and side.
            for _, run in groupby(enumerate(slots), key=lambda item: item[1].folio - item[0]):
                self._lay_out([slot for _, slot in run])
            slots = [slot for slot in slots if step and self.fitting.adjust(slot.layout.surveys)]

    def _lay_out(self, slots: list[PartSlot]) -> None:
        part = slots[0].part
        bodies = [self._filled(slot.part) for slot in slots]
        if page_sets := self.renderer.lay_out(bodies, slots[0].folio, part.flows):
            for slot, pages in zip(slots, page_sets, strict=True):
                slot.layout = PartLayout(pages)
        elif len(slots) > 1:  # Find which face is at fault.
            for slot in slots:
                self._lay_out([slot])
        else:
            hint = "remove the page break from its template or CSS"
            raise Fault("overflow", part.span, f"{part.name} runs over its page", hint)

    def _filled(self, part: Part, fitting: Fitting | None = None) -> str:
        """Give a part's HTML, with the folios and the fitting that are known so far."""
        html = with_folios(part.html, self._folio, marked=not self._copies_words)
        return (fitting or self.fitting).applied(_FOLIO.sub(self._folios, html))

    def _folio(self, target: str) -> str:
        return str(self.anchors.get(target, self._guesses.get(target, "00")))

    def _folios(self, marker: re.Match[str]) -> str:
        pages = {self.anchors[name]: name for name in reversed(marker[2].split()) if name in self.anchors}
        return ", ".join(f'<a href="#{name}">{folio}</a>' for folio, name in sorted(pages.items()))

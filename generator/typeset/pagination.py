"""Lays a job out part by part, until every box fits and every folio is true.

WeasyPrint's own `target-counter` costs two more layouts of the whole document and prints 0 in some cases, so page
references are written here, and only the parts that they change are laid out again.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from generator.artifacts.job import Job, Master, Origin, Part
from generator.diagnostics import Fault, Report, Span, error
from generator.typeset.audit import Page, Verdict, audit
from generator.typeset.faults import Inspection
from generator.typeset.fitting import Fitting
from generator.typeset.merging import Finding, merged
from generator.typeset.page_refs import guessed_folios, renumber, with_folios
from generator.typeset.renderer import Renderer
from generator.typeset.survey import Survey, letters_written

MAX_PASSES = 8
MAX_FITTING_STEPS = 40
SIGNATURE = 4  # The pages of one folded sheet.

_FOLIO = re.compile(r"<!--folio(s?):(.*?)-->")


@dataclass(eq=False)
class _Slot:
    """A part, and its latest layout."""

    part: Part
    html: str = ""
    folio: int = 0
    pages: list[Any] = field(default_factory=list)
    surveys: list[Survey] = field(default_factory=list)
    written: Counter[int] = field(default_factory=Counter)
    verdicts: list[Verdict] = field(default_factory=list)  # Those of the audit, once its pages are written.


class Pagination:
    def __init__(self, job: Job, report: Report, renderer: Renderer | None = None) -> None:
        self.job, self.report = job, report
        self.renderer, self.fitting = renderer or Renderer(job, report), Fitting()
        self.anchors: dict[str, int] = {}
        self.document: Any = None
        self._guesses = guessed_folios(job)
        self._copies_words = "target-text(" in job.style  # The copy of a folio would not be retyped.
        slots = [_Slot(part) for part in job.parts]
        self.body, self.closing = slots[: len(slots) - job.closing], slots[len(slots) - job.closing :]
        self.fillers: list[_Slot] = []
        self.waived: set[Span] = set()  # The waivers that the audit needed.

    @property
    def slots(self) -> list[_Slot]:
        return self.body + self.fillers + self.closing

    def settle(self) -> None:
        if all(self._pass() for _ in range(MAX_PASSES)):
            hint = "a page reference keeps moving its own target: reword it, or use `new_page: true`"
            raise Fault("folio", self.job.piece.span, "the page numbers do not settle", hint)

    def inspect(self) -> None:
        """Once the pages are written, since a missing glyph shows only then."""
        findings: list[Finding] = []
        for slot in self.slots:
            inspection = Inspection(self.renderer, self.fitting, slot.part, slot.surveys)
            findings += inspection.faults(slot.written, slot.verdicts)
            self.waived |= inspection.messages.waived
        self.report.extend(merged(findings))
        for slot in self.slots:
            for several, target in _FOLIO.findall(slot.part.html):
                if not several and target not in self.anchors and not self.report.failed:
                    message = f"{slot.part.name} refers to `{target}`, which is on no page"
                    self.report.add(error("folio", slot.part.span, message, "its template must keep the `id`"))

    def master(self) -> Master:
        self.settle()
        pages = [page for slot in self.slots for page in slot.pages]
        pdf, marks = self.renderer.write(self.document, pages, last=True)
        if not self.renderer.lacks_a_picture:
            self._audit(pdf, marks)
        self.inspect()
        html = self.renderer.html("\n".join(slot.html for slot in self.slots), self.job.style)
        served, waived = self.renderer.fetcher.served, frozenset(self.waived)
        return Master(self.job.piece, pdf, len(pages), self.anchors, html, served, self._origins(), waived=waived)

    def _audit(self, pdf: bytes, marks: list[dict[int, int]]) -> None:
        surveys = [survey for slot in self.slots for survey in slot.surveys]
        pages = [Page(index, survey.runs + survey.drawings, marks[index]) for index, survey in enumerate(surveys)]
        verdicts = audit(pdf, pages, self.job.piece.safe_zone)
        for slot in self.slots:
            slot.verdicts = [verdict for _ in slot.surveys for verdict in next(verdicts)]

    def _origins(self) -> tuple[Origin, ...]:
        places = dict(enumerate(self.job.places))
        return tuple(
            Origin(
                slot.part.name,
                slot.part.span,
                tuple((r.area, places.get(-1 if r.place is None else r.place, slot.part.span)) for r in page.runs),
                tuple(page.lines),
            )
            for slot in self.slots
            for page in slot.surveys
        )

    def _pass(self) -> bool:
        """Whether anything had to be laid out."""
        folio, changed = self._place(self.body, 1)
        if self.job.filler:
            padding = -(folio - 1 + len(self.closing)) % SIGNATURE
            self.fillers = (self.fillers + [_Slot(self.job.filler) for _ in range(padding)])[:padding]
        return self._place(self.fillers + self.closing, folio)[1] or changed

    def _place(self, slots: list[_Slot], folio: int) -> tuple[int, bool]:
        changed = False
        # Faces are one page each, so a run of them shares one layout; a part that flows gets its own.
        for _, group in groupby(slots, key=lambda slot: slot if slot.part.flows else None):
            batch = list(group)
            stale = []
            for number, slot in enumerate(batch, folio):
                html = self._filled(slot.part)
                if slot.folio != number or (slot.html != html and not self._renumbered(slot, html)):
                    slot.folio = number
                    stale.append(slot)
            changed |= bool(stale)
            self._fit(stale)
            for slot in batch:
                found = {name: folio + i for i, page in reversed(list(enumerate(slot.pages))) for name in page.anchors}
                self.anchors |= found
                folio += len(slot.pages)
        return folio, changed

    def _renumbered(self, slot: _Slot, html: str) -> bool:
        if done := renumber(slot.pages, slot.html, html):
            slot.html, slot.surveys = html, [Survey(page) for page in slot.pages]
        return done

    def _fit(self, slots: list[_Slot]) -> None:
        for step in range(MAX_FITTING_STEPS, -1, -1):
            # Consecutive faces only, so that each gets its own folio and side.
            for _, run in groupby(enumerate(slots), key=lambda item: item[1].folio - item[0]):
                self._lay_out([slot for _, slot in run])
            slots = [s for s in slots if step and self.fitting.adjust(r for page in s.surveys for r in page.rooms)]

    def _lay_out(self, slots: list[_Slot]) -> None:
        for slot in slots:
            slot.html = self._filled(slot.part)
        self.document = document = self.renderer.lay_out("\n".join(slot.html for slot in slots), slots[0].folio)
        if not slots[0].part.flows and len(document.pages) != len(slots):
            if len(slots) > 1:  # Find which of them is at fault.
                for slot in slots:
                    self._lay_out([slot])
                return
            part, hint = slots[0].part, "remove the page break from its template or CSS"
            raise Fault("overflow", part.span, f"{part.name} runs over its page", hint)
        written = letters_written(document)
        for index, slot in enumerate(slots):
            slot.pages = document.pages if slot.part.flows else [document.pages[index]]
            slot.surveys = [Survey(page) for page in slot.pages]
            places = map(int, re.findall(r'\sdata-at="(\d+)"', slot.html))
            slot.written = Counter({place: written[place] for place in places})

    def _filled(self, part: Part) -> str:
        html = with_folios(part.html, self._folio, marked=not self._copies_words)
        return self.fitting.applied(_FOLIO.sub(self._folios, html))

    def _folio(self, target: str) -> str:
        return str(self.anchors.get(target, self._guesses.get(target, "00")))

    def _folios(self, marker: re.Match[str]) -> str:
        pages = {self.anchors[name]: name for name in reversed(marker[2].split()) if name in self.anchors}
        return ", ".join(f'<a href="#{name}">{folio}</a>' for folio, name in sorted(pages.items()))

"""What WeasyPrint would let pass in silence: overflow, lost text, tiny type, a fallback font, and the audit's finds."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

from generator.artifacts.job import Part
from generator.diagnostics import Diagnostic, Span, error, note, warning
from generator.fonts.bundled import FALLBACK_FAMILY, missing_font, missing_glyph
from generator.typeset.audit import Verdict
from generator.typeset.audit.messages import Messages
from generator.typeset.fitting import Fitting
from generator.typeset.merging import Finding
from generator.typeset.renderer import Renderer
from generator.typeset.survey import TOLERANCE, Room, Survey

_NOTICEABLE = 0.9  # A box that shrank by less than this looks like its neighbours.


class Inspection:
    """Of one part, as finally laid out."""

    def __init__(self, renderer: Renderer, fitting: Fitting, part: Part, pages: list[Survey]) -> None:
        self.renderer, self.fitting, self.part, self.pages = renderer, fitting, part, pages
        self.runs = [run for page in pages for run in page.runs]
        self.messages = Messages(renderer.job, part, self.span)

    def faults(self, written: Counter[int], verdicts: Iterable[Verdict]) -> Iterator[Finding]:
        yield from self._apart(self.missing_fonts_and_glyphs())
        yield from self._apart(self.borrowed_letters())
        # Overflow also loses text, and pushes it over its neighbours or to the cut: one fault, one message.
        if overflows := list(self.overflows()):
            yield from overflows if self.part.flows else overflows[:1]
            return
        yield from self._apart(self.lost_text(written))
        yield from self.small_type()
        yield from self.messages.findings(verdicts)
        yield from self._apart(self.stranded_headings())
        yield from self._apart(self.shrunk_boxes())

    def _apart(self, diagnostics: Iterable[Diagnostic]) -> Iterator[Finding]:
        """As findings that are never merged with others."""
        return (Finding(diagnostic, self.part.name) for diagnostic in diagnostics)

    def span(self, place: int | None) -> Span:
        places = self.renderer.job.places
        return places[place] if place is not None and place < len(places) else self.part.span

    def overflows(self) -> Iterator[Finding]:
        rooms = [room for page in self.pages for room in page.rooms if room.overflows]
        for room in sorted(rooms, key=lambda room: room.fit is None):
            yield Finding(self._overflow(room), self.part.name, frozenset([room.holder] if room.holder else []))

    def _overflow(self, room: Room) -> Diagnostic:
        wide = room.too_wide > TOLERANCE
        excess = f"{room.too_wide:.1f} mm too wide" if wide else f"{room.too_tall:.1f} mm too tall"
        smallest = min((run.size for run in room.runs), default=0)
        shrunk = f", even at {smallest:.3g} pt" if self.fitting.scale(room) < 1 else ""
        hint = "shorten the longest word, or print fewer columns" if wide else "shorten the text, or move some of it"
        if 0 < len(room.runs) <= 2:  # A small box, whose words may come from elsewhere than the card's row.
            hint = f"shorten {room.runs[0].quoted}"
        culprit = self.span(room.place if room.fit is not None and room.place is not None else room.culprit)
        if self.part.flows:
            return error("overflow", culprit, f"this does not fit in {self.part.name}: {excess}{shrunk}", hint)
        related = [(culprit, "the overflow starts")] if culprit != self.part.span else []
        return error("overflow", self.part.span, f"{self.part.name} does not fit: {excess}{shrunk}", hint, *related)

    def lost_text(self, written: Counter[int]) -> Iterator[Diagnostic]:
        printed = sum((page.printed for page in self.pages), Counter[int]())
        for place, count in written.items():
            if printed[place] != count:
                problem = "is not all printed" if printed[place] < count else "is printed more than once"
                hint = "check the CSS that hides it, or that sets it in columns"
                yield error("text-lost", self.span(place), f"in {self.part.name}, this text {problem}", hint)

    def missing_fonts_and_glyphs(self) -> Iterator[Diagnostic]:
        font_set = self.renderer.job.font_set
        known = [family.casefold() for family in font_set.families]
        for run in self.runs:
            if run.family.casefold() not in known:
                yield missing_font(run.family, self.renderer.place_of(run.family), font_set.families)
            for character in self.renderer.missing_characters.intersection(run.text):
                span = self.span(run.place) if run.place is not None else self.renderer.place_of(character)
                yield missing_glyph(character, span)

    def borrowed_letters(self) -> Iterator[Diagnostic]:
        """A symbol from another font passes unseen, but not one letter in a word."""
        for family, held in self.renderer.job.font_set.characters.items():
            said = set(self.renderer.missing_characters)
            for run in (run for run in self.runs if run.family.casefold() == family.casefold()):
                for letter in sorted({*run.text} - held - said):
                    if unicodedata.category(letter) in ("Lu", "Ll", "Nd"):
                        said.add(letter)
                        message = f"`{family}` has no `{letter}`: in {run.quoted}, it comes from another font"
                        hint = f"choose a font that has it, such as {FALLBACK_FAMILY}, or reword"
                        yield warning("glyph-borrowed", self.span(run.place), message, hint)

    def small_type(self) -> Iterator[Finding]:
        for run in self.runs:
            # A book or a box may show a card or a sheet at a reduced size.
            size = run.size * run.scale if self.renderer.job.piece.cards else run.size
            if 0 < size < run.floor - 0.01:
                message = f"in {self.part.name}, {run.quoted} is set at {size:.3g} pt"
                fault = error("type-size", self.span(run.place), message, f"set it at {run.floor:g} pt or more")
                yield Finding(fault, self.part.name, frozenset([("type-size", round(size, 2), run.holder)]))
                return

    def stranded_headings(self) -> Iterator[Diagnostic]:
        for page in self.pages[:-1]:
            if last := page.closing_heading:
                message = f"the heading {last.quoted} is alone at the foot of a page"
                yield warning("stranded-heading", self.span(last.place), message, "give its block `new_page: true`")

    def shrunk_boxes(self) -> Iterator[Diagnostic]:
        for reduction, place in (found for page in self.pages for found in page.reductions):
            yield from reduction.faults(self.span(place))
        for room in (room for page in self.pages for room in page.rooms):
            if (scale := self.fitting.scale(room)) < _NOTICEABLE:
                span = self.span(room.place) if self.part.flows else self.part.span
                message = f"text in {self.part.name} is shrunk to {scale:.0%} to fit"
                yield note("shrunk", span, message, "shorten it to keep the usual size")

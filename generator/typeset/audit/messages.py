"""Words the audit's verdicts for the author, less those that are waived."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace

from generator.artifacts.job import Job, Part
from generator.diagnostics import Diagnostic, Span, error, warning
from generator.model.theme import LOWEST_CONTRAST
from generator.typeset.audit.verdicts import Clipped, Covered, Crushed, Faint, NearTheCut, Overprinted, Verdict
from generator.typeset.measures import TextRun
from generator.typeset.merging import LayoutFinding

_HINTS_FOR_LAYERS: dict[type, str] = {
    Covered: "change the `box` of one of them, or list the text later: layers are painted in order",
    Overprinted: "change the `box` of one of them, or put both in a `stack`",
    Faint: "give the layer another `colour`, a `background` or an `outline`",
}


class Messages:
    """Words the verdicts on one part. `span_of` gives the source of a run's place."""

    def __init__(self, job: Job, part: Part, span_of: Callable[[int | None], Span]) -> None:
        self.job = job
        self.part = part
        self.span_of = span_of
        self.waived: set[Span] = set()  # The waivers that were needed.

    def findings(self, verdicts: Iterable[Verdict]) -> Iterator[LayoutFinding]:
        for verdict in verdicts:
            diagnostic = self._with_layer(self._diagnostic(verdict), verdict)
            if not self._is_waived(diagnostic, verdict) and not self._is_known(verdict):
                yield LayoutFinding(diagnostic, self.part.name, frozenset(_causes(verdict, diagnostic)))

    def _with_layer(self, diagnostic: Diagnostic, verdict: Verdict) -> Diagnostic:
        """Point at the layer that holds the words, if a layout has placed them, and give a hint for its keys."""
        if verdict.run.layer is None:
            return diagnostic
        related = (*diagnostic.related, (self.span_of(verdict.run.layer), "its layer is"))
        return replace(diagnostic, related=related, hint=_HINTS_FOR_LAYERS.get(type(verdict), diagnostic.hint))

    def _is_waived(self, diagnostic: Diagnostic, verdict: Verdict) -> bool:
        """A waiver may be on the words, on their card or page, or on the component. It may name either of two runs."""
        runs = [verdict.run, verdict.above] if isinstance(verdict, Overprinted) else [verdict.run]
        places = [*diagnostic.places, self.part.span, self.job.piece.span]
        waivers = {
            waiver.span
            for waiver in self.job.exemptions.waivers
            if waiver.code == diagnostic.code
            and any(map(waiver.holds, places))
            and any(_plain(waiver.word) in _plain(run.text) for run in runs)
        }
        self.waived |= waivers
        return bool(waivers)

    def _is_known(self, verdict: Verdict) -> bool:
        """Whether `check` has warned of these two colours of the theme."""
        if not isinstance(verdict, Faint) or verdict.invisible:
            return False
        return (verdict.colour, verdict.ground) in self.job.exemptions.faint_colours

    def _diagnostic(self, verdict: Verdict) -> Diagnostic:
        run = verdict.run
        span = self.span_of(run.place)
        subject = f"in {self.part.name}, {run.quoted}"
        match verdict:
            case NearTheCut(clearance=clearance) if clearance < 0:
                message = f"{subject} runs {-clearance:.1f} mm past the cut"
                return error("safe-zone", span, message, f"keep text {self.job.piece.safe_zone:g} mm inside it")
            case NearTheCut(clearance=clearance):
                hint = f"keep text {self.job.piece.safe_zone:g} mm inside it"
                hint += f", or give the component `safe: {int(clearance * 10) / 10:g}` if its printer cuts that true"
                return warning("safe-zone", span, f"{subject} is {clearance:.1f} mm from the cut", hint)
            case Clipped():
                hint = "move it inside its box, or take away the `overflow`, `clip` or `transform` that hides it"
                return error("text-clipped", span, f"{subject} is cut off", hint)
            case Covered():
                cover = "picture" if verdict.is_picture else "panel"
                hint = f"move the text or the {cover}, or paint the {cover} first: earlier in the template"
                related = self._related(verdict.label, span, f"the {cover} holds")
                return error("text-covered", span, f"{subject} lies under a {cover}", hint, *related)
            case Overprinted():
                hint = "move one of them, or give the longer one a box with a size and `data-fit`"
                related = self._related(verdict.above, span, "it lies under")
                return error("text-covered", span, f"{subject} lies under {verdict.above.quoted}", hint, *related)
            case Crushed():
                message = f"{subject} has its letters set on one another"
                return error("text-covered", span, message, "bring its `letter-spacing` nearer to 0")
            case Faint():
                return _faint(verdict, span, subject)

    def _related(self, other: TextRun | None, own: Span, words: str) -> list[tuple[Span, str]]:
        if other is None or other.place is None or self.span_of(other.place) == own:
            return []
        return [(self.span_of(other.place), f"{words} {other.quoted}")]


def _faint(verdict: Faint, span: Span, subject: str) -> Diagnostic:
    colours = f"{'translucent ' if verdict.translucent else ''}{verdict.colour} on {verdict.ground}"
    mend = "make it more opaque, or change its colour" if verdict.translucent else "change its colour or its ground"
    hint = f"{mend}, to reach a contrast of {LOWEST_CONTRAST:g} to 1; on a picture, give it a panel or an outline"
    if not verdict.run.is_content:
        hint += '. A watermark takes `aria-hidden="true"`'
    if verdict.invisible:
        return error("text-invisible", span, f"{subject} cannot be told from its ground: {colours}", hint)
    ratio = min(verdict.contrast, LOWEST_CONTRAST - 0.1)
    return warning("contrast", span, f"{subject} has a contrast of {ratio:.1f} to 1: {colours}", hint)


def _causes(verdict: Verdict, diagnostic: Diagnostic) -> Iterator[Hashable]:
    """What in the templates may be to blame. Faults that share one of these are taken for one mistake."""
    kind = diagnostic.code, diagnostic.severity
    if isinstance(verdict, Faint):
        yield kind, verdict.colour
    yield verdict.run.holder or kind
    if isinstance(verdict, Covered):
        yield tuple(round(side) for side in verdict.bounds)
    if isinstance(verdict, Overprinted) and verdict.above.holder:
        yield verdict.above.holder


def _plain(text: str) -> str:
    """Words without what typesetting changes in them: capitals, spaces and apostrophes."""
    return "".join(text.casefold().replace("’", "'").split())

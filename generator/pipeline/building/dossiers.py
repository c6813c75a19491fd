"""Gives each job its dossier: the diagnostics and the changes that its proof must show."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from generator.artifacts.job import Job, Piece
from generator.artifacts.proof import Amendment, Dossier, Trace
from generator.diagnostics import Diagnostic, Report, Span
from generator.geometry.sizes import NAMED_SIZES
from generator.model.game import Game
from generator.pipeline.scheduler import Scheduler

_GAME = "game.yaml"
_UNKNOWN_KIND = "proof"  # Of a component that failed to load. The gallery prints its label.


class Dossiers:
    """Shares out a game's diagnostics, and its changes `since` a revision, among its components."""

    def __init__(self, game: Game, checked: Iterable[Diagnostic], since: str, changed: Iterable[Amendment]) -> None:
        self.game = game
        self.checked = list(checked)
        self.since = since
        self.changed = sorted(changed)
        self._printed: set[str] = set()  # The files that some component prints.

    def compose(self, scheduler: Scheduler, names: list[str]) -> list[tuple[str, Job, Report]]:
        """Compose components despite their errors, each with its dossier."""
        errors = [found for found in self.checked if found.severity == "error"]
        composed = list(scheduler.compose([name for name in names if name in self.game.components], errors))
        composed += [(name, None, Report()) for name in names if name not in self.game.components]
        jobs = [(name, job or self._pageless(name), found) for name, job, found in composed]
        self._printed.update(span.path for _, job, _ in jobs for span in _spans(job))
        return [(name, replace(job, dossier=self._dossier(job, found)), found) for name, job, found in jobs]

    def _dossier(self, job: Job, own: Report) -> Dossier:
        spans = _spans(job)
        paths = {span.path for span in spans}
        found = tuple(Report([*(d for d in self.checked if self._concerns(d, job.piece.id, paths)), *own]))
        places = {d.span for d in found}
        faulty = (table for table in self.game.tables.values() if any(span.path in table.paths for span in places))
        rows = [row.extent for table in faulty for row in table.rows]
        in_rows = frozenset(span for span in places if any(span in row for row in rows))
        amendments = tuple(one for one in self.changed if one.cut == "file" or not spans.isdisjoint(one.spans))
        return Dossier(found, in_rows, self.since, amendments)

    def _concerns(self, diagnostic: Diagnostic, name: str, paths: set[str]) -> bool:
        """An error stops the whole game, so every proof has it. So has what no component prints."""
        span = diagnostic.span
        components = self.game.components
        if diagnostic.severity == "error" or span.path not in self._printed:
            return True
        if span.path == _GAME:
            return next((other for other, component in components.items() if span in component.extent), name) == name
        return any(place.path in paths - {_GAME} for place in diagnostic.places)

    def _pageless(self, name: str) -> Job:
        """Make a job with no pages, for a component that cannot be composed at all."""
        game = self.game
        piece = Piece(name, _UNKNOWN_KIND, name, game.spec.span, NAMED_SIZES["a4"], "flat", 1, game.language)
        if component := game.components.get(name):
            title = str(component.title.source)
            piece = replace(piece, kind=str(component.kind), title=title, span=component.span, finish=component.finish)
        return Job(piece, "", "", (), (), game.files, trace=Trace())


def unloaded_components(game: Game) -> list[str]:
    """List the components that failed to load, if their ids can name a file of their own."""
    taken = {name.casefold() for name in game.components}
    names = sorted(name for what, name in game.broken if what == "component")
    usable = (name for name in names if re.fullmatch(r"\w[\w-]{0,60}", name) and name.casefold() not in taken)
    return [*{name.casefold(): str(name) for name in usable}.values()]


def _spans(job: Job) -> set[Span]:
    wordings = job.trace.wordings if job.trace else []
    return {*job.places, *(part.span for part in job.parts), *(wording.source.span for wording in wordings)}

"""Decides what each proof must show, and when it is out of date."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from generator.artifacts.job import Job, Piece
from generator.artifacts.proof import Amendment, Dossier, Trace
from generator.diagnostics import Diagnostic, Report, Span
from generator.geometry.sizes import NAMED_SIZES
from generator.model.game import Game
from generator.system.digests import digest

_GAME = "game.yaml"
_OPTIONAL = ("spelling", "grammar")


class Proofing:
    def __init__(
        self, game: Game, checked: Iterable[Diagnostic], since: str = "", changed: Iterable[Amendment] = ()
    ) -> None:
        self.game, self.checked, self.since, self.changed = game, list(checked), since, sorted(changed)
        self.errors = [found for found in self.checked if found.severity == "error"]
        self._printed: set[str] = set()

    def with_dossiers(self, composed: list[tuple[str, Job | None, Report]]) -> list[tuple[str, Job | None, Report]]:
        jobs = [(name, job or self._pageless(name), found) for name, job, found in composed]
        self._printed.update(span.path for _, job, _ in jobs for span in _spans(job))
        return [(name, replace(job, dossier=self._dossier(job, found)), found) for name, job, found in jobs]

    def _dossier(self, job: Job, own: Report) -> Dossier:
        spans = _spans(job)
        paths = {span.path for span in spans}
        found = tuple(Report([*(d for d in self.checked if self._concerns(d, job.piece.id, paths)), *own]))
        places, tables = {d.span for d in found}, self.game.tables.values()
        faulty = (table for table in tables if any(span.path in table.paths for span in places))
        rows = [row.extent for table in faulty for row in table.rows]
        in_rows = frozenset(span for span in places if any(span in row for row in rows))
        amendments = tuple(one for one in self.changed if one.cut == "file" or not spans.isdisjoint(one.spans))
        return Dossier(found, in_rows, self.since, amendments)

    def _concerns(self, diagnostic: Diagnostic, name: str, paths: set[str]) -> bool:
        """An error stops the whole game, so every proof has it. So has what no component prints."""
        span, components = diagnostic.span, self.game.components
        if diagnostic.severity == "error" or span.path not in self._printed:
            return True
        if span.path == _GAME:
            return next((other for other, component in components.items() if span in component.extent), name) == name
        return any(place.path in paths - {_GAME} for place in diagnostic.places)

    def _pageless(self, name: str) -> Job:
        """For a component that cannot be composed at all."""
        game, component = self.game, self.game.components.get(name)
        kind, title = (str(component.kind), str(component.title.source)) if component else ("proof", name)
        piece = Piece(name, kind, title, (component or game.spec).span, NAMED_SIZES["a4"], "flat", 1, game.language)
        return Job(piece, "", "", (), (), game.files, trace=Trace())


def unloaded(game: Game) -> list[str]:
    """The components that failed to load, if their ids can name a file of their own."""
    taken, names = {name.casefold() for name in game.components}, sorted(n for k, n in game.broken if k == "component")
    usable = (name for name in names if re.fullmatch(r"\w[\w-]{0,60}", name) and name.casefold() not in taken)
    return [*{name.casefold(): str(name) for name in usable}.values()]


def proof_key(job: Job, fingerprint: str) -> str:
    """Differs whenever the proof would. What follows the colon is for what an option adds: change bars, spelling."""
    trace, dossier = job.trace or Trace(), job.dossier or Dossier()
    places = [*trace.places, *(wording.source for wording in trace.wordings)]
    lineages = [*(place.lineage for place in places), *(lineage for lineage, _ in trace.parts.values())]
    ranks = {lineage: rank for rank, lineage in enumerate(dict.fromkeys(lineages))}
    holders = dict.fromkeys([*(holder for lineage in ranks for holder in lineage), *trace.reviews])
    facts = (
        fingerprint,
        [str(span) for span in (*(place.span for place in places), *(part.span for part in job.parts))],
        [ranks[lineage] for lineage in lineages],
        [(str(h.extent.start), str(h.extent.end), h.origin, h.review) for h in holders],
        [(phrase.kind, phrase.text) for wording in trace.wordings for phrase in wording.phrases],
        [found for found in dossier.diagnostics if found.code not in _OPTIONAL],
    )
    changes = (dossier.since, dossier.amendments, dossier.diagnostics)
    return ":".join(digest([repr(part).encode()])[:16] for part in (facts, changes))


def _spans(job: Job) -> set[Span]:
    wordings = job.trace.wordings if job.trace else []
    return {*job.places, *(part.span for part in job.parts), *(wording.source.span for wording in wordings)}

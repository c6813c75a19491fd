"""Finds the waivers of the audit that no page needs. One waiver may serve any component, made now or earlier."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from pydantic import TypeAdapter

from generator.artifacts.job import Job, Master
from generator.diagnostics import Diagnostic, Span
from generator.model.game import Game
from generator.pipeline.fingerprint import fingerprint
from generator.rules.waivers import unused_by_the_audit
from generator.system.cache import Cache

_RANKS = TypeAdapter(list[int])


def note_used_waivers(job: Job, master: Master | None, cache: Cache) -> None:
    """Keep which waivers a component has used, for this build and for those that reuse its files."""
    if master and job.exemptions.waivers:
        ranks = [rank for rank, waiver in enumerate(job.exemptions.waivers) if waiver.span in master.waived]
        cache[_key(job)] = _RANKS.dump_json(ranks)


def unused_waivers(game: Game, jobs: Collection[Job], cache: Cache) -> Iterator[Diagnostic]:
    """Report the unused waivers, unless some component has not been audited as it now stands."""
    if len(jobs) < len(game.components):
        return
    used: set[Span] = set()
    for job in jobs:
        if not job.exemptions.waivers or (entry := cache.get(_key(job))) is None:
            return
        used.update(job.exemptions.waivers[rank].span for rank in _RANKS.validate_json(entry))
    yield from unused_by_the_audit(game, used)


def _key(job: Job) -> str:
    # A changed asset has the component made again, which replaces the entry.
    return Cache.key("waived", job.piece.id, fingerprint(job, ""))

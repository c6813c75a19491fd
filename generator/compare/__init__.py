"""Compares two loaded games by what they print, whatever the shape of their files."""

from __future__ import annotations

from generator.compare.amendments import amendments
from generator.compare.artwork import artwork
from generator.compare.changes import Change, Citation, Edit
from generator.compare.matching import Pair, paired
from generator.compare.moves import Move, moves
from generator.compare.records import Record, records
from generator.compare.wording import Polish, Reading
from generator.diagnostics import Span
from generator.expressions.scope import Scope
from generator.model.game import Game

__all__ = [
    "Change",
    "Citation",
    "Edit",
    "Move",
    "Pair",
    "Record",
    "amendments",
    "changes",
    "earlier_rows",
    "match",
    "moves",
]


def match(old: Game | None, new: Game, polish: Polish) -> list[Pair]:
    """Each thing of either game with its other version. With no old game, everything is new."""
    before, after = ([*records(Reading(Scope(game), polish)), *artwork(game)] if game else [] for game in (old, new))
    return paired(before, after)


def earlier_rows(pairs: list[Pair]) -> dict[Span, Span]:
    """Give the old place of each card's row, by its new one."""
    return {new.span: old.span for old, new in pairs if old and new and new.kind == "card"}


def changes(pairs: list[Pair]) -> list[Change]:
    """Values first, then file by file."""
    found = (change for old, new in pairs if (change := Change.between(old, new)))
    return sorted(found, key=lambda change: (change.record.kind != "value", change.record.span))

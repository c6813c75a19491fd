"""Finds the faults of a loaded game that need no typesetting. One module holds each kind of check."""

from __future__ import annotations

from generator.diagnostics import Report
from generator.model.game import Game
from generator.model.scope import Scope
from generator.rules import (
    bands,
    blocks,
    cells,
    checks,
    components,
    contrast,
    diagrams,
    glyphs,
    order,
    overrides,
    prose,
    values,
)

_RULES = (values, cells, bands, order, checks, prose, glyphs, blocks, diagrams, components, contrast, overrides)


def check(game: Game, report: Report) -> None:
    scope = Scope(game)
    for rule in _RULES:
        rule.check(scope, report)

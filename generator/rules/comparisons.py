"""A test of equality between values of different kinds gives the same answer whatever they hold."""

from __future__ import annotations

from generator.diagnostics import Report, warning
from generator.expressions.scope import Scope

_HINTS = {
    "dice": "compare their `.flat` or `.mean`, or their spelling with `| string`",
    "a band": "compare its `.low` or `.high`, or write `n in band`",
    "a formula": "give it its variables, as in `cell(PN=2)`, or compare its spelling with `| string`",
    "odds": "ask `exactly(odds, n)` or `mean(odds)`",
    "a list": "write `item in list`, or take its `len` or `sum`",
    "a row": "take one of its cells, or compare it with an id in quotes",
    "a text": "take the quotes off a number, or give the column a `type`",
}


def check(scope: Scope, report: Report) -> None:
    """Of what the earlier rules have computed. A column may mix kinds, so one comparison that makes sense is enough."""
    for (span, _), (expression, kinds) in scope.comparisons.items():
        if kinds:
            message = f"`{' '.join(expression.split())}` compares {kinds[0]} with {kinds[1]}, which are never equal"
            hint = next(hint for kind, hint in _HINTS.items() if kind in kinds)
            report.add(warning("comparison", span, message, hint))

"""The slips that a copy editor marks without opening a dictionary. Each check reads the same `Copy`."""

from __future__ import annotations

from dataclasses import replace

from generator.diagnostics import Diagnostic, Report, Span
from generator.expressions.scope import Scope
from generator.rules.copyedit import (
    abbreviations,
    capitals,
    doubled,
    names,
    notations,
    punctuation,
    spaces,
    titles,
    unbalanced,
)
from generator.rules.copyedit.copy import Copy

_CHECKS = (doubled, unbalanced, punctuation, spaces, titles, names, notations, capitals, abbreviations)


def check(scope: Scope, report: Report) -> None:
    """One place gets one message, from the first rule that finds it."""
    copy = Copy(scope, report)
    taken: set[Span] = {found.span for found in report if found.severity != "note"}
    for rule in _CHECKS:
        for found in rule.faults(copy):
            if found.span not in taken:
                taken.add(found.span)
                report.add(_with_own_quotes(found, copy))


def _with_own_quotes(found: Diagnostic, copy: Copy) -> Diagnostic:
    """Put the author's quotation marks back into a message."""
    table = {standard: own for own, standard in copy.quotes.items()}
    return replace(found, message=found.message.translate(table), hint=found.hint.translate(table))

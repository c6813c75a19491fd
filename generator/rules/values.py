"""Every value computes, whether it is cited or not, and no name hides another."""

from __future__ import annotations

import re
from collections.abc import Mapping

from generator.diagnostics import Fault, Report, Text
from generator.expressions.scope import NAME, SIGNATURE, Scope


def check(scope: Scope, report: Report) -> None:
    game = scope.game
    _compute(game.spec.values, scope, report, dict.fromkeys(game.tables, "a table"))
    for block in game.blocks():
        if values := block.local_values():
            _compute(values, scope.with_values(values), report, {})


def _compute(values: Mapping[Text, Text], scope: Scope, report: Report, taken: dict[str, str]) -> None:
    for key, expression in values.items():
        with report.catching():
            if not (match := SIGNATURE.fullmatch(key)):
                hint = "use letters, digits and `_`, with any parameters in brackets: `wear(armour, blow)`"
                raise Fault("wrong-value", key.span, f"`{key}` cannot be a value's name", hint)
            if match[1] in taken:
                raise Fault("repeated-id", key.span, f"`{match[1]}` already names {taken[match[1]]}", "rename one")
            taken[match[1]] = "a value"
            if match[2] is None:
                scope.evaluate(key)
            else:
                scope.check_names(expression, re.findall(NAME, match[2]))

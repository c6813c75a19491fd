"""The figures of an `odds` block."""

from __future__ import annotations

from generator.diagnostics import Fault
from generator.model.blocks import OddsBlock
from generator.model.odds import QUESTIONS, Odds
from generator.model.scope import Scope

MAX_RESULTS = 120


def chart(block: OddsBlock, scope: Scope) -> dict[int, list[float]]:
    """For each result, its chance in each series."""
    series, ask = [scope.odds(dice) for _, dice in block.odds], QUESTIONS[block.show]
    results = _results(block, scope, series)
    if len(results) > MAX_RESULTS:
        hint = f"choose up to {MAX_RESULTS} of them, as in `results: range(10, 101, 10)`"
        raise Fault("limit", block.span_of("odds"), f"the chart would have {len(results)} lines", hint)
    return {result: [ask(odds, result) for odds in series] for result in results}


def _results(block: OddsBlock, scope: Scope, series: list[Odds]) -> list[int]:
    if not block.results:
        return sorted({result for odds in series for result in odds.charted()})
    results: list[int] = []
    for expression in block.results:
        value = scope.evaluate(expression)
        listed = value if isinstance(value, list) else [value]
        if not listed or not all(isinstance(result, int) for result in listed):
            hint = "write `results: range(1, 4)` or `results: [2, 7, 12]`"
            raise Fault("wrong-value", expression.span, f"`{expression}` does not give whole numbers", hint)
        results += listed
    return results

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
    if block.results is None:
        return sorted({result for odds in series for result in odds.charted()})
    results = scope.evaluate(block.results)
    if not results or not isinstance(results, list) or not all(isinstance(result, int) for result in results):
        hint = "write `results: range(1, 4)`, or a list in quotes"
        raise Fault("wrong-value", block.results.span, f"`{block.results}` is not a list of whole numbers", hint)
    return results

"""The figures of an `odds` block."""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.diagnostics import Fault, Text
from generator.dice.odds import QUESTIONS, Odds
from generator.expressions.scope import Scope
from generator.expressions.values import Styled
from generator.expressions.views import RowView
from generator.system.limits import MAX_RESULTS

if TYPE_CHECKING:
    from generator.blocks.odds import OddsBlock


def chart(block: OddsBlock, scope: Scope) -> dict[int, list[float]]:
    """For each result, its chance in each series."""
    series, ask = [scope.odds(dice) for _, dice in block.odds], QUESTIONS[block.show]
    results = _results(block, scope, series)
    if len(results) > MAX_RESULTS:
        hint = f"choose up to {MAX_RESULTS} of them, as in `results: range(10, 101, 10)`"
        raise Fault("limit", block.span_of("odds"), f"the chart would have {len(results)} lines", hint)
    return {result: [ask(odds, result) for odds in series] for result in results}


def chart_by_rows(block: OddsBlock, rows: list[RowView]) -> list[list[float]]:
    """For each row of a table, the chance that each series gives it."""
    for key in block.model_fields_set & {"show", "results"}:
        hint = "each series is then a chance, such as `at_least('2d6', row.score)`"
        raise Fault("wrong-value", block.span_of(key), f"`{key}` does nothing in a chart of `rows`", hint)
    if len(rows) > MAX_RESULTS:
        raise Fault("limit", block.span_of("rows"), f"the chart would have {len(rows)} lines", f"keep to {MAX_RESULTS}")
    return [[_chance(row, expression) for _, expression in block.odds] for row in rows]


def _chance(row: RowView, expression: Text) -> float:
    value = row.scope.evaluate(expression)
    if isinstance(value, Styled) and value.percent:
        raise Fault("wrong-value", expression.span, f"`{expression}` is rounded already", "leave out `percent`")
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        hint = "ask a question of the dice, such as `at_least('2d6', row.score)`"
        message = f"`{expression}` is not a chance between 0 and 1"
        raise Fault("wrong-value", expression.span, message, hint, (row.row.span, "for this row"))
    return float(value)


def _results(block: OddsBlock, scope: Scope, series: list[Odds]) -> list[int]:
    if not block.results:
        return sorted({result for odds in series for result in odds.charted()})
    results: list[int] = []
    for expression in block.results:
        value = scope.evaluate(expression)
        listed = value if isinstance(value, list) else [value]
        if not listed or not all(isinstance(result, int) and not isinstance(result, bool) for result in listed):
            hint = "write `results: range(1, 4)` or `results: [2, 7, 12]`"
            raise Fault("wrong-value", expression.span, f"`{expression}` does not give whole numbers", hint)
        results += listed
    return results

"""The block `odds`: the chances of some dice, as figures and bars."""

from __future__ import annotations

from typing import Annotated, Any

import pydantic
from markupsafe import Markup

from generator.compose import cells
from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Report, Text
from generator.dice.arithmetic import is_dice
from generator.dice.odds import QUESTIONS, Odds
from generator.expressions.functions import percent
from generator.expressions.scope import Scope
from generator.expressions.values import Styled
from generator.expressions.views import RowView
from generator.model.block import Block, Use
from generator.model.prose import Prose
from generator.model.schema import Expression, Line, Word, as_text, labelled, one_of, one_or_more, whole
from generator.model.tree import Map, Tree
from generator.rules import lookups
from generator.system.limits import MAX_RESULTS, MAX_SERIES

Series = tuple[Prose | None, Text]  # The heading of a column of bars, and its dice.


def _series(value: Tree, info: pydantic.ValidationInfo) -> tuple[Series, ...]:
    if not isinstance(value, Map):
        return ((None, as_text(value).trimmed()),)
    if not 1 <= len(value) <= MAX_SERIES:
        raise Fault("limit", value.span, f"a chart compares 1 to {MAX_SERIES} rolls", "make two charts")
    return tuple((label, dice.trimmed()) for label, dice in labelled(value, info))


class OddsBlock(Block):
    """A bar chart of the chances of some dice."""

    kind = "odds"
    marks_source = True

    odds: Annotated[tuple[Series, ...], pydantic.PlainValidator(_series)]
    """Charts exact odds: dice or an expression, or up to five of them under their headings."""
    title: Line | None = None
    """The printed title."""
    label: Line | None = None
    """The heading of the results."""
    show: Annotated[str, one_of(*QUESTIONS)] = "exactly"
    """Which chance each line gives."""
    results: Annotated[tuple[Expression, ...], one_or_more()] = ()
    """The results to list: a list or an expression."""
    digits: Annotated[int, whole(0, 4)] = 0
    """The decimals of the percentages."""
    rows: Word | None = None
    """A table, for a line for each of its rows."""
    columns: tuple[Word, ...] = ()
    """The columns of that table that name each line."""

    def uses(self) -> list[Use]:
        return [Use("table", self.rows, "drawing", self.columns, is_target=False)] if self.rows else []

    def check(self, scope: Scope, report: Report) -> None:
        if self.rows:
            view = lookups.named(scope.game, "table", self.rows, scope.tables)
            for column in self.columns:
                lookups.named(scope.game, "column", column, view.table.columns)
            self._chances_by_row(list(view))
        elif self.columns:
            raise Fault("wrong-value", self.span_of("columns"), "`columns` needs `rows`", "name the table in `rows`")
        else:
            self._chances_by_result(scope)

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        writer = context.writer
        labels = context.labels
        heading, dice = self.odds[0]
        question = labels["odds" if self.rows else self.show]
        label, lines = self._lines(context)
        # A chance of reaching a result is drawn against certainty; single results against the likeliest.
        full = (self.show == "exactly" and not self.rows and max(max(line) for _, line in lines)) or 1
        untitled = labels["odds"] + (f"{labels['colon']} {dice}" if is_dice(dice) and not heading else "")
        return {
            "title": writer.line(self.title) or writer.words(untitled),
            "label": writer.line(self.label) or label,
            "series": [writer.line(label) or writer.words(question) for label, _ in self.odds],
            "question": writer.words(question) if heading and not self.rows else "",
            "rows": [
                (name, [{"length": chance / full, "text": _figure(context, chance, self.digits)} for chance in line])
                for name, line in lines
            ],
            "named": bool(self.rows),
            "short": len(lines) <= context.page.depth / 12,
            "at": writer.at(self.span),
        }

    def _lines(self, context: ComposeContext) -> tuple[str, list[tuple[str, list[float]]]]:
        """Give the heading of the lines, then the name of each with its chance in each series."""
        if not self.rows:
            lines = self._chances_by_result(context.scope).items()
            return context.labels["result"], [(context.scope.printed(result), line) for result, line in lines]
        view = context.scope.tables[self.rows]
        columns = view.table.shown(self.columns)[: len(self.columns) or 1]
        names = [Markup(" ").join(cells.shown(context, row, column) for column in columns) for row in view]
        return cells.label(context, columns[0]), list(zip(names, self._chances_by_row(view.rows), strict=True))

    def _chances_by_result(self, scope: Scope) -> dict[int, list[float]]:
        """For each result, its chance in each series."""
        series = [scope.odds(dice) for _, dice in self.odds]
        results = self._results(scope, series)
        if len(results) > MAX_RESULTS:
            hint = f"choose up to {MAX_RESULTS} of them, as in `results: range(10, 101, 10)`"
            raise Fault("limit", self.span_of("odds"), f"the chart would have {len(results)} lines", hint)
        return {result: [QUESTIONS[self.show](odds, result) for odds in series] for result in results}

    def _chances_by_row(self, rows: list[RowView]) -> list[list[float]]:
        """For each row of a table, the chance that each series gives it."""
        for key in self.model_fields_set & {"show", "results"}:
            hint = "each series is then a chance, such as `at_least('2d6', row.score)`"
            raise Fault("wrong-value", self.span_of(key), f"`{key}` does nothing in a chart of `rows`", hint)
        if len(rows) > MAX_RESULTS:
            message = f"the chart would have {len(rows)} lines"
            raise Fault("limit", self.span_of("rows"), message, f"keep to {MAX_RESULTS}")
        return [[_chance(row, expression) for _, expression in self.odds] for row in rows]

    def _results(self, scope: Scope, series: list[Odds]) -> list[int]:
        if not self.results:
            return sorted({result for odds in series for result in odds.charted()})
        results: list[int] = []
        for expression in self.results:
            value = scope.evaluate(expression)
            listed = value if isinstance(value, list) else [value]
            if not listed or not all(isinstance(result, int) and not isinstance(result, bool) for result in listed):
                hint = "write `results: range(1, 4)` or `results: [2, 7, 12]`"
                raise Fault("wrong-value", expression.span, f"`{expression}` does not give whole numbers", hint)
            results += listed
        return results


def _chance(row: RowView, expression: Text) -> float:
    value = row.scope.evaluate(expression)
    if isinstance(value, Styled) and value.percent:
        raise Fault("wrong-value", expression.span, f"`{expression}` is rounded already", "leave out `percent`")
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        hint = "ask a question of the dice, such as `at_least('2d6', row.score)`"
        message = f"`{expression}` is not a chance between 0 and 1"
        raise Fault("wrong-value", expression.span, message, hint, (row.row.span, "for this row"))
    return float(value)


def _figure(context: ComposeContext, chance: float, digits: int) -> str:
    """Unlikely is not impossible, but more decimals would break the column."""
    least = 10 ** -(digits + 2)
    shown = min(max(chance, least), 1 - least) if 0 < chance < 1 else chance
    sign = "< " if shown > chance else "> " if shown < chance else ""
    return sign + context.scope.printed(percent(shown, digits))

"""The block `odds`."""

from __future__ import annotations

from typing import Annotated, Any

import pydantic

from generator.blocks.odds.bars import odds_chart
from generator.blocks.odds.figures import chart, chart_by_rows
from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Report, Text
from generator.dice.odds import QUESTIONS
from generator.expressions.scope import Scope
from generator.model.block import Block, Use
from generator.model.prose import Prose
from generator.model.schema import Expression, Line, Word, as_text, labelled, one_of, one_or_more, whole
from generator.model.tree import Map, Tree
from generator.rules import lookups
from generator.system.limits import MAX_SERIES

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
            chart_by_rows(self, list(view))
        elif self.columns:
            raise Fault("wrong-value", self.span_of("columns"), "`columns` needs `rows`", "name the table in `rows`")
        else:
            chart(self, scope)

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        return odds_chart(context, self)

"""A column that declares an `order` keeps it. Equal neighbours pass."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise

from generator.diagnostics import Diagnostic, Fault, Report, Span, error
from generator.model.scope import Scope
from generator.model.table import Column
from generator.model.values import Band, Dice
from generator.model.views import TableView


def check(scope: Scope, report: Report) -> None:
    for view in scope.tables.values():
        for column in view.table.columns.values():
            if column.spec.order:
                with report.catching():
                    report.extend(column_keeps_its_order(view, column))


def column_keeps_its_order(view: TableView, column: Column) -> Iterator[Diagnostic]:
    sign = 1 if column.spec.order == "rising" else -1
    for (before, was, first), (after, now, second) in pairwise(_ranked(view, column)):
        if sign * after < sign * before:
            message = f"`{column.id}` must be {column.spec.order}, but {now} follows {was}"
            yield error("order", second, message, "correct one of the two, or swap the rows", (first, f"{was} is"))


def _ranked(view: TableView, column: Column) -> Iterator[tuple[float, str, Span]]:
    for row in view.rows:
        cell = row.row.cells.get(column.id)
        if (cell is None and not column.spec.value) or (value := row.member(column.id)) is None:
            continue
        rank = value.low if isinstance(value, Band) else value.mean if isinstance(value, Dice) else value
        if not isinstance(rank, int | float):
            hint = "give the column a type such as `integer`, `range` or `dice`"
            raise Fault("column", column.spec.span_of("order"), f"the cells of `{column.id}` have no order", hint)
        if not math.isnan(rank):
            yield rank, row.scope.printed(value), cell.span if cell else row.row.span

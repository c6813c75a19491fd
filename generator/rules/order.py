"""A declared `order` is kept, down a column or across a row. Equal neighbours pass."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from generator.diagnostics import Diagnostic, Fault, Report, Span, error
from generator.model.scope import Scope
from generator.model.table import Across, Column
from generator.model.values import Band, Dice
from generator.model.views import RowView, TableView
from generator.rules.lookups import named


@dataclass(frozen=True)
class _Ranked:
    rank: float
    row: RowView
    column: Column

    @property
    def span(self) -> Span:
        return self.row.row.span_of(self.column.id)

    def __str__(self) -> str:
        return self.row.scope.printed(self.row.member(self.column.id))


def check(scope: Scope, report: Report) -> None:
    for view in scope.tables.values():
        found: list[Diagnostic] = []
        for across in view.table.spec.across:
            with report.catching():
                found += rows_keep_their_order(view, across)
        for column in view.table.columns.values():
            with report.catching():
                found += column_keeps_its_order(view, column)
        # A cell that is wrong both ways is one fault.
        report.extend({diagnostic.span: diagnostic for diagnostic in found}.values())


def column_keeps_its_order(view: TableView, column: Column) -> Iterator[Diagnostic]:
    if order := column.spec.order:
        cells = _ranked(((row, column) for row in view.rows), column.spec.span_of("order"))
        yield from _strays(list(cells), order, f"`{column.id}` must be {order}")


def rows_keep_their_order(view: TableView, across: Across) -> Iterator[Diagnostic]:
    columns = [named(view.scope.game, "column", name, view.table.columns) for name in across.columns]
    if len(columns) < 2:
        raise Fault("column", across.span_of("columns"), "an order needs two columns or more", "list them, in order")
    rule = f"each row must be {across.order} from `{columns[0].id}` to `{columns[-1].id}`"
    for row in view.rows:
        yield from _strays(list(_ranked(((row, column) for column in columns), across.span)), across.order, rule)


def _ranked(cells: Iterable[tuple[RowView, Column]], declared: Span) -> Iterator[_Ranked]:
    for row, column in cells:
        if (column.id not in row.row.cells and not column.spec.value) or (value := row.member(column.id)) is None:
            continue
        match value:
            case Band(low=rank) | Dice(mean=rank) | RowView(index=rank) | (int() | float() as rank):
                if not math.isnan(rank):
                    yield _Ranked(rank, row, column)
            case _:
                hint = "give the column a type such as `integer`, `range` or `dice`"
                raise Fault("column", declared, f"the cells of `{column.id}` have no order", hint)


def _strays(cells: list[_Ranked], order: str, rule: str) -> Iterator[Diagnostic]:
    """Blame the fewest cells: in 1, 9, 3, 4 it is the 9 that is wrong, though the 3 is the first to fall."""
    ranks = [cell.rank if order == "rising" else -cell.rank for cell in cells]
    kept = _longest_rise(ranks)
    for index in sorted(set(range(len(cells))) - set(kept)):
        place = bisect_left(kept, index)
        follows = place > 0 and ranks[kept[place - 1]] > ranks[index]
        cell, other = cells[index], cells[kept[place - 1 if follows else place]]
        message = f"{rule}, but {cell} {'follows' if follows else 'comes before'} {other}"
        yield error("order", cell.span, message, "correct one of the two, or swap them", (other.span, f"{other} is"))


def _longest_rise(ranks: list[float]) -> list[int]:
    """The indexes of a longest run that never falls, by patience sorting. From the end, so that ties keep the first."""
    piles: list[int] = []
    following: dict[int, int | None] = {}
    for index in reversed(range(len(ranks))):
        pile = bisect_right(piles, -ranks[index], key=lambda top: -ranks[top])
        following[index] = piles[pile - 1] if pile else None
        piles[pile : pile + 1] = [index]
    kept = piles[-1:]
    while kept and (after := following[kept[-1]]) is not None:
        kept.append(after)
    return kept

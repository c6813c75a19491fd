"""A declared `order` is kept, down a column or across a row. Equal neighbours pass."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from generator.diagnostics import Diagnostic, Fault, Report, Span, error
from generator.expressions.amounts import number_if_any
from generator.expressions.scope import Scope
from generator.expressions.values import Band, Dice
from generator.expressions.views import RowView, TableView
from generator.model.table import Across, Column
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
        return self.row.quoted(self.column.id)


@dataclass(frozen=True)
class _Clash:
    """Two cells in the wrong order."""

    rule: str
    blamed: _Ranked
    other: _Ranked
    follows: bool


def check(scope: Scope, report: Report) -> None:
    for view in scope.tables.values():
        clashes: list[_Clash] = []
        for across in view.table.spec.across:
            with report.catching():
                clashes += rows_keep_their_order(view, across)
        for column in view.table.columns.values():
            with report.catching():
                clashes += column_keeps_its_order(view, column)
        with report.catching():
            report.extend(_once_for_each_cell(clashes))


def column_keeps_its_order(view: TableView, column: Column) -> list[_Clash]:
    if not (order := column.spec.order):
        return []
    declared, rule = column.spec.span_of("order"), f"`{column.id}` must be {order}"
    cells = list(_ranked(((row, column) for row in view.rows), declared))
    if len(clashes := list(_clashes(cells, order, rule))) > 2 and not list(_clashes(cells[::-1], order, rule)):
        hint = f"write `order: {'falling' if order == 'rising' else 'rising'}`, or turn the rows round"
        raise Fault("order", declared, f"{rule}, but it runs the other way", hint)
    return clashes


def rows_keep_their_order(view: TableView, across: Across) -> Iterator[_Clash]:
    columns = [named(view.scope.game, "column", name, view.table.columns) for name in across.columns]
    if len(columns) < 2:
        raise Fault("column", across.span_of("columns"), "an order needs two columns or more", "list them, in order")
    rule = f"each row must be {across.order} from `{columns[0].id}` to `{columns[-1].id}`"
    for row in view.rows:
        yield from _clashes(list(_ranked(((row, column) for column in columns), across.span)), across.order, rule)


def _once_for_each_cell(clashes: list[_Clash]) -> Iterable[Diagnostic]:
    """A cell that clashes both down its column and along its row is the one at fault."""
    rules_broken = Counter(span for span, _ in {(c.span, k.rule) for k in clashes for c in (k.blamed, k.other)})
    found: dict[Span, Diagnostic] = {}
    for clash in clashes:
        cell, other, follows = clash.blamed, clash.other, clash.follows
        if rules_broken[other.span] > rules_broken[cell.span]:
            cell, other, follows = other, cell, not follows
        message = f"{clash.rule}, but {cell} {'follows' if follows else 'comes before'} {other}"
        hint = "correct one of the two, or swap them"
        found.setdefault(cell.span, error("order", cell.span, message, hint, (other.span, f"{other} is")))
    return found.values()


def _ranked(cells: Iterable[tuple[RowView, Column]], declared: Span) -> Iterator[_Ranked]:
    for row, column in cells:
        if (column.id not in row.row.cells and not column.spec.value) or (value := row.member(column.id)) is None:
            continue
        match value.mean if isinstance(value, Dice) and not value.sum.names else number_if_any(value):
            case Band(low=rank) | RowView(index=rank) | (int() | float() as rank):
                if not math.isnan(rank):
                    yield _Ranked(rank, row, column)
            case _:
                hint = "give the column a type such as `integer`, `range` or `dice`"
                raise Fault("column", declared, f"the cells of `{column.id}` have no order", hint)


def _clashes(cells: list[_Ranked], order: str, rule: str) -> Iterator[_Clash]:
    """Blame the fewest cells: in 1, 9, 3, 4 it is the 9 that is wrong, though the 3 is the first to fall."""
    ranks = [cell.rank if order == "rising" else -cell.rank for cell in cells]
    kept = longest_rise(ranks)
    for index in sorted(set(range(len(cells))) - set(kept)):
        place = bisect_left(kept, index)
        follows = place > 0 and ranks[kept[place - 1]] > ranks[index]
        yield _Clash(rule, cells[index], cells[kept[place - 1 if follows else place]], follows)


def longest_rise(ranks: list[float]) -> list[int]:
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

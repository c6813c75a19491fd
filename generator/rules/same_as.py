"""A column that is `same_as` a column of another table holds the same bands or values, row for row."""

from __future__ import annotations

import operator
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby, zip_longest
from typing import Any

from generator.diagnostics import Diagnostic, Fault, Report, Span, Text, error
from generator.expressions.scope import Scope
from generator.expressions.values import Band, Dice, Formula, Symbol
from generator.expressions.views import RowView, TableView
from generator.model.table import Column
from generator.rules.lookups import named

_LONG_TABLE = 500
_LONGEST_SLIP = 5  # More rows in a run that differ may be rows that have moved.


@dataclass(frozen=True)
class _Side:
    """The shared columns of one of the two tables."""

    view: TableView
    columns: list[str]

    def keys(self, row: RowView) -> tuple[Hashable, ...]:
        return tuple(_key(row.member(column)) for column in self.columns)

    def shown(self, row: RowView, position: int = 0) -> str:
        return f"`{text}`" if (text := row.quoted(self.columns[position])) else "an empty cell"

    def span(self, row: RowView, position: int = 0) -> Span:
        return row.row.span_of(self.columns[position])


def check(scope: Scope, report: Report) -> None:
    found: list[Diagnostic] = []
    for view in scope.tables.values():
        shared: dict[TableView, dict[str, str]] = defaultdict(dict)
        for column in view.table.columns.values():
            with report.catching():
                if column.spec.same_as:
                    model, name = _model(scope, column, column.spec.same_as)
                    shared[model][column.id] = name
        # Columns are compared together, so that a missing row is one fault.
        for model, pairs in shared.items():
            with report.catching():
                found += tables_agree(_Side(view, [*pairs]), _Side(model, [*pairs.values()]))
    # A table is not wrong to differ from a cell that is itself at fault.
    faulty = {fault.span for fault in found}
    faulty |= {span for fault in report if fault.code.startswith(("range-", "dice-")) for span in fault.places}
    mutual = {(fault.span, model) for fault in found for model, _ in fault.related}
    for fault in found:
        models = [model for model, _ in fault.related]
        if not any(model in faulty and (model, fault.span) not in mutual for model in models):
            report.add(fault)


def _model(scope: Scope, column: Column, path: Text) -> tuple[TableView, str]:
    table, *rest = path.pieces(r"\.")
    view = named(scope.game, "table", table, scope.tables)
    if len(rest) > 1:
        raise Fault("wrong-value", path.span, f"`{path}` does not name a column", "write `<table>.<column>`")
    name = rest[0] if rest else column.id
    named(scope.game, "column", name, {"id": None, **view.table.columns})
    return view, name


def tables_agree(own: _Side, model: _Side) -> list[Diagnostic]:
    return min((list(_differences(own, ours, model, theirs)) for ours, theirs in _pairings(own, model)), key=len)


def _differences(own: _Side, ours: list[RowView], model: _Side, theirs: list[RowView]) -> Iterator[Diagnostic]:
    name = model.view.table.id
    stretches = _stretches([own.keys(row) for row in ours], [model.keys(row) for row in theirs])
    for kind, start, end, first, last in stretches:
        for row, other in zip_longest(ours[start:end], theirs[first:last]) if kind != "equal" else ():
            if row is None:
                message = f"there is no row for {model.shown(other)}, which `{name}` has"
                place = own.span(ours[max(end - 1, 0)])
                yield error("not-shared", place, message, "add the row", (model.span(other), "its model is"))
            elif other is None:
                yield error("not-shared", own.span(row), f"`{name}` has no row for {own.shown(row)}", "add it there")
            else:
                for position, (left, right) in enumerate(zip(own.keys(row), model.keys(other), strict=True)):
                    if left != right:
                        message = f"this is {own.shown(row, position)}, but `{name}` has {model.shown(other, position)}"
                        source = (model.span(other, position), "its model is")
                        yield error("not-shared", own.span(row, position), message, "correct one of the two", source)


def _stretches(ours: Sequence[Hashable], theirs: Sequence[Hashable]) -> Sequence[tuple[str, int, int, int, int]]:
    """Which rows face which. Long tables with no row out of step are not searched, which would take quadratic time."""
    if len(ours) == len(theirs) > _LONG_TABLE:
        runs = groupby(map(operator.eq, ours, theirs))
        if all(same or len(list(run)) <= _LONGEST_SLIP for same, run in runs):
            return [("replace", 0, len(ours), 0, len(theirs))]
    return SequenceMatcher(None, ours, theirs).get_opcodes()


def _pairings(own: _Side, model: _Side) -> list[tuple[list[RowView], list[RowView]]]:
    """The orders in which the rows may match: by a shared band or id, else by their own ids, else as written.

    A shared key is also tried as written, since a wrong one must not be taken for a row that has moved.
    """
    ours, theirs = written = list(own.view), list(model.view)
    for mine, other in zip(own.columns, model.columns, strict=True):
        if other == "id":
            place = {row.row.id: row.index for row in theirs}
            return [written, (sorted(ours, key=lambda row: place.get(_key(row.member(mine)), len(place))), theirs)]
        if own.view.table.columns[mine].type == model.view.table.columns[other].type == "range":
            return [written, (_by_band(ours, mine), _by_band(theirs, other))]
    if own.view.by_id.keys() <= model.view.by_id.keys() and len(own.view.by_id) == len(ours):
        return [([own.view.by_id[name] for name in model.view.by_id if name in own.view.by_id], theirs)]
    return [written]


def _by_band(rows: list[RowView], column: str) -> list[RowView]:
    return sorted(rows, key=lambda row: (band.low, 0) if isinstance(band := row.member(column), Band) else (0, 1))


def _key(value: Any) -> Any:
    """What a value means, however it is spelt."""
    match value:
        case Band(low=low, high=high):
            return low if low == high else (low, high)
        case Dice() | Formula():
            return value.sum.meaning, "".join(getattr(value, "tail", "").split())
        case RowView():
            return value.row.id
        case Symbol():
            return str(value)
        case list():
            return tuple(map(_key, value))
    return value if isinstance(value, int | float | None) else str(value)

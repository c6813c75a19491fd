"""Tries one condition on the rows of several tables, which need not have the same columns."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from generator.diagnostics import Fault, Text
from generator.expressions.views import RowView


class _Absent:
    """A cell that is empty, or that a row does not have. It is neither more nor less than anything."""

    def _never(self, other: object = None) -> bool:
        return False

    __lt__ = __le__ = __gt__ = __ge__ = __contains__ = __bool__ = _never


def passing_rows(condition: Text, groups: Mapping[str, Sequence[RowView]], name: str) -> dict[str, list[RowView]]:
    """Keep, in each group, the rows that pass. The condition reads the group's key under that `name`.

    A row does not pass a test on a cell that it lacks. Raises a Fault if the condition is wrong for any other reason.
    """
    columns = {str(column) for rows in groups.values() for row in rows[:1] for column in row.table.table.columns}
    passing: dict[str, list[RowView]] = {key: [] for key in groups}
    faults = []
    for key, rows in groups.items():
        for row in rows:
            lacking = columns - row.table.table.columns.keys()
            given = dict.fromkeys(lacking) | ({} if name in row.table.table.columns else {name: key})
            try:
                if _evaluate(condition, row, given):
                    passing[key].append(row)
            except Fault as fault:
                empty = [
                    cell for cell in columns if cell in condition and (cell in lacking or row.member(cell) is None)
                ]
                if not empty:
                    raise
                faults.append(fault)
                with suppress(Fault):
                    if _evaluate(condition, row, given | dict.fromkeys(empty, _Absent())):
                        passing[key].append(row)
                    faults.pop()
    if faults and len(faults) == sum(map(len, groups.values())):
        raise faults[0]
    return passing


def _evaluate(condition: Text, row: RowView, given: Mapping[str, object]) -> object:
    return row.scope.child({name: partial(given.get, name) for name in given}).evaluate(condition)

"""Reads a column of yes and no as true and false, in a layer's `when` and a deck's `where`.

Any text that is not empty is otherwise true, so `when: foil` would paint its layer on the cards that say FALSE.
"""

from __future__ import annotations

import re
from functools import lru_cache, partial

from generator.expressions.scope import NAME, Scope
from generator.expressions.views import RowView, TableView
from generator.model.table import Column

# As people and spreadsheets write them, in each of the languages.
_NO = {"no", "n", "false", "off", "0", "-", "non", "faux", "nein", "falsch", "falso"}
_YES = {"yes", "y", "true", "on", "1", "x", "oui", "o", "vrai", "ja", "j", "wahr", "sí", "si", "verdadero"}
_TESTED = re.compile(rf"(?:^|\b(?:and|or|not|if)\b)[\s(]*({NAME})(?=[\s)]*(?:$|\b(?:and|or|else)\b))")


def with_answers(condition: str, scope: Scope, row: RowView | None) -> Scope:
    """Give a scope in which the row's noes are false, for those columns that a condition only tests."""
    if row is None:
        return scope
    table = row.table.table
    tested = (name for name in _only_tested(str(condition)) if name in table.columns and name in row.row.cells)
    noes = [name for name in tested if row.row.cells[name].text.casefold() in _NO]
    answers = {name: lambda: False for name in noes if _holds_answers(row.table, table.columns[name])}
    return scope.child(answers) if answers else scope


@lru_cache(maxsize=256)
def _only_tested(condition: str) -> set[str]:
    tested = _TESTED.findall(condition)
    return {name for name in tested if tested.count(name) == re.findall(r"\w+", condition).count(name)}


def _holds_answers(view: TableView, column: Column) -> bool:
    words = (cell.text.casefold() for row in view.table.rows if (cell := row.cells.get(column.id)) and cell.text)
    are_answers = partial((_NO | _YES).issuperset, words)
    return view.table.whole and view.shared_rows.answer(f"yes or no: {column.id}", are_answers)

"""Counts cards or tokens by their cells: the functions `tally` and `draw`. Faults are ValueError(message, hint)."""

from __future__ import annotations

import math
import operator
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce
from itertools import product
from typing import TYPE_CHECKING, Any

from generator.diagnostics import AlreadyReported, suggest
from generator.dice import odds
from generator.dice.odds import Odds
from generator.expressions.aggregates import position
from generator.expressions.amounts import number_if_any, tidied
from generator.expressions.comparing import equal
from generator.expressions.filters import signature
from generator.expressions.provenance import Provenance
from generator.expressions.values import Band, Dice, SharedList, Symbol
from generator.expressions.views import ComponentView, RowView, TableView
from generator.model.table import Column
from generator.system.limits import MAX_ITEMS

if TYPE_CHECKING:
    from generator.expressions.scope import Scope

_FACTS = ("total", "mean", "counts", "cells")


@dataclass(frozen=True)
class Pile:
    """The rows that are counted, each as many times as it has copies."""

    table: TableView | None  # None if it is a selection of rows that came out empty.
    rows: SharedList
    title: str = ""
    unit: str = "card"  # Or `token`.

    @classmethod
    def named(cls, name: str, scope: Scope) -> Pile:
        """Take the component of that id, or else the table."""
        game = scope.game
        name = name.removeprefix("components.")
        decks = {key: deck for key, deck in game.components.items() if any(use.form == "cards" for use in deck.uses())}
        if name in decks or (name in game.components and name not in scope.tables):
            return cls.of(ComponentView(scope, game.components[name]))
        if ("component", name) in game.broken or ("table", name) in game.broken:
            raise AlreadyReported
        if name not in scope.tables:
            raise ValueError(f"there is no deck `{name}`", suggest(name, [*decks, *scope.tables]))
        return cls.of(scope.tables[name])

    @classmethod
    def of(cls, cards: Any) -> Pile:
        """Take a deck, a set of tokens, a table or a list of rows."""
        if isinstance(cards, ComponentView):
            return cls._of_component(cards)
        if isinstance(cards, TableView):
            return cls(cards, cards.shared_rows, str(cards))
        rows = cards if isinstance(cards, list) else list(cards) if isinstance(cards, Iterator | tuple) else None
        if rows is None or not all(isinstance(row, RowView) and row.table is rows[0].table for row in rows):
            raise ValueError(
                "these are not cards", "give a deck, as in `components.base`, a table, or some of its rows"
            )
        table = rows[0].table if rows else None
        provenance = table.scope.provenance if table else Provenance()
        return cls(table, rows if isinstance(rows, SharedList) else SharedList(rows, provenance), str(table or ""))

    @classmethod
    def _of_component(cls, view: ComponentView) -> Pile:
        component = view.component
        scope = view.scope
        name = next((use.name for use in component.uses() if use.form == "cards"), None)
        if name is None:
            raise ValueError(f"a {component.kind} has no cards to count", "name a deck, or a set of tokens")
        if name not in scope.tables:
            raise AlreadyReported
        whole = scope.tables[name].shared_rows
        rows = whole.answer(("pile", id(component)), lambda: whole.derived(component.rows(scope)))
        return cls(scope.tables[name], rows, str(view), "token" if "tokens" in component.members(scope) else "card")

    def column(self, name: Any) -> Column:
        """Find a column by its id, or by its label as a spreadsheet heads it."""
        assert self.table is not None
        columns = self.table.table.columns
        if not isinstance(name, str):
            raise ValueError("this is not the name of a column", "put the name in quotes, as in tally(deck, 'cost')")
        if name in columns:
            return columns[name]
        for column in columns.values():
            label = column.spec.label.source if column.spec.label else column.id
            if name.casefold() in (column.id.casefold(), label.casefold()):
                return column
        raise ValueError(f"the table `{self.table.table.id}` has no column `{name}`", suggest(name, columns))

    def require_known(self, column: str, wanted: Any) -> None:
        """Refuse a word that no row of the whole table has, since a slip would silently count nothing."""
        if self.table is None or not isinstance(wanted, str) or not wanted:
            return
        rows = self.table.shared_rows
        known = rows.answer(("held", column), partial(_held, self.table, column))
        if not rows.answer(("holds", column, wanted), lambda: any(_is(value, wanted) for value in known)):
            names = (str(value.row.id if isinstance(value, RowView) else value) for value in known if value is not None)
            raise ValueError(f"no row has `{wanted}` as its `{column}`", suggest(wanted, names))


@dataclass(frozen=True)
class Line:
    """The cards that have the same value in each of the columns."""

    values: tuple[Any, ...]  # None for an empty cell.
    count: int
    row: RowView  # The first of them.

    def words(self, empty: str) -> list[str]:
        """Give its values as they print, with `empty` for an empty cell."""
        return [empty if value is None else _printed(value, self.row.table.scope) for value in self.values]

    def spoken(self) -> list[str]:
        """Give its values for a terminal."""
        return [self.row.table.scope.game.icons.spoken(words) for words in self.words("(empty)")]

    def as_data(self) -> list[Any]:
        """Give its values for JSON: numbers, texts, the ids of rows, and None."""
        icons = self.row.table.scope.game.icons
        return [icons.spoken(key) if isinstance(key, str) else key for key in key_of(self.values)]


@dataclass(frozen=True, eq=False)
class Tally:
    """How many cards have each value. To an expression it is the list of those counts, which a value looks up."""

    pile: Pile
    columns: tuple[Column, ...]
    lines: tuple[Line, ...]  # In the order of their values.
    total: int  # A card whose cell is a list is on several lines, and is counted here once.

    def mean(self, column: int = 0) -> float | None:
        """Give the mean of a column's numbers, leaving out empty cells and symbols. None if it has no number."""
        numbers = [(number, row.copies) for row in self.pile.rows for number in self._numbers(row, column)]
        if not (cards := sum(copies for _, copies in numbers)):
            return None
        return float(tidied(math.fsum(number * copies for number, copies in numbers) / cards))

    def without_number(self, column: int = 0) -> int:
        """Count the cards that the mean of a column leaves out."""
        return sum(row.copies for row in self.pile.rows if not self._numbers(row, column))

    def _numbers(self, row: RowView, column: int) -> list[Any]:
        return list(filter(is_number, map(number_if_any, _values(row, self.columns[column].id))))

    def as_odds(self) -> Odds:
        """Give the odds of the number on one card, drawn among those that have one."""
        numbers = {number_if_any(line.values[0]): line.count for line in self.lines if len(line.values) == 1}
        numbers = {value: count for value, count in numbers.items() if is_number(value)}
        if not numbers or any(value != int(value) for value in numbers):
            raise ValueError("this tally has no odds", "count by one column, of whole numbers")
        return Odds.of(numbers)

    def member(self, name: str) -> Any:
        if name not in _FACTS or any(_is(line.values[0], name) for line in self.lines):
            return self[name]
        if name == "mean":
            return self.required_mean()
        cells = [line.values[0] if len(line.values) == 1 else list(line.values) for line in self.lines]
        return {"total": self.total, "counts": list(self), "cells": cells}[name]

    def required_mean(self) -> float:
        """Give the mean of its first column that has numbers."""
        if self._first_mean is None:
            raise ValueError("this tally has no mean", "count by a column of numbers")
        return self._first_mean

    @cached_property
    def _first_mean(self) -> float | None:
        return next((mean for mean in map(self.mean, range(len(self.columns))) if mean is not None), None)

    def __getitem__(self, wanted: Any) -> Any:
        """Count the cards that have a value. Of several columns, give the tally of those cards by the others."""
        if isinstance(wanted, tuple | list) and len(wanted) == len(self.columns) > 1:
            return reduce(operator.getitem, wanted, self)
        if not self.columns:
            return 0
        name = self.columns[0].id
        self.pile.require_known(name, wanted)
        rows = self.pile.rows
        held = rows.answer(("with", name, signature(wanted)), lambda: rows.derived(_holding(rows, name, wanted)))
        if len(self.columns) == 1:
            return sum(row.copies for row in held)
        return count(replace(self.pile, rows=held), [column.id for column in self.columns[1:]])

    def __iter__(self) -> Iterator[int]:
        return (line.count for line in self.lines)

    def __len__(self) -> int:
        return len(self.lines)

    def __contains__(self, wanted: Any) -> bool:
        return any(_is(line.values[0], wanted) for line in self.lines)

    def __eq__(self, other: object) -> bool:
        """Compare it with another tally, a mapping of values to counts, or the list of its counts."""
        if isinstance(other, Tally):
            return self.by_key == other.by_key
        if isinstance(other, dict):
            return all(self[value] == count for value, count in other.items()) and sum(other.values()) == sum(self)
        return isinstance(other, list) and list(self) == other

    def __hash__(self) -> int:
        return hash(tuple(self))

    @cached_property
    def by_key(self) -> dict[tuple[Hashable, ...], int]:
        """Its counts, under keys that are the same in another version of the game."""
        return {key_of(line.values): line.count for line in self.lines}

    def __str__(self) -> str:
        """Such as `1: 4, 2: 3`."""
        return ", ".join(f"{' / '.join(line.words('–'))}: {line.count}" for line in self.lines)


def tally(cards: Any, /, *columns: Any) -> Tally:
    """Count some cards, copies included, by the values of those columns taken together."""
    names = [name for given in columns for name in (given if type(given) in (list, tuple) else [given])]
    if not names:
        raise ValueError("`tally` needs a column to count by", "write tally(components.base, 'cost')")
    return count(Pile.of(cards), names)


def count(pile: Pile, names: Sequence[Any]) -> Tally:
    """Make the tally of a pile."""
    columns = tuple(dict.fromkeys(map(pile.column, names))) if pile.table else ()
    return pile.rows.answer(("tally", columns), lambda: _counted(pile, columns))


def _counted(pile: Pile, columns: tuple[Column, ...]) -> Tally:
    lines: dict[tuple[Hashable, ...], Line] = {}
    steps = 0
    for row in (row for row in pile.rows if row.copies):
        cells = [_values(row, column.id) for column in columns]
        steps += math.prod(map(len, cells))
        if steps > MAX_ITEMS:
            raise ValueError("these lists make too many combinations to count", "count by fewer columns")
        for key, values in {key_of(values): values for values in product(*cells)}.items():
            line = lines.get(key) or Line(values, 0, row)
            lines[key] = replace(line, count=line.count + row.copies)
    ordered = sorted(lines.values(), key=lambda line: order_of(line.values))
    return Tally(pile, columns, tuple(ordered), sum(row.copies for row in pile.rows))


def draw(cards: Any, drawn: Any, /, **cells: Any) -> Odds:
    """Give the odds of how many of some cards, drawn together, have all those cells. A list allows any of its items."""
    if not cells:
        raise ValueError("`draw` needs the cells to look for", "write draw(components.base, 5, type='stall')")
    drawn = number_if_any(drawn)
    if not is_number(drawn) or drawn != int(drawn):
        raise ValueError(f"`{drawn}` cannot be a number of cards", "give a whole number")
    pile = Pile.of(cards)

    def counted() -> Odds:
        rows: Sequence[RowView] = pile.rows
        for name, wanted in cells.items() if pile.table else ():
            column = "id" if name == "id" else pile.column(name).id
            choices = wanted if isinstance(wanted, list | tuple) else [wanted]
            for choice in choices:
                pile.require_known(column, choice)
            rows = _holding(rows, column, *choices)
        return odds.hits(sum(row.copies for row in rows), sum(row.copies for row in pile.rows), int(drawn))

    return pile.rows.answer(("draw", drawn, signature(list(cells.items()))), counted)


def key_of(values: tuple[Any, ...]) -> tuple[Hashable, ...]:
    """Give what is alike in the values that go on one line: `2` and `2.0`, or two cells that name one row."""
    return tuple(map(_key, values))


def order_of(values: tuple[Any, ...]) -> list[tuple[int, Any]]:
    """Give the place of a line: numbers rise, words follow the alphabet, and empty cells come last."""
    return list(map(_place, values))


def _place(value: Any) -> tuple[int, Any]:
    if value is None:
        return 4, 0
    if isinstance(value, Band):
        return 0, value.low
    if isinstance(value, Dice):
        return 0, value.mean
    return position(value if isinstance(value, str | int | float) else _name(value))


def _name(value: Any) -> str:
    """Give the words of a value that is no number. A row whose columns are all hidden has only its id."""
    return str(value.row.id if isinstance(value, RowView) and not value.table.naming_column else value)


def _printed(value: Any, scope: Scope) -> str:
    if isinstance(value, bool):
        return scope.game.language.labels["yes" if value else "no"]
    return scope.printed(value) if isinstance(value, int | float) else _name(value)


def _key(value: Any) -> Hashable:
    value = number_if_any(value)
    if isinstance(value, RowView):
        return str(value.row.id)
    return value if value is None or isinstance(value, bool) or is_number(value) else str(value)


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool | Symbol) and math.isfinite(value)


def _values(row: RowView, column: str) -> list[Any]:
    """Give the items of a list, or else the one value of a cell."""
    value = row.member(column)
    items = value if isinstance(value, list) else [value]
    return [None if isinstance(item, str) and not str(item) else item for item in items] or [None]


def _held(table: TableView, column: str) -> list[Any]:
    """List what a column holds or allows: its cells, its symbols, and the rows that it may name."""
    values = [value for row in table for value in _values(row, column)]
    if declared := table.table.columns.get(column):
        values += declared.spec.symbols
        values += table.scope.tables.get(declared.spec.table or "", ())
    return list({_key(value): value for value in values}.values())


def _holding(rows: Sequence[RowView], column: str, *choices: Any) -> list[RowView]:
    return [row for row in rows if any(_is(value, wanted) for value in _values(row, column) for wanted in choices)]


def _is(value: Any, wanted: Any) -> bool:
    """Tell whether a cell has that value. A word also finds what prints as it, such as a row's name or `5+`."""
    if value is None or wanted is None:
        return value is None and wanted in (None, "")
    return equal(value, wanted) or (isinstance(wanted, str) and equal(_name(value), wanted))

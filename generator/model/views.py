"""Tables, rows and components as expressions see them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from generator.diagnostics import AlreadyReported, Fault, Text
from generator.model.components import Component, Deck, Sheet
from generator.model.limits import MAX_CARDS
from generator.model.prose import Prose
from generator.model.rooms import PlanView, RoomView, room_named
from generator.model.sandbox import UnknownMember
from generator.model.table import Column, Row, Table
from generator.model.values import Band, Cells, Symbol

if TYPE_CHECKING:
    from generator.model.scope import Scope


class RowView:
    def __init__(self, table: TableView, row: Row, index: int) -> None:
        self.table, self.row, self.index = table, row, index
        self._values: dict[str, Callable[[], Any]] = {}
        self._naming = False

    @cached_property
    def scope(self) -> Scope:
        """The game's names, under the row's own."""
        cells = {name: (lambda name=name: self.member(name)) for name in self.table.table.columns}
        return self.table.scope.child({"row": lambda: self, "id": lambda: self.member("id"), **cells})

    def member(self, name: str) -> Any:
        if name not in self._values:
            if column := self.table.table.columns.get(name):
                typed = cell.text if (cell := self.row.cells.get(name)) and cell.text else None
                self._values[name] = self.table.scope.trail.once(partial(self._cell, column), self._path(name), typed)
            elif name == "id":
                return self.row.id and str(self.row.id)
            else:
                raise UnknownMember(name, f"the table `{self.table.table.id}`", self.table.table.columns)
        return self._values[name]()

    def printed(self, name: str) -> str:
        """A cell's value in words, or nothing if it is empty."""
        if (value := self.member(name)) in (None, []):
            return ""
        column = self.table.table.columns.get(name)
        return self.scope.cited(value, column.spec.value) if column and column.spec.value else self.scope.printed(value)

    def quoted(self, name: str) -> str:
        """A cell as its author typed it, for a message."""
        cell = self.row.cells.get(name)
        return str(cell.text) if cell and not isinstance(cell.value, tuple) else self.printed(name)

    def _path(self, column: str) -> str:
        return f"{self.table.table.id}{f'.{self.row.id}' if self.row.id else f'[{self.index}]'}.{column}"

    def _cell(self, column: Column) -> Any:
        if column.spec.value:
            return self.scope.evaluate(column.spec.value)
        if (cell := self.row.cells.get(column.id)) is None:
            raise AlreadyReported
        items = [self._item(column, item) for item in cell.items]
        return items if column.type == "list" else next(iter(items), None)

    def _item(self, column: Column, item: Any) -> Any:
        if isinstance(item, Prose):
            return self.scope.plain(item)
        if isinstance(item, Text) and column.spec.table:
            target = self.table.scope.tables.get(column.spec.table)
            if target is None or item not in target.by_id:
                raise AlreadyReported
            return target.by_id[item]
        if isinstance(item, Text) and column.type == "room":
            return RoomView(self.table.scope, *room_named(self.table.scope.game, item))
        if isinstance(item, Text) and column.type == "plan":
            if item not in self.table.scope.game.plans:
                raise AlreadyReported
            return PlanView(self.table.scope, str(item))
        return item

    @property
    def copies(self) -> int:
        """How many cards this row makes."""
        copies = self.member("copies") if "copies" in self.table.table.columns else None
        if copies is None:
            return 1
        if isinstance(copies, int | float) and 0 <= copies <= MAX_CARDS and copies == int(copies):
            return int(copies)
        span = self.row.span_of("copies")
        raise Fault("deck-copies", span, f"cannot print {copies} copies", f"write a number from 0 to {MAX_CARDS}")

    def __eq__(self, other: object) -> bool:
        return other == self.row.id if isinstance(other, str) else other is self

    def __hash__(self) -> int:
        return hash(self.row.id or self.row)

    def __str__(self) -> str:
        column = next(iter(self.table.table.columns.values()))
        if self._naming:
            hint = "a row prints its first column, so put its name there"
            raise Fault("column", column.id.span, f"`{column.id}` leads back to the row that it should name", hint)
        self._naming = True
        try:
            return self.printed(column.id)
        finally:
            self._naming = False


class TableView:
    def __init__(self, scope: Scope, table: Table) -> None:
        self.scope, self.table = scope, table
        self.rows = [RowView(self, row, index) for index, row in enumerate(table.rows)]
        self.by_id: dict[str, RowView] = {view.row.id: view for view in self.rows if view.row.id}

    def member(self, name: str) -> Any:
        if name in self.by_id:
            return self.by_id[name]
        if name in self.table.columns or name == "id":
            return Cells([row.member(name) for row in self], lambda: [row.copies for row in self])
        if not self.table.whole:
            raise AlreadyReported
        raise UnknownMember(name, f"the table `{self.table.id}`", [*self.by_id, *self.table.columns])

    def row_holding(self, number: float) -> RowView:
        columns = self.table.columns_of("range")
        if not columns:
            raise ValueError(f"the table `{self.table.id}` has no `range` column", "`lookup` reads the first one")
        for row in self:
            with self.scope.trail.following() as origins:
                band = row.member(columns[0].id)
            if isinstance(band, Band) and number in band:
                self.scope.trail.add(origins)
                return row
        raise ValueError(f"no row of `{self.table.id}` holds {number}", "widen a band, or add a row")

    def where(self, condition: Text | None) -> list[RowView]:
        return [row for row in self.rows if condition is None or row.scope.evaluate(condition)]

    def __iter__(self) -> Iterator[RowView]:
        if not self.table.whole:
            raise AlreadyReported
        return iter(self.rows)

    def __len__(self) -> int:
        return len(list(iter(self)))

    def __getitem__(self, index: int) -> RowView:
        return self.rows[index]

    def __str__(self) -> str:
        title = self.table.spec.title
        return self.scope.plain(title) if title else self.table.id


@dataclass(frozen=True)
class ComponentView:
    scope: Scope
    component: Component

    def member(self, name: str) -> Any:
        if name == "title":
            return str(self)
        if name == "copies":
            return self.component.copies
        if isinstance(self.component, Deck) and name in ("cards", "count", "designs"):
            if self.component.table not in self.scope.tables:
                raise AlreadyReported
            copies = [row.copies for row in self.scope.tables[self.component.table]]
            return sum(map(bool, copies)) if name == "designs" else sum(copies)
        if isinstance(self.component, Sheet) and name == "sheets":
            if (table := self.component.table) and table not in self.scope.tables:
                raise AlreadyReported
            return (len(self.scope.tables[table]) + 1) // 2 if table else 1
        own = {"deck": ("cards", "designs"), "sheet": ("sheets",)}.get(self.component.kind, ())
        raise UnknownMember(name, f"a {self.component.kind}", ("title", "copies", *own))

    def __str__(self) -> str:
        return self.scope.plain(self.component.title)


@dataclass(frozen=True)
class ComponentsView:
    scope: Scope

    def member(self, name: str) -> ComponentView:
        game = self.scope.game
        if ("component", name) in game.broken:
            raise AlreadyReported
        if name not in game.components:
            raise UnknownMember(name, "`components`", game.components)
        return ComponentView(self.scope, game.components[name])


def plain_value(value: Any) -> Any:
    """For templates, which get plain data only: a number, a text, a row's id, or a list of these."""
    if isinstance(value, list):
        return [plain_value(item) for item in value]
    if isinstance(value, RowView):
        return str(value.row.id)
    if value is None or isinstance(value, Symbol) or not isinstance(value, int | float):
        return None if value is None else str(value)
    return int(value) if isinstance(value, int) else float(value)

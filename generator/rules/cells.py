"""Ids are unique, and what a cell names or computes exists."""

from __future__ import annotations

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, Report, Text, error
from generator.expressions.scope import Scope
from generator.expressions.values import Dice
from generator.expressions.views import TableView
from generator.model.component import Component
from generator.model.game import Game
from generator.model.table import Column, Table
from generator.rules.lookups import for_row, icon, named, picture


def check(scope: Scope, report: Report) -> None:
    for view in scope.tables.values():
        report.extend(ids_are_unique(view.table))
        report.extend(cards_have_titles(scope.game, view))
        if group := view.table.spec.group:
            with report.catching():
                named(scope.game, "column", group, view.table.columns)
        if view.naming_column and view.naming_column.spec.table:
            with report.catching():
                for row in view.rows:
                    str(row)  # A row prints as its first visible cell, which here prints as another row.
        for column in view.table.columns.values():
            with report.catching():
                report.extend(refs_lead_to_rows(scope, view.table, column))
            with report.catching():
                computed_cells_print(view, column)
    report.extend(flat_values_follow_the_convention(scope.game))
    for cell in scope.game.cells("icon"):
        with report.catching():
            icon(scope.game, cell.text)
    for cell in scope.game.cells("image"):
        with report.catching():
            picture(scope.game, cell.text)


def ids_are_unique(table: Table) -> Iterator[Diagnostic]:
    seen: dict[str, Text] = {}
    for name in (row.id for row in table.rows if row.id):
        if (first := seen.setdefault(name, name)) is not name:
            message = f"the id `{name}` is already used on line {first.span.line}"
            yield error("repeated-id", name.span, message, "give each row its own id", (first.span, "first used"))


def cards_have_titles(game: Game, view: TableView) -> Iterator[Diagnostic]:
    """A table may have gaps in its words, but a card, a sheet or an entry needs its title."""
    table = view.table
    titles = set()
    for user, use in game.uses.get(("table", table.id), ()):
        if isinstance(user, Component):
            titles.add(table.title_column if use.has_labels else table.columns.get("title"))  # A layout needs none.
        elif use.form == "entries" and not use.where:
            titles.update(table.shown(use.columns)[:1])
    for column in titles:
        if column is None or not column.required or column.spec.hidden:
            continue
        for row in table.rows:
            cell = row.cells.get(column.id)
            is_printed = "copies" not in row.cells or row.cells["copies"].value != 0
            if cell and cell.value is None and not cell.continues and is_printed:
                message = f"the cell `{column.id}` is empty, so this row would print with no title"
                yield error("cell-missing", cell.span, message, "fill it in, or give the column `optional: true`")


def refs_lead_to_rows(scope: Scope, table: Table, column: Column) -> Iterator[Diagnostic]:
    if not column.spec.table:
        return
    target = named(scope.game, "table", column.spec.table, scope.tables)
    for item in (item for cell in table.cells(column) for item in cell.items):
        if isinstance(item, Text) and item not in target.by_id and target.table.whole:
            hint = target.ids.suggest(item) if target.by_id else f"give the rows of `{column.spec.table}` an `id`"
            yield error("unknown-id", item.span, f"the table `{column.spec.table}` has no row `{item}`", hint)


def computed_cells_print(view: TableView, column: Column) -> None:
    if not column.spec.value:
        return
    for row in view.rows:
        with for_row(row.row):
            row.printed(column.id)


def flat_values_follow_the_convention(game: Game) -> Iterator[Diagnostic]:
    for cell in (cell for cell in game.cells("dice") if isinstance(cell.value, Dice)):
        for dice in cell.value.parts or [cell.value]:
            if dice.convention and dice.flat != (expected := dice.expected_flat):
                message = f"`{dice.head}` is worth {expected} by `flat: {dice.convention}`, not {dice.flat}"
                hint = f"write ({expected})" + ("" if cell.value.parts else ", or leave it out")
                yield error("dice-value", cell.span, message, hint)

"""Tells which columns of a game's tables never reach a page, such as a designer's notes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.diagnostics import Report
from generator.model.blocks import EntriesBlock, OddsBlock, RowsBlock
from generator.model.table import CARD_COLUMNS, Column, Table

if TYPE_CHECKING:
    from generator.model.game import Game


def unprinted_columns(game: Game) -> set[Column]:
    """Those that are hidden or that every block leaves out, and that no citation, value or template names."""
    candidates = [column for table in game.tables.values() for column in _never_shown(game, table)]
    if not candidates:
        return set()
    named = {word for text in _printing_expressions(game) for word in re.findall(r"\w+", text)}
    return {column for column in candidates if not named.issuperset(re.findall(r"\w+", column.id))}


def _never_shown(game: Game, table: Table) -> Iterator[Column]:
    choices = list(_choices_of_columns(game, table.id))
    shown = {column for chosen in choices or [()] for column in table.shown(chosen)}
    shown.update(table.shown()[:1])  # It names the row wherever that is cited.
    read_anyway: list[str | None] = [table.spec.group]
    if any(getattr(component, "table", None) == table.id for component in game.components.values()):
        read_anyway += ["title", "text", *CARD_COLUMNS]
    return (column for column in table.columns.values() if column not in shown and column.id not in read_anyway)


def _choices_of_columns(game: Game, table: str) -> Iterator[tuple[str, ...]]:
    """For each thing that prints the table, the columns that it chooses, or none if it takes them all."""
    for block in game.blocks_reading(table):
        if isinstance(block, RowsBlock) and block.table_id == table:
            yield block.columns
        if isinstance(block, OddsBlock) and block.rows == table:
            yield block.columns
        if isinstance(block, EntriesBlock) and table in block.related:
            yield ()
    if any(getattr(component, "table", None) == table for component in game.components.values()):
        yield ()
    if any(plan.key == table for plan in game.plans.values()):
        yield ()


def _printing_expressions(game: Game) -> Iterator[str]:
    """Whatever may print a cell by its column's id."""
    cells = (prose for table in game.tables.values() for row in table.rows for prose in row.prose())
    for prose in [*(prose for _, prose in game.prose), *cells]:
        if "{{" in prose.source:
            yield from (node.text for node in prose.find("citation"))
    for spec in game.specs:
        yield from vars(spec).get("values", {}).values()
    for table in game.tables.values():
        yield from (column.spec.value for column in table.columns.values() if column.spec.value)
    for path in game.files.listing("templates", "**/*"):
        if path.endswith((".html", ".svg")):
            with Report().catching():  # The rule on templates reports one that cannot be read.
                yield game.files.source(path).content

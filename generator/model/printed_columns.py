"""Tells which columns of a game's tables never reach a page, such as a designer's notes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.diagnostics import Report
from generator.model.component import Component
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
    uses = game.uses.get(("table", table.id), [])
    choices = [use.columns for _, use in uses] or [()]
    shown = {column for chosen in choices for column in table.shown(chosen)}
    shown.update(table.shown()[:1])  # It names the row wherever that is cited.
    read_anyway: list[str | None] = [table.spec.group]
    if any(isinstance(user, Component) for user, _ in uses):
        read_anyway += ["title", "text", *CARD_COLUMNS]
    return (column for column in table.columns.values() if column not in shown and column.id not in read_anyway)


def _printing_expressions(game: Game) -> Iterator[str]:
    """Whatever may print a cell by its column's id."""
    cells = (prose for row in game.rows() for prose in row.prose())
    for prose in [*(prose for _, prose in game.prose), *cells]:
        if "{{" in prose.source:
            yield from (node.text for node in prose.find("citation"))
    yield from game.spec.values.values()
    yield from (text for layer in game.layers for text in layer.passed_on())
    for block in game.blocks():
        yield from block.local_values().values()
    yield from (column.spec.value for column in game.columns() if column.spec.value)
    templates = game.files.own_templates(Report())  # The rule on templates reports one that cannot be read.
    yield from (source.content for name, source in templates.items() if not name.endswith(".css"))

"""A row printed in full, with its plans and the rows of other tables that belong to it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from generator.blocks.plan.key import plan_names
from generator.compose import cells
from generator.compose.context import ComposeContext
from generator.compose.tables import tabulated
from generator.diagnostics import Text
from generator.expressions.targets import anchor
from generator.expressions.views import RowView
from generator.model.blocks import EntriesBlock
from generator.model.table import Column


def entries_block(context: ComposeContext, block: EntriesBlock) -> dict[str, Any]:
    view = context.scope.tables[block.entries]
    columns, level = view.table.shown(block.columns), 2 if block.sections else 3
    return {
        "anchor": context.scope.targets.anchor_of(block, "table", block.entries, context.name),
        "at": context.writer.at(block.span),
        "entries": [entry(context, row, columns, level, block.related) for row in view.where(block.where)],
        "sections": block.sections,
        # A footnote may explain a column that is left out here.
        "footnote": "" if block.columns else context.writer.paragraphs(view.table.spec.footnote),
    }


def entry(
    context: ComposeContext, row: RowView, columns: list[Column], level: int, related: Sequence[Text] = ()
) -> dict[str, Any]:
    title, *rest = (_cell(context, row, column) for column in columns)
    target = row.row.id and anchor("entry", f"{row.table.table.id}.{row.row.id}")
    return {
        "id": str(row.row.id or ""),
        "number": row.index + 1,
        "title": title,
        "anchor": context.writer.heading(level, Markup(title).striptags(), target),
        "cells": rest,
        "row": {cell.id: cell for cell in (title, *rest)},
        "related": {str(name): _related(context, row, name) for name in related},
    }


def _cell(context: ComposeContext, row: RowView, column: Column) -> cells.Shown:
    shown, cell = cells.shown(context, row, column), row.row.cells.get(column.id)
    if column.type != "plan" or not cell or cell.text not in context.game.plans:
        return shown
    with context.within(row.row, context.game.plans[cell.text]):
        drawing = context.attempt(
            lambda: context.render("blocks/plan.html", cell.span, **plan_names(context, cell.text) | {"title": ""}),
            lambda: context.writer.stand_in(cell.span, f"plans/{cell.text}"),
        )
    return replace(shown, _items=(drawing,), prose=True)


def _related(context: ComposeContext, owner: RowView, name: Text) -> dict[str, Any]:
    view = context.scope.tables[name]
    link = view.table.leading_to(owner.table.table.id)
    assert link is not None
    rows = [row for row in view.rows if owner in context.attempt(partial(cells.values_of, row, link), list)]
    columns = [column for column in view.table.shown() if column is not link] or [link]
    with context.within(view.table.spec):
        names = tabulated(context, view.table, columns, rows, name.span)
    return {
        "title": names["title"],
        "rows": [{cell.id: cell for cell in row} for row in names["rows"]],
        "table": context.render("blocks/table.html", name.span, **names) if rows else "",
    }

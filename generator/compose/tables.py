"""Rows and columns as `blocks/table.html` prints them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import partial
from typing import Any

from markupsafe import Markup

from generator.compose import cells, grid
from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Span
from generator.expressions.views import RowView
from generator.model.prose import Prose
from generator.model.table import Column, Table

_LETTERS_PER_MM = 0.6  # An estimate, which only decides where a table may be split.
_USUAL_TYPE = 9.5  # The size of type that it holds for, in points.


def tabulated(
    context: ComposeContext,
    table: Table,
    columns: list[Column],
    rows: list[RowView],
    span: Span,
    group: Column | None = None,
) -> dict[str, Any]:
    if (total := sum(column.spec.width or 0 for column in columns)) > 1.001:
        raise Fault("column", span, f"these columns' widths add up to {total:.0%}", "keep to 100% at most")
    body = _Body(context, table, columns, rows)
    heads = [
        {"label": cells.label(context, c), "align": align, "width": c.spec.width, "calls": body.calls([c.spec.note])}
        for c, align in body.aligned
    ]
    groups = body.groups(group)
    lines = sum(body.heights) + sum(bool(each["heading"]) for each in groups)
    notes = [(name, note) for name, note in table.spec.notes.items() if name in body.called]
    return {
        "anchor": None,
        "at": context.writer.at(span),
        "title": context.writer.line(table.spec.title),
        "columns": heads,
        "rows": body.shown,
        "groups": groups,
        "short": lines <= body.kept,
        "kept": body.kept,
        "headless": not any(head["label"] for head in heads),
        "notes": [
            {"name": str(name), "text": context.writer.line(n), "at": context.writer.at(n.span)} for name, n in notes
        ],
        "footnote": context.writer.paragraphs(table.spec.footnote),
    }


class _Body:
    def __init__(self, context: ComposeContext, table: Table, columns: list[Column], rows: list[RowView]) -> None:
        self.context, self.table, self.columns, self.rows = context, table, columns, rows
        self.aligned = [(column, cells.alignment(context, column, rows)) for column in columns]
        self.shown = [[cells.shown(context, row, column, align) for column, align in self.aligned] for row in rows]
        self.keys = [[self._key(row, column) for column in columns] for row in rows]
        scale = context.page.type_size / _USUAL_TYPE
        letters = (sum(len(Markup(cell).striptags()) for cell in row) for row in self.shown)
        self.heights = [1 + count // (context.page.measure * _LETTERS_PER_MM / scale) for count in letters]
        self.kept = context.page.depth / 18 / scale  # The most lines that are kept on one page.
        self.called: set[str] = set()
        self._stripes = 0

    def calls(self, names: Iterable[str | None]) -> list[str]:
        self.called.update(called := [str(name) for name in names if name])
        return called

    def groups(self, column: Column | None) -> list[dict[str, Any]]:
        headings = [self._words(row, column) if column else "" for row in self.rows]
        groups = []
        for rows in grid.stretches(headings):
            first, heading = self.rows[rows.start], None
            if column and headings[rows.start]:
                heading, self._stripes = self._cell(cells.shown(self.context, first, column), first), 0
            bundles = grid.bundles(self.keys, rows, self.heights, self.kept)
            short = sum(self.heights[row] for row in rows) <= self.kept
            lines = [line for bundle in bundles for line in self._lines(bundle)]
            groups.append({"heading": heading, "short": bool(heading) and short, "lines": lines})
        return groups

    def _lines(self, bundle: range) -> list[dict[str, Any]]:
        self._stripes += 1
        printed: list[list[dict[str, Any]]] = [[] for _ in bundle]
        for slot in grid.slots(self.keys, bundle):
            shape = {"across": slot.across, "down": slot.down, "heads": slot.column == 0}
            cell = self._cell(self.shown[slot.row][slot.column], self.rows[slot.row])
            printed[slot.row - bundle.start].append(cell | shape)
        striped = self._stripes % 2 == 0
        return [{"cells": own, "tied": bool(i), "striped": striped, "missing": 0} for i, own in enumerate(printed)]

    def _cell(self, shown: cells.Shown, row: RowView) -> dict[str, Any]:
        typed = row.row.cells.get(shown.id)
        return {"cell": shown, "calls": self.calls(typed.notes if typed else ())}

    def _words(self, row: RowView, column: Column) -> str:
        return self.context.attempt(partial(row.printed, column.id), str)

    def _key(self, row: RowView, column: Column) -> Hashable:
        """Equal for cells that print as one. A cell that cites its row may read otherwise in the next."""
        cell = row.row.cells.get(column.id)
        if not self.table.spec.merge or not cell:
            return object()
        first = cell.continues or cell
        cites = [item for item in first.items if isinstance(item, Prose) and any(item.find("citation"))]
        return first, *(self.context.attempt(partial(row.scope.plain, prose), str) for prose in cites)

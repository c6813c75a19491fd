"""The block `table`."""

from __future__ import annotations

import math
from typing import Annotated, Any

from generator.blocks.rows import RowsBlock
from generator.compose.context import ComposeContext
from generator.compose.tables import tabulated
from generator.diagnostics import Fault
from generator.model.block import Use
from generator.model.schema import Line, Word, whole


class TableBlock(RowsBlock):
    """A table printed as rows and columns."""

    kind = "table"

    table: Word
    """Prints the table of this id."""
    title: Line | None = None
    """The printed title."""
    split: Annotated[int, whole(1, 4)] = 1
    """Deals the rows into this many stacks, side by side."""

    def uses(self) -> list[Use]:
        return [Use("table", self.table, "table", self.columns, self.where)]

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        view = context.scope.tables[self.table]
        columns, group = view.table.shown(self.columns), view.table.columns.get(view.table.spec.group or "")
        if group and (group.id in self.columns or columns == [group]):
            group = None
        columns = [column for column in columns if column is not group]
        rows = view.where(self.where) if self.where else view.with_totals()
        names = tabulated(context, view.table, columns, rows, self.span, group)
        anchor = context.scope.targets.anchor_of(self, "table", self.table, context.name)
        if self.split > 1:
            names |= _in_stacks(names, self)
        return names | {"anchor": anchor, "title": context.writer.line(self.title) or names["title"]}


def _in_stacks(names: dict[str, Any], block: TableBlock) -> dict[str, Any]:
    """Deal the rows into stacks that stand side by side, each under its own headings."""
    [group, *others] = names["groups"] or [{"heading": None, "lines": []}]
    lines = group["lines"]
    if others or group["heading"] or any(line["tied"] for line in lines):
        message = "a table with groups, or with cells merged downwards, cannot be split"
        raise Fault("column", block.span_of("split"), message, "remove `split`")
    height = math.ceil(len(lines) / block.split)
    count = math.ceil(len(lines) / height) if lines else 1
    dealt = []
    for rank in range(height):
        across = [slot for line in lines[rank::height] for slot in line["cells"]]
        missing = (count - len(lines[rank::height])) * len(names["columns"])
        dealt.append({"cells": across, "tied": False, "striped": rank % 2 == 1, "missing": missing})
    heads = [head | {"width": head["width"] and head["width"] / count} for head in names["columns"]]
    return {"columns": heads * count, "groups": [group | {"lines": dealt}], "short": height <= names["kept"]}

"""What the blocks that print a table's rows have in common."""

from __future__ import annotations

from generator.diagnostics import Fault, Report
from generator.expressions.scope import Scope
from generator.model.block import Block
from generator.model.schema import Expression, Word
from generator.rules import lookups


class RowsBlock(Block):
    """A view of a table: some of its rows, and some of its columns. The table is the first of its `uses`."""

    marks_source = True

    columns: tuple[Word, ...] = ()
    """The ids of the columns to print, in order."""
    where: Expression | None = None
    """An expression that a row must satisfy to be printed."""

    def check(self, scope: Scope, report: Report) -> None:
        name = self.uses()[0].name
        view = lookups.named(scope.game, "table", name, scope.tables)
        for column in self.columns:
            with report.catching():
                lookups.named(scope.game, "column", column, view.table.columns)
        if not self.columns:
            lookups.has_visible_column(view.table, name, "name some in the block's `columns`")
        if self.where:
            report.extend(found for row in view.rows for found in lookups.compared_ids_exist(self.where, row.scope))
        if self.where and not view.where(self.where) and view.table.whole:
            raise Fault("table-empty", self.where.span, f"no row of `{name}` passes this", "loosen it")

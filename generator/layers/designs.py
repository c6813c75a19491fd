"""The base of the components that have one design for each row of a table, such as decks."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from generator.diagnostics import AlreadyReported, Text
from generator.expressions.scope import Scope
from generator.expressions.views import RowView
from generator.model.block import Use
from generator.model.component import Content
from generator.model.layer_values import Choice, Value
from generator.model.schema import Expression, Word
from generator.rules.lookups import for_row


class Designs(Content):
    """A component with one design for each row of a table."""

    table: Word
    """The table that has a row for each design."""
    where: Expression | None = None
    """An expression: only the rows of which it is true are taken."""
    layout: Choice | None = None
    """The layout of the front: its name, or a citation that gives one for each row."""
    back: Choice | None = None
    """The layout of the back, or a picture; or a citation that gives one for each row."""

    def uses(self) -> list[Use]:
        return [Use("table", self.table, "cards", where=self.where)]

    def layouts_used(self) -> list[Value[Text]]:
        return [choice for choice in (self.layout, self.back) if choice]

    def taken(self, scope: Scope) -> list[RowView]:
        """List the rows that pass `where`, even those that have no copies."""
        if self.table not in scope.tables:
            raise AlreadyReported
        rows = scope.tables[self.table].shared_rows
        taken: list[RowView] = rows.answer(f"where {self.where}", lambda: [row for row in rows if self.takes(row)])
        return taken

    def takes(self, row: RowView) -> bool:
        """Tell whether a row passes `where`."""
        with for_row(row.row):
            return self.where is None or bool(row.scope.evaluate(self.where))

    def rows(self, scope: Scope) -> list[RowView]:
        return [row for row in self.taken(scope) if row.copies]

    def members(self, scope: Scope) -> dict[str, Callable[[], int]]:
        def total(name: str, of_row: Callable[[RowView], int]) -> int:
            taken = self.taken(scope)
            rows = scope.tables[self.table].shared_rows
            return rows.answer(f"{name} where {self.where}", lambda: sum(map(of_row, taken)))

        cards = partial(total, "cards", lambda row: row.copies)
        return {"cards": cards, "count": cards, "designs": partial(total, "designs", lambda row: bool(row.copies))}

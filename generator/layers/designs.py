"""The base of the components that have one design for each row of a table: decks and tokens."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated, ClassVar

from generator.compose.context import ComposeContext
from generator.diagnostics import AlreadyReported, Fault, Report, Text
from generator.expressions.scope import Scope
from generator.expressions.views import RowView
from generator.geometry.rect import Rect
from generator.layers.conditions import with_answers
from generator.layers.faces import Face, check_faces
from generator.layers.naming import design_name, design_title
from generator.model.block import Use
from generator.model.component import Content
from generator.model.layer_values import Choice, Value
from generator.model.schema import Expression, Word, computed_whole
from generator.rules import lookups
from generator.system.limits import MAX_CARDS


class Designs(Content):
    """A component with one design for each row of a table."""

    unit: ClassVar[str] = "card"  # In messages: one of its pieces…
    whole: ClassVar[str] = "deck"  # …and all of them.

    table: Word
    """The table that has a row for each design."""
    where: Expression | None = None
    """An expression: only the rows of which it is true are taken."""
    count: Annotated[int, computed_whole(1, MAX_CARDS)] | None = None
    """The number of cards or tokens expected, copies included."""
    layout: Choice | None = None
    """The layout of the front: its name, or a citation that gives one for each row."""
    back: Choice | None = None
    """The layout of the back, or a picture; or a citation that gives one for each row."""

    def uses(self) -> list[Use]:
        return [Use("table", self.table, "cards", where=self.where, has_labels=not self.layout)]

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
        with lookups.for_row(row.row):
            return self.where is None or bool(with_answers(self.where, row.scope, row).evaluate(self.where))

    def rows(self, scope: Scope) -> list[RowView]:
        return [row for row in self.taken(scope) if row.copies]

    def members(self, scope: Scope) -> dict[str, Callable[[], int]]:
        def total(name: str, of_row: Callable[[RowView], int]) -> int:
            taken = self.taken(scope)
            rows = scope.tables[self.table].shared_rows
            return rows.answer(f"{name} where {self.where}", lambda: sum(map(of_row, taken)))

        cards = partial(total, "cards", lambda row: row.copies)
        return {"cards": cards, "count": cards, "designs": partial(total, "designs", lambda row: bool(row.copies))}

    def check(self, scope: Scope, report: Report) -> None:
        view = lookups.named(scope.game, "table", self.table, scope.tables)
        taken = self.taken(scope)
        if self.where:
            report.extend(lookups.compared_ids_exist(self.where, view[0].scope) if len(view) else ())
        if self.where and not taken:
            message = f"no row of `{self.table}` passes this, so the {self.whole} has no {self.unit}s"
            raise Fault("deck-count", self.where.span, message, "compare with a value that its cells hold")
        copies = []
        for row in taken:
            with report.catching():
                copies.append(row.copies)
        if len(copies) < len(taken):
            return
        self._check_layouts(scope, report)
        if not 0 < (total := sum(copies) * self.copies) <= MAX_CARDS:
            message = f"the {self.whole} makes {total} {self.unit}s"
            raise Fault("limit", self.table.span, message, f"a {self.whole} holds 1 to {MAX_CARDS}")
        if self.count is not None and sum(copies) != self.count:
            message = f"the {self.whole} should have {self.count} {self.unit}s, but `{self.table}` makes {sum(copies)}"
            rows = (taken[0].row.span, f"{len(copies)} rows start")
            raise Fault("deck-count", self.span_of("count"), message, "change the rows' `copies`, or the count", rows)

    def _check_layouts(self, scope: Scope, report: Report) -> None:
        if not self.layouts_used():
            return
        name = next(name for name, component in scope.game.components.items() if component is self)
        faces = [self.face(scope, name, row, number) for number, row in enumerate(self.rows(scope), 1)]
        check_faces(scope, report, self.layout, faces)
        check_faces(scope, report, self.back, [replace(face, name=f"the back of {face.name}") for face in faces])

    def copies_by_row(self, context: ComposeContext) -> dict[RowView, int]:
        """Give the rows that it prints, with their copies. For a proof, a faulty row is printed once."""
        view = context.scope.tables[self.table]
        taken = (row for row in view.rows if context.attempt(partial(self.takes, row), lambda: True))
        copies = {row: context.attempt(partial(getattr, row, "copies"), lambda: 1) for row in taken}
        return {row: count for row, count in copies.items() if count}

    def face(self, scope: Scope, name: str, row: RowView, number: int) -> Face:
        """Describe the front of a row's design to a layout. `name` is the component's id."""
        title = known_as = ""
        with suppress(Fault, AlreadyReported):  # The rules on cells and on prose report these.
            title = design_title(self, row, number)
            known_as = design_title(self, row, number, shows_title=True)
        safe = None if self.safe is None else Rect.of(self.size).grown(-self.safe)
        return Face(self.size, design_name(scope, self, name, row, known_as), title, row, safe, name, number)

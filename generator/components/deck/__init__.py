"""The kind `deck`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Annotated

from markupsafe import Markup

from generator.components.deck.faces import DeckFaces
from generator.components.deck.tuck_box import compose_tuck_box
from generator.compose.context import ComposeContext, Layout
from generator.compose.templates import Templates
from generator.diagnostics import AlreadyReported, Fault, Report
from generator.expressions.scope import Scope
from generator.expressions.views import RowView
from generator.model.block import Use
from generator.model.component import Content
from generator.model.schema import Word, computed_whole, one_of
from generator.model.theme import ROLES
from generator.rules import lookups
from generator.system.limits import MAX_CARDS


class Deck(Content):
    """Cards, one design for each row of a table."""

    finish = "cut"
    leaf = 0.32
    list_icon = "cards"

    table: Word
    """The table whose rows are the cards."""
    count: Annotated[int, computed_whole(1, MAX_CARDS)] | None = None
    """The number of cards expected, copies included."""
    colour: Annotated[str, one_of(*ROLES)] = "band"
    """The colour role of the band on each card."""
    icon: Word | None = None
    """The icon on the shared back, in place of the logo."""
    art: Word | None = None
    """The artwork: an SVG template, as a path from templates/."""

    def uses(self) -> list[Use]:
        return [Use("table", self.table, "cards")]

    def members(self, scope: Scope) -> dict[str, Callable[[], int]]:
        def total(name: str, of_row: Callable[[RowView], int]) -> int:
            if self.table not in scope.tables:
                raise AlreadyReported
            rows = scope.tables[self.table].shared_rows
            return rows.answer(name, lambda: sum(map(of_row, rows)))

        cards = partial(total, "cards", lambda row: row.copies)
        return {"cards": cards, "count": cards, "designs": partial(total, "designs", lambda row: bool(row.copies))}

    def leaves(self, scope: Scope, pages: int) -> int:
        return self.members(scope)["cards"]()

    def check(self, scope: Scope, report: Report) -> None:
        lookups.artwork(scope.game, report, self.art)
        with report.catching():
            lookups.icon(scope.game, self.icon)
        view = lookups.named(scope.game, "table", self.table, scope.tables)
        copies = []
        for row in view:
            with report.catching():
                copies.append(row.copies)
        if len(copies) < len(view):
            return
        if not 0 < (total := sum(copies) * self.copies) <= MAX_CARDS:
            raise Fault("limit", self.table.span, f"the deck makes {total} cards", f"a deck holds 1 to {MAX_CARDS}")
        if self.count is not None and sum(copies) != self.count:
            message = f"the deck should have {self.count} cards, but `{self.table}` makes {sum(copies)}"
            rows = (view.table.rows[0].span, f"{len(copies)} rows start")
            raise Fault("deck-count", self.span_of("count"), message, "change the rows' `copies`, or the count", rows)

    def compose(self, context: ComposeContext) -> Layout:
        return DeckFaces(context, context.name, self).layout()

    def compose_card(self, context: ComposeContext, name: str, row: str, side: str) -> Markup:
        return DeckFaces(context, name, self).face_of(row, side)

    def compose_packaging(self, scope: Scope, name: str, templates: Templates) -> tuple[ComposeContext, Layout]:
        # A report of its own, since the deck's faults have been reported already.
        return compose_tuck_box(ComposeContext(scope, name, templates, Report()), self)

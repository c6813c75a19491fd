"""The kind `deck`."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from markupsafe import Markup

from generator.components.deck.faces import DeckFaces
from generator.components.deck.naming import card_face
from generator.components.deck.tuck_box import compose_tuck_box
from generator.compose.context import ComposeContext, Layout
from generator.compose.templates import Templates
from generator.diagnostics import Fault, Report
from generator.expressions.scope import Scope
from generator.layers.designs import Designs
from generator.layers.faces import check_faces
from generator.model.component import Component
from generator.model.prose import Node, Prose
from generator.model.schema import Line, Word, computed_whole, one_of
from generator.model.theme import ROLES
from generator.rules import lookups
from generator.system.limits import MAX_CARDS


class Deck(Designs):
    """Cards, one design for each row of a table."""

    finish = "cut"
    leaf = 0.32
    list_icon = "cards"

    count: Annotated[int, computed_whole(1, MAX_CARDS)] | None = None
    """The number of cards expected, copies included."""
    colour: Annotated[str, one_of(*ROLES)] = "band"
    """The colour role of the band on each card."""
    icon: Word | None = None
    """The icon on the shared back, in place of the logo."""
    art: Word | None = None
    """The artwork: an SVG template, as a path from templates/."""
    stamp: Line | None = None
    """Small print on each card, such as a version. `diff` does not count it as a change."""

    def leaves(self, scope: Scope, pages: int) -> int:
        return self.members(scope)["cards"]()

    def check(self, scope: Scope, report: Report) -> None:
        lookups.artwork(scope.game, report, self.art)
        with report.catching():
            lookups.icon(scope.game, self.icon)
        view = lookups.named(scope.game, "table", self.table, scope.tables)
        taken = self.taken(scope)
        if self.where:
            report.extend(lookups.compared_ids_exist(self.where, view[0].scope) if len(view) else ())
        if self.where and not taken:
            message = f"no row of `{self.table}` passes this, so the deck has no cards"
            raise Fault("deck-count", self.where.span, message, "compare with a value that its cells hold")
        copies = []
        for row in taken:
            with report.catching():
                copies.append(row.copies)
        if len(copies) < len(taken):
            return
        self._check_layouts(scope, report)
        if not 0 < (total := sum(copies) * self.copies) <= MAX_CARDS:
            raise Fault("limit", self.table.span, f"the deck makes {total} cards", f"a deck holds 1 to {MAX_CARDS}")
        if self.count is not None and sum(copies) != self.count:
            message = f"the deck should have {self.count} cards, but `{self.table}` makes {sum(copies)}"
            rows = (taken[0].row.span, f"{len(copies)} rows start")
            raise Fault("deck-count", self.span_of("count"), message, "change the rows' `copies`, or the count", rows)

    def _check_layouts(self, scope: Scope, report: Report) -> None:
        if not self.layouts_used():
            return
        name = next(name for name, component in scope.game.components.items() if component is self)
        faces = [card_face(scope, name, self, row, number) for number, row in enumerate(self.rows(scope), 1)]
        check_faces(scope, report, self.layout, faces)
        check_faces(scope, report, self.back, [replace(face, name=f"the back of {face.name}") for face in faces])

    def compose(self, context: ComposeContext) -> Layout:
        return DeckFaces(context, context.name, self).layout()

    def compose_card(self, context: ComposeContext, name: str, row: str, side: str) -> Markup:
        return DeckFaces(context, name, self).face_of(row, side)

    def with_stamp_of(self, other: Component, scope: Scope) -> Component:
        stamp = other.stamp if isinstance(other, Deck) else self.stamp
        if stamp:
            words = stamp.source.standing_for(scope.plain(stamp))
            stamp = Prose(words, (Node("text", words),))
        return self.model_copy(update={"stamp": stamp})

    def compose_packaging(self, scope: Scope, name: str, templates: Templates) -> tuple[ComposeContext, Layout]:
        # A report of its own, since the deck's faults have been reported already.
        return compose_tuck_box(ComposeContext(scope, name, templates, Report()), self)

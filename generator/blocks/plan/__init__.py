"""The block `plan`: a drawing, and the table that is its key."""

from __future__ import annotations

from typing import Any

from generator.blocks.plan.checks import check_plans
from generator.compose.context import ComposeContext
from generator.compose.tables import tabulated
from generator.diagnostics import Report, Text
from generator.expressions.rooms import RoomView
from generator.expressions.scope import Scope
from generator.expressions.targets import anchor
from generator.geometry.sizes import Size
from generator.model.block import Block, Use
from generator.model.schema import Flag, Word
from generator.rules import lookups


class PlanBlock(Block):
    """The plan of a place, and its key."""

    kind = "plan"
    is_wide_by_default = True

    plan: Word
    """Prints the plan of this id."""
    key: Flag = True
    """Whether its key is printed too."""

    def uses(self) -> list[Use]:
        return [Use("plan", self.plan, "drawing")]

    def check(self, scope: Scope, report: Report) -> None:
        lookups.named(scope.game, "plan", self.plan, scope.game.plans)

    @classmethod
    def check_files(cls, scope: Scope, report: Report) -> None:
        check_plans(scope, report)

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        return plan_names(context, self.plan, self.key)


def plan_names(context: ComposeContext, name: Text, with_key: bool = True, area: Size | None = None) -> dict[str, Any]:
    """Give what `blocks/plan.html` prints. With an `area` to fill, it is a pale plan to play on."""
    from generator.blocks.plan.drawing import Blueprint  # Late: a game with no plan need not import Shapely.

    plan = context.game.plans[name]
    return {
        "anchor": context.writer.claim(anchor("plan", name)),
        "title": context.writer.line(plan.title),
        "at": context.writer.at(plan.title.span),
        "chart": Blueprint(context, plan, area).names(),
        "drawing": "sheet/plan.svg" if area else "blocks/plan.svg",
        "key": _key(context, name, plan.key) if with_key and plan.key else "",
    }


def _key(context: ComposeContext, plan: str, name: Text) -> str:
    view = context.scope.tables[name]
    column = view.table.columns_of("room")[0]
    rooms = [(room, row) for row in view if isinstance(room := row.member(column.id), RoomView) and room.plan == plan]
    rows = [row for _, row in sorted(rooms, key=lambda pair: pair[0].number)]
    columns = [column, *(other for other in view.table.shown() if other is not column)]
    names = tabulated(context, view.table, columns, rows, name.span) | {"title": ""}
    return context.render("blocks/table.html", name.span, **names) if rows else ""

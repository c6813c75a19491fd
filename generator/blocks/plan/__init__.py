"""The block `plan`."""

from __future__ import annotations

from typing import Any

from generator.blocks.plan.checks import check_plans
from generator.blocks.plan.key import plan_names
from generator.compose.context import ComposeContext
from generator.diagnostics import Report
from generator.expressions.scope import Scope
from generator.model.block import Block, Use
from generator.model.schema import Flag, Word
from generator.rules import lookups


class PlanBlock(Block):
    """The plan of a place, and its key."""

    kind = "plan"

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

"""The block `diagram`."""

from __future__ import annotations

from typing import Any

from generator.blocks.diagram.checks import check_diagrams
from generator.blocks.diagram.drawing import diagram_names
from generator.compose.context import ComposeContext
from generator.diagnostics import Report
from generator.expressions.scope import Scope
from generator.model.block import Block, Use
from generator.model.schema import Flag, Word
from generator.rules import lookups


class DiagramBlock(Block):
    """A flow diagram, or some of its nodes."""

    kind = "diagram"

    diagram: Word
    """Prints the diagram of this id."""
    nodes: tuple[Word, ...] = ()
    """Prints only these nodes."""
    detail: Flag = False
    """Large boxes, with each node's detail."""

    def uses(self) -> list[Use]:
        return [Use("diagram", self.diagram, "drawing")]

    def check(self, scope: Scope, report: Report) -> None:
        diagram = lookups.named(scope.game, "diagram", self.diagram, scope.game.diagrams)
        for node in self.nodes:
            lookups.named(scope.game, "node", node, {str(name): step for name, step in diagram.nodes.items()})

    @classmethod
    def check_files(cls, scope: Scope, report: Report) -> None:
        check_diagrams(scope, report)

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        return diagram_names(context, self)

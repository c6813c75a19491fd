"""Has each component check itself, after what they all share: the colour profile and the logo."""

from __future__ import annotations

from generator.diagnostics import Report
from generator.expressions.scope import Scope
from generator.model.icc import own_intent
from generator.rules import lookups


def check(scope: Scope, report: Report) -> None:
    game = scope.game
    with report.catching():
        if game.spec.press:
            own_intent(game.files, game.spec.press)
    lookups.artwork(game, report, None, game.logo)
    for component in game.components.values():
        lookups.artwork(game, report, component.template)
        with report.catching():
            component.check(scope, report)

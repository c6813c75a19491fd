"""Every piece of prose in a game, with the names that its citations see."""

from __future__ import annotations

from collections.abc import Iterator

from generator.expressions.scope import Scope
from generator.model.prose import Prose


def passages(scope: Scope) -> Iterator[tuple[Prose, Scope]]:
    game = scope.game
    local: dict[Prose, Scope] = {}
    for block in game.blocks():
        if values := block.local_values():
            local |= dict.fromkeys(block.prose(), scope.with_values(values))
    for view in scope.tables.values():
        for row in view.rows:
            yield from ((prose, row.scope) for prose in row.row.prose())
            local |= {check.message: row.scope for check in view.table.spec.checks if check.message}
    yield from ((prose, local.get(prose, scope)) for _, prose in game.prose)

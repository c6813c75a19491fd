"""Every piece of prose in a game, with the names that its citations see."""

from __future__ import annotations

from collections.abc import Iterator

from generator.model.blocks import ExampleBlock
from generator.model.prose import Prose
from generator.model.schema import Spec
from generator.model.scope import Scope


def passages(scope: Scope) -> Iterator[tuple[Prose, Scope]]:
    game = scope.game
    local: dict[Prose, Scope] = {}
    for block in game.blocks():
        if isinstance(block, ExampleBlock):
            local |= dict.fromkeys(block.prose(), scope.with_values(block.values))
    specs: list[Spec] = [game.spec, *game.terms, *game.components.values(), *game.chapters.values()]
    specs += game.diagrams.values()
    for view in scope.tables.values():
        specs.append(view.table.spec)
        for row in view.rows:
            yield from ((prose, row.scope) for prose in row.row.prose())
            local |= {check.message: row.scope for check in view.table.spec.checks if check.message}
    yield from ((prose, local.get(prose, scope)) for spec in specs for prose in spec.prose())

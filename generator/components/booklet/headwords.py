"""What a booklet's index lists, worked out without composing it, so that a check can ask."""

from __future__ import annotations

from collections.abc import Iterator

from generator.expressions.scope import Scope
from generator.model.block import Block
from generator.model.component import Component
from generator.model.prose import Prose


def indexed_words(booklet: Component, scope: Scope) -> list[str]:
    """List the terms that its chapters mark, and the names that its blocks add."""
    game = scope.game
    words = []
    for block in game.blocks_of(booklet):
        marks = (node for prose in _printed_prose(block, scope) for node in prose.find("term"))
        terms = (game.term(node.target or "") for node in marks)
        words += [str(term.term) for term in terms if term]
        words += block.indexed_names(scope)
    return sorted(set(words), key=game.language.sort_key)


def _printed_prose(block: Block, scope: Scope) -> Iterator[Prose]:
    """Give a block's own prose, and that of the cells that it prints."""
    yield from block.own_prose()
    for use in block.uses():
        if use.kind == "table" and use.name in scope.tables:
            view = scope.tables[use.name]
            left_out = set(view.table.columns) - {column.id for column in view.table.shown(use.columns)}
            for row in view.where(use.where):
                yield from row.row.prose(but=left_out)
        elif drawing := scope.game.used(use):
            yield from (prose for spec in drawing.specs() for prose in spec.own_prose())

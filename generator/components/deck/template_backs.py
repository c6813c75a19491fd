"""Finds out whether a game's template draws a back for each row, from columns of its own."""

from __future__ import annotations

from contextlib import suppress

from jinja2 import Environment, TemplateSyntaxError, nodes

from generator.diagnostics import Fault
from generator.model.game import Game

_DEEPEST = 20


def columns_on_back(game: Game, template: str) -> set[str] | None:
    """Give the columns that the game's own block `own_back` reads, or None if the template leaves that block alone."""
    with suppress(Fault, TemplateSyntaxError, RecursionError):  # The rule on templates reports these.
        for _ in range(_DEEPEST):
            if not template or not game.files.own(f"templates/{template}"):
                break
            tree = Environment().parse(game.files.source(f"templates/{template}").content)
            for block in (block for block in tree.find_all(nodes.Block) if block.name == "own_back"):
                members = (member for member in block.find_all(nodes.Getattr) if isinstance(member.node, nodes.Name))
                return {member.attr for member in members if getattr(member.node, "name", "") == "card"}
            parent = tree.find(nodes.Extends)
            template = str(parent.template.value) if parent and isinstance(parent.template, nodes.Const) else ""
    return None

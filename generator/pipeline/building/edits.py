"""Guesses which components have been edited. It decides only the order of the work, so it may be wrong."""

from __future__ import annotations

from pathlib import Path

from generator.model.component import Component
from generator.model.game import Game


def edited_since(game: Game, record: Path) -> set[str]:
    """List the components that print a chapter, a table, a diagram or a plan that was saved after some file."""
    built = _saved_at(record)
    return {
        name
        for name, component in game.components.items()
        if built and any(_saved_at(game.files.root / file) > built for file in _files_of(component, game))
    }


def _files_of(component: Component, game: Game) -> set[str]:
    uses = [*component.uses(), *(use for block in game.blocks_of(component) for use in block.uses())]
    declarations = [*map(game.chapters.get, component.chapters), *map(game.used, uses)]
    tables = [game.tables[use.name] for use in uses if use.kind == "table" and use.name in game.tables]
    return {found.span.file for found in declarations if found} | {row.span.file for t in tables for row in t.rows[:1]}


def _saved_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except (OSError, ValueError):
        return 0

"""Finds the game that a command is about."""

from __future__ import annotations

from pathlib import Path

import click

from generator.system.shipped import UnknownGame, find_game


def game_folder(name: str | None) -> Path:
    try:
        return find_game(name)
    except UnknownGame as problem:
        raise click.UsageError(problem.args[0]) from None


def output_folder(out: Path | None, name: str | None, game: Path) -> Path:
    """The folder given with --out, or else build/: the game's own, if the game was found from one of its folders."""
    if out is not None:
        return out
    is_enclosing = name in (None, ".") and game.resolve() in Path.cwd().parents
    return game / "build" if is_enclosing else Path("build")

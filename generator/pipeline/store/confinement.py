"""The places where a build refuses to write."""

from __future__ import annotations

import os
from pathlib import Path

from generator.pipeline.store.ledger import OutputRefused, same_folder


def refuse_a_games_folder(game: Path, shelf: Path) -> None:
    """Sources and output never share a folder: people publish the output folder whole, and delete it without a look."""
    root = game.resolve()
    advice = "name another folder with --out"
    if any(same_folder(shelf, folder) for folder in (root, *root.parents)):
        raise OutputRefused(shelf, f"the output cannot go in the game's own folder: {advice}")
    if os.path.lexists(shelf / "game.yaml"):
        raise OutputRefused(shelf, f"the output cannot go in another game's own folder: {advice}")


def refuse_planted_links(game: Path, shelf: Path) -> None:
    """A game may come with a build/ folder, and links in it that would carry the output elsewhere."""
    root, shelf = game.resolve(), shelf.absolute()
    if not any(Path(os.path.realpath(folder)).is_relative_to(root) for folder in (shelf, *shelf.parents)):
        return
    inside = (Path(top, name) for top, folders, files in os.walk(shelf) for name in (*folders, *files))
    for paths in ((*reversed(shelf.parents), shelf), inside):
        for path in paths:
            if path.parent.resolve().is_relative_to(root) and _is_planted(path):
                advice = "remove it, or name another folder with --out"
                raise OutputRefused(path, f"the output cannot go through a link or a pipe: {advice}")


def _is_planted(path: Path) -> bool:
    return path.is_symlink() or (path.exists() and not path.is_dir() and not path.is_file())

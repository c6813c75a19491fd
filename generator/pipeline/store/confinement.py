"""The places where a build refuses to write."""

from __future__ import annotations

import os
from pathlib import Path

from generator.pipeline.store.ledger import OutputRefused, same_folder


def refuse_a_games_folder(game: Path, output: Path) -> None:
    """Refuse an output folder that holds a game: people publish it whole, and delete it without a look."""
    root = game.resolve()
    advice = "name another folder with --out"
    if any(same_folder(output, folder) for folder in (root, *root.parents)):
        raise OutputRefused(output, f"the output cannot go in the game's own folder: {advice}")
    if os.path.lexists(output / "game.yaml"):
        raise OutputRefused(output, f"the output cannot go in another game's own folder: {advice}")


def refuse_planted_links(game: Path, output: Path) -> None:
    """Refuse the links of a build/ folder that came with the game, which would carry the output elsewhere."""
    root = game.resolve()
    output = output.absolute()
    if not any(Path(os.path.realpath(folder)).is_relative_to(root) for folder in (output, *output.parents)):
        return
    inside = (Path(top, name) for top, folders, files in os.walk(output) for name in (*folders, *files))
    for paths in ((*reversed(output.parents), output), inside):
        for path in paths:
            if path.parent.resolve().is_relative_to(root) and _is_planted(path):
                advice = "remove it, or name another folder with --out"
                raise OutputRefused(path, f"the output cannot go through a link or a pipe: {advice}")


def _is_planted(path: Path) -> bool:
    return path.is_symlink() or (path.exists() and not path.is_dir() and not path.is_file())

"""Lets `diff` and `serve` use the cache of a game's builds. Neither makes an output folder for that."""

from __future__ import annotations

from pathlib import Path

from generator.pipeline.options import cache_beside
from generator.pipeline.store.confinement import refuse_planted_links
from generator.pipeline.store.ledger import OutputRefused


def cache_of_builds(game: Path, out: Path) -> Path | None:
    """Give the cache folder that builds of a game have left in `out`, if there is one that is safe to write in."""
    folder = cache_beside(out / game.resolve().name)
    try:
        refuse_planted_links(game, folder)
    except OutputRefused:
        return None
    return folder.absolute() if folder.is_dir() else None

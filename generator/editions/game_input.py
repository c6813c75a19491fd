"""What an edition's whole-game files are made from: instructions, downloads, order sheets."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from generator.artifacts.job import Master, Output, Piece
from generator.geometry.folding import folded_size
from generator.geometry.home import HomeSettings


class BuiltFile(Protocol):
    """A component's file, as the manifest lists it."""

    path: str
    component: str | None
    sha256: str
    pages: int | None
    scale: float | None
    sides: str | None


@dataclass(frozen=True)
class GameInput:
    """One edition of a whole game, and what the pipeline can do for it."""

    name: str  # Of the game's folder.
    title: str
    component_ids: list[str]
    pieces: list[tuple[Piece, int]]  # Those of this edition, each with the pages of its master.
    files: Sequence[BuiltFile]
    titles_left_out: list[str]
    typeset_paper: Callable[[str, str, dict[str, Any]], Master | None]  # Takes a template, a size and its variables.
    zip: Callable[[str, Mapping[str, bytes | str]], Output]  # Takes a path, and each member's content or built path.

    @property
    def home(self) -> HomeSettings:
        """The game's settings for home printing, which all its pieces share."""
        return self.pieces[0][0].home


def describe(piece: Piece) -> dict[str, Any]:
    """Give the variables that every paper's template has for a piece."""
    return {key: getattr(piece, key) for key in ("id", "kind", "title", "size", "finish", "copies")} | {
        "cards": piece.count("card"),
        "tokens": piece.count("token"),
        "shape": piece.outline and piece.outline.shape,
        "fold": piece.fold,
        "folded": folded_size(piece.size, piece.fold),
        "wraps": [mount.wrap for mount in piece.mounts if mount.wrap],
    }

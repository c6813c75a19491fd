"""The pages of a factory file: which of the master's go on each, and in which order. Pure geometry."""

from __future__ import annotations

from generator.artifacts.job import Piece
from generator.editions.press.decks import deck_files
from generator.editions.press.leaf import Leaf, edges, with_bleed
from generator.editions.press.punchboards import board_files, punchboard_files
from generator.geometry.sizes import Area
from generator.model.printer import PrinterSpec


def files(piece: Piece, pages: int, spec: PrinterSpec) -> dict[str, list[Leaf]]:
    """By what follows the component's id in the file's name."""
    if piece.finish == "cut":
        return deck_files(piece, spec)
    if piece.finish == "punched":
        return punchboard_files(piece, spec)
    if piece.finish == "board":
        return board_files(piece, spec)
    if piece.mounts:
        return _mounted_files(piece, spec)
    total = pages + -pages % (4 if piece.finish == "stitched" else 2) if pages > 2 else pages
    shown = [((page, Area(0, 0, piece.size)),) if page < pages else () for page in range(total)]
    return {
        "": [Leaf(piece.size, with_bleed(piece.size, spec.bleed), shows, f"{n:03}") for n, shows in enumerate(shown, 1)]
    }


def _mounted_files(piece: Piece, spec: PrinterSpec) -> dict[str, list[Leaf]]:
    art, dies = [], []
    for page, mount in enumerate(piece.mounts):
        size, paper = mount.size, with_bleed(mount.size, spec.bleed)
        if mount.wrap:
            art.append(Leaf(size, paper, ((page, Area(0, 0, size)),), mount.name))
            dies.append(Leaf(size, paper, (), mount.name, tuple(mount.wrap.cuts()), tuple(mount.wrap.folds())))
        elif mount.panels:  # The outside of a screen, whose hinges place the panels of the inside too.
            art.append(Leaf(size, paper, ((page, Area(0, 0, size)),), mount.name))
            art.append(Leaf(size, paper, tuple(enumerate(mount.panels)), "inside"))
            hinges = sorted({x for panel in mount.panels for x in (panel.x, panel.x + panel.size.width)})[1:-1]
            dies.append(Leaf(size, paper, (), mount.name, edges(size), tuple((x, 0, x, size.height) for x in hinges)))
    return {"": art, "-die-line": dies}

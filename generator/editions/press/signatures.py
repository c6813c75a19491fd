"""The pages of a factory file: which of the master's go on each, and in which order. Pure geometry."""

from __future__ import annotations

from generator.artifacts.job import Piece
from generator.editions.press.decks import deck_files
from generator.editions.press.leaf import Leaf
from generator.editions.press.punchboards import board_files, punchboard_files
from generator.geometry.sizes import Area, Size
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
    return {"": [Leaf(piece.size, _with_bleed(piece.size, spec), shows, f"{n:03}") for n, shows in enumerate(shown, 1)]}


def _with_bleed(size: Size, spec: PrinterSpec) -> Size:
    return Size(size.width + 2 * spec.bleed, size.height + 2 * spec.bleed)


def _mounted_files(piece: Piece, spec: PrinterSpec) -> dict[str, list[Leaf]]:
    art, dies = [], []
    for page, mount in enumerate(piece.mounts):
        size, paper = mount.size, _with_bleed(mount.size, spec)
        if mount.wrap:
            art.append(Leaf(size, paper, ((page, Area(0, 0, size)),), mount.name))
            dies.append(Leaf(size, paper, (), mount.name, tuple(mount.wrap.cuts()), tuple(mount.wrap.folds())))
        elif mount.panels:  # The outside of a screen, whose hinges place the panels of the inside too.
            art.append(Leaf(size, paper, ((page, Area(0, 0, size)),), mount.name))
            art.append(Leaf(size, paper, tuple(enumerate(mount.panels)), "inside"))
            width, height = size.width, size.height
            edges = sorted({x for panel in mount.panels for x in (panel.x, panel.x + panel.size.width)})[1:-1]
            cuts = ((0, 0, width, 0), (width, 0, width, height), (width, height, 0, height), (0, height, 0, 0))
            dies.append(Leaf(size, paper, (), mount.name, cuts, tuple((x, 0, x, height) for x in edges)))
    return {"": art, "-die-line": dies}

"""The pages of a factory file: which of the master's go on each, and in which order. Pure geometry."""

from __future__ import annotations

from dataclasses import dataclass

from generator.artifacts.job import Piece
from generator.editions.imposition import Placement
from generator.geometry.sizes import BLEED, Area, Segment, Size
from generator.model.printer import PrinterSpec


@dataclass(frozen=True)
class Leaf:
    """One page of the file. Positions are from the corner of its cut."""

    cut: Size
    page: Size
    shows: tuple[tuple[int, Area], ...] = ()
    name: str = ""  # Of its picture.
    cuts: tuple[Segment, ...] = ()
    folds: tuple[Segment, ...] = ()

    @property
    def margins(self) -> tuple[float, float]:
        return (self.page.width - self.cut.width) / 2, (self.page.height - self.cut.height) / 2

    @property
    def areas(self) -> tuple[tuple[int, Area], ...]:
        """What it shows, from the corner of the page."""
        left, bottom = self.margins
        return tuple((page, Area(area.x + left, area.y + bottom, area.size)) for page, area in self.shows)

    def placements(self) -> list[tuple[Placement, Size]]:
        """Neighbours meet in the middle of the hinge between them."""
        areas = [area for _, area in self.areas]
        gap = areas[1].x - areas[0].x - areas[0].size.width if len(areas) > 1 else 0
        return [
            (Placement(page, a.x, a.y, bleed=(gap / 2 if index else BLEED, BLEED, BLEED, BLEED)), a.size)
            for index, (page, a) in enumerate(self.areas)
        ]


def files(piece: Piece, pages: int, spec: PrinterSpec) -> dict[str, list[Leaf]]:
    """By what follows the component's id in the file's name."""
    if piece.finish == "cut":
        return _card_files(piece, spec)
    if piece.mounts:
        return _mounted_files(piece, spec)
    total = pages + -pages % (4 if piece.finish == "stitched" else 2) if pages > 2 else pages
    shown = [((page, Area(0, 0, piece.size)),) if page < pages else () for page in range(total)]
    return {"": [Leaf(piece.size, _with_bleed(piece.size, spec), shows, f"{n:03}") for n, shows in enumerate(shown, 1)]}


def _with_bleed(size: Size, spec: PrinterSpec) -> Size:
    return Size(size.width + 2 * spec.bleed, size.height + 2 * spec.bleed)


def _card_files(piece: Piece, spec: PrinterSpec) -> dict[str, list[Leaf]]:
    cut, page = spec.card_size(piece.size) or (piece.size, _with_bleed(piece.size, spec))
    centred = Area((cut.width - piece.size.width) / 2, (cut.height - piece.size.height) / 2, piece.size)
    cards = [card for card in piece.cards for _ in range(card.copies)]
    fronts = [Leaf(cut, page, ((card.front, centred),), f"{n:03}-front") for n, card in enumerate(cards, 1)]
    backs = [Leaf(cut, page, ((card.back, centred),), f"{n:03}-back") for n, card in enumerate(cards, 1)]
    if spec.format == "png" and len({card.back for card in cards}) == 1:
        return {"": [*fronts, Leaf(cut, page, backs[0].shows, "back")]}
    if spec.cards == "two-files":
        return {"-fronts": fronts, "-backs": backs}
    pairs = zip(*((backs, fronts) if spec.cards == "back-front" else (fronts, backs)), strict=True)
    return {"": [leaf for pair in pairs for leaf in pair]}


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

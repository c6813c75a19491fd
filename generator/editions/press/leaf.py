"""One page of a factory file. Pure geometry, in millimetres."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.editions.imposition import Placement
from generator.geometry.outline import Outline
from generator.geometry.sizes import BLEED, Area, Segment, Size


@dataclass(frozen=True)
class Leaf:
    """One page of the file. Positions are from the corner of its cut."""

    cut: Size
    page: Size
    shows: tuple[tuple[int, Area], ...] = ()
    name: str = ""  # Of its picture.
    cuts: tuple[Segment, ...] = ()
    folds: tuple[Segment, ...] = ()
    corner: tuple[float, float] | None = None  # Of the cut, on the page. By default the cut is centred.
    turns: Mapping[int, int] = field(default_factory=dict)  # Degrees anticlockwise, by the page that is shown.
    whitened: tuple[Area, ...] = ()  # Where the paper is left bare, for a barcode.
    outline: Outline | None = None  # Of the tokens of a punchboard…
    tokens: tuple[Area, ...] = ()  # …and where they are cut out.

    @property
    def margins(self) -> tuple[float, float]:
        return self.corner or ((self.page.width - self.cut.width) / 2, (self.page.height - self.cut.height) / 2)

    @property
    def areas(self) -> tuple[tuple[int, Area], ...]:
        """What it shows, from the corner of the page."""
        left, bottom = self.margins
        return tuple((page, Area(area.x + left, area.y + bottom, area.size)) for page, area in self.shows)

    @property
    def token_areas(self) -> tuple[Area, ...]:
        """Where tokens are cut out, from the corner of the page."""
        left, bottom = self.margins
        return tuple(Area(area.x + left, area.y + bottom, area.size) for area in self.tokens)

    def placements(self) -> list[tuple[Placement, Size]]:
        """Neighbours meet in the middle of the hinge between them."""
        areas = [area for _, area in self.areas]
        gap = areas[1].x - areas[0].x - areas[0].size.width if len(areas) > 1 else 0
        placed = []
        for index, (page, area) in enumerate(self.areas):
            bleed = (gap / 2 if index else BLEED, BLEED, BLEED, BLEED)
            placed.append((Placement(page, area.x, area.y, self.turns.get(page, 0), bleed=bleed), area.size))
        return placed


def with_bleed(size: Size, bleed: float) -> Size:
    """Give the page of a cut that has so much bleed all round."""
    return Size(size.width + 2 * bleed, size.height + 2 * bleed)


def edges(size: Size) -> tuple[Segment, ...]:
    """Give the four cuts round a rectangle."""
    width = size.width
    height = size.height
    return (0, 0, width, 0), (width, 0, width, height), (width, height, 0, height), (0, height, 0, 0)

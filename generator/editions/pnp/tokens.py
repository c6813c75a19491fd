"""Tokens on a home printer's paper. Pure geometry, in millimetres from the bottom left."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from generator.artifacts.job import Piece
from generator.diagnostics import Fault
from generator.editions.guides import Guides, cut_guides
from generator.editions.imposition import GUTTER, Grid, Imposition, Pairs, Placement
from generator.editions.outlines import outline_path
from generator.geometry.home import HomeSettings
from generator.geometry.outline import Outline
from generator.geometry.packing import Packing, pack
from generator.geometry.sizes import NAMED_SIZES, Area, Segment, Size

_LEAST_BLEED = 1.0  # Scissors stray by that much, and so does the back of a sheet.
_SLUG = 3.1  # The depth of the line above and below the tokens.
_FOOT = 0.4  # Of a standee, as a share of its height.
_SHORTEST_FOOT = 6.0
_FOLD_TICK = 1.5


@dataclass(frozen=True)
class _PackedGrid(Grid):
    """A grid that only says how large the pieces are, and how much of the paper they may cover."""

    extent: Size = field(kw_only=True)

    @property
    def block(self) -> Area:
        extent = self.extent
        return Area((self.paper.width - extent.width) / 2, (self.paper.height - extent.height) / 2, extent)


def token_plans(piece: Piece, paper: str, offset: tuple[float, float]) -> dict[str, list[Imposition]]:
    """Impose each file of a set of tokens, by what follows its id in the file's name."""
    outline = piece.outline
    assert outline is not None
    size = NAMED_SIZES[paper]
    home = replace(piece.home, bleed=max(piece.home.bleed, _LEAST_BLEED))
    pairs = [(design.front, design.back) for design in piece.cards for _ in range(design.copies)] * piece.copies
    if outline.stands:
        plans = {"": _standees(outline, size, pairs, home)}
    elif home.backs:
        plans = {
            "": [replace(plan, offset=offset) for plan in _loose(outline, size, pairs, home)],
            "-gutter-fold": _gutter_fold(outline, size, pairs, home),
            "-fronts": _loose(outline, size, pairs, replace(home, backs=False)),
        }
    else:
        plans = {"": _loose(outline, size, pairs, home)}
    if not plans[""]:
        what = f"a standee of {piece.size}, unfolded," if outline.stands else f"a token of {piece.size}"
        hint = "make it smaller, list only larger papers as in `home: {papers: [A3]}`, or make it a `kind: board`"
        raise Fault("imposition", piece.span, f"{what} does not fit on {paper.capitalize()} paper", hint)
    return {suffix: sheets for suffix, sheets in plans.items() if sheets}


def _room(paper: Size, home: HomeSettings) -> Size:
    """Give the part of the paper in which every cut can be printed, between the lines of the slug."""
    side = max(home.reach + 0.25, home.margin + home.bleed)  # The guide has a width.
    end = max(home.reach, home.margin) + home.bleed + _SLUG
    return Size(paper.width - 2 * side, paper.height - 2 * end)


def _spacing(home: HomeSettings) -> float:
    return 2 * home.bleed + home.gap


def _sheets(pairs: Pairs, capacity: int) -> Iterator[Pairs]:
    return (pairs[start : start + capacity] for start in range(0, len(pairs), capacity))


def _corners(packing: Packing, block: Area) -> list[tuple[float, float]]:
    """List the bottom left corners of a packing that hangs from the top of a block."""
    top = block.y + block.size.height
    return [(block.x + x, top - y - packing.cell.height) for x, y in packing.points]


def _guides(outline: Outline, fronts: Sequence[Placement], grid: Grid, home: HomeSettings) -> Guides:
    """Guides are on the fronts alone: a printer's drift would leave them on the backs of the tokens."""
    if outline.is_rectangle and home.guides == "crosses":
        return cut_guides([Area(front.x, front.y, grid.cell) for front in fronts], grid.paper, home)
    paths = (outline_path(outline, x=front.x, y=front.y, is_turned=grid.turned) for front in fronts)
    return Guides(outlines=list(paths))


def _loose(outline: Outline, paper: Size, pairs: Pairs, home: HomeSettings) -> list[Imposition]:
    """Impose fronts, each sheet followed by its backs if `home` wants them."""
    room = _room(paper, home)
    upright = pack(outline, room, _spacing(home))
    on_their_sides = pack(outline, room.turned(), _spacing(home)).turned()
    turned = len(on_their_sides) > len(upright) and len(pairs) > len(upright)
    packing = on_their_sides if turned else upright
    if not packing:
        return []
    grid = _PackedGrid(paper, packing.cell, 1, 1, turned, bleed=home.bleed, extent=packing.size)
    corners = _corners(packing, grid.block)
    bleed = (home.bleed,) * 4
    plans = []
    for sheet in _sheets(pairs, len(packing)):
        fronts = []
        backs = []
        for (front, back), (x, y) in zip(sheet, corners, strict=False):
            fronts.append(Placement(front, x, y, 90 * turned, bleed=bleed, outline=outline))
            backs.append(
                Placement(back, paper.width - x - grid.cell.width, y, 270 * turned, bleed=bleed, outline=outline)
            )
        guides = _guides(outline, fronts, grid, home)
        if home.backs:
            plans.append(Imposition(grid, [fronts, backs], [guides, Guides()], "long_edge"))
        else:
            plans.append(Imposition(grid, [fronts], [guides], "one_sided"))
    return plans


def _gutter_fold(outline: Outline, paper: Size, pairs: Pairs, home: HomeSettings) -> list[Imposition]:
    """Impose fronts above a fold, and their backs as its mirror would show them."""
    near = GUTTER / 2 + home.bleed

    def half(way: Size) -> Packing:
        room = _room(way, home)
        return pack(outline, Size(room.width, room.height / 2 - near), _spacing(home))

    way = max((paper, paper.turned()), key=lambda way: min(len(half(way)), len(pairs)))
    if not (packing := half(way)):
        return []
    extent = Size(packing.size.width, 2 * (packing.size.height + near))
    grid = _PackedGrid(way, packing.cell, 1, 1, bleed=home.bleed, extent=extent)
    middle = way.height / 2
    fold = (home.reach, middle, way.width - home.reach, middle)
    bleed = (home.bleed,) * 4
    plans = []
    for sheet in _sheets(pairs, len(packing)):
        fronts = []
        backs = []
        # From the fold outwards, since the halves meet best there.
        for (front, back), (across, away) in zip(sheet, packing.points, strict=False):
            x = grid.block.x + across
            fronts.append(Placement(front, x, middle + near + away, bleed=bleed, outline=outline))
            backs.append(Placement(back, x, middle - near - away - grid.cell.height, 180, bleed=bleed, outline=outline))
        guides = _guides(outline, fronts, grid, home)
        plans.append(Imposition(grid, [fronts + backs], [guides], "one_sided", folds=[fold]))
    return plans


def _standees(outline: Outline, paper: Size, pairs: Pairs, home: HomeSettings) -> list[Imposition]:
    """Impose strips that fold into a tent. From the bottom: a foot, the front, the back head to head, a foot."""
    face = outline.size
    foot = max(_SHORTEST_FOOT, round(face.height * _FOOT))
    strip = Outline("square", Size(face.width, 2 * (face.height + foot)))

    def strips(way: Size) -> Packing:
        return pack(strip, _room(way, home), _spacing(home))

    way = max((paper, paper.turned()), key=lambda way: min(len(strips(way)), len(pairs)))
    if not (packing := strips(way)):
        return []
    grid = _PackedGrid(way, face, 1, 1, bleed=home.bleed, extent=packing.size)
    corners = _corners(packing, grid.block)
    bleed = home.bleed
    plans = []
    for sheet in _sheets(pairs, len(packing)):
        faces = []
        cuts = []
        folds: list[Segment] = []
        for (front, back), (x, y) in zip(sheet, corners, strict=False):
            ridge = y + foot + face.height
            faces.append(Placement(front, x, y + foot, bleed=(bleed, bleed, bleed, 0)))
            faces.append(Placement(back, x, ridge, 180, bleed=(bleed, 0, bleed, bleed)))
            cuts.append(outline_path(strip, x=x, y=y))
            folds += [(x, level, x + face.width, level) for level in (y + foot, ridge, ridge + face.height)]
        guides = Guides(ticks=[tick for fold in folds for tick in _ends(fold)], outlines=cuts)
        plans.append(Imposition(grid, [faces], [guides], "one_sided", folds=folds))
    return plans


def _ends(fold: Segment) -> list[Segment]:
    """Mark both ends of a fold, whose dashes would be lost on dark artwork."""
    left, level, right, _ = fold
    return [(left, level, left + _FOLD_TICK, level), (right - _FOLD_TICK, level, right, level)]

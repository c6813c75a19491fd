"""The factory files of tokens and of boards: their artwork, and their die lines. Pure geometry."""

from __future__ import annotations

from dataclasses import dataclass

from generator.artifacts.job import Piece
from generator.diagnostics import Fault
from generator.editions.imposition import Placement
from generator.editions.press.leaf import Leaf, edges, with_bleed
from generator.geometry.folding import fold_lines
from generator.geometry.punchboard import RIM, Punchboards
from generator.geometry.sizes import Area, Size
from generator.model.printer import PrinterSpec


@dataclass(frozen=True)
class _PunchboardSide(Leaf):
    """One side of a punchboard, on which each token has a bleed of its own."""

    token_bleed: float = 0

    def placements(self) -> list[tuple[Placement, Size]]:
        bleed = (self.token_bleed,) * 4
        return [(Placement(page, a.x, a.y, bleed=bleed, outline=self.outline), a.size) for page, a in self.areas]


def punchboard_files(piece: Piece, spec: PrinterSpec) -> dict[str, list[Leaf]]:
    """Give each punchboard's front then its back, and its die line as seen from the front. Every copy is there."""
    assert piece.die is not None
    outline = piece.die.outline
    designs = [design for design in piece.cards for _ in range(design.copies * piece.copies)]
    bleed = max(RIM / 2, spec.bleed)
    if not (boards := Punchboards.of(outline, len(designs), piece.die.largest_board, bleed)):
        message = f"a token of {piece.size} does not fit on a punchboard of {piece.die.largest_board}"
        raise Fault("imposition", piece.span, message, "make it smaller, or make the box larger")

    size = boards.size
    page = with_bleed(size, spec.bleed)
    tokens = iter(designs)
    art: list[Leaf] = []
    dies = []
    for number, places in enumerate(boards.places, 1):
        held = [(next(tokens), place) for place in places]
        fronts = tuple((design.front, place) for design, place in held)
        backs = tuple((design.back, _behind(place, size)) for design, place in held)
        for side, shows in {"front": fronts, "back": backs}.items():
            areas = tuple(area for _, area in shows)
            name = f"{number:03}-{side}"
            art.append(_PunchboardSide(size, page, shows, name, outline=outline, tokens=areas, token_bleed=bleed))
        dies.append(Leaf(size, page, (), f"{number:03}", edges(size), outline=outline, tokens=places))
    return {"": art, "-die-line": dies}


def board_files(piece: Piece, spec: PrinterSpec) -> dict[str, list[Leaf]]:
    """Give a board's face, and its die line with the folds."""
    size = piece.size
    page = with_bleed(size, spec.bleed)
    return {
        "": [Leaf(size, page, ((0, Area(0, 0, size)),), "front")],
        "-die-line": [Leaf(size, page, (), "front", edges(size), fold_lines(size, piece.fold))],
    }


def _behind(place: Area, board: Size) -> Area:
    """Give the same place once the board is turned from right to left."""
    return Area(board.width - place.x - place.size.width, place.y, place.size)

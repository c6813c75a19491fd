"""Draws an imposition: the master's pages, the guides and the slug of each sheet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import pikepdf
from pikepdf import Dictionary, Name

from generator.artifacts.job import Output, Piece
from generator.editions import lettering
from generator.editions.guides import Guides
from generator.editions.imposition import Imposition
from generator.editions.pnp.slug import slug
from generator.editions.saving import save_pdf
from generator.editions.sheets import Sheets, strokes

_LINE_WIDTH = 0.15  # In millimetres.
_HALO_WIDTH = 0.45  # Of the white under a guide, without which it would be lost on a dark card.

_DUPLEX = {"long_edge": Name.DuplexFlipLongEdge, "short_edge": Name.DuplexFlipShortEdge, "one_sided": Name.Simplex}


def imposed_file(path: str, source: pikepdf.Pdf, piece: Piece, plans: Sequence[Imposition]) -> Output:
    """Make one file from the pages of `source`."""
    sheets = Sheets(source, piece)
    first = plans[0]
    sides = [(plan, index) for plan in plans for index in range(len(plan.sides))]
    with sheets.pdf as pdf:
        font = lettering.embed(pdf)
        for number, (plan, index) in enumerate(sides):
            right, down = plan.offset if index % plan.sides_per_sheet else (0, 0)
            placed = ((replace(p, x=p.x + right, y=p.y - down), plan.grid.cell) for p in plan.sides[index])
            operators = [f"1 0 0 1 {right:.3f} {-down:.3f} cm", *_guide_operators(plan.guides[index])]
            operators += [
                "q [2 1.5] 0 d",
                *strokes(plan.folds),
                "Q",
                *plan.overlay,
                *slug(piece, plan, number, len(sides)),
            ]
            page = sheets.add(plan.grid.paper, placed, operators, plan.grid.scale)
            page.obj.Resources.Font = Dictionary(Margin=font)
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=_DUPLEX[first.flip])
        sizes = tuple(plan.grid.paper for plan, _ in sides)
        return Output(path, "pnp", save_pdf(pdf), len(sides), sizes[0], first.grid.scale, first.flip, sizes)


def _guide_operators(guides: Guides) -> Iterator[str]:
    """Draw the guides, and leave the pen thin and black."""
    over_artwork = [*strokes(guides.ticks), *(f"{path} S" for path in guides.outlines)]
    yield f"1 G {_HALO_WIDTH} w"
    yield from over_artwork
    yield f"0 G 0 g {_LINE_WIDTH} w"
    yield from over_artwork
    yield from strokes(guides.marks)

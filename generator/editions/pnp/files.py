"""Print and play: the master's pages imposed on a home printer's paper, in colour and with little ink."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from generator.artifacts.job import Master, Output, Piece
from generator.diagnostics import Fault
from generator.editions import imposition, lettering
from generator.editions.imposition import Imposition
from generator.editions.pnp.low_ink import LowInk
from generator.editions.pnp.slug import slug
from generator.editions.pnp.tiling import tile_plans
from generator.editions.repaint import repaint
from generator.editions.saving import save_pdf
from generator.editions.sheets import Sheets, strokes
from generator.geometry.sizes import NAMED_SIZES, PAPERS

MARK_WIDTH = 0.15  # mm

_DUPLEX = {"long_edge": Name.DuplexFlipLongEdge, "short_edge": Name.DuplexFlipShortEdge, "one_sided": Name.Simplex}


def home_files(master: Master, offset: tuple[float, float]) -> Iterator[Output]:
    """Make a master's files. One that the offset moves is followed by an unmoved copy, for the downloads."""
    piece = master.piece
    with pikepdf.open(BytesIO(master.pdf)) as colour, pikepdf.open(BytesIO(master.pdf)) as low_ink:
        repaint(low_ink, LowInk())
        for paper in PAPERS:
            for suffix, plans in _versions(master, paper, offset).items():
                for folder, source in ((paper, colour), (f"{paper}-low-ink", low_ink)):
                    path = f"pnp/{folder}/{piece.id}{suffix}.pdf"
                    yield _impose(path, source, piece, plans)
                    if any(plans[0].offset):
                        yield _impose(path_without_offset(path), source, piece, [replace(plans[0], offset=(0.0, 0.0))])


def path_without_offset(path: str) -> str:
    """Give the path of a file's unmoved copy: pnp/a4-no-offset/cards.pdf."""
    folder, _, name = path.rpartition("/")
    return f"{folder}-no-offset/{name}"


def loose_sheets(master: Master, path: str, offset: tuple[float, float]) -> Output:
    """Print pages that are the paper's own size. Two make a sheet, whose back is moved as those of the cards are."""
    piece = master.piece
    plan = replace(imposition.flat_sheets(piece.size, piece.size, master.pages, 1), offset=offset)
    with pikepdf.open(BytesIO(master.pdf)) as source:
        return _impose(path, source, piece, [plan])


def home_plans(master: Master, paper: str, offset: tuple[float, float] = (0, 0)) -> list[Imposition]:
    """Impose the component's main file."""
    return _versions(master, paper, offset)[""]


def home_print(master: Master, paper: str, path: str, offset: tuple[float, float]) -> Output:
    """Make the main file alone."""
    with pikepdf.open(BytesIO(master.pdf)) as source:
        return _impose(path, source, master.piece, home_plans(master, paper, offset))


def _versions(master: Master, name: str, offset: tuple[float, float]) -> dict[str, list[Imposition]]:
    """Impose each file, by what follows the component's id in the file's name."""
    piece, paper = master.piece, NAMED_SIZES[name]
    if piece.mounts:
        return {"": tile_plans(piece.mounts, paper, piece.language.labels)}
    if piece.finish == "stitched" and master.pages > 2:  # One leaf has no fold.
        return {"": [imposition.saddle_stitch(piece.size, paper, master.pages)]}
    if piece.finish != "cut":
        return {"": [imposition.flat_sheets(piece.size, paper, master.pages, piece.copies)]}
    pairs = [(card.front, card.back) for card in piece.cards for _ in range(card.copies)] * piece.copies
    if not (duplex := imposition.cut_cards(piece.size, paper, pairs)):
        message = f"a card of {piece.size} does not fit on {name.capitalize()} paper"
        raise Fault("imposition", piece.span, message, "make it smaller, or build with `--edition digital`")
    versions = {
        "": replace(duplex, offset=offset),
        "-gutter-fold": imposition.gutter_fold(piece.size, paper, pairs),
        "-fronts": imposition.fronts_only(piece.size, paper, pairs),
    }
    return {suffix: [plan] for suffix, plan in versions.items() if plan}


def _impose(path: str, source: pikepdf.Pdf, piece: Piece, plans: list[Imposition]) -> Output:
    sheets, first = Sheets(source, piece), plans[0]
    with sheets.pdf as pdf:
        font = lettering.embed(pdf)
        for plan in plans:
            for number, side in enumerate(plan.sides):
                right, down = plan.offset if number % 2 and plan.flip != "one_sided" else (0, 0)
                placed = ((replace(p, x=p.x + right, y=p.y - down), plan.cell or plan.grid.cell) for p in side)
                marks = [f"1 0 0 1 {right:.3f} {-down:.3f} cm 0 G 0 g {MARK_WIDTH} w", *strokes(plan.marks)]
                marks += ["q [2 1.5] 0 d", *strokes(plan.folds), "Q", *slug(piece, plan, number)]
                sheets.add(plan.grid.paper, placed, marks, plan.grid.scale).obj.Resources.Font = Dictionary(Margin=font)
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=_DUPLEX[first.flip])
        return Output(path, "pnp", save_pdf(pdf), len(pdf.pages), first.grid.paper, first.grid.scale, first.flip)

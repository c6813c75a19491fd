"""Print and play: the master's pages imposed on a home printer's paper."""

from __future__ import annotations

from collections.abc import Iterator
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from generator.diagnostics import Fault
from generator.editions import imposition, lettering
from generator.editions.imposition import Placement, Plan
from generator.editions.saving import saved
from generator.editions.slug import slug
from generator.model.geometry import NAMED_SIZES, POINTS_PER_MM, Size
from generator.model.job import Master, Output

PAPERS = ("a4", "letter")
MARK_WIDTH = 0.15  # mm

_DUPLEX = {"long_edge": Name.DuplexFlipLongEdge, "short_edge": Name.DuplexFlipShortEdge, "one_sided": Name.Simplex}


def pnp(master: Master) -> Iterator[Output]:
    for paper in PAPERS:
        plan = _plan(master, paper)
        data, path = _imposed(master, plan), f"pnp/{paper}/{master.piece.id}.pdf"
        yield Output(path, "pnp", data, len(plan.sides), plan.grid.paper, plan.grid.scale, plan.flip)


def _plan(master: Master, name: str) -> Plan:
    piece, paper = master.piece, NAMED_SIZES[name]
    if piece.finish == "cut":
        pairs = [(card.front, card.back) for card in piece.cards for _ in range(card.copies)]
        if plan := imposition.cut_cards(piece.size, paper, pairs * piece.copies):
            return plan
        message = f"a card of {piece.size} does not fit on {name.capitalize()} paper"
        raise Fault("imposition", piece.span, message, "make it smaller, or build with `--edition digital`")
    if piece.finish == "stitched" and master.pages > 2:  # One leaf has no fold.
        return imposition.saddle_stitch(piece.size, paper, master.pages)
    return imposition.flat_sheets(piece.size, paper, master.pages, piece.copies)


def _imposed(master: Master, plan: Plan) -> bytes:
    paper = plan.grid.paper
    with pikepdf.open(BytesIO(master.pdf)) as source, pikepdf.new() as pdf:
        forms = [pdf.copy_foreign(_trimmed(source, page)) for page in source.pages]
        font = lettering.embed(pdf)
        for number, side in enumerate(plan.sides):
            drawing = [f"{POINTS_PER_MM:.8f} 0 0 {POINTS_PER_MM:.8f} 0 0 cm"]
            drawing += [f"q {_matrix(place, plan.grid.cell, plan.grid.scale)} cm /P{place.page} Do Q" for place in side]
            drawing.append(f"0 G 0 g {MARK_WIDTH} w")
            drawing += ["{:.3f} {:.3f} m {:.3f} {:.3f} l S".format(*mark) for mark in plan.marks]
            drawing += slug(master.piece, plan, number)
            page = pdf.add_blank_page(page_size=(paper.width * POINTS_PER_MM, paper.height * POINTS_PER_MM))
            page.obj.Contents = pdf.make_stream("\n".join(["q", *drawing, "Q"]).encode())
            page.obj.Resources = Dictionary(
                XObject=Dictionary({f"/P{place.page}": forms[place.page] for place in side}),
                Font=Dictionary(Margin=font),
            )
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=_DUPLEX[plan.flip])
        pdf.Root.Lang = master.piece.language.code
        pdf.docinfo[Name.Title] = master.piece.title
        return saved(pdf)


def _trimmed(pdf: pikepdf.Pdf, page: pikepdf.Page) -> pikepdf.Object:
    """The page as a drawing, clipped at the cut, sharing its fonts with the other pages."""
    return pdf.make_stream(
        page.obj.Contents.read_bytes(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=page.obj.TrimBox,
        Resources=page.obj.Resources,
    )


def _matrix(place: Placement, cell: Size, scale: float) -> str:
    unit = scale / POINTS_PER_MM
    matrix = {
        0: (unit, 0, 0, unit, place.x, place.y),
        90: (0, unit, -unit, 0, place.x + cell.width, place.y),
        270: (0, -unit, unit, 0, place.x, place.y + cell.height),
    }[place.turn]
    return " ".join(f"{number:.8f}" for number in matrix)

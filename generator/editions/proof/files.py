"""The master's own pages on wider paper, with their sources and what is open, after a sheet that sums it up."""

from __future__ import annotations

from collections import defaultdict
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.artifacts.job import Master, Output, Piece
from generator.artifacts.proof import Dossier, Trace
from generator.editions.imposition import Placement
from generator.editions.lettering import embed
from generator.editions.proof.bookmarks import copy_bookmarks
from generator.editions.proof.boxes import Rectangle
from generator.editions.proof.canvas import Canvas
from generator.editions.proof.galley import Galley
from generator.editions.proof.margins import ProofPage
from generator.editions.proof.phrases import Voice
from generator.editions.proof.queries import queries
from generator.editions.proof.sources import FLAGGED
from generator.editions.proof.summary import Summary
from generator.editions.resampling import PictureNeeds, resample_pictures
from generator.editions.saving import save_pdf
from generator.editions.sheets import Sheets
from generator.geometry.sizes import Size

_PICTURES = PictureNeeds(ppi=200, quality=80)


def proof(piece: Piece, master: Master | None, trace: Trace, dossier: Dossier) -> Output:
    """Make a component's proof. With no master, it has only the summary."""
    say, galley = Voice(piece.language), Galley(master, trace)
    found, cited, title = queries(galley, dossier, say), _cited(galley), f"{say('proof')} · {piece.title}"
    pages = [ProofPage(galley, page, found, dossier, say) for page in range(len(galley.origins))]
    summary = Summary(pages[0].size if pages else piece.size, say)
    keys = {"cited": [*cited]} | _flagged(pages, bool(dossier.since))
    summary.write(piece.title, len(pages), [query for query in found if query.number], keys, dossier.since)
    summary.list_deleted(dossier)
    first, *others = ((summary.size, canvas, list[tuple[Placement, Size]]()) for canvas in summary.sheets)
    placed = ((s.size, s.draw(title, cited.get(s.page, [])), [(Placement(s.page, s.x, s.y), s.trim)]) for s in pages)
    drawn: list[tuple[Size, Canvas, list[tuple[Placement, Size]]]] = [first, *placed, *others]
    with pikepdf.open(BytesIO(master.pdf)) if master else pikepdf.new() as source:
        resample_pictures(source, _PICTURES)
        sheets = Sheets(source, piece)
        pdf = sheets.pdf
        fonts = Dictionary(Margin=embed(pdf), MarginBold=embed(pdf, bold=True))
        added = [sheets.add(size, placements, canvas.operators) for size, canvas, placements in drawn]
        for page, (_, canvas, _) in zip(added, drawn, strict=True):
            canvas.finish(pdf, page, fonts)
        copy_bookmarks(source, pdf, say("summary"))
        pdf.docinfo[Name.Title] = title
        labels = [0, Dictionary(S=Name.r)]
        if pages:
            labels += [1, Dictionary(S=Name.D)]
        if others:
            labels += [1 + len(pages), Dictionary(S=Name.r, St=2)]
        pdf.Root.PageLabels = Dictionary(Nums=Array(labels))
        sizes = tuple(size for size, _, _ in drawn)
        return Output(f"proof/{piece.id}.pdf", "proof", save_pdf(pdf), len(drawn), summary.size, sizes=sizes)


def _cited(galley: Galley) -> dict[int, list[Rectangle]]:
    found: dict[int, list[Rectangle]] = defaultdict(list)
    for setting in galley.settings:
        for phrase, start, end in setting.phrases():
            if phrase.kind == "cited" and not phrase.stands_in:
                for page, boxes in galley.boxes(setting.letters[start:end]).items():
                    found[page] += boxes
    return found


def _flagged(pages: list[ProofPage], changes: bool) -> dict[str, list[int]]:
    found = {flag: [s.page for s in pages if any(r.flag == flag for r in s.references or [s.face])] for flag in FLAGGED}
    return found | ({"changed": [sheet.page for sheet in pages if sheet.changed]} if changes else {})

"""The master cut to its trim size. It is edited in place, which keeps links, tags and form fields."""

from __future__ import annotations

from io import BytesIO

import pikepdf

from generator.artifacts.job import Master, Output
from generator.editions.digital.accessibility import declare
from generator.editions.digital.forms import finish_form
from generator.editions.digital.shapes import cut_out
from generator.editions.resampling import PictureNeeds, resample_pictures
from generator.editions.saving import save_pdf

_PICTURES = PictureNeeds(ppi=300, quality=85)  # Readers zoom in on a map, and print a page.


def trim(master: Master) -> Output:
    """Make the digital file of a master, without the pages that only fill up a folded sheet."""
    piece = master.piece
    with pikepdf.open(BytesIO(master.pdf)) as pdf:
        del pdf.pages[master.padding.start : master.padding.stop]
        count = len(pdf.pages)
        resample_pictures(pdf, _PICTURES)
        for page in pdf.pages:
            page.obj.MediaBox = page.obj.BleedBox = page.obj.TrimBox
            if piece.outline and not piece.outline.is_rectangle:
                cut_out(page, piece.outline)
        finish_form(pdf)
        declare(pdf, piece)
        if piece.finish == "stitched" and count > 2:
            pdf.Root.PageLayout = pikepdf.Name.TwoPageRight
        return Output(
            f"digital/{piece.id}.pdf",
            "digital",
            save_pdf(pdf),
            count,
            piece.size,
            sizes=piece.sizes(count),
        )

"""Print and play: the master's pages imposed on a home printer's paper, in colour and with little ink."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO

import pikepdf

from generator.artifacts.job import Master, Output
from generator.editions import imposition
from generator.editions.pnp import LOW_INK, NO_OFFSET
from generator.editions.pnp.drawing import imposed_file
from generator.editions.pnp.low_ink import LowInk
from generator.editions.pnp.plans import home_plans
from generator.editions.repaint import repaint
from generator.editions.resampling import PictureNeeds, resample_pictures

_PICTURES = PictureNeeds(ppi=300, quality=80)


def home_files(master: Master, offset: tuple[float, float]) -> Iterator[Output]:
    """Make a master's files. One that the offset moves is followed by an unmoved copy, for the downloads."""
    piece = master.piece
    files = {paper: home_plans(piece, master.pages, paper, offset) for paper in piece.home.papers}
    with home_pages(master.pdf) as source:
        for ink in inks(source):
            for paper in files:
                for suffix, plans in files[paper].items():
                    path = f"pnp/{paper}{ink}/{piece.id}{suffix}.pdf"
                    yield imposed_file(path, source, piece, plans)
                    if any(plans[0].offset):
                        unmoved = [replace(plan, offset=(0.0, 0.0)) for plan in plans]
                        yield imposed_file(path_without_offset(path), source, piece, unmoved)


@contextmanager
def home_pages(master: bytes) -> Iterator[pikepdf.Pdf]:
    """Open a master for a home printer."""
    with pikepdf.open(BytesIO(master)) as pdf:
        resample_pictures(pdf, _PICTURES)
        yield pdf


def inks(source: pikepdf.Pdf) -> Iterator[str]:
    """Give the ending of the colour folders' names; then repaint the pages, and give that of the low-ink folders."""
    yield ""
    repaint(source, LowInk())
    yield LOW_INK


def path_without_offset(path: str) -> str:
    """Give the path of a file's unmoved copy: pnp/a4-no-offset/cards.pdf."""
    folder, _, name = path.rpartition("/")
    return f"{folder}{NO_OFFSET}/{name}"


def loose_sheets(master: Master, path: str, offset: tuple[float, float]) -> Output:
    """Print pages that are the paper's own size. Two make a sheet, whose back is moved as those of the cards are."""
    piece = master.piece
    plan = replace(imposition.flat_sheets(piece.size, piece.size, master.pages, 1, piece.home), offset=offset)
    with home_pages(master.pdf) as source:
        return imposed_file(path, source, piece, [plan])


def home_print(master: Master, paper: str, path: str, offset: tuple[float, float]) -> Output:
    """Make the main file alone."""
    with home_pages(master.pdf) as source:
        return imposed_file(path, source, master.piece, home_plans(master.piece, master.pages, paper, offset)[""])

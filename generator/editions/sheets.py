"""A new PDF on whose pages those of a master are placed. It has none of their links, tags or form fields."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import pikepdf
from pikepdf import Dictionary, Name

from generator.artifacts.job import Piece
from generator.editions.imposition import Placement
from generator.editions.metadata import write_imprint
from generator.editions.outlines import outline_path
from generator.editions.resources import keep_used_resources
from generator.geometry.sizes import POINTS_PER_MM, Segment, Size


class Sheets:
    """A new PDF that is being filled with a master's pages."""

    def __init__(self, source: pikepdf.Pdf, piece: Piece) -> None:
        self.source, self.pdf = source, pikepdf.new()
        self._drawings: dict[int, pikepdf.Object] = {}
        self._pruned: set[tuple[int, int]] = set()
        self.pdf.Root.Lang = piece.language.code
        self.pdf.docinfo[Name.Title] = piece.title
        write_imprint(self.pdf, piece)

    def add(
        self, paper: Size, placed: Iterable[tuple[Placement, Size]], marks: Iterable[str] = (), scale: float = 1.0
    ) -> pikepdf.Page:
        """Each placement comes with its size on the paper. `marks` are drawn over them, in millimetres."""
        placed = list(placed)
        drawing = [operator for place, cell in placed for operator in _placement_operators(place, cell, scale)]
        page = self.pdf.add_blank_page(page_size=(paper.width * POINTS_PER_MM, paper.height * POINTS_PER_MM))
        millimetres = f"q {POINTS_PER_MM:.8f} 0 0 {POINTS_PER_MM:.8f} 0 0 cm"
        page.obj.Contents = self.pdf.make_stream("\n".join([millimetres, *drawing, *marks, "Q"]).encode())
        page.obj.Resources = Dictionary(XObject=Dictionary({f"/P{p.page}": self._drawing(p.page) for p, _ in placed}))
        return page

    def _drawing(self, number: int) -> pikepdf.Object:
        """The page with its bleed, sharing its fonts with the other pages. Its origin is the corner of the cut."""
        if number not in self._drawings:
            page = self.source.pages[number].obj
            form = self.source.make_stream(b"", Type=Name.XObject, Subtype=Name.Form, BBox=page.MediaBox)
            form.write(page.Contents.read_raw_bytes(), filter=[Name.FlateDecode] if "/Filter" in page.Contents else [])
            form.Resources = page.Resources
            keep_used_resources(form, self._pruned)
            self._drawings[number] = self.pdf.copy_foreign(form)
        return self._drawings[number]


def _placement_operators(place: Placement, cell: Size, scale: float) -> Iterator[str]:
    left, bottom, right, top = place.bleed
    width, height = cell.width + left + right, cell.height + bottom + top
    yield f"q {place.x - left:.4f} {place.y - bottom:.4f} {width:.4f} {height:.4f} re W n"
    matrix = {
        0: (scale, 0, 0, scale, place.x, place.y),
        90: (0, scale, -scale, 0, place.x + cell.width, place.y),
        180: (-scale, 0, 0, -scale, place.x + cell.width, place.y + cell.height),
        270: (0, -scale, scale, 0, place.x, place.y + cell.height),
    }[place.turn]
    yield " ".join(f"{number:.6f}" for number in matrix) + " cm"
    if place.outline:
        yield f"{outline_path(place.outline, left)} W n"
    if place.window:
        yield f"1 0 0 1 {-place.window.x:.4f} {-place.window.y:.4f} cm"
    yield f"{1 / POINTS_PER_MM:.8f} 0 0 {1 / POINTS_PER_MM:.8f} 0 0 cm /P{place.page} Do Q"


def strokes(segments: Iterable[Segment]) -> Iterator[str]:
    """Write the operators that draw some lines."""
    return ("{:.3f} {:.3f} m {:.3f} {:.3f} l S".format(*segment) for segment in segments)

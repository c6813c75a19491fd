"""Reads a finished file back, trusting none of the stages that made it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO

import pikepdf
from PIL import Image

from generator.artifacts.job import Output, Piece
from generator.diagnostics import Diagnostic, error
from generator.geometry.sizes import Size
from generator.preflight import books, structure
from generator.preflight.requirements import Sources, unmet

__all__ = ["Sources", "preflight"]

_NO_PRINTER = "generic"  # Its safe zone is only a habit, so a component's own takes its place.
_HINT = "check the `@page` rules and fonts of the game's templates"


def preflight(output: Output, piece: Piece, sources: Sources | None = None) -> Iterator[Diagnostic]:
    if output.printer and output.printer.name == _NO_PRINTER and (piece.safe is not None or piece.die):
        spec = output.printer.spec.model_copy(update={"safe_zone": piece.safe_zone})
        output = replace(output, printer=replace(output.printer, spec=spec))
    if output.size:
        yield from _document(output, piece, output.size, sources or Sources(piece.span, (), {}))
    elif output.pixels and (problem := _picture(output)):
        yield error("preflight", piece.span, f"{output.path} {problem}", _HINT)


def _document(output: Output, piece: Piece, size: Size, sources: Sources) -> list[Diagnostic]:
    try:
        with pikepdf.open(BytesIO(output.data), attempt_recovery=False) as pdf:
            problems = list(structure.problems(pdf, output, size))
            faults = list(unmet(pdf, output, output.printer, sources)) if output.printer else []
            if output.book:
                faults += books.book_faults(output, piece)
    except pikepdf.PdfError:
        problems, faults = ["is damaged"], []
    return [
        *(error("preflight", sources.component, f"{output.path} {problem}", _HINT) for problem in problems),
        *faults,
    ]


def _picture(output: Output) -> str:
    try:
        with Image.open(BytesIO(output.data)) as picture:
            found = (*picture.size, picture.mode)
            picture.verify()
    except (OSError, SyntaxError):
        return "is damaged"
    wanted = (*(output.pixels or ()), "RGB")
    return "" if found == wanted else "is {} × {} pixels in {}, instead of {} × {} in {}".format(*found, *wanted)

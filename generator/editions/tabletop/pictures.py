"""The pictures of a component: one for each face, and a deck's card sheets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image

from generator.artifacts.job import Master, Output, Piece
from generator.editions import raster
from generator.editions.tabletop.names import CardSheet, card_sheets, page_names

PPI = 300
WIDEST = 4096  # Pixels.
_HIDDEN = "#404040"


def pictures(master: Master) -> Iterator[Output]:
    """Make them all."""
    piece = master.piece
    names = page_names(piece, master.pages)
    with pypdfium2.PdfDocument(master.pdf) as document:
        if piece.finish == "cut":
            yield from _deck(document, piece, names)
        else:
            yield from (_output(name, _face(document[page], piece)) for page, name in names.items())


def _output(name: str, picture: Image.Image) -> Output:
    return Output(f"tabletop/{name}", "tabletop", raster.png(picture), pixels=picture.size)


def _face(page: pypdfium2.PdfPage, piece: Piece) -> Image.Image:
    size = piece.size
    face = raster.render_page(page, size, min(PPI, WIDEST * 25.4 / max(size.width, size.height)))
    if not piece.outline or piece.outline.is_rectangle:
        return face
    # Tabletop Simulator cuts a hex from a square picture, as it does a disc. What lies round the hex is never seen.
    square = face.resize((face.width, face.width), Image.Resampling.NEAREST)
    square.paste(face, (0, (face.width - face.height) // 2))
    return square


def _deck(document: pypdfium2.PdfDocument, piece: Piece, names: dict[int, str]) -> Iterator[Output]:
    """A sheet at a time, so that a large deck is never all in memory."""
    written = set()
    for sheet in card_sheets(piece):
        slots = {}
        for page in sorted({page for card in sheet.cards for page in (card.front, card.back)}):
            face = _face(document[page], piece)
            slots[page] = _reduced(face, sheet)
            if page not in written:
                written.add(page)
                yield _output(names[page], face)
        backs = [slots[card.back] for card in sheet.cards]
        hidden = Image.new("RGB", backs[0].size, _HIDDEN) if sheet.has_unique_backs else backs[0]
        yield _output(sheet.fronts, _grid([slots[card.front] for card in sheet.cards], hidden, sheet))
        if sheet.has_unique_backs:
            yield _output(sheet.backs, _grid(backs, hidden, sheet))


def _reduced(face: Image.Image, sheet: CardSheet) -> Image.Image:
    """Each face is scaled alone to a whole number of pixels, so none shows a strip of its neighbour."""
    scale = min(1, WIDEST / (sheet.columns * face.width), WIDEST / (sheet.rows * face.height))
    return face.resize((int(face.width * scale), int(face.height * scale)), Image.Resampling.LANCZOS)


def _grid(faces: Sequence[Image.Image], hidden: Image.Image, sheet: CardSheet) -> Image.Image:
    grid = Image.new("RGB", (sheet.columns * hidden.width, sheet.rows * hidden.height), _HIDDEN)
    for slot, face in [*enumerate(faces), (sheet.columns * sheet.rows - 1, hidden)]:
        row, column = divmod(slot, sheet.columns)
        grid.paste(face, (column * hidden.width, row * hidden.height))
    return grid

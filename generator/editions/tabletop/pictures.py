"""The pictures of a component: one for each face, and a deck's card sheets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from io import BytesIO

import pikepdf
import pypdfium2
from PIL import Image

from generator.artifacts.job import Master, Output, Piece
from generator.artifacts.pdf_digests import PdfDigests
from generator.editions import raster
from generator.editions.tabletop.names import CardSheet, card_sheets, page_names
from generator.system.digests import digest
from generator.system.memo import memoised

PPI = 300
WIDEST = 4096  # Pixels.
_HIDDEN = "#404040"

_Bitmap = tuple[bytes, tuple[int, int]]  # Its bytes, and its size in pixels.


def pictures(master: Master) -> Iterator[Output]:
    """Make them all."""
    piece = master.piece
    names = page_names(piece, master.pages)
    with pypdfium2.PdfDocument(master.pdf) as document:
        if piece.finish == "cut":
            yield from _Deck(master, document).pictures(names)
        else:
            yield from (_output(name, _png(_face(document[page], piece))) for page, name in names.items())


def _output(name: str, png: _Bitmap) -> Output:
    data, size = png
    return Output(f"tabletop/{name}", "tabletop", data, pixels=size)


def _png(picture: Image.Image) -> _Bitmap:
    return raster.png(picture), picture.size


def _face(page: pypdfium2.PdfPage, piece: Piece) -> Image.Image:
    size = piece.size
    face = raster.render_page(page, size, min(PPI, WIDEST * 25.4 / max(size.width, size.height)))
    if not piece.outline or piece.outline.is_rectangle:
        return face
    # Tabletop Simulator cuts a hex from a square picture, as it does a disc. What lies round the hex is never seen.
    square = face.resize((face.width, face.width), Image.Resampling.NEAREST)
    square.paste(face, (0, (face.width - face.height) // 2))
    return square


class _Deck:
    """A deck's pictures. Each is drawn once for the pages that it shows, and then comes from the cache."""

    def __init__(self, master: Master, document: pypdfium2.PdfDocument) -> None:
        self.piece = master.piece
        self.document = document
        with pikepdf.open(BytesIO(master.pdf)) as pdf:
            digests = PdfDigests()
            self.digests = [digests.of(page.obj) for page in pdf.pages]

    def pictures(self, names: dict[int, str]) -> Iterator[Output]:
        """A sheet at a time, so that a large deck is never all in memory."""
        written = set()
        for sheet in card_sheets(self.piece):
            slots = {}
            for page in sorted({page for card in sheet.cards for page in (card.front, card.back)}):
                facts = "card", self.digests[page], self.piece.size, self.piece.outline, sheet.columns, sheet.rows
                face, (pixels, slot_size) = memoised(partial(self._card, page, sheet), *facts)
                slots[page] = Image.frombytes("RGB", slot_size, pixels)
                if page not in written:
                    written.add(page)
                    yield _output(names[page], face)
            yield self._sheet(sheet.fronts, [card.front for card in sheet.cards], slots, sheet)
            if sheet.has_unique_backs:
                yield self._sheet(sheet.backs, [card.back for card in sheet.cards], slots, sheet)

    def _card(self, page: int, sheet: CardSheet) -> tuple[_Bitmap, _Bitmap]:
        """Give a face as a PNG, and the bare pixels of its slot in a sheet."""
        face = _face(self.document[page], self.piece)
        slot = _reduced(face, sheet)
        return _png(face), (slot.tobytes(), slot.size)

    def _sheet(self, name: str, pages: list[int], slots: dict[int, Image.Image], sheet: CardSheet) -> Output:
        back = sheet.cards[0].back
        hidden = Image.new("RGB", slots[back].size, _HIDDEN) if sheet.has_unique_backs else slots[back]
        faces = [slots[page] for page in pages]
        shown = digest(picture.tobytes() for picture in (*faces, hidden))
        facts = "card sheet", shown, hidden.size, sheet.columns, sheet.rows
        return _output(name, memoised(lambda: _png(_grid(faces, hidden, sheet)), *facts))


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

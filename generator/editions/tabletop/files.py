"""For virtual tabletops: a picture of each face, and each deck as Tabletop Simulator's sheets and saved object."""

from __future__ import annotations

import json
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

import pypdfium2
from PIL import Image

from generator.artifacts.job import Master, Output, Piece
from generator.editions import raster

PPI = 300
COLUMNS, ROWS, WIDEST = 10, 7, 4096
_CARDS_A_SHEET = COLUMNS * ROWS - 1  # The last slot is what other players see of a card in a hand.
_HIDDEN = "#404040"
_FACE_DOWN = {
    "posX": 0,
    "posY": 1,
    "posZ": 0,
    "rotX": 0,
    "rotY": 180,
    "rotZ": 180,
    "scaleX": 1,
    "scaleY": 1,
    "scaleZ": 1,
}


def tabletop_files(master: Master, base_url: str) -> Iterator[Output]:
    """Make the pictures of a master, and the saved object of a deck."""
    piece = master.piece
    sizes = piece.sizes(master.pages)
    with pypdfium2.PdfDocument(master.pdf) as document:

        def face(page: int) -> Image.Image:
            size = sizes[page]
            return raster.render_page(document[page], size, min(PPI, WIDEST * 25.4 / max(size.width, size.height)))

        if piece.finish == "cut":
            yield from _deck(master, face, base_url)
        else:
            yield from (_picture(f"{piece.id}/{page + 1:03}", face(page)) for page in range(master.pages))


def _picture(name: str, picture: Image.Image) -> Output:
    return Output(f"tabletop/{name}.png", "tabletop", raster.png(picture), pixels=picture.size)


def _deck(master: Master, face: Callable[[int], Image.Image], base_url: str) -> Iterator[Output]:
    """A sheet at a time, so that a large deck is never all in memory."""
    piece, sheets, written = master.piece, list[dict[str, Any]](), set[int]()
    users = Counter(card.back for card in piece.cards)
    unique = len(users) > 1

    def address(output: Output) -> str:
        slash = "/" if base_url and not base_url.endswith("/") else ""
        return base_url + slash + quote(output.path.removeprefix("tabletop/"))

    for start in range(0, len(piece.cards), _CARDS_A_SHEET):
        cards, number = piece.cards[start : start + _CARDS_A_SHEET], len(sheets) + 1
        faces = {page: face(page) for page in {page for card in cards for page in (card.front, card.back)}}
        for rank, card in enumerate(cards, start + 1):
            yield _picture(f"{piece.id}/{rank:03}-front", faces[card.front])
            if card.back not in written:
                written.add(card.back)
                yield _picture(
                    f"{piece.id}/{'back' if users[card.back] > 1 or not unique else f'{rank:03}-back'}",
                    faces[card.back],
                )
        columns, rows = _grid(len(cards) + 1)
        hidden = Image.new("RGB", faces[cards[0].back].size, _HIDDEN) if unique else faces[cards[0].back]
        fronts = _picture(f"{piece.id}/sheet-{number}", _sheet([faces[c.front] for c in cards], hidden, columns, rows))
        backs = replace(fronts, path=f"tabletop/{piece.id}/back.png")
        if unique:
            yield (
                backs := _picture(
                    f"{piece.id}/sheet-{number}-backs", _sheet([faces[c.back] for c in cards], hidden, columns, rows)
                )
            )
        yield fronts
        sheets.append(
            {"FaceURL": address(fronts), "BackURL": address(backs), "NumWidth": columns, "NumHeight": rows}
            | {"BackIsHidden": not unique, "UniqueBack": unique, "Type": 0}
        )
    saved = {"SaveName": piece.title, "ObjectStates": [_saved_deck(piece, sheets)]}
    yield Output(
        f"tabletop/{piece.id}.json", "tabletop", (json.dumps(saved, indent=2, ensure_ascii=False) + "\n").encode()
    )


def _grid(slots: int) -> tuple[int, int]:
    """About as wide as high, for upright cards. Tabletop Simulator wants two rows and two columns at least."""
    columns = min(COLUMNS, max(2, math.ceil(math.sqrt(slots * COLUMNS / ROWS))))
    return columns, max(2, math.ceil(slots / columns))


def _sheet(faces: Sequence[Image.Image], hidden: Image.Image, columns: int, rows: int) -> Image.Image:
    """Each face is scaled alone to a whole number of pixels, so none shows a strip of its neighbour."""
    scale = min(1, WIDEST / (columns * hidden.width), WIDEST / (rows * hidden.height))
    width, height = int(hidden.width * scale), int(hidden.height * scale)
    sheet = Image.new("RGB", (columns * width, rows * height), _HIDDEN)
    for slot, face in [*enumerate(faces), (columns * rows - 1, hidden)]:
        sheet.paste(
            face.resize((width, height), Image.Resampling.LANCZOS), (slot % columns * width, slot // columns * height)
        )
    return sheet


def _saved_deck(piece: Piece, sheets: list[dict[str, Any]]) -> dict[str, Any]:
    """The hundreds of a card's id choose its sheet."""
    common = {"Transform": _FACE_DOWN, "Hands": True, "HideWhenFaceDown": not sheets[0]["UniqueBack"]}
    cards = []
    for index, card in enumerate(piece.cards):
        sheet, slot = divmod(index, _CARDS_A_SHEET)
        own = {"CardID": (sheet + 1) * 100 + slot, "CustomDeck": {str(sheet + 1): sheets[sheet]}}
        cards += [{"Name": "Card", "Nickname": card.title, **common, **own}] * card.copies
    if len(cards) == 1:  # A deck of one card is a card.
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": piece.title,
        "Transform": _FACE_DOWN,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {str(number): sheet for number, sheet in enumerate(sheets, 1)},
        "ContainedObjects": cards,
    }

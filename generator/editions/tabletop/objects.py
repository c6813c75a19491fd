"""A component as objects of Tabletop Simulator. Lengths are in the game's own units, unless they are a `Piece`'s."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from generator.artifacts.job import Piece
from generator.editions.tabletop.names import CardSheet, book_name, card_sheets, page_names
from generator.geometry.sizes import NAMED_SIZES, Size

State = dict[str, Any]
Address = Callable[[str], str]  # Gives the address of a file under tabletop/.

# The game takes only the proportions from a picture. These are the heights that it gives one at scale 1.
_CARD_HEIGHT = 3.06
_TILE_HEIGHT = 2.0
_FIGURINE_HEIGHT = 2.0  # An estimate.
_UNITS_PER_MM = _CARD_HEIGHT / NAMED_SIZES["poker"].height  # A poker card is as large as the game's own cards.

_TILE_TYPES = {"square": 0, "hex": 1, "round": 2}
_BOARD_THICKNESS = 0.1
_PAPER_THICKNESS = 0.05
_BAG_ROOM = Size(3.5, 3.5)
_BOOK_SCALE = 2.0
_BOOK_ROOM = Size(14, 14)  # Generous, since the size that the game gives a PDF is not documented.


@dataclass(frozen=True)
class TableObject:
    """One thing that lies on the table, and the room that it takes there."""

    state: State
    room: Size


def table_objects(piece: Piece, pages: int, address: Address) -> list[TableObject]:
    """List every copy of a component."""
    if piece.finish == "punched":
        return _tokens(piece, pages, address)
    if piece.finish == "cut":
        one_copy = [_deck(piece, address)]
    elif piece.finish == "stitched":
        one_copy = [_book(piece, address)]
    else:
        one_copy = _leaves(piece, pages, address)
    return one_copy * piece.copies


def _room(size: Size) -> Size:
    return Size(size.width * _UNITS_PER_MM, size.height * _UNITS_PER_MM)


def _state(name: str, title: str, scale: float, is_face_down: bool = False) -> State:
    scale = round(scale, 4)
    position = {"posX": 0, "posY": 1, "posZ": 0}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 180 if is_face_down else 0}
    transform = position | rotation | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    return {"Name": name, "Nickname": title, "Transform": transform, "ColorDiffuse": {"r": 1, "g": 1, "b": 1}}


def _deck(piece: Piece, address: Address) -> TableObject:
    """No card gives its name away while it is face down, whatever its back."""
    room = _room(piece.size)
    scale = room.height / _CARD_HEIGHT
    sheets: State = {}
    cards = []
    for sheet in card_sheets(piece):
        entry = {str(sheet.key): _custom_deck(sheet, address)}
        sheets |= entry
        for slot, card in enumerate(sheet.cards):
            state = _state("Card", card.title, scale, is_face_down=True)
            state |= {"Hands": True, "HideWhenFaceDown": True, "CardID": sheet.key * 100 + slot, "CustomDeck": entry}
            cards += [state] * card.copies
    if len(cards) == 1:  # A deck of one card is a card.
        return TableObject(cards[0], room)
    deck = _state("DeckCustom", piece.title, scale, is_face_down=True)
    deck |= {"HideWhenFaceDown": True, "DeckIDs": [card["CardID"] for card in cards]}
    return TableObject(deck | {"CustomDeck": sheets, "ContainedObjects": cards}, room)


def _custom_deck(sheet: CardSheet, address: Address) -> State:
    return {
        "FaceURL": address(sheet.fronts),
        "BackURL": address(sheet.backs),
        "NumWidth": sheet.columns,
        "NumHeight": sheet.rows,
        "BackIsHidden": not sheet.has_unique_backs,
        "UniqueBack": sheet.has_unique_backs,
        "Type": 0,
    }


def _images(front: str, back: str) -> State:
    return {"ImageURL": front, "ImageSecondaryURL": back, "ImageScalar": 1, "WidthScale": 0}


def _tile(title: str, images: State, room: Size, shape: str, thickness: float) -> State:
    """In saved games, `Stretch` is true where a tile has the proportions of its picture."""
    tile = {"Type": _TILE_TYPES[shape], "Thickness": thickness, "Stackable": False, "Stretch": True}
    picture_height = room.height if shape == "square" else room.width
    return _state("Custom_Tile", title, picture_height / _TILE_HEIGHT) | {"CustomImage": images | {"CustomTile": tile}}


def _figurine(title: str, images: State, room: Size) -> State:
    state = _state("Figurine_Custom", title, room.height / _FIGURINE_HEIGHT)
    state["Transform"]["scaleY"] = state["Transform"]["scaleX"]
    return state | {"CustomImage": images}


def _leaves(piece: Piece, pages: int, address: Address) -> list[TableObject]:
    """A tile for each leaf of a sheet, or for a board."""
    names = page_names(piece, pages)
    room = _room(piece.size)
    is_board = piece.finish == "board"
    leaves = []
    for front in range(0, pages, 2):
        images = _images(address(names[front]), address(names.get(front + 1, names[front])))
        tile = _tile(piece.title, images, room, "square", _BOARD_THICKNESS if is_board else _PAPER_THICKNESS)
        leaves.append(TableObject(tile, room))
    return leaves


def _tokens(piece: Piece, pages: int, address: Address) -> list[TableObject]:
    """A design of which there are several comes in a bag. A token with a back of its own hides its name face down."""
    assert piece.outline is not None
    names = page_names(piece, pages)
    room = _room(piece.size)
    objects = []
    for design in piece.cards:
        images = _images(address(names[design.front]), address(names[design.back]))
        if piece.outline.stands:
            side = max(room.width, room.height)
            token = TableObject(_figurine(design.title, images, room), Size(side, side))
        else:
            tile = _tile(design.title, images, room, piece.outline.shape, _BOARD_THICKNESS)
            token = TableObject(tile | {"HideWhenFaceDown": design.back != design.front}, room)
        if (count := design.copies * piece.copies) > 1:
            bag = _state("Bag", f"{piece.title} · {design.title}", 1) | {"ContainedObjects": [token.state] * count}
            token = TableObject(bag, _BAG_ROOM)
        objects.append(token)
    return objects


def _book(piece: Piece, address: Address) -> TableObject:
    pdf = {"PDFUrl": address(book_name(piece)), "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    return TableObject(_state("Custom_PDF", piece.title, _BOOK_SCALE) | {"CustomPDF": pdf}, _BOOK_ROOM)

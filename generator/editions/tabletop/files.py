"""The files of the tabletop edition: what the game loads, and the saved objects that say where it is."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import quote

from generator.artifacts.job import Master, Output
from generator.editions.digital.files import trim
from generator.editions.game_input import GameInput
from generator.editions.tabletop.arrangement import arranged
from generator.editions.tabletop.names import book_name
from generator.editions.tabletop.objects import TableObject, table_objects
from generator.editions.tabletop.pictures import pictures

_VERSION_DIGITS = 12


def component_files(master: Master, base_url: str) -> Iterator[Output]:
    """Make a master's pictures, or the PDF of a book, and then its saved object."""
    piece = master.piece
    digests = {}
    for output in _book(master) if piece.finish == "stitched" else pictures(master):
        digests[output.path] = hashlib.sha256(output.data).hexdigest()
        yield output
    objects = table_objects(piece, master.pages, partial(_address, base_url, digests))
    yield _saved_object(piece.id, piece.title, objects)


def box_file(game: GameInput, base_url: str) -> Output:
    """Make the saved object of the whole box. Its name has a dot, which no component's id has."""
    address = partial(_address, base_url, {file.path: file.sha256 for file in game.files})
    objects = [thing for piece, pages in game.pieces for thing in table_objects(piece, pages, address)]
    return _saved_object(f"{game.name}.box", game.title, objects)


def _book(master: Master) -> Iterator[Output]:
    yield replace(trim(master), path=f"tabletop/{book_name(master.piece)}", edition="tabletop")


def _address(base_url: str, digests: Mapping[str, str], name: str) -> str:
    """The game keeps for ever what it has downloaded from an address, so the address ends in the file's digest.

    A file on the player's own disk is not downloaded, and its address is only its path.
    """
    slash = "/" if base_url and not base_url.endswith("/") else ""
    address = base_url + slash + quote(name)
    if base_url.casefold().startswith("file:"):
        return address
    return f"{address}?v={digests[f'tabletop/{name}'][:_VERSION_DIGITS]}"


def _saved_object(name: str, title: str, objects: Sequence[TableObject]) -> Output:
    saved = {"SaveName": title, "ObjectStates": arranged(objects)}
    return Output(
        f"tabletop/{name}.json", "tabletop", (json.dumps(saved, indent=2, ensure_ascii=False) + "\n").encode()
    )

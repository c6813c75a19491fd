"""The pictures that a game names in its YAML and its tables: an `image`, a logo, a barcode."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from generator.diagnostics import Text
from generator.model.game import Game
from generator.pictures import bitmaps
from generator.pictures.context import PictureContext
from generator.system.files import read_bytes
from generator.system.limits import MAX_FILE_BYTES

if TYPE_CHECKING:
    from generator.pictures.svg.drawing import Drawing

# The rules read a drawing, and then every card that shows it asks again.
_DRAWINGS: WeakKeyDictionary[Game, dict[str, Drawing]] = WeakKeyDictionary()


def is_drawing(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def drawing_named(game: Game, name: Text) -> Drawing:
    from generator.pictures.svg.drawing import read_drawing  # Late: most checks read no drawing.

    known = _DRAWINGS.setdefault(game, {})
    key = str(name).replace("\\", "/")
    if key not in known:
        data = read_bytes(game.files.locate(name, name.span), key, MAX_FILE_BYTES)
        known[key] = read_drawing(data, key, PictureContext.of(game, name.span))
    return known[key]


def verify(game: Game, name: Text) -> None:
    """Raise what stops a picture from printing."""
    path = game.files.locate(name, name.span)
    if is_drawing(path):
        drawing_named(game, name)
    else:
        bitmaps.verify(path, name, name.span)

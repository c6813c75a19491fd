"""The pictures that a game names in its YAML and its tables: an `image`, a logo, a barcode."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from generator.diagnostics import Text
from generator.model.game import Game
from generator.pictures import bitmaps
from generator.pictures.context import PictureContext
from generator.system.files import read_bytes, split_element
from generator.system.limits import MAX_FILE_BYTES

if TYPE_CHECKING:
    from generator.pictures.svg.document import SvgFile
    from generator.pictures.svg.drawing import Drawing

# The rules read a drawing, and then every card that shows it asks again.
_DRAWINGS: WeakKeyDictionary[Game, dict[tuple[str, str, bool], Drawing]] = WeakKeyDictionary()
_FILES: WeakKeyDictionary[Game, dict[str, SvgFile]] = WeakKeyDictionary()  # One file may hold many pictures.


def is_drawing(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def drawing_named(game: Game, name: Text, cropped: bool = False) -> Drawing:
    """Read an SVG file, or one element of it: `file.svg#name`. If `cropped`, even a layer gives up its page."""
    from generator.pictures.svg.drawing import read_drawing, read_element, read_file  # Late: most checks read none.

    path, element = split_element(str(name))
    path = path.replace("\\", "/")
    known = _DRAWINGS.setdefault(game, {})
    key = path, element, cropped and bool(element)
    if key in known:
        return known[key]
    context = PictureContext.of(game, name.span)
    read = partial(read_bytes, game.files.locate(name, name.span), path, MAX_FILE_BYTES)
    if element:
        files = _FILES.setdefault(game, {})
        if path not in files:
            files[path] = read_file(read(), path, context)
        known[key] = read_element(files[path], element, context, cropped)
    else:
        known[key] = read_drawing(read(), path, context)
    return known[key]


def ratio_of(game: Game, name: Text) -> float:
    """Give a picture's width over its height."""
    path = game.files.locate(name, name.span)
    if is_drawing(path):
        return drawing_named(game, name).ratio
    with bitmaps.opened(path, name, name.span) as image:
        width, height = bitmaps.upright_size(image)
    return width / height


def verify(game: Game, name: Text) -> None:
    """Raise what stops a picture from printing."""
    path = game.files.locate(name, name.span)
    if is_drawing(path):
        drawing_named(game, name)
    else:
        bitmaps.verify(path, name, name.span)

"""The pictures and icons that layers name."""

from __future__ import annotations

import math
from weakref import WeakKeyDictionary

from generator.compose.context import ComposeContext
from generator.diagnostics import AlreadyReported, Fault, Text
from generator.geometry.sizes import Size
from generator.layers.panel import USUAL_BLEED
from generator.layers.placing import Site
from generator.model.game import Game
from generator.pictures import bitmaps
from generator.pictures.icons import icon_path
from generator.pictures.named import is_drawing
from generator.rules import lookups

_USUAL_PPI = (300, 600, 900, 1200)

_SOUND: WeakKeyDictionary[Game, set[str]] = WeakKeyDictionary()  # Every card asks for the same frame.


def check_picture(game: Game, name: Text, is_checked: bool) -> None:
    """Raise what stops a picture from printing. The rule on cells reports one that `is_checked` there."""
    sound = _SOUND.setdefault(game, set())
    if name in sound:
        return
    if not is_checked:
        lookups.picture(game, name)
        sound.add(str(name))


def has_usual_bleed(game: Game, name: Text, size: Size) -> bool:
    """Tell whether a picture has just the pixels of a face with 1/8 inch of bleed, as 825 × 1125 has for poker."""
    if "#" in name or not (path := game.files.find(name)) or is_drawing(path):
        return False
    try:
        with bitmaps.opened(path, name, name.span) as image:
            pixels = bitmaps.upright_size(image)
    except Fault:
        raise AlreadyReported from None
    inches = [(side + 2 * USUAL_BLEED) / 25.4 for side in (size.width, size.height)]
    return any(math.dist(pixels, [side * ppi for side in inches]) < 2 for ppi in _USUAL_PPI)


def check_icon(game: Game, name: Text) -> None:
    icon_path(name, name.span)


def icon_address(context: ComposeContext, name: Text, colour: str | None, site: Site) -> str:
    path = f'<path fill="{colour or site.hex(site.colour)}" d="{icon_path(name, name.span)}"/>'
    return context.artwork.drawing(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{path}</svg>')

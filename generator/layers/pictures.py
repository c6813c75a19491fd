"""The pictures and icons that layers name."""

from __future__ import annotations

import math
from collections import Counter
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from generator.diagnostics import AlreadyReported, Fault, Text
from generator.geometry.sizes import Size
from generator.layers.panel import USUAL_BLEED
from generator.layers.placing import Site
from generator.model.game import Game
from generator.model.layer_values import Value
from generator.pictures import bitmaps
from generator.pictures.context import PictureContext
from generator.pictures.icons import icon_drawing
from generator.pictures.named import drawing_named, is_drawing
from generator.rules import lookups

if TYPE_CHECKING:
    from PIL.Image import Image

_SMALLEST_BOARD = 100  # In millimetres.
_USUAL_PPI = (300, 600, 900, 1200)
_SAMPLE = 40  # Pixels to a side.
_MIDDLE = (13, 12, 27, 28)  # Where a pip's figure lies in them.

# Every card asks for the same frame and the same coin.
_SOUND: WeakKeyDictionary[Game, set[str]] = WeakKeyDictionary()
_MIDDLES: WeakKeyDictionary[Game, dict[tuple[str, str | None], Counter[str]]] = WeakKeyDictionary()


def _column_type(site: Site, value: Value[Text]) -> str:
    cited = site.citer.cell(value.sole_citation) if value.sole_citation else None
    return cited.column.type if cited else ""


def is_portrait(site: Site, value: Value[Text]) -> bool:
    return _column_type(site, value) == "portrait"


def picture_named(site: Site, value: Value[Text] | None) -> Text | None:
    """Read the name of a picture, and raise what stops it from printing."""
    if not value or not (name := site.read(value)):
        return None
    sound = _SOUND.setdefault(site.game, set())
    # The rule on cells reports those of a column of pictures.
    if name not in sound and _column_type(site, value) not in ("image", "portrait"):
        lookups.picture(site.game, name)
        sound.add(str(name))
    return name


def icon_named(site: Site, value: Value[Text] | None) -> Text | None:
    """Read the name of an icon, which may be typed as in a text: `{coin}`, or an alias."""
    if not value or not (typed := site.read(value)):
        return None
    name = typed.standing_for(site.game.icons.replaced(typed, lambda name: name))
    try:
        lookups.icon(site.game, name)
    except Fault:
        if _column_type(site, value) == "icon" or site.game.icons.get(name):  # Other rules report these.
            raise AlreadyReported from None
        raise
    return name


def spoken(name: str) -> str:
    """Give what a screen reader says for an icon, or for the element of a drawing."""
    return name.replace("_", " ").replace("-", " ")


def has_usual_bleed(game: Game, name: Text, size: Size) -> bool:
    """Tell whether a picture has just the pixels of a face with 1/8 inch of bleed, as 825 × 1125 has for poker."""
    inches = [(side + 2 * USUAL_BLEED) / 25.4 for side in (size.width, size.height)]
    try:
        if is_drawing(path := game.files.locate(name, name.span)):
            return False
        with bitmaps.opened(path, name, name.span) as image:
            pixels = bitmaps.upright_size(image) if bitmaps.is_jpeg(image) else image.size
    except Fault:
        raise AlreadyReported from None
    return any(math.dist(pixels, [side * ppi for side in inches]) < 2 for ppi in _USUAL_PPI)


def drawn_bleed(game: Game, name: Text, size: Size) -> float:
    """Give the bleed of a drawing in millimetres whose canvas is 3 to 5 larger than a face all round; else 0."""
    try:
        if not is_drawing(game.files.locate(name, name.span)):
            return 0
        _, (_, _, width, height), _ = drawing_named(game, name).parse()
    except Fault:
        raise AlreadyReported from None
    bleed = (width - size.width) / 2
    is_even = math.isclose(height, size.height + 2 * bleed, abs_tol=0.05)
    # A small icon's canvas, such as 24 × 24, is in no unit.
    return bleed if is_even and 3 <= bleed <= 5 and min(size.width, size.height) >= _SMALLEST_BOARD else 0


def colours_in_the_middle(game: Game, name: Text, ink: str | None) -> Counter[str]:
    """Count the pixels of each `#rrggbb` in the middle of a picture, or of an icon if it is given its `ink`.

    Those that let the ground show through are counted under an empty name.
    """
    known = _MIDDLES.setdefault(game, {})
    if (name, ink) not in known:
        data = _sample(game, name, ink).convert("RGBA").crop(_MIDDLE).tobytes()
        pixels = (data[start : start + 4] for start in range(0, len(data), 4))
        known[str(name), ink] = Counter(f"#{pixel[:3].hex()}" if pixel[3] > 127 else "" for pixel in pixels)
    return known[name, ink]


def _sample(game: Game, name: Text, ink: str | None) -> Image:
    from generator.pictures.svg.drawing import Drawing  # Late: most checks read no drawing.
    from generator.pictures.svg.pixels import thumbnail

    context = PictureContext.of(game, name.span)
    if ink:
        icon = icon_drawing(game, name, name.span)
        return thumbnail(Drawing(icon.beside(ink), icon.ratio), _SAMPLE, name, context)
    if is_drawing(path := game.files.locate(name, name.span)):
        return thumbnail(drawing_named(game, name), _SAMPLE, name, context)
    with bitmaps.opened(path, name, name.span) as image:
        return bitmaps.as_seen(image.resize((_SAMPLE, _SAMPLE)))

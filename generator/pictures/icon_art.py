"""Makes an icon of a picture: it is recoloured if asked, and is given a plate where it would be lost."""

from __future__ import annotations

import math
from collections import Counter
from io import BytesIO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from generator.diagnostics import Text
from generator.model.game import Game
from generator.model.icons import INK
from generator.model.theme import contrast
from generator.pictures import bitmaps, grounds
from generator.pictures.context import PictureContext, data_uri
from generator.pictures.named import drawing_named, is_drawing
from generator.pictures.svg import values
from generator.pictures.svg.document import SVG_NAMESPACE
from generator.pictures.svg.drawing import Drawing
from generator.pictures.svg.style import PAINTING

_BLACK = "#000000"
_WHITE = "#ffffff"
_LONGEST_SIDE = 900  # In pixels: 76 mm at 300 ppi.
_SAME_COLOUR = 64  # The greatest distance in RGB between two shades of one colour.
_NEARLY_ALL = 0.97  # As a share of the ink.
_MOST_LOST = 0.75  # Likewise. With less, an outline or a highlight still shows.
_LOST_ON_LIGHT = 1.25  # As a contrast with white.
_LOST_ON_DARK = 4.5  # As a contrast with black. A ground that bears light text may be much lighter than that.
_ON_PLATE = 0.8  # The scale of an icon on its plate.


def from_picture(game: Game, name: Text, colour: str | None) -> tuple[bytes, bytes, float]:
    """Give a picture's icon for a light ground and for a dark one, and its ratio.

    `colour` replaces its main colour. Without, a picture that is all black or all white prints as a letter does.
    """
    is_vector = is_drawing(game.files.locate(name, name.span))
    drawing = drawing_named(game, name, cropped=True) if is_vector else _embedded(game, name)
    shades, has_holes = grounds.drawing_colours(drawing, name, PictureContext.of(game, name.span))
    main = _main_colour(shades)
    kept = Counter({shade: ink for shade, ink in shades.items() if not _are_alike(shade, main)})
    is_plain = has_holes and kept.total() <= (1 - _NEARLY_ALL) * shades.total()
    is_letter = is_plain and (_are_alike(main, _BLACK) or _are_alike(main, _WHITE))
    if colour:
        drawing = _repainted(drawing, main, colour) if is_vector else _embedded(game, name, main, colour, is_plain)
        shades = kept + Counter({colour: shades.total() - kept.total()})
    elif is_letter and not is_vector:
        on_light = _embedded(game, name, main, _BLACK, is_plain)
        on_dark = _embedded(game, name, main, _WHITE, is_plain)
        return on_light.svg, on_dark.svg, drawing.ratio
    elif is_letter and b"<image" not in drawing.svg:
        letter = _repainted(drawing, main, INK)
        return letter.svg, letter.svg, drawing.ratio
    return *_for_both_grounds(drawing, shades), drawing.ratio


def in_colour(svg: bytes, colour: str) -> tuple[bytes, bytes]:
    """Give a bundled icon in one colour, for a light ground and for a dark one."""
    return _for_both_grounds(Drawing(svg.replace(INK.encode(), colour.encode()), 1), Counter({colour: 1}))


def _for_both_grounds(drawing: Drawing, shades: Counter[str]) -> tuple[bytes, bytes]:
    def for_ground(ground: str, faintest: float) -> bytes:
        lost = sum(ink for shade, ink in shades.items() if contrast(shade, ground) < faintest)
        most = _NEARLY_ALL if ground == _WHITE else _MOST_LOST
        return _on_plate(drawing).svg if lost > most * shades.total() else drawing.svg

    return for_ground(_WHITE, _LOST_ON_LIGHT), for_ground(_BLACK, _LOST_ON_DARK)


def _main_colour(shades: Counter[str]) -> str:
    """Give the commonest colour that is not white, or else white."""
    coloured = Counter({shade: ink for shade, ink in shades.items() if not _are_alike(shade, _WHITE)})
    return coloured.most_common(1)[0][0] if coloured.total() > (1 - _NEARLY_ALL) * shades.total() else _WHITE


def _are_alike(first: str, second: str) -> bool:
    return math.dist(bytes.fromhex(first[1:]), bytes.fromhex(second[1:])) <= _SAME_COLOUR


def _grouped(drawing: Drawing) -> tuple[Element, values.Box, Element]:
    """Give a drawing's root and its canvas, with all that it draws moved into one group."""
    root, canvas, _ = drawing.parse()
    root.set("xmlns", SVG_NAMESPACE)
    group = Element("g", {name: root.attrib.pop(name) for name in PAINTING if name in root.attrib})
    group.extend(child for child in root if child.tag != "defs")
    root[:] = [*root.iterfind("defs"), group]
    return root, canvas, group


def _repainted(drawing: Drawing, old: str, new: str) -> Drawing:
    root, _, group = _grouped(drawing)
    group.attrib.setdefault("fill", _BLACK)
    for element in (*group.iter(), *root.iterfind("defs/marker//*"), *root.iterfind("defs/*/stop")):
        for paint in ("fill", "stroke", "stop-color"):
            solid = values.colour(element.get(paint, "none"))
            if solid and _are_alike(solid[0], old):
                element.set(paint, new)
    return Drawing(ElementTree.tostring(root), drawing.ratio)


def _on_plate(drawing: Drawing) -> Drawing:
    """Set a drawing, a little smaller, on a rounded plate of the text's colour."""
    root, canvas, group = _grouped(drawing)
    width, height = values.size_of(canvas)
    measures = {"x": canvas[0], "y": canvas[1], "width": width, "height": height, "rx": min(width, height) / 4}
    root.insert(len(root) - 1, Element("rect", {key: values.written(at) for key, at in measures.items()}, fill=INK))
    across = (canvas[0] + width / 2) * (1 - _ON_PLATE)
    down = (canvas[1] + height / 2) * (1 - _ON_PLATE)
    group.set("transform", f"matrix({values.written(_ON_PLATE, 0, 0, _ON_PLATE, across, down)})")
    return Drawing(ElementTree.tostring(root), drawing.ratio)


def _embedded(game: Game, name: Text, old: str = "", new: str = "", is_plain: bool = False) -> Drawing:
    """Make a drawing that holds a bitmap. `new` replaces its colour `old`, or all of it if it `is_plain`."""
    import numpy
    from PIL import Image

    path = game.files.locate(name, name.span)
    with bitmaps.opened(path, name, name.span) as original:
        size = bitmaps.upright_size(original)
    scale = min(1, _LONGEST_SIDE / max(size))
    width = max(1, round(size[0] * scale))
    height = max(1, round(size[1] * scale))
    data = bitmaps.cropped(path, name, name.span, (width, height), None)
    if new:
        pixels = numpy.array(Image.open(BytesIO(data)).convert("RGBA"))
        distances = numpy.linalg.norm(pixels[..., :3] - numpy.array([*bytes.fromhex(old[1:])]), axis=2)
        pixels[(distances <= _SAME_COLOUR) | is_plain, :3] = [*bytes.fromhex(new[1:])]
        file = BytesIO()
        Image.fromarray(pixels).save(file, "PNG")
        data = file.getvalue()
    address = data_uri(data, "image/png" if data.startswith(b"\x89PNG") else "image/jpeg")
    root = Element("svg", xmlns=SVG_NAMESPACE, viewBox=f"0 0 {width} {height}")
    SubElement(root, "image", width=str(width), height=str(height), href=address)
    return Drawing(ElementTree.tostring(root), width / height)

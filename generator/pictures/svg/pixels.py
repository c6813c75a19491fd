"""Draws part of a cleaned drawing with resvg. It links to nothing, and is given the game's fonts alone."""

from __future__ import annotations

import copy
import math
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import resvg_py
from fontTools.misc.transform import Transform
from PIL import Image

from generator.fonts.bundled import FALLBACK_FAMILY, Font, fonts
from generator.pictures.context import PictureContext
from generator.pictures.svg import filters, values
from generator.pictures.svg.copier import unsupported
from generator.pictures.svg.document import SVG_NAMESPACE
from generator.pictures.svg.drawing import Drawing
from generator.pictures.svg.geometry import REFERENCE, Geometry, used_definitions
from generator.pictures.svg.shapes import DASHES, scale_lengths
from generator.pictures.svg.style import PAINTING
from generator.pictures.svg.values import UnsupportedError

_FAMILY_NAMES = (1, 16, 21)  # The entries of a font's name table.


def draw(
    content: Element,
    definitions: dict[str, Element],
    matrix: Transform,
    pixels: tuple[int, int],
    density: float,
    name: str,
    context: PictureContext,
) -> Image.Image:
    """The content in RGBA. `matrix` takes its units to pixels, of which `density` make one CSS pixel."""
    root = Element("svg", xmlns=SVG_NAMESPACE, width=str(pixels[0]), height=str(pixels[1]))
    defined = SubElement(root, "defs")
    for definition in used_definitions(content, definitions):
        is_right = not filters.needs_correcting(definition)
        defined.append(definition if is_right else filters.corrected(definition, _scale_of(matrix)))
    placed = SubElement(root, "g", transform=values.matrix_text(matrix))
    placed.append(copy.deepcopy(content))
    geometry = Geometry(definitions, context.font_set)
    filtered = set(placed.iterfind(".//*[@filter]"))  # Not the shapes of patterns, which are no copies.
    for element, whole in geometry.placements(placed):
        if "vector-effect" in element.attrib:
            _fix_stroke(element, density / _scale_of(whole))
        if element in filtered:
            _fit_filters(element, _scale_of(whole), definitions, defined)
    with TemporaryDirectory(prefix="boxwright-") as folder:
        files = _font_files(context, Path(folder)) if root.find(".//text") is not None else []
        try:
            png = resvg_py.svg_to_bytes(
                svg_string=ElementTree.tostring(root, "unicode"),
                skip_system_fonts=True,
                font_files=files,
                font_family=FALLBACK_FAMILY,
                resources_dir=folder,
                dpi=96,
            )
        except BaseException as problem:
            # A panic of Rust is no `Exception`, and its class cannot be imported.
            if not isinstance(problem, ValueError) and type(problem).__name__ != "PanicException":
                raise
            failure = UnsupportedError(f"something that resvg fails on ({problem})", "simplify its filters")
            raise unsupported(name, context, failure) from None
    return Image.open(BytesIO(png)).convert("RGBA")


def for_print(picture: Image.Image) -> Image.Image:
    """Drop an opacity that does nothing. Else spread the colours a little past the edges, where black would show."""
    alpha = picture.getchannel("A")
    if alpha.histogram()[255] == picture.width * picture.height:
        return picture.convert("RGB")
    shown = alpha.point(lambda level: 255 if level else 0)
    colours = picture.convert("RGB")
    spread = Image.new("RGB", picture.size, "white")
    for offset in ((-1, -1), (1, 1), (-1, 1), (1, -1), (0, 0)):
        spread.paste(colours, offset, shown)
    spread.putalpha(alpha)
    return spread


def thumbnail(drawing: Drawing, side: int, name: str, context: PictureContext) -> Image.Image:
    """The whole drawing, squeezed into a square."""
    root, canvas, definitions = drawing.parse()
    content = Element("g", {name: value for name, value in root.items() if name in PAINTING})
    content.extend(child for child in root if child.tag != "defs")
    return draw(content, definitions, values.fitted(canvas, side, side, "none"), (side, side), 1, name, context)


def _scale_of(matrix: Transform) -> float:
    return math.sqrt(abs(values.determinant(matrix)) or 1)


def _fit_filters(element: Element, scale: float, definitions: dict[str, Element], defined: Element) -> None:
    """Give an element its own copy of each filter that must be corrected, since that depends on its scale."""
    for name in REFERENCE.findall(element.attrib["filter"]):
        if filters.needs_correcting(definitions[name]):
            own = filters.corrected(definitions[name], scale)
            own.set("id", f"own{len(defined)}")
            defined.append(own)
            element.set("filter", element.attrib["filter"].replace(f"#{name})", f"#{own.attrib['id']})"))


def _fix_stroke(shape: Element, scale: float) -> None:
    """Give a non-scaling stroke the width in user units that it has at this size."""
    del shape.attrib["vector-effect"]
    shape.attrib.setdefault("stroke-width", "1")
    scale_lengths(shape, ("stroke-width", *DASHES), scale)


def _font_files(context: PictureContext, folder: Path) -> list[str]:
    """The fallback family comes first, since resvg takes a missing character from the first font that has it."""
    files = [str(font.path) for font in fonts()]
    for number, font in enumerate(context.font_set.own):
        path = folder / f"{number}.ttf"
        path.write_bytes(_labelled(font))
        files.append(str(path))
    return files


@lru_cache(maxsize=32)
def _labelled(font: Font) -> bytes:
    """A game's font under the family, weight and style that the game knows it by, which is how resvg finds it."""
    from fontTools.ttLib import TTFont

    file = TTFont(BytesIO(font.truetype()), lazy=True, recalcBBoxes=False)
    for entry in _FAMILY_NAMES:
        file["name"].removeNames(nameID=entry)
    file["name"].setName(font.family, 1, 3, 1, 0x409)
    if "OS/2" in file:
        file["OS/2"].usWeightClass = font.weight
        file["OS/2"].usWidthClass = 5
        file["OS/2"].fsSelection = int(font.italic)
    data = BytesIO()
    file.save(data)
    return data.getvalue()

"""Reads an SVG file into a cleaned drawing, or says what stops it from printing."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from generator.diagnostics import Fault
from generator.pictures.context import PictureContext
from generator.pictures.svg import elements, text, values
from generator.pictures.svg.cleaning import Cleaner, natural_size
from generator.pictures.svg.copier import DEFERRED_FAULT, unsupported
from generator.pictures.svg.document import SVG_NAMESPACE, SvgFile, parse, tag_of
from generator.pictures.svg.geometry import Geometry, intersection, mapped, matrix_of, used_definitions
from generator.pictures.svg.shapes import rectangle
from generator.pictures.svg.values import Box, UnsupportedError, written

_MEASURE = r'="[-+\d.,eE\s]*+"'
_BASIC_ATTRIBUTE = rf"""
    (?:x|y|x1|y1|x2|y2|cx|cy|r|rx|ry|width|height|points|stroke-width|stroke-dasharray){_MEASURE}
    | d="[-+\d.,eE\sAaCcHhLlMmQqSsTtVvZz]*+"
    | (?:fill|stroke)="(?:\#[\da-fA-F]{{6}}|\#[\da-fA-F]{{3}}|none|black|white)"
    | (?:fill-rule|stroke-linecap|stroke-linejoin|stroke-dasharray)="[a-z]*+"
    | transform="(?:\s*+(?:translate|scale|rotate|matrix|skewX|skewY)\([-+\d.,eE\s]*+\))*+\s*+"
"""
_BASIC_CONTENT = rf"""
    (?:\s*+(?:
        <(?:g|path|rect|circle|ellipse|line|polyline|polygon)(?:\s++(?:{_BASIC_ATTRIBUTE}))*+\s*+/?>
        | </(?:g|path|rect|circle|ellipse|line|polyline|polygon)>
    ))*+\s*+
"""
_BASIC = re.compile(
    rf"""
    \s*+<svg(?=[^>]*\sviewBox=)(?:\s++(?:
        xmlns="{SVG_NAMESPACE}" | viewBox{_MEASURE} | preserveAspectRatio="[\w\ ]*+"
        | (?:width|height)="[\d.]++(?:mm|px)?" | (?!transform){_BASIC_ATTRIBUTE}
    ))*+\s*+>{_BASIC_CONTENT}</svg>\s*+
    """.encode(),
    re.VERBOSE,
)
_DEFAULT_CANVAS = (0, 0, 300, 150)  # What a browser gives a drawing that has no size.
_MOST_DISTORTION = 1.02


@dataclass(frozen=True)
class Drawing:
    """An SVG file that is whole in itself, and holds only what is drawn."""

    svg: bytes
    ratio: float  # Its width over its height.

    def parse(self) -> tuple[Element, Box, dict[str, Element]]:
        """Give its root, whose tags have no namespace, its canvas, and its definitions by id."""
        root = ElementTree.fromstring(self.svg)
        for element in root.iter():
            element.tag = tag_of(element)
        canvas = values.view_box(root.get("viewBox"))
        assert canvas is not None
        return root, canvas, {element.attrib["id"]: element for element in root.iterfind("defs/*")}


def is_basic(svg: bytes) -> bool:
    """Whether it is made of flat shapes alone, so that there is nothing to clean and WeasyPrint can draw it."""
    return _BASIC.fullmatch(svg) is not None


def read_drawing(data: bytes, name: str, context: PictureContext) -> Drawing:
    """Read a picture that a game names. One that gives no size is as large as what it draws."""
    root = parse(data, name, context.span)
    with _explained(name, context):
        document = SvgFile(root, name, context.span)
        canvas = _canvas(document) or _extent(document, context) or _DEFAULT_CANVAS
        if is_basic(data):
            return Drawing(data, _ratio(document, canvas))
        return _cleaned(document, context, canvas)


def read_file(data: bytes, name: str, context: PictureContext) -> SvgFile:
    """Parse a drawing whose elements are pictures."""
    root = parse(data, name, context.span)
    with _explained(name, context):
        return SvgFile(root, name, context.span)


def read_element(document: SvgFile, name: str, context: PictureContext, cropped: bool = False) -> Drawing:
    """Read one element of a drawing as a picture, cropped to its own bounds.

    One that fills most of the page keeps that page, and so stays in register with the others. So does a layer,
    unless it is to be `cropped`.
    """
    element = elements.element_named(document, name, context.span)
    with _explained(document.name, context):
        page = _canvas(document)
        cleaner = elements.ElementCleaner(document, element, context, page or _DEFAULT_CANVAS)
        content = cleaner.content()
        box = cleaner.geometry.placed_box(content, with_stroke=True)
        if box is None or min(values.size_of(box)) <= 0:
            message = f"`#{name}` draws nothing in `{document.name}`"
            raise Fault("file-missing", context.span, message, "name another element, or show what this one holds")
        if page and not cleaner.own_canvas:
            is_layer_on_page = elements.is_layer(element) and intersection(box, page) is not None
            if elements.fills(box, page) or (is_layer_on_page and not cropped):
                return _finished(cleaner, content, page, _page_attributes(document), _ratio(document, page))
        canvas = cleaner.own_canvas or box
        width, height = values.size_of(canvas)
        return _finished(cleaner, content, canvas, {}, width / height)


def read_placed_drawing(root: Element, name: str, context: PictureContext, place: tuple[float, float]) -> Drawing:
    """Read a drawing that a template shows in a place of that many CSS pixels.

    One that gives no size is drawn at one pixel to the unit, as in a browser, or smaller if it would be cut.
    """
    with _explained(name, context):
        document = SvgFile(root, name, context.span)
        canvas = _canvas(document)
        if canvas is None:
            _, _, right, bottom = _extent(document, context) or (0, 0, 0, 0)
            scale = max(1, right / place[0], bottom / place[1])
            canvas = (0, 0, place[0] * scale, place[1] * scale)
        return _cleaned(document, context, canvas)


def has_size(root: Element) -> bool:
    return values.view_box(root.get("viewBox")) is not None or None not in natural_size(root, {})


def on_ground(drawing: Drawing, colour: str) -> Drawing:
    """The drawing over a colour that fills its canvas."""
    _, canvas, _ = drawing.parse()
    ground = rectangle(canvas)
    ground.set("fill", colour)
    return Drawing(drawing.svg.replace(b">", b">" + ElementTree.tostring(ground), 1), drawing.ratio)


@contextmanager
def _explained(name: str, context: PictureContext) -> Iterator[None]:
    try:
        yield
    except UnsupportedError as problem:
        raise unsupported(name, context, problem) from None
    except (ArithmeticError, RecursionError):
        raise unsupported(name, context, UnsupportedError("numbers or nested values that are out of range")) from None


def _natural_size(document: SvgFile) -> tuple[float | None, float | None]:
    return natural_size(document.root, document.declared(document.root))


def _canvas(document: SvgFile) -> Box | None:
    width, height = _natural_size(document)
    return values.view_box(document.root.get("viewBox")) or ((0, 0, width, height) if width and height else None)


def _ratio(document: SvgFile, canvas: Box) -> float:
    width, height = _natural_size(document)
    if not (width and height):
        width, height = values.size_of(canvas)
    return width / height


def _extent(document: SvgFile, context: PictureContext) -> Box | None:
    """From the origin to the far corner of what is drawn, leaving out what is measured in percentages."""
    cleaner = Cleaner(document, context, (0, 0))
    box = cleaner.geometry.placed_box(cleaner.content(), with_stroke=True)
    if box is None or min(box[2:]) <= 0:
        return None
    width, height = _natural_size(document)
    return 0, 0, width or box[2], height or box[3]


def _cleaned(document: SvgFile, context: PictureContext, canvas: Box) -> Drawing:
    cleaner = Cleaner(document, context, values.size_of(canvas))
    return _finished(cleaner, cleaner.content(), canvas, _page_attributes(document), _ratio(document, canvas))


def _page_attributes(document: SvgFile) -> dict[str, str]:
    """The size that a drawing gives itself, and how it fits a place of another shape."""
    sides = zip(("width", "height"), _natural_size(document), strict=True)
    attributes = {side: written(length) for side, length in sides if length}
    if "viewBox" not in document.root.attrib and has_size(document.root):
        attributes["preserveAspectRatio"] = "none"
    elif aspect := re.search(r"none|x(?:Min|Mid|Max)Y\w\w\w(?: slice)?", document.root.get("preserveAspectRatio", "")):
        attributes["preserveAspectRatio"] = aspect[0]
    return attributes


def _finished(cleaner: Cleaner, content: Element, canvas: Box, attributes: dict[str, str], ratio: float) -> Drawing:
    _drop_unseen(content, cleaner.geometry, Identity, canvas)
    root = Element("svg", xmlns=SVG_NAMESPACE, viewBox=written(*canvas[:2], *values.size_of(canvas)))
    root.attrib |= attributes
    ElementTree.SubElement(root, "defs").extend(used_definitions(content, cleaner.definitions))
    root.append(content)
    for element in root.iter():
        if DEFERRED_FAULT in element.attrib:
            raise cleaner.deferred[int(element.attrib[DEFERRED_FAULT])]
        if element.tag == "text":
            text.settle_fonts(element, cleaner.document.name, cleaner.context)
    _check_fixed_strokes(root, cleaner.geometry)
    return Drawing(ElementTree.tostring(root, "unicode").encode(), ratio)


def _drop_unseen(group: Element, geometry: Geometry, matrix: Transform, window: Box | None) -> None:
    """Remove the text and the pictures that lie off the canvas, or outside what clips them."""
    if "filter" in group.attrib:  # It may move them into sight.
        return
    matrix = matrix.transform(matrix_of(group))
    clip = geometry.target(group, "clip-path")
    if window and clip is not None and clip.get("clipPathUnits") != "objectBoundingBox":
        box = geometry.placed_box(clip)
        window = intersection(window, mapped(box, matrix)) if box else None
    kept = []
    for child in group:
        if child.tag == "g":
            _drop_unseen(child, geometry, matrix, window)
        elif child.tag in ("text", "use") or DEFERRED_FAULT in child.attrib:
            box = geometry.placed_box(child)
            if not (window and box and intersection(window, mapped(box, matrix))) and "filter" not in child.attrib:
                continue
        if values.determinant(matrix_of(child)):
            kept.append(child)
    group[:] = kept


def _check_fixed_strokes(root: Element, geometry: Geometry) -> None:
    """`pixels` undoes the scale of a non-scaling stroke, which it can do only if that is the same both ways."""
    if root.find(".//*[@vector-effect]") is None:
        return
    hint = "give that stroke an ordinary width"
    if root[0].find(".//*[@vector-effect]") is not None:
        raise UnsupportedError("`non-scaling-stroke` in a pattern, a mask or a marker", hint)
    for element, matrix in geometry.placements(root[1]):
        if "vector-effect" in element.attrib:
            across, down = values.scales(matrix)
            if max(across, down) ** 2 > _MOST_DISTORTION * abs(values.determinant(matrix)):
                raise UnsupportedError("`non-scaling-stroke` on a stretched shape", hint)

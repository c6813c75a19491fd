"""Splits a cleaned drawing into what stays vector, and what lies under that and must become pixels.

WeasyPrint draws flat shapes, opaque gradients, single clips, opacity, bitmaps and simple words as a browser does, once
they are written as here. Anything else is drawn by resvg, together with all that is painted before it.
"""

from __future__ import annotations

import hashlib
import re
import unicodedata
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from fontTools.misc.transform import Identity, Transform

from generator.diagnostics import Span
from generator.fonts.bundled import FALLBACK_FAMILY
from generator.fonts.font_set import FontSet
from generator.pictures.context import decode_data_uri
from generator.pictures.svg import paths, text, values
from generator.pictures.svg.document import SVG_NAMESPACE, XML_SPACE
from generator.pictures.svg.drawing import Drawing
from generator.pictures.svg.geometry import Geometry, add_definition, grown, mapped, matrix_of, used_definitions
from generator.pictures.svg.shapes import rectangle
from generator.pictures.svg.style import PAINTING, is_painted
from generator.pictures.svg.values import Box, written

_NEEDS_PIXELS = {"filter", "mask", "style", "vector-effect", "marker-start", "marker-mid", "marker-end"}
_FONT = ("font-size", "font-weight", "font-style")
# WeasyPrint sets a drawing's letters one by one, so it neither joins them nor puts them in order.
_SET_LETTER_BY_LETTER = re.compile("[\x00-\u058f\u1d00-\u200a\u2010-\u2029\u202f-\u2bff\u3000-\u9fff\ue000-\uf8ff]*")


@dataclass(frozen=True)
class Layers:
    """A drawing, ready to paint."""

    canvas: Box
    aspect: str | None
    under: Element | None  # A group, for `pixels` to draw.
    definitions: dict[str, Element]
    vector: bytes  # An SVG file that goes over it.
    bitmaps: dict[str, bytes]  # What that file loads, by relative address.
    placed_bitmaps: list[tuple[Element, Transform]]  # Each `image` of both layers, and where its pixels lie.


def split(drawing: Drawing, font_set: FontSet) -> Layers:
    """The layers of a drawing that has been cleaned, which a basic one has not."""
    root, canvas, definitions = drawing.parse()
    geometry = Geometry(definitions, font_set)
    writer = _VectorWriter(geometry, grown(canvas, 10 * max(values.size_of(canvas))))
    under, over = writer.split(root[1], Identity)
    vector = Element("svg", root.attrib, xmlns=SVG_NAMESPACE)
    if over is not None:
        SubElement(vector, "defs").extend(used_definitions(over, writer.definitions))
        vector.append(over)
    placements = geometry.placements(root[1]) if root[0].find("image") is not None else ()
    placed = [(definitions[each.attrib["href"][1:]], matrix) for each, matrix in placements if each.tag == "use"]
    data = ElementTree.tostring(vector, "unicode").encode()
    return Layers(canvas, root.get("preserveAspectRatio"), under, definitions, data, writer.bitmaps, placed)


class _VectorWriter:
    """Writes elements in the way that WeasyPrint draws right."""

    def __init__(self, geometry: Geometry, surroundings: Box) -> None:
        self.geometry = geometry
        self.surroundings = surroundings
        self.definitions: dict[str, Element] = {}
        self.bitmaps: dict[str, bytes] = {}
        self._addresses: dict[Element, str] = {}
        self._clips: dict[Element, str | None] = {}

    def split(self, element: Element, outer: Transform) -> tuple[Element | None, Element | None]:
        """The part of an element that needs pixels, and the vector part that goes over it."""
        matrix = outer.transform(matrix_of(element))
        if not values.determinant(matrix):
            return None, None
        effects: dict[str, str] = {
            name: element.attrib[name] for name in ("transform", "opacity") if name in element.attrib
        }
        clip = self.geometry.target(element, "clip-path")
        if clip is not None:
            effects["clip-path"] = self._clip(clip) or ""
        if element.attrib.keys() & _NEEDS_PIXELS or "" in effects.values():
            return element, None
        under, parts = self._split_group(element, matrix) if element.tag == "g" else (None, self._single(element))
        if parts is None or (under is not None and "opacity" in effects):
            return element, None
        if not parts:
            return under, None
        if len(parts) == 1 and not effects:
            return under, parts[0]
        over = Element("g", effects)
        if "opacity" in effects:  # WeasyPrint cuts such a group to a box that forgets strokes and transforms.
            over.append(rectangle(mapped(self.surroundings, matrix.inverse())))
            over[0].set("fill", "none")
        over.extend(parts)
        return under, over

    def _split_group(self, group: Element, matrix: Transform) -> tuple[Element | None, list[Element]]:
        parts = []
        under = None
        for index in reversed(range(len(group))):
            rest, over = self.split(group[index], matrix)
            if over is not None:
                parts.append(over)
            if rest is not None:
                under = Element("g", group.attrib)
                under.extend([*group[:index], rest])
                break
        return under, parts[::-1]

    def _clip(self, clip: Element) -> str | None:
        if clip not in self._clips:
            self._clips[clip] = None
            is_simple = len(clip) == 1 and clip.get("clipPathUnits") != "objectBoundingBox"
            if is_simple and clip[0].tag in ("rect", "path") and clip.find("*[@clip-path]") is None:
                outline = paths.transformed(paths.outline_of(clip[0]), matrix_of(clip).transform(matrix_of(clip[0])))
                is_even_odd = clip[0].get("clip-rule") == "evenodd" and _may_overlap_itself(outline)
                if not is_even_odd and "clip-path" not in clip.attrib:
                    copy = Element("clipPath")
                    SubElement(copy, "path", d=paths.path_data(outline))
                    self._clips[clip] = f"url(#{add_definition(self.definitions, copy)})"
        return self._clips[clip]

    def _single(self, element: Element) -> list[Element] | None:
        """What paints a bitmap, a text or a shape, or None if WeasyPrint cannot."""
        if element.tag == "use":
            return [self._bitmap(self.geometry.definitions[element.attrib["href"][1:]])]
        if element.tag == "text":
            return self._text(element)
        painting = _painting(element)
        if not is_painted(painting):
            return []
        outline = paths.outline_of(element)
        if element.tag == "rect":
            shape = Element("rect", {name: element.attrib[name] for name in ("x", "y", "width", "height")})
        else:
            shape = Element("path", d=paths.path_data(outline))
        coats = []
        for coat in _coats(painting):
            if _is_flat(coat):
                coats.append(Element(shape.tag, shape.attrib | coat))
            elif "stroke" not in coat and (shaded := self._shaded(element, outline, coat)) is not None:
                coats.append(shaded)
            else:
                return None
        return coats

    def _bitmap(self, image: Element) -> Element:
        if image not in self._addresses:
            data = decode_data_uri(image.attrib["href"], "", Span(""))
            self._addresses[image] = f"embedded/{hashlib.sha256(data).hexdigest()[:16]}"
            self.bitmaps[self._addresses[image]] = data
        attributes = {name: value for name, value in image.items() if name != "id"}
        return Element("image", attributes, href=self._addresses[image])

    def _shaded(self, shape: Element, outline: paths.Outline, coat: dict[str, str]) -> Element | None:
        """A shape filled with a gradient. It is written in the gradient's own space, which WeasyPrint misplaces."""
        gradient = self.geometry.target(shape, "fill")
        box = paths.outline_box(outline)
        if gradient is None or box is None or "fill-opacity" in coat or not _is_plain_gradient(gradient):
            return None
        matrix = values.transform(gradient.get("gradientTransform"))
        if gradient.get("gradientUnits") != "userSpaceOnUse":
            matrix = Identity.translate(*box[:2]).scale(*values.size_of(box)).transform(matrix)
        if not values.determinant(matrix):
            return None
        names = ("x1", "y1", "x2", "y2") if gradient.tag == "linearGradient" else ("cx", "cy", "r")
        copy = Element(gradient.tag, {name: gradient.attrib[name] for name in names}, gradientUnits="userSpaceOnUse")
        copy.extend(_padded(gradient))
        # The gradient is a tile as large as the path's box, so two moves keep the tile's edges away from the shape.
        tile = mapped(grown(box, max(values.size_of(box)) / 20), matrix.inverse())
        data = f"M{written(*tile[:2])}M{written(*tile[2:])}"
        data += paths.path_data(paths.transformed(outline, matrix.inverse()))
        fill = f"url(#{add_definition(self.definitions, copy)})"
        return Element("path", coat, d=data, fill=fill, transform=values.matrix_text(matrix))

    def _text(self, element: Element) -> list[Element] | None:
        if not text.is_straight(element) or not all(map(_is_plain_lettering, element.iter())):
            return None
        font_set = self.geometry.font_set
        written_runs = []
        for run in text.runs_of(element, font_set):
            words = unicodedata.normalize("NFC", run.words)
            if not _SET_LETTER_BY_LETTER.fullmatch(words) or any(map(unicodedata.combining, words)):
                return None
            if not words.strip():
                continue
            holder = run.holder
            attributes = {name: holder.attrib[name] for name in (*_FONT, "letter-spacing")}
            attributes["font-family"] = f"{holder.attrib['font-family']},'{FALLBACK_FAMILY}'"
            attributes["x"] = written(run.x)
            attributes["y"] = written(run.y + text.baseline_shift(holder, font_set))
            attributes[XML_SPACE] = "preserve"
            for coat in _coats(_painting(holder)):
                written_runs.append(Element("text", attributes | coat))
                written_runs[-1].text = words
        return written_runs


def _may_overlap_itself(outline: paths.Outline) -> bool:
    """Whether it is more than a quadrilateral or an ellipse. Five corners are enough for a star."""
    corners = {(round(x, 6), round(y, 6)) for _, points in outline for x, y in points[-1:]}
    return len(outline) > 6 or len(corners) > 4


def _painting(element: Element) -> dict[str, str]:
    return {name: value for name, value in element.items() if value != PAINTING.get(name, value)}


def _is_flat(painting: dict[str, str]) -> bool:
    return all(painting.get(name, "none").startswith(("#", "none")) for name in ("fill", "stroke"))


def _coats(painting: dict[str, str]) -> list[dict[str, str]]:
    """The fill and the stroke, together where one operation paints both as SVG does, and else apart and in order."""
    order = painting.get("paint-order", "fill stroke")
    fill = {name: value for name, value in painting.items() if name.startswith("fill")}
    stroke = {name: value for name, value in painting.items() if name.startswith("stroke")}
    is_stroke_first = order.index("stroke") < order.index("fill")
    is_apart = is_stroke_first or "stroke-opacity" in stroke or not _is_flat(painting)
    if "stroke" not in stroke or fill.get("fill") == "none" or not is_apart:
        return [fill | stroke]
    coats = [fill, stroke | {"fill": "none"}]
    return coats[::-1] if is_stroke_first else coats


def _is_plain_lettering(element: Element) -> bool:
    return (
        _is_flat(element.attrib)
        and not element.attrib.keys() & {"rotate", "baseline-shift"}
        and element.attrib["text-decoration"] == "none"
        and element.attrib["font-variant"] != "small-caps"
        and element.attrib["word-spacing"] == "0"
    )


def _is_plain_gradient(gradient: Element) -> bool:
    if not gradient.tag.endswith("Gradient") or gradient.get("spreadMethod", "pad") != "pad":
        return False
    if not len(gradient) or any(stop.get("stop-opacity") != "1" for stop in gradient):
        return False
    given = gradient.attrib
    if gradient.tag == "linearGradient":
        return (given["x1"], given["y1"]) != (given["x2"], given["y2"])
    is_centred = (given.get("fx", given["cx"]), given.get("fy", given["cy"])) == (given["cx"], given["cy"])
    return is_centred and given.get("fr", "0") == "0" and float(given["r"]) > 0


def _padded(gradient: Element) -> list[Element]:
    """Its stops, from 0 to 1."""
    stops = [*gradient]
    if stops[0].get("offset") != "0":
        stops.insert(0, Element("stop", stops[0].attrib, offset="0"))
    if stops[-1].get("offset") != "1":
        stops.append(Element("stop", stops[-1].attrib, offset="1"))
    return stops

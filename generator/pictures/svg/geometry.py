"""Where the elements of a cleaned drawing lie, and the definitions that they refer to."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from xml.etree.ElementTree import Element

from fontTools.misc.arrayTools import unionRect
from fontTools.misc.transform import Identity, Transform

from generator.fonts.font_set import FontSet
from generator.pictures.svg import text
from generator.pictures.svg.paths import outline_box, outline_of
from generator.pictures.svg.values import Box, fitted, numbers, size_of, transform, view_box

REFERENCE = re.compile(r"(?:^|(?<=url\())#(d\d+)\b")


def add_definition(definitions: dict[str, Element], definition: Element) -> str:
    """Give a definition the next free id, and return that."""
    name = f"d{len(definitions)}"
    definition.set("id", name)
    definitions[name] = definition
    return name


def used_definitions(content: Element, definitions: dict[str, Element]) -> list[Element]:
    """The definitions that some content refers to, directly or through others."""
    used: dict[str, Element] = {}
    waiting = [content]
    while waiting:
        for element in waiting.pop().iter():
            references = (value for name, value in element.items() if "url(" in value[:200] or name == "href")
            for name in (name for value in references for name in REFERENCE.findall(value[:200])):
                if name not in used and name in definitions:
                    used[name] = definitions[name]
                    waiting.append(used[name])
    return [*used.values()]


def union(boxes: Iterable[Box | None]) -> Box | None:
    found = [box for box in boxes if box]
    return reduce(unionRect, found) if found else None


def mapped(box: Box, matrix: Transform) -> Box:
    """The box round a box that is transformed."""
    left, top, right, bottom = box
    xs, ys = zip(*matrix.transformPoints([(left, top), (right, top), (left, bottom), (right, bottom)]), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def grown(box: Box, margin: float) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def intersection(first: Box, second: Box) -> Box | None:
    left, top = map(max, first[:2], second[:2])
    right, bottom = map(min, first[2:], second[2:])
    return (left, top, right, bottom) if left <= right and top <= bottom else None


def matrix_of(element: Element) -> Transform:
    return transform(element.get("transform"))


class Geometry:
    """The measures of one cleaned drawing, whose definitions are given by id."""

    def __init__(self, definitions: Mapping[str, Element], font_set: FontSet) -> None:
        self.definitions = definitions
        self.font_set = font_set

    def target(self, element: Element, attribute: str) -> Element | None:
        """The definition that an attribute refers to."""
        value = element.get(attribute, "")
        found = REFERENCE.search(value) if attribute == "href" or "url(" in value else None
        return self.definitions.get(found[1]) if found else None

    def box(self, element: Element, with_stroke: bool = False) -> Box | None:
        """The element's bounding box, before its own transform."""
        if element.tag in ("rect", "path"):
            box = outline_box(outline_of(element))
            if box and with_stroke and "stroke" in element.attrib:
                return grown(box, float(element.get("stroke-width", 1)) / 2)
            return box
        if element.tag == "use" and (bitmap := self.target(element, "href")) is not None:
            return 0, 0, float(bitmap.attrib["width"]), float(bitmap.attrib["height"])
        if element.tag == "text":
            return self._text_box(element)
        return union(self.placed_box(child, with_stroke) for child in element)

    def placed_box(self, element: Element, with_stroke: bool = False) -> Box | None:
        box = self.box(element, with_stroke)
        return mapped(box, matrix_of(element)) if box else None

    def _text_box(self, element: Element) -> Box | None:
        runs = text.runs_of(element, self.font_set)
        box = union(text.run_box(run, self.font_set) for run in runs if run.words.strip())
        if box is None or text.is_straight(element):
            return box
        paths = [path for each in element.iter("textPath") if (path := self.target(each, "href")) is not None]
        if along := union(map(self.placed_box, paths)):
            return grown(along, size_of(box)[1])
        return grown(box, max(size_of(box)))

    def placements(self, element: Element, matrix: Transform = Identity) -> Iterator[tuple[Element, Transform]]:
        """Every element that is drawn, those of the patterns that fill shapes too, with its whole transform."""
        matrix = matrix.transform(matrix_of(element))
        yield element, matrix
        pattern = self.target(element, "fill")
        if pattern is not None and pattern.tag == "pattern" and (box := self.box(element)):
            tile = matrix.transform(_tile_matrix(pattern, box))
            for child in pattern:
                yield from ((each, tile.transform(matrix_of(each))) for each in child.iter())
        for child in element:
            yield from self.placements(child, matrix)


def _tile_matrix(pattern: Element, box: Box) -> Transform:
    """The scale of a pattern's content, in a shape of that box."""
    matrix = transform(pattern.get("patternTransform"))
    if view := view_box(pattern.get("viewBox")):
        width, height = numbers(f"{pattern.attrib['width']} {pattern.attrib['height']}")
        if pattern.get("patternUnits") != "userSpaceOnUse":
            width *= size_of(box)[0]
            height *= size_of(box)[1]
        return matrix.transform(fitted(view, width, height, pattern.get("preserveAspectRatio")))
    return matrix.scale(*size_of(box)) if pattern.get("patternContentUnits") == "objectBoundingBox" else matrix

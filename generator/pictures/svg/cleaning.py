"""Rewrites an SVG so that it holds only what is drawn, and says it in one way.

The copy is built from nothing, so no metadata, name, hidden layer or address of the original is in it. It has no CSS,
clone or nested viewport. It is made of `g`, `rect`, `path`, `text`, and a `use` for each placed bitmap, and each of
them carries its whole style, in user units. Its definitions are named `d0`, `d1` and so on.
"""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from generator.diagnostics import Fault
from generator.pictures import bitmaps
from generator.pictures.context import data_uri, is_xml
from generator.pictures.svg import definitions, lettering, values
from generator.pictures.svg.copier import Copier
from generator.pictures.svg.document import SvgFile, href_of, tag_of
from generator.pictures.svg.geometry import add_definition, matrix_of
from generator.pictures.svg.paths import outline_length, outline_of
from generator.pictures.svg.shapes import DASHES, MARKED_SHAPES, SHAPES, bare_shape, rectangle, scale_lengths
from generator.pictures.svg.style import MARKERS, URL, Style
from generator.pictures.svg.values import Box, UnsupportedError, written

DRAWN = (*SHAPES, "g", "a", "switch", "svg", "use", "image", "text", "foreignObject", "flowRoot", "mesh")
_UNDRAWN_PROPERTIES = (
    "mask-image", "-webkit-mask", "-webkit-mask-image", "offset-path", "perspective", "rotate", "scale", "translate",
    "background-image",
)  # fmt: skip
_BLEND_MODES = (
    "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn", "hard-light", "soft-light",
    "difference", "exclusion", "hue", "saturation", "color", "luminosity",
)  # fmt: skip
_FILTER_FUNCTION = re.compile(r"([\w-]+)\((?:[^()]|\([^()]*\))*\)")
_ORIGINS = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_PIXELATED = ("pixelated", "crisp-edges", "optimizeSpeed")


def natural_size(root: Element, declared: dict[str, str]) -> tuple[float | None, float | None]:
    """The width and the height that a drawing gives itself, in CSS pixels."""
    sides = (root.get(name) or declared.get(name, "") for name in ("width", "height"))
    width, height = (None if re.search(r"%|v[wh]|\(", side) else values.length(side) for side in sides)
    return (width if width and width > 0 else None), (height if height and height > 0 else None)


class Cleaner(Copier):
    """Makes the cleaned copy of one drawing, with all that it links to."""

    def content(self) -> Element:
        """One group that holds the whole drawing, in the units of its `viewBox`."""
        return self._whole(self.document, self.initial)

    def _whole(self, document: SvgFile, initial: Style) -> Element:
        style = self.style_of(document.root, document, initial)
        group = Element("g")
        background = style.own.get("background-color", "none")
        if solid := style.solid(background):
            canvas = values.view_box(document.root.get("viewBox")) or (0, 0, *style.viewport)
            group.append(rectangle(canvas))
            group[0].attrib |= {"fill": solid[0], "fill-opacity": written(solid[1])}
        elif "(" in background:
            raise UnsupportedError("a CSS `background` that is not one colour")
        group.extend(self.children(document.root, document, style))
        if style.own.get("transform", "none") != "none":  # A browser turns the root about its centre.
            style = replace(style, own={"transform-origin": "center", **style.own})
        return self.with_effects(group, document, style)

    def copy(self, element: Element, document: SvgFile, parent: Style, clone: Style | None = None) -> Element | None:
        """The cleaned element, or None if it draws nothing. `clone` is the style of the `use` that shows it."""
        tag = tag_of(element)
        is_drawn = tag in DRAWN or (tag == "symbol" and clone is not None)
        if not is_drawn or element in self._open or not self.applies(element):
            return None
        with self.entered(element):
            declared = document.declared(element)
            if declared.get("display") == "none" and tag != "symbol":
                return None
            style = parent.child(declared, partial(self.define, document=document))
            is_clipping = "clipping" in style.inherited
            if style.own.get("display") == "none" or not (is_clipping or values.fraction(style.own.get("opacity"))):
                return None
            if tag in ("svg", "symbol") and clone:
                size = {name: clone.own[name] for name in ("width", "height") if name in clone.own}
                style = replace(style, own={**style.own, **size})
            copy = self._drawn(tag, element, document, style)
            return None if copy is None else self.with_effects(copy, document, style)

    def _drawn(self, tag: str, element: Element, document: SvgFile, style: Style) -> Element | None:
        if tag in ("g", "a"):
            return _group(self.children(element, document, style))
        if tag == "switch":
            branch = next((child for child in element if tag_of(child) in DRAWN and self.applies(child)), None)
            return None if branch is None else _group([self.copy(branch, document, style)])
        if tag in ("svg", "symbol"):
            return self._nested(element, document, style)
        if tag == "use":
            return self._clone(element, document, style)
        if tag == "text":
            return lettering.cleaned_text(self, element, document, style)
        if style["visibility"] != "visible":
            return None
        if tag in SHAPES:
            return self._shape(tag, style)
        if tag == "image":
            return self.image(element, document, style)
        return self._undrawn(tag, element, style)

    def _shape(self, tag: str, style: Style) -> Element | None:
        shape = bare_shape(tag, style)
        if shape is None:
            return None
        if "clipping" in style.inherited:
            shape.set("clip-rule", style["clip-rule"])
            return shape
        shape.attrib |= style.painting()
        markers = {name: style[name] for name in MARKERS if style[name] != "none" and tag in MARKED_SHAPES}
        if markers:
            shape.attrib |= {**markers, "stroke-width": style["stroke-width"]}
        if "stroke" in shape.attrib and style.own.get("vector-effect") == "non-scaling-stroke":
            shape.set("vector-effect", "non-scaling-stroke")
        if "stroke-dasharray" in shape.attrib and (given := values.length(style.own.get("pathLength"))):
            scale_lengths(shape, DASHES, outline_length(outline_of(shape)) / given)
        return shape

    def _undrawn(self, tag: str, element: Element, style: Style) -> Element | None:
        if tag == "flowRoot":
            if not "".join(element.itertext()).strip():  # Inkscape leaves empty ones about.
                return None
            problem = UnsupportedError("flowed text (`flowRoot`)", "choose Text > Convert to Text in Inkscape")
            region = element.find("{*}flowRegion/{*}rect")
            if region is None:
                raise problem
            style = replace(style, own=region.attrib)
        elif tag == "foreignObject":
            if not len(element) and not (element.text or "").strip():
                return None
            problem = UnsupportedError("HTML (`foreignObject`)", "convert it to plain text or shapes")
        else:
            raise UnsupportedError(f"`{tag}`")
        return self.failing(rectangle(_area(style)), problem)

    def _nested(self, element: Element, document: SvgFile, style: Style) -> Element | None:
        if min(values.size_of(_area(style))) <= 0:
            return None
        content = _group(self.children(element, document, self.inside(element, style)))
        return None if content is None else self.nested(content, element, style)

    @staticmethod
    def inside(element: Element, style: Style) -> Style:
        """The style of an inner `svg` or a `symbol`, with the viewport that it gives to its children."""
        return replace(style, viewport=values.size_of(values.view_box(element.get("viewBox")) or _area(style)))

    def nested(self, content: Element, element: Element, style: Style) -> Element:
        """The content of an inner `svg` or a `symbol`, in the place of that element."""
        area = _area(style)
        is_clipped = style.own.get("overflow") not in ("visible", "auto")
        view = values.view_box(element.get("viewBox")) or (0, 0, *values.size_of(area))
        return self._in_viewport(content, view, area, element.get("preserveAspectRatio"), is_clipped)

    def _in_viewport(self, content: Element, view: Box, area: Box, aspect: str | None, is_clipped: bool) -> Element:
        matrix = Identity.translate(*area[:2]).transform(values.fitted(view, *values.size_of(area), aspect))
        content = _transformed(content, matrix)
        if not is_clipped:
            return content
        clip = Element("clipPath")
        clip.append(rectangle(area))
        group = Element("g", {"clip-path": f"url(#{add_definition(self.definitions, clip)})"})
        group.append(content)
        return group

    def _clone(self, element: Element, document: SvgFile, style: Style) -> Element | None:
        try:
            found = self.find(href_of(element), document)
        except Fault as fault:
            return self.failing(rectangle(_area(style)), fault)
        if found is None:
            return None
        painting = style.painting()
        paints = {"context-fill": painting.get("fill", "#000000"), "context-stroke": painting.get("stroke", "none")}
        return _group([self.copy(*found, style.adding(paints), clone=style)])

    def image(self, element: Element, document: SvgFile, style: Style) -> Element | None:
        """A linked or embedded picture, in its place."""
        address = href_of(element)
        if not address or 0 in (style.across("width"), style.down("height")):
            return None
        try:
            name, data = self.context.linked(address.partition("#")[0], document.name)
            if is_xml(data):
                found = self.find(address.partition("#")[0], document)
                return None if found is None else self._inner_drawing(found[1], element, style)
            bitmap = self._bitmap(data, name, style["image-rendering"] in _PIXELATED)
        except Fault as fault:
            if fault.diagnostic.code == "limit":
                raise
            return self.failing(rectangle(_area(style)), fault)
        width, height = (float(self.definitions[bitmap].attrib[side]) for side in ("width", "height"))
        aspect = element.get("preserveAspectRatio", "")
        area = _area(style, (width, height))
        placed = Element("use", href=f"#{bitmap}")
        return self._in_viewport(placed, (0, 0, width, height), area, aspect, is_clipped="slice" in aspect)

    def _bitmap(self, data: bytes, name: str, is_pixelated: bool) -> str:
        if (data, is_pixelated) not in self._bitmaps:
            bitmap = bitmaps.cleaned(data, name, self.context.span)
            width, height = map(str, bitmap.pixels)
            image = Element("image", width=width, height=height, href=data_uri(bitmap.data, bitmap.media_type))
            if is_pixelated:
                image.set("image-rendering", "optimizeSpeed")
            self._bitmaps[data, is_pixelated] = add_definition(self.definitions, image)
        return self._bitmaps[data, is_pixelated]

    def _inner_drawing(self, document: SvgFile, element: Element, style: Style) -> Element | None:
        if document.root in self._open or document is self.document:
            return None
        width, height = natural_size(document.root, document.declared(document.root))
        view = values.view_box(document.root.get("viewBox"))
        natural = (width, height) if width and height else values.size_of(view) if view else style.viewport
        area = _area(style, natural)
        view = view or (0, 0, *(natural if width and height else values.size_of(area)))
        with self.entered(document.root):
            content = self._whole(document, Style(values.size_of(view)))
        aspect = element.get("preserveAspectRatio", document.root.get("preserveAspectRatio"))
        return self._in_viewport(content, view, area, aspect, is_clipped=True)

    def define(self, address: str, document: SvgFile) -> str | None:
        """The `url()` of the cleaned gradient, pattern, marker, clip, mask or filter at an address."""
        found = self.find(address, document)
        if found is None:
            return None
        element = found[0]
        if element not in self._copies:
            self._copies[element] = None  # For a definition that refers to itself.
            with self.entered(element):
                copy = definitions.cleaned_definition(self, *found)
            self._copies[element] = None if copy is None else f"url(#{add_definition(self.definitions, copy)})"
        return self._copies[element]

    def with_effects(self, copy: Element, document: SvgFile, style: Style) -> Element:
        """The copy under the element's transform, clip, mask, filter, opacity and blend mode."""
        own = style.own
        for name in _UNDRAWN_PROPERTIES:
            if own.get(name, "none") != "none":
                raise UnsupportedError(f"the CSS property `{name}`")
        effects = {name: value for name in ("clip-path", "mask") if (value := self.reference(name, document, style))}
        if own.get("filter", "none") != "none" and (filters := self._filters(document, style)):
            effects["filter"] = filters
        if (opacity := values.fraction(own.get("opacity"))) < 1 and "clipping" not in style.inherited:
            effects["opacity"] = written(opacity)
        if (mode := own.get("mix-blend-mode", "normal")) in _BLEND_MODES:
            effects["style"] = f"mix-blend-mode:{mode}"
        elif mode.startswith("plus-"):
            raise UnsupportedError(f"the blend mode `{mode}`", "choose another one")
        elif own.get("isolation") == "isolate" and any("style" in each.attrib for each in copy.iter()):
            effects["style"] = "isolation:isolate"
        matrix = self._matrix(copy, style)
        if self._open and tag_of(self._open[-1]) == "use":
            matrix = matrix.translate(style.across("x") or 0, style.down("y") or 0)
        if effects:
            if copy.attrib.keys() & {"transform", "clip-path", "mask", "filter", "opacity", "style"}:
                inner = copy
                copy = Element("g")
                copy.append(inner)
            copy.attrib |= effects
        return _transformed(copy, matrix)

    def _filters(self, document: SvgFile, style: Style) -> str:
        filters = []
        for function in _FILTER_FUNCTION.finditer(style.own["filter"]):
            address = URL.match(function[0])
            filters.append(self.define(address[1], document) if address else definitions.css_filter(function[0], style))
        return " ".join(filter(None, filters))

    def _matrix(self, copy: Element, style: Style) -> Transform:
        own = style.own
        if "transform" not in own:
            return Identity
        box = (0.0, 0.0, *style.viewport)
        if own.get("transform-box", "view-box") != "view-box":
            box = (
                self.geometry.placed_box(copy, with_stroke=own["transform-box"] in ("stroke-box", "border-box")) or box
            )
        width, height = values.size_of(box)
        words = [*own.get("transform-origin", "0 0").split(), "center"][:2]
        if words[0] in ("top", "bottom") or words[-1] in ("left", "right"):
            words.reverse()
        x = box[0] + (values.length(_ORIGINS.get(words[0], words[0]), style.font_size, width) or 0)
        y = box[1] + (values.length(_ORIGINS.get(words[-1], words[-1]), style.font_size, height) or 0)
        return Identity.translate(x, y).transform(values.transform(own["transform"], (width, height))).translate(-x, -y)


def _group(children: list[Element | None] | list[Element]) -> Element | None:
    """The children as one element, or None if there are none."""
    drawn = [child for child in children if child is not None]
    if len(drawn) <= 1:
        return drawn[0] if drawn else None
    group = Element("g")
    group.extend(drawn)
    return group


def _transformed(element: Element, matrix: Transform) -> Element:
    if matrix != Identity:
        element.set("transform", values.matrix_text(matrix.transform(matrix_of(element))))
    return element


def _area(style: Style, natural: tuple[float, float] | None = None) -> Box:
    """What `x`, `y`, `width` and `height` describe. A missing side comes from `natural`, or else from the viewport."""
    width = style.across("width")
    height = style.down("height")
    if natural and width is None:
        width = natural[0] if height is None else height * natural[0] / natural[1]
    if natural and width is not None and height is None:
        height = width * natural[1] / natural[0]
    left = style.across("x") or 0
    top = style.down("y") or 0
    right = left + (style.viewport[0] if width is None else width)
    return left, top, right, top + (style.viewport[1] if height is None else height)

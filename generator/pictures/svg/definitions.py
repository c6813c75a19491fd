"""Cleans what shapes refer to: gradients, patterns, markers, clips, masks and filters."""

from __future__ import annotations

import re
from dataclasses import replace
from xml.etree.ElementTree import Element

from generator.pictures.svg import values
from generator.pictures.svg.copier import Copier
from generator.pictures.svg.document import SvgFile, href_of, tag_of
from generator.pictures.svg.geometry import add_definition
from generator.pictures.svg.style import Style
from generator.pictures.svg.values import UnsupportedError, written

_REGION = ("x", "y", "width", "height")
_ACROSS = ("x", "x1", "x2", "cx", "fx", "width", "refX", "markerWidth")
_DOWN = ("y", "y1", "y2", "cy", "fy", "height", "refY", "markerHeight")
_VIEW = ("viewBox", "preserveAspectRatio")
_AROUND = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}
# For each element: the attribute that gives the units of its lengths, those lengths, and its other attributes.
_KINDS: dict[str, tuple[str, dict[str, str], tuple[str, ...]]] = {
    "linearGradient": ("gradientUnits", {"x1": "0", "y1": "0", "x2": "100%", "y2": "0"}, ("spreadMethod",)),
    "radialGradient": (
        "gradientUnits",
        {"cx": "50%", "cy": "50%", "r": "50%", "fx": "", "fy": "", "fr": ""},
        ("spreadMethod",),
    ),
    "pattern": ("patternUnits", dict.fromkeys(_REGION, "0"), ("patternContentUnits", *_VIEW)),
    "marker": (
        "",
        {"refX": "0", "refY": "0", "markerWidth": "3", "markerHeight": "3"},
        ("markerUnits", "orient", "overflow", *_VIEW),
    ),
    "clipPath": ("", {}, ("clipPathUnits",)),
    "mask": ("maskUnits", _AROUND, ("maskContentUnits", "mask-type")),
    "filter": ("filterUnits", _AROUND, ("primitiveUnits",)),
}
_TRANSFORMS = {"gradientUnits": "gradientTransform", "patternUnits": "patternTransform"}
_PRIMITIVES = (
    "feBlend", "feColorMatrix", "feComponentTransfer", "feComposite", "feConvolveMatrix", "feDiffuseLighting",
    "feDisplacementMap", "feDistantLight", "feDropShadow", "feFlood", "feFuncA", "feFuncB", "feFuncG", "feFuncR",
    "feGaussianBlur", "feImage", "feMerge", "feMergeNode", "feMorphology", "feOffset", "fePointLight",
    "feSpecularLighting", "feSpotLight", "feTile", "feTurbulence",
)  # fmt: skip
_PRIMITIVE_ATTRIBUTES = (
    *_REGION, "amplitude", "azimuth", "baseFrequency", "bias", "diffuseConstant", "divisor", "dx", "dy", "edgeMode",
    "elevation", "exponent", "intercept", "k1", "k2", "k3", "k4", "kernelMatrix", "limitingConeAngle", "mode", "offset",
    "operator", "order", "pointsAtX", "pointsAtY", "pointsAtZ", "preserveAlpha", "preserveAspectRatio", "radius",
    "scale", "seed", "slope", "specularConstant", "specularExponent", "stdDeviation", "stitchTiles", "surfaceScale",
    "tableValues", "targetX", "targetY", "type", "values", "xChannelSelector", "yChannelSelector", "z",
)  # fmt: skip
_UNDRAWN_INPUTS = ("BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint")
_CSS_FILTERS = (
    "blur", "brightness", "contrast", "drop-shadow", "grayscale", "hue-rotate", "invert", "opacity", "saturate",
    "sepia",
)  # fmt: skip
_MOST_OCTAVES = 9  # Each is half as strong as the last, so more change no pixel.


def cleaned_definition(copier: Copier, element: Element, document: SvgFile) -> Element | None:
    """The cleaned copy, or None if the element is no definition."""
    tag = tag_of(element)
    if tag in ("meshgradient", "meshGradient", "hatch"):
        raise UnsupportedError("a hatch (`hatch`)" if tag == "hatch" else f"a mesh gradient (`{tag}`)")
    if tag in ("solidColor", "solidcolor"):
        raise UnsupportedError(f"`{tag}`", "give its colour to the shapes")
    if tag not in _KINDS:
        return None
    chain = _templates(copier, element, document)
    style = copier.style_in_place(element, document)
    own = {name: value for each, _ in reversed(chain) for name, value in each.items()} | dict(style.own)
    copy = Element(tag, _attributes(tag, own, style))
    # The first of them that has content gives it.
    holder, document = next((link for link in chain if any(map(_is_content, link[0]))), chain[0])
    inner = copier.style_in_place(holder, document)
    if tag.endswith("Gradient"):
        copy.extend(_stops(copier, holder, document, inner))
    elif tag == "filter":
        copy.extend(_primitives(copier, holder, document, inner, {}))
        if copy.get("primitiveUnits") == "objectBoundingBox" and copy.find("feDisplacementMap") is not None:
            raise UnsupportedError("`feDisplacementMap` in relative `primitiveUnits`", "give its `scale` in user units")
    else:
        if view := values.view_box(own.get("viewBox")):
            inner = replace(inner, viewport=values.size_of(view))
        if tag == "clipPath":
            inner = inner.adding({"clipping": "yes"})
        copy.extend(copier.children(holder, document, inner))
    for name in ("clip-path", "mask"):
        if tag in ("clipPath", "mask") and (reference := copier.reference(name, document, style)):
            copy.set(name, reference)
    return copy


def _is_content(element: Element) -> bool:
    return tag_of(element) not in ("title", "desc", "metadata") and "}" not in tag_of(element)


def _templates(copier: Copier, element: Element, document: SvgFile) -> list[tuple[Element, SvgFile]]:
    """The element, then those that it takes its missing attributes from."""
    chain = {element: document}
    while (found := copier.find(href_of(element), document)) and found[0] not in chain:
        element, document = found
        with copier.entered(element):
            chain[element] = document
    return [*chain.items()]


def _attributes(tag: str, own: dict[str, str], style: Style) -> dict[str, str]:
    units, lengths, others = _KINDS[tag]
    attributes = {name: own[name] for name in (units, *others) if name in own}
    is_relative = bool(units) and own.get(units) != "userSpaceOnUse"
    for name, default in lengths.items():
        whole = style.viewport[0] if name in _ACROSS else style.viewport[1] if name in _DOWN else style.diagonal
        value = values.length(own.get(name, default), style.font_size, 1 if is_relative else whole)
        if value is None:
            value = values.length(default, whole=1 if is_relative else whole)
        if value is not None:
            attributes[name] = written(value)
    name = "transform" if tag == "clipPath" else _TRANSFORMS.get(units, "")
    if name in own:
        attributes[name] = values.matrix_text(values.transform(own[name]))
    return attributes


def _colour(name: str, style: Style, default: str) -> tuple[str, float]:
    return style.solid(style.own.get(name, default)) or (default, 1)


def _stops(copier: Copier, gradient: Element, document: SvgFile, parent: Style) -> list[Element]:
    stops = []
    offset = 0.0
    for element in gradient:
        if tag_of(element) == "stop":
            with copier.entered(element):
                style = copier.style_of(element, document, parent)
            offset = max(offset, values.fraction(element.get("offset"), default=0))
            colour, opacity = _colour("stop-color", style, "#000000")
            opacity *= values.fraction(style.own.get("stop-opacity"))
            attributes = {"offset": written(offset), "stop-color": colour, "stop-opacity": written(opacity)}
            stops.append(Element("stop", attributes))
    return stops


def _primitives(
    copier: Copier, holder: Element, document: SvgFile, parent: Style, results: dict[str, str]
) -> list[Element]:
    """The steps of a filter. `results` gives their new names."""
    copies = []
    for element in holder:
        tag = tag_of(element)
        if tag not in _PRIMITIVES:
            continue
        style = copier.style_of(element, document, parent)
        copy = Element(tag, {name: element.attrib[name] for name in _PRIMITIVE_ATTRIBUTES if name in element.attrib})
        copy.set("color-interpolation-filters", style["color-interpolation-filters"])
        for name in ("in", "in2"):
            source = element.get(name, "")
            if source in _UNDRAWN_INPUTS:
                raise UnsupportedError(f"a filter that reads `{source}`", "set the blend mode on the object itself")
            if source in ("SourceGraphic", "SourceAlpha") or source in results:
                copy.set(name, results.get(source, source))
        with copier.entered(element):
            copy.extend(_primitives(copier, element, document, style, results))
        if "result" in element.attrib:
            copy.set("result", results.setdefault(element.attrib["result"], f"r{len(results)}"))
        if tag in ("feFlood", "feDropShadow"):
            colour, opacity = _colour("flood-color", style, "#000000")
            copy.set("flood-color", colour)
            copy.set("flood-opacity", written(opacity * values.fraction(style.own.get("flood-opacity"))))
        elif tag.endswith("Lighting"):
            copy.set("lighting-color", _colour("lighting-color", style, "#ffffff")[0])
        elif tag == "feTurbulence":
            copy.set("numOctaves", written(min(_MOST_OCTAVES, values.length(element.get("numOctaves", "1")) or 0)))
        elif tag == "feImage":
            _set_filter_image(copier, copy, element, document, style)
        copies.append(copy)
    return copies


def _set_filter_image(copier: Copier, copy: Element, element: Element, document: SvgFile, style: Style) -> None:
    if href_of(element).startswith("#"):
        found = copier.find(href_of(element), document)
        drawn = copier.copy(*found, copier.initial) if found else None
        if drawn is not None:
            copy.set("href", f"#{add_definition(copier.definitions, drawn)}")
        return
    placed = copier.image(element, document, replace(style, own={}))
    bitmap = None if placed is None or placed.tag != "use" else copier.geometry.target(placed, "href")
    if bitmap is None:
        raise UnsupportedError("a filter whose `feImage` is not a readable JPEG or PNG")
    copy.set("href", bitmap.attrib["href"])


def css_filter(function: str, style: Style) -> str:
    """A filter such as `drop-shadow(…)`, with its lengths in user units."""
    name, _, arguments = function.removesuffix(")").partition("(")
    if name not in _CSS_FILTERS:
        raise UnsupportedError(f"the filter `{name}()`")
    if name == "blur":
        return f"blur({written(values.length(arguments, style.font_size) or 0)}px)"
    if name != "drop-shadow":
        return function
    words = re.findall(r"[\w-]+\([^)]*\)|\S+", arguments)
    colour, opacity = next(filter(None, map(style.solid, [*words, "currentcolor"])))
    lengths = values.lengths(" ".join(word for word in words if not style.solid(word)), style.font_size)
    offsets = " ".join(f"{written(length)}px" for length in lengths)
    return f"drop-shadow({offsets} {colour}{round(255 * opacity):02x})"

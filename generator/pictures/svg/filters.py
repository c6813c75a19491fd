"""Rewrites the filters that resvg would not draw as a browser does."""

from __future__ import annotations

import copy
import math
from xml.etree.ElementTree import Element

from generator.pictures.svg import values
from generator.pictures.svg.values import written

_LIGHTING = ("feDiffuseLighting", "feSpecularLighting")


def needs_correcting(definition: Element) -> bool:
    return any(step.tag in ("feDisplacementMap", *_LIGHTING) for step in definition)


def corrected(definition: Element, scale: float) -> Element:
    """A copy of a filter, for a shape whose unit covers `scale` pixels."""
    steps: list[Element] = []
    for step in map(copy.deepcopy, definition):
        if step.tag in _LIGHTING:  # resvg takes the height of the relief in pixels, which flattens it.
            step.set("surfaceScale", written(scale * (values.length(step.get("surfaceScale", "1")) or 0)))
        if step.tag == "feDisplacementMap":
            steps += _displacement(step, steps)
        else:
            steps.append(step)
    result = Element("filter", definition.attrib)
    result.extend(steps)
    return result


def _displacement(step: Element, before: list[Element]) -> list[Element]:
    """resvg applies `scale` twice, and darkens the map by its opacity. So it gets the root, and an opaque map."""
    distance = values.length(step.get("scale")) or 0
    name = f"map{len(before)}"
    if "in" not in step.attrib:
        step.set("in", before[-1].attrib.setdefault("result", f"before-{name}") if before else "SourceGraphic")
    rows = [_channel_row(step.get(f"{axis}ChannelSelector", "A"), is_reversed=distance < 0) for axis in "xy"]
    opaque_map = Element("feColorMatrix", result=name, values=" ".join([*rows, "0 0 0 0 0", "0 0 0 0 1"]))
    opaque_map.set("color-interpolation-filters", step.attrib["color-interpolation-filters"])
    if "in2" in step.attrib:
        opaque_map.set("in", step.attrib["in2"])
    step.attrib |= {"in2": name, "xChannelSelector": "R", "yChannelSelector": "G"}
    step.set("scale", written(math.sqrt(abs(distance))))
    return [opaque_map, step]


def _channel_row(channel: str, is_reversed: bool) -> str:
    """The row of a colour matrix that reads one channel."""
    weight = -1 if is_reversed else 1
    offset = 1 if is_reversed else 0
    return written(*(weight if each == channel else 0 for each in "RGBA"), offset)

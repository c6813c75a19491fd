"""Rewrites the basic shapes of SVG as paths, in user units."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from generator.pictures.svg.style import Style
from generator.pictures.svg.values import Box, length, numbers, size_of, written

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
MARKED_SHAPES = ("path", "line", "polyline", "polygon")
DASHES = ("stroke-dasharray", "stroke-dashoffset")

_CSS_PATH = re.compile(r"""path\(\s*["'](.*)["']\s*\)""", re.DOTALL)
_NOT_PATH_DATA = re.compile(r"[^achlmqstvze\d\s.,+-]", re.IGNORECASE)


def rectangle(box: Box) -> Element:
    width, height = size_of(box)
    return Element("rect", x=written(box[0]), y=written(box[1]), width=written(width), height=written(height))


def scale_lengths(shape: Element, names: tuple[str, ...], scale: float) -> None:
    """Multiply the numbers of those attributes."""
    for name in shape.attrib.keys() & names:
        shape.set(name, written(*(scale * number for number in numbers(shape.attrib[name]))))


def bare_shape(tag: str, style: Style) -> Element | None:
    """The shape as an unpainted `rect` or `path`, or None if it has no extent."""
    if tag == "rect":
        return _rect(style)
    if tag in ("circle", "ellipse"):
        data = _ellipse(tag, style)
    elif tag == "line":
        start = written(style.across("x1") or 0, style.down("y1") or 0)
        data = f"M{start}L{written(style.across('x2') or 0, style.down('y2') or 0)}"
    elif tag == "path":
        data = style.own.get("d", "")
        data = _NOT_PATH_DATA.split(found[1] if (found := _CSS_PATH.fullmatch(data)) else data, maxsplit=1)[0]
    else:
        points = numbers(style.own.get("points", ""))
        data = f"M{written(*points[: len(points) // 2 * 2])}" if len(points) >= 4 else ""
        if data and tag == "polygon":
            data += "Z"
    return Element("path", d=data) if data else None


def _radii(style: Style) -> tuple[float, float]:
    """Either one stands for the other."""
    across = style.across("rx")
    down = style.down("ry")
    return (down if across is None else across) or 0, (across if down is None else down) or 0


def _rect(style: Style) -> Element | None:
    left = style.across("x") or 0
    top = style.down("y") or 0
    width = style.across("width") or 0
    height = style.down("height") or 0
    if width <= 0 or height <= 0:
        return None
    across, down = map(min, _radii(style), (width / 2, height / 2))
    if across <= 0 or down <= 0:
        return rectangle((left, top, left + width, top + height))
    corner = f"a{written(across, down)} 0 0 1 "
    sides = (
        f"M{written(left + across, top)}",
        f"h{written(width - 2 * across)}{corner}{written(across, down)}",
        f"v{written(height - 2 * down)}{corner}{written(-across, down)}",
        f"h{written(2 * across - width)}{corner}{written(-across, -down)}",
        f"v{written(2 * down - height)}{corner}{written(across, -down)}z",
    )
    return Element("path", d="".join(sides))


def _ellipse(tag: str, style: Style) -> str:
    if tag == "circle":
        across = down = length(style.own.get("r"), style.font_size, style.diagonal) or 0
    else:
        across, down = _radii(style)
    if across <= 0 or down <= 0:
        return ""
    start = written((style.across("cx") or 0) + across, style.down("cy") or 0)
    quarters = ((-across, down), (-across, -down), (across, -down), (across, down))
    return f"M{start}" + "".join(f"a{written(across, down)} 0 0 1 {written(*end)}" for end in quarters) + "z"

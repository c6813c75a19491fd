"""The computed style of an element: inherited, with its variables resolved and its lengths in user units."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from generator.pictures.svg.values import UnsupportedError, colour, fraction, length, lengths, numbers, written

# The properties that are inherited, with their initial values.
PAINTING = {
    "fill": "#000000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "paint-order": "normal",
}
MARKERS = {"marker-start": "none", "marker-mid": "none", "marker-end": "none"}
LETTERING = {
    "font-family": "sans-serif",
    "font-size": "16",
    "font-weight": "400",
    "font-style": "normal",
    "font-variant": "normal",
    "letter-spacing": "0",
    "word-spacing": "0",
    "text-anchor": "start",
    "text-decoration": "none",
    "dominant-baseline": "auto",
    "writing-mode": "horizontal-tb",
}
# Text cannot be drawn unless these have their initial values.
UNDRAWN_LETTERING = {
    "font-feature-settings": "normal",
    "font-variant-numeric": "normal",
    "font-variant-position": "normal",
    "text-shadow": "none",
}
_INITIAL = {
    **PAINTING,
    **MARKERS,
    **LETTERING,
    **UNDRAWN_LETTERING,
    "color": "#000000",
    "color-interpolation-filters": "linearRGB",
    "direction": "ltr",
    "image-rendering": "auto",
    "text-transform": "none",
    "visibility": "visible",
    "white-space": "normal",
}
_KEYWORDS = {
    "fill-rule": ("nonzero", "evenodd"),
    "clip-rule": ("nonzero", "evenodd"),
    "stroke-linecap": ("butt", "round", "square"),
    "stroke-linejoin": ("miter", "round", "bevel"),
    "text-anchor": ("start", "middle", "end"),
}
_FONT_SIZES = {"xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32}
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|(?<!var)\([^()]*\))*))?\)")
_LONGEST_VALUE = 10_000  # Variables that cite one another could otherwise double without end.
_MOST_SUBSTITUTIONS = 20
URL = re.compile(r"""url\(\s*["']?(.*?)["']?\s*\)""", re.IGNORECASE)

# Gives the `url()` of the cleaned copy of what an address leads to, or None if it leads to nothing.
Define = Callable[[str], str | None]


@dataclass(frozen=True)
class Style:
    """What an element hands down to its children, and `own`, which is all that it declares itself."""

    viewport: tuple[float, float]
    inherited: Mapping[str, str] = field(default_factory=lambda: _INITIAL)
    own: Mapping[str, str] = field(default_factory=dict)

    def __getitem__(self, name: str) -> str:
        return self.inherited[name]

    @property
    def font_size(self) -> float:
        return float(self["font-size"])

    @property
    def diagonal(self) -> float:
        return math.hypot(*self.viewport) / math.sqrt(2)

    def across(self, name: str) -> float | None:
        return length(self.own.get(name), self.font_size, self.viewport[0])

    def down(self, name: str) -> float | None:
        return length(self.own.get(name), self.font_size, self.viewport[1])

    def adding(self, values: Mapping[str, str]) -> Style:
        return replace(self, inherited={**self.inherited, **values})

    def child(self, declared: Mapping[str, str], define: Define) -> Style:
        """The style of a child that declares these attributes and properties."""
        inherited = dict(self.inherited)
        for name, value in declared.items():
            if name.startswith("--"):
                inherited[name] = _substituted(value, {**inherited, **declared}) or ""
        own = {}
        for name, value in declared.items():
            resolved = self.own.get(name) if value == "inherit" else _substituted(value, inherited)
            if resolved and resolved != "unset" and not (value == "inherit" and name in _INITIAL):
                own[name] = _INITIAL.get(name, "") if resolved == "initial" else resolved
        style = Style(self.viewport, inherited, own)
        # Other lengths may be given in ems.
        for name in sorted(own.keys() & _INITIAL.keys(), key=lambda name: (name != "font-size", name)):
            if computed := style._computed(name, own[name], define):
                inherited[name] = computed
        return style

    def _computed(self, name: str, value: str, define: Define) -> str | None:
        """None for a value that is not valid, which leaves the inherited one in force."""
        if name in ("fill", "stroke"):
            return _paint(value, define)
        if name in MARKERS:
            marker = URL.match(value)
            return (define(marker[1]) if marker else None) or "none"
        if name in _KEYWORDS:
            return value if value in _KEYWORDS[name] else None
        if name == "color":
            return value if colour(value) else None
        if name == "font-size":
            return self._font_size(value)
        if name == "font-weight":
            return self._font_weight(value)
        if name.endswith("-opacity"):
            return written(fraction(value))
        if name == "stroke-dasharray":
            dashes = lengths(value, self.font_size, self.diagonal)
            return written(*dashes) if any(dashes) and min(dashes) >= 0 else "none"
        if name in ("stroke-width", "stroke-dashoffset", "stroke-miterlimit", "letter-spacing", "word-spacing"):
            return written(length(value, self.font_size, self.diagonal) or 0)
        if name == "text-decoration" and value == "none":  # It does not undo that of an ancestor.
            return None
        return value

    def _font_size(self, value: str) -> str | None:
        value = {"smaller": "83.3%", "larger": "120%"}.get(value, value)
        size = _FONT_SIZES.get(value) or length(value, self.font_size, self.font_size)
        return None if size is None or size < 0 else written(size)

    def _font_weight(self, value: str) -> str | None:
        named = {"normal": 400, "bold": 700, "bolder": 700, "lighter": 400 if self["font-weight"] > "500" else 100}
        weight = named.get(value) or next(iter(numbers(value)), None)
        return None if weight is None else str(min(900, max(100, round(weight / 100) * 100)))

    def solid(self, value: str) -> tuple[str, float] | None:
        """A colour and its opacity, where `currentColor` is this element's."""
        return colour(self["color"] if value.lower() == "currentcolor" else value)

    def painting(self) -> dict[str, str]:
        """The attributes that paint a shape or some text, less those that have their initial value."""
        values = {name: self[name] for name in PAINTING}
        for name in ("fill", "stroke"):
            values[name] = self.inherited.get(values[name], values[name])  # A clone's `context-fill`
            if solid := self.solid(values[name]):
                values[name] = solid[0]
                values[f"{name}-opacity"] = written(solid[1] * float(values[f"{name}-opacity"]))
            if values[f"{name}-opacity"] == "0":
                values[name] = "none"
        if float(values["stroke-width"]) <= 0:
            values["stroke"] = "none"
        for name in ("fill", "stroke"):
            if values[name] == "none":
                values |= {other: PAINTING[other] for other in PAINTING if other.startswith(f"{name}-")}
        order = [word for word in values["paint-order"].split() if word in ("fill", "stroke", "markers")]
        order += [word for word in ("fill", "stroke", "markers") if word not in order]
        values["paint-order"] = "normal" if order == ["fill", "stroke", "markers"] else " ".join(order)
        return {name: value for name, value in values.items() if value != PAINTING[name]}


def is_painted(attributes: Mapping[str, str]) -> bool:
    return attributes.get("fill") != "none" or attributes.get("stroke", "none") != "none"


def _substituted(value: str, variables: Mapping[str, str]) -> str | None:
    """The value with each `var()` replaced, or None if one of them has no value."""
    for _ in range(_MOST_SUBSTITUTIONS):
        if "var(" not in value:
            return value
        if len(value) > _LONGEST_VALUE:
            break
        value = _VARIABLE.sub(lambda found: variables.get(found[1]) or (found[2] or "").strip() or "\0", value)
        if "\0" in value:
            return None
    raise UnsupportedError("a `var()` that cannot be resolved", "write its value in its place")


def _paint(value: str, define: Define) -> str | None:
    if server := URL.match(value):
        return define(server[1]) or _paint(value[server.end() :].strip(), define) or "none"
    if value.lower() in ("none", "currentcolor", "context-fill", "context-stroke"):
        return value.lower()
    if colour(value):
        return value
    if function := re.match(r"color-mix|light-dark|device-cmyk|\w+(?=\(\s*from\b)", value):
        raise UnsupportedError(f"the colour function `{function[0]}()`", "write the colour as `#rrggbb`")
    return None

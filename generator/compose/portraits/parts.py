"""The artwork in assets/portraits, read as filled outlines on named layers. docs/portraits.md gives its conventions."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from random import Random
from xml.etree import ElementTree

from generator.compose.portraits.brushes import TEXTURES, dashed, stroked, tapered
from generator.compose.portraits.curves import Curve, mirrored, read_path, resampled
from generator.system.files import BUNDLED

_SHADOW_OFFSET = 7 + 15j
_EDGE = {"stroke": "#080808", "stroke-width": "3"}
_MODIFIERS = {"pair", "whole", "edged", "casts"}


@dataclass(frozen=True)
class Shape:
    layer: str
    outlines: list[Curve]
    paint: str  # The name of a tone, or a hex colour.
    opacity: float = 1.0


@cache
def shapes_of(name: str) -> tuple[Shape, ...]:
    """The shapes of the part with this id, in painting order. A word that only sets a tone or a proportion has none."""
    chance = Random(name)
    return tuple(
        shape
        for group in _catalogue().get(name, [])
        for path in group
        for shape in _read(group.attrib["data-layer"], path.attrib, chance)
    )


@cache
def _catalogue() -> dict[str, list[ElementTree.Element]]:
    sheets = sorted((BUNDLED / "assets" / "portraits").glob("*.svg"))
    return {part.attrib["id"]: list(part) for sheet in sheets for part in ElementTree.parse(sheet).getroot()}


def _read(layer: str, path: dict[str, str], chance: Random) -> Iterator[Shape]:
    classes = path.get("class", "").split()
    fill = next((name for name in classes if name not in _MODIFIERS), path.get("fill", "#000"))
    opacity = float(path.get("opacity", 1))
    if "edged" in classes:
        path = _EDGE | path
    curves = read_path(path["d"])
    if "whole" in classes:
        curves = [curve + mirrored(curve)[::-1] for curve in curves]
    if "data-brush" in path:
        curves = [tapered(resampled(curve, max(7, len(curve))), float(path["data-brush"])) for curve in curves]
    for side in [curves, [mirrored(curve) for curve in curves]] if "pair" in classes else [curves]:
        if "data-texture" in path:
            texture, count, size = path["data-texture"].split()
            for tone, outlines in TEXTURES[texture](side[0], side[-1], int(count), float(size), chance).items():
                yield Shape(layer, outlines, tone)
        elif fill != "none":
            yield Shape(layer, side, fill, opacity * float(path.get("fill-opacity", 1)))
        if "stroke" in path:
            yield Shape(layer, _stroke(side, path), path["stroke"], opacity)
        if "casts" in classes:
            yield Shape("shade", [[point + _SHADOW_OFFSET for point in curve] for curve in side], "#000")


def _stroke(lines: list[Curve], path: dict[str, str]) -> list[Curve]:
    if pattern := [int(length) for length in path.get("stroke-dasharray", "").split()]:
        lines = [dash for line in lines for dash in dashed(line, pattern)]
    return [stroked(line, float(path["stroke-width"])) for line in lines]

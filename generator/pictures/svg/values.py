"""The values of SVG and CSS: numbers, lengths, colours and transforms."""

from __future__ import annotations

import math
import re
from functools import lru_cache

from fontTools.misc.transform import Identity, Transform
from tinycss2.color4 import parse_color

Box = tuple[float, float, float, float]  # Left, top, right and bottom.

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?"
PIXELS_PER_MM = 96 / 25.4

_DIMENSION = re.compile(rf"({NUMBER})([a-zA-Z]*|%)(?![a-zA-Z%])")
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": PIXELS_PER_MM, "rem": 16}
_EMS = {"em": 1, "ex": 0.5, "ch": 0.5}
_DEGREES = {"": 1, "deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_FUNCTION = re.compile(r"([a-zA-Z]\w*)\s*\(([^)]*)\)")
_XYZ_TO_LINEAR_SRGB = ((3.2410, -1.5374, -0.4986), (-0.9692, 1.8760, 0.0416), (0.0556, -0.2040, 1.0570))
_XYZ_D50_TO_LINEAR_SRGB = ((3.1339, -1.6169, -0.4906), (-0.9788, 1.9161, 0.0335), (0.0719, -0.2290, 1.4052))
_P3_TO_LINEAR_SRGB = ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983))


class UnsupportedError(Exception):
    """A drawing uses something that cannot be printed. The arguments are its name, and what to do about it."""

    def __init__(self, feature: str, hint: str = "redraw that part without it") -> None:
        super().__init__(feature, hint)


def written(*values: float) -> str:
    """Numbers as an attribute holds them."""
    return " ".join(f"{value:.8g}" for value in values)


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def lengths(text: str, font_size: float = 16, whole: float = 0) -> list[float]:
    """A list of lengths in user units. A percentage is a share of `whole`."""
    if "(" in text:
        raise UnsupportedError(f"`{text.partition('(')[0].strip()}()` as a length", "write the length as a number")
    found = []
    for number, unit in _DIMENSION.findall(text.lower()):
        if unit == "%":
            found.append(float(number) * whole / 100)
        elif unit in _EMS:
            found.append(float(number) * font_size * _EMS[unit])
        elif unit in _PIXELS:
            found.append(float(number) * _PIXELS[unit])
        else:
            raise UnsupportedError(f"the unit `{unit}`", "write the length as a number")
    return found


def length(text: str | None, font_size: float = 16, whole: float = 0) -> float | None:
    """One length, or None for a keyword such as `auto`."""
    found = lengths(text or "", font_size, whole)
    return found[0] if found else None


def fraction(text: str | None, default: float = 1) -> float:
    """An opacity or an offset, from 0 to 1."""
    value = length(text, whole=1)
    return default if value is None else min(1, max(0, value))


@lru_cache(maxsize=4096)
def colour(text: str) -> tuple[str, float] | None:
    """A colour as `#rrggbb` and its opacity, or None if the text is no colour."""
    parsed = parse_color(text.partition("icc-color")[0].strip())
    if parsed is None or isinstance(parsed, str):
        return None
    if parsed.space in ("srgb", "hsl", "hwb"):
        levels = parsed.to("srgb").coordinates
    elif parsed.space in ("lab", "lch"):
        levels = _encoded(_XYZ_D50_TO_LINEAR_SRGB, parsed.to("xyz-d50").coordinates)
    elif parsed.space in ("oklab", "oklch"):
        levels = _encoded(_XYZ_TO_LINEAR_SRGB, parsed.to("xyz-d65").coordinates)
    elif parsed.space == "display-p3":  # Figma adds it to every colour of a wide-gamut file.
        levels = _encoded(_P3_TO_LINEAR_SRGB, tuple(_linear(level or 0) for level in parsed.coordinates))
    else:
        raise UnsupportedError(f"the colour space `{parsed.space}`", "write the colour as `#rrggbb`")
    return "#" + bytes(round(255 * min(1, max(0, level))) for level in levels).hex(), parsed.alpha


def _linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)


def _encoded(matrix: tuple[tuple[float, ...], ...], coordinates: tuple[float, ...]) -> list[float]:
    linear = (sum(weight * value for weight, value in zip(row, coordinates, strict=True)) for row in matrix)
    return [12.92 * level if level <= 0.0031308 else 1.055 * level ** (1 / 2.4) - 0.055 for level in linear]


def transform(text: str | None, size: tuple[float, float] = (0, 0)) -> Transform:
    """The matrix of a `transform`, in either syntax. Percentages are shares of `size`."""
    matrix = Identity
    for name, arguments in _FUNCTION.findall(text or ""):
        matrix = matrix.transform(_step(name.lower(), arguments, size))
    return matrix


def _step(name: str, arguments: str, size: tuple[float, float]) -> Transform:
    if name.startswith("translate") and name != "translatez":
        across = [*lengths(arguments, whole=size[0]), 0]
        down = [*lengths(arguments, whole=size[1]), 0, 0]
        if name == "translatey":
            return Identity.translate(0, down[0])
        return Identity.translate(across[0], down[1])
    values = [*numbers(arguments)]
    if not values:
        return Identity
    if name == "matrix":
        return Transform(*values) if len(values) == 6 else Identity
    if name in ("scale", "scalex", "scaley"):
        factors = lengths(arguments, whole=1)
        return Identity.scale(1 if name == "scaley" else factors[0], 1 if name == "scalex" else factors[-1])
    angles = [math.radians(float(n) * _DEGREES.get(unit, 1)) for n, unit in _DIMENSION.findall(arguments)] or [0]
    if name in ("rotate", "rotatez"):
        x, y = values[1:] if len(values) == 3 else (0, 0)
        return Identity.translate(x, y).rotate(angles[0]).translate(-x, -y)
    if name == "skewy":
        return Identity.skew(0, angles[0])
    if name in ("skew", "skewx"):
        return Identity.skew(*angles[:2])
    raise UnsupportedError(f"the transform `{name}()`")


def matrix_text(matrix: Transform) -> str:
    return f"matrix({written(*matrix)})"


def determinant(matrix: Transform) -> float:
    return float(matrix.xx * matrix.yy - matrix.xy * matrix.yx)


def scales(matrix: Transform) -> tuple[float, float]:
    """How long a unit across and a unit down become."""
    return math.hypot(matrix.xx, matrix.xy), math.hypot(matrix.yx, matrix.yy)


def view_box(text: str | None) -> Box | None:
    values = numbers(text or "")
    if len(values) != 4 or min(values[2:]) <= 0:
        return None
    left, top, width, height = values
    return left, top, left + width, top + height


def size_of(box: Box) -> tuple[float, float]:
    return box[2] - box[0], box[3] - box[1]


def fitted(box: Box, width: float, height: float, aspect: str | None) -> Transform:
    """The matrix that puts a `viewBox` in a viewport, as its `preserveAspectRatio` says."""
    aspect = aspect or ""
    box_width, box_height = size_of(box)
    across = width / box_width
    down = height / box_height
    if "none" not in aspect:
        across = down = max(across, down) if "slice" in aspect else min(across, down)
    left = (width - box_width * across) * _alignment(aspect, "x")
    top = (height - box_height * down) * _alignment(aspect, "Y")
    return Identity.translate(left, top).scale(across, down).translate(-box[0], -box[1])


def _alignment(aspect: str, axis: str) -> float:
    if f"{axis}Min" in aspect:
        return 0
    return 1 if f"{axis}Max" in aspect else 0.5

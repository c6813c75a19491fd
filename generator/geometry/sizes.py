"""Sizes, in millimetres."""

from __future__ import annotations

import re
from dataclasses import dataclass

from generator.diagnostics import Fault, Text, suggest
from generator.system.limits import MAX_SIDE

BLEED = 4.0
SAFE_ZONE = 4.0
TALLEST_STACK = 50.0  # A thicker deck is split, in a box or between tuck boxes.
POINTS_PER_MM = 72 / 25.4


@dataclass(frozen=True)
class Size:
    width: float
    height: float

    def turned(self) -> Size:
        return Size(self.height, self.width)

    def upright(self) -> Size:
        return self.turned() if self.width > self.height else self

    def fits(self, room: Size) -> bool:
        """Tell whether it lies flat in a room, one way or the other."""
        return self.upright().width <= room.upright().width and self.upright().height <= room.upright().height

    def __str__(self) -> str:
        return f"{self.width:g} × {self.height:g} mm"


@dataclass(frozen=True)
class Volume:
    width: float
    height: float
    depth: float

    def __str__(self) -> str:
        return f"{self.width:g} × {self.height:g} × {self.depth:g} mm"


@dataclass(frozen=True)
class Area:
    """A rectangle on a page, from its bottom left corner."""

    x: float
    y: float
    size: Size


Segment = tuple[float, float, float, float]

NAMED_SIZES = {
    "a3": Size(297, 420),
    "a4": Size(210, 297),
    "a5": Size(148, 210),
    "a6": Size(105, 148),
    "a7": Size(74, 105),
    "letter": Size(215.9, 279.4),
    "tabloid": Size(279.4, 431.8),
    "half-letter": Size(139.7, 215.9),
    "digest": Size(139.7, 215.9),
    "6x9": Size(152.4, 228.6),
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(70, 120),
    "mini": Size(44, 68),
    "square": Size(70, 70),
}
_UNHYPHENATED = {name.replace("-", ""): size for name, size in NAMED_SIZES.items()}
_UNITS = {"mm": 1.0, "cm": 10.0, "in": 25.4}
_SMALLEST = 20
_WIDEST_CLEARANCE = 50
_ONE_MEASURE = re.compile(
    r"(?P<whole>\d{1,6}(?:\.\d*)?|\.\d+)?? ?(?:(?<![\d.])(?P<above>\d{1,2})/(?P<below>[1-9]\d?))? ?"
    r'(?P<unit>mm|cm|in|inch|inches|["”″])?'
)


def parse_clearance(text: Text) -> float:
    """Read a distance from the cut, in millimetres unless it has a unit."""
    typed = re.sub('["”″]|inch(?:es)?', "in", text.casefold()).replace(",", ".")
    match = re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,6})?|\.[0-9]{1,6})\s?(mm|cm|in)?", typed)
    if match and (clearance := round(float(match[1]) * _UNITS[match[2] or "mm"], 3)) <= _WIDEST_CLEARANCE:
        return clearance
    hint = f"write a measure from 0 to {_WIDEST_CLEARANCE} mm, such as 3, 3.5mm or 0.125in"
    raise Fault("wrong-value", text.span, f"`{text}` is not allowed here", hint)


def parse_size(text: Text, smallest: float = _SMALLEST) -> Size:
    words = re.sub('["”″]|inch(?:es)?', "in", text.casefold()).replace(",", ".").replace("×", "x").split()
    landscape = words[-1:] == ["landscape"]
    name = "".join(words[:-1] if landscape or words[-1:] == ["portrait"] else words)
    if match := re.fullmatch(r"(\d+(?:\.\d+)?)(?:mm|cm|in)?[x×](\d+(?:\.\d+)?)(mm|cm|in)", name):
        size = Size(*(round(float(side) * _UNITS[match[3]], 3) for side in match.group(1, 2)))
    elif named := _UNHYPHENATED.get(name.replace("-", "").removeprefix("us")):
        size = named
    else:
        hint = suggest(name, NAMED_SIZES, f"write a measure such as 63x88mm, or one of: {', '.join(NAMED_SIZES)}")
        raise Fault("wrong-value", text.span, f"`{text}` is not a size", hint)
    if not all(smallest <= side <= MAX_SIDE for side in (size.width, size.height)):
        raise Fault("limit", text.span, f"{size} cannot be printed", f"a side is {smallest:g} to {MAX_SIDE} mm")
    return size.turned() if landscape and size.height > size.width else size


def as_typed(size: Size) -> str:
    """Write a size as an author would: by its name, or else in the unit in which it is round."""
    for name, named in NAMED_SIZES.items():
        if named == size:
            return name
    inches = [side / _UNITS["in"] for side in (size.width, size.height)]
    if all(abs(side - round(side, 3)) < 3e-5 for side in inches):
        return "{:g}x{:g}in".format(*(round(side, 3) for side in inches))
    return f"{size.width:g}x{size.height:g}mm"


def one_measure(text: str) -> str | None:
    """Read a length such as 19, 0.75in, 3/4" or 1 1/4in, and give it as a decimal with its unit; else None."""
    typed = text.casefold().replace(",", ".").replace("½", " 1/2").replace("¼", " 1/4").replace("¾", " 3/4")
    match = _ONE_MEASURE.fullmatch(" ".join(typed.split()))
    if not match or not (match["whole"] or match["above"]):
        return None
    length = float(match["whole"] or 0) + int(match["above"] or 0) / int(match["below"] or 1)
    return f"{length:f}{match['unit'] or 'mm'}"


def parse_sides(text: Text, smallest: float = _SMALLEST) -> Size:
    """Read a size, or the one measure of a square."""
    side = one_measure(text)
    return parse_size(text.standing_for(f"{side} x {side}") if side else text, smallest)


def parse_volume(text: Text) -> Volume:
    side = r"(\d+(?:\.\d+)?)(?:mm|cm|in)?"
    if not (
        match := re.fullmatch(rf"{side}[x×]{side}[x×]{side}(mm|cm|in)", "".join(text.lower().replace(",", ".").split()))
    ):
        raise Fault("wrong-value", text.span, f"`{text}` is not the size of a box", "write its inside: 165x225x50mm")
    sides = [round(float(side) * _UNITS[match[4]], 3) for side in match.group(1, 2, 3)]
    if min(sides[:2]) < _SMALLEST or sides[2] < _SMALLEST / 2 or max(sides) > MAX_SIDE:
        hint = f"a side is {_SMALLEST} to {MAX_SIDE} mm, and the depth at least {_SMALLEST // 2} mm"
        raise Fault("limit", text.span, f"a box of {Volume(*sides)} cannot be made", hint)
    return Volume(*sides)

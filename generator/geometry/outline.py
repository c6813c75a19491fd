"""The shapes that tokens are cut to."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass

from generator.diagnostics import Fault, Text, suggest
from generator.geometry.sizes import Size

Point = tuple[float, float]

SHAPES = ("round", "square", "hex", "standee")
_OTHER_NAMES = {
    "circle": "round",
    "circular": "round",
    "disc": "round",
    "disk": "round",
    "rectangle": "square",
    "rectangular": "square",
    "hexagon": "hex",
    "hexagonal": "hex",
    "standup": "standee",
}
SINE_60 = math.sqrt(3) / 2
_SIDES_OF_A_DISC = 72
_SAFE_ZONE = 3.0


@dataclass(frozen=True)
class Outline:
    """The cut of a token. Points are in millimetres from the bottom left corner of the rectangle that holds it.

    A hex lies on a flat, with its points to the left and right. A standee is cut as a rectangle.
    """

    shape: str
    size: Size  # Of that rectangle.

    @classmethod
    def of(cls, shape: str, size: Size) -> Outline:
        """Make an outline of the size that an author gives, which for a hex is across the flats."""
        if shape == "hex":
            return cls(shape, Size(round(size.height / SINE_60, 3), size.height))
        return cls(shape, size)

    @property
    def is_rectangle(self) -> bool:
        return self.shape not in ("round", "hex")

    @property
    def stands(self) -> bool:
        return self.shape == "standee"

    @property
    def usual_safe_zone(self) -> float:
        """How far text stays from the cut unless the author says otherwise: less on a token that is very small."""
        return round(min(_SAFE_ZONE, self.size.width / 5, self.size.height / 5), 1)

    @property
    def centre(self) -> Point:
        return self.size.width / 2, self.size.height / 2

    def corners(self, beyond: float = 0) -> list[Point]:
        """List its corners anticlockwise, or those of a line that runs `beyond` it. A disc has many."""
        x, y = self.centre
        if self.is_rectangle:
            signs = ((1, 1), (-1, 1), (-1, -1), (1, -1))
            return [(x + across * (x + beyond), y + up * (y + beyond)) for across, up in signs]
        sides = 6 if self.shape == "hex" else _SIDES_OF_A_DISC
        radius = (y + beyond) / SINE_60 if self.shape == "hex" else y + beyond
        angles = (math.tau * side / sides for side in range(sides))
        return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]

    def clearance(self, point: Point) -> float:
        """Measure how far a point lies inside the cut. Outside, the answer is negative."""
        x, y = self.centre
        across = abs(point[0] - x)
        up = abs(point[1] - y)
        if self.is_rectangle:
            return min(x - across, y - up)
        if self.shape == "hex":
            return y - max(up, across * SINE_60 + up / 2)
        return y - math.hypot(across, up)

    def inner_size(self, clearance: float) -> Size:
        """Give the size of a rectangle, centred on the token, whose corners stay that far inside the cut."""
        if self.is_rectangle:
            return Size(max(0, self.size.width - 2 * clearance), max(0, self.size.height - 2 * clearance))
        across = max(0, self.size.height - 2 * clearance)
        side = across / (SINE_60 + 0.5 if self.shape == "hex" else math.sqrt(2))
        return Size(side, side)


def parse_shape(text: Text) -> str:
    """Read a token's shape, whatever its letter case, and under its other usual names."""
    word = re.sub(r"[ -]", "", text.casefold())
    shape = _OTHER_NAMES.get(word, word)
    if shape not in SHAPES:
        hint = suggest(word, SHAPES, f"write one of: {', '.join(SHAPES)}")
        raise Fault("wrong-value", text.span, f"`{text}` is not a shape of token", hint)
    return shape

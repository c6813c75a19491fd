"""A folding box for one deck, flat. Positions are in millimetres from the top left."""

from __future__ import annotations

import math
from dataclasses import dataclass

from generator.geometry.sizes import TALLEST_STACK, Size, Volume
from generator.model.component import Content

_PLAY, _SHALLOWEST = 1.5, 6.0


@dataclass(frozen=True)
class Tuck:
    inside: Volume
    count: int  # A thick deck needs several.

    @classmethod
    def of(cls, deck: Content, cards: int) -> Tuck:
        thickness = cards * (deck.thickness or deck.leaf)
        count = math.ceil(thickness / TALLEST_STACK)
        depth = max(_SHALLOWEST, math.ceil(thickness / count + _PLAY))
        return cls(Volume(deck.size.width + _PLAY, deck.size.height + _PLAY, depth), count * deck.copies)

    @property
    def tongue(self) -> float:
        return min(15.0, self.inside.height / 4)

    @property
    def glue(self) -> float:
        return min(12.0, self.inside.depth - 1)

    @property
    def size(self) -> Size:
        """Across: side, front, side, back, glue flap. Down: tongue, lid, body, bottom, tongue."""
        inside = self.inside
        return Size(2 * (inside.width + inside.depth) + self.glue, inside.height + 2 * (inside.depth + self.tongue))

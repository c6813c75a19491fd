"""One throw of like dice, as rulebooks write it: `2d6`, `d%`, `d66`, `4dF`, `3d6!`, `4d6kh3`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

MAX_DICE, MAX_FACES = 100, 1000

THROW = (
    r"(?P<count>[0-9]*)[dD](?P<faces>[0-9]+|%|[fF](?![^\W\dkK]))(?P<explodes>!)?"
    r"(?:[kK](?P<end>[hHlL]?)(?P<kept>[0-9]*))?"
)
_NAMED_DICE: dict[str, Sequence[int]] = {
    "%": range(1, 101),
    "f": range(-1, 2),
    "66": tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)),
}


@dataclass(frozen=True)
class Throw:
    count: int
    faces: Sequence[int]  # In rising order.
    kept: int
    lowest: bool = False
    explodes: bool = False  # The highest face is rolled again and added, as often as it comes.

    @classmethod
    def of(cls, match: re.Match[str]) -> Throw:
        """From a match of `THROW`. Raises ValueError(message, hint)."""
        count, name = int(match["count"] or 1), match["faces"].lower()
        faces = _NAMED_DICE.get(name) or range(1, min(int(name), MAX_FACES + 1) + 1)
        kept = count if match["end"] is None else int(match["kept"] or 1)
        message = f"`{match[0].strip()}` cannot be rolled"
        if not 1 <= count <= MAX_DICE or not 1 <= len(faces) <= MAX_FACES:
            raise ValueError(message, f"roll 1 to {MAX_DICE} dice of 1 to {MAX_FACES} faces")
        if not 1 <= kept <= count:
            raise ValueError(message, f"keep 1 to {count} of these dice")
        if match["explodes"] and len(faces) == 1:
            raise ValueError(message, "a die with one face would explode for ever")
        return cls(count, faces, kept, match["end"] in ("l", "L"), bool(match["explodes"]))

    @property
    def half(self) -> float:
        """Each die that is kept, counted as half its faces."""
        return self.kept * self.faces[-1] / 2

"""One throw of like dice, as rulebooks write it: `2d6`, `d%`, `d66`, `4dF`, `3d6!`, `4d6kh3`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from generator.system.limits import MAX_DICE, MAX_FACES

THROW = (
    r"(?P<count>[0-9]*)[dD](?P<faces>[0-9]+|%|[fF](?![^\W\dkKdD]))(?P<explodes>!)?"
    r"(?:(?P<choice>(?i:k[hl]?|d[hl]))(?P<chosen>[0-9]*))?"
)
_NAMED_DICE: dict[str, Sequence[int]] = {
    "%": range(1, 101),
    "f": range(-1, 2),
    **{"6" * n: tuple(int("".join(digits)) for digits in product("123456", repeat=n)) for n in (2, 3)},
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
        choice, chosen = (match["choice"] or "").lower(), int(match["chosen"] or 1)
        kept = count if not choice else chosen if choice[0] == "k" else count - chosen
        message = f"`{match[0].strip()}` cannot be rolled"
        if not 1 <= count <= MAX_DICE or not 1 <= len(faces) <= MAX_FACES:
            raise ValueError(message, f"roll 1 to {MAX_DICE} dice of 1 to {MAX_FACES} faces")
        if not 1 <= kept <= count:
            raise ValueError(message, f"keep 1 to {count} of these dice")
        if match["explodes"] and len(faces) == 1:
            raise ValueError(message, "a die with one face would explode for ever")
        return cls(count, faces, kept, choice in ("kl", "dh"), bool(match["explodes"]))

    @property
    def half(self) -> float:
        """Each die that is kept, counted as half its faces."""
        return self.kept * self.faces[-1] / 2

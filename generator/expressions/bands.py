"""Reads a band of results, as rulebooks write them: `7`, `2-5`, `24+`, `8 or less`."""

from __future__ import annotations

import math
import re
from collections.abc import Callable

from generator.expressions.values import Band
from generator.languages import LANGUAGES

_WHOLE = r"[-+−–]?[0-9]{1,15}"
# A band may be worded in any language.
_WORDS = {key: "|".join(language.bands[key] for language in LANGUAGES.values()) for key in ("to", "or_more", "or_less")}
_BANDS: dict[str, Callable[..., tuple[float, float]]] = {
    "N": lambda n: (n, n),
    # Penalties are written from the mildest to the worst.
    rf"(?=[-−–])N (?:{_WORDS['to']}) (?=[-−–])N": lambda first, last: (min(first, last), max(first, last)),
    r"(?=[-−–])N (?:ou pire|or worse)": lambda n: (-math.inf, n),
    r"(?=\+)N (?:ou mieux|or better)": lambda n: (n, math.inf),
    rf"N ?(?:[-–—−]|\.\.|{_WORDS['to']}) ?N": lambda low, high: (low, high),
    rf"N ?(?:\+|{_WORDS['or_more']})": lambda n: (n, math.inf),
    rf"N ?(?:-|{_WORDS['or_less']})": lambda n: (-math.inf, n),
    r"(?:≥|>=) ?N": lambda n: (n, math.inf),
    r"(?:≤|<=) ?N": lambda n: (-math.inf, n),
    r"(?:>|plus de|over) ?N": lambda n: (n + 1, math.inf),
    r"(?:<|moins de|under) ?N": lambda n: (-math.inf, n - 1),
}


def parse_band(text: str) -> Band:
    """Raises ValueError(message, hint)."""
    for pattern, bounds in _BANDS.items():
        if match := re.fullmatch(pattern.replace("N", f"({_WHOLE})"), " ".join(text.split()).lower()):
            low, high = bounds(*(int(re.sub("[−–]", "-", number)) for number in match.groups()))
            if match.groups()[-1] == "00":  # Percentile dice read 00 as 100.
                low, high = (100 if len(match.groups()) == 1 else low), 100
            return Band(low, high, re.sub(r"(?<=\d) ?[-—−] ?(?=\d)", "–", str(text)))
    raise ValueError(f"`{text}` is not a band of numbers", "write `7`, `2-5`, `24+` or `8 or less`")

"""What the audit of a component's pages leaves unsaid, because the author means it or has already been told."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from generator.diagnostics import Report
from generator.model.game import Game
from generator.model.theme import LOWEST_CONTRAST, contrast
from generator.model.waivers import AUDITED, Allowance, allowances_of

# The grounds on which the bundled templates set text of each colour.
_GROUNDS = {
    "ink": ("paper", "tint"),
    "accent": ("paper", "tint"),
    "muted": ("paper", "tint"),
    "on-band": ("band", "deep"),
    "glow": ("band", "deep"),
}


@dataclass(frozen=True)
class Exemptions:
    """A game's waivers of the audit, and the pairs of colours that `check` warns of."""

    waivers: tuple[Allowance, ...] = ()
    faint_colours: tuple[tuple[str, str], ...] = ()  # Text and ground, as `#rrggbb`.

    @classmethod
    @lru_cache(maxsize=1)  # Each component asks.
    def of(cls, game: Game) -> Exemptions:
        waivers = tuple(allowance for allowance in allowances_of(game, Report()) if allowance.code in AUDITED)
        colours = game.colours
        return cls(waivers, tuple((colours[text], colours[ground]) for text, ground in faint_roles(colours)))


def faint_roles(colours: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Find the roles that meet as text and ground with too little contrast."""
    for text, grounds in _GROUNDS.items():
        for ground in grounds:
            if contrast(colours[text], colours[ground]) < LOWEST_CONTRAST:
                yield text, ground

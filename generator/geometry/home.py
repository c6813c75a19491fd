"""How a game is printed at home. Measures are in millimetres."""

from __future__ import annotations

from dataclasses import dataclass

PAPERS = ("a4", "letter", "a3", "tabloid")  # Keys of `NAMED_SIZES`.


@dataclass(frozen=True)
class HomeSettings:
    """The key `home` of a game, with its defaults."""

    papers: tuple[str, ...] = ("a4", "letter")
    margin: float = 5.0  # Left blank at the paper's edge.
    reach: float = 6.35  # Many printers get no nearer to the edge, so no cut or guide does. An author's margin sets it.
    gap: float = 0.0  # Blank paper between two cards, beyond their bleed.
    bleed: float = 0.0  # Kept round each card.
    backs: bool = True
    guides: str = "marks"
    radius: float = 3.0  # Of the corners of an `outline`.

    @property
    def has_own_margin(self) -> bool:
        """Whether the author has given `margin`."""
        return self.reach == self.margin

    def edge(self, bleed: float) -> float:
        """Give the least distance from a cut to the paper's edge, for a piece that keeps so much bleed."""
        return max(self.reach, self.margin + bleed)

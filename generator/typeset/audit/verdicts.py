"""What the audit can find wrong with a run of text. Each has a `kind`, by which it is read back from the cache."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from generator.typeset.measures import TextRun

Bounds = tuple[float, float, float, float]  # Left, bottom, right and top, in points.


@dataclass(frozen=True)
class NearTheCut:
    """It is outside the safe zone, or off the page."""

    run: TextRun
    clearance: float  # In millimetres; negative beyond the cut.
    kind: Literal["NearTheCut"] = "NearTheCut"


@dataclass(frozen=True)
class Clipped:
    """A box around it hides some of it or all."""

    run: TextRun
    kind: Literal["Clipped"] = "Clipped"


@dataclass(frozen=True)
class Covered:
    """A picture or a panel is painted over it."""

    run: TextRun
    is_picture: bool
    bounds: Bounds  # Of what covers it…
    label: TextRun | None  # …and the first words on that.
    kind: Literal["Covered"] = "Covered"


@dataclass(frozen=True)
class Overprinted:
    """Other text is painted over it."""

    run: TextRun
    above: TextRun
    kind: Literal["Overprinted"] = "Overprinted"


@dataclass(frozen=True)
class Crushed:
    """Its own letters are set on one another."""

    run: TextRun
    kind: Literal["Crushed"] = "Crushed"


@dataclass(frozen=True)
class Faint:
    """It stands out too little from its ground, or not at all."""

    run: TextRun
    invisible: bool
    contrast: float
    colour: str  # As `#rrggbb`, like its ground.
    ground: str
    translucent: bool
    kind: Literal["Faint"] = "Faint"


Verdict = NearTheCut | Clipped | Covered | Overprinted | Crushed | Faint

"""What the audit can find wrong with a run of text."""

from __future__ import annotations

from dataclasses import dataclass

from generator.typeset.measures import TextRun

Bounds = tuple[float, float, float, float]  # Left, bottom, right and top, in points.


@dataclass(frozen=True)
class NearTheCut:
    """It is outside the safe zone, or off the page."""

    run: TextRun
    clearance: float  # In millimetres; negative beyond the cut.


@dataclass(frozen=True)
class Clipped:
    """A box around it hides some of it or all."""

    run: TextRun


@dataclass(frozen=True)
class Covered:
    """A picture or a panel is painted over it."""

    run: TextRun
    is_picture: bool
    bounds: Bounds  # Of what covers it…
    label: TextRun | None  # …and the first words on that.


@dataclass(frozen=True)
class Overprinted:
    """Other text is painted over it."""

    run: TextRun
    above: TextRun


@dataclass(frozen=True)
class Crushed:
    """Its own letters are set on one another."""

    run: TextRun


@dataclass(frozen=True)
class Faint:
    """It stands out too little from its ground, or not at all."""

    run: TextRun
    invisible: bool
    contrast: float
    colour: str  # As `#rrggbb`, like its ground.
    ground: str
    translucent: bool


Verdict = NearTheCut | Clipped | Covered | Overprinted | Crushed | Faint

"""What a flowchart is made of. Measures are in millimetres, from the top left corner."""

from dataclasses import dataclass

Point = tuple[float, float]


@dataclass(frozen=True)
class Link:
    """An arrow wanted, with the width and height of its label."""

    source: str
    target: str
    label_size: tuple[float, float] | None = None


@dataclass(frozen=True)
class Rect:
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Arrow:
    """An orthogonal polyline from the source's edge to the target's; no points when neither is in the chart."""

    link: Link
    points: tuple[Point, ...]
    label: Rect | None


@dataclass(frozen=True)
class Chart:
    width: float
    height: float
    boxes: dict[str, Rect]
    arrows: tuple[Arrow, ...]

"""The furnishings that a plan may name, seen from above.

Each is drawn in tenths of a square, from its top left corner, with its back along the top.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Furnishing:
    width: float
    height: float
    body: str  # An SVG path, which is filled and outlined.
    lines: str = ""  # A path that is drawn over it.
    stands_free: bool = False  # Otherwise it stands against a wall.


def _box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


_SEATS = "".join(_box(x, y, 4, 2.2) for x in (2, 8, 14) for y in (0, 10.8))
_CROWN = (
    "M8 1.5Q12-1 13 3.5Q17.5 5 14.5 8.5Q16.5 13 11.5 13.5Q8.5 17.5 5.5 14Q.5 14.5 1.8 9.5Q-1.5 6 2.8 4Q3.5-.5 8 1.5z"
)

FURNISHINGS = {
    "bed": Furnishing(16, 8, _box(0, 0, 16, 8), _box(1.5, 1.7, 3, 4.6) + "M6.5 0v8m0-4l3.5-4"),
    "pod": Furnishing(7, 15, "M2 0h3l2 4l-1.3 11h-4.4L0 4z", _disc(3.5, 4.3, 1.4) + "M3.5 7.5v5.5"),
    "stretcher": Furnishing(18, 8, "M2 0h14l2 2v4l-2 2H2L0 6V2z", "M4.5 0v8M11 1.5v5M8.5 4h5", stands_free=True),
    "table": Furnishing(20, 13, _box(0, 3, 20, 7) + _SEATS, stands_free=True),
    "round-table": Furnishing(
        13, 13, _disc(6.5, 6.5, 4.2) + "".join(_disc(x, y, 1.6) for x in (1.6, 11.4) for y in (1.6, 11.4)), "", True
    ),
    "chair": Furnishing(7, 7, "M0 0h7v5.5L5.5 7h-4L0 5.5z", "M1.8 6V2h3.4v4"),
    "sofa": Furnishing(18, 7, _box(0, 0, 18, 7), "M2.2 7V2.2h13.6V7M9 2.2V7"),
    "desk": Furnishing(16, 11, _box(0, 0, 16, 6) + _disc(8, 8.8, 2.1), "M2.5 1.8h4v2.4h-4zM11 4.2l2.5-2.4"),
    "console": Furnishing(
        20, 10, "M0 0h20v5l-2.5 2.5L14.5 4.5h-9L2.5 7.5L0 5z" + _disc(10, 7.9, 2), "M2 2.3h3m2 0h6m2 0h3"
    ),
    "counter": Furnishing(
        20, 7, _box(0, 0, 20, 7), _disc(3.8, 3.5, 1.6) + _disc(8.6, 3.5, 1.6) + _box(12.5, 1.8, 5.5, 3.4)
    ),
    "workbench": Furnishing(20, 8, _box(0, 0, 20, 6) + _box(14.5, 6, 3, 2), "M2.5 3h5m0-1.5v3M11 4.5l3-3"),
    "lockers": Furnishing(18, 6, _box(0, 0, 18, 6), "M6 0v6M12 0v6M2 4h2m4 0h2m4 0h2"),
    "shelves": Furnishing(20, 5, _box(0, 0, 20, 5), "M2.5 0v3.3m2.3-3.3v3.3M7 0l1.5 3.3M11 0v5m3-5v3.3h3.5V0"),
    "crate": Furnishing(9, 9, _box(0, 0, 9, 9), "M0 0l9 9M9 0L0 9"),
    "barrel": Furnishing(7, 7, _disc(3.5, 3.5, 3.5), _disc(4.6, 2.8, 0.7)),
    "tank": Furnishing(12, 12, _disc(6, 6, 6), _disc(6, 6, 2.2) + "M6 0v3.8M6 8.2V12"),
    "machine": Furnishing(20, 10, _box(0, 0, 15, 10) + _box(15, 2.5, 5, 5), _disc(5, 5, 2.8) + "M10.3 2v6M12.7 2v6"),
    "fan": Furnishing(10, 10, _box(0, 0, 10, 10), _disc(5, 5, 3.7) + "M5 5V1.3M5 5l3.2 1.9M5 5L1.8 6.9"),
    "reactor": Furnishing(
        18,
        18,
        "M5.3 0h7.4L18 5.3v7.4L12.7 18H5.3L0 12.7V5.3z",
        _disc(9, 9, 5.6) + _disc(9, 9, 2) + "M9 0v7M9 11v7M0 9h7M11 9h7",
        stands_free=True,
    ),
    "pipes": Furnishing(22, 6, _box(0, 0, 22, 2.3) + _box(0, 3.7, 22, 2.3), "M5 0v6M17 0v6"),
    "conveyor": Furnishing(30, 7, _box(0, 0, 30, 7), "".join(f"M{x} 1.5l2 2l-2 2" for x in range(3, 28, 5))),
    "suit": Furnishing(9, 7, "M2 0h5v1.5L9 3v4H7.3V5H1.7v2H0V3l2-1.5z", _disc(4.5, 3.6, 1.9)),
    "shower": Furnishing(9, 9, _box(0, 0, 9, 9), _disc(4.5, 5, 1) + "M4.5 0v2M2 2.5l1 1m4-1l-1 1M2 7.5l1-1m4 1l-1-1"),
    "cage": Furnishing(12, 9, _box(0, 0, 12, 9), "M3 0v9M6 0v9M9 0v9"),
    "stairs": Furnishing(16, 9, _box(0, 0, 16, 9), "M3.2 0v9M6.4 0v9M9.6 0v9M12.8 0v9"),
    "pool": Furnishing(
        22, 13, "M5 0h12q5 0 5 5v3q0 5-5 5H5Q0 13 0 8V5q0-5 5-5z", "M4 5q2-2 4 0t4 0M10 9q2-2 4 0t4 0", stands_free=True
    ),
    "planter": Furnishing(
        20, 7, _box(0, 0, 20, 7), "".join(f"M{x - 1.6:g} 2l1.6 3l1.6-3" for x in (3.5, 7.8, 12.2, 16.5))
    ),
    "tree": Furnishing(16, 16, _CROWN, "M8 8V4.5M8 8l3.3 2M8 8l-3.3 2", stands_free=True),
    "rubble": Furnishing(
        14, 10, "M0 4l3-4l5 1l1 4l-5 2.5zM9.5 6.5l3-2L14 8l-3 2zM4 9l2.5-.5l.5 1.5zM10.5 1l2.5.5l-1.5 2z"
    ),
}

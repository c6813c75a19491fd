"""A token's outline as PDF operators, in millimetres from the corner of the rectangle that holds it."""

from __future__ import annotations

from generator.geometry.outline import Outline

_HANDLE = 0.55228475  # Of the Bézier curve that is nearest to a quarter of a circle of radius 1.


def outline_path(outline: Outline, beyond: float = 0, x: float = 0, y: float = 0, is_turned: bool = False) -> str:
    """Write the closed path of a cut, or of a line that runs `beyond` it, moved by `x` and `y`.

    A token that `is_turned` lies on its side.
    """
    if outline.shape == "round":
        across, up = outline.centre
        return _circle(x + across, y + up, up + beyond)
    corners = [(up, across) if is_turned else (across, up) for across, up in outline.corners(beyond)]
    first, *others = (f"{x + across:.4f} {y + up:.4f}" for across, up in corners)
    return f"{first} m {' l '.join(others)} l h"


def _circle(x: float, y: float, radius: float) -> str:
    operators = [f"{x + radius:.4f} {y:.4f} m"]
    for cosine, sine in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        for across, up in ((1, _HANDLE), (_HANDLE, 1), (0, 1)):
            operators.append(f"{x + radius * (across * cosine - up * sine):.4f}")
            operators.append(f"{y + radius * (across * sine + up * cosine):.4f}")
        operators.append("c")
    return " ".join([*operators, "h"])

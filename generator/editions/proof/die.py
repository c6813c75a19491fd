"""Shows on a proof where a token is cut, and where a board folds."""

from __future__ import annotations

from generator.artifacts.job import Piece
from generator.editions.proof.canvas import Canvas
from generator.geometry.folding import fold_lines


def draw_die(canvas: Canvas, piece: Piece, x: float, y: float) -> None:
    """Draw over a page whose corner is at `x` and `y`: dark dashes on a light line, to show on any artwork."""
    lines = [[(x1, y1), (x2, y2)] for x1, y1, x2, y2 in fold_lines(piece.size, piece.fold)]
    if piece.outline and not piece.outline.is_rectangle:
        corners = piece.outline.corners()
        lines.append([*corners, corners[0]])
    for line in lines:
        points = [(x + across, y + up) for across, up in line]
        canvas.line(points, "paper", 0.2)
        canvas.line(points, "muted", 0.2, dashed=True)

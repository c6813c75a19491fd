"""The printed paper that is glued round one half of a box."""

from __future__ import annotations

from dataclasses import dataclass

from generator.geometry.sizes import Area, Segment, Size, Volume

_EAR = 15.0  # The flaps of the left and right sides, which go round the corners.
_PLAY = 1.0  # Between the base and the lid.


@dataclass(frozen=True)
class Wrap:
    outside: Volume
    turn_in: float

    @classmethod
    def pair(cls, inside: Volume, board: float, turn_in: float) -> tuple[Wrap, Wrap]:
        """The lid, which comes down over the whole base, and the base."""
        lid, base = (
            cls(Volume(inside.width + walls, inside.height + walls, inside.depth + board), turn_in)
            for walls in (4 * board + _PLAY, 2 * board)
        )
        return lid, base

    @property
    def border(self) -> float:
        """From the edge of the paper to the face."""
        return self.outside.depth + self.turn_in

    @property
    def size(self) -> Size:
        return Size(self.outside.width + 2 * self.border, self.outside.height + 2 * self.border)

    def areas(self) -> tuple[Area, ...]:
        """The face, then each side with its turn-in: pieces whose seams fall on the edges of the box."""
        border, width, height = self.border, self.outside.width, self.outside.height
        across = (Area(border, y, Size(width, border)) for y in (border + height, 0))
        upright = (Area(x, border, Size(border, height)) for x in (0, border + width))
        return Area(border, border, Size(width, height)), *across, *upright

    def cuts(self) -> list[Segment]:
        face, rim = self.border, self.turn_in
        ear, slant = min(_EAR, self.outside.depth / 2), min(3.0, self.outside.depth / 4, rim / 2)
        # One corner, from the middle of the left edge to the middle of the bottom one.
        corner = [(0, self.size.height / 2), (0, face + slant), (rim, face), (rim + slant, face - ear)]
        corner += [(face - slant, face - ear), (face, face), (face, rim), (face + slant, 0), (self.size.width / 2, 0)]
        return self._mirrored([(*corner[i], *corner[i + 1]) for i in range(len(corner) - 1)])

    def folds(self) -> list[Segment]:
        face, rim, middle = self.border, self.turn_in, Size(self.size.width / 2, self.size.height / 2)
        upright = [(x, face, x, middle.height) for x in (rim, face)]
        return self._mirrored([*upright, (rim, face, middle.width, face), (face, rim, middle.width, rim)])

    def _mirrored(self, quarter: list[Segment]) -> list[Segment]:
        width, height = self.size.width, self.size.height
        half = quarter + [(width - x1, y1, width - x2, y2) for x1, y1, x2, y2 in quarter]
        return half + [(x1, height - y1, x2, height - y2) for x1, y1, x2, y2 in half]

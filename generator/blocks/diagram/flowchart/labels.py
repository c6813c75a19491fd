"""Sets each label beside its arrow, as near the source as there is room."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from .shapes import Point, Rect

# A label stands further from a stranger's line than from its own, or it would seem to belong to both.
OWN_LINE, OTHER_LINE, OTHER_SHAPE = 1.0, 1.4, 0.6
ELBOW_ROOM = 3.0
INSET, STEP = 1.4, 1.5
NEAR = 16.0  # How far along its arrow a label still reads as the source's answer.

Bounds = tuple[float, float, float, float]


class Lettering:
    """The room left for labels on a chart."""

    def __init__(self, size: Point, boxes: Iterable[Rect], lines: dict[int, tuple[Point, ...]]) -> None:
        self.width, self.height = size
        self.lines = lines
        self.shapes = [_around(box) for box in boxes]
        self.strokes = [
            (index, (min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])))
            for index, points in lines.items()
            for a, b in pairwise(points)
        ]

    def beside(self, index: int, size: tuple[float, float], reach: float = NEAR) -> Rect | None:
        """Take the first free place along an arrow, within `reach` of its start."""
        places = list(_places(self.lines[index], size, reach))
        # Of the two sides at the port, prefer one that no other line comes near.
        return self._take(index, size, places[:2], ELBOW_ROOM) or self._take(index, size, places)

    def anywhere(self, index: int, size: tuple[float, float]) -> Rect:
        """The last resort of a tangled chart: the free place nearest the arrow's start, or else under the chart."""
        x, y = self.lines[index][0]
        offsets = sorted(
            ((dx, dy) for dx in range(-24, 25, 3) for dy in range(-24, 25, 2)), key=lambda d: abs(complex(*d))
        )
        if label := self._take(index, size, ((x + dx - size[0] / 2, y + dy - size[1] / 2) for dx, dy in offsets)):
            return label
        label = Rect(max(0, min(x, self.width - size[0])), self.height + OTHER_LINE, *size)
        self.width, self.height = max(self.width, size[0]), label.y + label.height
        self.shapes.append(_around(label))
        return label

    def _take(
        self, index: int, size: tuple[float, float], places: Iterable[Point], berth: float = OTHER_LINE
    ) -> Rect | None:
        obstacles = list(self.shapes)
        for owner, (left, top, right, bottom) in self.strokes:
            margin = (OWN_LINE if owner == index else berth) - 0.01
            obstacles.append((left - margin, top - margin, right + margin, bottom + margin))
        for x, y in places:
            far_x, far_y = x + size[0], y + size[1]
            if x < 0 or y < 0 or far_x > self.width or far_y > self.height:
                continue
            for n, (left, top, right, bottom) in enumerate(obstacles):
                if y < bottom and top < far_y and x < right and left < far_x:
                    obstacles.insert(0, obstacles.pop(n))  # It most likely blocks the next place too.
                    break
            else:
                label = Rect(x, y, *size)
                self.shapes.append(_around(label))
                return label
        return None


def _around(rect: Rect) -> Bounds:
    left, top = rect.x - OTHER_SHAPE, rect.y - OTHER_SHAPE
    return left, top, left + rect.width + 2 * OTHER_SHAPE, top + rect.height + 2 * OTHER_SHAPE


def _places(points: Sequence[Point], size: tuple[float, float], reach: float) -> Iterator[Point]:
    for a, b in pairwise(points):
        along = int(a[0] == b[0])
        length, extent = abs(b[along] - a[along]), size[along]
        slack = length - extent
        first = slack / 2 if slack < 2 * INSET + 1 else INSET
        shifts = [first, *(0.7 + n * STEP for n in range(int(min(slack, reach) // STEP) + 1))]
        sides = (a[0] + OWN_LINE, a[0] - OWN_LINE - size[0]), (a[1] - OWN_LINE - size[1], a[1] + OWN_LINE)
        for shift in shifts:
            start = a[along] + shift if b[along] > a[along] else a[along] - shift - extent
            yield from ((side, start) if along else (start, side) for side in sides[1 - along])
        reach -= length
        if reach < 0:
            return

"""Places the numbers of callouts beside a picture, and the leader lines that join them to what they point at."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from generator.geometry.rect import Rect

Point = tuple[float, float]

_HEIGHTS = (0.5, 0.3, 0.7, 0.12, 0.88)  # Where a leader may meet the side of its target, as shares of its height.
# What makes a leader worse, in lengths of the picture's width.
_COST_OF_CROSSING = 10.0
_COST_OF_CROWDING = 0.6
_COST_OFF_CENTRE = 0.3
_COST_FROM_ABOVE = 2.0


@dataclass(frozen=True)
class Leader:
    """A line from the centre of a number to the edge of its target."""

    start: Point
    end: Point


@dataclass(frozen=True)
class Margins:
    """Where the numbers may stand: on two upright lines, or on a level one `above` the picture; `pitch` apart."""

    left: float
    right: float
    top: float
    bottom: float
    above: float
    pitch: float


def place_leaders(targets: Sequence[Rect], obstacles: Sequence[Rect], margins: Margins, gap: float) -> list[Leader]:
    """Give a leader for each target, which stops `gap` short of it. No two cross, and few run over an obstacle."""
    chosen: list[Leader] = []
    room = math.floor((margins.bottom - margins.top) / margins.pitch + 1e-6) + 1
    for target in targets:
        choices = _choices(target, margins, gap)
        free = [choice for choice in choices if sum(other.start[0] == choice.start[0] for other in chosen) < room]
        middle = target.left + target.width / 2
        upright = Leader((middle, margins.above), (middle, target.top - gap))
        if all(math.dist(other.start, upright.start) >= margins.pitch for other in chosen):
            free.append(upright)
        costs = {choice: _cost(choice, target, obstacles, chosen, margins) for choice in free or choices}
        chosen.append(min(costs, key=costs.__getitem__))
    starts = _spread([leader.start for leader in chosen], margins)
    return _uncrossed(starts, [leader.end for leader in chosen])


def _choices(target: Rect, margins: Margins, gap: float) -> list[Leader]:
    """List the level leaders that reach a target from either side."""
    heights = [target.top + share * target.height for share in _HEIGHTS]
    sides = ((margins.left, target.left - gap), (margins.right, target.right + gap))
    return [Leader((start, y), (end, y)) for y in heights for start, end in sides]


def _cost(leader: Leader, target: Rect, obstacles: Sequence[Rect], others: Sequence[Leader], margins: Margins) -> float:
    y = leader.end[1]
    left, right = sorted((leader.start[0], leader.end[0]))
    top = min(y, leader.start[1])
    crossed = sum(box.top < y and top < box.bottom and box.left < right and left < box.right for box in obstacles)
    if leader.start[1] != y:
        return _COST_OF_CROSSING * crossed + _COST_FROM_ABOVE
    crowding = sum(other.start[0] == leader.start[0] and abs(other.start[1] - y) < margins.pitch for other in others)
    off_centre = abs((y - target.top) / (target.height or 1) - 0.5)
    length = (right - left) / (margins.right - margins.left)
    return _COST_OF_CROSSING * crossed + _COST_OF_CROWDING * crowding + _COST_OFF_CENTRE * off_centre + length


def _spread(starts: list[Point], margins: Margins) -> list[Point]:
    """Move apart the numbers of each side that would touch, keeping their order."""
    spread = list(starts)
    for x in (margins.left, margins.right):
        order = sorted((index for index, start in enumerate(starts) if start[0] == x), key=lambda at: starts[at][1])
        highest = margins.top
        for index in order:
            spread[index] = x, max(starts[index][1], highest)
            highest = spread[index][1] + margins.pitch
        lowest = margins.bottom
        for index in reversed(order):
            spread[index] = x, min(spread[index][1], lowest)
            lowest = spread[index][1] - margins.pitch
    return spread


def _uncrossed(starts: list[Point], ends: list[Point]) -> list[Leader]:
    """Swap the numbers of any two leaders that cross. Each swap shortens the pair, so this ends."""
    is_tangled = True
    while is_tangled:
        is_tangled = False
        for first, second in combinations(range(len(starts)), 2):
            if cross(Leader(starts[first], ends[first]), Leader(starts[second], ends[second])):
                starts[first], starts[second] = starts[second], starts[first]
                is_tangled = True
    return list(map(Leader, starts, ends))


def cross(first: Leader, second: Leader) -> bool:
    """Tell whether each of two leaders has its ends on both sides of the other."""

    def side(line: Leader, point: Point) -> float:
        (x, y), (far_x, far_y) = line.start, line.end
        return round((far_x - x) * (point[1] - y) - (far_y - y) * (point[0] - x), 6)

    return all(
        side(line, other.start) * side(line, other.end) < 0 for line, other in ((first, second), (second, first))
    )

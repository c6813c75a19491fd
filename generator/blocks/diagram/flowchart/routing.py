"""Finds each arrow's way over the lattice, before anything has a size."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise

from .placement import Spot
from .shapes import Link

HEADINGS = (0, 1), (1, 0), (-1, 0), (0, -1)
# What a route pays, in steps of the lattice.
BEND, CROSSING = 5.0, 7.0
SHARED_SIDE, SHARED_STEP = 4.0, 0.6
NEW_LANE, LABEL_MILLIMETRE = 0.15, 0.4

Net = tuple[str, Spot, int]  # The target, the spot before it, and the link's index if it must stay alone.


@dataclass(frozen=True)
class Route:
    corners: tuple[Spot, ...]
    net: Net  # Routes of one net reach the same side of the same box, and may merge.


def route(links: Sequence[Link], spots: dict[str, Spot]) -> dict[int, Route]:
    """Routes by the index of their link. Short ones choose first, as they have the fewest good ways."""

    def reach(index: int) -> float:
        start, end = spots.get(links[index].source), spots.get(links[index].target)
        return abs(start[0] - end[0]) + abs(start[1] - end[1]) or 5 if start and end else 0

    traffic = _Traffic(spots)
    routes = {}
    for index in sorted(range(len(links)), key=reach):
        link = links[index]
        start, end = spots.get(link.source), spots.get(link.target)
        if start and end:
            path = traffic.find_path(link, start, end)
        elif start:
            path = [start, (start[0], start[1] + 1)]
        elif end:
            path = [(end[0], end[1] - 1), end]
        else:
            continue
        traffic.record(link, path)
        # Merged twins or stubs would hide which label belongs to which.
        twin = any((other.source, other.target) == (link.source, link.target) for other in links[:index])
        bends = [b for a, b, c in zip(path, path[1:], path[2:], strict=False) if a[0] != c[0] and a[1] != c[1]]
        net = link.target, path[-2], index if twin or not (start and end) else -1
        routes[index] = Route((path[0], *bends, path[-1]), net)
    return dict(sorted(routes.items()))


class _Traffic:
    """The steps already taken, each with the targets of the arrows that take it."""

    def __init__(self, spots: dict[str, Spot]) -> None:
        self.boxes = set(spots.values())
        self.right, self.bottom = (max(spot[axis] for spot in self.boxes) + 1 for axis in (0, 1))
        self.steps: defaultdict[tuple[Spot, Spot], list[str]] = defaultdict(list)
        self.through: defaultdict[tuple[Spot, bool], list[str]] = defaultdict(list)

    def record(self, link: Link, path: Sequence[Spot]) -> None:
        for a, b in pairwise(path):
            self.steps[a, b].append(link.target)
            self.steps[b, a].append("")  # Against the flow, no arrow can merge with it.
        for a, b, c in zip(path, path[1:], path[2:], strict=False):
            if a[0] == c[0] or a[1] == c[1]:
                self.through[b, a[0] == c[0]].append(link.target)

    def find_path(self, link: Link, start: Spot, end: Spot) -> list[Spot]:
        """A* over (spot, heading)."""
        if abs(start[0] - end[0]) + abs(start[1] - end[1]) == 2:
            return [start, ((start[0] + end[0]) // 2, (start[1] + end[1]) // 2), end]
        queue: list[tuple[float, float, Spot, tuple[Spot, ...]]] = [(0, 0, (0, 0), (start,))]
        seen = set()
        while True:
            _, paid, heading, path = heappop(queue)
            here = path[-1]
            if here == end and len(path) > 1:
                return list(path)
            if (here, heading) in seen:
                continue
            seen.add((here, heading))
            for turn in HEADINGS:
                there = x, y = here[0] + turn[0], here[1] + turn[1]
                if not (0 <= x <= self.right and 0 <= y <= self.bottom) or (there, turn) in seen:
                    continue
                if (there in self.boxes and there != end) or (len(path) > 1 and there == path[-2]):
                    continue
                cost = paid + self._toll(link, path, there, bends=len(path) > 1 and turn != heading)
                dx, dy = end[0] - x, end[1] - y
                ahead, aside = dx * turn[0] + dy * turn[1], dx * turn[1] + dy * turn[0]
                least = abs(dx) + abs(dy) + BEND * (2 if ahead < 0 else aside != 0)
                heappush(queue, (cost + least, cost, turn, (*path, there)))

    def _toll(self, link: Link, path: Sequence[Spot], there: Spot, bends: bool) -> float:
        here = path[-1]
        upright = here[0] == there[0]
        toll = 1.0
        if others := self.steps.get((here, there)):
            strangers = len(others) - others.count(link.target)
            toll += strangers * (SHARED_SIDE if here in self.boxes or there in self.boxes else SHARED_STEP)
            toll -= 0.1 * (not strangers)
        if bends:
            toll += BEND
            if upright and len(path) == 2 and link.label_size:
                # The label would widen the gutter, which narrows every box.
                toll += LABEL_MILLIMETRE * link.label_size[0]
        elif crossed := self.through.get((here, not upright)):
            toll += CROSSING * len(set(crossed) - {link.target})
        if upright and here[0] % 2 == 0:
            toll += NEW_LANE * (2 if here[0] in (0, self.right) else 1)
        elif here[1] in (0, self.bottom):
            toll += NEW_LANE
        return toll

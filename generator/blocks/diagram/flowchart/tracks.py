"""Moves apart the arrows that follow one line of the lattice, in the order that crosses least."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf

from .routing import Net, Route

Line = tuple[int, int]  # The axis that it fixes (0 for an upright line), and its index on that axis.
Position = tuple[float, float]  # The index of a line, and a track on it.


@dataclass(eq=False)
class Run:
    """A straight part of a route."""

    line: Line
    net: Net
    # Each end: the index it stops at, the run it turns into (none at a box), and the side which that one goes to.
    ends: list[tuple[int, "Run | None", int]] = field(default_factory=list)
    track: float | None = None


def assign_tracks(routes: dict[int, Route]) -> dict[int, list[Run]]:
    runs = {index: _runs_of(route) for index, route in routes.items()}
    everything = [run for chain in runs.values() for run in chain]
    lines: defaultdict[Line, list[Run]] = defaultdict(list)
    for run in sorted(everything, key=lambda run: (run.line[1] % 2, run.line)):
        lines[run.line].append(run)

    def sweep() -> list[float | None]:
        for line, members in lines.items():
            _spread(line, members)
        return [run.track for run in everything]

    # The first sweep is safe but wasteful, since it assumes the worst of the lines still to come. Later ones know
    # better, but each line may undo another, so they count only once they settle.
    safe = sweep()
    if not any(before == after for before, after in pairwise(sweep() if n else safe for n in range(4))):
        for run, track in zip(everything, safe, strict=True):
            run.track = track
    return runs


def _runs_of(route: Route) -> list[Run]:
    corners = list(route.corners)
    # A stub ends on a lane of no length, which keeps its tip clear of everything else.
    if corners[0][1] % 2 == 0:
        corners.insert(0, corners[0])
    if corners[-1][1] % 2 == 0:
        corners.append(corners[-1])
    legs = list(pairwise(corners))
    runs = [Run((1, a[1]) if a[1] == b[1] else (0, a[0]), route.net) for a, b in legs]
    for n, (run, (a, b)) in enumerate(zip(runs, legs, strict=True)):
        axis = run.line[0]
        for corner, other, far in ((a, n - 1, n - 1), (b, n + 1, n + 2)):
            joined = 0 <= other < len(runs)
            side = corners[far][axis] - corner[axis] if joined else 0
            run.ends.append((corner[1 - axis], runs[other] if joined else None, side))
    return runs


@dataclass(eq=False)
class _Bundle:
    """Runs of one net that share a track."""

    runs: list[Run]
    low: Position
    high: Position
    branches: list[tuple[Position, int]]

    def meets(self, other: "_Bundle") -> bool:
        return self.low <= other.high and other.low <= self.high

    def cuts(self, other: "_Bundle", towards: int) -> int:
        return sum(side * towards > 0 and other.low <= at <= other.high for at, side in self.branches)


def _bundles(runs: list[Run]) -> list[_Bundle]:
    singles = []
    for run in runs:
        reach: list[Position] = []
        branches: list[tuple[Position, int]] = []
        for (index, turn, side), (opposite, _, _) in zip(run.ends, reversed(run.ends), strict=True):
            if turn is None:
                reach.append((index + ((opposite > index) - (opposite < index)) / 4, 0))
            else:
                reach += [(index, -inf), (index, inf)] if turn.track is None else [(index, turn.track)]
                branches.append(((index, turn.track or 0.0), side))
        singles.append(_Bundle([run], min(reach), max(reach), branches))
    bundles: list[_Bundle] = []
    for single in sorted(singles, key=lambda bundle: bundle.low):
        if host := next((b for b in bundles if b.runs[0].net == single.runs[0].net and b.meets(single)), None):
            host.runs += single.runs
            host.branches += single.branches
            host.high = max(host.high, single.high)
        else:
            bundles.append(single)
    return bundles


def _spread(line: Line, runs: list[Run]) -> None:
    groups: list[list[_Bundle]] = []
    for bundle in _bundles(runs):
        if not groups or not any(bundle.meets(other) for other in groups[-1]):
            groups.append([])
        group = groups[-1]
        crossings = [0]
        for other in group:
            after, before = (
                other.cuts(bundle, 1) + bundle.cuts(other, -1),
                bundle.cuts(other, 1) + other.cuts(bundle, -1),
            )
            crossings.append(crossings[-1] + after - before)
        group.insert(min(reversed(range(len(crossings))), key=crossings.__getitem__), bundle)
    for group in groups:
        ranks: dict[_Bundle, int] = {}
        for bundle in group:
            ranks[bundle] = max((rank + 1 for other, rank in ranks.items() if bundle.meets(other)), default=0)
        straight = [rank for b, rank in ranks.items() if any(not (r.ends[0][1] or r.ends[1][1]) for r in b.runs)]
        # The main line stays in the middle of its column, and the first gutter fills from the boxes outwards.
        middle = straight[0] if line[0] == 0 and len(straight) == 1 else max(ranks.values()) / (2 if line[1] else 1)
        for bundle, rank in ranks.items():
            for run in bundle.runs:
                run.track = rank - middle

"""Turns the lattice into millimetres."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate

from .placement import Spot
from .shapes import Point, Rect
from .tracks import Line, Run

CORNER = 3.0  # Between a port and the corner of its box.
HEAD, TAIL, STUB = 3.6, 2.6, 5.5  # The least length of a last segment, of a first one, and of a stub.
LANE_PITCH, PORT_PITCH = 2.2, (7.0, 3.2)
NARROWEST_BOX, TIGHTEST_PITCH = 12.0, 1.2
RIM = 0.4  # Keeps the stroke of an outer lane inside the chart.
LABEL_MARGINS = (2.8, 2.8)


class Frame:
    """The size and position of every column, row and gutter."""

    def __init__(self, spots: dict[str, Spot], chains: Iterable[list[Run]], min_gap: float) -> None:
        self.spots, self.min_gap = spots, min_gap
        self.last = [max(spot[axis] for spot in spots.values()) + 1 for axis in (0, 1)]
        self.tracks: defaultdict[Line, list[float]] = defaultdict(list)
        self.clearance: defaultdict[tuple[Line, bool], float] = defaultdict(float)  # Before or after a gutter's lanes.
        self.pitches: dict[Line, float] = {}
        self.sizes: dict[Line, float] = {}
        self.starts: dict[Line, float] = {}
        for chain in chains:
            for run in chain:
                self.tracks[run.line].append(run.track or 0)
            stub = len(chain) == 2 and any(run.line[1] % 2 == 0 for run in chain)
            for run, end, length in ((chain[0], 0, TAIL), (chain[-1], 1, HEAD)):
                if run.line[1] % 2:
                    self._clear(run, end, STUB if stub else length)

    def _clear(self, run: Run, end: int, length: float) -> None:
        box = run.ends[end][0]
        backwards = run.ends[1 - end][0] < box
        key = (1 - run.line[0], box - 1 if backwards else box + 1), backwards
        self.clearance[key] = max(self.clearance[key], length)

    def make_room(self, chain: list[Run], size: tuple[float, float]) -> Iterator[bool]:
        """Make more room for an arrow's label at each step. Height is spent first: width comes out of every box."""
        run, end = (chain[0], 0) if chain[0].line[1] % 2 else (chain[-1], 1)
        axis = run.line[0]
        room = size[0] + LABEL_MARGINS[0], size[1] + LABEL_MARGINS[1]
        if axis == 1 and len(chain) > 1:
            self._clear(chain[1], 0, room[1])
            yield True
        self._clear(run, end, room[1 - axis])
        yield True
        self.pitches[run.line] = max(self.pitches.get(run.line, 0), room[axis])
        yield True

    def measure(self, width: float, height_of: Callable[[str, float], float]) -> tuple[float, float]:
        """Size every line, and return the size of the whole."""
        self.sizes = {(axis, n): self._gutter((axis, n)) for axis in (0, 1) for n in range(0, self.last[axis] + 1, 2)}
        columns = [(0, n) for n in range(1, self.last[0], 2)]
        spare = width - sum(size for line, size in self.sizes.items() if line[0] == 0)
        least = max(NARROWEST_BOX, *(2 * CORNER + self._fan(column) * TIGHTEST_PITCH for column in columns))
        box_width = max(spare / len(columns), least)
        self.sizes |= dict.fromkeys(columns, box_width)
        for node, (_, y) in self.spots.items():
            # Ports spread for their labels leave as much room outside the outer ones.
            ports = 2 * max(CORNER, self.pitches.get((1, y), 0) - 1) + self._fan((1, y)) * self._pitch((1, y))
            self.sizes[1, y] = max(self.sizes.get((1, y), ports), height_of(node, box_width))
        totals = []
        for axis in (0, 1):
            lines = [(axis, n) for n in range(self.last[axis] + 1)]
            *starts, total = accumulate((self.sizes[line] for line in lines), initial=0.0)
            self.starts |= zip(lines, starts, strict=True)
            totals.append(total)
        return (width if spare / len(columns) >= least else totals[0]), totals[1]

    def box(self, node: str) -> Rect:
        x, y = self.spots[node]
        return Rect(self.starts[0, x], self.starts[1, y], self.sizes[0, x], self.sizes[1, y])

    def points(self, chain: list[Run]) -> tuple[Point, ...]:
        ports = [run for run in chain if run.line[1] % 2 or run not in (chain[0], chain[-1])]
        points = []
        for run, end in ((ports[0], 0), *((run, 1) for run in ports)):
            index, turn, _ = run.ends[end]
            edge = 1 - run.line[0], index + (run.ends[1 - end][0] > index)
            along, across = self._position(turn) if turn else self.starts[edge], self._position(run)
            points.append((along, across) if run.line[0] else (across, along))
        return tuple(points)

    def _fan(self, line: Line) -> float:
        return 2 * max(map(abs, self.tracks[line]), default=0)

    def _pitch(self, line: Line) -> float:
        wanted = max(PORT_PITCH[line[0]], self.pitches.get(line, 0))
        # A row grows to hold its ports; a column cannot.
        return wanted if line[0] else min(wanted, (self.sizes[line] - 2 * CORNER) / (self._fan(line) or 1))

    def _margins(self, line: Line) -> tuple[float, float]:
        before = max(TAIL, self.clearance[line, False]) if line[1] else RIM
        return before, max(TAIL, self.clearance[line, True]) if line[1] < self.last[line[0]] else RIM

    def _gutter(self, line: Line) -> float:
        least = self.min_gap if 0 < line[1] < self.last[line[0]] else 0
        if tracks := self.tracks[line]:
            return max(least, sum(self._margins(line)) + (max(tracks) - min(tracks)) * LANE_PITCH)
        return max(least, self.clearance[line, False], self.clearance[line, True])

    def _position(self, run: Run) -> float:
        line, track = run.line, run.track or 0
        middle = self.starts[line] + self.sizes[line] / 2
        if line[1] % 2:
            return middle + track * self._pitch(line)
        (before, after), tracks = self._margins(line), self.tracks[line]
        return middle + (before - after) / 2 + (track - (min(tracks) + max(tracks)) / 2) * LANE_PITCH

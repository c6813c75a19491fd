"""A plan as geometry: where its floors, doors, ducts and hull lie. `check` and the drawing both read this."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points, polylabel

from generator.blocks.plan.shapes import ground
from generator.model.plan import SIDES, Duct, Exit, Plan, Point
from generator.system.limits import MAX_PLAN_EXTENT

TOUCHING = 0.05  # Lengths are in squares.
_SLIVER = 0.3  # An area.
_PASSAGE = 1.4
_HULL, _HULL_BRIDGES = 1.3, 1.6  # The hull keeps this far from the walls, and closes over gaps of twice the sum.


@dataclass(frozen=True)
class Doorway:
    at: Point
    angle: float  # Of its wall, in degrees.


@dataclass(frozen=True)
class Way:
    """From one floor to another, or to the outside. It has no length between two floors that share a wall."""

    start: Point
    end: Point

    @property
    def line(self) -> LineString:
        return LineString([self.start, self.end])

    @property
    def is_passage(self) -> bool:
        return math.dist(self.start, self.end) > 2 * TOUCHING

    @property
    def floor(self) -> Polygon:
        return self.line.buffer(_PASSAGE / 2, cap_style="square")


class Floors:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.whole = {str(name): ground(room, cut_corners=bool(room.name)) for name, room in plan.rooms.items()}
        self.named = {name: self.whole[name] for name in plan.numbers}
        # A corridor may be drawn into the rooms at its ends: it stops at their walls.
        walls = shapely.union_all([*self.named.values()])
        self.pieces = {name: _pieces(floor - walls) for name, floor in self.whole.items() if name not in self.named}
        self.corridors = {name: pieces[0] for name, pieces in self.pieces.items() if pieces}
        self.all = self.named | self.corridors

    def way(self, first: str, second: str) -> Way:
        """From the middle of the stretch of wall that is nearest to the other floor."""
        near, far = self.all[first], self.all[second]
        facing = near.boundary & far.buffer(near.distance(far) + TOUCHING)
        stretches = shapely.get_parts(shapely.line_merge(facing)).tolist() or [near.exterior]
        start = max(stretches, key=lambda line: line.length).interpolate(0.5, normalized=True)
        return Way(_xy(start), _xy(nearest_points(far, start)[0]))

    def way_out(self, exit_: Exit) -> Way:
        floor, (dx, dy) = self.all[exit_.room], SIDES[exit_.side]
        x, y = self.middle(exit_.room)
        ray = LineString([(x, y), (x + dx * 4 * MAX_PLAN_EXTENT, y + dy * 4 * MAX_PLAN_EXTENT)])
        start, end = (_xy(nearest_points(ray & area.boundary, shapely.Point(x, y))[0]) for area in (floor, self.hull))
        return Way(start, end)

    def duct(self, duct: Duct) -> LineString:
        first, bends, last = duct
        if bends:
            start, end = (
                _xy(nearest_points(self.all[name].boundary, shapely.Point(bend))[0])
                for name, bend in ((first, bends[0]), (last, bends[-1]))
            )
            return LineString([start, *bends, end])
        way = self.way(first, last)
        # Between neighbours, it reaches a little into each, or there would be nothing to see.
        return way.line if way.is_passage else LineString([self._inside(name, way.start) for name in (first, last)])

    def _inside(self, name: str, wall: Point) -> Point:
        return _xy(LineString([wall, self.middle(name)]).interpolate(0.7))

    def doorway(self, name: str, at: Point) -> Doorway:
        wall = min(shapely.get_rings(self.all[name]).tolist(), key=shapely.Point(at).distance)
        along = wall.project(shapely.Point(at))
        (x1, y1), (x2, y2) = (_xy(wall.interpolate((along + step) % wall.length)) for step in (-0.3, 0.3))
        return Doorway(at, math.degrees(math.atan2(y2 - y1, x2 - x1)))

    @cached_property
    def doorways(self) -> list[Doorway]:
        found: list[Doorway] = []
        for first, last in self.plan.doors:
            way = self.way(first, last)
            ends = [end for end in ((first, way.start), (last, way.end)) if end[0] in self.named]
            found += (self.doorway(*end) for end in ends[: 1 + way.is_passage] or [(first, way.start)])
        return found + [self.doorway(exit_.room, self.way_out(exit_).start) for exit_ in self.plan.exits]

    def middle(self, name: str) -> Point:
        """The centre of gravity if it is well inside, as it is not in a curved room."""
        floor = self.all[name]
        centre, deepest = floor.centroid, polylabel(floor, 0.05)
        roomy = floor.contains(centre) and floor.boundary.distance(centre) > 0.85 * floor.boundary.distance(deepest)
        return _xy(centre if roomy else deepest)

    def crossed(self, line: LineString, ends: Iterable[str]) -> list[str]:
        """The rooms that a line runs through on its way."""
        others = self.named.keys() - {*ends}
        return [name for name in self.named if name in others and line.intersects(self.named[name].buffer(-TOUCHING))]

    @cached_property
    def junctions(self) -> list[tuple[str, str]]:
        """Corridors that touch are open to one another."""
        corridors = self.corridors
        return [(a, b) for a, b in combinations(corridors, 2) if corridors[a].distance(corridors[b]) <= TOUCHING]

    @cached_property
    def passages(self) -> list[Polygon]:
        return [way.floor for door in self.plan.doors if (way := self.way(*door)).is_passage]

    @cached_property
    def hull(self) -> BaseGeometry:
        ducts = (self.duct(duct).buffer(TOUCHING, join_style="mitre") for duct in self.plan.ducts)
        inside = shapely.union_all([*self.whole.values(), *self.passages, *ducts])
        if self.plan.body:
            return shapely.union_all([*map(ground, self.plan.body), inside.buffer(_HULL / 2, join_style="bevel")])
        grown = inside.buffer(_HULL + _HULL_BRIDGES, join_style="mitre", mitre_limit=1.1)
        return grown.buffer(-_HULL_BRIDGES, join_style="mitre") | inside.buffer(_HULL / 2, join_style="bevel")


def _xy(point: shapely.Point) -> Point:
    return point.x, point.y


def _pieces(area: BaseGeometry) -> list[Polygon]:
    """The largest first, and no slivers."""
    parts = [part for part in shapely.get_parts(area).tolist() if isinstance(part, Polygon) and part.area > _SLIVER]
    return sorted(parts, key=lambda part: -part.area)

"""Finds a place in a room for each piece of its furniture. Lengths are in squares."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product

import shapely
from pydantic import TypeAdapter
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from generator.compose.templates import Templates
from generator.model.furnishings import FURNISHINGS
from generator.model.plan import Furniture, Point

_WALL = 0.22  # Between a piece and a wall.
_GAP = 0.14  # Between two pieces.
_SCALES = (1.0, 0.85, 0.7, 0.6)
_STEP = 0.15
_MOST_STEPS = 40  # Along one wall, or across a room.


@dataclass(frozen=True)
class Spot:
    """Where a piece stands."""

    centre: Point
    size: Point
    turn: float  # Clockwise, in degrees.

    @property
    def corners(self) -> list[Point]:
        cos = math.cos(math.radians(self.turn))
        sin = math.sin(math.radians(self.turn))
        halves = ((x * self.size[0] / 2, y * self.size[1] / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
        return [(self.centre[0] + x * cos - y * sin, self.centre[1] + x * sin + y * cos) for x, y in halves]

    @property
    def ground(self) -> Polygon:
        return Polygon(self.corners)


@dataclass(frozen=True)
class Request:
    """Some like pieces that want a place."""

    size: Point
    count: int
    stands_free: bool

    @classmethod
    def of(cls, piece: Furniture) -> Request:
        return cls(piece.measures, piece.count, not piece.is_picture and FURNISHINGS[piece.item].stands_free)


def spot_by_hand(piece: Furniture) -> Spot | None:
    return Spot(piece.centre, piece.measures, piece.turn) if piece.centre else None


@dataclass(frozen=True)
class Room:
    floor: Polygon
    taken: BaseGeometry  # By words, doors, ducts and the pieces that are placed by hand.
    requests: tuple[Request, ...]


_ARRANGEMENTS = TypeAdapter(list[list[list[Spot]]])


def arranged(rooms: list[Room], templates: Templates) -> list[list[list[Spot]]]:
    """Give the places of the pieces of each request of each room."""
    facts = [(room.floor.wkb, room.taken.wkb, room.requests) for room in rooms]
    kept = templates.remembered(facts, lambda: _ARRANGEMENTS.dump_json([_arranged(room) for room in rooms]))
    return _ARRANGEMENTS.validate_json(kept)


def _arranged(room: Room) -> list[list[Spot]]:
    """Place as many pieces as fit, once each kind has one."""
    requests = room.requests
    taken = room.taken
    inside = room.floor.buffer(-_WALL, join_style="mitre")
    free = inside.buffer(0.01, join_style="mitre") - taken
    placed: list[list[Spot]] = [[] for _ in requests]
    left: list[list[tuple[Spot, Polygon]]] = [[] for _ in requests]
    for rank in range(max(request.count for request in requests)):
        for index, request in enumerate(requests):
            if rank == 0:
                options = (_fitting(_candidates(inside, request, scale), free) for scale in _SCALES)
                left[index] = next(filter(None, options), [])
            if rank >= request.count or not left[index]:
                continue
            spot = _best(left[index], placed[index], request, free, taken)
            placed[index].append(spot)
            used = spot.ground.buffer(_GAP, join_style="mitre")
            free -= used
            taken |= used
            left = [_clear_of(options, used) for options in left]
    return placed


def _best(
    options: list[tuple[Spot, Polygon]], earlier: list[Spot], request: Request, free: BaseGeometry, taken: BaseGeometry
) -> Spot:
    """Like pieces stand in a row. The first takes the widest space, or the wall that is farthest from the others."""
    is_round = len({round(spot.turn) for spot, _ in options}) > 8  # Otherwise, a slanting wall is a last resort.
    if earlier:
        last = earlier[-1]
        scores = [-math.dist(spot.centre, last.centre) - (abs(spot.turn - last.turn) > 1) * 0.6 for spot, _ in options]
    else:
        centres = shapely.points([spot.centre for spot, _ in options])
        scores = shapely.distance(centres, free.boundary if request.stands_free or taken.is_empty else taken).tolist()
    ranks = [
        (round(spot.turn) % 90 == 0 or is_round, round(score, 3))
        for (spot, _), score in zip(options, scores, strict=True)
    ]
    return options[ranks.index(max(ranks))][0]


def _fitting(spots: Iterator[Spot], free: BaseGeometry) -> list[tuple[Spot, Polygon]]:
    shapely.prepare(free)
    listed = list(spots)
    grounds = shapely.polygons([spot.corners for spot in listed]).tolist() if listed else []
    fits = shapely.covers(free, grounds)
    return [(spot, ground) for spot, ground, does in zip(listed, grounds, fits, strict=True) if does]


def _clear_of(options: list[tuple[Spot, Polygon]], used: Polygon) -> list[tuple[Spot, Polygon]]:
    meets = shapely.intersects(used, [ground for _, ground in options])
    return [option for option, does in zip(options, meets, strict=True) if not does]


def _candidates(inside: BaseGeometry, request: Request, scale: float) -> Iterator[Spot]:
    size = request.size[0] * scale, request.size[1] * scale
    if inside.is_empty:
        return
    if request.stands_free:
        left, top, right, bottom = inside.bounds
        across = _steps(right - left - min(size), 2 * _STEP)
        down = _steps(bottom - top - min(size), 2 * _STEP)
        for turn, x, y in product((0, 90) if size[0] != size[1] else (0,), across, down):
            yield Spot((left + min(size) / 2 + x, top + min(size) / 2 + y), size, turn)
        return
    for part in shapely.get_parts(inside).tolist():
        for ring in shapely.get_rings(shapely.geometry.polygon.orient(part)).tolist():
            for start, end in pairwise(ring.coords):
                yield from _along(start, end, size)


def _along(start: tuple[float, ...], end: tuple[float, ...], size: Point) -> Iterator[Spot]:
    """List the places with their back to one wall. A curve is made of short walls, from which a piece stands off."""
    length = math.dist(start, end)
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    if length >= size[0]:
        places = [(size[0] / 2 + along, 0.0) for along in _steps(length - size[0], _STEP)]
    else:
        places = [(length / 2, off) for off in (0.04, 0.12, 0.25)]
    for along, off in places:
        depth = size[1] / 2 + off
        x = start[0] + along * math.cos(angle) - depth * math.sin(angle)
        y = start[1] + along * math.sin(angle) + depth * math.cos(angle)
        yield Spot((x, y), size, math.degrees(angle))


def _steps(length: float, step: float) -> list[float]:
    count = max(1, min(_MOST_STEPS, math.ceil(length / step)))
    return [length * index / count for index in range(count + 1)]

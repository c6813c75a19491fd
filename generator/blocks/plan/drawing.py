"""Scales a plan to the page, and places its words. Lengths are in millimetres, and type sizes in points.

As in a diagram, the shapes are drawn in SVG and the words set in HTML above them.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise, product
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import polylabel

from generator.blocks.plan.directions import described
from generator.blocks.plan.floors import Floors
from generator.blocks.plan.furniture import Request, Room, Spot, arranged, spot_by_hand
from generator.blocks.plan.shapes import ground
from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Text, note
from generator.geometry.sizes import POINTS_PER_MM, Size
from generator.model.furnishings import FURNISHINGS
from generator.model.plan import SIDES, Exit, Furniture, Plan, Point

_WORDS = 7.0  # The smallest for light text.
_NUMBERS = (11.0, 9.0, 7.0)
_WORDS_TO_PLAY = 9.0
_NUMBERS_TO_PLAY = (14.0, 11.0, 7.0)
_LEADING = 1.1
_MARGIN, _LEGEND = 3.0, 6.0
_CLEAR = 0.5  # Between words and a wall.
_TAG = 3.8  # The height of an exit's tag.
_LARGEST_SQUARE = 6.0


class Blueprint:
    def __init__(self, context: ComposeContext, plan: Plan, area: Size | None = None) -> None:
        """A plan to play on fills an `area`, in larger type and with no scenery to take room from its floors."""
        self.context = context
        self.plan = plan
        self.floors = Floors(plan)
        self.type = _WORDS_TO_PLAY if area else _WORDS
        self.numbers = _NUMBERS_TO_PLAY if area else _NUMBERS
        self._width = partial(context.text_width, points=self.type)
        self._labels: dict[str, BaseGeometry] = {}  # The ground under each room's words.
        self.scenery = [] if area else [ground(shape) for shape in plan.scenery]
        self.ducts = [self.floors.duct(duct) for duct in plan.ducts]
        left, top, right, bottom = shapely.total_bounds([self.floors.hull, *self.scenery]).tolist()
        west, east = (_MARGIN + self._overhang(side) for side in ("left", "right"))
        head = _MARGIN + _TAG / 4
        self.width = area.width if area else context.page.measure
        tallest = area.height if area else context.page.depth * plan.height
        room = (self.width - west - east) / (right - left), (tallest - 2 * head - _LEGEND) / (bottom - top)
        self.square = max(0.001, min(*room, math.inf if area else _LARGEST_SQUARE))
        self.door = 1.4 * self.square if area else min(3.6, max(2.0, 1.4 * self.square))
        self.height = tallest if area else (bottom - top) * self.square + 2 * head + _LEGEND
        head = (self.height - _LEGEND - (bottom - top) * self.square) / 2
        self.origin = (self.width + west - east) / 2 - (left + right) / 2 * self.square, head - top * self.square

    def _overhang(self, side: str) -> float:
        """How far the tags of the exits on that side may stand outside the hull."""
        widths = {exit_.span_of("label"): self._tag_width(exit_) for exit_ in self.plan.exits}
        for span, width in widths.items():
            if width > self.context.page.measure / 3:
                raise Fault(
                    "overflow", span, f"this label is {width:.0f} mm wide", "keep an exit's label to a word or two"
                )
        return max([0, *(self._tag_width(exit_) - 3 for exit_ in self.plan.exits if exit_.side == side)])

    def _tag_width(self, exit_: Exit) -> float:
        return self._width(self._label(exit_).upper(), weight=700) + 2

    def names(self) -> dict[str, Any]:
        floors, plan = self.floors, self.plan
        ways_out = [floors.way_out(exit_) for exit_ in plan.exits]
        outward = [way.line.buffer(0.7, cap_style="flat") for way in ways_out]
        pitch = self.square * math.ceil(3 / self.square)
        return {
            "width": self.width,
            "height": round(self.height, 2),
            "grid": {"pitch": pitch, "x": self.origin[0] % pitch, "y": self.origin[1] % pitch},
            "scenery": [self._path(shape) for shape in self.scenery],
            "hull": self._path(floors.hull) if plan.hull else "",
            "corridors": self._path(shapely.union_all([*self._corridors(), *floors.passages, *outward])),
            "rooms": [self._room(name) for name in plan.rooms if name in plan.numbers],
            "doors": [replace(door, at=self._placed(door.at)) for door in floors.doorways],
            "door": self.door,
            "furniture": list(self._furniture()),
            "ducts": [[self._placed((x, y)) for x, y, *_ in duct.coords] for duct in self.ducts],
            "exits": [self._tag(exit_, way.end) for exit_, way in zip(plan.exits, ways_out, strict=True)],
            "scale": self._scale(),
            "type": self.type,
        }

    def _corridors(self) -> list[BaseGeometry]:
        # Uncut, since the rooms are painted over them; and a hair wider, so that no wall shows where two meet.
        return [self.floors.whole[name].buffer(0.03, join_style="mitre") for name in self.floors.corridors]

    def _placed(self, point: Point) -> Point:
        return round(self.origin[0] + point[0] * self.square, 2), round(self.origin[1] + point[1] * self.square, 2)

    def _path(self, area: BaseGeometry) -> str:
        rings = shapely.get_rings(shapely.get_parts(area.simplify(0.002))).tolist()
        return "".join("M" + " ".join("{},{}".format(*self._placed(p)) for p in r.coords[:-1]) + "z" for r in rings)

    def _room(self, name: Text) -> dict[str, Any]:
        """Its number and its name; its number alone where the name does not fit."""
        writer = self.context.writer
        number = self.plan.numbers[name]
        words = writer.plain(self.plan.rooms[name].name)
        floor = self.floors.named[name]
        centres = [self.floors.middle(name)]
        if by_hand := [spot.ground for piece in self.plan.furniture.get(name, ()) if (spot := spot_by_hand(piece))]:
            floor = max(shapely.get_parts(floor - shapely.union_all(by_hand)).tolist() or [floor], key=shapely.area)
            centres += [(x, y) for x, y, *_ in polylabel(floor, 0.05).coords]
        wordings = [(size, lines) for lines in self._wrapped(words) for size in self.numbers[:2]]
        for (size, lines), centre in product([*wordings, *((size, []) for size in self.numbers)], centres):
            figure = self.context.text_width(str(number), size, "title", 700), size / POINTS_PER_MM
            rows = [figure, *((self._width(line), self.type * _LEADING / POINTS_PER_MM) for line in lines)]
            width = max(width for width, _ in rows)
            height = sum(height for _, height in rows)
            # Figures have nothing above or below them, so a number alone needs no more room than its line.
            if floor.covers(self._covered(centre, [(width, height)], _CLEAR * bool(lines))):
                if not lines:
                    self._report_nameless(name, words)
                self._labels[name] = self._covered(centre, rows, _CLEAR)
                return self._box(centre, width + 2 * _CLEAR, height) | {
                    "path": self._path(self.floors.named[name]),
                    "number": number,
                    "size": size,
                    "name": words,
                    "lines": lines,
                    "description": described(self.context, self.floors, name),
                    "at": writer.at(name.span),
                }
        message = f"`{name}` is too small for its number: a square of this plan prints at {self.square:.1f} mm"
        raise Fault("overflow", name.span, message, "enlarge the room, or give the plan more `height`")

    def _covered(self, centre: Point, rows: list[Point], margin: float) -> BaseGeometry:
        """Give the ground, in squares, under some centred lines of those widths and heights."""
        top = centre[1] - sum(height for _, height in rows) / 2 / self.square
        boxes = []
        for width, height in rows:
            half = width / 2 / self.square
            boxes.append(shapely.box(centre[0] - half, top, centre[0] + half, top + height / self.square))
            top += height / self.square
        return shapely.union_all(boxes).buffer(margin / self.square, join_style="mitre")

    def _furniture(self) -> Iterator[dict[str, Any]]:
        """Place each room's furniture clear of its words, of doors and of ducts."""
        if not self.plan.furniture:
            return
        doors = (shapely.Point(door.at).buffer(self.door / 2 / self.square, 4) for door in self.floors.doorways)
        ways = shapely.union_all([*doors, *(duct.buffer(0.9 / self.square, 4) for duct in self.ducts)])
        rooms = []
        loose: dict[str, list[Furniture]] = {}
        for name, pieces in self.plan.furniture.items():
            by_hand = [(piece, spot) for piece in pieces if (spot := spot_by_hand(piece))]
            yield from (self._furnishing(piece, spot) for piece, spot in by_hand)
            if unplaced := [piece for piece in pieces if not piece.centre]:
                loose[name] = unplaced
                floor = self.floors.all[name]
                taken = shapely.union_all([ways, self._labels.get(name), *(spot.ground for _, spot in by_hand)])
                rooms.append(Room(floor, taken & floor.envelope.buffer(1), tuple(map(Request.of, unplaced))))
        for room, places in zip(loose, arranged(rooms, self.context.templates), strict=True):
            for piece, spots in zip(loose[room], places, strict=True):
                yield from (self._furnishing(piece, spot) for spot in spots)
                if not spots:
                    message = f"`{room}` has no room for `{piece.item}`, which is left out"
                    self.context.report.add(note("shrunk", piece.span, message, "list it earlier, or give it a `size`"))

    def _furnishing(self, piece: Furniture, spot: Spot) -> dict[str, Any]:
        width, height = (side * self.square for side in spot.size)
        if piece.is_picture:
            address, size = self.context.artwork.picture(piece.item, width, tallest=height)
            return self._box(spot.centre, size.width, size.height) | {"address": address, "turn": spot.turn, "body": ""}
        drawn = FURNISHINGS[piece.item]
        x, y = self._placed(spot.centre)
        scale = f"scale({width / drawn.width:.4f} {height / drawn.height:.4f})"
        corner = f"translate({-drawn.width / 2} {-drawn.height / 2})"
        return {
            "transform": f"translate({x} {y}) rotate({spot.turn:.1f}) {scale} {corner}",
            "scale": math.sqrt(width / drawn.width * height / drawn.height),
            "body": drawn.body,
            "lines": drawn.lines,
        }

    def _report_nameless(self, name: Text, words: str) -> None:
        needed = (min(max(map(self._width, lines)) for lines in self._wrapped(words)) + 2 * _CLEAR) / self.square
        message = f"“{words}” does not fit in its room, which prints its number alone"
        self.context.report.add(note("shrunk", name.span, message, f"shorten it: it is {needed:.1f} squares wide"))

    def _wrapped(self, words: str) -> Iterator[list[str]]:
        """On one line, then as evenly as possible on two and on three."""
        breaks = [index + 1 for index, letter in enumerate(words[:60]) if letter in " -"]
        for count in range(min(3, len(breaks) + 1)):
            cuts = ((0, *chosen, len(words)) for chosen in combinations(breaks, count))
            ways = ([words[start:end].strip() for start, end in pairwise(cut)] for cut in cuts)
            yield min(ways, key=lambda lines: max(map(self._width, lines)))

    def _box(self, centre: Point, width: float, height: float) -> dict[str, Any]:
        x, y = self._placed(centre)
        return {"x": x - width / 2, "y": y - height / 2, "width": width, "height": height}

    def _label(self, exit_: Exit) -> str:
        return self.context.writer.plain(exit_.label) or self.context.game.language.labels["exit"]

    def _tag(self, exit_: Exit, at: Point) -> dict[str, Any]:
        label = self._label(exit_)
        width, (dx, dy) = self._tag_width(exit_), SIDES[exit_.side]
        # Clear of the door, however thin the hull prints.
        start = self.floors.way_out(exit_).start
        reach = max(math.dist(start, at), ((width if dx else _TAG) / 2 + 1) / self.square)
        return self._box((start[0] + dx * reach, start[1] + dy * reach), width, _TAG) | {"label": label}

    def _scale(self) -> dict[str, Any] | None:
        """A bar of a round length, from 10 to 25 mm long."""
        if not self.plan.scale:
            return None
        shortest = 10 / self.square * self.plan.scale
        power = 10 ** math.floor(math.log10(shortest))
        length = next(step * power for step in (1, 2, 5, 10) if step * power >= shortest)
        words = f"{self.context.scope.printed(length)} {self.plan.unit or 'm'}"
        return {"length": length / self.plan.scale * self.square, "label": self.context.writer.words(words)}

"""Scales a plan to the page, and places its words. Lengths are in millimetres, and type sizes in points.

As in a diagram, the shapes are drawn in SVG and the words set in HTML above them.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from generator.blocks.plan.directions import described
from generator.blocks.plan.floors import Doorway, Floors
from generator.blocks.plan.shapes import ground
from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Text, note
from generator.geometry.sizes import POINTS_PER_MM
from generator.model.plan import SIDES, Exit, Plan, Point

_WORDS = 7.0  # The smallest for light text.
_NUMBERS = (11.0, 9.0, 7.0)
_LINE = _WORDS * 1.1 / POINTS_PER_MM
_MARGIN, _LEGEND = 3.0, 6.0
_CLEAR = 0.5  # Between words and a wall.
_TAG = 3.8  # The height of an exit's tag.
_LARGEST_SQUARE = 6.0


class Blueprint:
    def __init__(self, context: ComposeContext, plan: Plan) -> None:
        self.context, self.plan, self.floors = context, plan, Floors(plan)
        self._width = partial(context.text_width, points=_WORDS)
        self.scenery = [ground(shape) for shape in plan.scenery]
        self.ducts = [self.floors.duct(duct) for duct in plan.ducts]
        left, top, right, bottom = shapely.total_bounds([self.floors.hull, *self.scenery]).tolist()
        west, east = (_MARGIN + self._overhang(side) for side in ("left", "right"))
        head = _MARGIN + _TAG / 4
        self.width, tallest = context.page.measure, context.page.depth * plan.height
        room = (self.width - west - east) / (right - left), (tallest - 2 * head - _LEGEND) / (bottom - top)
        self.square = max(0.001, min(*room, _LARGEST_SQUARE))
        self.height = (bottom - top) * self.square + 2 * head + _LEGEND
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
            "doors": [replace(door, at=self._placed(door.at)) for door in self._doorways()],
            "door": min(3.6, max(2.0, 1.4 * self.square)),
            "ducts": [[self._placed((x, y)) for x, y, *_ in duct.coords] for duct in self.ducts],
            "exits": [self._tag(exit_, way.end) for exit_, way in zip(plan.exits, ways_out, strict=True)],
            "scale": self._scale(),
            "type": _WORDS,
        }

    def _corridors(self) -> list[BaseGeometry]:
        # Uncut, since the rooms are painted over them; and a hair wider, so that no wall shows where two meet.
        return [self.floors.whole[name].buffer(0.03, join_style="mitre") for name in self.floors.corridors]

    def _doorways(self) -> Iterator[Doorway]:
        floors = self.floors
        for first, last in self.plan.doors:
            way = floors.way(first, last)
            ends = [end for end in ((first, way.start), (last, way.end)) if end[0] in floors.named]
            yield from (floors.doorway(*end) for end in ends[: 1 + way.is_passage] or [(first, way.start)])
        yield from (floors.doorway(exit_.room, floors.way_out(exit_).start) for exit_ in self.plan.exits)

    def _placed(self, point: Point) -> Point:
        return round(self.origin[0] + point[0] * self.square, 2), round(self.origin[1] + point[1] * self.square, 2)

    def _path(self, area: BaseGeometry) -> str:
        rings = shapely.get_rings(shapely.get_parts(area.simplify(0.002))).tolist()
        return "".join("M" + " ".join("{},{}".format(*self._placed(p)) for p in r.coords[:-1]) + "z" for r in rings)

    def _room(self, name: Text) -> dict[str, Any]:
        """Its number and its name; its number alone where the name does not fit."""
        writer, room, number = self.context.writer, self.plan.rooms[name], self.plan.numbers[name]
        words, (x, y) = writer.plain(room.name), self.floors.middle(name)
        wordings = [(size, lines) for lines in self._wrapped(words) for size in _NUMBERS[:2]]
        for size, lines in [*wordings, *((size, []) for size in _NUMBERS)]:
            width = max([self.context.text_width(str(number), size, "title", 700), *map(self._width, lines)])
            height = size / POINTS_PER_MM + len(lines) * _LINE
            # Figures have nothing above or below them, so a number alone needs no more room than its line.
            half_width, half_height = ((n / 2 + _CLEAR * bool(lines)) / self.square for n in (width, height))
            if self.floors.named[name].covers(
                shapely.box(x - half_width, y - half_height, x + half_width, y + half_height)
            ):
                if not lines:
                    self._report_nameless(name, words)
                return self._box((x, y), width + 2 * _CLEAR, height) | {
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

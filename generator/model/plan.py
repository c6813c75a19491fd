"""Plans of places, as declared: rooms on a grid of squares, and the doors and ducts between them."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Annotated

from pydantic import BeforeValidator, PlainValidator

from generator.diagnostics import Fault, Text, suggest
from generator.model.block import Use
from generator.model.furnishings import FURNISHINGS
from generator.model.schema import (
    Flag,
    Line,
    Share,
    Sourced,
    Spec,
    Word,
    as_number,
    as_text,
    measure,
    one_of,
    one_or_more,
    parsed_by,
    whole,
)
from generator.model.tree import Map, Seq, Tree
from generator.system.limits import MAX_FURNITURE, MAX_PLAN_EXTENT

Point = tuple[float, float]  # In squares, x to the right and y down.

SIDES: dict[str, Point] = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}


def _pair(value: Tree) -> Point:
    if not isinstance(value, Seq) or len(value) != 2:
        raise Fault("wrong-type", value.span, "expected two numbers here", "write them in brackets, as in `[4, 2]`")
    x, y = (as_number(number, -MAX_PLAN_EXTENT, MAX_PLAN_EXTENT) for number in value)
    return x, y


def _door(value: Tree) -> tuple[Text, Text]:
    if not isinstance(value, Seq) or len(value) != 2:
        raise Fault("wrong-type", value.span, "a door joins two rooms", "write `- [room, other]`")
    return as_text(value[0]), as_text(value[1])


def _duct(value: Tree) -> tuple[Text, tuple[Point, ...], Text]:
    if not isinstance(value, Seq) or len(value) < 2:
        hint = "write `- [room, other]`, with any bends between them: `- [room, [4, 2], other]`"
        raise Fault("wrong-type", value.span, "a duct joins two rooms", hint)
    return as_text(value[0]), tuple(map(_pair, value[1:-1])), as_text(value[-1])


Pair = Annotated[Point, PlainValidator(_pair)]
Door = Annotated[tuple[Text, Text], PlainValidator(_door)]
Duct = Annotated[tuple[Text, tuple[Point, ...], Text], PlainValidator(_duct)]
Length = Annotated[float, measure(0.1, MAX_PLAN_EXTENT)]


class Shape(Spec):
    at: Pair | None = None
    """Its top left corner, in squares: [x, y]."""
    size: Pair | None = None
    """In squares: [width, height]."""
    shape: Annotated[str, one_of("box", "round", "hexagon", "octagon")] = "box"
    """The form that fills that area."""
    centre: Pair | None = None
    """The centre of a disc or a ring: [x, y]."""
    radius: Annotated[tuple[Length, ...], one_or_more()] = ()
    """One for a disc, two for a ring."""
    angles: Pair | None = None
    """Where a sector starts and ends, in degrees."""
    path: tuple[Pair, ...] = ()
    """The points of a corridor."""
    width: Length = 2.0
    """The width of that path, in squares."""
    outline: tuple[Pair, ...] = ()
    """The corners of a polygon."""


class Room(Shape):
    """One with no name is a corridor."""

    name: Line | None = None
    """The printed name. A room without one is a corridor."""


def _item(text: Text) -> Text:
    """A name may be typed in any case, with spaces, and in the plural."""
    if "." in text:
        return text
    name = re.sub(r"[ _]+", "-", text.lower())
    for known in (name, name.removesuffix("s"), name.removesuffix("es"), name + "s"):
        if known in FURNISHINGS:
            return text.standing_for(known)
    hint = suggest(name, FURNISHINGS, f"use one of {', '.join(FURNISHINGS)}, or the path of a picture")
    raise Fault("wrong-value", text.span, f"there is no furnishing `{text}`", hint)


class Furniture(Spec):
    """A piece of furniture, or several alike."""

    item: Annotated[Text, parsed_by(_item)]
    """A bundled furnishing such as `bed`, or a picture, as a path from the game's folder."""
    count: Annotated[int, whole(1, MAX_FURNITURE)] = 1
    """How many to place, if so many fit."""
    size: Pair | None = None
    """In squares: [width, depth]."""
    centre: Pair | None = None
    """Places it by hand: [x, y]."""
    turn: Annotated[float, measure(-360, 360)] = 0
    """Turns a piece that is placed by hand, in degrees clockwise."""

    @property
    def is_picture(self) -> bool:
        return self.item not in FURNISHINGS

    @property
    def measures(self) -> Point:
        """Its width and its depth, in squares."""
        drawn = FURNISHINGS.get(self.item)
        return self.size or ((drawn.width / 10, drawn.height / 10) if drawn else (1.5, 1.5))


def _in_full(value: Tree) -> Tree:
    """`3 beds` is short for `{item: bed, count: 3}`."""
    if not isinstance(value, Text):
        return value
    counted = re.match(r"([0-9]+)\s*[x×]?\s+", value)
    keys = {"item": value.cut(counted.end()), "count": value.cut(0, counted.end(1))} if counted else {"item": value}
    return Map(value.span, keys.items())


Furnished = Annotated[tuple[Annotated[Furniture, BeforeValidator(_in_full)], ...], one_or_more()]


class Exit(Spec):
    room: Word
    """The room that it leaves."""
    side: Annotated[str, one_of(*SIDES)]
    """The side on which it leaves."""
    label: Line | None = None
    """Where it leads."""


class Plan(Sourced):
    title: Line
    """The printed title."""
    key: Word | None = None
    """The table that describes its rooms."""
    scale: Length | None = None
    """The length of one square."""
    unit: Word | None = None
    """The unit of the scale."""
    height: Share = 0.5
    """Its largest share of the page's height."""
    hull: Flag = True
    """Whether an outer wall is drawn."""
    body: tuple[Shape, ...] = ()
    """Shapes that add to the hull."""
    rooms: dict[Word, Room]
    """Rooms and corridors, by id."""
    doors: tuple[Door, ...] = ()
    """Pairs of rooms that a door joins."""
    ducts: tuple[Duct, ...] = ()
    """Two rooms, with any bends between them."""
    exits: tuple[Exit, ...] = ()
    """Ways out."""
    scenery: tuple[Shape, ...] = ()
    """Shapes drawn outside."""
    furniture: dict[Word, Furnished] = {}
    """What stands in each room, by the room's id."""

    def pictures(self) -> list[Text]:
        return [piece.item for pieces in self.furniture.values() for piece in pieces if piece.is_picture]

    def uses(self) -> list[Use]:
        return [Use("table", self.key, "table", is_target=False)] if self.key else []

    @cached_property
    def numbers(self) -> dict[str, int]:
        """The named rooms are numbered in the order written."""
        named = (name for name, room in self.rooms.items() if room.name)
        return {name: number for number, name in enumerate(named, 1)}

"""The rooms of a plan do not overlap, and each can be reached."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from shapely import Point

from generator.blocks.plan.floors import TOUCHING, Floors
from generator.blocks.plan.furniture import spot_by_hand
from generator.blocks.plan.shapes import ground
from generator.diagnostics import Diagnostic, Report, error, warning
from generator.model.plan import Plan, Room

_OUTSIDE = ""
_DOORSTEP = 0.5  # In squares.


def faults(plan: Plan) -> Iterator[Diagnostic]:
    report = Report()
    for shape in (*plan.rooms.values(), *plan.body, *plan.scenery):
        with report.catching():
            ground(shape, cut_corners=isinstance(shape, Room) and bool(shape.name))
    if report.failed:
        return iter(report)
    floors = Floors(plan)
    # Ways are found between floors that keep apart, so they are judged only then.
    return iter(
        [*rooms_keep_apart(floors)]
        or [*ways_cross_no_room(floors), *rooms_can_be_reached(floors), *furniture_is_clear(floors)]
    )


def rooms_keep_apart(floors: Floors) -> Iterator[Diagnostic]:
    ids = {str(name): name for name in floors.plan.rooms}
    cores = {name: floor.buffer(-TOUCHING) for name, floor in floors.named.items()}
    for first, second in combinations(cores, 2):
        if cores[first].intersects(cores[second]):
            left, top, right, bottom = (f"{round(n, 1):g}" for n in (floors.named[first] & floors.named[second]).bounds)
            message = f"`{second}` overlaps `{first}`, from [{left}, {top}] to [{right}, {bottom}]"
            hint = "move or shrink one of them; rooms may share a wall"
            yield error("plan-overlap", ids[second].span, message, hint, (ids[first].span, "the other room"))
    for name, pieces in floors.pieces.items():
        if len(pieces) != 1:
            rooms = [room for room, core in cores.items() if core.intersects(floors.whole[name])]
            message = f"the corridor `{name}` {'runs through' if pieces else 'is lost in'} `{'` or `'.join(rooms)}`"
            hint = "lead it round the room, or make it two corridors with a door each"
            yield error("plan-overlap", ids[name].span, message, hint, *((ids[r].span, "the room") for r in rooms))


def ways_cross_no_room(floors: Floors) -> Iterator[Diagnostic]:
    plan = floors.plan
    for first, last in plan.doors:
        if crossed := floors.crossed(floors.way(first, last).line, (first, last)):
            message = f"the passage from `{first}` to `{last}` would run through `{crossed[0]}`"
            yield error("plan-overlap", first.span, message, "join neighbours, or lead a corridor round it")
    for exit_ in plan.exits:
        if crossed := floors.crossed(floors.way_out(exit_).line, [exit_.room]):
            message = f"this exit would run through `{crossed[0]}`"
            yield error("plan-overlap", exit_.span_of("side"), message, "choose another side")
    for first, bends, last in plan.ducts:
        if crossed := floors.crossed(floors.duct((first, bends, last)), (first, last)):
            message = f"the duct from `{first}` to `{last}` is drawn across `{crossed[0]}`"
            yield warning("plan-overlap", first.span, message, f"bend it round: `[{first}, [x, y], {last}]`")


def furniture_is_clear(floors: Floors) -> Iterator[Diagnostic]:
    """A piece that is placed by hand is in its room. It may be meant to block a door."""
    for name, pieces in floors.plan.furniture.items():
        for piece in pieces:
            if not (spot := spot_by_hand(piece)):
                continue
            if not floors.all[name].buffer(TOUCHING).covers(spot.ground):
                hint = "move it, or remove its `centre` to have it placed"
                yield error("plan-overlap", piece.span_of("centre"), f"`{piece.item}` is not inside `{name}`", hint)
            elif any(spot.ground.distance(Point(door.at)) < _DOORSTEP for door in floors.doorways):
                yield warning("plan-overlap", piece.span_of("centre"), f"`{piece.item}` blocks a door", "move it")


def rooms_can_be_reached(floors: Floors) -> Iterator[Diagnostic]:
    """A part that is cut off is one fault. The largest part is taken for the right one."""
    plan = floors.plan
    links: list[tuple[str, str]] = [*plan.doors, *((first, last) for first, _, last in plan.ducts)]
    links += [(exit_.room, _OUTSIDE) for exit_ in plan.exits]
    links += floors.junctions
    part_of = {name: {name} for name in (*plan.rooms, _OUTSIDE)}
    for first, last in links:
        joined = part_of[first] | part_of[last]
        part_of |= dict.fromkeys(joined, joined)
    parts = {frozenset(part_of[name]): [room for room in plan.rooms if room in part_of[name]] for name in plan.rooms}
    main, *others = sorted(parts.values(), key=len, reverse=True)
    for first, *rest in others:
        message = f"`{first}` cannot be reached from `{main[0]}`" + (f", nor can `{'`, `'.join(rest)}`" if rest else "")
        yield error("plan-unreachable", first.span, message, "lead to it with a door, a duct or an exit")

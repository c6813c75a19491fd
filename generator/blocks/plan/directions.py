"""A plan in words, for a screen reader: each room, and where one can go from it."""

from __future__ import annotations

from collections.abc import Iterable

from generator.blocks.plan.floors import Floors
from generator.compose.context import ComposeContext


def described(context: ComposeContext, floors: Floors, room: str) -> str:
    plan, writer, language = floors.plan, context.writer, context.game.language
    labels = language.labels
    named = {str(name): f"{plan.numbers[name]} {writer.plain(it.name)}" for name, it in plan.rooms.items() if it.name}

    def exits(places: Iterable[str]) -> list[str]:
        tags = (writer.plain(exit_.label) for place in places for exit_ in plan.exits if exit_.room == place)
        return [labels["exit"] + (f" ({tag})" if tag and tag != labels["exit"] else "") for tag in tags]

    def rooms(names: Iterable[str]) -> list[str]:
        return [words for name, words in named.items() if name in names and name != room]

    doors = _across(plan.doors, [room])
    corridors = _corridors(floors, doors)
    ducts = _across([(first, last) for first, _, last in plan.ducts], [room])
    ways = {
        "door": rooms(doors),
        "corridor": rooms(_across(plan.doors, corridors)) + exits(corridors),
        "duct": [named.get(name, f"({labels['corridor']})") for name in ducts],
    }
    told = [f"{labels[way].capitalize()} {labels['towards']} {language.series(to)}" for way, to in ways.items() if to]
    return ". ".join([named[room], *told, *exits([room])]) + "."


def _across(joins: Iterable[tuple[str, str]], places: list[str]) -> list[str]:
    return list(dict.fromkeys(far for pair in joins for near, far in (pair, pair[::-1]) if near in places))


def _corridors(floors: Floors, reached: list[str]) -> list[str]:
    """Those among the places reached, and all that lead on from them: having no name, they are told as one."""
    corridors: list[str] = []
    while further := [name for name in reached if name in floors.corridors and name not in corridors]:
        corridors += further
        reached = _across([*floors.plan.doors, *floors.junctions], further)
    return corridors

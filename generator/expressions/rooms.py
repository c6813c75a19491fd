"""Plans and their rooms as cells and expressions see them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from generator.diagnostics import AlreadyReported, Fault, Text, suggest
from generator.expressions.sandbox import UnknownMember
from generator.model.game import Game
from generator.model.prose import Prose

if TYPE_CHECKING:
    from generator.expressions.scope import Scope


def room_named(game: Game, text: Text) -> tuple[str, str]:
    """The plan and the room of a cell written `plan.room`."""
    name, _, room = text.rpartition(".")
    if ("plan", name) in game.broken:
        raise AlreadyReported
    if name not in game.plans:
        known = (f"{name}.{room}" for name, plan in game.plans.items() for room in plan.numbers)
        message = f"there is no plan `{name}`" if name else f"`{text}` does not say which plan it is in"
        raise Fault("plan-key", text.span, message, suggest(text, known, "write `<plan>.<room>`"))
    plan = game.plans[name]
    if room not in plan.numbers:
        hint = "it is a corridor: give it a `name`" if room in plan.rooms else suggest(room, plan.numbers)
        message = f"the plan `{name}` has no numbered room `{room}`"
        raise Fault("plan-key", text.at(len(name) + 1), message, hint, (plan.span_of("rooms"), "its rooms"))
    return name, room


@dataclass(frozen=True)
class RoomView:
    scope: Scope = field(compare=False)
    plan: str
    id: str

    members = ("number", "id", "plan")

    @property
    def number(self) -> int:
        return self.scope.game.plans[self.plan].numbers[self.id]

    @property
    def name(self) -> Prose:
        rooms = self.scope.game.plans[self.plan].rooms
        return next(room.name for name, room in rooms.items() if name == self.id and room.name)

    def __str__(self) -> str:
        return self.scope.plain(self.name)


@dataclass(frozen=True)
class PlanView:
    scope: Scope = field(compare=False)
    id: str

    def member(self, name: str) -> Any:
        if name in (rooms := self.scope.game.plans[self.id].numbers):
            return RoomView(self.scope, self.id, name)
        if name == "id":
            return self.id
        raise UnknownMember(name, f"the plan `{self.id}`", rooms)

    def __len__(self) -> int:
        return len(self.scope.game.plans[self.id].numbers)

    def __str__(self) -> str:
        return self.scope.plain(self.scope.game.plans[self.id].title)

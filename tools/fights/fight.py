"""One fight to the end, and the crew's record over many."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from tools.fights.fighters import Enemy, Protagonist
from tools.fights.rules import Foe, Role, Rules

MOST_TURNS = 30
ARMED_ROLES = ("securite", "militaire")


@dataclass(frozen=True)
class Record:
    """The share of fights won, in percent, and the mean number of Protagonistes put out of one."""

    wins: float
    losses: float


def play(rules: Rules, foe: Foe, fights: int, seed: int, with_roles: tuple[str, ...] = ()) -> Record:
    """Play fights against one foe, each with a new crew that includes `with_roles`."""
    random = Random(f"{seed} {foe.id}")
    given = [role for role in rules.roles if role.id in with_roles]
    others = [role for role in rules.roles if role.id not in with_roles]
    wins = 0
    losses = 0
    for _ in range(fights):
        fight = Fight(rules, random, given + random.sample(others, rules.crew_size - len(given)), foe)
        fight.finish()
        wins += bool(fight.crew) and not fight.enemies
        losses += rules.crew_size - len(fight.crew)
    return Record(100 * wins / fights, losses / fights)


class Fight:
    """A crew and its foes. `crew` and `enemies` hold those who still stand."""

    def __init__(self, rules: Rules, random: Random, roles: list[Role], foe: Foe) -> None:
        self.rules = rules
        self.random = random
        self.foe = foe
        self.crew = [Protagonist(rules, random, role) for role in roles]
        self.enemies = [Enemy(rules, random, foe) for _ in range(foe.number)]
        self.turn = 0
        self._blows: list[Callable[[], None]] = []  # A Tour's Actions are simultaneous, so they land at its end.

    def finish(self) -> None:
        while self.crew and self.enemies and self.turn < MOST_TURNS:
            if self.turn == 0:
                self._approach()
            else:
                self._melee()
            self._end_turn()

    def _approach(self) -> None:
        """Play the first Tour, at Portée C, where a shooter has an Avantage."""
        for member in self.crew:
            if member.ammunition:
                self._shoot(member, self.enemies[0], advantages=1)
        for enemy in self.enemies if self.foe.attack == "tir" else ():
            target = self.random.choice(self.crew)
            difficulty = enemy.difficulty(is_attacked=False, turn=self.turn)
            if not target.passes(target.role.dodge_roll, difficulty, -1, self.turn):
                self._hurt(target)

    def _melee(self) -> None:
        """Each foe sets on someone. The others shoot the first foe, or else join in against it."""
        opponents: dict[Protagonist, list[Enemy]] = {member: [] for member in self.crew}
        for enemy in self.enemies:
            if self.foe.attack != "immobile" and not enemy.is_helpless(self.turn):
                opponents[self.random.choice(self.crew)].append(enemy)
        first = self.enemies[0]
        free = [member for member in self.crew if not opponents[member] and not member.is_collapsed(self.turn)]
        for member in free:
            if not member.ammunition:
                opponents[member].append(first)
        attackers = {enemy: sum(enemy in faced for faced in opponents.values()) for enemy in self.enemies}
        for member in free:
            if member.ammunition:  # A melee is cover, which cancels the Avantage of Portée C.
                self._shoot(member, first, advantages=0 if attackers[first] else 1)
        for member, faced in opponents.items():
            for enemy in faced:
                advantages = (1 if attackers[enemy] > 1 else 0) - (1 if len(faced) > 1 else 0)
                self._exchange(member, enemy, advantages)

    def _shoot(self, member: Protagonist, enemy: Enemy, advantages: int) -> None:
        member.ammunition -= 1
        if self._beats(member, enemy, member.role.shoot_roll, advantages):
            self._strike(enemy, member.role.ranged_power, member.role.stuns)

    def _exchange(self, member: Protagonist, enemy: Enemy, advantages: int) -> None:
        role = member.role
        power = role.contact_power
        is_loaded = member.ammunition > 0
        if is_loaded:
            member.ammunition -= 1
        elif role.ammunition:
            power = role.club_power
        if not self._beats(member, enemy, role.strike_roll, advantages):
            self._hurt(member)
        elif not member.is_collapsed(self.turn):
            self._strike(enemy, power, role.stuns and is_loaded)

    def _beats(self, member: Protagonist, enemy: Enemy, roll: tuple[int, int], advantages: int) -> bool:
        # Someone who has collapsed only defends, and so does not attack.
        difficulty = enemy.difficulty(is_attacked=not member.is_collapsed(self.turn), turn=self.turn)
        return enemy.is_helpless(self.turn) or member.passes(roll, difficulty, advantages, self.turn)

    def _strike(self, enemy: Enemy, power: int, stuns: bool) -> None:
        if stuns:
            self._blows.append(partial(enemy.take_shock, power, self.rules.discharges, self.turn + 1))
        else:
            self._blows.append(partial(enemy.take_blow, power, self.turn))

    def _hurt(self, member: Protagonist) -> None:
        if self.foe.attack == "dose":
            start = self.turn + 1 + self.rules.dose_delay
            self._blows.append(partial(member.take_shock, self.foe.power, self.rules.doses, start))
        else:
            self._blows.append(partial(member.take_blow, self.foe.power, self.turn))

    def _end_turn(self) -> None:
        while self._blows:
            self._blows.pop(0)()
        for member in self.crew:
            member.end_turn(self.turn)
        self.turn += 1
        self.crew = [member for member in self.crew if not member.is_out(self.turn)]
        self.enemies = [enemy for enemy in self.enemies if not enemy.is_out(self.turn)]

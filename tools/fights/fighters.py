"""The two sides of a fight, and what a blow does to each."""

from __future__ import annotations

import math
from random import Random

from tools.fights.rules import Foe, Role, Rules, Shock, Wound


class Fighter:
    """What Protagonistes and their foes share: Santé, a Protection that wears, and shocks."""

    def __init__(self, rules: Rules, random: Random, health: int, protection: int, size: int) -> None:
        self.rules = rules
        self.random = random
        self.health = health
        self.protection = protection
        self.size = size
        self.shocks: list[tuple[int, Shock]] = []  # Each with the Tour in which it starts.

    def is_out(self, turn: int) -> bool:
        """Tell whether it is dead, or helpless for the rest of the fight."""
        return self.health <= 0 or any(
            start <= turn and shock.helpless_turns == math.inf for start, shock in self.shocks
        )

    def is_helpless(self, turn: int) -> bool:
        return any(start <= turn < start + shock.helpless_turns for start, shock in self.shocks)

    def shock_malus(self, turn: int) -> int:
        """Give the worst Handicap of its shocks, since they do not add up."""
        lasting = [shock.handicap for start, shock in self.shocks if start <= turn < start + shock.handicap_turns]
        return min(lasting, default=0)

    def take_blow(self, power: int, turn: int) -> None:
        self._draw_wound(self._through_protection(power), turn)

    def take_shock(self, power: int, table: list[Shock], start: int) -> None:
        if through := self._through_protection(power):
            shock = table[min(max(0, through - self.size), len(table) - 1)]
            self.shocks.append((start, shock))
            self._draw_wound(shock.wound_cards, start - 1)

    def suffer(self, wound: Wound, turn: int) -> None:
        raise NotImplementedError

    def _through_protection(self, power: int) -> int:
        through = max(0, power - self.protection)
        self.protection = max(0, self.protection - power)
        return through

    def _draw_wound(self, cards: int, turn: int) -> None:
        if cards:
            self.suffer(max(self.random.sample(self.rules.wounds, cards), key=lambda wound: wound.gravity), turn)


class Enemy(Fighter):
    """One body of a foe. It rolls no dice, and loses only Santé to a wound."""

    def __init__(self, rules: Rules, random: Random, foe: Foe) -> None:
        super().__init__(rules, random, foe.health, foe.protection, foe.size)
        self.foe = foe

    def difficulty(self, is_attacked: bool, turn: int) -> int:
        base = self.foe.attack_difficulty if is_attacked else self.foe.difficulty
        return max(self.rules.lowest_difficulty, base + self.shock_malus(turn))

    def suffer(self, wound: Wound, turn: int) -> None:
        self.health = 0 if wound.gravity >= self.foe.death_threshold else self.health - wound.health


class Protagonist(Fighter):
    """A member of the crew, who has just seen the foe."""

    def __init__(self, rules: Rules, random: Random, role: Role) -> None:
        super().__init__(rules, random, role.health, role.protection, size=0)
        self.role = role
        self.ammunition = role.ammunition
        self.tension = rules.first_tension
        self.handicap = 0
        self.worsening_wounds = 0
        self.trouble = 0
        self.collapsed_until = -1

    def is_collapsed(self, turn: int) -> bool:
        return turn <= self.collapsed_until

    def passes(self, roll: tuple[int, int], difficulty: int, advantages: int, turn: int) -> bool:
        """Roll an Action, with a Surpassement if it is hard and cannot fill the hand."""
        rules = self.rules
        malus = self.handicap + self.trouble + self.shock_malus(turn)
        has_room = self.tension + rules.push_tension < rules.collapse_tension
        if difficulty - malus > 1 and has_room and not self.is_collapsed(turn):
            self.tension += rules.push_tension
            advantages += rules.push_advantages
        return self._successes(roll, advantages) + malus >= difficulty

    def suffer(self, wound: Wound, turn: int) -> None:
        rules = self.rules
        self.health -= wound.health
        self.handicap += wound.handicap
        self.worsening_wounds += wound.worsens_each_turn
        if self.is_collapsed(turn):
            return
        self.tension += wound.tension
        if wound.panics and not self._keeps_nerve(rules.panic_difficulty):
            self.tension += rules.panic_tension
        if self.tension >= rules.collapse_tension and not self._keeps_nerve(rules.collapse_difficulty):
            self.collapsed_until = turn + rules.collapse_turns

    def end_turn(self, turn: int) -> None:
        self.handicap -= self.worsening_wounds * self.rules.worsening
        if turn == self.collapsed_until:
            self.tension = self.rules.tension_after_collapse
            self.trouble = self.rules.collapse_malus
        if self.handicap + self.trouble <= self.rules.deadly_malus:
            self.health = 0

    def _keeps_nerve(self, difficulty: int) -> bool:
        """Roll a Test of panic or of Effondrement, which no Atteinte hinders."""
        return self._successes(self.role.nerve_roll, 0) >= difficulty

    def _successes(self, roll: tuple[int, int], advantages: int) -> int:
        faces, score = roll
        successes = sum(self.random.randint(1, faces) >= score for _ in range(self.rules.dice))
        sign = 1 if advantages > 0 else -1
        fudge_dice = min(abs(advantages), self.rules.most_fudge_dice)
        return successes + sign * sum(self.random.randint(-1, 1) == sign for _ in range(fudge_dice))

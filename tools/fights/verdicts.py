"""Compares the fights with what the tables declare."""

from __future__ import annotations

from dataclasses import dataclass

from tools.fights.fight import ARMED_ROLES, Record, play
from tools.fights.rules import Foe, Rules

DEADLY_RANK = "mortel"


@dataclass(frozen=True)
class Verdict:
    """How any crew fares against one foe, how an armed one does, and what departs from the tables."""

    foe: Foe
    any_crew: Record
    armed_crew: Record
    faults: list[str]


def judge(rules: Rules, foe: Foe, fights: int, seed: int) -> Verdict:
    any_crew = play(rules, foe, fights, seed)
    armed_crew = play(rules, foe, fights, seed, ARMED_ROLES)
    faults = []
    if not foe.lowest_chance <= any_crew.wins <= foe.highest_chance:
        declared = f"{foe.lowest_chance} to {foe.highest_chance} %"
        faults.append(f"{foe.id}: the crew wins {any_crew.wins:.1f} % of fights, but `victoire` declares {declared}")
    if foe.rank == DEADLY_RANK and armed_crew.wins > rules.armed_ceiling:
        ceiling = f"`victoire_armee_max` is {rules.armed_ceiling} %"
        faults.append(f"{foe.id}: an armed crew wins {armed_crew.wins:.1f} % of fights, but {ceiling}")
    return Verdict(foe, any_crew, armed_crew, faults)

"""The figures that a fight needs, read from the game through `generator.api`."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from typing import Any

from generator.api import Game


@dataclass(frozen=True)
class Wound:
    """A card of the deck Blessures."""

    gravity: int
    health: int
    tension: int
    handicap: int
    worsens_each_turn: bool
    panics: bool


@dataclass(frozen=True)
class Shock:
    """What an electric discharge or a tranquilliser does."""

    helpless_turns: float
    handicap: int
    handicap_turns: float
    wound_cards: int


@dataclass(frozen=True)
class Role:
    """A Rôle with its starting gear. A roll is the faces of its dice and the score to reach."""

    id: str
    health: int
    protection: int
    strike_roll: tuple[int, int]
    shoot_roll: tuple[int, int]
    dodge_roll: tuple[int, int]
    nerve_roll: tuple[int, int]
    contact_power: int
    club_power: int  # That of a gun with no ammunition left.
    ranged_power: int
    ammunition: int
    stuns: bool


@dataclass(frozen=True)
class Foe:
    """A row of `avatars` or of `adversaires`, with the crew's declared chance against it, in percent."""

    id: str
    difficulty: int
    attack_difficulty: int
    power: int
    protection: int
    size: int
    health: int
    death_threshold: float
    number: int
    attack: str
    rank: str
    lowest_chance: int
    highest_chance: int


class Rules:
    """All that is read from the game, once."""

    def __init__(self, game: Game) -> None:
        value = game.value
        self.crew_size: int = value("equipage_type")
        self.dice: int = value("nombre_des")
        self.most_fudge_dice: int = value("fudge_max")
        self.push_advantages: int = value("avantages_surpassement")
        self.push_tension: int = value("nt_surpassement")
        self.first_tension: int = value("frayeurs.frayeur.cartes")
        self.panic_difficulty: int = value("difficulte_panique")
        self.panic_tension: int = value("nt_panique")
        self.collapse_tension: int = value("nt_effondrement")
        self.collapse_difficulty: int = value("difficulte_effondrement")
        self.collapse_turns: int = value("tours_effondrement")
        self.tension_after_collapse: int = value("nt_apres_effondrement")
        self.collapse_malus: int = value("malus_contrecoup")
        self.deadly_malus: int = value("malus_mortel")
        self.worsening: int = value("malus_evolutif_pas")
        self.lowest_difficulty: int = value("difficulte_plancher")
        self.dose_delay: int = value("tours_tranquillisant")
        self.armed_ceiling: int = value("victoire_armee_max")
        self.wounds = [_wound(card) for card in game.rows("blessures") for _ in range(card["copies"])]
        self.roles = [_role(game, row["id"]) for row in game.rows("roles")]
        self.foes = [_foe(game, table, row["id"]) for table in ("avatars", "adversaires") for row in game.rows(table)]
        shocks = game.rows("neutralisation")  # One row for each gap, from 0.
        self.discharges = [_shock(row["electricite"]) for row in shocks]
        self.doses = [_shock(row["tranquillisant"]) for row in shocks]


def _wound(card: dict[str, Any]) -> Wound:
    return Wound(
        gravity=card["gravite"],
        health=card["sante"],
        tension=card["nt"],
        handicap=card["handicap"],
        worsens_each_turn=card["evolutive"] == "Tour",
        panics=bool(card["panique"]),
    )


def _shock(cell: str) -> Shock:
    """Read a cell as it is printed, such as « Paralysie (1 Tour), Handicap (Scène) −1 PS »."""
    helpless = re.search(r"Paralysie\s\((.+?)\)|Sommeil|Mort", cell)
    handicap = re.search(r"Handicap\s\((.+?)\)\s−(\d)", cell)
    wound = re.search(r"Blessure\s\((\d)\)", cell)
    return Shock(
        helpless_turns=_turns(helpless[1] or "") if helpless else 0,
        handicap=-int(handicap[2]) if handicap else 0,
        handicap_turns=_turns(handicap[1]) if handicap else 0,
        wound_cards=int(wound[1]) if wound else 0,
    )


def _turns(duration: str) -> float:
    """Count the Tours of a duration. A Scène or more outlasts the fight."""
    return int(duration.split()[0]) if "Tour" in duration else math.inf


def _role(game: Game, name: str) -> Role:
    role = f"roles.{name}"
    gear = f"equipements.{name}"
    skills = game.value(f"{role}.base")
    strength = game.value(f"{role}.pn")
    is_armed = game.value(f"true if {gear}.arme else false")
    ammunition = game.value(f"{gear}.reserve.tours if {gear}.reserve else 0")

    def roll(trait: str, skill: str) -> tuple[int, int]:
        return game.value("faces_expertise" if skill in skills else "faces_base"), game.value(f"{role}.{trait} | int")

    return Role(
        id=name,
        health=game.value(f"{role}.sante"),
        protection=game.value(f"{role}.protection"),
        strike_roll=roll("carrure", "battre"),
        shoot_roll=roll("sang_froid", "tirer"),
        dodge_roll=roll("motricite", "esquiver"),
        nerve_roll=roll("sang_froid", "tete"),
        contact_power=game.value(f"{gear}.arme.contact(PN={strength})") if is_armed else strength,
        club_power=game.value(f"armes.contondante.contact(PN={strength})"),
        ranged_power=game.value(f"{gear}.arme.distance(PN={strength})") if ammunition else 0,
        ammunition=ammunition,
        stuns=is_armed and game.value(f"{gear}.arme.effet == 'décharge'"),
    )


def _foe(game: Game, table: str, name: str) -> Foe:
    row = f"{table}.{name}"
    has_threshold = game.value(f"{row}.seuil != '–'")
    return Foe(
        id=row,
        difficulty=game.value(f"{row}.difficulte"),
        attack_difficulty=game.value(f"{row}.assaut"),
        power=game.value(f"{row}.puissance"),
        protection=game.value(f"{row}.protection"),
        size=game.value(f"{row}.taille"),
        health=game.value(f"{row}.sante"),
        death_threshold=game.value(f"{row}.seuil") if has_threshold else math.inf,
        number=game.value(f"{row}.nombre"),
        attack=game.value(f"{row}.attaque"),
        rank=game.value(f"{row}.rang.id"),
        lowest_chance=game.value(f"{row}.victoire.low"),
        highest_chance=game.value(f"{row}.victoire.high"),
    )

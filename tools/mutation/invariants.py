"""Slips that break what the shipped games declare, read off their rules rather than their `checks`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from generator.blocks.example import ExampleBlock
from generator.model.game import Game
from tools.mutation.mutant import Mutant, retyped
from tools.mutation.tables import NUMERIC, typed_cells

Slip = Callable[[Any], object]

# By game, table and column: a wrong cell, from the right one's value.
_SLIPS: dict[str, dict[str, Slip]] = {
    "space-horror-stories": {
        "scores.sante": lambda health: health + 1,
        "degres.trouble": lambda trouble: trouble - 1,
        "degres.nt": lambda tension: f"+{tension + 1}",
        "armes.portee": lambda reach: "c" if reach == "r" else "r",
        "roles.carrure": lambda score: "6+" if score == 7 else "7+",
        "roles.science": lambda score: "6+" if score == 7 else "7+",
        "roles.sang_froid": lambda score: "6+" if score == 7 else "7+",
        "blessures.nt": lambda tension: tension + 1,
        "blessures.gravite": lambda gravity: 9,
        "adversaires.difficulte": lambda difficulty: 5,
        "avatars.difficulte": lambda difficulty: 5,
        "tension.defausse": lambda cards: 3,
    },
    "regles-2d6": {
        "issues.premier": lambda face: {3: 2, 2: 5, 6: 3, 5: 6}[face],
        "personnages.con": lambda score: score + 5,
        "maladies.malus": lambda penalty: -penalty,
        "services.jour": lambda penalty: penalty - 1,
        "eaux.temperature": lambda degrees: degrees + 10,
    },
    "unisystem": {
        "resultats.niveau": lambda level: level + 1,
        "resultats.social": lambda bonus: f"+{bonus + 1}",
        "resultats.degats": lambda bonus: f"+{int(bonus) + 1}",
        "chance.dix": lambda bonus: f"+{bonus + 1}",
        "chance.un": lambda penalty: penalty - 1,
        "coups_vises.attaque": lambda penalty: -penalty,
        "tir.courte": lambda reach: reach * 10,
        "tir.extreme": lambda reach: reach // 10,
    },
    "example-game": {"armes.puissance": lambda power: power + 10},
}

# A cell, a new value, and words of the example whose story that makes false.
_STORIES: dict[str, list[tuple[str, object, str]]] = {
    "space-horror-stories": [
        ("protections.gilet.protection", 7, "Idris porte un gilet"),
        ("protections.gilet.protection", 4, "Un jet d'acide"),
        ("armes.revolver.distance", 2, "Idris porte un gilet"),
        ("armes.contondante.contact", "PN + 4", "Idris porte un gilet"),
        ("armes.assaut.distance", 6, "Des larves"),
        ("adversaires.larve.difficulte", 3, "Des larves"),
        ("adversaires.automate.taille", 2, "L'automate de soute"),
        ("adversaires.garde.protection", 6, "Cachée derrière"),
        ("armes.hypodermique.distance", 4, "une fléchette"),
        ("combinaisons.classique.autonomie", "5 h", "dégager l'antenne"),
        ("protections.ordinaires.protection", 1, "Une pile de caisses"),
        ("blessures.cheville.handicap", 0, "vers l'ascenseur"),
        ("soins.t2_medpack.g4", 2, "ouvre un Medpack"),
        ("tension.fuir.defausse", 1, "une silhouette"),
    ],
    "regles-2d6": [
        ("difficultes.difficile.malus", -3, "file par les toits"),
        ("personnages.gaspard.con", 4, "rame à contre-courant"),
        ("personnages.maud.con", 4, "surveille un entrepôt"),
        ("personnages.honore.dex", 1, "soigne sa grippe"),
        ("personnages.gaspard.con", 4, "tombe dans un bassin"),
        ("personnages.maud.force", 6, "La manche de Maud"),
        ("personnages.gaspard.force", 2, "retenir une herse"),
        ("personnages.honore.vol", 2, "fête ses"),
        ("prix.rare.malus", -3, "passeport de complaisance"),
        ("niveaux.cadre.niveau", 0, "un commissaire"),
    ],
    "unisystem": [
        ("resultats.n3.temps", 0, "la serrure de la morgue"),
        ("survie.mourant.sous", -3, "Une chute"),
        ("reactions.n4.niveau", 5, "Le veilleur de nuit"),
        ("melee.balayage.degats", "D8 (4) x For", "balaie l'air"),
    ],
    "example-game": [("protections.gilet.valeur", 2, "Le gilet"), ("armes.cle.puissance", 5, "Le gilet")],
}


def broken_invariant(game: Game) -> Iterator[Mutant]:
    slips = _SLIPS.get(game.files.root.name, {})
    for table, column, _, cell in typed_cells(game, *NUMERIC, "ref"):
        if slip := slips.get(f"{table.id}.{column.id}"):
            yield retyped(cell.text, slip(cell.value))


def false_story(game: Game) -> Iterator[Mutant]:
    examples = [block for block in game.blocks() if isinstance(block, ExampleBlock)]
    for path, value, words in _STORIES.get(game.files.root.name, ()):
        table, row, column = path.split(".")
        [example] = (example for example in examples if words in example.example.source)
        mutant = retyped(game.tables[table].by_id[row].cells[column].text, value)
        yield mutant.reported_at(*(check.require.span for check in example.checks))


def impossible_roll(game: Game) -> Iterator[Mutant]:
    for block in game.blocks():
        for value in block.values.values() if isinstance(block, ExampleBlock) else ():
            if face := re.match(r"rolled\(.*\[(\d+)", value):
                yield retyped(value.cut(*face.span(1)), int(face[1]) + 100)

"""Our own French rules. Each sentence is read with its slip, marked {wrong|right}, and again corrected."""

import re

import pytest

from generator.languages import LANGUAGES
from generator.rules.spelling.french.process import Grammalecte
from generator.rules.spelling.french.reading import proofread
from generator.rules.spelling.vocabulary import Vocabulary
from tests.support import needs_grammalecte
from tools.slips.__main__ import PAGES
from tools.slips.scoring import read_page, scores

pytestmark = needs_grammalecte

SLIPS = """
Il dispose de 25 {point|points} à répartir.
Lancez un dé à 6 {face|faces}.
Le feu peut provoquer des dégâts plus ou moins {grave|graves}.
On retire l’encombrement de l’armure {porté|portée}.
Les blessures {grave|graves} ne guérissent pas.
Choisissez une action primaire {tel|telle} que la course.
Les personnages se montrent {héroïque|héroïques}.
Le Malus de Douleur et le choc ne {s’ajoute|s’ajoutent} pas.
La plupart des orques {vit|vivent} en tribus.
C’est celui qui {à|a} la meilleure marge qui gagne.
Cela arrive à un moment {où|ou} un autre.
Le maître accepte de vous {formez|former}.
Il veut que le joueur {face|fasse} un jet.
Le {coup|coût} en mana est indiqué.
Il faut être en mesure {|de }parler.
Le Meneur décide en fonction {|de }la situation.
Notez le nom {sur dans|dans} un carnet.
Ces points sont des points {d’héroïsmes|d’héroïsme}.
Le pilote perd un cran {|de }Panique.
Le bonus est ajouté {|à }votre score.
La valeur de base {|de }cette armure est de 3.
Le joueur lance {|les }dés et garde le meilleur.
Il est possible {|de }le faire.
Voici les règles {de pour|pour} lancer un sort.
Le personnage perd la moitié de {ces|ses} points.
Notez les blessures que le héros a {subi|subies}.
Il pioche un nombre de cartes {égale|égal} à sa Force.
Les armes, une fois {chargé|chargées}, tirent.
Le score de Force {définie|définit} le total.
""".strip().splitlines()
RIGHT = """
Les gardes (soldats, brigands, etc.) sont mis hors de combat.
Une arme a deux Puissances, et une parade au corps à corps réussie en annule une.
Lisez vos cartes et rendez les autres face cachée.
Le nombre de dés indiqué dépend de la zone de tir choisie.
Ne compter que sur trois caractéristiques est risqué.
Le joueur à qui appartient une carte la défausse.
Il perd un point par tranche de 3 heures supplémentaires.
Faites un jet toutes les N minutes.
Qui n’en a plus agonise.
Chaque 5 ou 6 obtenu compte pour un succès.
Il gagne trois points. Le joueur dépense ces points aussitôt.
Il ajoute à son score le bonus de son arme, et sort de la salle les mains vides.
Lancez sept fois de suite 2d6+6, puis notez vos PdV et vos caracs.
Un cran de Panique, deux crans de Panique, trois crans de Panique ou quatre crans de Panique : tout compte.
""".strip().splitlines()
MARK = re.compile(r"\{(.*?)\|(.*?)\}")


@pytest.fixture(scope="module")
def grammalecte(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield Grammalecte()


@pytest.fixture(scope="module")
def read(grammalecte):
    return proofread(
        [*RIGHT, *(MARK.sub(side, line) for line in SLIPS for side in (r"\1", r"\2"))],
        Vocabulary(LANGUAGES["fr"]),
        grammalecte,
    )


@pytest.mark.parametrize("line", SLIPS)
def test_a_slip_is_found_once_and_its_correction_is_left_alone(read, line):
    mark = MARK.search(line)
    [found] = read[MARK.sub(r"\1", line)]
    assert found.start <= mark.start() + len(mark[1]) and found.end >= mark.start()
    assert read[MARK.sub(r"\2", line)] == []


@pytest.mark.parametrize("line", RIGHT)
def test_a_correct_sentence_is_left_alone(read, line):
    assert read[line] == []


def test_more_slips_are_found_than_by_grammalecte_with_no_more_false_alarms(grammalecte):
    samples, clean = (paragraphs[:25] for paragraphs in read_page(PAGES / "amateur.txt"))
    _, theirs, ours = scores(samples, clean, Vocabulary(LANGUAGES["fr"]), grammalecte)
    assert ours.found["All"] > max(theirs.found["All"], 3 * len(ours.missed))
    assert len(ours.false_alarms) < len(theirs.false_alarms)

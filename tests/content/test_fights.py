"""The house rules of Space Horror Stories: its fights, and the checks that keep old faults out."""

import math
import shutil
from dataclasses import replace
from random import Random

import pytest

from generator import api
from tests.support import ROOT
from tools.fights.fight import play
from tools.fights.fighters import Enemy, Protagonist
from tools.fights.rules import Rules, Shock
from tools.fights.verdicts import judge

GAME = ROOT / "content" / "space-horror-stories"

# A file, words in it, the fault that replaces them, and the start of the message of the check that must fail.
OLD_FAULTS = [
    ("game.yaml", "difficulte_plancher: 1", "difficulte_plancher: 0", "Même le pire Malus"),
    ("game.yaml", "cartes_piochees(encaisse, coup) - gabarit", "coup - gabarit", "Un seul tir"),
    ("tables/avatars.yaml", "    sante: 12\n", "    sante: 12\n    seuil: 7\n", "Seules les petites"),
    ("tables/avatars.yaml", "protection: 12\n    taille: 0", "protection: 8\n    taille: 0", "La Relève porte"),
    ("tables/tension.yaml", "Restez sur place", "Restez un Tour sur place", "Une carte ne donne pas de durée"),
    ("tables/blessures.yaml", "atteinte: Handicap", "atteinte: Trouble", "Une Hémorragie interne"),
    ("tables/armes.yaml", "t2     | Blessure", "t2     | décharge", "Seule une arme dite électrique"),
    ("tables/packs.yaml", "badge de sûreté", "badge d’armurerie", "Aucun pack"),
    ("tables/portraits.yaml", "Inès Carvalho", "Jo Carvalho", "Le nom de la fiche"),
    ("glossary.yaml", "term: Munitions", "term: Cartouches", "Le glossaire définit"),
    ("chapters/psychologie.yaml", "[[repos|Repos]]", "repos", "L'index du livret"),
    ("game.yaml", "etapes_rebours: 4", "etapes_rebours: 5", "Une Menace a autant d'étapes"),
    ("tables/rebours.yaml", "| denouement ", "| entracte ", "Le compte à rebours ne peut pas se remplir"),
    ("tables/relances.yaml", "Une plaie ou un État s'aggrave", "Le compte à rebours avance", "Aucune relance"),
    ("tables/hs_rebours.yaml", "scene: 11", "scene: 8", "Le sursis couvre"),
    ("game.yaml", "ecouteuse_bruit_plaie: 1", "ecouteuse_bruit_plaie: 2", "Une Blessure et l'Effondrement"),
    ("tables/menaces.yaml", "[remorqueur, serre]", "[remorqueur, arche]", "Chaque Site conseillé a toutes"),
    ("tables/menaces.yaml", "effectif: 6+", "effectif: 6", "Chaque Site conseillé a l'effectif"),
    ("tables/menaces.yaml", "delai: 7+", "delai: 77", "Chaque Site conseillé peut appeler"),
    ("tables/lieux.yaml", "trente caissons de sommeil", "trente lits", "Une salle du Site abrite"),
    ("tables/lieux.yaml", "Quarante casiers", "Une niche, quarante casiers", "Le secret d'un Site"),
    ("tables/air_confine.yaml", "Local technique", "Infirmerie", "La table ne donne pas"),
    ("tables/hasard_corps.yaml", "sa propre cabine", "l'armurerie", "Un corps ne cache pas"),
    ("chapters/menaces.yaml", "sections: true", "sections: true\n    index: false", "L'index du Réalisateur"),
    ("chapters/vie_a_bord.yaml", "[[capsule|Capsule]]", "capsule", "L'index de Technologie"),
]


@pytest.fixture(scope="module")
def rules():
    return Rules(api.load(GAME))


def foe(rules, name):
    return next(each for each in rules.foes if each.id == f"avatars.{name}")


def test_every_foe_is_beaten_as_often_as_its_table_declares(rules):
    assert len(rules.foes) == 35
    assert [fault for each in rules.foes for fault in judge(rules, each, 200, seed=1).faults] == []


def test_a_great_avatar_that_is_easy_to_beat_is_reported(rules):
    feeble = replace(foe(rules, "ecouteuse_adulte"), attack_difficulty=1)
    declared, armed = judge(rules, feeble, 50, seed=1).faults
    assert "`victoire` declares" in declared and "an armed crew" in armed


def test_a_seed_gives_the_same_fights(rules):
    arm = foe(rules, "orphelin_bras")
    assert play(rules, arm, 30, seed=4) == play(rules, arm, 30, seed=4) != play(rules, arm, 30, seed=5)


def test_the_dice_have_the_printed_odds(rules):
    member = Protagonist(rules, Random(1), rules.roles[0])
    member.tension = rules.collapse_tension  # No room for a Surpassement.
    passed = sum(member.passes((10, 7), 2, 0, turn=0) for _ in range(5000))
    assert passed / 50 == pytest.approx(35.2, abs=2)


def test_the_table_of_shocks_is_read_as_it_prints(rules):
    assert rules.discharges[3] == Shock(helpless_turns=1, handicap=-1, handicap_turns=math.inf, wound_cards=0)
    assert [shock.wound_cards for shock in rules.discharges] == [0, 0, 0, 0, 0, 3, 6, 0]
    assert [shock.helpless_turns for shock in rules.doses] == [0] * 3 + [math.inf] * 5


def test_neither_a_discharge_nor_a_first_wound_lowers_a_great_avatars_difficulty(rules):
    enemy = Enemy(rules, Random(1), foe(rules, "ecouteuse_adulte"))
    enemy.take_shock(3, rules.discharges, start=1)
    enemy.suffer(max(rules.wounds, key=lambda wound: wound.gravity), turn=0)
    assert (enemy.protection, enemy.is_out(1), enemy.difficulty(is_attacked=True, turn=1)) == (5, False, 3)


def test_each_old_fault_fails_a_declared_check(tmp_path):
    copy = shutil.copytree(GAME, tmp_path / GAME.name)
    for name, right, wrong, _ in OLD_FAULTS:
        source = (copy / name).read_text("utf-8")
        assert right in source, name
        (copy / name).write_text(source.replace(right, wrong), "utf-8")
    failed = [found.message.replace("’", "'") for found in api.check(copy) if found.code == "check-failed"]
    assert [start for *_, start in OLD_FAULTS if not any(message.startswith(start) for message in failed)] == []

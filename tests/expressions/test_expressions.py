import pytest

from generator import pipeline
from generator.diagnostics import Fault, Source
from generator.expressions.scope import Scope
from generator.languages import LANGUAGES
from tests.support import BOOKLET, Studio, chapter, places

VALUES = """
values:
  moitié: total / 2
  total: sum(armes.puissance)
  usure(protection, coup): max(0, protection - coup)
  fact(n): 1 if n <= 1 else n * fact(n - 1)
  arbre(n): 1 if n == 0 else arbre(n - 1) + arbre(n - 1)
  gonfle(s, n): s if n == 0 else gonfle(s ~ s, n - 1)
"""
ARMES = """
    title: Armes
    columns:
      nom: {}
      puissance: {type: integer}
      contact: {type: formula, variables: [PN], symbols: {–: none}}
      seuil: {type: threshold}
      jet: {type: range}
      dés: {type: dice, flat: half, variables: [For]}
      durée: {type: duration}
      contre: {type: ref, table: armes, optional: true}
      double: {value: puissance * 2}
    rows: |
      id    | nom    | puissance | contact | seuil | jet | dés            | durée  | contre
      clé   | Clé    | 2         | PN + 1  | 5+    | 1-3 | D4 x For       | 90 min | lame
      lame  | Lame   | 3         | 4       | 7+    | 4-5 | (D8 x 3) + 8   | 5 s    |
      bombe | Bombe  | 10        | –       | 8+    | 6+  | D6 + 1 (4)     | 2 h    | clé
"""


@pytest.fixture(scope="module")
def cite(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("game")).booklet({"tables/armes.yaml": ARMES}, VALUES + BOOKLET)
    game, report = pipeline.check(studio.folder)
    assert list(report) == []
    return lambda expression: Scope(game).cite(Source("here", expression).text())


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("moitié", "7,5"),
        ("6 / 2", "3"),
        ("0.1 + 0.2", "0,3"),
        ("1 - 3", "−2"),
        ("signed(2) ~ ' et ' ~ 3 / 2", "+2 et 1,5"),
        ("round(2.5)", "3"),
        ("usure(coup=2, protection=5)", "3"),
        ("fact(8)", "40\u202f320"),
        ("armes.clé.contre", "Lame"),
        ("armes.bombe.contre.contre.double", "6"),
        ("armes.clé.contact", "PN + 1"),
        ("armes.clé.contact(PN=2) + armes.lame.contact(PN=2)", "7"),
        ("armes.clé.seuil", "5+"),
        ("17 - armes.clé.seuil", "12"),
        ("armes.clé.dés", "D4 (2) x For"),
        ("[armes.lame.dés.flat, armes.lame.dés.mean, armes.lame.dés.high]", "20, 21,5 et 32"),
        ("armes.clé.durée.hours", "1,5"),
        ("lookup(armes, 40)", "Bombe"),
        ("armes | selectattr('contact', 'eq', '–') | list", "Bombe"),
        ("armes | map(attribute='nom') | join(' / ')", "Clé / Lame / Bombe"),
        ("[1.5, 2] | join(' ou ')", "1,5 ou 2"),
        ("armes | selectattr('puissance', 'ge', 3) | length", "2"),
        ("armes | map(attribute='nom') | last", "Bombe"),
        ("components.livre.title", "Livre"),
        ("successes([4, 8, 5], armes.lame.seuil)", "1"),
        ("percent(at_least(pool('3d10', 7), 2), 1)", "35,2\u202f%"),
        ("percent(at_least(pool('1d2', 2, fudge=1), 2), 1)", "16,7\u202f%"),
        ("percent(0.001)", "0,1\u202f%"),
        ("exactly(roll('2d6'), 7) * 36", "6"),
    ],
)
def test_values_print_in_the_games_language(cite, expression, printed):
    assert cite(expression) == printed


@pytest.mark.parametrize(
    ("expression", "code"),
    [
        ("armes.cle", "unknown-name"),
        ("armes.clé.__class__", "unknown-name"),
        ("'a'.format", "unknown-name"),
        ("max['__self__']", "unknown-name"),
        ("armes | map(attribute='row') | list", "unknown-name"),
        ("armes | attr('scope')", "expression"),
        ("1 if false else oups", "unknown-name"),
        ("1 +", "expression"),
        ("1 if false", "expression"),
        ("usure(1)", "expression"),
        ("armes.clé.contact()", "expression"),
        ("9 ** 9 ** 9", "expression"),
        ("'a' * 10 ** 12", "expression"),
        ("[[0] * 9999] * 9999", "expression"),
        ("range(10 ** 12)", "expression"),
        ("'%999999999d' % 1", "expression"),
        ("roll('100d1000')", "expression"),
        ("gonfle('ab', 50)", "expression"),
        ("fact(1000)", "expression"),
        ("arbre(40)", "limit"),
        ("armes.lame.contre", "citation"),
        ("1 < 2", "citation"),
        ("usure", "citation"),
        ("armes.bombe.contact + 1", "citation"),
        ("'a' ~ armes.lame.contre", "expression"),
    ],
)
def test_what_cannot_be_printed_is_a_fault(cite, expression, code):
    with pytest.raises(Fault) as raised:
        cite(expression)
    assert raised.value.diagnostic.code == code


def test_a_circle_of_values_is_one_fault(studio):
    studio.booklet(game="values:\n  a: b + 1  # expect: expression\n  b: c\n  c: a\n" + BOOKLET)
    assert places(studio.check()) == studio.expected()


def test_english_numbers():
    assert [LANGUAGES["en"].number(n) for n in (1.5, 12345, 0.0004, 2.0)] == ["1.5", "12,345", "0.0004", "2"]


def test_a_heading_cited_through_a_cell_keeps_its_own_values(studio):
    files = {
        "tables/t.yaml": "title: T\ncolumns: {cout: {}, voir: {}}\nrows: [{id: a, cout: 1, voir: 'à [](#payer)'}]\n",
        "chapters/un.yaml": chapter("## Payer {{ cout }} {#payer}"),
    }
    game, _ = pipeline.check(studio.booklet(files, "values: {cout: 10}\n" + BOOKLET).folder)
    assert Scope(game).cite(Source("here", "t.a.voir").text()) == "à Payer 10"

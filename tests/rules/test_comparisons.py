import pytest

from tests.support import BOOKLET, places

TABLE = """
    title: T
    columns:
      nom: {}
      dés: {type: dice}
      jet: {type: interval}
      prix: {type: number, symbols: {libre: none}, optional: true}
      mixte: {value: prix or 'rien'}
    checks:
      - require: CHECK
    rows: |
      id | nom | dés     | jet   | prix
      a  | A   | D6+1    | 1-3   | 0,1
      b  | B   | 1d6 + 1 | 1 à 3 | 0,2
      c  | C   | 3       | 4     | 0
"""


def found(studio, check):
    return [fault for fault in studio.table(TABLE.replace("CHECK", f'"{check}"')).check() if fault.severity != "note"]


@pytest.mark.parametrize(
    "check",
    [
        "0.1 + 0.2 == 0.3",
        "0.1 + 0.2 <= 0.3 and not 0.1 + 0.2 > 0.3 and not 0.1 + 0.2 != 0.3",
        "0.1 + 0.2 - 0.3 == 0 and 100.1 - 100 == 0.1",
        "floor(0.57 * 100) == 57 and floor(0.3 / 0.1) == 3 and floor(1 / 3 * 3) == 1",
        "sum(t.prix) == 0.3 and sum(t.prix) in [0.3] and [sum(t.prix)] | select('eq', 0.3) | length == 1",
        "at_least('20d6', 120) > 0 and 1e-20 + 1e-20 != 0 and 1.000000001 != 1 and 1e15 + 1 != 1e15",
        "not (0 < prix < 1 / prix < 0)",
        "t.a.dés == t.b.dés != t.c.dés and t.a.jet == t.b.jet",
        "prix != 'libre' and prix != none and row != 'a' or true",
        "mixte != 'rien' or prix == 0",
        "2 in t.a.jet and 'A' in t.nom and 'b' in 'abc' and t.a in t",
    ],
)
def test_what_an_author_takes_for_true_is_true(studio, check):
    assert found(studio, check) == []


@pytest.mark.parametrize(
    ("check", "kinds", "hint"),
    [
        ("t.a.dés != 5", "dice with a number", ".flat"),
        ("dés != 'D6+1'", "dice with a text", "| string"),
        ("dés not in ['D6', 'D8']", "dice with a text", "| string"),
        ("[t.a] | selectattr('dés', 'eq', 5) | length == 0", "dice with a number", ".flat"),
        ("jet != 4", "a band with a number", ".low"),
        ("prix != '0'", "a number with a text", "quotes"),
        ("t.prix != 0", "a list with a number", "in list"),
    ],
)
def test_comparing_different_kinds_is_a_warning(studio, check, kinds, hint):
    [fault] = found(studio, check)
    assert (fault.severity, fault.code, fault.span.line) == ("warning", "comparison", 9)
    assert f"compares {kinds}" in fault.message and hint in fault.hint


def test_the_warning_explains_a_check_that_fails(studio):
    studio.booklet(game="checks:\n- require: 1 == '1'  # expect: check-failed # expect: comparison\n" + BOOKLET)
    assert places(studio.check()) == studio.expected()

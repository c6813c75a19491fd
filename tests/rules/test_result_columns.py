"""A column of results is checked against the dice that its table's words name."""

import pytest

from tests.support import BOOKLET, HEADER


def markdown(studio, above, header, *rows):
    bars = "|" + "---|" * (header.count("|") + 1)
    text = f"# Titre\n\n{above}\n\n| {header} |\n{bars}\n" + "".join(f"| {row} |\n" for row in rows)
    studio.write({"game.yaml": HEADER + BOOKLET, "chapters/un.md": text})
    return [(found.severity, found.code, found.span.line) for found in studio.check()]


@pytest.mark.parametrize(
    ("above", "header", "rows"),
    [
        ("Texte.", "d4 | Objet", ["**1** | a", "**2-3** | b", "**4** | c"]),
        ("Texte.", "d100 | Objet", ["01-25 | a", "26-95 | b", "96-00 | c"]),
        ("Texte.", "d10 | Objet", ["0-4 | a", "5-9 | b"]),
        ("Texte.", "d10 | Objet", ["1-8 | a", "9-0 | b"]),
        ("Lancez 2d6.", " | 1 | 2", ["1 | a | b", "2 | c | d"]),
        ("Texte.", "2D6 | Objet", ["6- | a", "7-9 | b", "10+ | c"]),
        ("Texte.", "d66 | Objet", ["11-36 | a", "41-66 | b"]),
        ("Texte.", "d4 | Objet | d4 | Objet", ["1 | a | 3 | c", "2 | b | 4 | d"]),
        ("Texte.", "d4 | Objet | d4 | Objet", ["1 | a | 2 | c", "3 | b | 4 | d"]),
        ("Texte.", "d2 | Objet | d2 | Lieu", ["1 | a | 1 | c", "2 | b | 2 | d"]),
        ("Lancez 1d3.", " | | | ", ["1 | a | 3 | c", "2 | b | | "]),
        ("Lancez 1d2.", " | | ", ["1 | a | 10", "2 | b | 20"]),
        ("Lancez 1d6 + Force.", "Total | Effet", ["3-7 | a", "8-11 | b"]),
        ("Une chute coûte 1d6 points.", "Étage | Effet", ["1 | a", "2 | b"]),
        ("Texte.", "Seuil | d6", ["a | 83", "b | 67", "c | 50"]),
    ],
)
def test_a_table_that_fits_its_dice_or_has_none_is_left_alone(studio, above, header, rows):
    assert markdown(studio, above, header, *rows) == []


@pytest.mark.parametrize(
    ("above", "header", "rows", "code", "line"),
    [
        ("Texte.", "d20 | Objet", ["1 | a", "2 | b", "3 | c"], "roll-uncovered", 5),
        ("Texte.", " | ", ["**d4** | **Objet**", "**1-4** | a", "**5** | b"], "roll-unreachable", 7),
        ("## Butin (1d6)", " | ", ["1 | a", "2-5 | b"], "roll-uncovered", 3),
        ("Lancez 2d6 :", "Jet | Objet", ["2-6 | a", "8-12 | b"], "range-gap", 8),
        ("Texte.", "d6 | Objet", ["1-4 | a", "4-6 | b"], "range-overlap", 8),
        ("Texte.", "d6 | Objet | | ", ["1 | a | 3 | c", "2 | b | 4 | d"], "roll-uncovered", 5),
    ],
)
def test_one_that_does_not_is_a_warning(studio, above, header, rows, code, line):
    assert markdown(studio, above, header, *rows) == [("warning", code, line)]


def test_dice_that_are_declared_give_errors(studio):
    studio.write({"game.yaml": HEADER + BOOKLET, "chapters/un.md": "|n|x|\n|-|-|\n|1|a|\n|2-5|b|\n{roll=d6}\n"})
    assert [(found.severity, found.code) for found in studio.check()] == [("error", "roll-uncovered")]


@pytest.mark.parametrize("kind", ["range", "integer", "text"])
def test_a_yaml_column_that_is_headed_by_dice_warns(studio, kind):
    table = f"columns: {{a: {{label: d20, type: {kind}}}, b: {{}}}}\nrows: |\n  a | b\n  1 | Orge\n  2 | Seigle\n"
    assert [(found.severity, found.code) for found in studio.table(table).check()] == [("warning", "roll-uncovered")]


@pytest.mark.parametrize(("last", "lines"), [("4", []), ("5", [5])])
def test_yaml_columns_side_by_side_share_their_roll(studio, last, lines):
    results = "{label: d4, type: range, roll: d4}"
    table = f"columns: {{a: {results}, b: {{}}, c: {results}, d: {{}}}}\nrows: |\n  a | b | c | d\n"
    found = studio.table(f"{table}  1 | Orge | 3 | Avoine\n  2 | Seigle | {last} | Blé\n").check()
    assert [fault.span.line for fault in found] == lines

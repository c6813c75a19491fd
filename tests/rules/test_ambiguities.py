"""What reads two ways stops the build, until the author mends it or waives it."""

import pytest

CSV = "file: t.csv\ncolumns: {name: {}, text: {}, price: {type: number, optional: true}}\n"
CASES = [
    ("yaml-cut", "columns: {name: {}}\nrows:\n  - name: Draw card # 3 and discard it\n", ""),
    ("ambiguous-number", CSV, "name,text,price\nShip,Sails.,1.500\n"),
    ("spreadsheet", CSV, "name,text,price\nShip,#REF!,2\n"),
    (
        "spreadsheet",
        "file: t.csv\ncolumns: {a: {}, b: {}, c: {optional: true}}\n",
        "a,b,c\nA,B,\nC,D, e,\n",
    ),
]


@pytest.mark.parametrize(("code", "table", "rows"), CASES)
def test_it_is_an_error_that_a_waiver_lifts(studio, code, table, rows):
    studio.table(table, {"tables/t.csv": rows})
    assert [(fault.severity, fault.code) for fault in studio.check()] == [("error", code)]
    studio.table(f"waive: {{code: {code}, reason: It is meant.}}\n{table}")
    assert studio.check() == []


def test_a_dice_cell_with_no_die_equals_its_number(studio):
    table = """
        columns: {name: {}, damage: {type: dice}}
        rows: [{name: Dart, damage: 4}, {name: Axe, damage: 1d4}]
        checks:
          - require: (damage == 4) == (name == 'Dart')
          - require: 4 in t.damage
    """
    assert studio.table(table).check() == []

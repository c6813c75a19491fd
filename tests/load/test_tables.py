import math

import pytest

from generator import pipeline
from generator.load.cells import parse_band, parse_duration
from tests.support import places

COLUMNS = "title: T\ncolumns:\n  nom: {label: Équipement}\n  valeur: {label: Protection, type: integer}\n"


def rows_of(studio):
    game, report = pipeline.check(studio.folder)
    assert list(report) == []
    return [(row.id, *(cell.text for cell in row.cells.values())) for row in game.tables["t"].rows]


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("01–02", 1, 2),
        ("24+", 24, math.inf),
        ("8 ou moins", -math.inf, 8),
        ("7 or more", 7, math.inf),
        ("0", 0, 0),
        ("-3--1", -3, -1),
        ("−3 à −1", -3, -1),
        ("−1 à −2", -2, -1),
        ("−10 ou pire", -math.inf, -10),
        ("+5 or better", 5, math.inf),
        ("2 - 5", 2, 5),
        ("96-00", 96, 100),
        ("< 5", -math.inf, 4),
        ("≥ 10", 10, math.inf),
    ],
)
def test_bands_are_understood(text, low, high):
    assert (parse_band(text).low, parse_band(text).high) == (low, high)


@pytest.mark.parametrize(("text", "seconds"), [("5 s", 5), ("30 min", 1800), ("2 h 30", 9000), ("1,5 jour", 129600)])
def test_durations_are_seconds_that_print_as_typed(text, seconds):
    assert (parse_duration(text), str(parse_duration(text))) == (seconds, text)


@pytest.mark.parametrize(
    "files",
    [
        {"tables/t.yaml": COLUMNS + 'rows:\n  - {id: a, nom: "Veste, cuir", valeur: 2}\n'},
        {"tables/t.yaml": COLUMNS + "rows: |\n  id | nom | valeur\n\n  a | Veste, cuir | 2\n"},
        {"tables/t.yaml": COLUMNS + "rows: |\n  | id | nom | valeur |\n  |---|---|---|\n  | a | Veste, cuir | 2 |\n"},
        {"tables/t.csv": 'id,nom,valeur\na,"Veste, cuir",2\n'},
        {"tables/t.csv": "Titre;;\r\n;;\r\nID;Équipement;Protection;\r\n a ;Veste, cuir;2;\r\n".encode("cp1252")},
        {"tables/t.csv": "id;nom;valeur\na;Veste, cuir;2,0\n"},
        {"tables/t.csv": "valeur\tid\tnom\n2\ta\tVeste, cuir".encode("utf-16")},
    ],
)
def test_every_way_of_writing_rows_gives_the_same_table(studio, files):
    studio.table(COLUMNS + "file: t.csv\n", files)
    assert rows_of(studio) == [("a", "Veste, cuir", "2")]


def test_a_bar_inside_a_citation_or_after_a_backslash_does_not_split(studio):
    studio.table(COLUMNS + "rows: |\n  nom | valeur\n  {{ [1] | length }} a\\|b | 2\n")
    assert rows_of(studio) == [(None, "{{ [1] | length }} a|b", "2")]


def test_faults_in_a_grid_have_their_line_and_column(studio):
    studio.table(COLUMNS + "rows: |\n  nom | valeur\n  A   | deux\n  B\n  C   | 3 | 4\n  D   |\n")
    assert [(fault.code, fault.span.line, fault.span.column) for fault in studio.check()] == [
        ("cell-type", 7, 9),
        ("cell-missing", 8, 3),
        ("cell-extra", 9, 13),
        ("cell-missing", 10, 8),
    ]


def test_a_fault_in_a_csv_file_is_placed_past_a_cell_of_two_lines(studio):
    studio.table(COLUMNS + "file: t.csv\n", {"tables/t.csv": 'nom,valeur\n"a ""b""\nc",1\n"d",x\n'})
    [fault] = studio.check()
    assert str(fault.span) == "tables/t.csv:4:5"


def test_an_unclosed_quote_does_not_swallow_the_rows_below(studio):
    studio.table(COLUMNS + "file: t.csv\n", {"tables/t.csv": 'nom,valeur\n"a,1\nb,2\n'})
    assert places(studio.check()) == [("tables/t.csv", 2, "csv-syntax")]


def test_a_misspelt_heading_is_one_fault(studio):
    [fault] = studio.table(COLUMNS + "rows: |\n  nom | valer\n  A | 1\n  B | 2\n").check()
    assert (fault.code, fault.hint) == ("unknown-key", "did you mean `valeur`?")


def test_a_file_outside_the_game_is_not_read(studio, tmp_path):
    (tmp_path / "dehors.csv").write_text("nom,valeur\nA,1\n")
    studio.booklet({"tables/t.yaml": COLUMNS + "file: ../../dehors.csv\n", "tables/u.yaml": COLUMNS + "file: l.csv\n"})
    (studio.folder / "tables/l.csv").symlink_to(tmp_path / "dehors.csv")
    assert ["outside the game's folder" in fault.message for fault in studio.check()] == [True, True]


def test_a_list_is_not_split_inside_a_number_or_brackets(studio):
    table = "title: T\ncolumns: {a: {type: list}}\nrows: |\n  a\n  corde de 1,5 m, torche (1 h, fragile),clé\n"
    game, _ = pipeline.check(studio.booklet({"tables/t.yaml": table}).folder)
    items = game.tables["t"].rows[0].cells["a"].items
    assert [item.source for item in items] == ["corde de 1,5 m", "torche (1 h, fragile)", "clé"]


@pytest.mark.parametrize(
    "start", ["rows:\n  nom | valeur\n  A | 1", "rows: >\n  nom | valeur\n  A | 1", "rows:\n  a | b\n  A : a | 1"]
)
def test_a_grid_without_its_bar_is_one_fault(studio, start):
    [fault] = studio.booklet({"tables/t.yaml": COLUMNS + start + "\n"}).check()
    assert "`rows: |`" in fault.hint


def test_a_cell_may_repeat_the_unit_of_its_column(studio):
    studio.table("title: T\ncolumns: {n: {type: integer, unit: '%'}}\nrows: [{n: 50 %}, {n: 25}]\n")
    assert rows_of(studio) == [(None, "50"), (None, "25")]

import json
import math

import pytest

from generator import pipeline
from generator.components import KINDS
from generator.diagnostics import Report
from generator.load import load
from generator.load.cells import parse_band, parse_duration
from tests.support import CHAPTER, picture_file, places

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


def test_a_column_may_name_the_rows(studio):
    grid = "id: nom\nrows: |\n  nom | valeur\n  Noodle Cart | 1\n  L’Épée (+1) | 2\n"
    assert [row[0] for row in rows_of(studio.table(COLUMNS + grid))] == ["noodle_cart", "l_epee_1"]
    [twice] = studio.table(COLUMNS + grid + "  noodle cart! | 3\n").check()
    assert (twice.code, twice.span.line) == ("repeated-id", 10)
    [unknown] = studio.table(COLUMNS + grid.replace("id: nom", "id: nomm")).check()
    assert unknown.hint == "did you mean `nom`?"


@pytest.mark.parametrize(("naming", "name"), [("Équipement", "veste"), ("nom", "veste"), ("Code", "a_1"), ("id", "7")])
def test_the_ids_of_a_file_come_from_any_of_its_columns(studio, naming, name):
    studio.table(COLUMNS + f"file: t.csv\nid: {naming}\n", {"tables/t.csv": "ID,Code,Équipement,valeur\n7,A-1,Veste,2"})
    assert rows_of(studio) == [(name, "Veste", "2")]


def test_a_file_must_have_the_column_that_names_its_rows(studio):
    [fault] = studio.table(COLUMNS + "file: t.csv\nid: Code\n", {"tables/t.csv": "nom,valeur\nVeste,2"}).check()
    assert fault.message == "the header lacks `Code`"


def test_a_chosen_text_breaks_the_line_and_keeps_places(studio):
    table = COLUMNS + 'file: t.csv\nline_break: "%n"\n'
    assert rows_of(studio.table(table, {"tables/t.csv": "nom,valeur\nUn %n deux%ntrois%n,2"})) == [
        (None, "Un\ndeux\ntrois", "2")
    ]
    [fault] = studio.table(table, {"tables/t.csv": "nom,valeur\nUn%n{{ x }},2"}).check()
    assert str(fault.span) == "tables/t.csv:2:8"


def test_a_colour_is_a_code_or_a_role(studio):
    table = "title: T\ncolumns: {c: {type: colour}}\nrows: |\n  c\n  #8C2F1B\n  #f80\n  accent\n  8c2f1b\n  acent\n"
    game, report = pipeline.check(studio.table(table).folder)
    assert [row.cells["c"].value for row in game.tables["t"].rows[:3]] == ["#8c2f1b", "#ff8800", "accent"]
    assert [fault.hint for fault in report] == ["write `#8c2f1b`", "did you mean `accent`?"]


def test_a_picture_is_found_in_its_folder_while_one_file_fits(studio):
    names = ["wild_boar.png", "Epee-Longue.PNG", "owl.png", "owl.jpg", "big/ox.png", "wild_boar.txt"]
    cells = ["Wild Boar", "épée longue.jpg", "OWL.jpg", "big/Ox", "assets/art/owl.png", "Owl", "Wild Bore"]
    table = f"title: T\ncolumns: {{image: {{folder: assets/art}}}}\nrows: {json.dumps([{'image': c} for c in cells])}"
    studio.table(table, {f"assets/art/{name}": picture_file((300, 300), (9, 9, 9)) for name in names})
    game, report = pipeline.check(studio.folder)
    found = [row.cells["image"].text.removeprefix("assets/art/") for row in game.tables["t"].rows if row.cells]
    assert found == ["wild_boar.png", "Epee-Longue.PNG", "owl.jpg", "big/ox.png", "owl.png"]
    several, none = report
    assert "`owl.jpg`, `owl.png`" in several.message and none.hint == "did you mean `wild_boar.png`?"


def test_a_preview_sees_a_picture_change_its_name(studio):
    table = "title: T\ncolumns: {image: {folder: assets}}\nrows: [{image: Owl}]"
    studio.table(table, {"assets/owl.png": picture_file((300, 300), (9, 9, 9))})
    load(studio.folder, Report(), KINDS, parsed := {})
    (studio.folder / "assets/owl.png").rename(studio.folder / "assets/OWL.jpg")
    assert load(studio.folder, Report(), KINDS, parsed).tables["t"].rows[0].cells["image"].text == "assets/OWL.jpg"


@pytest.mark.parametrize("first", ["title", "nom"])
def test_a_card_needs_its_title(studio, first):
    table = f"title: T\ncolumns: {{{first}: {{}}, text: {{}}, copies: {{}}}}\nrows: |\n  {first} | text | copies\n"
    table += "  Hache | Coupe. |\n  Cape | | 1\n  | Tire. | 0\n  | Vise. | 2\n"
    assert places(studio.deck(table).check()) == [("tables/cartes.yaml", 8, "cell-missing")]
    assert studio.deck(table.replace("{}", "{optional: true}", 1)).check() == []


NOTES = """
title: T
columns: {nom: {}, notes: {hidden: true}}
rows: |
  id | nom    | notes
  a  | Rainette | TODO trop trop fort?? 👍 ClÃ©
"""


@pytest.mark.parametrize(
    ("hidden", "block", "is_printed"),
    [
        ("true", "table: t", False),
        ("true", "{table: t, where: notes}", False),
        ("false", "{table: t, columns: [nom]}", False),
        ("false", "table: t", True),
        ("true", "{table: t, columns: [notes]}", True),
        ("true", "text: Voir {{ t.a.notes }}", True),
    ],
)
def test_only_a_column_that_prints_is_checked_for_glyphs_and_wording(studio, hidden, block, is_printed):
    studio.table(NOTES.replace("true", hidden), {"chapters/un.yaml": f"{CHAPTER}  - {block}\n"})
    codes = {found.code for found in studio.check()}
    assert codes >= {"glyph-missing", "placeholder", "encoding"} if is_printed else codes == set()


def test_a_character_that_no_font_has_is_one_error_however_many_cells_hold_it(studio):
    game = "format: 1\ntitle: T\nlanguage: en\ncomponents:\n  cards: {kind: deck, title: C, size: poker, table: t}\n"
    table = "file: t.csv\ncolumns: {title: {}, text: {}}\n"
    studio.write({"game.yaml": game, "tables/t.yaml": table, "tables/t.csv": "title,text\nJab,👊\nHook,👊👊\n"})
    [fault] = studio.check()
    assert (fault.code, fault.span.line) == ("glyph-missing", 2)
    assert fault.message.endswith("uses 3 times") and "assets/" in fault.hint

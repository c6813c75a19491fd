"""A new game from a list of cards."""

import datetime

import pytest

from generator import pipeline
from generator.diagnostics import Fault
from generator.pipeline.importing.cards import files_for_cards
from tests.support import picture_file
from tests.workbooks import Struck, ods, xlsx


@pytest.fixture
def imported(studio, tmp_path):
    """Writes a list and its neighbours, and gives the game that is made of it."""

    def run(name, data, beside=None, language="en"):
        for path, content in ({name: data} | (beside or {})).items():
            (tmp_path / "own" / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "own" / path).write_bytes(content if isinstance(content, bytes) else content.encode())
        game, report = pipeline.check(studio.write(files_for_cards(tmp_path / "own" / name, language)).folder)
        assert [found for found in report if found.severity == "error"] == []
        return game

    return run


def types_of(table):
    return {name: column.type for name, column in table.columns.items() if not column.spec.hidden}


def test_a_working_csv_file_prints_with_nothing_to_edit(studio, imported):
    rows = """Night Market, version 3;;;;;;
;;;;;;
Type;Card name;Coût: "or" #1;Effect;Art;Qty;Designer notes
stall;Noodle Cart;1;Gain 2 coins.;Wild Boar;4;TODO too strong?? 👍
rumour;Sudden Rain;;"Everyone draws; then discards.";;3;
;Total;;;;7;
;;;;;;
;Ideas;;;;;
;Traitor;;;;;
"""
    beside = {"art/wild_boar.png": picture_file((900, 600), (200, 0, 0)), "art/unused.png": b""}
    game = imported("my cards [v3].csv", rows, beside)
    assert types_of(game.tables["cards"]) == {
        "type": "text",
        "title": "text",
        "cout_or_1": "integer",
        "text": "prose",
        "image": "image",
        "copies": "integer",
    }
    assert list(game.tables["cards"].by_id) == ["noodle_cart", "sudden_rain"]
    assert [path.name for path in studio.folder.glob("assets/*/*")] == ["wild_boar.png"]
    assert "rows 8, 9" in (studio.folder / "tables/cards.yaml").read_text("utf-8")
    pdf = studio.pdf("digital/cards.pdf")
    assert "Noodle Cart Gain 2 coins. Type: stall Coût: “or” #1: 1" in pdf.text
    assert game.tables["cards"].rows[0].cells["copies"].value == 4
    assert "Everyone draws; then discards." in pdf.text
    assert not any(word in pdf.text for word in ("TODO", "Total", "Traitor"))


@pytest.mark.parametrize(("suffix", "save"), [("xlsx", xlsx), ("ods", ods)])
def test_each_sheet_that_lists_cards_is_a_deck(imported, suffix, save):
    day = datetime.date(2024, 5, 2)
    sheets = {
        "Read me": [["These are my cards."]],
        "Événements 🎲": [
            ["Nom", "Effet", "Quantité", "Modifié"],
            ["Orage", "Il pleut.", 2, day],
            ["Caché", "Non.", 1, day],
        ],
        "2 players": [["Name", "Cost"], ["Axe", 1], ["Hidden", 1], [Struck("Cut"), Struck(2)], ["Axe", "X"]],
        "Stats": [["Name", "Count"], ["Axe", 2]],
        "Secret": [["Name"], ["Spy"]],
    }
    game = imported(f"jeu.{suffix}", save(sheets, hidden=["Secret", 3]), language="fr")
    assert {name: types_of(game.tables[deck.table]) for name, deck in game.components.items()} == {
        "evenements": {"title": "text", "text": "prose", "copies": "integer"},
        "cards_2_players": {"title": "text", "cost": "text"},
    }
    assert [len(game.tables[name].rows) for name in game.components] == [1, 2]


@pytest.mark.parametrize(
    ("rows", "cells"),
    [
        ("Jméno\tSíla\nMeč\t2", {"title": "Meč", "sila": "2"}),
        ("question\nWho is there?", {"text": "Who is there?"}),
        ("Name,Title,title\nBob,Sir,Knight", {"name": "Bob", "title": "Sir", "title_2": "Knight"}),
        (
            "id,name,icon,origin,row\n7,Axe,fire!,Peru,2",
            {"title": "Axe", "icon_2": "fire!", "origin_2": "Peru", "row_2": "2"},
        ),
        ("name,copies,id\nAxe,x2,1\nBow,?,1", {"title": "Axe", "copies_2": "x2", "id_2": "1"}),
        ("name,copies,image\nAxe,,lost.png", {"title": "Axe"}),
        ("Icon,Text\nsignpost,Turn left.", {"icon_2": "signpost", "text": "Turn left."}),
        ("name,N,N,N\nAxe,1,,3", {"title": "Axe", "n": "1", "n_2": "3"}),
        (
            'name,{{ x }},"a\nb",💰,- yes\nAxe,1,2,3,4',
            {"title": "Axe", "x": "1", "a_b": "2", "column": "3", "yes": "4"},
        ),
    ],
)
def test_odd_headings_give_valid_columns(imported, rows, cells):
    table = imported("list.csv", rows).tables["cards"]
    assert {name: table.rows[0].cells[name].text for name in types_of(table)} == cells


def test_a_hidden_column_is_left_out(imported):
    book = xlsx([["Name", "Power"], ["Axe", 2]], change=lambda sheet: sheet.column_dimensions.group("B", hidden=True))
    assert types_of(imported("a.xlsx", book).tables["cards"]) == {"title": "text"}


@pytest.mark.parametrize(("words", "width"), [(150, 63.5), (260, 70), (500, 105)])
def test_the_card_is_large_enough_for_its_text(studio, imported, words, width):
    text = " ".join(["When you draw a card, each other player may move one pawn."] * (words // 12))
    assert imported("a.csv", f'name,text\nAxe,"{text}"').components["cards"].size.width == width
    assert not studio.build().report.failed


def test_no_picture_is_copied_from_outside_the_lists_folder(studio, imported, tmp_path):
    (tmp_path / "private.png").write_bytes(picture_file((9, 9), (0, 0, 0)))
    imported("a.csv", f"name,image\nAxe,../private.png\nBow,{tmp_path}/private.png")
    assert list(studio.folder.rglob("*.png")) == []


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.csv", b"", "no list of cards"),
        ("a.csv", b"name,text\n", "no list of cards"),
        ("a.csv", b"Axe,It chops.,2\nBow,It shoots.,1\n", "row of headings"),
        ("a.csv", b"Axe\nBow\n", "row of headings"),
        ("a.xlsx", b"name\nAxe", "not a workbook"),
        ("a.xls", b"", "not a CSV, XLSX or ODS"),
    ],
)
def test_a_file_that_lists_no_cards_is_refused(tmp_path, name, data, words):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(Fault, match=words):
        files_for_cards(tmp_path / name, "en")


@pytest.mark.parametrize(
    ("rows", "given", "language"),
    [
        ("Nom;Effet\nOrage;Piochez une carte de la pile.\n", None, "fr"),
        ("Nom;Effet\nOrage;Piochez une carte de la pile.\n", "en", "en"),
        ("Name,Text,Notes\nStorm,Draw a card.,il faut que le coût de la carte baisse\n", None, "en"),
    ],
)
def test_the_language_is_that_of_the_printed_cells_unless_it_is_given(studio, imported, rows, given, language):
    imported("cards.csv", rows, language=given)
    assert f"language: {language}\n" in (studio.folder / "game.yaml").read_text("utf-8")


@pytest.mark.parametrize("mark", ["%n", "\\n", "<br>", "<br />"])
def test_the_line_breaks_and_the_headings_of_other_card_tools_are_understood(imported, mark):
    table = imported("cards.csv", f"name,text,hit_points\nBat,Flying{mark}Haste,2\n").tables["cards"]
    assert table.rows[0].cells["text"].text == "Flying\nHaste"
    assert table.columns["hit_points"].spec.label.source == "hit points"


def test_the_author_is_told_what_is_left_out_and_which_font_is_added(tmp_path):
    rows = [["Name", "Text", "Spare", "Notes"], ["Punch", "Deal 👊.", None, "👍"], ["Spy", "Look.", None, None]]
    (tmp_path / "cards.xlsx").write_bytes(xlsx({"Deck": rows, "Read me": [["My cards."]]}))
    remarks = []
    files_for_cards(tmp_path / "cards.xlsx", None, remarks.append)
    assert remarks == [
        "tables/deck.yaml leaves out the column Notes: it seems to hold notes.",
        "The sheet Read me does not seem to list cards.",
        "Added assets/fonts/KurintoSans-Rg.ttf (SIL Open Font License), which prints 👊.",
        "To change the cards' design, run `boxwright layout deck` in the game's folder: it prints their layout.",
    ]

"""Text files as Windows and spreadsheets save them."""

import csv
import io
import os
import random
import unicodedata

import pytest

from generator import pipeline
from generator.diagnostics import Source
from generator.load.guesses import BECAME_DATE
from generator.load.headings import Headings
from generator.load.records import csv_records
from tests.support import BARE_BOOKLET, HEADER, Studio, picture_file, places

TABLE = """title: Armes
columns:
  nom: {label: Équipement porté}
  jet: {label: Jet, type: interval}
  poids: {label: Poids, type: number}
  note: {label: Note, optional: true}
"""
CLEAN = 'nom,jet,poids,note\nClé,1,1.5,à voir\n"Épée, longue",2-5,3,\n'
ROWS = [["Clé", (1, 1), "1.5", "à voir"], ["Épée, longue", (2, 5), "3", ""]]


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def with_csv(studio, content):
    data = content if isinstance(content, bytes) else content.encode()
    return studio.table(TABLE + "file: t.csv\n", {"tables/t.csv": data})


def rows_of(studio):
    game, report = pipeline.check(studio.folder)
    assert list(report) == []
    cells = (row.cells.values() for row in game.tables["t"].rows)
    return [[a.text, (b.value.low, b.value.high), c.text.replace(",", "."), d.text] for a, b, c, d in cells]


FORMS = {
    "clean": CLEAN,
    "semicolons": "nom;jet;poids;note\nClé;1;1,5;à voir\nÉpée, longue;2-5;3;",
    "unicode text": "nom\tjet\tpoids\tnote\r\nClé\t1\t1,5\tà voir\r\nÉpée, longue\t2-5\t3\t\r\n".encode("utf-16"),
    "cp1252": CLEAN.encode("cp1252") + b"\x1a",
    "two marks": "\ufeff\ufeff" + CLEAN.replace("\n", "\r"),
    "decomposed": decomposed(CLEAN.replace("nom", "Équipement porté")),
    "announced": "sep=,\r\n" + CLEAN,
    "title": 'Armes; "lourdes",,,\n\n , ,,\n' + CLEAN.replace("\n", "\n,,,\n"),
    "loose label": CLEAN.replace("nom,jet", '"EQUIPEMENT\n porte", JET\xa0'),
    "labels then ids": "Équipement porté,Jet,Poids,Note\n" + CLEAN,
    "joined": CLEAN.replace('"É', '\ufeffnom,jet,poids,note\n"É'),
    "spaces": CLEAN.replace('"Épée, longue",', '  "Épée, longue "  , '),
    "floats": CLEAN.replace(",1,", ",1.0,").replace(",3,", ',"3,00",'),
    "guarded": CLEAN.replace("2-5", '="2-5"'),
    "empty rows": CLEAN.replace('"É', ',,,\n"","","",""\n \n' * 2000 + '"É'),
    "margins": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_csv_gives_the_same_rows(studio, form):
    assert rows_of(with_csv(studio, FORMS[form])) == ROWS


def test_cells_pasted_from_a_spreadsheet_make_a_grid(studio):
    grid = "rows: |\n  note\tnom\tjet\tpoids\n  à voir\tClé\t1\t1,5\n  \tÉpée, longue\t2-5\t3\n"
    assert rows_of(studio.table(TABLE + grid)) == ROWS


def test_zeros_that_are_meant_stay(studio):
    rows = rows_of(with_csv(studio, "nom,jet,poids,note\n2.0,1,1.50,1.0\nBêta,2,3.00,2.0\n"))
    assert rows == [["2.0", (1, 1), "1.50", "1"], ["Bêta", (2, 2), "3.00", "2"]]


def test_whatever_the_csv_module_writes_is_read_back():
    chance = random.Random(1)
    for _ in range(300):
        cells = ("".join(chance.choices('aé=,;\t"\n ', k=chance.randrange(5))) for _ in range(6))
        rows = [["x", "y", "z"], *(["r", next(cells), next(cells)] for _ in range(3))]
        csv.writer(file := io.StringIO(), delimiter=chance.choice(",;\t"), lineterminator="\n").writerows(rows)
        found = csv_records(Source("t.csv", file.getvalue()), Headings([], "xyz"))
        assert found == [[cell.strip() for cell in row] for row in rows]


@pytest.mark.parametrize(
    ("old", "new", "severity", "code", "words"),
    [
        *(("2-5", date, "error", "spreadsheet", f"cell B3: {BECAME_DATE.format(date)}")
          for date in ("02-mai", "5-Feb", "Oct-12", "02/05/2024", "2024-05-02 00:00:00")),
        ("2-5", "45414", "warning", "spreadsheet", "cell B3: `45414` looks like a band"),
        ("à voir", "02-févr", "warning", "spreadsheet", "cell D2"),
        ("à voir", "#NOM?", "error", "spreadsheet", "cell D2: its formula gives the error"),
        ("1.5", "#REF!", "error", "spreadsheet", "cell C2: its formula gives the error"),
        ("1.5", "25%", "error", "cell-type", 'unit: "%"'),
        ("1.5", '"1,234.5"', "error", "cell-type", "between thousands"),
        ("1.5", "1.234", "error", "ambiguous-number", "write `1234`, or else `1,234`"),
        (",3,", ',"1,234",', "error", "ambiguous-number", "write `1234`, or else `1.234`"),
        ("Clé", "ClÃ©", "error", "encoding", "makes of `Clé`"),
        (",3,", ",3,5,", "error", "spreadsheet", "may have shifted"),
        ("1.5", "1,5", "error", "cell-extra", "needs quotes"),
        (",3,", ",3", "error", "cell-missing", "keeps its separator"),
        ("note", "Poids", "error", "repeated-key", "given twice"),
        ("nom,", "Arc,6,2,\nnom,", "error", "spreadsheet", "cell A1: this looks like a row"),
        ("nom,jet,poids,note\n", "", "error", "unknown-key", "start with a row of headings"),
    ],
)  # fmt: skip
def test_what_is_ambiguous_is_reported_once(studio, old, new, severity, code, words):
    [found] = with_csv(studio, CLEAN.replace(old, new)).check()
    assert (found.severity, found.code, found.span.path) == (severity, code, "tables/t.csv")
    assert words in f"{found.message} {found.hint}"


@pytest.mark.parametrize(("language", "codes"), [("fr", []), ("en", ["ambiguous-number"])])
def test_three_decimals_after_a_comma_are_plain_in_french_only(studio, language, codes):
    with_csv(studio, CLEAN.replace("1.5", '"1,125"')).write(
        {"game.yaml": HEADER.replace("fr", language) + BARE_BOOKLET}
    )
    assert [found.code for found in studio.check()] == codes


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_other_code_pages_are_not_printed_garbled(studio, encoding):
    assert places(with_csv(studio, CLEAN.replace("É", "E").encode(encoding)).check()) == [
        ("tables/t.csv", 2, "encoding")
    ]


def test_a_file_name_in_another_encoding_stops_nothing(studio):
    names = (os.fsdecode(name) for name in (b"assets/\x82t\x82.svg", b"chapters/d\x82but.yaml"))
    assert "Bonjour" in studio.booklet(dict.fromkeys(names, "x"), BARE_BOOKLET).pdf("digital/livre.pdf").text


def test_a_path_from_a_drive_is_outside_the_game(studio):
    [fault] = studio.table(TABLE + "file: C:\\Jeux\\t.csv\n").check()
    assert fault.message == "`C:/Jeux/t.csv` is outside the game's folder"


def test_a_game_saved_on_windows_or_macos_prints_the_same(tmp_path):
    files = {
        "game.yaml": HEADER + BARE_BOOKLET.replace("[un]", "[début]"),
        "chapters/début.yaml": "title: Début\nblocks:\n  - text: |\n      Un cœur à 3 €.\n\n      - l’été\n"
        "  - table: épées\n  - image: assets/vues d’été/île.png\n",
        "tables/épées.yaml": TABLE + "file: mes données/épées.csv\n",
        "tables/mes données/épées.csv": CLEAN,
    }
    picture = {"assets/vues d’été/île.png": picture_file((1500, 300), (9, 9, 9))}

    def windows(text):
        return text.replace("\n", "\r\n").replace("/", "\\")

    def printed(folder, name, save):
        saved = {path: save(text) for path, text in files.items()} | picture
        studio = Studio(tmp_path / folder).write({name(path): data for path, data in saved.items()})
        return studio.pdf("digital/livre.pdf").text

    clean = printed("clean", str, str.encode)
    assert "Un cœur à 3 €" in clean and "Épée, longue 2–5 3" in clean
    assert printed("Mes jeux (été) #1 100%", str, lambda text: windows(text).encode("cp1252")) == clean
    assert printed(decomposed("Été [2]"), decomposed, lambda text: decomposed(windows(text)).encode("utf-16")) == clean

"""Tables whose rows are in an XLSX or ODS file."""

import datetime
import json
import random
import shutil

import click
import pytest
from click.testing import CliRunner

from generator import pipeline
from generator.cli import main
from generator.commands.reporting import as_json, formatted
from generator.components import KINDS
from generator.diagnostics import Report
from generator.load import load
from generator.load.workbook import numbers
from tests.support import BARE_BOOKLET, CHAPTER, HEADER, Pdf, Studio, places
from tests.workbooks import Raw, Shown, edited, ods, unzipped, xlsx, zipped

WRITERS = {"xlsx": xlsx, "ods": ods}
both = pytest.mark.parametrize("kind", WRITERS)
TABLE = "title: Armes\ncolumns: {nom: {label: Arme}, valeur: {label: Valeur, type: TYPE}}\n"
HEAD = ["nom", "valeur"]


def with_book(studio, kind, content, column="text", more=""):
    data = content if isinstance(content, bytes) else WRITERS[kind](content)
    table = TABLE.replace("TYPE", column) + f"file: t.{kind}\n{more}"
    return studio.table(table, {f"tables/t.{kind}": data}, BARE_BOOKLET)


def rows_of(studio):
    game, report = pipeline.check(studio.folder)
    assert list(report) == []
    return [[cell.text for cell in row.cells.values()] for row in game.tables["t"].rows]


def test_csv_xlsx_and_ods_print_the_same_text(tmp_path):
    table = """
        title: Armes
        columns:
          nom: {label: Équipement}
          jet: {label: Jet, type: range}
          prix: {label: Prix, type: integer, unit: "€"}
          poids: {label: Poids, type: number}
          chance: {label: Chance, type: number, unit: "%"}
          note: {label: Note, type: prose}
        file: t.KIND
    """
    clean = 'id,nom,jet,prix,poids,chance,note\ncle,Clé,1,3,1.5,25,"0,3"\n'
    clean += 'epee,"Épée, longue",2-6,1200,2,5,"Un **bon**\ncoup"'
    price, third = Shown(1200, '#,##0\\ "€"', "1,200 €"), Shown(0.1 + 0.2, "General", "0.3")
    rows = [
        [None, "Les armes du bord"],
        [],
        [None, "ID", " équipement", "JET", None, "Prix", "Poids", "Chance", "note"],
        [None, "cle", " Cle\u0301 ", 1.0, None, "3,0", 1.5, Shown(0.25, "0%", "25%"), third],
        [None, " "],
        [None, "epee", "Épée, longue", "2-6", None, price, 2, Shown(0.05, "0%", "5 %"), "Un **bon**\ncoup"],
    ]
    texts = []
    for kind, data in {"csv": clean, "xlsx": xlsx(rows, merged=["B1:D1"]), "ods": ods(rows)}.items():
        chapter = CHAPTER + "  - table: t\n  - text: Soit {{ t.cle.chance + t.epee.prix }} en tout.\n"
        files = {f"tables/t.{kind}": data, "chapters/un.yaml": chapter}
        studio = Studio(tmp_path / kind).table(table.replace("KIND", kind), files, BARE_BOOKLET)
        texts.append(studio.pdf("digital/livre.pdf").text)
    assert "Clé 1 3 € 1,5 25 % 0,3 Épée, longue 2–6 1200 € 2 5 % Un bon coup Soit 1225 en tout" in texts[0]
    assert texts[1:] == [texts[0], texts[0]]


@pytest.mark.parametrize(
    ("value", "code", "shown", "text"),
    [
        (1.234, "General", "1,234", "1,234"),
        (1234, "#,##0", "1,234", "1234"),
        (1234.5, '#,##0.00\\ "€"', "1.234,50 €", "1234,50 €"),
        (5, "[$$-409]#,##0", "$5", "$5"),
        (0.125, "0.0%", "12.5%", "12,5%"),
        (2, "+0;-0;0", "+2", "+2"),
        (-2, "+0;-0;0", "-2", "-2"),
        (-5, "0;[Red]0", "5", "-5"),
        (7, "00", "07", "07"),
        (2.5, "0", "3", "3"),
        (0, '0;-0;"–"', "–", "–"),
        (3, '_-* 0" jours"_-', "3 jours", "3 jours"),
        (0.5, "# ?/?", "1/2", "1/2"),
        (2.75, "# ?/4", "2 3/4", "2 3/4"),
        (1250, "0.00E+00", "1.25E+03", "1,25E+03"),
        (0.00999999, "0.0E+00", "1.0E-02", "1,0E-02"),
        (12000, '0,"k"', "12k", "12k"),
        (10 / 3, "General", "3.33333333333333", "3,333333333"),
        (2 / 3, "General", "0.666666666666667", "0,666666667"),
        (123456789012, "General", "123456789012", "123456789012"),
        (-0.2, "0", "-0", "0"),
        (-0.004, "+0.0;-0.0", "-0.0", "0,0"),
        (0.25, "0\\ %", "25 %", "25 %"),
        (25, '0" %"', "25 %", "25 %"),
        (1, '[=1]0" day";0" days"', "1 day", "1 day"),
        (-3, '[=1]0" day";0" days"', "-3 days", "-3 days"),
        (4, ";;;", "", ""),
    ],
)
def test_a_number_is_read_as_its_cell_shows_it(value, code, shown, text):
    assert (numbers.formatted(value, code, ","), numbers.as_shown(value, shown, ",")) == (text, text)


@both
def test_a_stored_number_takes_the_games_decimal_mark(studio, kind):
    with_book(studio, kind, [HEAD, [0.5, 1.234]], "number")
    assert rows_of(studio) == [["0,5", "1,234"]]
    assert rows_of(studio.write({"game.yaml": HEADER.replace("fr", "en") + BARE_BOOKLET})) == [["0.5", "1.234"]]


@both
@pytest.mark.parametrize(
    ("value", "column", "words"),
    [
        (datetime.date(2024, 5, 2), "range", "into the date `2024-05-02`"),
        (datetime.date(2024, 5, 2), "text", "format the column as Text"),
        (datetime.timedelta(hours=30), "text", "into the time"),
        (True, "text", "truth value"),
        ("#REF!", "text", "the error `#REF!`"),
        (Shown(0.5, "# ?/?", "1/2"), "number", "holds 0,5, in a format that is not read"),
        (Shown(0.25, "0%", "25%"), "number", 'unit: "%"'),
        ("1,234", "integer", "between thousands"),
    ],
)
def test_a_doubtful_cell_is_named_with_its_cause(studio, kind, value, column, words):
    [fault] = with_book(studio, kind, [["Titre"], [], HEAD, [], [], [], ["Clé", value]], column).check()
    assert (fault.severity, str(fault.span)) == ("error", f"tables/t.{kind}:7:2")
    assert fault.message.startswith("cell B7: ") and words in f"{fault.message} {fault.hint}"


def test_a_formula_needs_its_stored_value(studio):
    book = xlsx([HEAD, ["Clé", "=1+1"]])
    bare = [ods([HEAD, ["Clé", Raw('<table:table-cell table:formula="of:=1+1"/>')]]), book]
    empty = next(form for form in (b"<v></v>", b"<v/>", b"<v />") if form in b"".join(unzipped(book).values()))
    zero = edited(book, empty, b"<v>0</v>")
    for data in (*bare, zero):
        [fault] = with_book(studio, "xlsx", data).check()
        assert fault.message == "cell B2: its formula has no stored value"
    assert rows_of(with_book(studio, "xlsx", edited(book, empty, b"<v>2</v>"))) == [["Clé", "2"]]
    assert rows_of(with_book(studio, "xlsx", edited(zero, b'fullCalcOnLoad="1"', b""))) == [["Clé", "0"]]


def spanning(text, way):
    start = f'<table:table-cell office:value-type="string" table:number-{way}-spanned="2">'
    return Raw(f"{start}<text:p>{text}</text:p></table:table-cell>")


def test_a_cell_merged_downwards_holds_for_its_rows(studio):
    covered = Raw("<table:covered-table-cell/>")
    for data in (
        xlsx([HEAD, ["Clé", "haut"], ["Arc"]], merged=["B2:B3"]),
        ods([HEAD, ["Clé", spanning("haut", "rows")], ["Arc", covered]]),
    ):
        assert rows_of(with_book(studio, "xlsx", data)) == [["Clé", "haut"], ["Arc", "haut"]]


def test_a_cell_merged_sideways_is_one_fault(studio):
    for data in (xlsx([HEAD, ["Lourdes"]], merged=["A2:B2"]), ods([HEAD, [spanning("Lourdes", "columns")]])):
        [fault] = with_book(studio, "ods", data, "integer").check()
        assert fault.message == "cell A2: A2:B2 is merged across columns"


def test_breaks_and_tabs_of_an_ods_cell_keep_words_apart(studio):
    book = edited(ods([HEAD, ["Clé", "un+deux"]]), b"+", b"<text:tab/>et<text:line-break/>")
    assert rows_of(with_book(studio, "ods", book)) == [["Clé", "un et\ndeux"]]


@both
@pytest.mark.parametrize(("column", "value"), [("integer", 1250), ("number", 1250.0)])
def test_a_number_with_an_exponent_has_its_value(studio, kind, column, value):
    game, report = pipeline.check(
        with_book(studio, kind, [HEAD, ["Clé", Shown(1250, "0.00E+00", "1.25E+03")]], column).folder
    )
    cell = game.tables["t"].rows[0].cells["valeur"]
    assert (list(report), cell.text, cell.value) == ([], "1,25E+03", value)


@both
def test_a_fraction_is_text(studio, kind):
    assert rows_of(with_book(studio, kind, [HEAD, ["Clé", Shown(1.5, "# ?/?", "1 1/2")]])) == [["Clé", "1 1/2"]]


@both
def test_the_sheet_is_the_only_one_that_fits_or_else_is_named(studio, kind):
    sheets = {"Lisez-moi": [["Bonjour"]], "Été": [HEAD, ["Clé", 1]], "Hiver": [HEAD, ["Arc", 2]]}
    assert rows_of(with_book(studio, kind, WRITERS[kind](sheets, hidden=["Hiver"]))) == [["Clé", "1"]]
    [fault] = with_book(studio, kind, sheets).check()
    assert fault.message.endswith("Été, Hiver") and "`sheet: Été`" in fault.hint
    assert rows_of(with_book(studio, kind, sheets, more="sheet: hiver")) == [["Arc", "2"]]
    assert [fault.hint for fault in with_book(studio, kind, sheets, more="sheet: Hivr").check()] == [
        "did you mean `Hiver`?"
    ]


def test_a_fault_shows_its_row_and_points_inside_its_cell(studio):
    sheets = {"Notes": [["x"]], "Armes": [[], [None, *HEAD], [None, "Clé\nplate", "{{ x }} et {{ x }}"]]}
    first, second = with_book(studio, "xlsx", sheets).check()
    head, line, caret, _ = click.unstyle(formatted(second)).split("\n")
    assert head.startswith("tables/t.xlsx[Armes]:3:3: error") and "cell Armes!C3: " in head
    assert (line, caret.index("^")) == ("    3 | Clé¶plate | {{ x }} et {{ x }}", line.rindex("x"))
    [given] = json.loads(as_json(Report([first])))["diagnostics"]
    assert (given["path"], given["line"], given["column"]) == ("tables/t.xlsx", 3, 3)


def test_tables_that_share_a_workbook_keep_their_own_waivers(studio):
    rows = [["id", *HEAD], ["a", "Clé", 5], ["b", "Arc", 4]]
    waiver = "sheet: A\nwaive: {code: order, reason: Voulu., rows: [b]}"
    with_book(studio, "xlsx", {"A": rows, "B": rows}, "integer, order: rising", waiver)
    other = TABLE.replace("TYPE", "integer, order: rising").replace("Armes", "Autres") + "file: t.xlsx\nsheet: B"
    studio.write({"tables/u.yaml": other, "chapters/un.yaml": CHAPTER + "  - table: t\n  - table: u\n"})
    assert [(path, code) for path, _, code in places(studio.check())] == [("tables/t.xlsx[B]", "order")]


def test_a_saved_workbook_is_seen_by_the_cache_the_preview_and_diff(studio, tmp_path):
    with_book(studio, "xlsx", [HEAD, ["Clé", 41]], "integer")
    assert "Clé 41" in studio.pdf("digital/livre.pdf").text
    load(studio.folder, Report(), KINDS, parsed := {})
    shutil.copytree(studio.folder, tmp_path / "old")
    studio.write({"tables/t.xlsx": xlsx([HEAD, ["Clé", 42]])})
    assert "Clé 42" in studio.pdf("digital/livre.pdf").text
    assert load(studio.folder, Report(), KINDS, parsed).tables["t"].rows[0].cells["valeur"].value == 42
    said = CliRunner().invoke(main, ["diff", str(tmp_path / "old"), str(studio.folder)]).output
    assert all(words in said for words in ("41", "42", "tables/t.xlsx:2", "livre"))


def test_a_proof_shows_the_faulty_cell_of_a_workbook(studio):
    with_book(studio, "ods", [HEAD, ["Clé", datetime.date(2024, 5, 2)]], "range").build(editions=["proof"])
    text = Pdf(studio.shelf / "proof/livre.pdf").text
    assert "Clé 2024-05-02" in text and "cell B2" in text


def test_a_million_empty_rows_are_nothing(studio):
    row = '<table:table-row table:number-rows-repeated="1048000">'
    row += '<table:table-cell table:number-columns-repeated="16384"/>'
    assert rows_of(with_book(studio, "ods", [HEAD, ["Clé", 1], Raw(row + "</table:table-row>")])) == [["Clé", "1"]]
    far = b'<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    assert rows_of(with_book(studio, "xlsx", edited(xlsx([HEAD, ["Clé", 1]]), b"</sheetData>", far))) == [["Clé", "1"]]


def test_empty_rows_that_are_written_one_by_one_are_counted(studio):
    empty = b"".join(b'<row r="%d" ht="9"><c r="A%d" s="0"/></row>' % (row, row) for row in range(3, 1003))
    last = b'<row><c t="str"><v>Arc</v></c><c t="e"><v>#REF!</v></c></row></sheetData>'
    rows = Raw("<table:table-row><table:table-cell/></table:table-row>" * 1000)
    for data in (
        edited(xlsx([HEAD, ["Clé", 1]]), b"</sheetData>", empty + last),
        ods([HEAD, ["Clé", 1], rows, ["Arc", "#REF!"]]),
    ):
        assert [fault.span.cell for fault in with_book(studio, "xlsx", data).check()] == ["B1003"]


def repeated(text, times):
    cell = f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
    return ods([HEAD, Raw(f'<table:table-row table:number-rows-repeated="{times}">{cell}</table:table-row>')])


FAR = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
UNREADABLE = {
    "stray value": (lambda: edited(xlsx([HEAD]), b"</sheetData>", FAR), "limit", "stretches to XFD1048576"),
    "many values": (lambda: repeated("x", 900_000), "limit", "200,000 values"),
    "many spaces": (lambda: repeated('<text:s text:c="9000000000"/>', 1), "limit", "characters"),
    "unpacks too far": (lambda: zipped({"content.xml": bytes(65_000_000)}), "limit", "64 MB"),
    "cut short": (lambda: xlsx([HEAD])[:900], "workbook", "damaged"),
    "a document": (lambda: zipped({"word/document.xml": "<a/>"}), "workbook", "not a workbook"),
    "text": (lambda: b"nom,valeur\na,1\n", "workbook", "rename it to `.csv`"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "workbook", "old XLS"),
    "empty": (lambda: xlsx([]), "table-empty", "is empty"),
    "twice": (lambda: xlsx([[*HEAD, "Arme"], ["a", 1, "b"]]), "repeated-key", "cell C1"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_a_file_that_cannot_be_read_is_one_fault(studio, case):
    make, code, words = UNREADABLE[case]
    [fault] = with_book(studio, "xlsx", make()).check()
    assert fault.code == code and words in f"{fault.message} {fault.hint}"


def test_a_workbook_named_csv_is_read_as_what_it_is(studio):
    assert rows_of(with_book(studio, "csv", xlsx([HEAD, ["Clé", 1]]))) == [["Clé", "1"]]


@both
def test_damage_anywhere_in_a_workbook_gives_rows_or_a_fault(studio, kind):
    chance, parts = random.Random(7), unzipped(WRITERS[kind]([HEAD, ["Clé", Shown(0.5, "0.0%", "50.0%")]]))
    parts = {name: part for name, part in parts.items() if "theme" not in name}
    with_book(studio, kind, zipped(parts))
    for _ in range(60):
        part = parts[name := chance.choice(sorted(parts))]
        at = chance.choice([index + 1 for index, byte in enumerate(part) if byte in b'">'] or [0])
        noise = chance.choice([b"", b"-1", b"99999999999", b"1e999", b"<", b"\xff", b"x"])
        studio.write({f"tables/t.{kind}": zipped(parts | {name: part[:at] + noise + part[at + chance.randrange(2) :]})})
        game = load(studio.folder, report := Report(), KINDS)
        assert report.failed or game.tables["t"].rows

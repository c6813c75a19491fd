"""Spreadsheets as designers keep them: with notes, totals, and what they have struck out or hidden."""

import csv
import io

import pytest
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

from generator.components import KINDS
from generator.diagnostics import Report
from generator.load import load
from tests.support import BARE_BOOKLET, DECK
from tests.workbooks import Formula, Raw, Rich, Struck, edited, ods, xlsx

HEAD = ["title", "text", "copies"]
CARDS = [HEAD, ["Sword", "Sharp.", 2], ["Rope", "Long.", 3]]
COLUMNS = "title: {}, text: {}, copies: {}"
TWO = ["Sword", "Rope"]


def as_csv(rows):
    width = max(map(len, rows))
    csv.writer(file := io.StringIO()).writerows([*row, *[""] * (width - len(row))] for row in rows)
    return file.getvalue().encode()


WORKBOOKS = (xlsx, ods)
FORMATS = (as_csv, *WORKBOOKS)


def read(studio, data, more="", columns=COLUMNS):
    """The cells of each row, and the diagnostics. A file is known by its content, whatever its name."""
    studio.deck(f"title: T\ncolumns: {{{columns}}}\nfile: t.csv\n{more}", {"tables/t.csv": data})
    game = load(studio.folder, report := Report(), KINDS)
    rows = game.tables["cartes"].rows if game.tables else []
    return [[cell.text for cell in row.cells.values()] for row in rows], list(report)


def titles(studio, data, more="", columns=COLUMNS):
    rows, faults = read(studio, data, more, columns)
    assert faults == []
    return [row[0] for row in rows]


def refusal(studio, data, more="", columns=COLUMNS):
    [fault] = read(studio, data, more, columns)[1]
    assert fault.severity == "error"
    return f"{fault.message}; {fault.hint}"


def rows_from(text):
    """Rows between bars, and cells between commas."""
    rows = (row.split(",") for row in text.split("|"))
    return [[int(cell) if cell.isdigit() else cell or None for cell in row] for row in rows]


@pytest.mark.parametrize("save", FORMATS)
def test_columns_that_are_not_declared_are_not_read(studio, save):
    rows = [
        ["Status", *HEAD, "Origin", None, "Status"],
        ["#REF!", "Sword", "Sharp.", 2, "France", "ask Bob 👍", "02-mai"],
        [None, None, None, None, None, "a note on a row of its own"],
        [None, "Rope", "Long.", 3, "Peru", "Total", 5],
    ]
    assert read(studio, save(rows)) == ([["Sword", "Sharp.", "2"], ["Rope", "Long.", "3"]], [])


@pytest.mark.parametrize(
    ("header", "columns", "words"),
    [
        ("title,text,Copies", "title: {}, text: {}", "`Copies` is not declared"),
        ("title,text,copeis", COLUMNS, "did you mean `copies`?"),
        ("title,text,Qty", COLUMNS, 'as in `heading: "Qty"`'),
        ("title,text,", COLUMNS, "lacks `copies`"),
        ("title,text,cots", "title: {}, cost: {default: 0}", "did you mean `cost`?"),
        ("title,text,CoÃ»t", "title: {}, cost: {label: Coût}", "UTF-8"),
        ("title,notes,copies", COLUMNS, "lacks `text`"),
    ],
)
def test_a_column_never_vanishes_in_silence(studio, header, columns, words):
    assert words in refusal(studio, as_csv([header.split(","), *CARDS[1:]]), columns=columns)


def test_a_heading_may_differ_from_the_label_and_be_repeated(studio):
    columns = "title: {heading: Card}, a: {heading: N, label: First}, b: {heading: N}, image: {}"
    assert read(studio, b"N,Card,N\n1,Sword,2", columns=columns) == ([["Sword", "1", "2", ""]], [])


def test_words_that_a_bare_comma_pushes_out_of_the_table_are_not_lost(studio):
    data = b"title,text,notes\nRope,Long.,\nSword,Sharp, and heavy.,\n"
    assert "shifted" in refusal(studio, data, columns="title: {}, text: {}")


RICH = {
    "Deal ~3~2 damage.": "Deal 2 damage.",
    "Deal ~3~ 2 damage ~now~.": "Deal 2 damage.",
    "Deal~ 3 ~2": "Deal 2",
    "Fly.\n~Swim.~\nRun.": "Fly.\nRun.",
    "~All~ ~gone~": "",
    "Score 10^2^ or 2^n+1^.": "Score 10² or 2ⁿ⁺¹.",
    "H_2_O": "H₂O",
    "The 1^st^ and the XX^e^": "The 1st and the XXe",
    "Brand^TM^^*^": "Brand™*",
}


@pytest.mark.parametrize("save", WORKBOOKS)
def test_struck_text_is_left_out_and_raised_text_stays_raised(studio, save):
    rows, faults = read(studio, save([HEAD, *(["Card", Rich(text), 1] for text in RICH)]))
    assert ([row[1] for row in rows], faults) == (list(RICH.values()), [])
    assert "`Q` is raised" in refusal(studio, save([HEAD, ["Card", Rich("x^Q^"), 1]]))


@pytest.mark.parametrize("save", WORKBOOKS)
def test_a_struck_row_is_left_out_and_a_struck_title_is_asked_about(studio, save):
    cut = [Struck("Traitor"), Rich("~Secret.~"), Struck(1), "cut in v2"]
    rows, faults = read(studio, save([*CARDS, cut, ["Cap", Struck("Warm."), 1], ["Total", None, 7]]))
    assert (rows[2:], faults) == ([["Cap", "", "1"]], [])
    assert "strike out the whole row" in refusal(studio, save([*CARDS, [Struck("Traitor"), "Secret.", 1]]))


def test_the_style_of_a_row_or_a_column_strikes_its_cells(studio):
    def strike(sheet):
        sheet.row_dimensions[2].font = Font(strike=True)
        sheet.column_dimensions["B"].font = Font(strike=True)
        sheet["B1"].font = Font(bold=True)

    columns = '<table:table-column/><table:table-column table:default-cell-style-name="struck"/>'
    cell = b'<table:table-cell office:value-type="string"><text:p>'
    book = edited(
        ods(CARDS, columns=columns), cell + b"text", cell.replace(b" o", b' table:style-name="x" o') + b"text"
    )
    book = edited(book, b"row>" + cell + b"Sword", b'row table:default-cell-style-name="struck">' + cell + b"Sword")
    for data in (xlsx(CARDS, change=strike), book):
        assert read(studio, data) == ([["Rope", "", "3"]], [])


def test_a_rule_that_strikes_cells_is_reported(studio):
    def add_rule(sheet):
        sheet.conditional_formatting.add("A2:C9", FormulaRule(formula=["$C2=3"], font=Font(strike=True)))

    [found] = read(studio, xlsx(CARDS, change=add_rule))[1]
    assert "conditional format" in found.message


def test_comments_drawings_and_phonetic_runs_are_no_part_of_a_cell(studio):
    asides = b"<office:annotation><text:p>Hm</text:p></office:annotation>"
    asides += b"<drawing:frame><table:table table:name='x'><table:table-row/></table:table>"
    asides += b"<text:p>Box</text:p></drawing:frame>"
    ruby = b"<text:ruby><text:ruby-base>Sha</text:ruby-base><text:ruby-text>x</text:ruby-text></text:ruby>"
    book = edited(ods(CARDS), b"<text:p>Sharp.", asides + b"<text:p>" + ruby + asides + b"rp.")
    phonetic = edited(xlsx(CARDS), b"<t>Sharp.</t>", b'<t>Sh_x0061_rp.</t><rPh sb="0" eb="1"><t>x</t></rPh>')
    for data in (book, phonetic):
        assert read(studio, data) == ([["Sword", "Sharp.", "2"], ["Rope", "Long.", "3"]], [])


def flatten(sheet):
    sheet.row_dimensions[2].height = 0.1


def filter_for(value):
    def add(sheet):
        sheet.auto_filter.ref = "A1:C3"
        if value:
            sheet.auto_filter.add_filter_column(0, value)

    return add


def test_rows_hidden_by_hand_need_a_choice(studio):
    for data in (
        xlsx(CARDS, hidden=[2]),
        xlsx(CARDS, change=flatten),
        xlsx(CARDS, hidden=[2], change=filter_for([])),
        xlsx(CARDS, hidden=[2], change=filter_for(TWO)),
        ods(CARDS, hidden=[2]),
        edited(ods(CARDS, hidden=[2]), b'visibility="collapse"', b'style-name="flat"'),
    ):
        assert "hidden by hand: row 2" in refusal(studio, data)
        assert titles(studio, data, "hidden_rows: skip") == ["Rope"]
        assert titles(studio, data, "hidden_rows: print") == TWO


def test_filtered_rows_are_read(studio):
    def add_table(sheet):
        filter_for(["Rope"])(sheet)
        sheet.add_table(Table(displayName="Cards", ref="A1:C3", autoFilter=sheet.auto_filter))
        sheet.auto_filter = type(sheet.auto_filter)()

    for data in (
        xlsx(CARDS, hidden=[2], change=filter_for(["Rope"])),
        xlsx(CARDS, hidden=[2], change=add_table),
        edited(ods(CARDS, hidden=[2]), b"collapse", b"filter"),
    ):
        assert titles(studio, data) == titles(studio, data, "hidden_rows: skip") == TWO


def test_a_hidden_column_needs_a_choice(studio):
    for data in (
        xlsx(CARDS, change=lambda sheet: sheet.column_dimensions.group("B", "C", hidden=True)),
        xlsx(CARDS, change=lambda sheet: setattr(sheet.column_dimensions["B"], "width", 0.01)),
        ods(CARDS, columns='<table:table-column/><table:table-column table:visibility="collapse"/>'),
        ods(CARDS, columns='<table:table-column/><table:table-column table:style-name="flat"/>'),
    ):
        assert "give `text` the key `hidden: true`" in refusal(studio, data)
        for choice in ("true", "false"):
            assert titles(studio, data, columns=f"title: {{}}, text: {{hidden: {choice}}}, copies: {{}}") == TWO


LEFT_OUT = {
    "Total,,5": [],
    "|TOTAL :,-,5": [],
    ",Total cards,5": [],
    ",,5": [],
    "Somme,,5": [],
    "Total: 5 cards": [],
    "Total,,2": [],  # The count of the rows.
    "Total,,5|Average,,3": [],
    "Subtotal,,5|Cap,Warm.,1|Hat,Tall.,1|Subtotal,,2|Grand total,,7": ["Cap", "Hat"],
    "Total Eclipse,Darkness falls.,5": ["Total Eclipse"],
    "Total Eclipse,,4": ["Total Eclipse"],
    "Total,Win the game.,1": ["Total"],
    "Cap,Warm.,5": ["Cap"],
    "Sum,,1": ["Sum"],
    "Gold,,1": ["Gold"],
    "||Cap,Warm.,1||Hat,Tall.,": ["Cap", "Hat"],
    "|title,text,copies|Cap,Warm.,1": ["Cap"],
}


@pytest.mark.parametrize("save", FORMATS)
def test_totals_are_left_out_and_cards_are_kept(studio, save):
    assert {below: titles(studio, save(CARDS + rows_from(below)))[2:] for below in LEFT_OUT} == LEFT_OUT


def test_the_subtotal_of_a_group_may_be_labelled_in_a_column_that_is_not_read(studio):
    rows = "set,title,text,copies|Base,Sword,Sharp.,2|Base,Rope,Long.,3|Base Total,,,5|Ice,Cap,Warm.,1|Ice Total,,,1"
    assert titles(studio, as_csv(rows_from(rows))) == [*TWO, "Cap"]


@pytest.mark.parametrize("save", WORKBOOKS)
def test_a_formula_that_sums_its_column_makes_a_total(studio, save):
    for row in (
        ["Whole box", None, Formula("SUM(C2:C3)", 5)],
        [None, None, Formula("C2+C3", 5)],
        ["Total", "Keep it under 60.", Formula("SUBTOTAL(109,C2:C3)", 3)],
        ["Mean", None, Formula("AVERAGE(C2:C3)", 2.5)],
    ):
        assert titles(studio, save([*CARDS, row])) == TWO
    for row in (
        ["Cap", None, Formula("9-SUM(C2:C3)", 4)],
        ["Cap", "Warm.", Formula("SUM(D4:E4)", 4), 1, 3],
        ["Cap", "Warm.", 1, Formula("SUM(D2:D3)", 9)],
    ):
        assert titles(studio, save([*CARDS, row])) == [*TWO, "Cap"]
    assert "may be a total" in refusal(studio, save([*CARDS, ["Cap", "One each.", Formula("SUM(C2:C3)", 5)]]))


@pytest.mark.parametrize("below", ["Total Eclipse,,5", "Total,,6", "Total,Of all cards.,5", "Deck size,,5"])
def test_a_row_that_may_be_a_total_needs_a_choice(studio, below):
    data = as_csv(CARDS + rows_from(below))
    assert "may be a total, or a row like the others: row 4" in refusal(studio, data)
    assert titles(studio, data, "total_rows: skip") == TWO
    assert len(titles(studio, data, "total_rows: print")) == 3


def test_a_total_is_no_card_and_no_data_but_its_table_prints_it(studio):
    chapter = (
        "title: Un\nblocks:\n  - table: t\n  - text: En tout {{ sum(t.copies) }}, {{ components.cartes.cards }}.\n"
    )
    files = {"tables/t.csv": as_csv([*CARDS, ["Total", None, 5]]), "chapters/un.yaml": chapter}
    game = BARE_BOOKLET + DECK.removeprefix("components:\n").replace("table: cartes", "table: t")
    studio.table(f"title: T\ncolumns: {{{COLUMNS}}}\nfile: t.csv\n", files, game)
    assert "Rope Long. 3 Total 5 En tout 5, 5." in studio.pdf("digital/livre.pdf").text
    assert "Total" not in studio.pdf("digital/cartes.pdf").text


STRAY = {
    "||Ideas (do not print)|Traitor,Not ready.": ("rows 6, 7", []),
    "Ideas|Traitor,Not ready.,1||Spy,Soon.,1": ("rows 4, 5, 7", []),
    "|Remember the dice.": ("row 5", []),
    "|Token,Colour,Status|Coin,Gold,9": ("rows 5, 6", []),
    "|text,title,copies|Warm.,Cap,1": ("rows 5, 6", []),
    "||Traitor,Not ready.|Spy,Soon.": ("rows 6, 7", []),
    "Total,,5|Checked by Bob": ("row 5", []),
    "|Clothes|Cap,Warm.,1": ("row 5", ["Cap"]),
    "|Clothes|title,text,copies|Cap,Warm.,1": ("row 5", ["Cap"]),
}


@pytest.mark.parametrize("save", FORMATS)
def test_rows_set_apart_from_the_table_are_named(studio, save):
    for below, (named, kept) in STRAY.items():
        data = save(CARDS + rows_from(below))
        assert f"a second table: {named};" in refusal(studio, data)
        assert titles(studio, data, "stray_rows: skip") == TWO + kept


@pytest.mark.parametrize("save", FORMATS)
def test_rows_above_the_header_are_named_and_titles_are_not(studio, save):
    data = save(rows_from("My cards||Axe,Heavy.,1|Bow,Far.|") + CARDS)
    assert "above the header: rows 3, 4;" in refusal(studio, data)
    assert titles(studio, data, "stray_rows: skip") == TWO
    assert titles(studio, data, "stray_rows: print") == ["Axe", "Bow", *TWO]
    assert titles(studio, save(rows_from("My cards|Author:,Bob|Front,,Printing") + CARDS)) == TWO


def test_a_caption_that_is_merged_across_may_be_skipped(studio):
    caption = Raw('<table:table-cell table:number-columns-spanned="3"><text:p>Tools</text:p></table:table-cell>')
    for data in (xlsx([HEAD, ["Tools"], *CARDS[1:]], merged=["A2:C2"]), ods([HEAD, [caption], *CARDS[1:]])):
        assert titles(studio, data, "stray_rows: skip") == TWO

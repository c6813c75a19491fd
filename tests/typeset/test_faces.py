import re

import pytest

from generator.compose import compose
from generator.diagnostics import Report
from generator.pipeline import check
from generator.typeset import typeset
from tests.support import DECK, HEADER, MM, Pdf, cards, places

LEAFLET = "components:\n  aide: {kind: leaflet, title: Aide, size: A5, pages: [{blocks: [{table: t}]}]}\n"


def lines(count):
    return "text: |\n" + "".join(f"  - ligne{n}x\n" for n in range(count))


def table(rows):
    return "title: T\ncolumns: {n: {label: Numéro}}\nrows:\n" + "".join(f"  - n: rang{n}x\n" for n in range(rows))


@pytest.mark.parametrize("count", [5, 14, 18, 21, 22, 30])
def test_a_full_card_prints_whole_at_six_points_or_fails_by_name(studio, count):
    faults = studio.deck(cards("title: Sage", "title: Bavarde\n" + lines(count))).faults()
    if count <= 21:
        pdf = Pdf(studio.shelf / "digital/cartes.pdf")
        assert re.findall(r"ligne(\d+)x", pdf.pages[1]) == [str(n) for n in range(count)]
        assert min(pdf.type_sizes(1)) >= 6
        assert max(pdf.type_sizes(0)) == 13.3  # Its neighbour has not shrunk.
    elif faults or count == 30:
        assert places(faults) == [("tables/cartes.yaml", 5, "overflow")]
        assert re.search(r"“Bavarde” does not fit: [\d.]+ mm too tall, even at 6 pt", faults[0].message)


def test_a_long_word_in_a_title_shrinks_the_title_alone(studio):
    pdf = studio.deck(cards("title: Anticonstitutionnellementissime\ntext: Court.")).pdf("digital/cartes.pdf")
    assert "Anticonstitutionnellementissime" in pdf.pages[0]
    assert 9.5 in pdf.type_sizes() and max(pdf.type_sizes()) < 13


@pytest.mark.parametrize("row", ["title: " + "mot " * 300, "title: " + "m" * 80, "title: A\ntext: " + "m" * 80])
def test_a_title_or_word_too_long_for_six_points_fails(studio, row):
    assert places(studio.deck(cards(row)).faults()) == [("tables/cartes.yaml", 4, "overflow")]


def test_an_overflowing_foot_is_quoted(studio):
    [fault] = studio.deck(cards("title: A"), game=DECK.replace("}", ", subtitle: " + "pied " * 12 + "}")).faults()
    assert fault.hint.startswith("shorten “PIED PIED")


def test_reversed_text_stops_at_seven_points(studio):
    css = {"templates/theme.css": ".card-body { background: var(--deep); color: var(--on-band) }"}
    [fault] = studio.deck(cards("title: A\n" + lines(21)), css).faults()
    assert "even at 7 pt" in fault.message


def test_a_leaflet_page_shrinks_then_says_by_how_much_it_overflows(studio):
    pdf = studio.write({"game.yaml": HEADER + LEAFLET, "tables/t.yaml": table(31)}).pdf("digital/aide.pdf")
    assert len(pdf) == 1 and pdf.text.count("rang") == 31
    [fault] = studio.write({"tables/t.yaml": table(60)}).faults()
    [longer] = studio.write({"tables/t.yaml": table(160)}).faults()
    excess = [re.search(r"page 1 of “Aide” does not fit: ([\d.]+) mm too tall", f.message)[1] for f in (fault, longer)]
    assert float(excess[1]) - float(excess[0]) == pytest.approx(100 * 1.92 * 7 / MM, abs=1)  # Rows of 1.92 em at 7 pt.


def test_a_sheet_with_too_many_fields_fails(studio):
    fields = "{label: A, lines: 30}, " * 3
    game = f"components:\n  f: {{kind: sheet, title: F, size: A5, sections: [{{fields: [{fields}]}}]}}\n"
    assert [fault.code for fault in studio.write({"game.yaml": HEADER + game}).faults()] == ["overflow"]


@pytest.mark.parametrize(
    ("css", "code"),
    [
        (".card-text { font-size: 5pt }", "type-size"),
        (".card-text { display: none }", "text-lost"),
        (".card-text { height: 3mm; overflow: hidden }", "overflow"),
        (".card .card-number { right: 1mm }", "safe-zone"),
    ],
)
def test_css_cannot_hide_or_shrink_text_in_silence(studio, css, code):
    studio.deck(cards("title: A\ntext: " + "Un mot. " * 20), {"templates/theme.css": css})
    assert [fault.code for fault in studio.faults()] == [code]


def test_a_template_without_a_fitting_box_cannot_run_off_the_card(studio):
    template = {"templates/deck/card.html": "{% if card %}{{ card.title }}{{ card.text }}{% endif %}"}
    faults = studio.deck(cards("title: A\n" + lines(60)), template).faults()
    assert ("tables/cartes.yaml", 4, "overflow") in places(faults)


def test_colour_reaches_the_edge_of_the_bleed(studio):
    studio.deck(cards("title: Cœur"), game=DECK.replace("}", ", colour: alarm}"))
    game, _ = check(studio.folder)
    [(_, job, _)] = compose(game)
    master = Pdf(typeset(job, Report()).pdf)
    front, back = master.picture(0, 10), master.picture(1, 10)
    assert master.size() == (71, 96) and "Cœur" in master.pages[0]
    assert {front.getpixel(point) for point in ((0, 0), (708, 0), (0, 100))} == {(0xB8, 0x32, 0x27)}
    assert {back.getpixel((x, y)) for x in (0, 708) for y in (0, 958)} == {(0x16, 0x1B, 0x29)}


@pytest.mark.parametrize("size", ["mini", "poker landscape", "tarot", "70x70mm"])
def test_the_default_card_suits_other_sizes_and_a_long_game_title(studio, size):
    studio.deck(
        cards("title: Feu\nicon: fire\ntext: Vous brûlez.", columns="icon: {}"), game=DECK.replace("63x88mm", size)
    )
    game = (studio.folder / "game.yaml").read_text().replace("Essai", "Les Chroniques de la station oubliée")
    assert list(studio.write({"game.yaml": game}).build().report) == []

"""Screens and boxes."""

import re

import pytest

from tests.support import BOOKLET, CHAPTER, DECK, HEADER, MM, Pdf, cards, places

SCREEN = """\
  ecran:
    kind: gm-screen
    title: Écran
    size: A5 landscape
    panels:
      - {title: Gauche, blocks: [{text: Premier.}, {text: Second., new_page: true}]}
      - {title: Droite, blocks: [{table: t}]}
"""
BOX = "  boite: {kind: box, title: Boîte, blurb: Ouvrez-la., cards: [cartes.a]}\n"
CARDS = DECK.removeprefix("components:\n")


def table(rows):
    return "title: T\ncolumns: {n: {label: Numéro}}\nrows:\n" + "".join(f"  - n: rang{n}x\n" for n in range(rows))


def screen(studio, rows=5):
    return studio.write({"game.yaml": f"{HEADER}components:\n{SCREEN}", "tables/t.yaml": table(rows)})


def box(studio, size="", copies=10, pages=1):
    long = CHAPTER + "  - {text: Encore., new_page: true}\n" * (pages - 1)
    deck = cards(f"id: a\ntitle: Atout\ncopies: {copies}", columns="copies: {}")
    components = BOOKLET.replace("}", ", thickness: 1}") + CARDS + BOX.replace("}", size + "}")
    return studio.booklet({"tables/cartes.yaml": deck, "chapters/un.yaml": long}, components)


def test_a_screen_has_a_page_for_each_panel_and_one_for_its_outside(studio):
    pdf = screen(studio).pdf("digital/ecran.pdf")
    assert [pdf.size(page) for page in range(len(pdf))] == [(210, 148), (210, 148), (424, 148)]
    assert "Premier. Second." in pdf.pages[0] and "rang4x" in pdf.pages[1] and pdf.pages[2] == "Essai"


def test_a_panel_that_is_too_full_fails_and_says_by_how_much(studio):
    [fault] = screen(studio, 60).faults()
    assert (fault.code, fault.span.line) == ("overflow", 11)
    assert re.match(r"panel 2 of “Écran” does not fit: [\d.]+ mm too tall", fault.message)


def test_blocks_are_shared_between_the_columns_of_a_panel(studio):
    panel = SCREEN.replace("{table: t}", "{table: t}, {text: Un.}, {text: Deux.}, {table: t}")
    studio.write({"game.yaml": f"{HEADER}components:\n{panel}", "tables/t.yaml": table(20)})
    pdf = studio.pdf("digital/ecran.pdf")
    words = pdf.document[1].get_textpage()
    halves = [words.get_text_bounded(left=left * MM, right=(left + 105) * MM) for left in (0, 105)]
    assert [half.count("rang") for half in halves] == [20, 20] and 9 in pdf.type_sizes(1)


def test_a_break_with_no_column_left_is_an_error(studio):
    screen(studio).write({"game.yaml": f"{HEADER}components:\n" + SCREEN.replace("Gauche,", "Gauche, columns: 1,")})
    assert places(studio.check()) == [("game.yaml", 10, "wrong-value")]


def test_the_tiles_of_the_outside_are_its_panels_without_the_hinge(studio):
    whole = screen(studio).pdf("digital/ecran.pdf").picture(2, 2)
    pdf = studio.pdf("pnp/a4/ecran.pdf")
    assert [re.search(r"\w+ \d/2", page.partition("Écran ·")[2])[0] for page in pdf.pages] == [
        *("intérieur 1/2", "intérieur 2/2", "extérieur 1/2", "extérieur 2/2")
    ]
    for page, left in ((2, 0), (3, 214)):
        tile = pdf.picture(page, 2)
        points = [(x, y) for x in range(4, 420, 8) for y in range(4, 296, 8)]
        same = sum(tile.getpixel((87 + x, 62 + y)) == whole.getpixel((2 * left + x, y)) for x, y in points)
        assert same > 0.95 * len(points)


def test_a_box_lists_the_contents_and_is_sized_from_them(studio):
    pdf = box(studio).pdf("digital/boite.pdf")
    assert "Livre · livret, 8 pages" in pdf.pages[1] and "Cartes · 10 cartes" in pdf.pages[1]
    assert "Ouvrez-la." in pdf.pages[1] and "Atout" in pdf.pages[1] and "Boîte ·" not in pdf.text
    # Inside: A5 and 15 mm, by 4 + 3.2 + 15 mm rounded up to 25. Then the board, the sides and the turn-ins.
    assert [pdf.size(0), pdf.size(1)] == [(172 + 94, 234 + 94), (167 + 94, 229 + 94)]


def test_a_longer_booklet_makes_a_deeper_box_even_when_the_box_alone_is_built(studio):
    box(studio).build()
    result = box(studio, pages=12).build(only=["boite"])
    assert (result.made, result.removed) == (["boite"], ["digital/livre.pdf"])
    pdf = Pdf(studio.shelf / "digital/boite.pdf")
    assert "16 pages" in pdf.text and pdf.size(0) == (276, 338)


def test_an_unchanged_box_is_kept(studio):
    box(studio).build()
    assert studio.build(only=["cartes"]).removed == []
    assert studio.build().reused == ["livre", "cartes", "boite"]


@pytest.mark.parametrize(
    ("size", "copies", "words"),
    [("140x220x40mm", 10, "`livre` measures 148 × 210 mm"), ("155x215x20mm", 100, "stack 32.0 mm high")],
)
def test_check_refuses_a_declared_size_that_the_contents_do_not_fit(studio, size, copies, words):
    [fault] = box(studio, f", size: {size}", copies).check()
    assert (fault.code, fault.span.line) == ("box-size", 7) and words in fault.message


def test_the_build_counts_the_booklets_pages_too(studio):
    assert box(studio, ", size: 215x155x12mm", pages=12).check() == []
    assert places(studio.faults()) == [("game.yaml", 7, "box-size")]


def test_a_box_for_one_small_deck_prints(studio):
    studio.deck(cards("title: A"), game=DECK + "  boite: {kind: box, title: Boîte}\n")
    assert "Cartes · 1 carte" in studio.pdf("digital/boite.pdf").pages[1]


def test_a_box_built_alone_is_kept_by_a_build_of_something_else(studio):
    box(studio).build(only=["boite"])
    assert studio.build(only=["cartes"]).removed == []

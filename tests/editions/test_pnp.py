import re
from itertools import product

import pytest

from tests.support import BARE_BOOKLET, DECK, FLAT, MM, PER_MM, Pdf, box_of, cards, chapter


@pytest.mark.parametrize(("paper", "size"), [("a4", "63x88mm"), ("letter", "63x88mm"), ("a4", "88x63mm")])
def test_each_back_lies_behind_its_front_the_right_way_up(studio, paper, size):
    table = cards(*(f"title: R{n}\nback_title: V{n}" for n in range(4)), columns="back_title: {}")
    pdf = studio.deck(table, {"templates/deck/card.html": FLAT}, DECK.replace("63x88mm", size))
    pdf = pdf.pdf(f"pnp/{paper}/cartes.pdf")
    fronts, backs = pdf.picture(0, PER_MM), pdf.picture(1, PER_MM)
    width = fronts.width / PER_MM
    assert len(pdf) == 2
    for red in (40, 80, 120, 160):
        for front, back in (((red, 200, 50), (red, 100, 50)), ((red, 0, 255), (red, 0, 255))):
            left, top, right, bottom = box_of(fronts, front)
            assert box_of(backs, back) == pytest.approx([width - right, top, width - left, bottom], abs=0.1)
        left, top, right, bottom = box_of(fronts, (red, 200, 50))
        assert (right - left, bottom - top) == pytest.approx((63, 88), abs=0.2)


def test_cut_marks_are_on_both_sides_and_never_inside_a_cut(studio):
    template = FLAT.replace("{{ card.title }}", "{{ card.title.value[:0] }}").replace("{{ card.back_title }}", "")
    studio.deck(cards("title: A\ncopies: 9", columns="copies: {}"), {"templates/deck/card.html": template})
    studio.build(editions=["pnp"])
    pdf = Pdf(studio.shelf / "pnp/a4/cartes.pdf")
    for side in (0, 1):
        page = pdf.picture(side, 10)
        for left, top in product((105, 735, 1365), (165, 1045, 1925)):
            card = page.crop((left + 1, top + 1, left + 629, top + 879))
            assert not [colour for _, colour in card.getcolors(10**6) if max(colour) < 90]
        for x in (105, 735, 1365, 1995):
            assert min(page.getpixel((x, 135))) < 128 and min(page.getpixel((x, 2835))) < 128


def test_copies_are_printed_and_the_digital_deck_has_each_design_once(studio):
    rows = ("title: Alpha\ncopies: 7", "title: Bravo\nback_text: Dos propre\ncopies: 3", "title: Absente\ncopies: 0")
    studio.deck(cards(*rows, columns="copies: {}, back_text: {}"))
    digital, home = studio.pdf("digital/cartes.pdf"), studio.pdf("pnp/a4/cartes.pdf")
    assert [re.search("Alpha|Bravo|Dos propre|Cartes", page)[0] for page in digital.pages] == [
        "Alpha",
        "Bravo",
        "Dos propre",
        "Cartes",
    ]
    assert [page.count("Alpha") for page in home.pages] == [7, 0, 0, 0]
    assert [page.count("Dos propre") for page in home.pages] == [0, 2, 0, 1]


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 210)), ("letter", (279.4, 215.9))])
def test_a_booklet_is_in_folding_order(studio, paper, size):
    text = chapter("Page1x") + "".join(f"  - {{text: Page{n}x, new_page: true}}\n" for n in range(2, 9))
    pdf = studio.booklet({"chapters/un.yaml": text}, BARE_BOOKLET).pdf(f"pnp/{paper}/livre.pdf")
    middle = size[0] / 2 * MM
    halves = [page.get_textpage() for page in pdf.document]
    order = [half.get_text_bounded(**side) for half in halves for side in ({"right": middle}, {"left": middle})]
    assert [int(re.search(r"Page(\d)x", half)[1]) for half in order] == [8, 1, 2, 7, 6, 3, 4, 5]
    assert pdf.size() == size and ("94 %" in pdf.pages[0]) == (paper == "letter")


def test_a_card_larger_than_the_paper_is_refused_not_scaled(studio):
    studio.deck(cards("title: A"), game=DECK.replace("63x88mm", "300x300mm"))
    assert [fault.code for fault in studio.faults(editions=["pnp"])] == ["imposition"]


def test_each_copy_of_a_deck_is_imposed(studio):
    pdf = studio.deck(cards("title: Alpha"), game=DECK.replace("}", ", copies: 3}")).pdf("pnp/a4/cartes.pdf")
    assert pdf.pages[0].count("Alpha") == 3

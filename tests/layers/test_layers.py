"""What each kind of layer prints, read back from one deck's pages."""

import re

import pytest

from tests.support import MM, Pdf, Studio, box_of, picture_file

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
GAME = """
format: 1
title: Pond
language: en
icons: {coin: assets/coin.svg}
components:
  cards: {kind: deck, title: Cards, size: 60x90mm, table: cards, layout: "{{ type }}"}
layouts:
  boxes:
    - {fill: "{{ clan.colour }}", box: [0, 0, 100%, 1in]}
    - {image: assets/green.png, box: ["{{ cost * 5 }}", 30, 20mm, 1 cm]}
    - {pip: "{{ cost }}", at: Bottom Right, background: blue}
    - {pip: "{{ nothing }}", at: bottom-left, background: blue}
    - {text: "{{ title }}", box: [5, 50, 50, 10], align: Center}
  pixels:
    units: px
    origin: bleed
    layers:
      - {fill: red, box: [337.5, 337.5, 300, 150]}
      - {use: badge, box: [150, 600, 300, 300], with: {words: "{{ title }}", side: 5}}
  badge:
    - {fill: blue, box: [2, 3, "{{ side * 2 }}", "{{ side }}"]}
    - {text: "{{ words }}", valign: bottom}
  stacked:
    - stack:
        - {fill: red, height: 10}
        - {fill: blue, height: 10, when: rare and cost > 0}
        - {text: "{{ nothing }}"}
        - {fill: lime, height: 10}
      box: [10, 10, 40, 62]
      gap: 2
      valign: middle
    - {stack: [{text: "{{ nothing }}"}], box: [10, 75, 40, 5], background: blue}
  rows:
    - {row: [{fill: red, width: 4, repeat: "{{ cost }}"}], box: [10, 10, 40, 10], gap: 1, align: right}
    - {row: [{icon: coin}, {text: "{{ text }}"}], box: [10, 30, 40, 30]}
  words:
    - {text: "{{ text }}", box: [5, 5, 50, 30]}
    - {text: "Cost {{ cost }}, {{ mark }}", box: [5, 40, 50, 6]}
    - {text: Turned words, box: [5, 50, 6, 35], rotate: 90, background: lime}
    - {fill: black, box: [20, 60, 35, 12]}
    - {text: Outlined, box: [20, 60, 35, 12], size: 18, colour: black, outline: yellow}
  crowded:
    - stack: [{text: "{{ title }}", size: 16}, {text: "{{ text }} {{ text }}", size: 10}]
      box: [5, 5, 40, 28]
"""
LONG = "Take two fish from the pond, and then hand one frog to the player on your left."
TABLE = f"""
columns:
  title: {{}}
  type: {{hidden: true}}
  clan: {{type: ref, table: clans, optional: true}}
  cost: {{type: integer, default: 0}}
  rare: {{optional: true}}
  nothing: {{optional: true}}
  mark: {{optional: true, hidden: true}}
  text: {{type: prose, optional: true}}
rows:
  - {{title: Heron, type: boxes, clan: birds, cost: 2}}
  - {{title: Carp, type: Boxes}}
  - {{title: Newt, type: pixels}}
  - {{title: Toad, type: stacked, cost: 1, rare: FALSE}}
  - {{title: Frog, type: stacked, cost: 3, rare: Yes}}
  - {{title: Pike, type: rows, cost: 3, text: "{LONG}"}}
  - {{title: Eel, type: words, cost: +2, mark: "</div><i>x", text: "**Swift** {{coin}}\\n+ 2 at dusk\\n- 1 at dawn"}}
  - {{title: Perch, type: crowded, text: "{LONG}"}}
  - {{title: Bream, type: "", text: Bundled words}}
"""
FILES = {
    "game.yaml": GAME,
    "tables/cards.yaml": TABLE,
    "tables/clans.yaml": 'columns: {colour: {type: colour}}\nrows: [{id: birds, colour: "#f00"}]',
    "assets/green.png": picture_file((400, 400), GREEN),
    "assets/coin.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 2 2"><circle r="1" fill="red"/></svg>',
}


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("layers")).write(FILES)
    assert studio.faults() == []
    return Pdf(studio.shelf / "digital/cards.pdf")


def area(deck, page, colour):
    return pytest.approx(box_of(deck.picture(page, 12), colour), abs=0.25)


def colours(deck, page):
    return {colour for _, colour in deck.picture(page).getcolors(10**6)}


def test_boxes_are_measured_from_the_cut_in_any_unit(deck):
    assert area(deck, 0, RED) == [0, 0, 60, 25.4]
    assert area(deck, 0, GREEN) == [10, 30, 30, 40]
    assert area(deck, 0, BLUE) == [46, 76, 56, 86]


def test_what_is_empty_is_left_out_but_zero_is_not(deck):
    assert deck.pages[1] == "0 Carp" and RED not in colours(deck, 1)


def test_pixels_count_from_the_bleed_and_a_group_from_its_corner(deck):
    assert area(deck, 2, RED) == [25.4, 25.4, 50.8, 38.1]
    assert area(deck, 2, BLUE) == [11.525, 50.625, 21.525, 55.625]
    assert deck.pages[2] == "Newt"


def test_a_stack_closes_up_and_is_centred_with_its_backgrounds(deck):
    assert area(deck, 3, RED) == [10, 30, 50, 40] and area(deck, 3, GREEN) == [10, 42, 50, 52]
    assert BLUE not in colours(deck, 3)
    assert area(deck, 4, RED) == [10, 24, 50, 34] and area(deck, 4, GREEN) == [10, 48, 50, 58]


def test_a_row_repeats_and_its_text_wraps_beside_an_icon(deck):
    assert box_of(deck.picture(5, 12).crop((0, 0, 720, 300)), RED) == pytest.approx([36, 13, 50, 17], abs=0.25)
    assert deck.pages[5] == LONG and len(deck.lines(5)) > 2 and deck.type_sizes(5) >= {9.5}


def test_a_cell_prints_as_it_is_typed(deck):
    assert deck.lines(6)[1:4] == ["+ 2 at dusk", "- 1 at dawn", "Cost +2, </div><i>x"]
    assert "*" not in deck.pages[6] and RED in colours(deck, 6)


def test_a_quarter_turn_covers_its_box(deck):
    assert area(deck, 6, GREEN) == [5, 50, 11, 85]
    text = deck.document[6].get_textpage()
    assert text.get_text_bounded(5 * MM, 5 * MM, 11 * MM, 40 * MM).strip() == "Turned words"


def test_an_outline_shows_black_on_black_and_is_not_read(deck):
    assert (255, 255, 0) in {colour for _, colour in deck.picture(6, 12).getcolors(10**6)}
    assert len(re.findall("Outlined", deck.pages[6])) == 1


def test_the_texts_of_a_stack_shrink_together(deck):
    small, large = sorted(deck.type_sizes(7))
    assert small < 9.5 and large / small == pytest.approx(1.6, abs=0.01)


def test_a_row_with_no_layout_gets_the_bundled_card(deck):
    assert "Bundled words" in deck.pages[8] and "09/09" in deck.pages[8]


def test_titles_are_bookmarks(deck):
    assert [mark.get_title() for mark in deck.document.get_toc()] == ["Heron", "Carp", "Newt", "Perch", "Bream"]

"""Cards in a rulebook. Each target has a colour of its own, so that pixels tell where a leader ends."""

import pytest

from tests.support import PER_MM, Pdf, Studio, box_of, places

DOT = (0, 255, 255)
GREEN = (0, 128, 0)
PURPLE = (128, 0, 128)
GROUND = (255, 238, 204)
GAME = """\
format: 1
title: Market
language: en
layouts:
  stall:
    - {fill: "#ffeecc", box: bleed}
    - stack:
        - {text: "{{ text }}"}
        - {text: "{{ title }}", background: "#008000", colour: paper, name: name plate}
      box: [15, 10, 40, 60]
      valign: bottom
  money: [{fill: "#ffeecc", box: bleed}, {text: "{{ worth }}", box: [5, 5, 10, 10], align: centre}]
components:
  laid: {kind: deck, title: Laid, size: 63x88mm, table: cards, layout: stall}
  own: {kind: deck, title: Own, size: 63x88mm, table: cards, template: own.html}
  plain: {kind: deck, title: Plain, size: 63x88mm, table: cards}
  coins: {kind: tokens, title: Coins, shape: square, size: 20mm, table: coins, layout: money}
  rules: {kind: booklet, title: Rules, size: A5, chapters: [one], cover: false, credits: false, contents: false}
  narrow: {kind: booklet, title: Two, size: A5, columns: 2, chapters: [two],
    cover: false, credits: false, contents: false}
"""
OWN = """\
<div class="cost-{{ card.cost }}" style="position: relative; width: 63mm; height: 88mm">
  <p class="paid" style="position: absolute; left: 30mm; top: 50mm; color: #fff">{{ card.fame }}</p>
  <p style="position: absolute; left: 30mm; top: 70mm; font-size: 30pt; color: #800080">{{ card.cost }}</p>
  <p style="position: absolute; left: 8mm; top: 8mm">{{ card.title | upper }}</p>
</div>
"""
FILES = {
    "game.yaml": GAME,
    "templates/own.html": OWN,
    "templates/theme.css": ".callout-dot { background: #0ff } .cost-7 .paid { background: #000 }",
    "tables/cards.yaml": "columns: {title: {}, text: {type: prose}, cost: {type: integer}, fame: {type: integer}}\n"
    "rows: |\n  id | title | text | cost | fame\n  tea | Tea | Hot. | 7 | 7\n  nuts | Roast Nuts | Cold. | 1 | 0\n",
    "tables/coins.yaml": "columns: {worth: {type: integer}}\nrows: [{worth: 1}, {worth: 5}]\n",
    "chapters/one.yaml": """\
    title: One
    blocks:
      - {cards: [laid.tea, laid.Roast Nuts, laid.tea, laid.nuts], scale: 50%}
      - {cards: coins.5, scale: "1,5", new_page: true}
      - {cards: [laid.tea], callouts: {name_plate: The name.}, new_page: true}
      - {card: own.tea, scale: 3/4, callouts: [{column: cost, text: The price.}], new_page: true}
      - cards: [plain.tea, plain.nuts.back]
        callouts: {title: Its name., cost: Its price., number: Its number.}
        new_page: true
      - {card: own.tea, scale: 1/2, callouts: {title: Shouted.}}
    """,
    "chapters/two.yaml": "title: Two\nblocks:\n  - {cards: [laid.tea], callouts: {title: The name.}}\n",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("cards")).write(FILES).overlooking("unprinted")
    assert studio.faults(only=["rules", "narrow"]) == []
    return studio


@pytest.fixture(scope="module")
def book(built):
    return Pdf(built.shelf / "digital/rules.pdf")


def assert_points_at(picture, colour):
    left, top, right, bottom = box_of(picture, DOT)
    x = (left + right) / 2
    y = (top + bottom) / 2
    left, top, right, bottom = box_of(picture, colour)
    assert top < y < bottom
    assert 0 < left - x < 2.5 or 0 < x - right < 2.5


def test_cards_stand_side_by_side_at_their_scale_and_wrap(book):
    left, top, right, bottom = box_of(book.picture(0, PER_MM), GROUND)
    assert right - left == pytest.approx(3 * 31.5 + 2 * 3, abs=1)
    assert bottom - top == pytest.approx(2 * 44 + 3, abs=1)


def test_a_token_with_no_id_is_found_by_its_name_and_may_be_enlarged(book):
    left, _, right, _ = box_of(book.picture(1, PER_MM), GROUND)
    assert right - left == pytest.approx(30 - 2 * 0.3, abs=0.2)  # Its outline covers its edge.
    assert "5" in book.lines(1)


def test_a_callout_follows_a_layer_to_the_foot_of_its_stack(book):
    assert_points_at(book.picture(2, PER_MM), GREEN)
    assert any(line.endswith("1 The name.") for line in book.lines(2))


def test_a_callout_finds_its_cell_in_a_template_and_leaves_the_card_as_it_is(book):
    picture = book.picture(3, PER_MM)
    assert_points_at(picture, PURPLE)
    left, top, _, _ = box_of(picture, PURPLE)
    above = picture.crop([round(side * PER_MM) for side in (left - 2, top - 20, left + 4, top - 10)])
    assert box_of(above, (0, 0, 0))


def test_the_bundled_card_has_a_legend_in_the_order_written(book):
    assert "1 Its name. 2 Its price. 3 Its number." in " ".join(book.lines(4))


def test_in_a_column_the_card_is_reduced_and_its_callout_follows(built):
    picture = Pdf(built.shelf / "digital/narrow.pdf").picture(0, PER_MM)
    assert_points_at(picture, GREEN)
    left, _, right, _ = box_of(picture, GROUND)
    assert 35 < right - left < 50


def test_what_names_nothing_is_reported_at_its_line(studio):
    chapter = """\
    title: One
    blocks:
      - cards:
          - laid.te  # expect: unknown-id
          - lad.tea  # expect: unknown-id
          - rules.tea  # expect: wrong-value
      - {cards: [laid.tea], scale: 50}  # expect: wrong-value
      - {cards: []}  # expect: limit
      - cards: [laid.tea]
        callouts:
          - cots: Its price.  # expect: unknown-id
          - {column: title, text: Its name., card: nuts}  # expect: unknown-id
    """
    found = studio.write(FILES | {"chapters/one.yaml": chapter}).check()
    assert places(each for each in found if each.severity == "error") == studio.expected()
    studio.write({"chapters/one.yaml": "title: One\nblocks:\n  - {card: laid.tea, callouts: {cost: Its price.}}\n"})
    assert [each.message for each in studio.faults(only=["rules"]) if each.severity == "error"] == [
        "this card does not show `cost`"
    ]

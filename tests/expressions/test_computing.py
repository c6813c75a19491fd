"""What an expression gives is what its author would work out by hand."""

import pytest

from generator import api, pipeline
from generator.diagnostics import Fault, Source
from generator.expressions.scope import Scope
from generator.languages import LANGUAGES
from tests.support import BOOKLET, DECK, HEADER, Studio, cards, chapter

ENGLISH = HEADER.replace("fr", "en")
GEAR = """
    title: Gear
    columns:
      name: {}
      cost: {}
      price: {}
      slots: {}
      die: {}
      kg: {type: number}
      points: {type: integer, symbols: {"?": none}}
      wood: {type: integer, optional: true}
      roll: {type: range}
    rows: |
      id | name     | cost  | price | slots | die | kg        | points | wood | roll
      a  | Zombie   | 10    | 10 gp | –     | d10 | 0.1       | ?      | 2    | 10+
      b  | Épée     | 9     | 9 gp  | 2     | d8  | 0.125     | 3      |      | 1-4
      c  | Miller's | 1,200 | 50 gp | −1.5  | d6  | 0.1234567 | 5      | 1    | 5-9
"""


@pytest.fixture(scope="module")
def gear(tmp_path_factory):
    files = {"game.yaml": ENGLISH + BOOKLET}
    return Studio(tmp_path_factory.mktemp("game")).table(GEAR, files).folder


@pytest.fixture(scope="module")
def cite(gear):
    game, report = pipeline.check(gear)
    assert list(report) == []
    return lambda expression: Scope(game).cite(Source("here", expression).text())


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("[t.a.cost * 2, 2 * t.a.cost, t.a.cost + t.b.cost, 1 + t.a.cost, -t.a.cost]", "20, 20, 19, 11 and −10"),
        ("[t.a.cost / 4, t.a.cost // 4, t.a.cost % 4, t.a.cost ** 2, t.c.slots * 2]", "2.5, 2, 2, 100 and −3"),
        ("[max(t.cost), min(t.cost), sum(t.cost), max(t.a.cost, 3)]", "1,200, 9, 1219 and 10"),
        (
            "[t.cost | max, t.cost | sum, t | sum(attribute='cost'), t | min(attribute='cost')]",
            "1,200, 1219, 1219 and Épée",
        ),
        ("t.cost | sort | join(' ')", "9 10 1,200"),
        ("t | sort(attribute='cost', reverse=true) | first", "Miller's"),
        ("t | selectattr('cost', 'gt', 9) | list", "Zombie and Miller's"),
        ("[t | selectattr('cost', 'eq', 9) | first, t | selectattr('cost', 'eq', '9') | first]", "Épée and Épée"),
        ("[t | selectattr('cost', 'ge', 10) | length, len(t | rejectattr('cost', 'lt', 9) | list)]", "2 and 3"),
        ("[t | selectattr('slots', 'ne', 2) | length, t.kg | select('<=', 0.3 - 0.2) | length]", "2 and 1"),
        (
            "[round(t.c.slots), floor(t.c.slots), abs(t.c.slots), signed(t.a.cost), t.c.cost | int]",
            "−2, −2, 1.5, +10 and 1200",
        ),
        ("[lookup(t, t.b.cost), range(t.b.slots) | last, ['x', 'y', 'z'][t.b.slots]]", "Miller's, 1 and z"),
        ("percent(at_least('2d6', t.a.cost))", "17%"),
        ("[t.a.cost ~ t.b.cost, t.a.cost + ' gp', '*' * t.b.slots, len(t.a.cost)]", "109, 10 gp, ** and 2"),
        ("[max(t.price), max(t.die), t.a.slots | int]", "50 gp, d10 and 0"),
        ("[max(t.points), min(t.points), sum(t.points), t.points | reverse | max]", "5, 3, 8 and 5"),
        ("[t | max(attribute='points'), t | sum(attribute='points')]", "Miller's and 8"),
        ("t.points | sort", "3, 5 and ?"),
        ("sum(t.wood | select)", "3"),
        ("[2 // 0.1, 0.3 // 0.1, 2 % 0.1, 0.7 % 0.2, -1 // 0.3, floor(sum([0.1] * 10))]", "20, 3, 0, 0.1, −4 and 1"),
        (
            "[t.b.kg, t.b.kg * 3, 1 / 16, t.c.kg, 1 / 3, signed(t.c.kg)]",
            "0.125, 0.375, 0.0625, 0.1234567, 0.33 and +0.1234567",
        ),
        (
            "[round(1 / 3, 3), round(1 / 3, 8), round(2.5, 2), 0.29 | round(2, 'floor')]",
            "0.333, 0.33333333, 2.5 and 0.29",
        ),
        ("3.14159265", "3.14159265"),
        ("[t.name | sort | join(' '), min(t.name), t | sort | last]", "Épée Miller's Zombie, Épée and Zombie"),
        ("percent(at_least(roll(‘2d6’), 7)) ~ “, ” ~ « a » ~ 'b’ ~ ‘it’s'", "58%, abit’s"),
        ("6 × 2 – 1", "11"),
    ],
)
def test_a_citation_prints_what_its_author_means(cite, expression, printed):
    assert cite(expression) == printed


@pytest.mark.parametrize(
    "claim",
    [
        "t.a.cost > t.b.cost and not t.a.cost <= t.b.cost and 9 < t.a.cost and t.a.cost > '9'",
        "t.a.cost == 10 and t.a.cost == '10' and t.a.cost != 9 and t.a.slots != 0",
        "10 in t.cost and '10' in t.cost and 11 not in t.cost and t.a.cost in [10] and t.a.cost in t.a.roll",
        "t.a.price > t.b.price and 'Épée' < 'Zombie'",
        "t.c.name == ‘Miller’s’ and ‘Miller’s’ in t.name",
        "'a' in t and t.a in t and 'z' not in t and '?' in t.points and 0.3 - 0.2 in t.kg",
    ],
)
def test_comparisons_go_by_value(cite, claim):
    assert cite(f"'yes' if {claim} else 'no'") == "yes"


@pytest.mark.parametrize(
    ("expression", "hint"),
    [
        ("t.a.price * 2", "give `price` a `type`"),
        ("t.a.price + t.b.price", "give `price` a `type`"),
        ("t.a.price | int", "give `price` a `type`"),
        ("t.a.die * 2", "give `die` a `type`"),
        ("t.a.slots * 2", "give `slots` a `type`"),
        ("max(t.slots)", "give `slots` a `type`"),
        ("sum(t.wood)", "`default: 0`"),
        ("max(t.wood)", "`default: 0`"),
        ("t | sum(attribute='wood')", "`default: 0`"),
        ("floor(t.b.wood)", "`default: 0`"),
        ("max([t.a.points])", "unranked"),
        ("max(0, t.a.points - 1)", "symbol"),
    ],
)
def test_what_is_no_number_is_refused_with_the_way_to_mend_it(cite, expression, hint):
    with pytest.raises(Fault) as raised:
        cite(expression)
    assert hint in raised.value.diagnostic.hint


def test_the_api_still_gives_a_text_cell_as_text(gear):
    cost = api.load(gear).rows("t")[0]["cost"]
    assert (type(cost), cost) == (str, "10")


def test_each_language_reads_its_own_numbers():
    typed = ["1,200", "1.200", "2,5", "0.125", "1 200", "+07", ".5", "-", "1,2,3"]
    assert [LANGUAGES["en"].read_number(text) for text in typed] == [1200, 1.2, 2.5, 0.125, 1200, 7, 0.5, None, None]
    assert [LANGUAGES["fr"].read_number(text) for text in typed] == [1.2, None, 2.5, 0.125, 1200, 7, 0.5, None, None]


def test_numbers_in_words_sort_by_value():
    words = ["0.25 kg", "0.5 kg", "200 coins", "1,000 coins", "d6", "D10", "Level 2", "Level 10", "Œil", "Øre", "Zed"]
    shuffled = words[1::2] + words[::2]
    assert sorted(shuffled, key=LANGUAGES["fr"].sort_key) == words


def test_a_glossary_and_its_index_list_levels_by_value(studio):
    terms = "terms: [{term: Niveau 10, definition: Tard.}, {term: Niveau 2, definition: Tôt.}]"
    studio.booklet({"glossary.yaml": terms, "chapters/un.yaml": chapter("Du [[Niveau 10]] au [[Niveau 2]].")})
    pages = [page for page in studio.pdf("digital/livre.pdf").pages if "Niveau" in page and "Du" not in page]
    assert pages and all(page.index("Niveau 2") < page.index("Niveau 10") for page in pages)


def test_a_check_in_curly_quotes_is_still_known_for_a_text(studio):
    [fault] = studio.booklet(game="checks:\n  - require: “1 > 2”\n" + BOOKLET).check()
    assert "can never fail" in fault.message


def test_a_template_compares_and_computes_cells_by_value(studio):
    claims = [
        'card.kind == "bird"', 'card.kind != "fish"', 'card.kind in ["bird", "bat"]', '"ir" in card.kind',
        '{"bird": true}[card.kind]', "card.kind != card.title", 'card.title == "L\'oie"', 'card.text == ""',
        "card.cost == 0", "card.cost < 1", "-1 < card.cost", "card.cost + 2 == 2", "card.cost is even", "card.cost",
        "card.size == 10", 'card.size == "10"', "card.size > 9", "card.size * 2 == 20", "card.size | int == 10",
        "card.size.value * 2 == 20", 'card.size.value == "10"', "value('cartes.oie.size') + 1 == 11",
        '"x" * card.size == "xxxxxxxxxx"', 'card.hit == "5+"', "card.hit == 5", '"b" in card.tags',
        '"a, b" not in card.tags', 'card.foe == "oie"', '[card] | selectattr("kind", "eq", "bird") | list',
    ]  # fmt: skip
    verdicts = "".join(f"{{% if not ({claim}) %}}{number} {{% endif %}}" for number, claim in enumerate(claims))
    template = f'<div class="card">{{% if card %}}<p style="margin: 9mm">Faux [{verdicts}]</p>{{% endif %}}</div>'
    columns = "kind: {}, cost: {type: integer}, size: {}, hit: {type: threshold}, tags: {type: list}, "
    row = "{id: oie, title: L'oie, kind: bird, cost: 0, size: 10, hit: 5+, tags: [a, b], foe: oie}"
    table = cards(row, columns=columns + "foe: {type: ref, table: cartes}")
    studio.deck(table, {"templates/deck/card.html": template})
    assert studio.pdf("digital/cartes.pdf").pages[0] == "Faux []"


def test_counts_may_be_values(studio):
    sheet = "  f: {kind: sheet, title: F, size: A5, copies: n - 1, sections: [{fields: [{label: A, lines: 2 * n}]}]}\n"
    deck = DECK.replace("table: cartes", "table: cartes, count: components.f.copies")
    studio.deck(cards("title: Un", "title: Deux"), game="values: {n: 3}\n" + deck + sheet)
    game, report = pipeline.check(studio.folder)
    assert list(report) == []
    assert (game.components["f"].copies, game.components["f"].sections[0].fields[0].lines) == (2, 6)
    assert game.components["cartes"].count == 2


@pytest.mark.parametrize(("count", "code"), [("n", "deck-count"), ("n / 2", "wrong-value"), ("m", "unknown-name")])
def test_a_wrong_count_is_one_fault(studio, count, code):
    deck = DECK.replace("table: cartes", f"table: cartes, count: {count}")
    assert [fault.code for fault in studio.deck(cards("title: Un"), game="values: {n: 3}\n" + deck).check()] == [code]

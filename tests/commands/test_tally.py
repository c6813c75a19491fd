"""Tallies and draws: in expressions, on the command line, as a chart, and in `diff`."""

import json
from fractions import Fraction
from itertools import combinations

import pytest
from click.testing import CliRunner

from generator import pipeline
from generator.cli import main
from generator.commands.difference import lines
from generator.commands.difference_json import as_data
from generator.compare.tallies import tally_changes
from generator.diagnostics import Fault, Source
from generator.expressions.scope import Scope
from generator.pipeline.diff.entry import Difference
from tests.support import PER_MM, Studio, box_of, places

GAME = """\
format: 1
title: Market
language: en
components:
  base: {kind: deck, title: Base, size: poker, table: cards, where: set == 'base'}
  coins: {kind: tokens, title: Coins, size: 19mm, table: coins}
  rules: {kind: booklet, title: Rules, size: A5, chapters: [one], cover: false, credits: false, contents: false}
"""
CARDS = """\
columns:
  title: {}
  set: {}
  type: {label: Kind of card}
  guild: {type: ref, table: guilds}
  cost: {type: integer, optional: true, label: Cost, symbols: {X: none}}
  tags: {type: list, optional: true}
  copies: {}
rows: |
  title | set    | type   | guild  | cost | tags     | copies
  Cart  | base   | stall  | cooks  | 1    | hot, old | 4
  Tea   | base   | stall  | cooks  | 4    | hot      | 2
  Shop  | base   | stall  | makers | 2    |          | 3
  Rain  | base   | rumour | makers |      |          | 2
  Wish  | base   | rumour | makers | X    | old      | 1
  Cut   | base   | stall  | makers | 9    |          | 0
  Nuts  | winter | feast  | cooks  | 10   |          | 2
"""
FILES = {
    "game.yaml": GAME,
    "tables/cards.yaml": CARDS,
    "tables/guilds.yaml": "columns: {name: {}}\nrows: |\n  id | name\n  cooks | The Cooks\n  makers | Makers\n",
    "tables/coins.yaml": "columns: {worth: {}, copies: {}}\nrows: |\n  worth | copies\n  10 | 2\n  5 | 8\n",
    "chapters/one.yaml": "title: One\nblocks:\n  - {tally: base, columns: cost}\n"
    "  - {tally: \"tally(components.base, 'guild', 'type')\", title: Guilds, new_page: true}\n  - tally: coins.worth\n",
}


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    return Studio(tmp_path_factory.mktemp("market")).write(FILES)


@pytest.fixture(scope="module")
def evaluate(market):
    scope = Scope(pipeline.check(market.folder)[0])
    return lambda expression: scope.evaluate(Source("game.yaml", expression.replace("BASE", "components.base")).text())


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("tally(BASE, 'cost').counts", [4, 3, 2, 1, 2]),
        ("tally(BASE, 'cost').cells", [1, 2, 4, "X", None]),
        ("[tally(BASE, 'cost')[1], tally(BASE, 'cost')[3], tally(BASE, 'cost')[none]]", [4, 0, 2]),
        ("[mean(tally(BASE, 'cost')), tally(BASE, 'Cost').mean]", [2, 2]),
        ("[max(tally(BASE, 'type')), sum(tally(BASE, 'type')), len(tally(BASE, 'type'))]", [9, 12, 2]),
        ("[tally(BASE, 'type').stall, tally(BASE, 'type').feast, tally(cards, 'type')['feast']]", [9, 0, 2]),
        ("tally(BASE, 'type') == {'stall': 9, 'rumour': 3}", True),
        ("tally(BASE, 'type') == {'stall': 9}", False),
        ("['stall' in tally(BASE, 'type'), 'feast' in tally(BASE, 'type')]", [True, False]),
        ("[tally(BASE, 'guild', 'type').makers.stall, tally(BASE, 'guild', 'type')['cooks', 'rumour']]", [3, 0]),
        ("[tally(BASE, 'tags').hot, tally(BASE, 'tags').old, tally(BASE, 'tags').total]", [6, 5, 12]),
        ("tally(cards | selectattr('cost', 'eq', 10), 'guild')['The Cooks']", 2),
        ("tally(cards | selectattr('cost', 'eq', 77), 'guild').total", 0),
        ("[tally(components.coins, 'worth')[5], mean(tally(components.coins, 'worth'))]", [8, 6]),
        ("tally(BASE, 'type') | string", "rumour: 3, stall: 9"),
    ],
)
def test_a_tally_counts_the_copies_that_a_component_takes(evaluate, expression, value):
    assert evaluate(expression) == value


@pytest.mark.parametrize(
    ("cells", "wanted"),
    [
        ("type='stall'", 9),
        ("type='stall', guild='makers'", 3),
        ("guild=guilds.cooks", 6),
        ("cost=range(1, 3)", 7),
        ("cost='1'", 4),
        ("cost=none", 2),
        ("tags='old'", 5),
        ("type='feast'", 0),
    ],
)
def test_a_draw_is_what_dealing_every_hand_gives(evaluate, cells, wanted):
    hands = [sum(card < wanted for card in hand) for hand in combinations(range(12), 5)]
    for hits in range(6):
        assert evaluate(f"exactly(draw(BASE, 5, {cells}), {hits})").exact == Fraction(hands.count(hits), len(hands))


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("draw(BASE, 5, type='stal')", "did you mean `stall`?"),
        ("draw(BASE, 5, typ='stall')", "did you mean `type`?"),
        ("draw(BASE, 13, type='stall')", "cannot draw 13 of these 12 cards"),
        ("draw(BASE, 1.5, type='stall')", "whole number"),
        ("draw(BASE, 5)", "needs the cells"),
        ("tally(BASE, 'type').Stall", "did you mean `stall`?"),
        ("tally(BASE)", "needs a column"),
        ("tally(components.rules, 'cost')", "a booklet has no cards"),
        ("tally(cards.cost, 'cost')", "not cards"),
        ("mean(tally(BASE, 'type'))", "no mean"),
    ],
)
def test_a_slip_is_an_error_and_not_a_zero(evaluate, expression, words):
    with pytest.raises(Fault) as raised:
        evaluate(expression)
    assert words in raised.value.diagnostic.message + raised.value.diagnostic.hint


def test_the_command_charts_it(market):
    def run(*words):
        return CliRunner().invoke(main, ["tally", *words, "--game", str(market.folder)])

    printed = [line.split() for line in run("base", "cost").output.splitlines()]
    assert [line[:3] for line in printed[1:4]] == [["1", "4", "33%"], ["2", "3", "25%"], ["4", "2", "17%"]]
    assert len(printed[1][3]) == 2 * len(printed[3][3])
    assert " ".join(printed[-1]) == "Mean: 2 (leaving out 3 cards with no number)"
    data = json.loads(run("base", "guild", "Kind of card", "--json").output)
    assert {"values": ["makers", "rumour"], "count": 3} in data["lines"]
    assert "Total: 10 tokens" in run("coins", "worth").output
    for words, hint in ((("bas", "cost"), "`base`"), (("base", "cots"), "`cost`"), (("rules", "cost"), "name a deck")):
        assert (run(*words).exit_code, hint in run(*words).output) == (2, True)


def test_the_block_draws_a_curve_with_its_gaps_and_a_table(market):
    market.overlooked = {"unprinted"}
    pdf = market.pdf("digital/rules.pdf", only=["rules"])
    assert {"1 2 3 4 X –", "12 cards · Mean: 2"} <= set(pdf.lines(0))
    assert "The Cooks stall 6 50%" in pdf.lines(1)
    assert "10 tokens · Mean: 6" in pdf.lines(1)
    picture = pdf.picture(0, PER_MM)
    left, _, right, _ = box_of(picture.crop((200, 700, 1600, 2200)), (0x2F, 0x56, 0x94))
    assert right - left > 60


def test_a_wrong_block_is_reported_at_its_word(studio):
    chapter = """\
    title: One
    blocks:
      - tally: bas  # expect: wrong-value
      - tally: base  # expect: wrong-value
      - tally: base
        columns: [cots]  # expect: wrong-value
      - tally: 1 + 1  # expect: wrong-value
      - {tally: base, columns: [cost, type], chart: columns}  # expect: wrong-value
    """
    found = studio.write(FILES | {"chapters/one.yaml": chapter}).check()
    assert places(each for each in found if each.severity == "error") == studio.expected()


def test_diff_says_how_the_tallies_moved(market, studio):
    studio.write(FILES | {"tables/cards.yaml": CARDS.replace("| 4    | hot      | 2", "| 2    | hot      | 3")})
    old, new = (pipeline.check(each.folder)[0] for each in (market, studio))
    assert tally_changes(old, old) == []
    difference = Difference({}, new, tallies=tally_changes(old, new))
    told = list(lines(difference))
    assert "  base: 12 → 13 cards" in told
    assert "      by cost: 2: 3 → 6, 4: 2 → 0; mean 2 → 1.6" in told
    assert not any("title" in line or "coins" in line for line in told)
    [cost] = (tally for tally in as_data(difference)["tallies"] if tally["column"] == "cost")
    assert cost["mean"] == {"old": 2, "new": 1.6}
    assert {"value": 4, "old": 2, "new": 0} in cost["counts"]

"""The odds, against a count of every roll and every hand."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from generator.diagnostics import Fault
from generator.expressions.functions import FUNCTIONS
from generator.load.cells import parse_dice
from generator.model.table import Column, ColumnSpec
from generator.pipeline import ask
from tests.support import EXAMPLE, MM, chapter, places

D6, FUDGE = range(1, 7), (-1, 0, 1)


def odds(question):
    return ask(question, EXAMPLE)[0]


def shares(counts):
    return {result: Fraction(ways, sum(counts.values())) for result, ways in counts.items()}


def counted(score, *dice):
    return shares(Counter(score(*roll) for roll in product(*dice)))


def hits(dice, threshold):
    return sum(die >= threshold for die in dice)


STRESS = [4] * 4 + [6] * 6  # The example's two cards, by their number of copies.
CASES = {
    "2d6 + 1": counted(lambda a, b: a + b + 1, D6, D6),
    "(D4 x 2) - d6": counted(lambda a, b: 2 * a - b, range(1, 5), D6),
    "d66": counted(lambda a, b: 10 * a + b, D6, D6),
    "d666": counted(lambda a, b, c: 100 * a + 10 * b + c, D6, D6, D6),
    "d%": counted(int, range(1, 101)),
    "4dF": counted(lambda *dice: sum(dice), *[FUDGE] * 4),
    "4d6kh3": counted(lambda *dice: sum(sorted(dice)[1:]), *[D6] * 4),
    "4d6dl1": counted(lambda *dice: sum(sorted(dice)[1:]), *[D6] * 4),
    "3d6kl2": counted(lambda *dice: sum(sorted(dice)[:2]), *[D6] * 3),
    "2d20kh": counted(max, *[range(1, 21)] * 2),
    "pool('3d8', 7, fudge=2)": counted(lambda *d: hits(d[:3], 7) + d[3:].count(1), *[range(1, 9)] * 3, FUDGE, FUDGE),
    "pool('3d10', 6, fudge=-2)": counted(
        lambda *d: max(0, hits(d[:3], 6) - d[3:].count(-1)), *[range(1, 11)] * 3, FUDGE, FUDGE
    ),
    "pool('3d6', 2, under=true)": counted(lambda *dice: sum(die <= 2 for die in dice), *[D6] * 3),
    "margin(pool('2d6', 5), 'd4')": counted(lambda a, b, c: hits((a, b), 5) - c, D6, D6, range(1, 5)),
    "armes.riveuse.degats": counted(lambda a: 2 * a + 1, range(1, 9)),
    "best_of(stress.copies, 3)": shares(Counter(map(max, combinations(STRESS, 3)))),
    "worst_of(stress | list, 2, 'copies')": shares(Counter(map(min, combinations(STRESS, 2)))),
    "best_of([1, 1, 2, 5, 9], 2)": shares(Counter(map(max, combinations([1, 1, 2, 5, 9], 2)))),
}


@pytest.mark.parametrize("question", CASES)
def test_odds_are_exact(question):
    assert shares(dict(odds(question).weights)) == CASES[question]


@pytest.mark.parametrize(
    ("question", "chance"),
    [
        ("2d6 <= 7", Fraction(7, 12)),
        ("d6! = 6", 0),
        ("d6! >= 8", Fraction(5, 36)),
        ("d6! > 24", Fraction(1, 6**4)),
        ("2d6!kh1 >= 7", 1 - Fraction(5, 6) ** 2),
        ("pool('1d10!', 8) >= 3", Fraction(3, 1000)),
        ("at_most('d20', 13)", Fraction(13, 20)),
    ],
)
def test_chances_are_exact(question, chance):
    assert odds(question).exact == chance


@pytest.mark.parametrize(
    ("score", "table"),
    [
        (8, "33.0 4.3 0.2 65.7 21.6 2.7"),
        (7, "57.8 15.6 1.6 78.4 35.2 6.4"),
        (6, "75.6 31.6 5.3 87.5 50.0 12.5"),
        (5, "87.5 50.0 12.5 93.6 64.8 21.6"),
    ],
)
def test_the_published_odds_of_success_pools(score, table):
    pool, at_least, percent = (FUNCTIONS[name] for name in ("pool", "at_least", "percent"))
    found = [percent(at_least(pool(dice, score), wanted), 1) for dice in ("3d8", "3d10") for wanted in (1, 2, 3)]
    assert found == [float(figure) for figure in table.split()]


@pytest.mark.parametrize(
    ("cell", "flat", "printed"),
    [
        ("d6!", "mean-down", "d6! (4)"),
        ("4d6kh3 x For", "mean-up", "4d6kh3 (13) x For"),
        ("2d20kh (10)", "half", "2d20kh (10)"),
        ("D8x For", "half", "D8 (4)x For"),
    ],
)
def test_any_dice_have_a_flat_value(cell, flat, printed):
    spec = ColumnSpec.model_construct(flat=flat, variables=("For",))
    dice = parse_dice(cell, Column("d", spec))
    assert (str(dice), dice.flat) == (printed, dice.expected_flat)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("mean('d6!')", "4.2"),
        ("successes(rolled('3d8', [4, 8, 5]), 7)", "1"),
        ("successes([4, 8, 5], 5, under=true)", "2"),
        ("rolled('2d6! + d4', [6, 2, 1, 4])", "6, 2, 1 and 4"),
    ],
)
def test_means_and_stated_rolls(question, answer):
    assert odds(question) == answer


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("rolled('3d8', [4, 9, 5])", "cannot show 9"),
        ("rolled('3d8', [4, 5])", "more than these 2"),
        ("rolled('d8', [4, 5])", "fewer than these 2"),
        ("4d6kh5", "keep 1 to 4"),
        ("d1!", "for ever"),
        ("100d1000", "too many results"),
        ("100d20kh50", "too many results"),
        ("pool('100d2!', 2)", "too many results"),
        ("pool('2d6 + 1', 4)", "not a pool"),
        ("pool('3d8', 6.5)", "whole number"),
        ("pool(3d8, 7)", "dice go in quotes"),
        ("best_of([1, 2], 0)", "draw 1 to 2"),
        ("best_of(stress, 2)", "name their column"),
        ("best_of(stress.title, 2)", "whole number"),
        ("roll('2d6') + 1", "odds are not a number"),
        ("main_max >= 2", "no odds to compare"),
    ],
)
def test_a_wrong_question_says_why(question, words):
    with pytest.raises(Fault) as raised:
        odds(question)
    assert words in f"{raised.value.diagnostic.message} {raised.value.diagnostic.hint}"


def test_a_chart_prints_its_figures_and_bars_of_their_length(studio):
    blocks = """  - odds: 2d4
  - odds: {Sans: "pool('3d8', 8)", Avec: "pool('3d10', 8)"}
    title: Un Test
    label: PS
    show: at_least
    results: [1, 3]
"""
    files = {"chapters/un.yaml": chapter("Début.") + blocks, "templates/theme.css": ".gauge .bar { background: #f0f }"}
    pdf = studio.booklet(files).pdf("digital/livre.pdf")
    assert "Probabilités : 2d4" in pdf.text and "2 6 % 3 13 % 4 19 % 5 25 % 6 19 % 7 13 % 8 6 %" in pdf.text
    assert "Un Test PS Sans Avec 1 33 % 66 % 3 < 1 % 3 % Chances d’obtenir au moins" in pdf.text
    page = pdf.document[pdf.folio_of("2d4") - 1]
    picture = page.render(scale=4 / MM).to_pil().convert("RGB")
    lines = [
        [picture.getpixel((x, y)) for x in range(picture.width)].count((255, 0, 255)) for y in range(picture.height)
    ]
    bars = [length for length, above in zip(lines[1:], lines, strict=False) if length and not above][:7]
    assert [round(4 * length / max(bars), 1) for length in bars] == [1, 2, 3, 4, 3, 2, 1]


def test_the_faults_of_a_chart_are_found_by_check(studio):
    blocks = """  - odds: 2d0  # expect: expression
  - odds: d1000  # expect: limit
  - odds: "[1, 2]"  # expect: expression
  - {odds: 2d6, results: 1.5}  # expect: wrong-value
  - odds: {a: d4, b: d4, c: d4, d: d4, e: d4, f: d4}  # expect: limit
"""
    assert places(studio.booklet({"chapters/un.yaml": chapter("Début.") + blocks}).check()) == studio.expected()


SCORES = "title: S\ncolumns: {score: {label: Score, type: threshold}}\nrows: [{score: 7+}, {score: 5+}]\n"


def test_a_chart_of_rows_has_one_chance_for_each_row_and_series(studio):
    series = "{d8: \"at_least(pool('3d8', score), 2)\", d10: \"at_least(pool('3d10', score), 2)\"}"
    blocks = f"title: Un\nblocks:\n  - {{odds: {series}, rows: t, digits: 1}}\n"
    text = studio.table(SCORES, {"chapters/un.yaml": blocks}).pdf("digital/livre.pdf").text
    assert "Score d8 d10 7+ 15,6 % 35,2 % 5+ 50,0 % 64,8 %" in text


def test_a_chart_of_rows_needs_chances(studio):
    blocks = """title: Un
blocks:
  - {odds: score, rows: t}  # expect: wrong-value
  - {odds: percent(0.004), rows: t}  # expect: wrong-value
  - {odds: 0.5, rows: t, show: at_least}  # expect: wrong-value
  - {odds: 2d6, columns: [score]}  # expect: wrong-value
  - {odds: 0.5, rows: absente}  # expect: unknown-id
"""
    assert places(studio.table(SCORES, {"chapters/un.yaml": blocks}).check()) == studio.expected()

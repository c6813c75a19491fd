import random
from itertools import combinations

import pytest

from generator.editions.imposition import cut_cards, flat_sheets, gutter_fold, saddle_stitch
from generator.geometry.home import HomeSettings
from generator.geometry.sizes import NAMED_SIZES, Size

A4, A5, LETTER = (NAMED_SIZES[name] for name in ("a4", "a5", "letter"))
HOME = HomeSettings()


def test_cards_of_any_size_and_number_are_backed_centred_and_clear_of_marks():
    dice = random.Random(5)
    for _ in range(200):
        card, paper = Size(dice.uniform(25, 140), dice.uniform(25, 190)), dice.choice([A4, LETTER])
        pairs = [(2 * n, 2 * n + 1) for n in range(dice.randint(1, 40))]
        plan = cut_cards(card, paper, pairs, HOME)
        cell = plan.grid.cell
        assert sorted((cell.width, cell.height)) == sorted((card.width, card.height))
        assert [place.page for side in plan.sides[::2] for place in side] == [front for front, _ in pairs]
        for fronts, backs in zip(plan.sides[::2], plan.sides[1::2], strict=True):
            for front, back in zip(fronts, backs, strict=True):
                assert (back.page, back.y, (back.turn + front.turn) % 360) == (front.page + 1, front.y, 0)
                assert back.x == pytest.approx(paper.width - front.x - cell.width)
                assert min(front.x, front.y, back.x, paper.height - front.y - cell.height) >= 6.349
        for a, b in combinations(plan.sides[0], 2):
            assert abs(a.x - b.x) >= cell.width - 1e-6 or abs(a.y - b.y) >= cell.height - 1e-6
        for x1, y1, x2, y2 in plan.guides[0].marks:
            for place in plan.sides[0]:
                assert x2 < place.x or x1 > place.x + cell.width or y2 < place.y or y1 > place.y + cell.height


@pytest.mark.parametrize("card", [Size(63, 88), NAMED_SIZES["poker"]])
@pytest.mark.parametrize("paper", [A4, LETTER])
def test_nine_standard_cards_fit_or_four_beside_a_fold(card, paper):
    assert gutter_fold(card, paper, [(0, 1)], HOME).grid.columns == 4
    grid = cut_cards(card, paper, [(0, 1)], HOME).grid
    assert (grid.columns, grid.rows, grid.turned) == (3, 3, False)


@pytest.mark.parametrize("pages", [3, 4, 6, 8, 64])
def test_folded_sheets_read_in_order(pages):
    plan = saddle_stitch(A5, A4, pages, HOME)
    halves = [{place.x > 100: place.page for place in side} for side in plan.sides]
    # Turning the leaves of the folded stack: in to the centre spread, then out again.
    going_in = [half.get(index % 2 == 0) for index, half in enumerate(halves)]
    coming_out = [half.get(index % 2 == 1) for index, half in enumerate(halves)][::-1]
    assert going_in + coming_out == [*range(pages), *[None] * (-pages % 4)]


@pytest.mark.parametrize(
    ("piece", "paper", "each", "scale"), [(A5, A4, 2, 1), (A5, LETTER, 2, 0.94), (A4, A4, 1, 1), (A4, LETTER, 1, 0.94)]
)
def test_sheets_are_reduced_only_as_far_as_needed(piece, paper, each, scale):
    plan = flat_sheets(piece, paper, 1, 10, HOME)
    assert (plan.grid.capacity, plan.grid.scale, len(plan.sides)) == (each, scale, 10 // each)


def test_pages_too_large_to_fold_are_printed_whole():
    plan = saddle_stitch(A4, A4, 3, HOME)
    assert (plan.grid.scale, [[place.page for place in side] for side in plan.sides]) == (1, [[0], [1], [2], []])

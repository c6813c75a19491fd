"""Leader lines, wherever their targets lie."""

import math
import random
from itertools import combinations

from shapely import LineString

from generator.geometry.leaders import Margins, place_leaders
from generator.geometry.rect import Rect

MARGINS = Margins(left=-5, right=68, top=2, bottom=86, above=-4, pitch=5)


def test_no_two_leaders_cross_and_no_two_numbers_touch():
    chance = random.Random(17)
    for _ in range(200):
        count = chance.randint(2, 16)
        targets = [Rect(chance.uniform(3, 48), chance.uniform(2, 30), chance.uniform(2, 12), 4) for _ in range(count)]
        leaders = place_leaders(targets, targets, MARGINS, gap=1)
        for first, second in combinations(leaders, 2):
            assert not LineString([first.start, first.end]).crosses(LineString([second.start, second.end]))
            assert math.dist(first.start, second.start) > MARGINS.pitch - 1e-6
        for leader, target in zip(leaders, targets, strict=True):
            assert target.grown(1.01).meets(Rect(*leader.end, 0.001, 0.001))


def test_a_title_between_two_pips_is_reached_from_above():
    row = [Rect(4, 4, 10, 10), Rect(16, 4, 31, 9), Rect(49, 4, 10, 10)]
    assert [leader.start for leader in place_leaders(row, row, MARGINS, gap=1)] == [(-5, 9), (31.5, -4), (68, 9)]

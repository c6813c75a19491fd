"""Furniture, and the sheet that prints a plan to play on."""

import re
from itertools import combinations

import pytest
import shapely

from generator.blocks.plan.furniture import Request, Room, arranged
from generator.compose.templates import Templates
from generator.model.furnishings import FURNISHINGS
from generator.system.files import Files
from tests.blocks.test_plan import KEY, PLAN, game
from tests.support import BOOKLET, ROOT, box_of, places

FLOORS = [
    shapely.box(0, 0, 9, 6),
    shapely.Point(4.5, 3).buffer(4),
    shapely.Polygon([(0, 0), (0, 6), (4, 9), (9, 6), (9, 0), (4, 1)]),
]
ALTAR = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"><path d="M0 0h3v1H0z" fill="#ff00ff"/></svg>'


@pytest.mark.parametrize("floor", FLOORS)
def test_pieces_stay_in_the_room_and_clear_of_what_is_taken_and_of_one_another(tmp_path, floor):
    taken = shapely.box(3, 2, 6, 4) | shapely.Point(0.5, 3).buffer(1)
    requests = Request((2, 1.3), 1, True), Request((1.6, 0.8), 30, False), Request((0.9, 0.9), 2, False)
    [found] = arranged([Room(floor, taken, requests)], Templates(Files(tmp_path)))
    assert len(found[0]) == 1 and 3 < len(found[1]) < 30 and len(found[2]) == 2
    grounds = [spot.ground for spots in found for spot in spots]
    assert all(floor.covers(ground) and not ground.overlaps(taken) for ground in grounds)
    assert not any(one.intersects(other) for one, other in combinations(grounds, 2))


@pytest.mark.parametrize(
    "piece",
    [
        "[consol]  # expect: wrong-value",
        "[0 chairs]  # expect: wrong-value",
        "[30 chairs, 30 beds]  # expect: limit",
        "[{item: chair, centre: [20, 20]}]  # expect: plan-overlap",
        "[{item: chair, centre: [5.5, 9]}]  # expect: plan-overlap",
        "[{item: chair, centre: [2, 8], count: 2}]  # expect: plan-shape",
        "[{item: chair, turn: 90}]  # expect: plan-shape",
        "[{item: chair, size: [0, 1]}]  # expect: plan-shape",
        "chair\n  pont: bed  # expect: unknown-id",
        "[2 Round Tables, 2 x chair, Locker]",
    ],
)
def test_a_fault_in_the_furniture_is_reported_on_its_line(studio, piece):
    assert places(game(studio, PLAN.replace("[console, 2 chairs]", piece)).check()) == studio.expected()


def test_a_plan_to_play_on_is_large_and_pale_has_no_key_and_folds_into_the_box(studio):
    plan = PLAN.replace("[6 beds, lockers]", "{item: assets/autel.svg, size: [3, 1], centre: [12, 3], turn: 90}")
    components = """  cartes: {kind: sheet, title: Cartes, size: A4 landscape, fold: half, plans: cargo}
  boite: {kind: box, title: Boîte, size: 160x220x40mm}
"""
    files = {"plans/cargo.yaml": plan, "tables/lieux.yaml": KEY, "assets/autel.svg": ALTAR}
    pdf = (
        studio.booklet(files, BOOKLET + components).overlooking("unprinted").pdf("digital/cartes.pdf", only=["cartes"])
    )
    assert pdf.size() == (297, 210) and "Passerelle" in pdf.text and "couchettes" not in pdf.text
    picture = pdf.picture()
    assert sum(picture.convert("L").histogram()[215:]) > 0.93 * picture.width * picture.height
    left, top, right, bottom = box_of(picture, (255, 0, 255), 4)
    assert right - left > 6.5 and bottom - top == pytest.approx(3 * (right - left), abs=1.5)


def test_the_manual_lists_every_furnishing():
    manual = (ROOT / "docs" / "plans.md").read_text("utf-8")
    assert FURNISHINGS.keys() <= set(re.findall(r"`([a-z-]+)`", manual))

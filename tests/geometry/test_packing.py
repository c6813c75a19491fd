import itertools

import pytest
import shapely

from generator.diagnostics import Fault, Source
from generator.geometry.folding import fold_lines, parse_fold
from generator.geometry.outline import Outline, parse_shape
from generator.geometry.packing import pack
from generator.geometry.punchboard import RIM, Punchboards
from generator.geometry.sizes import Size, parse_sides

OUTLINES = [
    Outline.of("round", Size(19, 19)),
    Outline.of("round", Size(50, 50)),
    Outline.of("hex", Size(25, 25)),
    Outline.of("hex", Size(61, 61)),
    Outline.of("square", Size(30, 15)),
]


def typed(words):
    return Source("game.yaml", words).text()


def shapes(outline, corners):
    return [shapely.Polygon([(x + across, y + up) for across, up in outline.corners()]) for x, y in corners]


def narrowest_gap(polygons):
    return min(first.distance(second) for first, second in itertools.combinations(polygons, 2))


@pytest.mark.parametrize("outline", OUTLINES)
def test_packed_tokens_keep_their_gap_and_stay_in_the_room(outline):
    packing = pack(outline, Size(197, 276), 2)
    assert narrowest_gap(shapes(outline, packing.points)) == pytest.approx(2, abs=0.01)
    assert packing.size.width <= 197 and packing.size.height <= 276


def test_discs_nest():
    assert len(pack(OUTLINES[0], Size(197, 276), 2)) == 128  # In rows and columns, 117.


@pytest.mark.parametrize(("outline", "count"), [*itertools.product(OUTLINES, (2, 47, 130))])
def test_punchboards_hold_every_token_within_their_rims(outline, count):
    boards = Punchboards.of(outline, count, Size(148, 210))
    assert sum(map(len, boards.places)) == count and boards.size.fits(Size(148, 210))
    assert len(boards.places[0]) - len(boards.places[-1]) <= 1
    polygons = shapes(outline, [(place.x, place.y) for place in boards.places[0]])
    edge = shapely.box(0, 0, boards.size.width, boards.size.height).boundary
    assert narrowest_gap([edge, *polygons]) > RIM - 0.01


@pytest.mark.parametrize("outline", OUTLINES)
def test_clearance_is_the_distance_to_the_cut(outline):
    [polygon] = shapes(outline, [(0, 0)])
    for point in itertools.product((0.4, 3, 7.5, 12), repeat=2):
        assert (outline.clearance(point) > 0) == polygon.contains(shapely.Point(point))
        if outline.clearance(point) > 0:
            assert outline.clearance(point) == pytest.approx(polygon.boundary.distance(shapely.Point(point)), abs=0.03)


@pytest.mark.parametrize(
    ("words", "side"),
    [("19", 19), ("19 MM", 19), ("1,9cm", 19), ('3/4"', 19.05), ("¾in", 19.05), ("1 1/4 inch", 31.75), (".5in", 12.7)],
)
def test_one_measure_as_people_type_it(words, side):
    assert parse_sides(typed(words), 10) == Size(side, side)


@pytest.mark.parametrize("words", ["9mm", "0.75", "1/0in", "-20", "large", "mm", "2000"])
def test_a_wrong_measure_is_refused(words):
    with pytest.raises(Fault):
        parse_sides(typed(words), 10)


def test_shapes_and_folds_have_other_names():
    assert [parse_shape(typed(word)) for word in ("Circle", "HEXAGON", "stand-up")] == ["round", "hex", "standee"]
    assert [parse_fold(typed(word)) for word in ("Quad-fold", "bifold", "false")] == ["quad", "half", "none"]
    assert fold_lines(Size(300, 500), "half") == ((0, 250, 300, 250),)

from itertools import combinations, pairwise
from math import dist, hypot
from random import Random

import pytest

from generator.blocks.diagram.flowchart import Arrow, Chart, Link, Rect, lay_out

WIDTH = 118.0
EPSILON = 1e-6
YES = (4.4, 3.0)


def height_of(node: str, width: float) -> float:
    return 6 + 4 * (30 * len(node) // width)


def chart_of(links: list[Link], grid: str) -> Chart:
    rows = [row.split() for row in grid.split("/")]
    return lay_out([node for row in rows for node in row if node != "."], links, WIDTH, lambda *_: 10, rows)


def random_chart(seed: int) -> Chart:
    random = Random(seed)
    nodes = [f"n{n}" for n in range(random.randint(1, 20))]
    links = []
    for n, node in enumerate(nodes):
        count = random.choice([0, 1, 1, 1, 2, 2, 3])
        for _ in range(count):
            target = random.choice([*nodes, "away"] if random.random() < 0.3 else nodes[n + 1 : n + 4] or nodes)
            links.append(Link(node, target, (1.45 * random.randint(2, 9), 3) if count > 1 else None))
        if random.random() < 0.05:
            links.append(Link("away", node, random.choice([None, YES])))
    cells = [*nodes, *[None] * (len(nodes) // 2)]
    random.shuffle(cells)
    grid = [cells[n : n + 3] for n in range(0, len(cells), 3)]
    return lay_out(nodes, links, WIDTH, height_of, grid if seed % 2 else None)


def segments(arrow: Arrow) -> list[Rect]:
    return [
        Rect(min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in pairwise(arrow.points)
    ]


def overlap(a: Rect, b: Rect) -> tuple[float, float]:
    """How much two shapes share on each axis: negative for a gap."""
    return min(a.x + a.width, b.x + b.width) - max(a.x, b.x), min(a.y + a.height, b.y + b.height) - max(a.y, b.y)


def gap(a: Rect, b: Rect) -> float:
    return hypot(*(min(0, shared) for shared in overlap(a, b)))


def is_port(point: tuple[float, float], box: Rect) -> bool:
    x, y = min(point[0] - box.x, box.x + box.width - point[0]), min(point[1] - box.y, box.y + box.height - point[1])
    return abs(min(x, y)) < EPSILON and max(x, y) > 3 - EPSILON


@pytest.fixture(scope="module")
def charts() -> list[Chart]:
    return [random_chart(seed) for seed in range(50)]


def test_boxes_hold_their_text_and_keep_apart(charts: list[Chart]) -> None:
    for chart in charts:
        assert len({box.x for box in chart.boxes.values()}) <= 3
        assert all(box.height >= height_of(node, box.width) for node, box in chart.boxes.items())
        for a, b in combinations(chart.boxes.values(), 2):
            assert gap(a, b) > 6.5 - EPSILON
            assert a.y != b.y or a.height == b.height


def test_everything_stays_inside_the_chart(charts: list[Chart]) -> None:
    for chart in charts:
        assert chart.width == WIDTH or all(box.width < 15 for box in chart.boxes.values())
        drawn = [shape for arrow in chart.arrows for shape in (*segments(arrow), arrow.label) if shape]
        for shape in (*chart.boxes.values(), *drawn):
            assert 0 <= shape.x <= chart.width - shape.width + EPSILON
            assert 0 <= shape.y <= chart.height - shape.height + EPSILON


def test_arrows_run_square_from_port_to_port_around_the_boxes(charts: list[Chart]) -> None:
    for chart in charts:
        for arrow in chart.arrows:
            assert dist(*arrow.points[-2:]) >= 3
            for node, point in ((arrow.link.source, arrow.points[0]), (arrow.link.target, arrow.points[-1])):
                assert node == "away" or is_port(point, chart.boxes[node])
            for segment in segments(arrow):
                assert (segment.width == 0) != (segment.height == 0)
                for box in chart.boxes.values():
                    assert gap(segment, box) > 2 or max(overlap(segment, box)) < EPSILON


def test_arrows_share_a_stretch_only_on_their_way_to_one_point(charts: list[Chart]) -> None:
    for chart in charts:
        for (a, these), (b, those) in combinations([(arrow, segments(arrow)) for arrow in chart.arrows], 2):
            if a.points[-1] != b.points[-1]:
                assert all(gap(s, t) > 0.5 for s in these for t in those if (s.width == 0) == (t.width == 0))


def test_labels_overlap_nothing(charts: list[Chart]) -> None:
    for chart in charts:
        assert all(bool(arrow.label) == bool(arrow.link.label_size) for arrow in chart.arrows)
        labels = [arrow.label for arrow in chart.arrows if arrow.label]
        drawn = [*chart.boxes.values(), *(segment for arrow in chart.arrows for segment in segments(arrow))]
        for n, label in enumerate(labels):
            assert all(gap(label, shape) > 0.5 for shape in (*drawn, *labels[:n]))


def test_labels_sit_beside_their_arrow(charts: list[Chart]) -> None:
    arrows = [arrow for chart in charts for arrow in chart.arrows]
    gaps = [min(gap(arrow.label, segment) for segment in segments(arrow)) for arrow in arrows if arrow.label]
    # An arrow hemmed in by others on a narrow box has no room beside it, and random graphs make a few.
    assert sum(distance > 1.5 for distance in gaps) < 0.02 * len(gaps)


def test_each_of_three_parallel_arrows_has_its_label_beside_it() -> None:
    for grid in ("a b", "a / b"):
        for arrow in chart_of([Link("a", "b", (12, 3))] * 3, grid).arrows:
            assert arrow.label and gap(arrow.label, segments(arrow)[0]) == pytest.approx(1)


def test_the_same_diagram_gives_the_same_chart(charts: list[Chart]) -> None:
    assert [random_chart(seed) for seed in range(4)] == charts[:4]


def test_facing_neighbours_are_joined_straight() -> None:
    chart = chart_of([Link("a", "b"), Link("b", "d")], "a b c / . d")
    assert chart.boxes["c"] == Rect(83, 0, 35, 10)
    assert [arrow.points for arrow in chart.arrows] == [((35, 5), (41.5, 5)), ((59, 10), (59, 16.5))]
    assert chart.height == 26.5


def test_an_empty_corner_costs_one_bend() -> None:
    assert len(chart_of([Link("a", "c")], "a . / b c").arrows[0].points) == 3


def test_a_label_widens_only_its_own_gutter() -> None:
    a, b, c = chart_of([Link("a", "b", (14, 3))], "a b c").boxes.values()
    assert (gap(a, b), gap(b, c)) == pytest.approx((16.8, 6.5))


def test_empty_rows_and_columns_are_dropped() -> None:
    chart = lay_out(["a", "b"], [], WIDTH, lambda *_: 10, [[None, "a", "away"], [], ["away", "b"]])
    assert chart.boxes == {"a": Rect(0, 0, WIDTH, 10), "b": Rect(0, 16.5, WIDTH, 10)}


def test_a_node_missing_from_the_grid_is_still_placed() -> None:
    assert list(lay_out(["a", "b"], [Link("a", "b")], WIDTH, height_of, [["a"]]).boxes) == ["a", "b"]


def test_the_main_line_runs_down_and_a_branch_goes_aside() -> None:
    links = [Link("a", "out", YES), Link("a", "b", YES), Link("b", "c")]
    a, out, b, c = lay_out(["a", "out", "b", "c"], links, WIDTH, height_of).boxes.values()
    assert a.x == b.x == c.x < out.x
    assert out.y == a.y < b.y < c.y


def test_links_to_another_page_are_stubs() -> None:
    chart = chart_of([Link("before", "a"), Link("a", "after"), Link("before", "after")], "a")
    assert [[y for _, y in arrow.points] for arrow in chart.arrows] == [
        pytest.approx(ys) for ys in ([0.4, 5.9], [15.9, 21.4], [])
    ]


def test_a_chart_that_cannot_fit_reports_its_true_width() -> None:
    assert chart_of([], "a b c d e f g h").width > WIDTH


def test_no_nodes_make_an_empty_chart() -> None:
    assert lay_out([], [], WIDTH, height_of) == Chart(WIDTH, 0, {}, ())

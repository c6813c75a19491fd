import random
import re

import pytest

from tests.support import CHAPTER, ROOT, places

MANUAL = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "plans.md").read_text("utf-8"), re.DOTALL)
PLAN, KEY = MANUAL


def game(studio, plan=PLAN, key=KEY, blocks="  - plan: cargo\n"):
    return studio.booklet({"plans/cargo.yaml": plan, "tables/lieux.yaml": key, "chapters/un.yaml": CHAPTER + blocks})


def test_the_manuals_plan_prints_its_rooms_and_its_key_by_number(studio):
    *head, first, second, third, last = KEY.splitlines()
    text = game(studio, key="\n".join([*head, last, third, second, first])).pdf("digital/livre.pdf").text
    assert (
        "1 Passerelle La radio, le journal de bord 2 Cabines Six couchettes 3 Soute Un exosquelette 4 Réacteur" in text
    )
    assert text.count("Passerelle") == 2 and "SAS" in text and "5 m" in text and "conduit" in text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("at: [10, 12], size: [9, 6], shape: octagon}", "at: [10, 3], size: [9, 5]}  # expect: plan-overlap"),
        ("radius: 4}", "radius: 4}\n  puits: {name: P, centre: [28, 9], radius: 1}  # expect: plan-overlap"),
        ("[[3, 9], [28, 9]]}", "[[3, 9], [40, 9]]}  # expect: plan-overlap"),
        ("[[3, 9], [28, 9]]}", "[[1, 9], [4, 9]]}  # expect: plan-overlap"),
        ("ducts:", "  - [soute, soute]  # expect: repeated-id\nducts:"),
        ("ducts:", "  - [coursive, soute]  # expect: repeated-id\nducts:"),
        ("[soute, coursive]", "[suote, coursive]  # expect: unknown-id"),
        ("[soute, coursive]", "[soute]  # expect: wrong-type"),
        ("side: bottom, label: Sas}", "side: bas}  # expect: wrong-value"),
        ("[cabines, [28, 3], reacteur]", "[cabines, [14, 22], reacteur]  # expect: plan-overlap"),
        ("centre: [28, 9], radius: 4}", "centre: [28, 9]}  # expect: plan-shape"),
        ("centre: [28, 9], radius: 4}", "centre: [28, 9], radius: 4, size: [2, 2]}  # expect: plan-shape"),
        ("centre: [28, 9], radius: 4}", "outline: [[24, 5], [30, 12], [30, 5], [24, 12]]}  # expect: plan-shape"),
        ("size: [6, 6]}", "size: [6, 0]}  # expect: plan-shape"),
        ("size: [6, 6]}", "size: [6, six]}  # expect: wrong-value"),
        ("key: lieux", "key: lieu  # expect: unknown-id"),
    ],
)
def test_a_fault_in_a_plan_is_reported_once_on_its_line(studio, old, new):
    assert PLAN.count(old) == 1
    key = KEY + "  cargo.puits | De l'eau\n" * ("puits" in new)
    assert places(game(studio, PLAN.replace(old, new), key).check()) == studio.expected()


def test_a_room_with_no_way_in_is_named(studio):
    [fault] = game(studio, PLAN.replace("  - [passerelle, coursive]\n", "")).check()
    assert (fault.code, fault.span.line) == ("plan-unreachable", 5)
    assert fault.message == "`passerelle` cannot be reached from `cabines`"


@pytest.mark.parametrize(
    ("door", "other"), [("cabines", ""), ("soute", "  - {room: passerelle, side: left}\n")], ids=["duct", "exits"]
)
def test_a_duct_or_the_outside_is_a_way_in(studio, door, other):
    assert game(studio, PLAN.replace(f"  - [{door}, coursive]\n", "") + other).check() == []


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("  cargo.soute      | Un exosquelette\n", "", ("plans/cargo.yaml", 7)),
        ("cargo.soute", "cargo.cale", ("tables/lieux.yaml", 9)),
        ("cargo.soute", "cargo.coursive", ("tables/lieux.yaml", 9)),
        ("cargo.soute", "crago.soute", ("tables/lieux.yaml", 9)),
        ("cargo.soute", "soute", ("tables/lieux.yaml", 9)),
        ("cargo.soute", "cargo.cabines", ("tables/lieux.yaml", 9)),
        (", type: room", "", ("plans/cargo.yaml", 2)),
    ],
)
def test_a_key_that_disagrees_with_the_plan_is_one_error(studio, old, new, place):
    assert places(game(studio, key=KEY.replace(old, new)).check()) == [(*place, "plan-key")]


def test_boxes_overlap_exactly_when_arithmetic_says_so(studio):
    dice = random.Random(4)
    for _ in range(40):
        a, b = ([dice.randint(0, 8), dice.randint(0, 8), dice.randint(3, 6), dice.randint(3, 6)] for _ in "ab")
        rooms = "".join(f"  {n}: {{name: S, at: {r[:2]}, size: {r[2:]}}}\n" for n, r in (("a", a), ("b", b)))
        studio.booklet(
            {"plans/p.yaml": f"title: P\nrooms:\n{rooms}doors: [[a, b]]", "chapters/un.yaml": CHAPTER + "  - plan: p"}
        )
        overlap = all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))
        assert [fault.code for fault in studio.check()] == ["plan-overlap"] * overlap, (a, b)


def test_prose_cites_a_rooms_number_and_refers_to_the_plan(studio):
    blocks = "  - text: La {{ plans.cargo.soute }} ({{ plans.cargo.soute.number }}), voir [](#cargo).\n"
    pdf = game(studio, blocks=blocks + "  - {plan: cargo, new_page: true, key: false}\n").pdf("digital/livre.pdf")
    assert f"La Soute (3), voir Le cargo (p. {pdf.folio_of('Passerelle')})." in pdf.text
    assert "exosquelette" not in pdf.text


def test_a_name_too_long_for_its_room_prints_under_a_plan_without_key(studio):
    plan = PLAN.replace("key: lieux\n", "").replace("name: Passerelle", "name: Anticonstitutionnellement")
    studio.booklet({"plans/cargo.yaml": plan, "chapters/un.yaml": CHAPTER + "  - plan: cargo\n"})
    assert places(studio.build().report) == [("plans/cargo.yaml", 4, "shrunk")]
    assert "1 Anticonstitutionnellement" in studio.pdf("digital/livre.pdf").text


def test_a_room_too_small_for_its_number_fails(studio):
    plan = PLAN.replace("at: [0, 6], size: [6, 6]}", "at: [2.5, 8.75], size: [0.5, 0.5]}  # expect: overflow")
    assert places(game(studio, plan).faults()) == studio.expected()


def test_a_plan_that_nothing_prints_is_a_warning(studio):
    assert places(game(studio, blocks="").check()) == [("plans/cargo.yaml", 1, "unprinted")]


def test_a_label_too_long_for_an_exit_fails_on_its_line(studio):
    plan = PLAN.replace("label: Sas}", "label: Vers le module de descente numéro quatre}  # expect: overflow")
    assert places(game(studio, plan).faults()) == studio.expected()

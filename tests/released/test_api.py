"""`load`, `check` and the exceptions give the documented answers."""

import pytest

from generator import api
from tests.released.helpers import copy_game, edit

ANSWERS = {
    "by_call": 3, "by_min": 4, "by_max": 12, "by_sum": 17, "by_len": 3, "by_abs": 7, "by_all": False, "by_any": True,
    "by_range": [1, 2, 3], "by_round": 3, "by_round_digits": 1.3, "by_floor": 3, "by_ceil": 4, "by_lookup": "fog",
    "by_roll": 8, "by_pool": 5 / 32, "by_pool_under": 1 / 9, "by_pool_fudge": 7 / 6, "by_best_of": 1 / 2,
    "by_worst_of": 5 / 6, "by_margin": 15 / 36, "by_at_most": 21 / 36, "by_successes": 2, "by_successes_under": 1,
    "by_map": [2, 3, 12], "by_select": [3, 12], "by_reject": [2], "by_selectattr": 2, "by_rejectattr": "hook",
    "by_sort": "1/2/3", "by_last": "harpoon", "by_totals": 1732, "by_rounding": 3, "by_case": "fogFOGFog",
    "0.1 + 0.2 == 0.3": True, "gear.oar.double": 6, "gear.oar.reach.id": "near", "gear.hook.mass": 3.25,
    "ranges.far.target + 1": 6, "ranges.far.time.minutes": 150, "ranges.far.time.hours": 2.5,
    "ranges.far.paces.low": 5, "weather.fog.roll.high": 9, "7 in weather.fog.roll": True,
    "feats.ram.harm.flat": 9, "feats.ram.harm.mean": 10, "feats.ram.harm.low": 3, "feats.ram.harm.high": 17,
    "feats.ram.cost(Rank=2)": 3, "guns.long.span": 20, "len(catches.lean.fish)": 2, "prices.tar.duty": 25,
    "components.cargo.cards": 4, "components.cargo.designs": 3, "components.captain.copies": 2,
    "components.ports.sheets": 1, "components.cargo.title": "Cargo", "plans.ship.hold.number": 3,
    "mean('d%')": 50.5, "mean('d66')": 38.5, "mean('d666')": 388.5, "exactly('4dF', 4)": 1 / 81,
    "exactly('4d6kh3', 18)": 21 / 1296, "exactly('4d6dl1', 18)": 21 / 1296, "exactly('2d20kl1', 20)": 1 / 400,
    "mean('3d6!')": 12.6, "mean('(D8 x 2) - d4')": 6.5,
}  # fmt: skip

FAULTS = [
    ("tables/weather.yaml", "6-9 ", "5-9 ", "range-overlap"),
    ("tables/feats.yaml", "+ 1 (9)", "+ 1 (8)", "dice-value"),
    ("tables/armour.csv", "oilskin,1", "oilskin,one", "cell-type"),
    ("chapters/sailing.yaml", "mail > blow", "mail < blow", "check-failed"),
    ("chapters/sailing.yaml", "Heading: [](#steering)", "Heading: [](#nowhere)", "reference"),
    ("game.yaml", "count: 4", "count: 5", "deck-count"),
]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return api.load(copy_game("harbour", tmp_path_factory.mktemp("api")))


@pytest.mark.parametrize("expression", ANSWERS)
def test_value(game, expression):
    assert game.value(expression) == pytest.approx(ANSWERS[expression])


def test_a_game_is_plain_data(game):
    assert (game.title, game.language, game.folder.name) == ("Salt Harbour", "en", "harbour")
    assert game.components["screen"] == "gm-screen"
    assert {"gear", "prices"} <= set(game.tables)
    assert game.rows("gear")[0].items() >= {"id": "hook", "name": "Hook", "double": 4, "reach": "near"}.items()
    assert game.cite("by_signed") == "−1"
    assert game.cite("by_percent") == "33.3%"
    assert game.cite("gear.hook.mass") == "3.25"
    assert game.cite("gear.hook") == "Hook"


def test_wrong_requests_raise(game, tmp_path):
    with pytest.raises(api.GameError):
        game.value("no_such_name")
    with pytest.raises(LookupError):
        game.rows("no_such_table")
    with pytest.raises(LookupError):
        api.load(tmp_path / "absent")
    french = copy_game("veille", tmp_path)
    for options in ({"editions": "absent"}, {"only": "absent"}, {"editions": "press", "printers": "absent"}):
        with pytest.raises(LookupError):
            api.build(french, tmp_path / "out", **options)


@pytest.mark.parametrize(("path", "old", "new", "code"), FAULTS)
def test_a_fault_is_an_error_at_its_line(tmp_path, path, old, new, code):
    folder = copy_game("harbour", tmp_path)
    line = edit(folder / path, old, new)
    fault = next(found for found in api.check(str(folder), spelling=False) if found.code == code)
    assert (fault.severity, fault.span.line) == ("error", line)
    assert str(fault.span.path).endswith(path)
    assert fault.span.column >= 1 and fault.message and fault.hint


def test_load_and_build_raise_the_errors(tmp_path):
    folder = copy_game("veille", tmp_path)
    edit(folder / "chapters/jouer.yaml", "main_max", "absent")
    for call in (lambda: api.load(folder), lambda: api.build(folder, tmp_path / "out")):
        with pytest.raises(api.GameError) as failure:
            call()
        assert "unknown-name" in [found.code for found in failure.value.diagnostics]

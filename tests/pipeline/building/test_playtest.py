"""`build --where` and `build --changed-since`."""

import re
import shutil
from collections import Counter

import pytest
from click.testing import CliRunner

from generator import api
from generator.cli import main
from tests.support import FLAT, HEADER, PER_MM, Pdf, Studio, box_of, cards

GAME = """\
home: {papers: A4}
values: {version: 1}
components:
  base: {kind: deck, title: Base, size: 63x88mm, table: base, stamp: "v{{ version }}"}
  large: {kind: deck, title: Large, size: 88x63mm, table: autres, template: flat.html, copies: 2}
  mini: {kind: deck, title: Mini, size: mini, table: autres}
"""
BASE = ("title: B1x\ncost: 1\ncopies: 2", "title: B2x\ncost: 4\ncopies: 3", "title: B3x", "title: B4x\ncost: 5")
COLUMNS = "cost: {type: integer, optional: true}, copies: {}"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return Studio(tmp_path_factory.mktemp("playtest")).write(
        {
            "game.yaml": HEADER + GAME,
            "tables/base.yaml": cards(*BASE, columns=COLUMNS),
            "tables/autres.yaml": cards("title: A1x\nback_title: Dos", "title: A2x", columns="back_title: {}"),
            "templates/flat.html": FLAT,
        }
    )


def selected(game, **options):
    """The cards on each front."""
    result = game.build(editions=[], **options)
    assert list(result.report) == []
    return [Counter(re.findall(r"[AB]\dx", page)) for page in Pdf(game.shelf / "pnp/a4/selection.pdf").pages[::2]]


def test_decks_of_one_size_share_a_sheet_even_if_one_is_landscape(game):
    assert selected(game, where="cost > 3 or title == 'A1x'") == [{"B2x": 3, "B4x": 1, "A1x": 2}, {"A1x": 1}]
    pdf = Pdf(game.shelf / "pnp/a4/selection.pdf")
    assert "1/2 recto" in pdf.pages[0] and "2/2 verso" in pdf.pages[3]
    left, top, right, bottom = box_of(pdf.picture(0, PER_MM), (40, 0, 255))
    assert (left, bottom - top) == pytest.approx((10.5 + 63 + 5, 78), abs=0.2)
    assert box_of(pdf.picture(1, PER_MM), (40, 0, 255)) == pytest.approx(
        [210 - right, top, 210 - left, bottom], abs=0.2
    )
    assert Pdf(game.shelf / "pnp/a4-low-ink/selection.pdf").pages == pdf.pages

    assert selected(game, where="deck == 'base' and not cost") == [{"B3x": 1}]
    assert "pnp/a4/selection.pdf" in game.build(editions=[]).removed


@pytest.mark.parametrize(
    ("where", "code"),
    [
        ("cots > 3", "unknown-name"),
        ("cost = 3", "expression"),
        ("title > 3", "expression"),
        ("cost > 9", "table-empty"),
        (" ", "table-empty"),
    ],
)
def test_a_wrong_condition_is_an_error(game, where, code):
    assert [(found.span.path, found.code) for found in game.faults(where=where)] == [("--where", code)]


def test_only_new_and_changed_cards_and_extra_copies_are_printed_again(game, tmp_path):
    new = Studio(tmp_path)
    shutil.copytree(game.folder, new.folder)
    new.write({"game.yaml": HEADER + GAME.replace("version: 1", "version: 2")})
    result = new.build(editions=[], changed_since=str(game.folder))
    assert "no selection" in result.remarks[-1] and not (new.shelf / "pnp").exists()

    rows = ("title: B0x", BASE[0].replace("cost: 1", "cost: 2"), BASE[1].replace("copies: 3", "copies: 4"), *BASE[2:])
    new.write({"tables/base.yaml": cards(*rows, columns=COLUMNS)})
    assert selected(new, changed_since=str(game.folder)) == [{"B0x": 1, "B1x": 2, "B2x": 1}]

    built = api.build(new.folder, new.out, editions=(), where="cost", changed_since=game.folder, jobs=1)
    assert built.remarks == ["Selected 3 cards: pnp/a4/selection.pdf (1 sheet)."]
    assert new.shelf / "pnp/a4/selection.pdf" in built.files


def test_an_unknown_revision_is_wrong_usage(game):
    result = CliRunner().invoke(main, ["build", str(game.folder), "--out", str(game.out), "--changed-since", "v9"])
    assert result.exit_code == 2 and "`v9` is neither" in result.output

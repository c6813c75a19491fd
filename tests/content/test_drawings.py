"""The pictures of Space Horror Stories' booklets, and the script that draws them."""

import shutil
import subprocess
import sys
from xml.etree import ElementTree

import yaml

from tests.support import ROOT

GAME = ROOT / "content" / "space-horror-stories"


def read(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def test_each_chapter_has_a_described_picture_of_its_own():
    chapters = [read(path) for path in (GAME / "chapters").glob("*.yaml")]
    assert len({(GAME / chapter["image"]).read_bytes() for chapter in chapters}) == len(chapters)
    assert len({chapter["alt"] for chapter in chapters}) == len(chapters)


def test_each_menace_and_role_has_a_described_picture():
    described = {row["id"] for row in read(GAME / "tables" / "planches.yaml")["rows"]}
    for table in ("menaces", "roles"):
        ids = {row["id"] for row in read(GAME / "tables" / f"{table}.yaml")["rows"]}
        assert ids == {path.stem for path in (GAME / "assets" / table).glob("*.svg")}
        assert ids <= described


def test_the_script_draws_plain_paths_in_the_games_colours_and_repeats_itself(tmp_path):
    shutil.copytree(GAME / "drawings", tmp_path / "drawings")
    shutil.copy(GAME / "game.yaml", tmp_path)
    drawn = []
    for _ in range(2):
        subprocess.run([sys.executable, tmp_path / "drawings", "danger"], check=True)
        drawn.append((tmp_path / "assets" / "chapitres" / "danger.svg").read_text(encoding="utf-8"))
    assert drawn[0] == drawn[1]
    paths = list(ElementTree.fromstring(drawn[0]))
    assert {path.tag.split("}")[1] for path in paths} == {"path"}
    colours = {path.get("stroke") or path.get("fill") for path in paths}
    assert colours <= set(read(GAME / "game.yaml")["theme"]["colours"].values())

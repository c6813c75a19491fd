"""The package works once installed, far from the checkout. Its dependencies are those of the tests."""

import os
import subprocess
import sys

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.support import ROOT, Pdf

DATA = ("templates", "assets", "content", "starters")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--disable-pip-version-check"]
    subprocess.run([*pip, "--no-compile", "--target", folder / "site", wheel], check=True, capture_output=True)
    return folder / "site"


def run(site, *command):
    environment = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run([sys.executable, *command], cwd=site.parent, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def listing(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in paths if "__pycache__" not in path.parts and path.name != ".DS_Store"}


def test_it_holds_every_file_and_reads_its_own(site):
    data = {("_data" / (ROOT / name).relative_to(ROOT) / path) for name in DATA for path in listing(ROOT / name)}
    assert listing(site / "generator") == listing(ROOT / "generator") | data
    assert run(site, "-c", "from generator.system.files import BUNDLED; print(BUNDLED)").strip() == str(
        site / "generator/_data"
    )


def test_it_starts_a_game_and_builds_it(site):
    run(site, site / "bin/boxwright", "new", "my-game")
    run(site, site / "bin/boxwright", "build", "my-game", "--edition", "digital", "--only", "cards")
    assert "Cold Ford" in Pdf(site.parent / "build/my-game/digital/cards.pdf").text


def test_it_builds_the_shipped_game_by_default(site):
    run(site, site / "bin/boxwright", "build", "--only", "protagoniste", "--edition", "digital")
    assert (
        "FICHE DE PROTAGONISTE" in Pdf(site.parent / "build/space-horror-stories/digital/protagoniste.pdf").text.upper()
    )

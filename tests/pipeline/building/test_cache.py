import random
import re
import shutil
import subprocess
import sys
import tomllib

import pytest

from generator import pipeline
from generator.system import digests
from tests.support import EXAMPLE, HEADER, ROOT, Pdf, cards, chapter, needs_profile, picture_file, tree

GAME = """
values: {vie: 3}
components:
  livre: {kind: booklet, title: Livre, size: A6, chapters: [un], cover: false, credits: false, contents: false}
  cartes: {kind: deck, title: Cartes, size: poker, table: cartes}
"""
LONG = " ".join(f"Le sas {number} est ouvert." for number in range(45))
IMAGE = "image: {optional: true}"
SPARE = "  autre: {kind: deck, title: Autre, size: poker, table: cartes}\n"


@pytest.fixture
def game(studio):
    files = {"chapters/un.yaml": chapter("On a {{ vie }} vies."), "photo.png": picture_file((900, 900), "red")}
    return studio.deck(cards("title: A\nimage: photo.png", columns=IMAGE), files, GAME)


def edits(dice):
    """Each kind of thing that a build reads."""
    number, colour = dice.randint(4, 99), dice.choice(["navy", "teal", "maroon", "green"])
    return [
        {"game.yaml": HEADER + GAME.replace("vie: 3", f"vie: {number}")},
        {"game.yaml": HEADER + GAME + SPARE},
        {"game.yaml": HEADER + f"theme: {{colours: {{accent: '#1{number % 10}4060'}}}}\n" + GAME},
        {"chapters/un.yaml": "\n" * (number % 3) + chapter(f"Il reste {{{{ vie }}}} vies et le le sas {number}.")},
        {"tables/cartes.yaml": cards(f"title: A{number}\nimage: photo.png", "title: B", columns=IMAGE)},
        {"tables/cartes.yaml": "#\n" * number + cards("title: A\ntext: " + LONG)},
        {"photo.png": picture_file((900, 900), colour)},
        {"templates/theme.css": f"p {{ color: {colour} }} .card {{ background: url(assets/fond.png) }}"},
        {"templates/theme.css": "\n" * (number % 3) + "p { colr: red }"},
        {"assets/fond.png": picture_file((900, 900), colour)},
    ]


@needs_profile
@pytest.mark.parametrize("seed", [1, 2])
def test_after_any_edits_an_incremental_build_equals_a_clean_one(game, seed, tmp_path):
    dice, options = random.Random(seed), {"editions": ["digital", "pnp", "press"], "processes": 1}
    game.write({"assets/fond.png": picture_file((900, 900), "white")}).build(**options)
    for step, kind in enumerate(random.Random(0).sample(range(10), 10)[seed - 1 :: 2]):
        game.write(edits(dice)[kind])
        game.build(editions=[dice.choice(["digital", "press"])], only=["cartes"])
        if step % 2:
            continue
        result = game.build(**options)
        clean = pipeline.build(game.folder, tmp_path / f"clean{step}", **options)
        assert clean.manifest and tree(result.folder) == tree(clean.folder)
        assert list(result.report) == list(game.build(**options).report) == list(clean.report)


@needs_profile
def test_two_clean_builds_are_the_same_whatever_the_folder_the_processes_and_the_hash_seed(tmp_path, monkeypatch):
    for name, jobs in (("un", "1"), ("deux ô", "2")):
        monkeypatch.setenv("PYTHONHASHSEED", jobs)
        copy = shutil.copytree(EXAMPLE, tmp_path / name / "jeu")
        command = ["build", copy, "--out", tmp_path / name / "out", "--edition", "all", "--jobs", jobs]
        subprocess.run([sys.executable, "-m", "generator", *command], check=True, capture_output=True, cwd=ROOT)
    first = tree(tmp_path / "un/out/jeu")
    assert "press/generic/regles.pdf" in first and first == tree(tmp_path / "deux ô/out/jeu")


def test_with_nothing_changed_no_stage_is_imported_and_the_warnings_are_repeated(game):
    game.write({"templates/theme.css": "p { colr: red }", "chapters/un.yaml": chapter("{{ vie }} vies, le le sas.")})
    game.build(editions=["digital", "pnp"])
    command = [sys.executable, "-X", "importtime", "-m", "generator", "build", game.folder, "--out", game.out]
    done = subprocess.run(command, check=True, capture_output=True, text=True, cwd=ROOT)
    imported = set(re.findall(r"(?m)^import time:.*\| +(\S+)$", done.stderr))
    assert "click" in imported and not imported & {"weasyprint", "pikepdf", "jinja2", "yaml", "generator.rules"}
    assert "templates/theme.css:1:5: warning[css]" in done.stderr and "warning[doubled]" in done.stderr
    assert done.stdout.count("unchanged") == 2


def test_a_component_with_a_diagnostic_is_reused_until_its_lines_move(game):
    game.write({"tables/cartes.yaml": (table := cards("title: A\ntext: " + LONG))}).build()
    result = game.write({"chapters/un.yaml": chapter("Encore {{ vie }} vies.")}).build()
    assert result.made == ["livre"] and [(d.code, d.span.line) for d in result.report] == [("shrunk", 4)]
    result = game.write({"tables/cartes.yaml": "#\n" + table}).build()
    assert [(d.code, d.span.line) for d in result.report] == [("shrunk", 5)]


@pytest.mark.parametrize("name", ["assets/fond.png", "assets/.fond.png"])
def test_a_picture_that_only_the_css_names_is_followed(game, name):
    css = f".card, .card * {{ background: url({name}) !important }}"
    for colour in ((0, 0, 255), (0, 128, 0)):
        game.write({"templates/theme.css": css, name: picture_file((900, 900), colour)}).build()
        assert Pdf(game.shelf / "digital/cartes.pdf").picture().getpixel((126, 300)) == colour


def test_a_picture_saved_during_the_build_is_not_taken_for_the_one_before(game):
    class Saving(pipeline.Progress):
        def planned(self, components):
            if "cartes" in components:
                game.write({"photo.png": picture_file((900, 900), "blue")})

    game.build(progress=Saving())
    game.write({"photo.png": picture_file((900, 900), "red")}).build()
    colours = {colour for _, colour in Pdf(game.shelf / "digital/cartes.pdf").picture().getcolors(10**6)}
    assert (255, 0, 0) in colours and (0, 0, 255) not in colours


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data[:40] + b"?" + data[41:], lambda _: b""])
def test_a_damaged_cache_is_made_again(game, damage):
    game.build(editions=["pnp"])
    before, entries = tree(game.shelf), list((game.out / ".cache/jeu").iterdir())
    for path in entries:
        path.write_bytes(damage(path.read_bytes()))
    (game.shelf / "pnp/a4/cartes.pdf").unlink()
    assert len(entries) > 5 and game.build(editions=["pnp"]).made == ["cartes"] and tree(game.shelf) == before


@pytest.mark.parametrize("name", ["index.html", "manifest.json", "digital/livre.pdf"])
def test_a_truncated_file_is_made_again(game, name):
    game.build()
    before = tree(game.shelf)
    (game.shelf / name).write_bytes(before[name][:100])
    assert game.build().manifest and tree(game.shelf) == before


def test_another_version_of_a_tool_makes_everything_again(game, monkeypatch):
    game.build()
    monkeypatch.setattr(digests, "_package", lambda name: "0")
    digests.engine_digest.cache_clear()
    try:
        assert game.build().made == ["livre", "cartes"]
    finally:
        digests.engine_digest.cache_clear()


def test_every_dependency_that_shapes_a_page_is_in_the_key():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    plumbing = {"click", "filelock", "markupsafe", "platformdirs", "psutil", "pydantic-core", "rich", "watchfiles"}
    assert {re.match(r"[\w-]+", name)[0] for name in wanted} - {*digests.TOOLS} == {*plumbing, "codespell"}

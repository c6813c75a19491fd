import re
import shutil

import pytest
from click.testing import CliRunner

from generator import api
from generator.cli import main
from tests.support import EXAMPLE, ROOT, Pdf, needs_profile


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@needs_profile
def test_the_starter_builds_in_every_edition_without_a_word(tmp_path):
    game = tmp_path / "mon jeu été"
    assert run("new", game, "--language", "fr").exit_code == 0
    built = api.build(game, tmp_path / "out", editions="all", jobs=1)
    assert built.diagnostics == []
    assert {file.relative_to(built.folder).parts[0] for file in built.files} == {
        "digital", "pnp", "press", "proof", "tabletop",
    }  # fmt: skip
    rules = Pdf(built.folder / "digital/regles.pdf")
    assert len(rules) == 8 and "parcourez 12 lieues" in rules.text and "Notes" not in rules.text


def test_the_french_starter_is_well_spelt(tmp_path):
    run("new", tmp_path, "--language", "fr")
    try:
        assert api.check(tmp_path, spelling=True) == []
    except api.MissingSystemPart:
        pytest.skip("Grammalecte is not installed")


@pytest.mark.parametrize(
    ("component", "old", "size", "expected"),
    [
        ("cards", "63x88mm", "mini", (44, 68)),
        ("cards", "63x88mm", "square", (70, 70)),
        ("traveller", "A5", "A6", (105, 148)),
        ("traveller", "A5", "6×9", (152.4, 228.6)),
    ],
)
def test_the_starter_fits_the_tightest_sizes(tmp_path, component, old, size, expected):
    run("new", game := tmp_path / "game")
    text = (game / "game.yaml").read_text("utf-8")
    (game / "game.yaml").write_text(text.replace(f"size: {old}", f"size: {size}"), "utf-8")
    built = api.build(game, tmp_path / "out", editions="digital", only=component, jobs=1)
    assert built.diagnostics == [] and Pdf(built.files[0]).size() == expected


def test_nothing_is_written_if_anything_is_in_the_way(tmp_path):
    for index, name in enumerate(["game.yaml", "tables/road.yaml", "templates", ".schemas/game.json"]):
        (mine := tmp_path / str(index) / name).parent.mkdir(parents=True)
        mine.write_text("mine")
        result = run("new", tmp_path / str(index))
        assert result.exit_code == 2 and str(mine) in result.output
        assert contents(tmp_path / str(index)) == {name: b"mine"}
    (tmp_path / "linked").mkdir()
    (tmp_path / "linked/game.yaml").symlink_to(tmp_path / "absent")
    assert run("new", tmp_path / "linked").exit_code == 2 and not (tmp_path / "absent").exists()
    assert run("new", tmp_path / "0/game.yaml").exit_code == run("new", tmp_path / "0/game.yaml/a").exit_code == 2


def test_a_folder_may_hold_other_files(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert run("new", tmp_path).exit_code == 0
    assert (tmp_path / "README.md").read_text() == "mine" and api.check(tmp_path) == []


def test_a_copy_differs_only_by_its_schema_lines(tmp_path):
    assert run("new", tmp_path, "--from", "space-horror-stories").exit_code == 0
    copy = contents(tmp_path)
    for name, data in contents(ROOT / "content/space-horror-stories").items():
        line = re.match(rb"# yaml-language-server: \$schema=(.*)\n", copy[name])
        assert copy[name][line.end() if line else 0 :] == data
        assert bool(line) == name.endswith(".yaml")
        assert not line or ((tmp_path / name).parent / line[1].decode()).is_file()


def test_a_copy_of_a_folder_leaves_out_its_builds_and_keeps_a_byte_order_mark_first(tmp_path):
    shutil.copytree(EXAMPLE, old := tmp_path / "old")
    for name in ("build/a.pdf", ".git/config"):
        (old / name).parent.mkdir()
        (old / name).write_text("")
    (old / "glossary.yaml").write_text((old / "glossary.yaml").read_text("utf-8"), "utf-16")
    assert run("new", tmp_path / "new", "--from", old).exit_code == 0
    assert api.check(tmp_path / "new") == []
    assert not [name for name in contents(tmp_path / "new") if name.startswith(("build", ".git"))]


@pytest.mark.parametrize("options", [["--from", "space-horor"], ["--from", EXAMPLE, "--language", "en"]])
def test_wrong_usage_writes_nothing(tmp_path, options):
    assert run("new", tmp_path / "game", *options).exit_code == 2
    assert not (tmp_path / "game").exists()

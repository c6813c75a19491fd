import hashlib
import json
import os
import re
import subprocess
import sys

import pikepdf
import pytest
from click.testing import CliRunner

from generator.cli import main
from generator.system.shipped import find_game
from tests.support import EXAMPLE, Pdf, cards, chapter


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def python(code, *arguments):
    return subprocess.run([sys.executable, "-c", code, *map(str, arguments)], capture_output=True, text=True)


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    out = tmp_path_factory.mktemp("dossier été")
    command = [sys.executable, "-m", "generator", "build", EXAMPLE, "--out", out, "--keep-html", "--jobs", "2"]
    return subprocess.run(command, capture_output=True, text=True), out / "example-game"


def test_the_example_game_builds_with_no_warning(example):
    result, _ = example
    assert result.returncode == 0
    assert [re.sub(r"\d/5\] \w+", "", line) for line in result.stderr.splitlines()] == ["["] * 5
    assert "Built 5 components" in result.stdout


def test_the_manifest_and_gallery_list_every_file(example):
    _, folder = example
    manifest, gallery = json.loads((folder / "manifest.json").read_text()), (folder / "index.html").read_text()
    facts = {name: (c["kind"], c["pages"], c["copies"], c.get("cards")) for name, c in manifest["components"].items()}
    assert facts == {
        "regles": ("booklet", 8, 1, None),
        "stress": ("deck", 3, 1, 10),
        "equipage": ("deck", 4, 1, 2),
        "fiche": ("sheet", 1, 4, None),
        "aide": ("leaflet", 2, 1, None),
    }
    for file in manifest["files"]:
        assert hashlib.sha256((folder / file["path"]).read_bytes()).hexdigest() == file["sha256"]
    for name in facts:
        for path in (f"digital/{name}.pdf", f"pnp/a4/{name}.pdf", f"pnp/letter/{name}.pdf", f"html/{name}.html"):
            assert f'href="{path}"' in gallery and (folder / path).is_file()
    assert gallery.count("data:image/jpeg") >= 5


def test_the_examples_numbers_come_from_its_tables(example):
    text = Pdf(example[1] / "digital/regles.pdf").text
    assert "Le gilet d’Inès vaut 5. Un coup de clé de Puissance 2 le ramène à 3 : il tient encore." in text
    assert "plus de 6 cartes" in text and "Frapper (p. 5)" in text and "Stress · 10 cartes" in text


def test_the_sheet_is_fillable_on_screen_only(example):
    with pikepdf.open(example[1] / "digital/fiche.pdf") as pdf:
        fields = {str(field.T): str(field.FT) for field in pdf.Root.AcroForm.Fields}
    expected = ["nom", "poste", *(f"equipement-{n}" for n in range(1, 5))]
    assert fields == dict.fromkeys(expected, "/Tx") | {f"stress-{n}": "/Btn" for n in range(1, 7)}
    with pikepdf.open(example[1] / "digital/fiche.pdf") as pdf:
        assert not pdf.Root.AcroForm.NeedAppearances
        assert set(pdf.Root.AcroForm.Fields[2].AP.N.keys()) == {"/on", "/Off"}
    with pikepdf.open(example[1] / "pnp/a4/fiche.pdf") as pdf:
        assert "/AcroForm" not in pdf.Root and len(pdf.pages) == 2


@pytest.mark.parametrize("name", ["regles", "stress"])
def test_weasyprint_alone_renders_the_kept_html_to_the_same_pages(example, tmp_path, name):
    command = [sys.executable, "-m", "weasyprint", example[1] / f"html/{name}.html", tmp_path / "plain.pdf"]
    assert subprocess.run(command, capture_output=True, text=True).stderr == ""
    assert Pdf(tmp_path / "plain.pdf").pages == Pdf(example[1] / f"digital/{name}.pdf").pages


def test_a_diagnostic_shows_the_line_a_caret_and_a_hint(studio):
    result = run("check", studio.booklet({"chapters/un.yaml": chapter("Un.\nDeux {{ maxi }}.")}).folder)
    assert result.exit_code == 1
    assert result.stderr.splitlines()[:4] == [
        "chapters/un.yaml:5:15: error[unknown-name]: unknown name `maxi`",
        "    5 |       Deux {{ maxi }}.",
        "      |               ^",
        "      = hint: did you mean `max`?",
    ]


def test_json_is_all_that_is_printed_and_strict_fails_on_warnings(studio):
    studio.booklet({"chapters/seul.yaml": chapter("Oublié.")})
    result = run("check", studio.folder, "--json")
    assert (result.exit_code, run("check", studio.folder, "--strict").exit_code) == (0, 1)
    assert json.loads(result.output) == {
        "diagnostics": [
            {
                "path": "chapters/seul.yaml",
                "line": 1,
                "column": 1,
                "severity": "warning",
                "code": "unprinted",
                "message": "no booklet prints `seul`; hint: list it in a booklet's `chapters`",
            }
        ]
    }


def test_the_default_game_is_the_current_folder(studio, monkeypatch):
    monkeypatch.chdir(studio.booklet().folder)
    assert run("build", "--edition", "digital").exit_code == 0
    assert (studio.folder / "build/jeu/digital/livre.pdf").is_file()


@pytest.mark.parametrize("arguments", [[], ["."], ["cartes.yaml"]])
def test_from_one_of_its_folders_the_game_is_found_and_named(studio, monkeypatch, arguments):
    monkeypatch.chdir(studio.deck(cards('title: "{{ absent }}"'), {"tables/game.yml": ""}).folder / "tables")
    result = run("check", *arguments)
    assert result.exit_code == 1 and "unknown name `absent`" in result.stderr
    assert "Checked 1 component of jeu: " in result.stdout


def test_a_build_from_one_of_its_folders_goes_to_the_games_own_build_folder(studio, monkeypatch):
    monkeypatch.chdir(studio.deck(cards("title: A")).folder / "tables")
    assert "Built 1 component of jeu" in run("build", "--edition", "digital", "--jobs", "1").stdout
    assert (studio.folder / "build/jeu/digital/cartes.pdf").is_file() and not (studio.folder / "tables/build").exists()


@pytest.mark.parametrize("name", ["game.yml", "Game.YAML", "game.yaml.txt", "gmae.yaml", "jeu.yaml", "game.old"])
@pytest.mark.parametrize("start", [".", "tables"])
def test_a_game_whose_file_is_misnamed_is_not_passed_over(studio, monkeypatch, name, start):
    (studio.deck(cards("title: A")).folder / "game.yaml").rename(studio.folder / name)
    monkeypatch.chdir(studio.folder / start)
    said = "has no game.yaml" if name == "game.old" else f"there is `{name}`: rename it"
    for result in (run("check"), run("build"), run("check", studio.folder)):
        assert result.exit_code == 2 and said in result.stderr


def test_a_folder_that_is_no_game_still_means_the_shipped_one(tmp_path, monkeypatch):
    (tmp_path / "notes.yaml").write_text("title: Courses")
    monkeypatch.chdir(tmp_path)
    assert find_game(None).name == "space-horror-stories"


def test_wrong_usage_exits_with_2(studio):
    studio.booklet()
    assert run("check", "space-horor-stories").exit_code == 2
    assert run("build", studio.folder, "--edition", "vellum").exit_code == 2
    result = run("build", studio.folder, "--only", "livr")
    assert (result.exit_code, "did you mean `livre`?" in result.stderr) == (2, True)
    assert run("build", studio.folder, "--out", studio.folder / "game.yaml" / "x").exit_code == 2


WITHOUT_PANGO = """
import cffi
def refuse(self, name, flags=0):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = refuse
"""


def test_without_pango_check_works_and_build_says_what_to_install(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(WITHOUT_PANGO)  # The workers run it too.
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    command = "from generator.cli import main\nmain()"
    assert python(command, "check", EXAMPLE).returncode == 0
    result = python(command, "build", EXAMPLE, "--out", tmp_path, "--jobs", "1")
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
    assert re.search("Install it with: .*pango", result.stderr)


def test_checking_the_whole_box_imports_no_typesetter():
    code = "import sys\nfrom generator.cli import main\nmain(standalone_mode=False)\nprint(*sys.modules)"
    summary, modules = python(code, "check", "space-horror-stories").stdout.splitlines()
    assert "0 errors" in summary and not {"weasyprint", "pikepdf", "pypdfium2"} & set(modules.split())

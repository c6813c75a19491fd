"""Every language is whole, and a new one needs only a folder and its code in the registry."""

import os
import shutil
import subprocess
import sys
import tomllib
from string import Formatter

import pytest

from generator.compose.templates import Templates
from generator.diagnostics import Span
from generator.languages import LANGUAGES
from generator.model.theme import ROLES
from generator.system.files import Files
from tests.support import ROOT, Pdf

FOLDER = ROOT / "generator/languages"


def placeholders(code):
    tables = tomllib.loads((FOLDER / code / "messages.toml").read_text("utf-8"))
    return {
        (table, key): sorted(field for _, field, _, _ in Formatter().parse(message) if field is not None)
        for table, messages in tables.items()
        for key, message in messages.items()
    }


def test_every_folder_is_in_the_registry():
    assert {path.parent.name for path in FOLDER.glob("*/*.toml")} == set(LANGUAGES)


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_every_message_with_the_same_placeholders(code):
    assert placeholders(code) == placeholders("en")


def test_a_language_with_a_few_messages_builds_over_the_defaults(studio, tmp_path):
    """It follows the steps of docs/languages.md, in a copy of the package."""
    languages = tmp_path / "generator/languages"
    shutil.copytree(ROOT / "generator", tmp_path / "generator")
    for name in ("templates", "assets"):
        shutil.copytree(ROOT / name, tmp_path / name)
    (languages / "it").mkdir()
    (languages / "it/messages.toml").write_text('[labels]\nchapter = "Capitolo"\n[proof]\nproof = "Bozza"\n')
    registry = languages / "__init__.py"
    registry.write_text(registry.read_text().replace("_CODES = (", '_CODES = ("it", '))
    game = "format: 1\ntitle: Gioco\nlanguage: it\ncomponents: {b: {kind: booklet, title: B, size: A5, chapters: [c]}}"
    studio.write({"game.yaml": game, "chapters/c.yaml": "title: Uno\nblocks:\n  - text: Pesca {{ 5 / 2 }} carte.\n"})

    def run(*arguments):
        command = [sys.executable, "-m", "generator", *arguments]
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    assert "0 errors, 0 warnings" in run("check", "jeu").stdout
    built = run("build", "jeu", "--out", "out", "--edition", "digital", "--edition", "proof", "--jobs", "1")
    assert built.returncode == 0, built.stderr
    book = Pdf(tmp_path / "out/jeu/digital/b.pdf").text
    assert "CAPITOLO" in book and "Typeset with Boxwright" in book and "2.5 carte" in book
    proof = Pdf(tmp_path / "out/jeu/proof/b.pdf").text
    assert "BOZZA" in proof and "Nothing is open" in proof
    assert "there is no starter game in `it`" in run("new", "other", "--language", "it").stderr


def test_a_kind_and_an_edition_with_no_label_print_their_names(tmp_path):
    file = {"edition": "braille", "path": "braille/t.pdf", "href": "braille/t.pdf"}
    file |= {"sides": None, "scale": None, "variant": "", "pages": 1}
    file |= {"name": "t.pdf", "purpose": "", "format": "PDF", "size": "", "is_for_players": False}
    component = {"kind": "bookmark", "title": "T", "cards": 0, "tokens": 0, "pages": 1, "copies": 1}
    component |= {"files": [file], "pictures": []}
    page = Templates(Files(tmp_path)).render(
        "gallery/index.html",
        Span("game.yaml"),
        title="G",
        components=[component],
        downloads=[],
        colours=dict.fromkeys(ROLES, "#000000"),
        labels=LANGUAGES["de"].labels,
        language="de",
    )
    assert '"facts">Bookmark' in page and "<summary>braille" in page

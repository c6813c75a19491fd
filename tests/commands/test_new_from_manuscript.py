"""From one's own manuscript to a PDF in two commands."""

from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from generator.cli import main
from tests.support import Pdf, Studio, picture_file, tree

MANUSCRIPT = {
    "index.md": "# The Drowned Mill\n\nClimb to [the loft](rules/2-finds.md#the-loft).\n",
    "rules/10-end.md": "# Leaving\n\nThe water rises.\n",
    "rules/2-finds.md": "# Finds\n\n## The loft\n\nSacks of barley.\n\n![A sack](../art/sack.png){width=1/3}\n",
    "art/sack.png": picture_file((600, 300), (200, 0, 0)),
    "LICENSE.md": "Terms and conditions.\n",
}


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def manuscript(tmp_path):
    return Studio(tmp_path / "own").write(MANUSCRIPT).folder


def test_a_folder_prints_with_nothing_to_edit(manuscript, tmp_path):
    before = tree(manuscript)
    created = run("new", tmp_path / "mill", "--from", manuscript)
    assert created.exit_code == 0 and "Left out LICENSE.md" in created.output
    built = run("build", tmp_path / "mill", "--out", tmp_path / "out", "--edition", "digital", "--jobs", "1")
    assert built.exit_code == 0 and "warning" not in built.output
    pdf = Pdf(tmp_path / "out/mill/digital/book.pdf")
    loft = pdf.folio_of("Sacks of barley.")
    assert "The Drowned Mill" in pdf.pages[0] and "Terms" not in pdf.text
    starts = [pdf.text.index(words) for words in (f"Climb to the loft (p. {loft}).", "Sacks of", "The water rises.")]
    assert starts == sorted(starts)
    assert any(red > 180 and green < 30 for _, (red, green, _) in pdf.picture(loft - 1, 1).getcolors(10**6))
    assert tree(manuscript) == before


def test_a_game_can_start_in_the_manuscripts_own_folder(manuscript):
    before = tree(manuscript)
    assert run("new", manuscript, "--from", manuscript, "--language", "fr").exit_code == 0
    after = tree(manuscript)
    assert before.items() <= after.items() and b"language: fr" in after["game.yaml"]
    assert run("check", manuscript).exit_code == 0


def test_another_file_of_the_same_name_is_kept(manuscript, tmp_path):
    game = Studio(tmp_path).write({"index.md": "mine"}).folder
    assert run("new", game, "--from", manuscript).exit_code == 2
    assert tree(game) == {"index.md": b"mine"}


def test_without_pandoc_a_word_file_says_how_to_install_it(tmp_path, monkeypatch):
    with ZipFile(tmp_path / "rules.docx", "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    monkeypatch.setenv("PATH", str(tmp_path))
    result = run("new", tmp_path / "game", "--from", tmp_path / "rules.docx")
    assert result.exit_code == 2 and "apt install pandoc" in result.output
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize(
    ("name", "message"),
    [("absent.md", "there is no"), ("art/sack.png", "save it as .md or .docx"), ("art", "no Markdown file")],
)
def test_what_is_no_manuscript_writes_nothing(manuscript, tmp_path, name, message):
    result = run("new", tmp_path / "game", "--from", manuscript / name)
    assert result.exit_code == 2 and message in result.output
    assert not (tmp_path / "game").exists()

"""Each command takes its documented flags, and gives its files, JSON and exit status."""

import json
import os
import re
import subprocess
from http.client import HTTPConnection

import pytest

from generator import api
from tests.released.helpers import COMMAND, ENVIRONMENT, copy_game, edit, missing, pdf_text, run


@pytest.fixture
def game(tmp_path):
    return copy_game("veille", tmp_path)


def test_check(game):
    edit(game / "chapters/jouer.yaml", "dort", "dort TODO")
    run("check", cwd=game)
    run("check", game, "--strict", cwd=game.parent, status=1)
    line = edit(game / "chapters/jouer.yaml", "main_max", "absent")
    report = json.loads(run("check", "--json", cwd=game, status=1))
    fault = next(found for found in report["diagnostics"] if found["code"] == "unknown-name")
    assert (fault["line"], fault["severity"]) == (line, "error")
    assert fault["path"].endswith("chapters/jouer.yaml") and fault["column"] > 1 and fault["message"]
    run("build", cwd=game, status=1)
    run("check", "absent", cwd=game, status=2)


@pytest.mark.parametrize("command", ["check", "build"])
def test_spelling_is_a_flag(tmp_path, command):
    assert "--spelling" in run(command, "--help", cwd=tmp_path)


def test_spelling_finds_a_slip_and_knows_the_games_words(game):
    line = edit(game / "chapters/jouer.yaml", "Le sac pèse", "Le sacque pèsse")
    try:
        diagnostics = api.check(game, spelling=True)
    except api.MissingSystemPart as absent:
        pytest.skip(str(absent))
    slips = [found for found in diagnostics if found.code == "spelling"]
    assert line in [found.span.line for found in slips]
    assert not any("Zorglub" in found.message for found in slips)


def test_build(game, tmp_path):
    old = copy_game("veille", tmp_path / "old")
    edit(game / "tables/alertes.yaml", "grince", "craque")
    flags = "--edition digital --edition all --printer thegamecrafter --only cartes --keep-html"
    flags += " --jobs 1 --force --out out --back-offset 1,0.5 --base-url https://example.org/tabletop"
    run("build", game, "--since", old, *flags.split(), cwd=tmp_path)
    folder = tmp_path / "out/veille"
    for name in ("pnp/a4/cartes.pdf", "proof/cartes.pdf"):
        assert missing("La coque craque.", pdf_text(folder / name)) == []
    assert "https://example.org/tabletop/" in (folder / "tabletop/cartes.json").read_text("utf-8")
    assert (folder / "press/thegamecrafter/cartes/001-front.png").is_file()
    assert (folder / "html/cartes.html").is_file()
    assert not (folder / "pnp/a4/regles.pdf").exists()


def test_odds(game):
    answer = json.loads(run("odds", "pool('3d8', 7) >= 2", "--json", cwd=game))
    assert (answer["mean"], answer["chance"]) == (0.75, 5 / 32)
    assert answer["results"][3].items() >= {"result": 3, "exactly": 1 / 64, "at_least": 1 / 64, "at_most": 1}.items()
    answer = json.loads(run("odds", "alertes.brume.durée.days", "--game", game, "--json", cwd=game.parent))
    assert float(answer["value"]) == 10
    assert "58.33" in run("odds", "2d6 <= 7", cwd=game)
    run("odds", "2d6 +", cwd=game, status=2)


def test_diff(game, tmp_path):
    old = copy_game("veille", tmp_path / "old")
    line = edit(game / "tables/alertes.yaml", "grince", "craque")
    flags = "--json --errata --out out --back-offset 1,1 --jobs 1"
    report = json.loads(run("diff", old, game, *flags.split(), cwd=tmp_path))
    assert report.keys() >= {"old", "new", "changes", "moves", "reprint", "diagnostics", "files"}
    change = next(change for change in report["changes"] if change["kind"] == "card")
    assert change.keys() >= {"owner", "name", "old", "only_cited", "places"}
    assert (change["status"], change["id"], change["new"]["line"]) == ("changed", "récif", line)
    assert change["edits"][0].items() >= {"key": "text", "before": "La coque grince."}.items()
    assert change["edits"][0].keys() >= {"after", "new", "words", "citations"}
    deck = report["reprint"]["cartes"]
    assert deck.keys() >= {"kind", "title", "status", "copies", "tuck_box"}
    assert deck["cards"][0].items() >= {"id": "récif", "status": "changed", "print": 1, "take_out": 1}.items()
    for name in ("errata.pdf", "a4/cartes.pdf", "letter/cartes.pdf"):
        assert missing("craque", pdf_text(tmp_path / "out/veille/errata" / name)) == []
    run("diff", "absent", game, game, cwd=tmp_path, status=2)


def test_diff_reads_a_git_revision(game):
    git = ["git", "-c", "user.name=Author", "-c", "user.email=author@example.org"]
    for arguments in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message", "First"]):
        subprocess.run([*git, *arguments], cwd=game, check=True)
    report = json.loads(run("diff", "HEAD", ".", "--json", cwd=game))
    assert (report["old"], report["new"], report["changes"]) == ("HEAD", ".", [])


def test_new(game, tmp_path):
    run("new", "english", cwd=tmp_path)
    run("new", "french", "--language", "fr", cwd=tmp_path)
    run("new", "copy", "--from", game, cwd=tmp_path)
    assert api.load(tmp_path / "english").language == "en"
    assert api.load(tmp_path / "french").language == "fr"
    assert api.load(tmp_path / "copy").title == "Quart de nuit"


def test_schema(game):
    run("schema", "--write", game, cwd=game)
    for kind in ("game", "chapter", "table", "diagram", "plan", "glossary", "printer"):
        assert json.loads((game / f".schemas/{kind}.json").read_text("utf-8"))
    assert json.loads(run("schema", cwd=game)) == json.loads((game / ".schemas/game.json").read_text("utf-8"))
    assert "footnote" in run("schema", "table", cwd=game)


def test_serve(game):
    command = [*COMMAND, "serve", str(game), "--port", "0", "--only", "cartes"]
    with subprocess.Popen(command, env=os.environ | ENVIRONMENT, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:(\d+)", line) for line in server.stdout)
            connection = HTTPConnection("127.0.0.1", int(next(filter(None, addresses))[1]), timeout=120)
            connection.request("GET", "/")
            response = connection.getresponse()
            assert response.status == 200
            assert b"<html" in response.read()
            connection.close()
        finally:
            server.terminate()

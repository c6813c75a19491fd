"""The tutorial, the API's examples and the list of public blocks are true."""

import inspect
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from generator import api
from generator.cli import main
from generator.model.theme import FONT_ROLES, ROLES
from tests.support import EXAMPLE, ROOT, Pdf


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def snippets(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def python(script, folder):
    (folder / "script.py").write_text(script, "utf-8")
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, "script.py"], cwd=folder, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_the_tutorial_prints_a_deck(tmp_path, monkeypatch):
    def run(commands, status=0):
        for program, *arguments in map(shlex.split, commands.splitlines()):
            if program == "cd":
                monkeypatch.chdir(*arguments)
                continue
            result = CliRunner().invoke(main, arguments + ["--jobs", "1"] * (arguments[0] == "build"))
            assert (program, result.exit_code) == ("boxwright", status), result.output
            assert status or not re.search(r"(warning|note)\[", result.output)
        return result.output

    monkeypatch.chdir(tmp_path)
    own_book, own_cards, start, check, printing = snippets("tutorial.md", "sh")
    table, deck, colour = snippets("tutorial.md", "yaml")
    book, cards, index, sheets = re.findall(r"`(build/.*?)`", page("tutorial.md"))
    Path("rules.md").write_text("# The Mill\n\nRoll two dice.\n", "utf-8")
    Path("cards.csv").write_text("Name,Effect\nRope,Climb a wall.\n", "utf-8")
    run(own_book + own_cards)
    assert "Roll two dice." in Pdf(Path(book)).text and "Climb a wall." in Pdf(Path(cards)).text
    run(start)
    game, finds = Path("game.yaml"), Path(re.search(r"Create `(.*?)`", page("tutorial.md"))[1])
    game.write_text(re.sub(r" *accent:.*\n", colour, game.read_text("utf-8")) + deck, "utf-8")
    finds.write_text(table.replace("| 4 ", "| 5 "), "utf-8")
    assert snippets("tutorial.md", "text")[0] in run(check, status=1)
    finds.write_text(table, "utf-8")
    run(check + printing)
    pdf = Pdf(Path(sheets))
    assert Path(index).is_file() and len(pdf) == 2
    assert pdf.pages[0].count("Boots") == 4 and pdf.pages[0].count("From 6 leagues on") == 2
    assert (0x7A, 0x3B, 0x69) in {colour for _, colour in pdf.picture(0, 1).getcolors(10**6)}


def test_the_examples_of_the_api_run_as_a_script_with_no_main_guard(tmp_path):
    CliRunner().invoke(main, ["new", str(tmp_path / "my-game")])
    script = "\n".join(snippets("api.md", "python"))
    assert python(script, tmp_path) == re.findall(r"print\(.*  # (.*)", script)


def test_the_api_is_documented_and_imports_no_engine(tmp_path):
    script = "import sys, generator.api\nprint({'pydantic', 'yaml', 'jinja2', 'click'} & sys.modules.keys())"
    assert python(script, tmp_path) == ["set()"]
    names = {*api.__all__, *inspect.signature(api.build).parameters, *(n for n in vars(api.Game) if n[0] != "_")}
    assert names - set(re.findall(r"\w+", " ".join(re.findall(r"`[^`\n]+`", page("api.md"))))) == set()


def test_the_api_says_what_is_wrong(studio):
    studio.booklet({"chapters/un.yaml": "title: Un\nblocks:\n  - table: absente\n"})
    [fault] = api.check(str(studio.folder))
    for call in (lambda: api.load(studio.folder), lambda: api.build(studio.folder, studio.out)):
        with pytest.raises(api.GameError, match=r"chapters/un.yaml:3:12: error\[unknown-id\]") as failure:
            call()
        assert failure.value.diagnostics == [fault]
    game = api.load(EXAMPLE)
    assert game.value("main_max > 2") is True and game.rows("armes")[0]["portee"] == "contact"
    with pytest.raises(api.GameError, match="main_max"):
        game.value("main_maxx")
    for call in (
        lambda: api.check("space-horor-stories"),
        lambda: game.rows("arme"),
        lambda: api.build(EXAMPLE, studio.out, editions="digtal"),
        lambda: api.build(EXAMPLE, studio.out, only="regle"),
    ):
        with pytest.raises(LookupError, match="did you mean"):
            call()


def test_the_public_blocks_and_roles_are_those_that_exist():
    text, folder = page("templates.md"), ROOT / "templates"
    rows = re.findall(r"^\| `([\w-]+/[\w-]+\.html)` \|.*\|(.*)\|$", text, re.MULTILINE)
    listed = {name: set(re.findall(r"`(\w+)`", blocks)) for name, blocks in rows}
    sources = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.html")}
    blocks = {name: set(re.findall(r"{%-? block (\w+)", source)) for name, source in sources.items()}
    for name in [name for name in blocks if name.startswith("looks/")]:  # A look adds no block, and loses none.
        shared = name.split("/", 2)[2]
        assert blocks.pop(name) <= blocks[shared]
        assert not blocks[shared] or f'extends "looks/shared/{shared}"' in sources[name]
    assert listed == {name: found for name, found in blocks.items() if found or name in listed}
    colours = re.findall(r"^\| (.*?) \|", text.partition("| Colour role")[2].partition("\n\n")[0], re.MULTILINE)
    assert set(re.findall(r"`(.*?)`", " ".join(colours))) == ROLES.keys()
    assert set(re.findall(r"`(.*?)`", re.search(r"The font roles are (.*?)\.", text)[1])) == FONT_ROLES.keys()

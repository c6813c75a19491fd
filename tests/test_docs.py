"""The manual names everything that exists, and its examples work."""

import re
import shutil
import textwrap

import pytest
from click.testing import CliRunner

from generator.cli import main
from generator.expressions.functions import FUNCTIONS
from generator.model.schema import Spec
from generator.model.table import TYPES
from generator.model.theme import ROLES
from tests.support import EXAMPLE, ROOT

PAGES = {path.name: path.read_text("utf-8") for path in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]}


def named_in(*pages):
    code = re.findall(r"```.*?```|`[^`\n]+`", "\n".join(PAGES[page] for page in pages), re.DOTALL)
    return set(re.findall(r"[\w-]+", " ".join(code)))


def specs(base=Spec):
    return [base, *(spec for child in base.__subclasses__() for spec in specs(child))]


def test_every_key_type_and_role_is_documented():
    keys = {key for spec in specs() for key in spec.key_names()}
    assert {*keys, *TYPES, *ROLES} - named_in(
        "content-format.md",
        "books.md",
        "cards.md",
        "checks.md",
        "templates.md",
        "odds.md",
        "icons.md",
        "balance.md",
        "plans.md",
        "print-and-play.md",
        "press.md",
        "print-on-demand.md",
    ) == set()


def test_every_function_and_option_is_documented():
    options = {name for command in main.commands.values() for option in command.params for name in option.opts}
    assert FUNCTIONS.keys() - named_in("expressions.md", "odds.md") == set()
    assert options - {"file", "game", "words", "folder", "kind", "old", "new"} - named_in("building.md") == set()


def test_the_documented_codes_are_those_of_the_source():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "generator").rglob("*.py"))
    codes = set(re.findall(r'\b(?:Fault|error|ambiguity|warning|note|severity)\(\s*"([a-z-]+)"', source))
    rows = re.findall(r"^\| (`.*?) \|", PAGES["checks.md"].partition("## Codes")[2], re.MULTILINE)
    assert set(re.findall(r"[a-z-]+", " ".join(rows))) == codes


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings(page):
    folder = ROOT if (ROOT / page).exists() else ROOT / "docs"
    prose = re.sub(r"```.*?```|`[^`\n]+`", "", PAGES[page], flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", prose):
        target = folder / (name or page)
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readmes_example_prints_in_the_starter(studio):
    assert CliRunner().invoke(main, ["new", str(studio.folder)]).exit_code == 0
    [example] = re.findall(r"```yaml\n(.*?)```", PAGES["README.md"], re.DOTALL)
    chapter = (studio.folder / "chapters/play.yaml").read_text("utf-8")
    studio.write({"chapters/play.yaml": chapter + textwrap.indent(example, "  ")})
    assert "has 10 leagues to go" in studio.pdf("digital/rules.pdf", only=["rules"]).text


def test_the_manuals_diagram_prints(studio):
    shutil.copytree(EXAMPLE, studio.folder)
    diagram = re.search(r"## Diagrams\s+```yaml\n(.*?)```", PAGES["content-format.md"], re.DOTALL)[1]
    studio.write({"chapters/jouer.yaml": "title: J\nblocks:\n- diagram: d\n", "diagrams/d.yaml": diagram})
    assert "Test de Motricité" in studio.pdf("digital/regles.pdf", only=["regles"]).text

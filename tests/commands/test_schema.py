import json
import re
import shutil
from functools import cache

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft7Validator

from generator.cli import main
from generator.commands.editor import KINDS, kind_of
from tests.support import EXAMPLE, HEADER, ROOT

GAMES = [
    path.parent
    for folder in ("content/*", "generator/languages/*/starter", "tests/games/*")
    for path in ROOT.glob(f"{folder}/game.yaml")
]


class Editor(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """YAML 1.2's core schema, as editors read it; PyYAML's own is that of 1.1. A JSON key is always text."""

    yaml_implicit_resolvers = {}  # noqa: RUF012

    def construct_mapping(self, node, deep=False):
        return {key.value: self.construct_object(value, deep=True) for key, value in node.value}


for tag, pattern, make in (
    ("null", "~|null|Null|NULL|", lambda text: None),
    ("bool", "true|True|TRUE|false|False|FALSE", lambda text: text.lower() == "true"),
    ("int", "[-+]?[0-9]+", int),
    ("float", r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?", float),
):
    Editor.add_implicit_resolver(f"!{tag}", re.compile(f"(?:{pattern})$"), None)
    Editor.add_constructor(f"!{tag}", lambda _, node, make=make: make(node.value))


@cache
def schema(kind):
    return json.loads(CliRunner().invoke(main, ["schema", kind], catch_exceptions=False).stdout_bytes)


def complaints(kind, text):
    return [found.message for found in Draft7Validator(schema(kind)).iter_errors(yaml.load(text, Editor))]


@pytest.mark.parametrize("kind", KINDS)
def test_it_is_a_schema_that_describes_every_key(kind):
    Draft7Validator.check_schema(schema(kind))
    mappings = {kind: schema(kind)} | schema(kind)["definitions"]
    bare = [
        (name, key)
        for name, m in mappings.items()
        for key, p in m.get("properties", {}).items()
        if not p["description"]
    ]
    assert bare == [], "put a docstring under the field of each of these"


@pytest.mark.parametrize("folder", [*GAMES, ROOT], ids=lambda folder: folder.name)
def test_it_accepts_every_shipped_file(folder):
    paths = [*folder.glob("templates/printers/*.yaml" if folder == ROOT else "**/*.yaml")]
    assert paths
    for path in paths:
        assert complaints(kind_of(path.relative_to(folder).as_posix()), path.read_text("utf-8")) == [], path


DECK = "components: {c: {kind: deck, title: 2001, size: poker, table: t%s}}\n"


@pytest.mark.parametrize(
    ("kind", "text", "word"),
    [
        ("game", HEADER + DECK % "" + "titel: A", "titel"),
        ("game", HEADER + DECK % ", chapters: [a]", "chapters"),
        ("game", HEADER + DECK % ", colour: pink", "pink"),
        ("game", HEADER + DECK % ", copies: many", "many"),
        ("game", HEADER + DECK % "" + "theme: {colours: {acent: '#000'}}", "acent"),
        ("game", HEADER + "components: {c: {kind: dek}}", "dek"),
        ("game", HEADER + DECK % "" + "layouts: {a: [{txt: a}]}", "txt"),
        ("game", HEADER + DECK % "" + "layouts: {a: [{stack: [{pip: 1, icon: a, bx: bleed}]}]}", "bx"),
        ("game", HEADER + DECK % "" + "layouts: {a: {units: px, orign: bleed, layers: [{fill: ink}]}}", "orign"),
        ("chapter", "title: A\nblocks: [{txt: a}]", "txt"),
        ("chapter", "title: A\nblocks: [{card: a.b, text: a, tone: tip}]", "tone"),
        ("chapter", "title: A\nblocks: [{text: a, new_page: maybe}]", "maybe"),
        ("table", "title: A\ncolumns: {a: {typ: text}}", "typ"),
        ("table", "file: a.csv", "columns"),
        ("table", "columns: {a: {optional: Yes}}\nhidden_rows: hide", "hide"),
        ("diagram", "title: A\nnodes: {a: {title: A, nxt: b}}", "nxt"),
        ("plan", "title: A\nrooms: {a: {nom: A}}", "nom"),
        ("glossary", "terms: [{term: A, definition: a, avoids: [b]}]", "avoids"),
    ],
)
def test_it_rejects_a_slip_once(kind, text, word):
    [complaint] = complaints(kind, text)
    assert f"'{word}'" in complaint


def test_it_is_written_into_an_older_game(tmp_path):
    shutil.copytree(EXAMPLE, game := tmp_path / "game")
    result = CliRunner().invoke(main, ["schema", "--write", str(game)])
    assert json.loads((game / result.output.split("$schema=")[1].strip()).read_bytes()) == schema("game")

"""The pinned games use everything that the release's manual names."""

import json
import re
from collections import defaultdict

import yaml

from generator import api
from tests.released.helpers import GAMES, HERE


def read_yaml(path):
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)


DOCUMENTED = read_yaml(HERE / "documented.yaml")
BY_ID = {"components": "component", "columns": "column", "nodes": "node", "rooms": "shape"}


def collect(value, place, found):
    """Record the keys of every mapping, and their plain values, under the name of its place."""
    if isinstance(value, list):
        for item in value:
            collect(item, place, found)
    elif isinstance(value, dict) and place in BY_ID:
        collect(list(value.values()), BY_ID[place], found)
    elif isinstance(value, dict):
        places = [place]
        if place == "component":
            places.append(value["kind"])
        if place == "blocks":
            places.append(f"{next(iter(value))} block")
        for key, item in value.items():
            for name in places:
                found[name].add(key)
                found[f"{name}.{key}"].add(str(item))
            collect(item, "shape" if key in ("body", "scenery") else key, found)


def test_the_games_use_every_key_and_choice():
    found = defaultdict(set)
    for path in GAMES.rglob("*.yaml"):
        collect(read_yaml(path), "game" if path.name == "game.yaml" else f"{path.parent.name} file", found)
    for place, names in (DOCUMENTED["keys"] | DOCUMENTED["choices"]).items():
        assert set(names.split()) <= found[place], place


def test_the_values_use_every_function_and_filter():
    expressions = " ".join(read_yaml(GAMES / "harbour/game.yaml")["values"].values())
    assert set(DOCUMENTED["functions"].split()) <= set(re.findall(r"(\w+)\(", expressions))
    assert set(DOCUMENTED["filters"].split()) <= set(re.findall(r"\| (\w+)", expressions))


def test_the_templates_override_every_block():
    templates = [path.read_text("utf-8") for path in GAMES.glob("harbour/templates/*/*.html")]
    for name, blocks in DOCUMENTED["blocks"].items():
        overrides = " ".join(text for text in templates if f'extends "bundled/{name}"' in text)
        assert set(blocks.split()) <= set(re.findall(r"{% block (\w+)", overrides)), name


def test_every_size_and_portrait_word_is_accepted(tmp_path):
    game = tmp_path
    (game / "tables").mkdir()
    words = DOCUMENTED["portrait words"].split()
    for trait, last in DOCUMENTED["portrait series"].items():
        words += [f"{trait}-{number}" for number in range(1, int(last) + 1)]
    rows = [{"title": word, "portrait": word} for word in words]
    table = {"title": "Faces", "columns": {"title": {}, "portrait": {}}, "rows": rows}
    (game / "tables/faces.yaml").write_text(json.dumps(table), "utf-8")
    sizes = DOCUMENTED["sizes"].split()
    with (game / "game.yaml").open("w", encoding="utf-8") as file:
        file.write("format: 1\ntitle: Sizes\nlanguage: en\ncomponents:\n")
        for number, size in enumerate(sizes):
            file.write(f"  deck{number}: {{kind: deck, title: Deck {number}, size: {size}, table: faces}}\n")
    loaded = api.load(game)
    assert len(loaded.components) == len(sizes)
    assert len(loaded.rows("faces")) == len(words)

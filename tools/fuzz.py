"""What must hold of any input, for the seeded tests and for atheris: `python -m tools.fuzz cells -max_total_time=120`.

atheris is not a dependency: install it by hand. Arguments after the target's name are libFuzzer's.
"""

from __future__ import annotations

import importlib
import re
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from generator import pipeline
from generator.components import KINDS
from generator.compose.typography import polish, polish_pieces
from generator.diagnostics import Fault, Report, Source
from generator.expressions.values import Dice
from generator.load.cells import read_cell
from generator.load.markdown import ProseReader
from generator.load.yaml_file import read_yaml
from generator.model.schema import validate
from generator.model.table import TYPES, Column, ColumnSpec

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "«": '"', "»": '"', "…": "...", "−": "-"})
_GAME = {
    "game.yaml": "format: 1\ntitle: Essai\nlanguage: fr\nvalues: {n: 2, f(x): x * n}\nchecks: [{require: f(1) == 2}]\n"
    "components:\n  livre: {kind: booklet, title: Livre, size: A5, chapters: [un]}\n",
    "chapters/un.yaml": "title: Un\nblocks:\n- text: |\n    ## Agir {#agir}\n    *Voir* [](#t), [[Dé]] :"
    " {{ t.a.dés }}\n- table: t\n- diagram: d\n- odds: 2d6\n",
    "tables/t.yaml": "title: T\ncolumns:\n  jet: {type: range, roll: d6}\n  dés: {type: dice, flat: half}\n"
    "  x: {value: dés.mean + n}\nrows: |\n  id | jet | dés\n  a | 1-3 | D6 (3)\n  b | 4+ | 2d4 + 1\n",
    "diagrams/d.yaml": "title: D\nnodes:\n  a: {title: A, next: {oui: b}}\n  b: {title: B, end: true}\ngrid: a b\n",
    "glossary.yaml": "terms:\n- {term: Dé, definition: Un cube.}\n",
}
SEEDS = {
    "cells": ["2D6 + 1 (8) x PN", "4d6kh3", "1 200,5", "-3 ou pire", "2 h 30", "5+", "01-00", "a, b ; {{ c }}"],
    "typography": ['Il dit "non" : l\'air... -1 PS, 50% (p. 2) « Été » ?!'],
    "loader": [f"{number}{text}" for number, text in enumerate(_GAME.values())],
}


@cache
def _columns() -> list[Column]:
    report = Report()
    declared = (read_yaml(Source("", f"{{type: {kind}, variables: [PN], flat: half}}"), report) for kind in TYPES)
    return [
        Column(Source("", "c").text(), validate(ColumnSpec, data, ProseReader(report, KINDS.blocks)))
        for data in declared
    ]


def cells(text: str) -> None:
    """Any text is a value or a placed fault, in a column of any type; and a value reads back from how it prints."""
    for column in _columns():
        reader = ProseReader(Report(), KINDS.blocks)
        try:
            value = read_cell(Source("cell", text).text(), column, reader).value
        except Fault as fault:
            assert fault.diagnostic.hint and fault.diagnostic.span.path == "cell", (column.type, text)
            continue
        if value is not None and column.type in ("threshold", "range", "duration", "formula", "dice"):
            again = read_cell(Source("cell", str(value)).text(), column, reader).value
            assert str(again) == str(value), (column.type, text)
            assert not isinstance(value, Dice) or again.flat == value.flat, text


def typography(text: str) -> None:
    """The pass is idempotent, changes only spaces and the shape of marks, and does not depend on where tags fall."""
    for language in ("fr", "en"):
        once = polish(text, language)
        assert polish(once, language) == once, text
        assert _bare(once) == _bare(text) and once.count("\n") == text.count("\n"), text
        assert "".join(polish_pieces([text[: len(text) // 2], text[len(text) // 2 :]], language)) == once, text


def _bare(text: str) -> str:
    return re.sub("[ \u00a0\u202f]", "", text.translate(_PLAIN))


def loader(text: str) -> None:
    """A small game, of which the first character chooses a file and the rest replaces it: every fault is placed."""
    replaced = list(_GAME)[(ord(text[:1] or "0") - ord("0")) % len(_GAME)]
    with tempfile.TemporaryDirectory() as folder:
        for name, content in (_GAME | {replaced: text[1:]}).items():
            (path := Path(folder, name)).parent.mkdir(exist_ok=True)
            path.write_bytes(content.encode())
        for found in pipeline.check(Path(folder))[1]:
            assert found.hint and found.span.path in _GAME and found.span.line >= 1 <= found.span.column, text


TARGETS: dict[str, Callable[[str], None]] = {"cells": cells, "typography": typography, "loader": loader}


def main(name: str, *options: str) -> None:
    atheris: Any = importlib.import_module("atheris")
    for seed in SEEDS[name]:
        TARGETS[name](seed)
    for module in [module for key, module in sys.modules.items() if key.startswith("generator.")]:
        for member in list(vars(module).values()):
            for function in list(vars(member).values()) if isinstance(member, type) else [member]:
                if getattr(function, "__globals__", None) is vars(module):
                    atheris.instrument_func(function)
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS[name]):
            Path(corpus, str(number)).write_bytes(seed.encode())
        # The loader's seeds all make the same game, so libFuzzer would keep only the shortest.
        arguments = [name, "-keep_seed=1", "-len_control=0", *options, corpus]
        atheris.Setup(arguments, lambda data: TARGETS[name](data.decode(errors="ignore")))
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])

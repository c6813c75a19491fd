"""A whole box: built from nothing, with nothing changed, and with one card edited, beside plain WeasyPrint."""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from generator import pipeline
from generator.components.deck import Deck
from tools.benchmark.runs import built, measured


def box_cases(source: Path, scratch: Path) -> list[tuple[str, float]]:
    """Each case and its seconds, B first. A machine's speed drifts, so B is the mean of a run before and one after."""
    game = shutil.copytree(source, scratch / source.resolve().name)
    built(game, scratch / "html", "--edition", "digital", "--keep-html")
    pages = sorted((scratch / "html" / game.name / "html").glob("*.html"))

    def baseline() -> float:
        return sum(measured("weasyprint", page, scratch / "plain.pdf").seconds for page in pages)

    before, cases, after = baseline(), list(_builds(game, scratch / "out")), baseline()
    return [(f"B ({before:.1f} s, then {after:.1f} s)", (before + after) / 2), *cases]


def _builds(game: Path, out: Path) -> Iterator[tuple[str, float]]:
    yield "Cold", built(game, out).seconds
    yield "Nothing changed", median(built(game, out).seconds for _ in range(5))
    for deck in _decks(game):
        edited = []
        for _ in range(3):
            _edit_a_card(game, deck)
            edited.append(built(game, out).seconds)
        yield f"One card of `{deck}` edited", median(edited)


def _decks(folder: Path) -> list[str]:
    game, _ = pipeline.check(folder)
    assert game is not None
    return [name for name, component in game.components.items() if isinstance(component, Deck)]


def _edit_a_card(folder: Path, name: str) -> None:
    """The longest text of the last card but one loses the last letter of its longest word."""
    game, _ = pipeline.check(folder)
    assert game is not None
    deck = game.components[name]
    assert isinstance(deck, Deck)
    row = game.tables[deck.table].rows[-2]
    texts = [cell.text for column, cell in row.cells.items() if column in ("title", "text", "names")]
    text = max(texts, key=len)
    word = max(re.finditer(r"(?<!\S)[^\W\d_]+(?![^\s,.])", text), key=lambda match: len(match[0]))
    content, index = text.source.content, text.offsets[word.end() - 1]
    (folder / text.source.path).write_text(content[:index] + content[index + 1 :], "utf-8")

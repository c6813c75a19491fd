"""No printed word is garbled by a wrong encoding, whichever file it came from."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from generator.diagnostics import Report, Span, Text, error
from generator.expressions.scope import Scope
from generator.model.game import Game
from generator.model.garbling import SAVE_AS_UTF8, garbled_words, meant_by

_COMMENT = re.compile(r"\{#.*?#\}|<!--.*?-->|/\*.*?\*/", re.DOTALL)


def check(scope: Scope, report: Report) -> None:
    """A file gets one error, since saving it again mends all its words."""
    by_file: dict[str, dict[Span, str]] = defaultdict(dict)
    for text in _printed_texts(scope.game, report):
        for index, word in garbled_words(text):
            by_file[text.source.path][text.at(index)] = word
    for words in by_file.values():
        first, *others = sorted(words)
        message = f"`{words[first]}` is garbled by a wrong encoding"
        if meant := meant_by(words[first]):
            message = f"`{words[first]}` is what a wrong encoding makes of `{meant}`"
        if others:
            message += f", like {len(others)} more in this file"
        related = [(span, f"`{words[span]}`") for span in others[:5]]
        report.add(error("encoding", first, message, SAVE_AS_UTF8, *related))


def _printed_texts(game: Game, report: Report) -> Iterator[Text]:
    for _, prose in game.printed_prose:
        yield from prose.runs
        yield from (node.text for node in prose.find("code", "listing", "citation"))
    yield from (word for term in game.terms for word in term.spellings)
    yield from game.spec.values.values()
    for column in game.columns():
        if column not in game.unprinted_columns:
            yield from filter(None, [column.id, column.spec.unit, column.spec.value, *column.spec.symbols])
    for source in game.files.own_templates(report).values():
        start = 0
        for comment in _COMMENT.finditer(source.content):
            yield source.text(start, comment.start())
            start = comment.end()
        yield source.text(start)

"""The words that the glossary retires are not printed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from generator.diagnostics import Report, warning
from generator.expressions.scope import Scope
from generator.model.game import Game, Term
from generator.rules.phrases import PhraseIndex, flexible


def check(scope: Scope, report: Report) -> None:
    avoided = AvoidedWords(scope.game)
    for run in scope.game.printed_runs:
        # A list may hold both « carte Panique » and its plural, which are one fault.
        found = {match.start(): (term, word) for term, word, match in avoided.find(run)}
        for start, (term, word) in found.items():
            report.add(warning("avoided-word", run.at(start), f"the glossary avoids `{word}`", f"write `{term.term}`"))


class AvoidedWords:
    """The `avoid` lists of a game's glossary."""

    def __init__(self, game: Game) -> None:
        self._index = PhraseIndex([(word, term) for term in game.terms for word in term.avoid])
        self._pattern = cache(_pattern)

    def find(self, text: str) -> Iterator[tuple[Term, str, re.Match[str]]]:
        for word, term in self._index.candidates(text):
            yield from ((term, word, match) for match in self._pattern(word).finditer(text))


def _pattern(word: str) -> re.Pattern[str]:
    """A capital marks the game's term: « Résistance » is retired, an ordinary « résistance » is not."""
    return re.compile(rf"\b{flexible(word)}(?!\w)", re.IGNORECASE if word.islower() else 0)

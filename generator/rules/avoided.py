"""The words that the glossary retires are not printed."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.diagnostics import Report, warning
from generator.model.game import Game, Term
from generator.model.scope import Scope
from generator.rules.passages import printed_runs


def check(scope: Scope, report: Report) -> None:
    avoided = list(avoided_words(scope.game))
    for run in printed_runs(scope.game):
        # A list may hold both « carte Panique » and its plural, which are one fault.
        found = {match.start(): (term, word) for term, word, pattern in avoided for match in pattern.finditer(run)}
        for start, (term, word) in found.items():
            report.add(warning("avoided-word", run.at(start), f"the glossary avoids `{word}`", f"write `{term.term}`"))


def avoided_words(game: Game) -> Iterator[tuple[Term, str, re.Pattern[str]]]:
    for term in game.terms:
        for word in term.avoid:
            # A capital marks the game's term: « Résistance » is retired, an ordinary « résistance » is not.
            yield term, word, re.compile(rf"\b{flexible(word)}(?!\w)", re.IGNORECASE if word.islower() else 0)


def flexible(phrase: str) -> str:
    """A pattern for a phrase in the singular or the plural, with either apostrophe and any spacing."""
    words = re.findall(r"[^\s-]+", phrase) or [phrase]
    if len(words) > 1:  # Alone, a word such as « Cours » may be no plural at all.
        words = [re.sub(r"(?<=\w\w[a-zé])s$", "", word) for word in words]
    return r"[\s-]+".join(re.sub("['’]", "['’]", re.escape(word)) + "[sx]?" * word[-1].isalpha() for word in words)

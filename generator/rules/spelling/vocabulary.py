"""The words that a game adds to the dictionary: its glossary, its name lists and its word list."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from generator.diagnostics import Report
from generator.languages import Language
from generator.model.game import Game
from generator.model.prose import Prose

WORD_LIST = "words.txt"


class Vocabulary:
    """The words that need be in no dictionary, in any case and number."""

    def __init__(self, language: Language, terms: Iterable[str] = (), listed: Iterable[str] = ()) -> None:
        common = _words(terms)
        own = _words(listed)
        self.words = common | own
        self.terms = {form for word in common for form in _numbers(word)}
        # A term agrees as any noun does, but a ship may be « le Teigne ».
        self.names = {word for word in own if word[0].isupper()} - self.terms
        lowered = {word.casefold() for word in (*self.words, *language.words.jargon)}
        self._forms = {form for word in lowered for form in _numbers(word)}
        self._forms |= {word + ending for word in lowered for ending in language.words.endings}
        self._forms |= {plural for word in lowered if (plural := language.plural(word))}

    def __contains__(self, word: object) -> bool:
        return str(word).casefold() in self._forms

    def nearest(self, word: str) -> list[str]:
        """Give the game's own word for which this one may be a slip, if there is one."""
        return get_close_matches(word, sorted(self.words), n=1, cutoff=0.8)


def vocabulary_of(game: Game, report: Report) -> Vocabulary:
    terms = [word for term in game.terms for word in term.spellings]
    names = (name for row in game.rows() if "names" in row.cells for name in row.cells["names"].items)
    entries: list[str] = [run for name in names if isinstance(name, Prose) for run in name.runs]
    if (game.files.root / WORD_LIST).is_symlink() or (game.files.root / WORD_LIST).exists():
        with report.catching():
            entries += (line.partition("#")[0] for line in game.files.source(WORD_LIST).content.splitlines())
    return Vocabulary(game.language, terms, entries)


def _words(entries: Iterable[str]) -> set[str]:
    return {word for entry in entries for word in re.findall(r"[^\W\d_]+", entry)}


def _numbers(word: str) -> Iterator[str]:
    """A word in the singular and the plural, whichever was given."""
    yield word
    if word.endswith(("s", "x")):
        yield word[:-1]
    else:
        yield word + "s"
    if word.endswith(("au", "eu", "ou")):
        yield word + "x"
    if word.endswith("al"):
        yield word[:-1] + "ux"

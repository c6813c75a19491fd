"""The words that a game adds to the dictionary: its glossary, its name lists and its word list."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from generator.diagnostics import Report
from generator.model.game import Game
from generator.model.prose import Prose

WORD_LIST = "words.txt"
# The hobby's own words, which the dictionary lacks.
_JARGON = (
    "carac perso prétiré prétirée pex xp nb init roleplay gameplay playtest fumble loot deck meeple "
    "steampunk halfelin grosbill storygame"
)


class Vocabulary:
    def __init__(self, terms: Iterable[str] = (), listed: Iterable[str] = ()) -> None:
        common, own = _words(terms), _words(listed)
        self.words = common | own
        self.terms = {form for word in common for form in _numbers(word)}
        # A term agrees as any noun does, but a ship may be « le Teigne ».
        self.names = {word for word in own if word[0].isupper()} - self.terms
        self._forms = {form for word in (*self.words, *_JARGON.split()) for form in _numbers(word.casefold())}

    def __contains__(self, word: str) -> bool:
        return word.casefold() in self._forms


def vocabulary_of(game: Game, report: Report) -> Vocabulary:
    terms = [word for term in game.terms for word in term.spellings]
    names = (name for row in game.rows() if "names" in row.cells for name in row.cells["names"].items)
    entries: list[str] = [run for name in names if isinstance(name, Prose) for run in name.runs]
    if (game.files.root / WORD_LIST).is_symlink() or (game.files.root / WORD_LIST).exists():
        with report.catching():
            entries += (line.partition("#")[0] for line in game.files.source(WORD_LIST).content.splitlines())
    return Vocabulary(terms, entries)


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

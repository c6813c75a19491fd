"""Text reduced to what a page and its source have in common, so that one can be looked for in the other."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache, lru_cache

SOFT_HYPHEN = "\xad"  # It stands inside a word that a line's end has cut.
PICTURE = "\ufffc"  # It stands for an icon among words.

_HYPHENS = "-\xad\u2010\u2011\u2212"
_QUOTES = "\"'«»‹›“”„‘’‚′″"
# The call of a footnote is not part of the word before it.
_WORD = re.compile(rf"[^\W\d_]{{2,}}+(?=\d)|[^\W_]+(?:{SOFT_HYPHEN}+[^\W_]+)*|\S")


@cache
def folded(character: str) -> str:
    """Give what typography, hyphenation, ligatures and capitals leave unchanged of a character."""
    if character.isspace() or character in _HYPHENS + PICTURE or unicodedata.category(character) == "Cf":
        return ""
    if character in _QUOTES:
        return '"'
    return "..." if character == "…" else character.upper().casefold()


@lru_cache(maxsize=65_536)
def _folded_word(word: str) -> tuple[str, tuple[int, ...]]:
    indexes = tuple(index for index, character in enumerate(word) for _ in folded(character))
    return "".join(map(folded, word)), indexes


@dataclass
class Letters:
    """The folded letters of a text, with no space between them. A mark of punctuation counts as a word."""

    text: str = ""
    indexes: list[int] = field(default_factory=list)  # Of the character that each letter comes from.
    starts: list[int] = field(default_factory=list)  # The first letter of each word.

    @classmethod
    def of(cls, text: str) -> Letters:
        letters = cls()
        words = []
        for match in _WORD.finditer(text):
            word, indexes = _folded_word(match[0])
            if word:
                words.append(word)
                letters.starts.append(len(letters.indexes))
                start = match.start()
                letters.indexes += [start + index for index in indexes]
        letters.text = "".join(words)
        return letters

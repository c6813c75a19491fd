"""Tells a language's ordinary words from names. The word lists come with pyspellchecker."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spellchecker import SpellChecker


def is_ordinary(word: str, code: str) -> bool:
    """Whether the language has this word, or its singular."""
    word = word.lower()
    return bool(_word_list(code).known([word, word.removesuffix("s"), word.removesuffix("es")]))


def ordinary_words_near(word: str, code: str) -> list[str]:
    """Give the words that are one letter from this one, in lower case, the most frequent first."""
    words = _word_list(code)
    near = words.known(words.edit_distance_1(word.lower())) - {word.lower()}
    return sorted(near, key=lambda other: (-words[other], other))


def one_letter_apart(one: str, other: str) -> bool:
    """Whether one letter that is added, dropped, replaced or swapped with the next makes the words the same."""
    while one and one[:1] == other[:1]:
        one = one[1:]
        other = other[1:]
    is_swapped = one[:2] == other[1::-1] and one[2:] == other[2:]
    return one != other and (one[1:] in (other, other[1:]) or one == other[1:] or is_swapped)


@cache
def _word_list(code: str) -> SpellChecker:
    from spellchecker import SpellChecker  # Late: most games raise no doubt that needs it.

    return SpellChecker(language=code if code in SpellChecker.languages() else [])

"""Tells the words that an author has made out of known ones, such as "spellbook" or "unlootable"."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterator

from generator.languages import Language
from generator.rules.spelling.hunspell import Hunspell

_SHORTEST_PART = 3
_SHORTEST_COMPOUND = 7
_UNACCENTED = str.maketrans("áéíóú", "aeiou")


def coinages(words: Collection[str], language: Language, hunspell: Hunspell, own: Container[str]) -> set[str]:
    """Give those of the words whose parts are all in the dictionary, or among the game's `own` words."""
    ways = {word: list(_ways_to_part(word.lower(), language)) for word in words}
    parts = {part for each in ways.values() for way in each for part in way}
    known = hunspell.known(part.capitalize() if language.capital_nouns else part for part in parts)
    known = {part.lower() for part in known} | {part for part in parts if part in own}
    return {word for word, each in ways.items() if any(known.issuperset(way) for way in each)}


def _ways_to_part(word: str, language: Language) -> Iterator[tuple[str, ...]]:
    lists = language.words
    stems = {word.removeprefix(prefix) for prefix in lists.prefixes} | {word}
    stems |= {stem.removesuffix(suffix) for stem in stems for suffix in lists.suffixes}
    for stem in stems - {word}:
        if len(stem) >= _SHORTEST_PART:
            yield (stem,)
            yield (stem.translate(_UNACCENTED),)  # « tíralo » is « tira » and « lo ».
    if not language.joins_words or len(word) < _SHORTEST_COMPOUND:
        return
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        first = word[:cut]
        second = word[cut:]
        if not {first, second} & lists.never_joined:  # "thecard" lacks a space.
            yield from ((first.removesuffix(joint), second) for joint in ("", *lists.joints))

"""Hints that name what the author may have meant."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import islice

_FEW = 100  # Up to this many names are all compared with the word.
_NEIGHBOURS = 4
_LISTED = 16


class KnownNames:
    """Names to suggest. A hint takes no longer among many thousands than among a hundred."""

    def __init__(self, known: Iterable[str]) -> None:
        self._names = {name.casefold(): name for name in known}

    def suggest(self, word: str, otherwise: str = "", closeness: float = 0.6) -> str:
        """A hint that names the nearest known word, or else lists a few."""
        word = word.casefold()
        if near := get_close_matches(word, self._candidates(word), n=1, cutoff=closeness):
            return f"did you mean `{self._names[near[0]]}`?"
        if otherwise or not self._names:
            return otherwise or "none is defined"
        listed = ", ".join(islice(self._names.values(), _LISTED))
        return f"expected one of: {listed}" + (", …" if len(self._names) > _LISTED else "")

    def _candidates(self, word: str) -> Iterable[str]:
        """A slip leaves the start or the end of a name whole, so the name is near it in one of the two orders."""
        if len(self._names) <= _FEW:
            return self._names
        backwards = (name[::-1] for name in _around(word[::-1], self._by_end))
        return {*_around(word, self._by_start), *backwards}

    @cached_property
    def _by_start(self) -> list[str]:
        return sorted(self._names)

    @cached_property
    def _by_end(self) -> list[str]:
        return sorted(name[::-1] for name in self._names)


def _around(word: str, names: list[str]) -> list[str]:
    place = bisect_left(names, word)
    return names[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]


_known_names = lru_cache(maxsize=8)(KnownNames)


def suggest(word: str, known: Iterable[str], otherwise: str = "", closeness: float = 0.6) -> str:
    """A hint that names the nearest known word, or else lists a few."""
    return _known_names(tuple(known)).suggest(word, otherwise, closeness)

"""Finds a glossary's phrases in a text, in a time that does not grow with the glossary."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from generator.model.game import Term

_WORD = re.compile(r"\w+")


def flexible(phrase: str) -> str:
    """A pattern for a phrase in the singular or the plural, with either apostrophe and any spacing."""
    words = re.findall(r"[^\s-]+", phrase) or [phrase]
    if len(words) > 1:  # Alone, a word such as « Cours » may be no plural at all.
        words = [re.sub(r"(?<=\w\w[a-zé])s$", "", word) for word in words]
    return r"[\s-]+".join(re.sub("['’]", "['’]", re.escape(word)) + "[sx]?" * word[-1].isalpha() for word in words)


def _stems(text: str) -> tuple[str, ...]:
    return tuple(word.rstrip("sx") for word in _WORD.findall(text.casefold()))


class PhraseIndex:
    """Tells which few phrases are worth trying on a text with their `flexible` pattern."""

    def __init__(self, phrases: list[tuple[str, Term]]) -> None:
        self._phrases = phrases
        self._numbers: dict[tuple[str, ...], list[int]] = defaultdict(list)
        self._beginnings: set[tuple[str, ...]] = set()
        for number, (phrase, _) in enumerate(phrases):
            stems = _stems(phrase)
            self._numbers[stems].append(number)
            self._beginnings.update(stems[:length] for length in range(1, len(stems) + 1))

    def candidates(self, text: str) -> list[tuple[str, Term]]:
        """List the phrases whose words are in the text, each with its term, in the order that they were given."""
        numbers = set(self._found(_stems(text))) if self._phrases else ()
        return [self._phrases[number] for number in sorted(numbers)]

    def _found(self, stems: tuple[str, ...]) -> Iterator[int]:
        yield from self._numbers.get((), ())  # Those that are made of signs alone.
        for start in range(len(stems)):
            end = start + 1
            while end <= len(stems) and stems[start:end] in self._beginnings:
                yield from self._numbers.get(stems[start:end], ())
                end += 1

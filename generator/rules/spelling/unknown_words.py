"""Finds the words that Hunspell's dictionaries lack, and tells the slips from the game's own names and coinages."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from generator.languages import Language, one_letter_apart, ordinary_words_near
from generator.rules.copyedit.copy import ADDRESS
from generator.rules.spelling.coinages import coinages
from generator.rules.spelling.finding import MAX_SUGGESTIONS, Finding
from generator.rules.spelling.hunspell import Hunspell
from generator.rules.spelling.misspellings import usual_misspellings
from generator.rules.spelling.vocabulary import Vocabulary

MAX_SUGGESTED_WORDS = 500  # Each takes up to a tenth of a second.
_HABIT = 3  # A slip is hardly ever typed so many times.
_LONG_WORD = 7  # A shorter name is one letter from some word or other by chance.
_TOKEN = re.compile(r"\w+(?:’\w+)*’?")
_TAG_OR_SUFFIX = re.compile(r"(?<!\S)[#@.][\w/-]+")
_LATIN_LETTERS = re.compile(r"[a-zA-ZÀ-ÖØ-öø-ɏ’]+")
# Letters, Roman numerals, abbreviations (the always-on check sees to them), and cries such as "Hmmm".
_NOT_A_WORD = re.compile(r".|[IVXLC]+|[ivx]+|[A-ZÄÖÜ]{1,4}s?|[a-z][A-Z]|[A-Z][a-z]{1,2}[A-Z]{1,2}s?|(?i:.*(.)\1\1.*)")


@dataclass(frozen=True)
class _Use:
    """A word, less its possessive, at one place of a paragraph."""

    text: str
    start: int
    word: str

    @property
    def before(self) -> str:
        return self.text[max(self.start - 30, 0) : self.start]

    @property
    def after(self) -> str:
        end = self.start + len(self.word)
        return self.text[end : end + 30]

    @property
    def is_in_a_sentence(self) -> bool:
        """Whether a word in lower case stands next to it, as none does in a title."""
        neighbours = re.findall(r"(\w+) $", self.before) + re.findall(r"^(?:’s)? (\w+)", self.after)
        return any(word.islower() for word in neighbours)

    @property
    def is_in_a_list_of_names(self) -> bool:
        """Whether a comma parts it from another word with a capital, and no sentence holds it."""
        neighbours = re.findall(r"(\w+), $", self.before) + re.findall(r"^, (\w+)", self.after)
        return any(word.istitle() for word in neighbours) and not self.is_in_a_sentence


class UnknownWords:
    """The words of some paragraphs that neither the dictionaries nor the game's vocabulary have."""

    def __init__(self, texts: Collection[str], language: Language, vocabulary: Vocabulary, hunspell: Hunspell) -> None:
        self._language = language
        self._vocabulary = vocabulary
        uses = [use for text in texts for use in _uses(text, language)]
        self._counts = Counter(_family(use.word) for use in uses)
        words = {use.word for use in uses}
        known = hunspell.known(words)
        unknown = {word for word in words - known if word not in vocabulary}
        self._uses = [use for use in uses if use.word in unknown]
        self._written = {word.lower() for word in known}
        self._coined = coinages(unknown, language, hunspell, vocabulary)
        self._suggestions = hunspell.suggestions(sorted(filter(self._is_no_name, unknown))[:MAX_SUGGESTED_WORDS])

    def findings(self) -> Iterator[tuple[str, Finding]]:
        """Give each use, with its paragraph."""
        known_fixes = cache(self._known_fixes)
        meant = cache(self._words_meant)
        for use in self._uses:
            word = use.word
            fixes = [*known_fixes(word)]
            if self._is_no_name(word) or not use.is_in_a_list_of_names:
                fixes += meant(word, use.is_in_a_sentence)
            is_stray = self._is_no_name(word) and word not in self._coined and self._counts[_family(word)] < _HABIT
            suggestions = [*fixes, *filter(self._is_worth_suggesting, self._suggestions.get(word, ()))]
            best = tuple(dict.fromkeys(_cased(each, word) for each in suggestions))[:MAX_SUGGESTIONS]
            message = f"`{word}` is not in the dictionary"
            end = use.start + len(word)
            yield use.text, Finding(use.start, end, "", message, best, is_own_word=not (fixes or is_stray))

    def _is_no_name(self, word: str) -> bool:
        """Whether it has no capital that could make it a name."""
        return word.islower() or self._language.capital_nouns

    def _known_fixes(self, word: str) -> list[str]:
        """Give what a usual misspelling stands for, and the game's own word that it is near."""
        usual = usual_misspellings() if self._language.has_usual_misspellings else {}
        return [*usual.get(word.lower(), ()), *self._vocabulary.nearest(word)]

    def _words_meant(self, word: str, is_in_a_sentence: bool) -> list[str]:
        """Give the words one letter away, if this one is more likely a slip for them than a name or a coinage."""
        if self._counts[_family(word)] >= _HABIT:
            return []
        if self._is_no_name(word):
            suggested = (each.lower() for each in self._suggestions.get(word, ()) if each.isalpha())
            near = [each for each in suggested if one_letter_apart(word.lower(), each)]
        else:
            near = ordinary_words_near(word, self._language.code)
        near = [each for each in near if self._language.plural(each) != word.lower()]
        if word not in self._coined and (self._is_no_name(word) or len(word) >= _LONG_WORD):
            return near
        is_likely = is_in_a_sentence or len(word) >= _LONG_WORD - 1
        return [each for each in near if is_likely and each in self._written]

    def _is_worth_suggesting(self, suggestion: str) -> bool:
        """Hunspell cuts a word in two wherever it can. That helps only beside a small word, as in "thecard"."""
        parts = suggestion.lower().split()
        return "-" not in suggestion and (len(parts) == 1 or not self._language.words.common.isdisjoint(parts))


def _uses(text: str, language: Language) -> Iterator[_Use]:
    prose = text
    for pattern in (ADDRESS, _TAG_OR_SUFFIX):
        prose = pattern.sub(lambda address: " " * len(address[0]), prose)
    for token in _TOKEN.finditer(prose):
        is_dialect = token[0].endswith("in’")  # "swearin’"
        word = token[0].removesuffix("’").removesuffix("’s").removesuffix("’S")
        is_shortened = prose[token.end() : token.end() + 1] == "." and language.words.shortened.search(word)
        if _LATIN_LETTERS.fullmatch(word) and not (_NOT_A_WORD.fullmatch(word) or is_dialect or is_shortened):
            yield _Use(text, token.start(), word)


def _family(word: str) -> str:
    return word.lower().removesuffix("s")


def _cased(fix: str, word: str) -> str:
    if word.isupper():
        return fix.upper()
    return fix[0].upper() + fix[1:] if word[0].isupper() else fix

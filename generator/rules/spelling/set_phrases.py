"""Finds the slips of grammar that a pattern tells for certain, such as "1 slots" or "a apple"."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from generator.languages import Language
from generator.rules.spelling.finding import Finding
from generator.rules.spelling.hunspell import Hunspell

_COUNTED = re.compile(r"(?<![^\s(])(?P<figure>\d+) (?P<word>[^\W\d_]{3,})(?![\w’:-])")
_ENDS_THE_PHRASE = re.compile(r"[.,;:!?)]| (\w+)")
_HINT = "After a cited figure, `plural()` chooses the form. "


def set_phrases(texts: Collection[str], language: Language, hunspell: Hunspell) -> Iterator[tuple[str, Finding]]:
    """Give each slip of some paragraphs, with its paragraph."""
    for text in texts:
        for pattern, fix in language.words.slips.items():
            for match in re.finditer(pattern, text):
                message = f"`{match['mark']}` is wrong beside its neighbours"
                yield text, Finding(*match.span("mark"), "phrase", message, (match.expand(fix),))
    if language.plurals:
        yield from _counted_words(texts, language, hunspell)


def _counted_words(texts: Collection[str], language: Language, hunspell: Hunspell) -> Iterator[tuple[str, Finding]]:
    """A word agrees with its figure. It must take a plural only if the game gives it one after another figure."""
    counted = [match for text in texts for match in _COUNTED.finditer(text) if _is_a_count(match, language)]
    singulars = {match["word"]: list(_singulars(match["word"], language)) for match in counted}
    known = hunspell.known(singular.lower() for each in singulars.values() for singular in each)
    plurals = {match["word"] for match in counted if int(match["figure"][:9]) > 1}
    for match in counted:
        word = match["word"]
        if match["figure"] == "1":
            fixes = [singular for singular in singulars[word] if singular.lower() in known]
        else:
            plural = language.plural(word)
            fixes = [plural] if plural and plural in plurals and _ends_the_phrase(match, language) else []
        if fixes:
            message = f"`{word}` does not agree with `{match['figure']}`"
            yield match.string, Finding(*match.span("word"), "number", message, (fixes[0],), advice=_HINT)


def _is_a_count(match: re.Match[str], language: Language) -> bool:
    """In "Player 1 draws" or "a roll of 1 fails", the figure counts nothing."""
    before = match.string[max(match.start() - 40, 0) : match.start()]
    return not language.words.before_a_rank.search(before) and match["word"].lower() not in language.words.uncounted


def _singulars(word: str, language: Language) -> Iterator[str]:
    """Give each word whose plural this would be."""
    stems = (word[:-1], word[:-2], word[:-3] + "y", word[:-3] + "z", word[:-2] + "e")
    return (stem for stem in stems if language.plural(stem) == word)


def _ends_the_phrase(match: re.Match[str], language: Language) -> bool:
    """In "a 2 slot item", the word describes the next one."""
    after = _ENDS_THE_PHRASE.match(match.string, match.end())
    return after is not None and (not after[1] or after[1] in language.words.common)

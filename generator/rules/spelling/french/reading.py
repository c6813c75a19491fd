"""Reads plain French paragraphs: the dictionary, then Grammalecte's rules, then ours."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from generator.rules.spelling.finding import MAX_SUGGESTIONS, Finding
from generator.rules.spelling.french import grammar
from generator.rules.spelling.french.habits import Habits
from generator.rules.spelling.french.noise import is_noise
from generator.rules.spelling.french.process import Grammalecte
from generator.rules.spelling.french.words import PLAIN_WORD, Reading, Sentence, Slip, sentences, spellings
from generator.rules.spelling.vocabulary import Vocabulary

MAX_SUGGESTED_WORDS = 300  # Each takes about a tenth of a second, and a text with more is hardly French.
# Numerals, abbreviations (the always-on check sees to them), letters and other scripts.
_NOT_A_WORD = re.compile(r"[IVXLC]+(?:e|er|re|es)?|[A-ZÉ]{1,4}s?|[A-Z][a-z]{1,2}[A-Z]{1,2}s?|.|.*[^\x00-\u024f’].*")


def proofread(texts: Iterable[str], vocabulary: Vocabulary, grammalecte: Grammalecte) -> dict[str, list[Finding]]:
    texts = set(texts)
    tags = grammalecte.ask("tags", (word for text in texts for word in spellings(text)))
    # « Tours » is the plural of a term here, and no town.
    tags |= {word: [tag for tag in tags[word] if "/:M" not in tag] for word in vocabulary.terms & tags.keys()}
    read = {text: list(sentences(text, tags, vocabulary.names)) for text in texts}
    alerts = grammalecte.ask("grammar", (text for text in texts if sum(map(len, read[text])) > 1))
    unknown = {text: list(_unknown_words(read[text], tags, vocabulary)) for text in texts}
    habits = Habits(sentence for text in texts for sentence in read[text])
    slips = {text: [slip for sentence in read[text] for slip in grammar.slips(sentence, habits)] for text in texts}

    misspelt = sorted({text[each.start : each.end] for text in texts for each in unknown[text]})
    near = grammalecte.ask("suggestions", [word for word in misspelt if len(word) < 30][:MAX_SUGGESTED_WORDS])
    inflected = (text[slip.start : slip.end].lower() for text in texts for slip in slips[text] if slip.fix[:1] == ":")
    relatives = grammalecte.ask("relatives", inflected)

    found = {}
    for text in texts:
        spelling = [_with_suggestions(each, text, near, vocabulary) for each in unknown[text]]
        theirs = [
            Finding(start, end, rule, " ".join(message.split()), tuple(fixes))
            for start, end, rule, message, fixes in alerts.get(text, ())
        ]
        ours = [_explained(slip, text, relatives) for slip in slips[text]]
        kept = [each for each in sorted(theirs) if not is_noise(each.rule, each.start, read[text])]
        found[text] = _once_each([*spelling, *kept, *ours], text)
    return found


def _unknown_words(read: list[Sentence], tags: Mapping[str, Any], vocabulary: Vocabulary) -> Iterator[Finding]:
    for word in (word for sentence in read for word in sentence):
        if PLAIN_WORD.fullmatch(word.text) and not tags[word.text]:
            for part in re.finditer("[^-’]+", word.text):
                if not (tags.get(part[0]) or part[0] in vocabulary or _NOT_A_WORD.fullmatch(part[0])):
                    start = word.start + part.start()
                    yield Finding(start, start + len(part[0]), "", f"`{part[0]}` is not in the dictionary")


def _with_suggestions(found: Finding, text: str, near: Mapping[str, list[str]], vocabulary: Vocabulary) -> Finding:
    word = text[found.start : found.end]
    own = vocabulary.nearest(word)
    suggestions = tuple(dict.fromkeys([*own, *near.get(word, ())]))
    mistyped = own or get_close_matches(word.lower(), [each.lower() for each in suggestions], cutoff=0.85)
    return replace(found, suggestions=suggestions, is_name=word[0].isupper() and not mistyped)


def _explained(slip: Slip, text: str, relatives: Mapping[str, Mapping[str, Sequence[str]]]) -> Finding:
    typed = text[slip.start : slip.end]
    fixes = slip.fix.split("|") if slip.fix else []
    if slip.fix.startswith(":"):
        fixes = _inflected(typed.lower(), set(slip.fix.split(":")), relatives[typed.lower()])
    cased = (fix[0].upper() + fix[1:] if typed[0].isupper() else fix for fix in fixes)
    return Finding(slip.start, slip.end, slip.rule, slip.message, tuple(cased))


def _inflected(word: str, wanted: set[str], relatives: Mapping[str, Sequence[str]]) -> list[str]:
    """The nearest relative of a word that has these tags."""

    def fits(reading: Reading) -> bool:
        return wanted <= reading.tags | set("".join(reading.forms))

    forms = [form for form, tags in relatives.items() if form != word and any(fits(Reading.of(tag)) for tag in tags)]
    return get_close_matches(word, forms, n=1, cutoff=0)


def _once_each(findings: list[Finding], text: str) -> list[Finding]:
    """One slip often trips several rules, on its word or the next: the first in the list speaks for them."""
    kept: list[Finding] = []
    for each in findings:
        gaps = (text[min(each.end, other.end) : max(each.start, other.start)] for other in kept)
        if not each.rule or all(gap.strip() for gap in gaps):
            kept.append(replace(each, suggestions=each.suggestions[:MAX_SUGGESTIONS]))
    return sorted(kept)

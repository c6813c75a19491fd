"""A name is spelt one way: that of the glossary, or else the most frequent, or else the first."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from generator.diagnostics import Diagnostic, Span, warning
from generator.languages import alphabetical, is_ordinary, one_letter_apart
from generator.model.table import Row
from generator.rules.copyedit.copy import UPPER, Copy, plain

_DOTTED = re.compile(rf"{UPPER}(?<![\w.].)(?:\.{UPPER})+\b")


def faults(copy: Copy) -> Iterator[Diagnostic]:
    terms = _terms(copy)
    groups = _spellings(copy, terms)
    for key, forms in groups.items():
        if len(forms) > 1 or (key in terms and terms[key][0] not in forms):
            yield from _in_group(copy, forms, terms.get(key))
    yield from _one_letter_apart(copy, groups, terms)


def variant(copy: Copy, index: int, found: str, usual: str, where: Span) -> Diagnostic:
    message = f"`{found}` is also written `{usual}`"
    return warning("variant", copy.at(index), message, "choose one spelling", (where, f"`{usual}`"))


@cache
def _key(word: str) -> str:
    """What is left without case, accents, hyphens and a plural."""
    key = word.lower() if word.isascii() else alphabetical(word)
    key = key[:-1] if len(word) > 4 and word[-1] == "s" else key
    return key if key.isalnum() else re.sub(r"[\W_]", "", key)


def _form(word: str) -> str:
    """A spelling, initial capitals and a plural aside."""
    word = word[:-1] if len(word) > 4 and word[-1] == "s" else word
    return " ".join(part if part[:2].isupper() else part[:1].upper() + part[1:] for part in word.split(" "))


def _terms(copy: Copy) -> dict[str, tuple[str, str, Span]]:
    terms: dict[str, tuple[str, str, Span]] = {}
    for whole in (word for term in copy.game.terms for word in term.spellings):
        for word in (plain(whole), *re.findall(rf"\b{UPPER}{{3,}}\b", whole)):
            terms.setdefault(_key(word), (_form(word), word, whole.span))
    return terms


Uses = list[tuple[int, str]]


def _spellings(copy: Copy, terms: dict[str, tuple[str, str, Span]]) -> dict[str, dict[str, Uses]]:
    keys = {*terms, *(_key(word) for word in copy.spellings if not word.islower())}
    starts = {key[:size] for key in keys for size in range(2, len(key) + 1)}
    heads = {word: key for word in copy.spellings if (key := _key(word)) in starts}
    by_word: dict[str, Uses] = defaultdict(list)
    for match in _DOTTED.finditer(copy.typed):
        by_word[match[0]].append((match.start(), match[0]))
    for (index, first), (after, second) in pairwise([*copy.words, (0, "")]):
        if first in heads:
            by_word[first].append((index, first))
            # « Sang froid », « Auto Dep »: two words that spell a name.
            joined = heads[first] + _key(second) in keys and copy.typed[index + len(first) : after] == " "
            if joined and not second.isupper():
                by_word[f"{first} {second}"].append((index, f"{first} {second}"))
    groups: dict[str, dict[str, Uses]] = defaultdict(lambda: defaultdict(list))
    for word, uses in by_word.items():
        if (key := _key(word)) in keys and len(key) > 1 and key.isalpha():
            groups[key][_form(word)] += uses
    return groups


def _is_name(copy: Copy, index: int, word: str) -> bool:
    """It has a capital that its place does not explain."""
    if word.partition(" ")[0].islower():
        return False
    if word.isupper() or any(letter.isupper() for letter in re.sub("[ -].", "", word)[1:]):
        return True
    line = copy.line_at(index)
    if not word[0].isupper() or copy.language.capital_nouns or (line.is_title and copy.language.title_case):
        return False
    # In a list of names, a first name opens its cell.
    listed = index == line.start and isinstance(line.holder, Row) and copy.printed[index : line.end].istitle()
    return (listed and " " in copy.printed[index : line.end]) or not copy.opens_sentence(index)


def _in_group(copy: Copy, forms: dict[str, Uses], term: tuple[str, str, Span] | None) -> Iterator[Diagnostic]:
    if term is None:
        # Capitals are a shout, unless they are the rule.
        named = [
            form
            for form, uses in forms.items()
            if (not form.isupper() or (len(uses) > 2 or "." in form or not re.search("[AEIOUYÉ]", form)))
            and any(_is_name(copy, *use) for use in uses)
        ]
        if not named:
            return
        best = max(named, key=lambda form: (len(forms[form]), -min(forms[form])[0]))
        index, word = min(forms[best], key=lambda use: (use[1].islower(), use))
        term = best, word, copy.at(index)
        in_glossary = False
    else:
        in_glossary = True
    usual, spelt, where = term
    for form, uses in forms.items():
        for index, word in uses if form != usual else ():
            if _is_variant(copy, index, word, usual, in_glossary):
                yield variant(copy, index, word, spelt, where)


def _is_variant(copy: Copy, index: int, word: str, usual: str, in_glossary: bool) -> bool:
    if copy.is_in_a_link(index):
        return False
    form = _form(word)
    letters, usual_letters = (re.sub(r"\W", "", each).lower() for each in (form, usual))
    if any(letters.count(letter) != usual_letters.count(letter) for letter in copy.language.distinct_letters):
        return False
    if word.isupper() and not usual.isupper():
        return False
    if usual.isupper():
        plural = word.isupper() and word.endswith("S") and not usual.endswith("S")
        return letters == usual_letters and not plural and _is_name(copy, index, word)
    if letters != usual_letters:  # Accents part everyday words: « Menacé », « côte », « des avantages ».
        if " " in word and " " not in usual:
            return False
        if letters.rstrip("es")[-1:] == "é" or usual_letters.rstrip("es")[-1:] == "é":
            return in_glossary and "é" not in letters[-3:] and _is_name(copy, index, word)
        if word.lower() in copy.vocabulary and not _is_name(copy, index, word):
            return False
        return len(letters) > 3 and (in_glossary or usual.lower() not in copy.vocabulary)
    if form.lower() == usual.lower():  # "Hand-To-Hand" is title case.
        return "-" not in form or (not copy.language.title_case and _is_name(copy, index, word))
    if " " in word and "-" not in usual:  # « sur prise », "any one"
        return word.istitle() and _is_name(copy, index, word)
    if copy.language.hyphenates_phrases and " " in usual and "-" in word:
        return False
    if copy.language.hyphenates_phrases and " " in word and not word.istitle() and not in_glossary:
        return False  # "Long term" opens a sentence, and "Long-Term" is a heading.
    return in_glossary or word[0].isupper()


def _one_letter_apart(
    copy: Copy, groups: dict[str, dict[str, Uses]], terms: dict[str, tuple[str, str, Span]]
) -> Iterator[Diagnostic]:
    """« Karamako » once, beside « Karamoko » several times. Short names and endings differ by right."""
    names: dict[str, Uses] = {}
    for key, forms in groups.items():
        uses = sorted(use for each in forms.values() for use in each) if len(key) > 5 else []
        plain_word = any(word.islower() or " " in word for _, word in uses)
        if uses and (key in terms or (not plain_word and any(_is_name(copy, *use) for use in uses))):
            names[key] = uses
    usual = {near: key for key, uses in names.items() if len(uses) > 1 or key in terms for near in _shorter(key)}
    for key, uses in names.items():
        if len(uses) == 1 and key not in terms:
            for other in sorted({usual[near] for near in _shorter(key) if near in usual})[:1]:
                is_habit = len(names[other]) > 2 or len(other) > 6
                if is_habit and one_letter_apart(key, other) and not is_ordinary(uses[0][1], copy.language.code):
                    index, word = names[other][0]
                    yield variant(copy, *uses[0], word, copy.at(index))


def _shorter(key: str) -> set[str]:
    return {key, *(key[:index] + key[index + 1 :] for index in range(2, len(key) - 1))}

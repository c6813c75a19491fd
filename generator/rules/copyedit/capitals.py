"""A term of the glossary keeps its capitals, unless it is `common`: an everyday word as well."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from generator.diagnostics import Diagnostic, warning
from generator.rules.copyedit.copy import Copy, plain

_IDIOM = re.compile(r"(?i)\b(?:jeux? de rôles?|m(?:et|is)\w* en scène)$")


def faults(copy: Copy) -> Iterator[Diagnostic]:
    # Where every noun has a capital, the same letters without one are a verb or an adjective.
    forms = [(plain(term.term), term.common or copy.language.capital_nouns) for term in copy.game.terms]
    # In lower case, « OR » or « PA » may be a word, and « CM » a unit.
    short = (term.abbreviation for term in copy.game.terms if term.abbreviation)
    forms += [(word, False) for word in short if not re.search(r"(?i)[aeiouyéà]|^(?:[ckm]?m|k?g|[cm]l|.)$", word)]
    by_start: dict[str, list[tuple[str, bool]]] = {}
    for form, common in sorted(forms, key=lambda pair: -len(pair[0])):
        if first := re.match(r"[^\W_]+", form):
            for start in _numbers(first[0].lower()):
                by_start.setdefault(start, []).append((form, common))
    spellings = {word: by_start.get(word.lower().partition("-")[0], ()) for word in copy.spellings}
    reached = 0
    for index, word in copy.words:
        for form, common in spellings[word] if index >= reached else ():
            if form.isalnum() and (common or word[0].isupper()):
                break
            if match := _pattern(form).match(copy.typed, index):
                reached = match.end()  # « Test de panique » is right even if Panique is a term.
                if not common and not match[0].startswith(form):
                    yield from _lowered(copy, match, form)
                break


def _numbers(word: str) -> list[str]:
    """The singular and the plurals that a word may have, in either language."""
    plurals = [word + "s", re.sub("al$", "aux", word), re.sub("(?<=[^aeiou])y$", "ies", word)]
    plurals += [word + "x"] * word.endswith("u") + [word + "es"] * word.endswith(("ss", "x", "ch", "sh"))
    return [word, *plurals]


@cache
def _pattern(form: str) -> re.Pattern[str]:
    parts = (f"({'|'.join(map(re.escape, _numbers(part)))})" for part in re.findall(r"[^\W_]+", form))
    return re.compile(r"[ '-]+".join(parts) + r"(?![\w-])", re.IGNORECASE)


def _lowered(copy: Copy, match: re.Match[str], form: str) -> Iterator[Diagnostic]:
    if " " in form and any(len(word) > 2 and word.isupper() for word in match[0].split()):
        return  # « dé FUDGE » has capitals enough.
    for number, part in enumerate(re.findall(r"[^\W_]+", form), 1):
        if part[0].isupper() and match[number][0].islower():
            before = copy.before(match.start())
            if not copy.language.words.before_verb.search(before) and not _IDIOM.search(before + match[0]):
                hint = f"write `{form}`; if it is an everyday word too, give the term `common: true`"
                message = f"`{match[0]}` is a term of the glossary, without its capital"
                yield warning("term-capital", copy.at(match.start(number)), message, hint)
            return

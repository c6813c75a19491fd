"""Quotes, ellipses and no-break spaces. The pass is idempotent, and only ever changes or adds punctuation."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from generator.compose.quotes import curl_quotes
from generator.languages import LANGUAGES, MINUS, Language

NO_BREAK = "\u00a0"
_SPACE = f"[ {NO_BREAK}\u202f]"
_LINKS = "et|ou|à|au|de|du|des|en|pour|par|sur|si|and|or|to|of|for|in|on|if"
# The spaces at which a line must not break: « 5 cartes », « p. 12 », « Difficulté 2. », « PN + 2 », « (Ruse, 2) »,
# « D6 (3) ».
_BOUND = re.compile(
    rf"(?<!\w)\d+( )(?=[€$°]|(?!(?:{_LINKS})\b)[^\W\d])|\b(?:p\.|n°)( )(?=\d)|\b[A-ZÀ-Ý][^\W\d]+( )(?=\d\d?\b(?!\s?\w))"
    r"|(?<=[\w)])( )[+×−]( )(?=\d)|(?<=[^\W\d],)( )(?=\d\d?\))|(?<=\d)( )(?=\(\d+\))"
)


def polish(text: str, language: str) -> str:
    return polish_pieces([text], language)[0]


def polish_pieces(pieces: Sequence[str], language: str) -> list[str]:
    """Treat the pieces as one run, since `**Effet** :` is two of them, and give each back its own characters."""
    return list(_polished(tuple(map(str, pieces)), language))


@lru_cache(maxsize=16_384)  # Cells repeat, and the preview composes every paragraph again at each save.
def _polished(pieces: tuple[str, ...], code: str) -> tuple[str, ...]:
    language = LANGUAGES[code]
    text = "".join(pieces)
    out = list(text)  # What each character becomes: nothing, itself, or itself with a space.
    for match in re.finditer(r"(?<!\.)\.\.\.(?!\.)", text):
        out[match.start() : match.end()] = ["…", "", ""]
    curl_quotes(text, out, language)
    opening = language.quotes[0]
    closing = language.quotes[1]
    for match in re.finditer(rf"(?<![^\s(«“\"{opening}{language.sentence_openers}])-(?=\d)", text):
        if not match.start() or out[match.start() - 1] not in ('"', "»", "”", closing):  # Not after a quote, or inches.
            out[match.start()] = MINUS
    for match in _BOUND.finditer(text):
        for group in range(1, _BOUND.groups + 1):
            if match[group]:
                out[match.start(group)] = NO_BREAK
    for match in language.words.unbroken_space.finditer(text):
        out[match.start()] = NO_BREAK
    if language.space_before:
        _space_marks(out, language)
    ends = accumulate(map(len, pieces), initial=0)
    return tuple("".join(out[start:end]) for start, end in pairwise(ends))


def _space_marks(out: list[str], language: Language) -> None:
    """Set the no-break spaces that the language wants beside its marks, in place of those that were typed."""
    kept = [index for index, character in enumerate(out) if character]
    text = "".join(out[index] for index in kept)
    spaced = re.escape("".join(language.space_before))
    signs = rf"(?P<before>{_SPACE}*)(?P<sign>[{spaced}])|«(?P<after>{_SPACE}*)"
    for match in re.finditer(rf"(?<!{_SPACE})(?:{signs})|(?P<open>«)(?P<inside>{_SPACE}*)", text):
        if match["sign"] is None:
            start, end = match.start() + 1, match.end()
            if language.space_after_guillemet and end < len(text) and text[end] not in language.space_before:
                out[kept[match.start()]] = "«" + language.space_after_guillemet
                for index in kept[start:end]:
                    out[index] = ""
        elif _takes_a_space(match, text):
            for index in kept[match.start() : match.end() - 1]:
                out[index] = ""
            out[kept[match.end() - 1]] = language.space_before[match["sign"]] + match["sign"]


def _takes_a_space(match: re.Match[str], text: str) -> bool:
    before, after = text[match.start() - 1 : match.start()], text[match.end() : match.end() + 1]
    if not before or (match["sign"] == "%" and not before.isdigit()):
        return False
    if match["before"] or match["sign"] == "»":
        return True
    # With no space typed, leave alone `1:30`, `https://…?q`, `?!` and `(?)`.
    return before not in "!?;:([" and not after.isalnum() and after != "/"

"""No space is missing after punctuation, around brackets, or beside a figure or a citation."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.diagnostics import Diagnostic, warning
from generator.model.prose import FILLED_IN
from generator.rules.copyedit.copy import LETTER, LOWER, SET_ASIDE, UPPER, Copy

# Inclusive and optional endings: « joueur(s) », « un(e) », « acteur.rice ».
_ENDING = r"(?:[sxe]|es|[lnt]es?|ères?|ive?s?|ves?|(?:eu)?ses?|t?rices?|esses?|aux|ies|ren)\b"
_WORDLIKE = rf"(?:{LETTER}|{FILLED_IN})"
# The space is missing where each match ends.
_GLUED = (
    rf",(?:(?<=[^\W\d]\w,)|(?<=[)»”\"{FILLED_IN}],))(?=[\w«“({FILLED_IN}])",
    rf",(?<=\w,)(?={LETTER}{{2}}|[à«“({FILLED_IN}])",
    rf"[;!?](?<![(\[\n].)(?={LETTER}|[«“({FILLED_IN}])|[;!?](?<=[^\W\d].)(?=\d)",
    rf":(?<![\d\n]:)(?={_WORDLIKE}|[«“])|:(?:(?<={LOWER}{{2}}:)|(?<={LOWER} :))(?=[-+−]?\d)",
    rf":(?<=\d:)(?={LETTER}{{2}})",
    rf"\.(?:(?<=\w{LOWER}\.)|(?<=[\d)»”{FILLED_IN}]\.)|(?<={UPPER}{{2}}\.))(?={UPPER}(?:{LOWER}|[' ])|[«“(])",
    rf"\.(?<={LOWER}{{5}}\.)(?=\d)",
    rf"[»”](?={_WORDLIKE}|[\d(])",
    rf"\((?:[^()\n]* [^()\n]*|\d+|{LETTER}{{6,}}|{_ENDING})\)(?={LETTER}{{2}}|à)",
)
# And where each of these starts.
_OPENING = re.compile(
    rf"[«“](?<=[\w){FILLED_IN}].)"
    rf"|\((?:(?<={LETTER}{{2}}.)|(?<={FILLED_IN}.))(?<!\bm(?:in|ax).)(?!{_ENDING}\))"
    rf"(?:[^()\n]* |{LETTER}{{4}}|(?<={LOWER}{{4}}.)\d+\))"
)
_UNITS = (
    r"[eè]mes?|[eè]res?|ers?|res?|n?des?|ièmes?|es|st|nds?|rds?|ths?|[kcm]?m|[km]?g|[cm]l|min|mn|ms|sec|hrs?|ft|in|lbs?|oz"
    r"|pts?|px|dpi|ppi|mph|kph|am|pm|bis|ter|[kmd][hlb]|mp|[gsc]p|p[oac]|bars?|atm|psi|rads?|dd|k[a-z]{1,2}"
)
_FIGURE = re.compile(rf"(?<![^\W_])(?:(?P<word>{LETTER}{LOWER}+|à)\d+|\d+(?:[dD]\d+)?(?P<unit>{LETTER}{{2,}}|à))")
_CAPITAL = re.compile(rf"({LETTER}{LOWER}*)({UPPER}{LETTER}+)")
_CITED = re.compile(f"{FILLED_IN}+")


def faults(copy: Copy) -> Iterator[Diagnostic]:
    patterns = (*_GLUED, copy.language.words.missing_space)
    gaps = [match.end() for pattern in patterns for match in re.finditer(pattern, copy.printed)]
    gaps += [match.start() for match in _OPENING.finditer(copy.printed)]
    gaps += _beside_straight_quotes(copy)
    for index in sorted({*gaps, *_beside_figures(copy), *_in_words(copy), *_beside_citations(copy)}):
        if not copy.is_cited(index - 1, index + 1) and not copy.language.words.needs_no_space.match(
            copy.printed, index
        ):
            left, right = copy.before(index, 20).split(" ")[-1], copy.after(index, 20).split(" ")[0]
            left, right = (re.sub(f"[{FILLED_IN}{SET_ASIDE}]+", "…", side) for side in (left, right))
            message = f"a space is missing in `{left}{right}`"
            yield warning("missing-space", copy.at(index), message, f"write `{left} {right}`")


def _beside_straight_quotes(copy: Copy) -> Iterator[int]:
    """The space goes before a quote that opens, and after one that closes."""
    for match in re.finditer(rf'"(?<={LETTER}")(?={LETTER})', copy.printed):
        yield match.start() + copy.printed.count('"', copy.line_at(match.start()).start, match.start()) % 2


def _terms(copy: Copy) -> set[str]:
    words = (word for term in copy.game.terms for word in (term.term.partition(" ")[0], term.abbreviation) if word)
    return {word + ending for word in words for ending in ("", "s")}


def _beside_figures(copy: Copy) -> Iterator[int]:
    """« 3cartes » and « Puissance3 », but not « 2d6 », « 10m », « 1er » or « T2 »."""
    terms = _terms(copy)
    for token in re.finditer(rf"\d(?:(?={LETTER})|(?<={LETTER}\d))\w*", copy.printed):
        start = token.start() - len(re.findall(r"[^\W_]*$", copy.before(token.start()))[0])
        if not (match := _FIGURE.match(copy.printed, start)) or re.search("[#@_]$", copy.before(start)):
            continue
        if match["word"] and re.match(rf"{LETTER}\b", copy.after(match.end())):  # A code, as in « salle12b ».
            continue
        word = match["word"] or match["unit"]
        if word in terms or (
            (word.islower() or word.lower() in copy.vocabulary) and not re.fullmatch(_UNITS, word.lower())
        ):
            yield match.end("word") if match["word"] else match.start("unit")


def _in_words(copy: Copy) -> Iterator[int]:
    """« laVigie » and « fin.puis », but not « AutoDep », « iPhone » or « exemple.studio »."""
    terms = _terms(copy)
    mixed = {word for word in copy.spellings if not word.islower() and not word.istitle()}
    for index, word in copy.words:
        if word in mixed and (parts := _CAPITAL.fullmatch(word)):
            known = parts[1].lower() in copy.vocabulary or (parts[1].islower() and len(parts[1]) > 1)
            if (parts[2] in terms and (known or len(parts[1]) == 2)) or (
                parts[1] in copy.vocabulary and len(parts[1]) > 1
            ):
                yield index + len(parts[1])
    for match in re.finditer(rf"\.(?<={LOWER}{{2}}\.)(?!{_ENDING})({LOWER}{{2,}})(?= )", copy.typed):
        if re.search(rf" {match[1]} ", copy.typed):
            yield match.start(1)


def _beside_citations(copy: Copy) -> Iterator[int]:
    """A cited word may take a prefix of one letter, or an ending."""
    for match in _CITED.finditer(copy.typed):
        start, end = match.span()
        if re.match(_WORDLIKE, copy.printed[start]) and re.search(rf"{LETTER}{{2}}$|à$", copy.before(start, 2)):
            yield start
        if re.match(rf"{LETTER}(?!{_ENDING}|i?èmes?\b){LETTER}|{FILLED_IN}{LETTER}{{2}}", copy.after(end - 1)):
            yield end

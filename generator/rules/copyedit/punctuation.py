"""Punctuation is neither doubled nor out of place. The spaces that French sets before a mark are typography's job."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.diagnostics import Diagnostic, warning
from generator.rules.copyedit.copy import LETTER, LOWER, Copy

_MARKS = re.compile(r"[.,;:!?…](?: *[.,;:!?…])+")
# Ellipses, and the ways to shout.
_MEANT = re.compile(r"[,;:.]?…[,;:]?|…?(?:[!?]|\?!|!\?|[!?]{3,})…?|……+")
_SHORTENED = re.compile(
    r"(?i)(?<![\w'])(?:[^\W\d]|etc|cf|ex|pp|env|max|min|chap|fig|vol|réf|éd|resp|av|apr|niv|pts?|sec|suiv|approx|incl"
    r"|vs|al|no|ft|in|lbs?|oz|hrs?|inc|ltd|co|corp|jr|sr|dr|mrs?|mme|st|ibid|diff|dist|mod|dég|carac|qté)$"
)
# Each pattern opens on the mark, which is far quicker to look for than a word.
_MISPLACED = (
    (r" (?P<mark>,|\.(?![\w.]| \. \.))(?<=[^\s.,;:!?…] .)", "a space comes before `{}`", "remove the space"),
    (r"(?P<mark>[(\[]) +(?![ \])…»”]|\.\.|[xX] \])", "a space comes after `{}`", "remove the space"),
    (
        r" (?<=[^\s(\[…«“] )(?<!\[ [xX] )(?<!\.\.\. )(?P<mark>[)\]])(?!\d)",
        "a space comes before `{}`",
        "remove the space",
    ),
    (r"[(«“] ?(?P<mark>[,;]|[.:](?= +\w))(?! ?[»”])", "`{}` follows an opening mark", "remove it"),
    (r"(?P<mark>[,;:])\)", "`{}` comes before a closing bracket", "remove it, or move it after the bracket"),
    (r"\n(?P<mark>[,;]|\.(?= \w))", "`{}` opens the paragraph", "remove it"),
    (r"\.(?<=\w{4}\.) ?[»”\"](?P<mark>\.)(?!\.)", "`{}` ends a sentence that the quotation has ended", "remove one"),
    (rf"'(?<={LETTER}')(?P<mark>')(?={LETTER})", "`{}` is there twice", "remove one"),
    (
        rf"(?P<mark>\.)(?<={LOWER}{{4}}[aeéisyzt]\.) (?={LOWER}+\b(?![.)]))",
        "`{}` is followed by a word in lower case",
        "remove it, or start the sentence with a capital",
    ),
)


def faults(copy: Copy) -> Iterator[Diagnostic]:
    doubled: set[int] = set()
    for match in _MARKS.finditer(copy.printed):
        if not copy.is_cited(*match.span()) and not _is_meant(copy, match):
            doubled.update(range(*match.span()))
            second = match.end() - len(match[0][1:].lstrip())
            yield warning("punctuation", copy.at(second), f"`{match[0]}` is doubled punctuation", "keep one mark")
    own = [(pattern, message, hint) for message, (pattern, hint) in copy.language.words.misplaced.items()]
    for pattern, message, hint in (*_MISPLACED, *own):
        for match in re.finditer(pattern, copy.printed):
            index = match.start("mark")
            if not copy.is_cited(*match.span()) and index not in doubled and not _ends_shortened(copy, match.start()):
                yield warning("punctuation", copy.at(index), message.format(match["mark"]), hint)


def _is_meant(copy: Copy, match: re.Match[str]) -> bool:
    marks, before, after = match[0], copy.before(match.start()), copy.after(match.end())
    if marks == ".." and before[-1:].isdigit() and after[:1].isdigit():  # 1..6
        return True
    if marks.endswith(" .") and after[:1].isalnum():  # A calibre: « , .22 »
        marks = marks[:-2]
    if marks.count(".") > 4 or (
        marks == "??" and not before.strip()
    ):  # A line to write on; a cell that keeps a secret.
        return True
    if marks[0] == "." and not marks.startswith("..") and _is_shortened(copy, before) and marks.strip(". "):
        marks = marks[1:]
    if marks[0] in "!?" and copy.is_cited(match.start(), match.start() + 1):  # The end of a title.
        marks = marks[1:]
    if marks == ".," and after[:1] == " " and re.search(r"(?:\w\.\w+|[bcdfgjkmpqv])$", before):  # « Caract., »
        return True
    marks = re.sub(r"\.\.\.|\. \. \.", "…", marks).replace(" ", "")
    return len(marks) < 2 or bool(_MEANT.fullmatch(marks) or copy.language.words.meant_punctuation.fullmatch(marks))


def _ends_shortened(copy: Copy, index: int) -> bool:
    return copy.printed[index] == "." and _is_shortened(copy, copy.before(index))


def _is_shortened(copy: Copy, before: str) -> bool:
    """Tell whether a text ends on a word that takes a full stop of its own."""
    return bool(_SHORTENED.search(before) or copy.language.words.shortened.search(before))

"""Each quote and bracket that opens is closed, and the other way round."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from generator.diagnostics import Diagnostic, warning
from generator.rules.copyedit.copy import Copy, Line

_CLOSERS = {"(": ")", "[": "]", "{": "}", "«": "»", "“": "”", "‹": "›", '"': '"'}
_NAMES = {"(": "round", "[": "square", "{": "curly", "«": "angled", "“": "curly", "‹": "single angled", '"': "straight"}
_BOUND = r" ?[-+−]?(?:[\d\ufffc]+(?:[.,]\d+)?|∞|[a-z]) ?"
# An interval, a sign that is named in quotes, or one mark.
_MARK = re.compile(
    rf"[\[\]]{_BOUND}[,;]{_BOUND}[\[\])]|\({_BOUND}[,;]{_BOUND}\]|[«“\"] ?[()\[\]{{}}] ?[»”\"]"
    r"|(?P<mark>[()\[\]{}«»“”‹›\"])"
)
_ANY_MARK = re.compile(r"[()\[\]{}«»“”‹›\"]")
_CLOSES_LATER = re.compile(r'(?:[^"]|(?<=\d)")*+(?<![ (])"')
_ITEM = re.compile(r"(?<!\S)(\d{1,2}|[a-hA-H]|[ivx]{1,4})[.°]?\)")

Mark = tuple[int, str, bool]  # Its index, its sign, and whether it opens.


def faults(copy: Copy) -> Iterator[Diagnostic]:
    for _, group in groupby(copy.lines, key=lambda line: line.prose):
        lines = list(group)
        if not _ANY_MARK.search(copy.typed, lines[0].start, lines[-1].end):
            continue
        left = [_left_over(copy, line, lines) for line in lines]
        for number in range(len(lines)):
            if left[number]:
                _carry_over(copy, lines[number:], left[number:])
            yield from _reported(copy, left[number])


def _left_over(copy: Copy, line: Line, lines: list[Line]) -> list[Mark]:
    if not (left := _unmatched(copy.typed, line, set())):
        return left
    items = _list_markers(copy, lines)
    # « a) » may as well close a bracket: the reading that leaves the fewest faults is the author's.
    return min([mark for mark in left if mark[0] not in items], _unmatched(copy.typed, line, items), key=len)


def _list_markers(copy: Copy, lines: list[Line]) -> set[int]:
    """A figure before a bracket is a marker only if it opens its sentence or is one of a series."""
    found = list(_ITEM.finditer(copy.typed, lines[0].start, lines[-1].end))
    series, last = set[re.Match[str]](), None
    for match in (match for match in found if match[1].isdigit()):
        if last and int(match[1]) == int(last[1]) + 1 and (last in series or last[1] == "1"):
            series |= {last, match}
        last = match
    return {
        match.end() - 1
        for match in found
        if match in series or not match[1].isdigit() or re.search(r"(?:^|[:;]|\w\w\.) *$", copy.before(match.start()))
    }


def _unmatched(text: str, line: Line, ignored: set[int]) -> list[Mark]:
    opened: list[Mark] = []
    strays: list[Mark] = []
    for match in _MARK.finditer(text, line.start, line.end):
        index, sign = match.start(), match["mark"]
        if not sign or index in ignored:
            continue
        before, after = text[index - 1], text[index + 1]
        waiting = [mark for mark in opened[-20:] if _CLOSERS[mark[1]] == sign]
        if sign in '"”' and not waiting and (before.isdigit() or before in "\ufffc½¼¾"):
            continue  # Inches.
        opens = sign in _CLOSERS
        if sign == '"':
            starts = before in " \n([—'" or (after.isalpha() and not waiting)
            opens = (starts and after not in " \n.,;:)") or (starts and not waiting and after != "\n")
            if waiting and before.isdigit() and _CLOSES_LATER.match(text, index + 1, line.end):
                continue  # Inches, inside a quotation.
        if opens:
            opened.append((index, sign, True))
        elif waiting:
            opened.remove(waiting[-1])
        else:
            strays.append((index, sign, False))
    return sorted(opened + strays)


def _carry_over(copy: Copy, lines: list[Line], left: list[list[Mark]]) -> None:
    """Forget the marks of a quotation that runs over paragraphs, which may each open with a mark again."""
    index, sign, opens = left[0][-1]
    if not opens or not re.search(r"(?:^|[:,.]) *$", copy.before(index)) or (sign == "(" and index > lines[0].start):
        return
    unbroken = True
    for number, (line, marks) in enumerate(zip(lines[1:], left[1:], strict=True), 1):
        resumed = sign != "(" and copy.typed[line.start] in (sign, _CLOSERS[sign])
        inner = [mark for mark in marks if not (resumed and mark[0] == line.start)]
        closed = bool(inner) and inner[0][1:] == (_CLOSERS[sign], False)
        unbroken &= resumed
        if closed or (unbroken and not marks):
            left[0].pop()
            for between in left[1:number]:
                between.clear()
            marks[:] = inner[1:]
            return
        if inner or line.is_title:
            return


def _reported(copy: Copy, marks: list[Mark]) -> Iterator[Diagnostic]:
    while marks:
        index, sign, opens = marks.pop(0)
        if opens and marks and not marks[0][2]:
            other, wrong, _ = marks.pop(0)
            hint = f"write `{_CLOSERS[sign]}`"
            message = f"the {_named(wrong)} closes the {_named(sign)}"
            yield warning("unbalanced", copy.at(other), message, hint, (copy.at(index), "opened"))
        elif opens:
            hint = f"close it with `{_CLOSERS[sign]}`, or remove it"
            yield warning("unbalanced", copy.at(index), f"`{sign}` is never closed", hint)
        else:
            yield warning("unbalanced", copy.at(index), f"`{sign}` closes nothing", "open it, or remove it")


def _named(sign: str) -> str:
    """Name a mark in words too, since quotes are hard to tell apart in small type."""
    opener = next(opener for opener, closer in _CLOSERS.items() if sign in (opener, closer))
    return f"{_NAMES[opener]} {'bracket' if opener in '([{' else 'quote'} `{sign}`"

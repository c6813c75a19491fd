"""Numbers footnotes, and sets each at the foot of its call's page or, on a fixed page, under its block.

A call is first written as a marker. The notes are added to finished HTML, since not all that is composed is printed.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from markupsafe import Markup

from generator.diagnostics import Fault, Span
from generator.model.block import Block

_CALL = re.compile(r"<!--note:(?P<key>[0-9]+)-->")
_CLOSING_MARK = re.compile(r"[.,:!?…)\]»”’]")
_LANDMARK = re.compile(rf"{_CALL.pattern}|(?P<section><h[1-5]\b)|(?P<header></?thead>)|(?P<cell></t[dh]>)")


class Footnotes:
    """The footnotes of one component."""

    def __init__(self) -> None:
        self._keys: dict[int | str, int] = {}  # By the identity of a note's block, or by a link's address.
        self._addresses: set[int] = set()  # The keys of the latter.
        self._notes: list[tuple[Span, Markup, Markup]] = []  # Each with its source, its attribute and its words.
        self._in_chapter = False
        self._count = 0

    @contextmanager
    def in_chapter(self) -> Iterator[None]:
        """Compose a chapter: its notes wait for the foot of its pages, and count from 1."""
        self._in_chapter = True
        self._count = 0
        try:
            yield
        finally:
            self._in_chapter = False

    def call(self, note: Block, at: Callable[[Span], Markup], write: Callable[[], Markup]) -> Markup:
        """Give the marker of a call. `at` ties an element to its source, and `write` gives the words of the note."""
        if id(note) not in self._keys:
            self._notes.append((note.span, at(note.span), write()))
            self._keys[id(note)] = len(self._notes) - 1
        return Markup(f"<!--note:{self._keys[id(note)]}-->")

    def call_address(self, words: Markup, span: Span, at: Callable[[Span], Markup]) -> Markup:
        """Give the marker of a note that prints where a link leads, since paper cannot be clicked."""
        if words not in self._keys:
            self._notes.append((span, at(span), words))
            self._keys[words] = len(self._notes) - 1
            self._addresses.add(self._keys[words])
        return Markup(f"<!--note:{self._keys[words]}-->")

    def under_block(self, html: Markup) -> Markup:
        """Add to a block of a fixed page the notes that it calls."""
        if self._in_chapter or not _CALL.search(html):
            return html
        numbers: dict[str, int] = {}
        called = _CALL.sub(lambda call: self._number(call["key"], numbers), str(html))
        return Markup(called + "".join(self._note(key, number, "end-note") for key, number in numbers.items()))

    def on_pages(self, html: str, flows: bool) -> str:
        """Put each note beside its call, from where it floats to the foot of the page."""
        if not flows:
            html = _CALL.sub(self._in_brackets, html)
        if not (first := _CALL.search(html)):
            return html
        if not flows:
            span = self._notes[int(first["key"])][0]
            raise Fault("markdown", span, "a card has no place for a footnote", "put its words in the cell")
        pieces = []
        cursor = 0
        numbers: dict[str, int] = {}
        waiting = ""
        in_header = False
        for landmark in _LANDMARK.finditer(html):
            pieces.append(html[cursor : landmark.start()])
            cursor = landmark.end() if landmark["key"] else landmark.start()
            if landmark["section"]:  # A note that is called again may be pages away by now, so it is repeated.
                numbers.clear()
            elif landmark["header"]:
                in_header = landmark["header"] == "<thead>"
            elif key := landmark["key"]:
                is_new = key not in numbers
                call = self._number(key, numbers)
                if mark := _CLOSING_MARK.search(pieces[-1][-1:]):  # A line could break between it and the call.
                    pieces[-1] = pieces[-1][:-1]
                    call = f'<span class="whole">{mark[0]}{call}</span>'
                pieces.append(call)
                waiting += self._note(key, numbers[key], "page-note") if is_new else ""
            if not in_header and (landmark["key"] or landmark["cell"]):  # WeasyPrint drops the notes of a header.
                pieces.append(waiting)
                waiting = ""
        return "".join([*pieces, html[cursor:], waiting])

    def _in_brackets(self, call: re.Match[str]) -> str:
        """Put an address after its link, where there is no foot of a page. Leave any other call."""
        key = int(call["key"])
        return f" ({self._notes[key][2]})" if key in self._addresses else call[0]

    def _number(self, key: str, numbers: dict[str, int]) -> str:
        if key not in numbers:
            self._count += 1
            numbers[key] = self._count
        return f'<sup class="note-call">{numbers[key]}</sup>'

    def _note(self, key: str, number: int, kind: str) -> str:
        _, at, words = self._notes[int(key)]
        return f'<span class="{kind}" {at}><b>{number}.</b> {words}</span>'

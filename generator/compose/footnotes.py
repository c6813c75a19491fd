"""Numbers footnotes, and sets each at the foot of its call's page or, on a fixed page, under its block."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from markupsafe import Markup

from generator.model.blocks import Block


class Footnotes:
    """The footnotes of one component."""

    def __init__(self) -> None:
        self._on_pages = False
        self._count = 0
        self._numbers: dict[int, int] = {}  # Of the notes that this section has printed, by their identity.
        self._waiting = Markup()

    @contextmanager
    def on_pages(self) -> Iterator[None]:
        """Compose a chapter: its pages have a foot, and its notes count from 1."""
        self._on_pages = True
        self._count = 0
        self.start_section()
        try:
            yield
        finally:
            self._on_pages = False

    def start_section(self) -> None:
        """Forget what is printed. A note that is called again from here on may be pages away, so it is repeated."""
        self._numbers.clear()

    def call(self, note: Block, write: Callable[[], Markup]) -> Markup:
        """Give the HTML of a call. `write` gives the words of its note."""
        call = Markup('<sup class="note-call">{}</sup>')
        if id(note) in self._numbers:
            return call.format(self._numbers[id(note)])
        self._count += 1
        number = self._numbers[id(note)] = self._count
        kind = "page-note" if self._on_pages else "end-note"
        html = Markup('<span class="{}"><b>{}.</b> {}</span>').format(kind, number, write())
        if self._on_pages:
            return call.format(number) + html
        self._waiting += html
        return call.format(number)

    def waiting(self) -> Markup:
        """Give the notes that have been called on a fixed page, and are not printed yet."""
        notes = self._waiting
        self._waiting = Markup()
        return notes

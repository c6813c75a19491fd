"""Finds where the characters on a component's pages were typed."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from generator.artifacts.letters import Letters
from generator.artifacts.transcript import Stretch, Transcript
from generator.diagnostics import Span
from generator.proofreading.alignment import UNMATCHED, align, align_borrowed

_PRINT = 16  # Letters, by which two texts are told to be alike.


@dataclass(frozen=True)
class Found:
    """A letter of a transcript."""

    transcript: Transcript
    letter: int

    @property
    def index(self) -> int:
        """Its character in the transcript's text."""
        return self.transcript.letters.indexes[self.letter]

    @property
    def stretch(self) -> Stretch:
        return self.transcript.stretch_at(self.index)[0]

    @property
    def span(self) -> Span | None:
        return self.transcript.span(self.index)

    def is_followed_by(self, other: Found | None) -> bool:
        return other is not None and other.transcript is self.transcript and other.letter == self.letter + 1


class Locator:
    """The text of some pages, matched with the transcript that it is most like. Letters count through all the pages."""

    def __init__(self, pages: Sequence[str], transcripts: Sequence[Transcript], title: str = "") -> None:
        """`title` is that of the PDF, which tells apart two components that print the same words."""
        self.text = "\n".join(pages)
        self.letters = Letters.of(self.text)
        self.page_starts = [0, *accumulate(len(page) + 1 for page in pages)]
        self.transcript, *self._others = self._ranked(transcripts, title)
        line_starts = {bisect_left(self.letters.indexes, end.end()) for end in re.finditer("^|\n+", self.text)}
        page_ends = [bisect_left(self.letters.indexes, start) for start in self.page_starts]
        matches = align(self.letters, self.transcript, sorted(line_starts), page_ends)
        self.matches = matches.typed
        self._printed = matches.printed
        self._borrowed: list[tuple[Transcript, list[int]]] | None = None

    def _ranked(self, transcripts: Sequence[Transcript], title: str) -> list[Transcript]:
        if len(transcripts) == 1:
            return list(transcripts)
        printed = _prints(self.letters)

        def likeness(transcript: Transcript) -> float:
            typed = _prints(transcript.letters)
            shared = len(printed & typed) / max(1, len(printed | typed))
            return shared + 0.1 * has_title(title, transcript)

        return sorted(transcripts, key=likeness, reverse=True)

    @property
    def share(self) -> float:
        """The share of the printed letters that the author's own words account for."""
        starts = self.letters.starts
        found = ((self.find(start), end - start) for start, end in pairwise([*starts, len(self.matches)]))
        return sum(length for word, length in found if word and word.stretch.source) / max(1, len(self.matches))

    def letters_of(self, page: int, start: int, end: int) -> range:
        """Give the letters of some characters of a page. For a space, it is the empty range at the next letter."""
        offset = self.page_starts[page]
        return range(bisect_left(self.letters.indexes, offset + start), bisect_left(self.letters.indexes, offset + end))

    def find(self, letter: int) -> Found | None:
        """Find a printed letter in its component's transcript, or else in another's, to which it may have moved."""
        if not 0 <= letter < len(self.matches):
            return None
        if self.matches[letter] != UNMATCHED:
            return Found(self.transcript, self.matches[letter])
        if self._borrowed is None:
            taken = [match != UNMATCHED for match in self.matches]
            self._borrowed = [(other, align_borrowed(self.letters, other, taken)) for other in self._others]
        found = [Found(other, matches[letter]) for other, matches in self._borrowed if matches[letter] != UNMATCHED]
        return found[0] if len({each.span for each in found}) == 1 else None

    def is_repeat(self, letter: int) -> bool:
        """Tell whether a printed letter only says again what has a place of its own, as a running head does."""
        typed = self.matches[letter]
        return typed != UNMATCHED and 0 <= self._printed[typed] != letter

    def spans(self, letters: Iterable[int]) -> Iterator[Span]:
        """Give the places of those of some letters that have one."""
        for letter in letters:
            if (found := self.find(letter)) and (span := found.span):
                yield span


def has_title(title: str, transcript: Transcript) -> bool:
    """Tell whether a PDF's title is that of a component, after the game's name or the word for a proof."""
    own = Letters.of(transcript.title).text
    return bool(own) and Letters.of(title).text.endswith(own)


def _prints(letters: Letters) -> set[str]:
    return {letters.text[start : start + _PRINT] for start in letters.starts}

"""Turns the marks of a PDF into comments, each at the place where its words are typed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import pypdfium2

from generator.artifacts.letters import SOFT_HYPHEN, Letters
from generator.artifacts.transcript import Transcript
from generator.diagnostics import Span
from generator.proofreading.annotations import Kind, Mark, MarkedPdf, UnreadablePdf
from generator.proofreading.corrections import Request, one_line, widened
from generator.proofreading.locator import Found, Locator, has_title
from generator.proofreading.page_text import PageText, read_pages
from generator.proofreading.selection import Selection, select

# The share of a PDF's letters that must be the game's: with any title, and with the title of one of its components.
_SHARE = 0.2
_SHARE_IF_TITLED = 0.05
_NEIGHBOURHOOD = 300  # Letters.
_CHANGED = "the text has changed here since the PDF was built"


@dataclass(frozen=True)
class Comment:
    """What a proofreader wrote, and where in the game's files it applies."""

    page: int  # As it is printed.
    kind: Kind
    quote: str
    text: str
    author: str
    span: Span | None = None
    near: Span | None = None  # If it has no place: that of the nearest words that have one.
    values: tuple[Span, ...] = ()  # Where what it marks is typed, if that is cited.
    request: Request | None = None  # For a correction that can be tried.
    obstacle: str = ""  # Why it has no place, or no request.

    @property
    def is_correction(self) -> bool:
        return self.kind in ("strikeout", "replacement", "insertion")


def place_comments(pdf: MarkedPdf, transcripts: Sequence[Transcript], game: str) -> list[Comment]:
    """Give every comment, in the order of the pages. Raises UnreadablePdf, as for a PDF that is not the `game`'s."""
    try:
        pages = read_pages(pdf.data, {mark.page for mark in pdf.marks}, pdf.is_proof)
    except pypdfium2.PdfiumError:
        pages = []
    if len(pages) != len(pdf.folios):
        raise UnreadablePdf("it is damaged. Ask for it to be saved and sent again")
    locator = Locator([page.text for page in pages], transcripts, pdf.title)
    is_titled = has_title(pdf.title, locator.transcript)
    has_few_words = len(locator.matches) < _NEIGHBOURHOOD  # Such as a board, or a proof that is only a summary.
    if not (is_titled and has_few_words) and locator.share < (_SHARE_IF_TITLED if is_titled else _SHARE):
        problem = "its words are not those of" if locator.matches else "it has no text to compare with"
        advice = "Name the game that it was built from, after the file"
        raise UnreadablePdf(f"it seems to come from elsewhere: {problem} the game `{game}`. {advice}")
    selected = [(mark, select(pages[mark.page], mark)) for mark in pdf.marks]
    selected.sort(key=lambda pair: (pair[0].page, pair[1].characters[0] if pair[1].characters else 0))
    comments = []
    for mark, selection in selected:
        comment = _Placing(locator, pages[mark.page], mark, selection).comment(pdf.folios[mark.page])
        comments.append(comment)
        answered = replace(comment, kind="reply", request=None, obstacle="" if comment.span else comment.obstacle)
        comments += [replace(answered, text=reply.text, author=reply.author) for reply in mark.replies]
    return comments


class _Placing:
    """Places one mark."""

    def __init__(self, locator: Locator, page: PageText, mark: Mark, selection: Selection) -> None:
        self.locator = locator
        self.page = page
        self.mark = mark
        self.selection = selection
        self.letters = [letter for index in selection.characters for letter in self._letters(index)]
        self.found = [locator.find(letter) for letter in self.letters]

    def _letters(self, index: int) -> range:
        return self.locator.letters_of(self.mark.page, index, index + 1)

    def comment(self, folio: int) -> Comment:
        mark = self.mark
        comment = Comment(folio, mark.kind, self._quote(), mark.text, mark.author)
        if not self.selection.characters:
            return replace(comment, obstacle="there is no text of the game on this page")
        # Some programs copy the struck words into the note.
        if mark.kind == "strikeout" and mark.text and mark.text.split() != comment.quote.split():
            comment = replace(comment, kind="replacement")
        if not (span := self._span()):
            return self._unplaced(comment)
        values = dict.fromkeys(value for found in self.found if found for value in found.stretch.values)
        comment = replace(comment, span=span, values=tuple(values))
        if not comment.is_correction:
            return comment
        if mark.is_refused:
            return replace(comment, obstacle="its status says that it is rejected or cancelled")
        if not self.selection.is_exact:
            return replace(comment, obstacle="it is beside the text, not on it")
        text = "" if comment.kind == "strikeout" else one_line(mark.text)
        if comment.kind == "insertion" and not text:
            return replace(comment, obstacle="it says nothing to insert")
        request = self._request(text)
        return replace(comment, request=request, obstacle="" if request else _CHANGED)

    def _quote(self) -> str:
        text = self.page.text
        pieces = []
        for previous, index in pairwise([*self.selection.characters[:1], *self.selection.characters]):
            skipped = text[previous + 1 : index]
            if SOFT_HYPHEN in skipped and not skipped.strip(SOFT_HYPHEN):
                pieces.append(self._hyphen(index - 1))
            elif skipped:
                pieces.append(" ")
            pieces.append(self._hyphen(index) if text[index] == SOFT_HYPHEN else text[index])
        return re.sub("-+(?=-)", "", " ".join("".join(pieces).replace("\u200b", "").split()))

    def _hyphen(self, index: int) -> str:
        """Give the hyphen that ends a line, if it was typed."""
        following = self.locator.find(self._letters(index).start)
        return "-" if following and following.transcript.text[following.index - 1] == "-" else ""

    def _span(self) -> Span | None:
        """Give the place of the first word that is marked, if most of the marked letters are still there."""
        if not self.letters or self.selection.caret is not None:
            request = self._request("")
            if request and (span := self._span_of(request)):
                return span
        if 2 * sum(found is not None for found in self.found) <= len(self.found):
            return None
        return next(self.locator.spans(self.letters), None)

    def _span_of(self, request: Request) -> Span | None:
        """Give the place of a caret or a space: that of the next character, or else the end of the one before."""
        transcript = request.transcript
        if request.start < len(transcript.text) and (span := transcript.span(request.start)):
            return span
        stretch, inside = transcript.stretch_at(max(0, request.start - 1))
        return stretch.span(inside + 1)

    def _unplaced(self, comment: Comment) -> Comment:
        first = self._letters(self.selection.characters[0]).start
        near = next(self.locator.spans(_outwards(first)), None)
        if all(self.found) or not any(character.isalpha() for character in comment.quote):
            obstacle = "this is not typed in the game's files: it is a label, a computed figure or a page number"
        else:
            obstacle = "these words have been changed or deleted since the PDF was built"
        return replace(comment, near=near, obstacle=obstacle)

    def _request(self, text: str) -> Request | None:
        """Find the marked characters in the transcript, if they are all still there, and side by side."""
        if self.selection.caret is not None:
            return self._insertion(self.selection.caret, text)
        characters = self.selection.characters
        marked = "".join(self.page.text[index] for index in characters).replace(SOFT_HYPHEN, "")
        if not self.found:
            request = self._insertion(characters[0], text)
            request = request and widened(request, "", marked or "-")
            return request if request and request.start < request.end else None
        first = self.found[0]
        last = self.found[-1]
        if not first or not last or not all(a and a.is_followed_by(b) for a, b in pairwise(self.found)):
            return None
        lettered = Letters.of(marked).indexes
        typed = first.transcript.text[first.index : last.index + 1]
        if marked.isupper() and text.isupper() and not typed.isupper():  # The capitals are the style's.
            text = text.capitalize() if typed[0].isupper() else text.lower()
        request = Request(first.transcript, first.index, last.index + 1, text)
        return widened(request, marked[: lettered[0]], marked[lettered[-1] + 1 :])

    def _insertion(self, caret: int, text: str) -> Request | None:
        """Find a place between two characters. Words that have been put there since may be the very ones asked for."""
        letter = self._letters(caret).start
        before = self.locator.find(letter - 1)
        after = self.locator.find(letter)
        follows = bool(caret and self._letters(caret - 1))
        touched = before if follows else after
        if not touched:
            return None
        transcript = touched.transcript
        if not (before and before.is_followed_by(after)) and not _ends_a_paragraph(touched, follows):
            return None
        index = touched.index + 1 if follows else touched.index
        if not follows and not self._letters(caret):  # It is after a hyphen, or before one.
            index -= transcript.text[index - 1] != " " and self.page.text[caret] == "-"
        return Request(transcript, index, index, text)


def _ends_a_paragraph(found: Found, at_its_end: bool) -> bool:
    """Tell whether a letter is the last of its paragraph, or the first."""
    other = found.letter + 1 if at_its_end else found.letter - 1
    if not 0 <= other < len(found.transcript.letters.text):
        return True
    return Found(found.transcript, other).stretch.paragraph != found.stretch.paragraph


def _outwards(letter: int) -> Iterator[int]:
    for distance in range(_NEIGHBOURHOOD):
        yield letter - distance
        yield letter + distance

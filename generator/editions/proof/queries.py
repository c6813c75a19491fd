"""The open points of a proof, each with its number and the marks that show it on the pages."""

from __future__ import annotations

import math
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from generator.artifacts.proof import Amendment, Dossier, Holder, Phrase
from generator.diagnostics import Diagnostic, Span, Text
from generator.editions.proof.boxes import Rectangle, around
from generator.editions.proof.galley import Galley, Passage, Setting
from generator.editions.proof.phrases import Voice

_QUOTED = re.compile(r"`([^`]+)`|“([^”]+)”|«\s*([^»]+?)\s*»")
_WORD = re.compile(r"\w+(?:[-'’]\w+)*|[^\w\s]+")
_OF_A_FACE = ("overflow", "shrunk")
_GAME = "game.yaml"  # Its neighbouring lines have nothing to do with one another.


@dataclass(frozen=True)
class Mark:
    """What a query highlights on one page."""

    page: int
    boxes: tuple[Rectangle, ...]
    framed: bool = False  # A whole row, block or card, rather than words.


@dataclass(frozen=True)
class Query:
    """A note in the right margin."""

    kind: str  # A severity, `review` or `changed`.
    heading: str
    span: Span
    message: str
    details: tuple[str, ...]
    marks: tuple[Mark, ...]
    code: str = ""
    number: int = 0  # 0 for what is not open, or only echoes another: it stays out of the summary.


def queries(galley: Galley, dossier: Dossier, say: Voice) -> list[Query]:
    """In the order of the pages, then those that are on none."""
    finder = _Finder(galley, dossier)
    found = [
        Query(d.severity, f"{say(d.severity)} · {d.code}", d.span, d.message, _details(d), finder.marks(d), d.code)
        for d in dossier.diagnostics
    ]
    found += (
        Query("review", say("review"), holder.extent.start, holder.review, (), finder.whole(holder))
        for holder in galley.trace.reviews
    )
    found.sort(
        key=lambda query: min(((m.page, -round(m.boxes[0].top), m.boxes[0].left) for m in query.marks), default=(1e9,))
    )
    marked = {(mark.page, mark.boxes) for query in found for mark in query.marks}
    echoes = [
        Query("error", say("stand_in"), span, say("stand_in_why"), (), (mark,))
        for span, _, mark in finder.stand_ins
        if (mark.page, mark.boxes) not in marked
    ]
    former = [
        Query("changed", say(f"cut_{one.cut}" if one.cut else "former"), one.spans[-1], one.former, (), finder.at(one))
        for one in dossier.amendments
        if one.former and one.cut != "file"
    ]
    once = {(query.heading, query.message, query.marks): query for query in former}  # Rows may share a merged cell.
    return [*(replace(query, number=number) for number, query in enumerate(found, 1)), *echoes, *once.values()]


def _details(diagnostic: Diagnostic) -> tuple[str, ...]:
    return (*(f"{words} ({span.path}:{span.line})" for span, words in diagnostic.related), diagnostic.hint)


class _Finder:
    def __init__(self, galley: Galley, dossier: Dossier) -> None:
        self.galley, self.dossier = galley, dossier
        self.passages = [passage for page in galley.passages for passage in page]
        self.phrases: dict[tuple[str, int], list[tuple[Setting, Phrase, int, int]]] = defaultdict(list)  # By line.
        self.stand_ins = [(p.place.span, p.place.cause, _on(p)) for p in self.passages if p.place.stands_in]
        for setting in galley.settings:
            for phrase, start, end in setting.phrases():
                first, last = phrase.source.span, phrase.source.at(len(phrase.source))
                for line in range(first.line, last.line + 1):
                    self.phrases[first.path, line].append((setting, phrase, start, end))
                if phrase.stands_in:
                    self.stand_ins += ((first, phrase.cause, mark) for mark in self._letters(setting, start, end))
        self.held: dict[Holder, list[Passage]] = defaultdict(list)
        for passage in (*self.passages, *galley.faces):
            for holder in passage.place.lineage:
                self.held[holder].append(passage)

    def marks(self, diagnostic: Diagnostic) -> tuple[Mark, ...]:
        """At its own place, wherever something stands in for it, and else on the cells that it names."""
        span = diagnostic.span
        caused = [mark for _, cause, mark in self.stand_ins if cause == span]
        own = self._faces(diagnostic) or self._exact(span, diagnostic.message)
        if not own and not caused:
            own = self._near(span) or [mark for place, _ in diagnostic.related for mark in self._exact(place, "")]
        return tuple(sorted(dict.fromkeys([*own, *caused]), key=lambda mark: mark.page))

    def whole(self, holder: Holder) -> tuple[Mark, ...]:
        """On the first page where it is printed."""
        if not (passages := self.held.get(holder)):
            return tuple(self._near(holder.extent.start))
        page = min(passage.page for passage in passages)
        box = around(passage.box for passage in passages if passage.page == page)
        return (Mark(page, (_widened(box, self.galley.passages[page]),), framed=True),)

    def at(self, amendment: Amendment) -> tuple[Mark, ...]:
        """On each page where it is printed; for a cut, the edge at which the passage stood."""
        printed = [*self.galley.faces, *self.passages]
        own = [passage for span in amendment.spans for passage in printed if passage.place.span == span]
        own = own or [*self.galley.wordings_at(amendment.spans)]
        if not amendment.cut or not own:
            return tuple({passage.page: _on(passage) for passage in own}.values())
        # A table ends after its rows, whose places are in another file.
        own += (p for holder, held in self.held.items() if holder.extent.start == amendment.spans[0] for p in held)
        below = amendment.cut == "below"
        page = (max if below else min)(passage.page for passage in own)
        box = around(passage.box for passage in own if passage.page == page)
        edge = box.bottom if below else box.top
        return (Mark(page, (box._replace(bottom=edge, top=edge),)),)

    def _faces(self, diagnostic: Diagnostic) -> list[Mark]:
        """A card's two sides have one place, but not one name."""
        origins = enumerate(self.galley.origins if diagnostic.code in _OF_A_FACE else ())
        named = [(o.name, page) for page, o in origins if o.span == diagnostic.span and o.name in diagnostic.message]
        pages = [page for _, page in sorted(named, key=lambda found: -len(found[0]))[:1]]
        return [Mark(page, (self.galley.faces[page].box,), framed=True) for page in pages]

    def _exact(self, span: Span, message: str) -> list[Mark]:
        on_line = [found for found in self.phrases[span.path, span.line] if _holds(found[1].source, span)]
        # A term holds its own words, and one phrase ends where the next starts: the last to start is meant.
        latest = max((phrase.source.span for _, phrase, _, _ in on_line), default=None)
        marks = [
            mark
            for setting, phrase, start, end in on_line
            if phrase.source.span == latest
            for mark in self._letters(setting, *_stretch(setting, phrase, start, end, span, message))
        ]
        return marks or [_on(passage) for passage in self.passages if passage.place.span == span]

    def _near(self, span: Span) -> list[Mark]:
        """For what is not printed itself: a check, a hidden cell, a row that could not be read."""
        holder = max((h for h in self.held if span in h.extent), key=lambda h: h.extent.start, default=None)
        if span in self.dossier.in_rows and not (holder and holder.is_row):
            return []
        passages = self.held[holder] if holder else [] if span.path == _GAME else self.passages
        if holder and len(passages) == 1 and passages[0].place.stands_in:
            return [_on(passages[0])]
        before = [p for p in passages if p.place.span.path == span.path and p.place.span <= span]
        if holder and (holder.is_row or not before or span == holder.extent.start):
            return list(self.whole(holder))
        return [replace(_on(max(before, key=lambda p: p.place.span)), framed=True)] if before else []

    def _letters(self, setting: Setting, start: int, end: int) -> Iterator[Mark]:
        return (Mark(page, tuple(boxes)) for page, boxes in self.galley.boxes(setting.letters[start:end]).items())


def _widened(box: Rectangle, passages: list[Passage]) -> Rectangle:
    """To the measure of its column, since a table is wider than its words."""
    wall = min((p.box.left for p in passages if p.box.left > box.right and p.box.level_with(box)), default=math.inf)
    column = (p.box.right for p in passages if p.box.left < box.right < p.box.right < wall)
    return box._replace(right=max(column, default=box.right))


def _on(passage: Passage) -> Mark:
    return Mark(passage.page, (passage.box,))


def _holds(text: Text, span: Span) -> bool:
    return text.span <= span <= text.at(len(text))


def _stretch(setting: Setting, phrase: Phrase, start: int, end: int, span: Span, message: str) -> tuple[int, int]:
    """A place has no end: it is the words that the message quotes, if they are there, or else one word."""
    if phrase.kind != "typed":
        inner = [(first, last) for p, first, last in setting.phrases() if _holds(phrase.source, p.source.span)]
        return (start, end) if phrase.text else (inner[0][0], end)
    at, text = start + bisect_left(range(len(phrase.source)), span, key=phrase.source.at), setting.text
    quotes = ("".join(groups).split() for groups in _QUOTED.findall(message))
    patterns = (r"\s+".join(map(re.escape, words)) for words in quotes if words)
    quoted = _covering((match for pattern in patterns for match in re.finditer(f"(?i){pattern}", text)), at)
    nearest = min(_WORD.finditer(text), key=lambda word: max(word.start() - at, at + 1 - word.end()), default=None)
    return max([*quoted, nearest.span() if nearest else (start, end)], key=lambda found: found[1] - found[0])


def _covering(matches: Iterable[re.Match[str]], at: int) -> list[tuple[int, int]]:
    return [match.span() for match in matches if match.start() <= at < match.end()]

"""Finds on a master's pages the words that were handed to its templates, letter by letter."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from generator.artifacts.job import Master
from generator.artifacts.letters import folded
from generator.artifacts.proof import Line, Phrase, Place, Trace, Wording
from generator.diagnostics import Span
from generator.editions.proof.boxes import Rectangle, around, box_of

_LONGEST_POINTER = 120  # In letters: the page or the booklet that follows a reference.


class Letter(NamedTuple):
    """Where one letter is printed."""

    page: int  # From 0.
    line: int
    column: int


@dataclass(frozen=True)
class Passage:
    """What one page holds of a paragraph, a cell or a title."""

    page: int
    box: Rectangle
    place: Place


@dataclass(frozen=True)
class Setting:
    """A wording as it was set."""

    wording: Wording
    letters: list[Letter | None]  # One for each of its characters; a space has none.

    @property
    def text(self) -> str:
        return "".join(phrase.text for phrase in self.wording.phrases)

    def phrases(self) -> Iterator[tuple[Phrase, int, int]]:
        start = 0
        for phrase in self.wording.phrases:
            yield phrase, start, start + len(phrase.text)
            start += len(phrase.text)


class _Stream:
    def __init__(self) -> None:
        self.letters: list[Letter] = []
        self.text = ""

    def extend(self, page: int, number: int, line: Line) -> None:
        self.letters += (Letter(page, number, i) for i, character in enumerate(line.text) for _ in folded(character))
        self.text += "".join(map(folded, line.text))

    def breaks_at(self, index: int) -> bool:
        """Whether a line of words starts or ends there."""
        return index in (0, len(self.letters)) or self.letters[index - 1][:2] != self.letters[index][:2]


class Galley:
    """A master's text, with the source of each passage."""

    def __init__(self, master: Master | None, trace: Trace) -> None:
        self.origins, self.trace = master.origins if master else (), trace
        self.sizes = master.piece.sizes(master.pages) if master else ()
        self.piece = master.piece if master else None
        self.settings: list[Setting] = []
        self._taken: dict[Letter, Wording] = {}
        pages = defaultdict(list)
        for page, origin in enumerate(self.origins):
            pages[origin.name, origin.span].append(page)
        for part, (_, wordings) in trace.parts.items():
            self._set(pages[part], wordings)
        self.passages = [list(self._passages(page)) for page in range(len(self.origins))]
        self.faces = [self._face(page) for page in range(len(self.origins))]

    def boxes(self, letters: Iterable[Letter | None]) -> dict[int, list[Rectangle]]:
        """By page, one for each line."""
        found: dict[int, list[Rectangle]] = defaultdict(list)
        for (page, number), run in groupby(filter(None, letters), key=lambda letter: letter[:2]):
            columns = [letter.column for letter in run]
            box, boxes = box_of(self.origins[page].lines[number], columns[0], columns[-1] + 1), found[page]
            box = box.inside(self.sizes[page])
            boxes.append(around([boxes.pop(), box]) if boxes and boxes[-1].level_with(box) else box)
        return found

    def wordings_at(self, spans: Collection[Span]) -> Iterator[Passage]:
        """What is typed there and is no passage of its own, as a table's title or a column's label."""
        if settings := [setting for setting in self.settings if setting.wording.source.span in spans]:
            known = {passage.place.span for page in self.passages for passage in page}
            for setting in (setting for setting in settings if setting.wording.source.span not in known):
                for page, boxes in self.boxes(setting.letters).items():
                    yield Passage(page, around(boxes), setting.wording.source)

    def _set(self, pages: list[int], wordings: list[Wording]) -> None:
        whole, placed = _Stream(), defaultdict[int | None, _Stream](_Stream)
        for page in pages:
            for number, line in enumerate(self.origins[page].lines):
                whole.extend(page, number, line)
                placed[line.place].extend(page, number, line)
        # The longest first, so that a label does not take the same word in its cell.
        left = sorted(wordings, key=lambda wording: -sum(len(phrase.text) for phrase in wording.phrases))
        left = [w for w in left if not (self._is_own(w) and self._find(w, placed[w.near], roughly=True))]
        left = [w for w in left if not any(self._find(w, placed[place]) for place in (w.near, w.near - 1))]
        left = [w for w in left if not self._find(w, placed[None], alone=True)]
        for wording in left:
            self._find(wording, whole, alone=True)

    def _is_own(self, wording: Wording) -> bool:
        return any(place.span == wording.source.span for place in self.trace.places[wording.near : wording.near + 1])

    def _find(self, wording: Wording, stream: _Stream, roughly: bool = False, alone: bool = False) -> bool:
        if not stream.text:
            return False
        chunks = [""]
        for phrase in wording.phrases:
            chunks[-1] += "".join(map(folded, phrase.text))
            chunks += [""] if phrase.kind == "reference" else []
        indexes: Sequence[int | None] = self._exactly(chunks, stream, alone)
        if not indexes and roughly:  # A template may cut a cell up, or add to it.
            blocks = SequenceMatcher(None, "".join(chunks), stream.text, autojunk=False).get_matching_blocks()
            pairs = {a + i: b + i for a, b, size in blocks if size > 2 for i in range(size)}
            indexes = [pairs.get(index) for index in range(sum(map(len, chunks)))] if pairs else []
        if not indexes:
            return False
        letters, following = list[Letter | None](), iter(None if i is None else stream.letters[i] for i in indexes)
        for character in (character for phrase in wording.phrases for character in phrase.text):
            own = [next(following) for _ in folded(character)]
            letters.append(own[0] if own else None)
        self._taken.update((letter, wording) for letter in letters if letter)
        self.settings.append(Setting(wording, letters))
        return True

    def _exactly(self, chunks: list[str], stream: _Stream, alone: bool) -> list[int]:
        start = -1
        while chunks[0] and (start := stream.text.find(chunks[0], start + 1)) >= 0:
            if stream.letters[start] in self._taken or (alone and not stream.breaks_at(start)):
                continue
            indexes, end = list[int](), start
            for chunk in chunks:
                if (found := stream.text.find(chunk, end, end + len(chunk) + _LONGEST_POINTER)) < 0:
                    break
                indexes += range(found, end := found + len(chunk))
            else:
                if not alone or len(chunks) > 1 or stream.breaks_at(end) or not stream.text[end].isalnum():
                    return indexes
        return []

    def _passages(self, page: int) -> Iterator[Passage]:
        found: dict[tuple[int | None, int], tuple[Place, list[Rectangle]]] = {}
        for number, line in enumerate(self.origins[page].lines):
            if line.place is not None and line.place < len(self.trace.places):
                place = self.trace.places[line.place]
            elif wording := next(filter(None, (self._taken.get(Letter(page, number, i)) for i in range(3))), None):
                place = wording.source
            else:
                continue
            found.setdefault((line.place, id(place)), (place, []))[1].append(box_of(line))
        yield from (Passage(page, around(boxes).inside(self.sizes[page]), place) for place, boxes in found.values())

    def _face(self, page: int) -> Passage:
        """The page as a whole: a card, or one of a chapter's."""
        origin, size = self.origins[page], self.sizes[page]
        lineage, _ = self.trace.parts.get((origin.name, origin.span), ((), []))
        return Passage(page, Rectangle(0, 0, size.width, size.height), Place(origin.span, lineage))

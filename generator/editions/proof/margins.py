"""One page on its wider sheet: sources on the left, queries on the right. What does not fit takes another column."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from generator.artifacts.proof import Dossier
from generator.diagnostics import Span
from generator.editions.lettering import Lettering
from generator.editions.proof.boxes import Rectangle
from generator.editions.proof.canvas import Canvas, make_lettering, wrap_text
from generator.editions.proof.die import draw_die
from generator.editions.proof.galley import Galley
from generator.editions.proof.phrases import Voice
from generator.editions.proof.queries import Mark, Query
from generator.editions.proof.sources import Reference, references
from generator.editions.proof.stacking import stack_labels
from generator.geometry.sizes import Size

_EDGE, _HEAD, _GUTTER = 8.0, 17.0, 6.0  # Round the sheet, above the page, and beside it.
_SOURCES, _NOTES, _BETWEEN = 47.0, 58.0, 3.0  # A column on the left, one on the right, and the space between two.
_LOWEST = 88.0  # The least height of a margin, which holds the longest note.
_SMALL, _PITCH = 2.45, 2.9  # The type of a source, and its line.
_TEXT, _LEADING, _PAD = 2.75, 3.3, 1.3  # The same for a note, and its padding.
_MOST_LINES, _MOST_DETAILS = 12, 4


@dataclass(frozen=True)
class _Note:
    query: Query
    marks: list[Mark]
    lines: list[tuple[Lettering, str]]  # With their colours.

    @property
    def height(self) -> float:
        return (1 + len(self.lines)) * _LEADING + 2 * _PAD

    @property
    def level(self) -> float:
        return self.marks[0].boxes[0].top


class ProofPage:
    """One page of the master, between its sources and its notes."""

    def __init__(self, galley: Galley, page: int, queries: Sequence[Query], dossier: Dossier, say: Voice) -> None:
        self.galley, self.page, self.say, self.canvas = galley, page, say, Canvas()
        self.trim, face = galley.sizes[page], galley.faces[page]
        self.references = references(galley, page, dossier.changed)
        self.face = Reference(face.box, face.place.span, face.place.lineage, face.place.span in dossier.changed)
        marked = ((query, [mark for mark in query.marks if mark.page == page]) for query in queries)
        self.notes = sorted((_note(*both) for both in marked if both[1]), key=lambda note: -round(note.level))
        self.room = max(self.trim.height, _LOWEST)
        self._sunk = self.room - self.trim.height  # A small page hangs from the top of its margins.
        self._sources = self._stacked_sources()
        self._notes = stack_labels(
            [(note.level + self._sunk + _PAD, note.height + 1) for note in self.notes], self.room
        )
        self.x, self.y = _EDGE + _columns(self._sources) * _SOURCES + _GUTTER, _EDGE + self._sunk
        right = _GUTTER + _columns(self._notes) * (_NOTES + _BETWEEN) - _BETWEEN + _EDGE
        self.size = Size(self.x + self.trim.width + right, _EDGE + self.room + _HEAD)

    @property
    def changed(self) -> bool:
        barred = any(reference.changed for reference in (self.face, *self.references))
        return barred or any(note.query.kind == "changed" for note in self.notes)

    def _stacked_sources(self) -> list[tuple[int, float]]:
        """Each is level with its passage if it can be. On a crowded page, those with a key stand further out."""
        crowded = len(self.references) * _PITCH > self.room * 0.5
        placed: dict[int, tuple[int, float]] = {}
        for apart in (False, True):
            tops = {i: one.box.top for i, one in enumerate(self.references) if apart == (crowded and bool(one.key))}
            order, first = sorted(tops, key=lambda i: -round(tops[i])), _columns([*placed.values()]) * apart
            spots = stack_labels([(tops[index] + self._sunk, _PITCH) for index in order], self.room)
            placed |= {index: (first + column, top) for index, (column, top) in zip(order, spots, strict=True)}
        return [placed[index] for index in range(len(placed))]

    def draw(self, title: str, cited: Sequence[Rectangle]) -> Canvas:
        canvas = self.canvas
        canvas.frame(self._moved(self.face.box), "rule", 0.2)
        if self.galley.piece:
            draw_die(canvas, self.galley.piece, self.x, self.y)
        self._head(title)
        for box in cited:
            canvas.tint(self._moved(box).grown(0.3, 0.2), "cited")
        for reference, (column, top) in zip(self.references, self._sources, strict=True):
            self._source(reference, column, _EDGE + top)
        if self.face.changed and not any(one.changed for one in self.references):  # Its picture, or its copies.
            self._bars(self.face)
        badges: list[Rectangle] = []
        for note, (column, top) in zip(self.notes, self._notes, strict=True):
            self._note(note, column, _EDGE + top)
            for mark in note.marks if note.query.kind != "changed" else ():
                self._mark(note.query, mark, badges)
        return canvas

    def _moved(self, box: Rectangle) -> Rectangle:
        return box.moved(self.x, self.y)

    def _head(self, title: str) -> None:
        canvas, y, right = self.canvas, self.size.height - _EDGE - 3, self.size.width - _EDGE
        canvas.write(make_lettering(title, _TEXT).within(self.x - _EDGE - _GUTTER), _EDGE, y, "muted")
        canvas.write(folio := make_lettering(self.say("page", self.page + 1), 4, bold=True), self.x, y)
        x = self.x + folio.width + 4
        for words, role in [(_named(self.face.span), "muted"), *self._tags(self.face)]:
            canvas.write(lettering := make_lettering(words, _TEXT).within(right - x), x, y, role)
            x += lettering.width + 2
        canvas.line([(_EDGE, y - 2.2), (right, y - 2.2)], "rule", 0.15)

    def _tags(self, reference: Reference) -> list[tuple[str, str]]:
        return [(self.say(role), role) for role in (reference.flag, "changed" if reference.changed else None) if role]

    def _source(self, reference: Reference, column: int, top: float) -> None:
        canvas, x, y = self.canvas, self.x - _GUTTER - column * _SOURCES, top - _SMALL * 0.9
        if reference.key:
            box = self._moved(reference.box)
            key = Lettering(reference.key, 1.7)
            width = max(key.width + 0.8, key.size)
            canvas.badge(key.text, box.right + 0.7, box.top - 1.6, "muted", key.size)  # A bullet may be on its left.
            canvas.badge(key.text, x - width, y, "muted", key.size)
            x -= width + 0.8
        tags = [(make_lettering(words, _SMALL), role) for words, role in self._tags(reference)]
        room = _SOURCES - 1 - 4 * bool(reference.key) - sum(tag.width + 1.2 for tag, _ in tags)
        source = make_lettering(_named(reference.span), _SMALL)
        source = Lettering(source.text, _SMALL * min(1, room / source.width))  # Whole, or it would lead nowhere.
        for words, role in [(source, "muted"), *tags]:
            canvas.write(words, x - words.width, y, role)
            x -= words.width + 1.2
        self._bars(reference)

    def _bars(self, reference: Reference) -> None:
        box = self._moved(reference.box).grown(0, 0.5)
        # Beside its own column, or else in the gutter.
        flag, change, width = (
            (box.left - 3.6, box.left - 2.9, 0.5) if reference.key else (self.x - 3.6, self.x - 1.7, 0.9)
        )
        if reference.flag:
            self.canvas.line([(flag, box.top), (flag, box.bottom)], reference.flag, width, reference.flag == "outdated")
        if reference.changed:
            self.canvas.line([(change, box.top), (change, box.bottom)], "changed", width)

    def _note(self, note: _Note, column: int, top: float) -> None:
        canvas, query, edge = self.canvas, note.query, self.x + self.trim.width
        left = edge + _GUTTER + column * (_NOTES + _BETWEEN)
        canvas.fill(Rectangle(left, top - note.height, left + _NOTES, top), query.kind, 0.07)
        canvas.fill(Rectangle(left, top - note.height, left + 0.5, top), query.kind)
        x, y = left + 0.5 + _PAD, top - _PAD - _TEXT * 0.9
        if not column:
            level = self.y + max(note.level - 1.4, note.marks[0].boxes[0].bottom)
            canvas.line([(edge, level), (edge + 1.5, level), (left - 1, y + 0.8), (left, y + 0.8)], query.kind, 0.2)
        indent = canvas.badge(str(query.number), x, y, query.kind, 2.4) + 1.2 if query.number else 0
        canvas.write(
            make_lettering(query.heading, _TEXT, bold=True).within(_NOTES - 4 - indent), x + indent, y, query.kind
        )
        for number, (words, role) in enumerate(note.lines, 1):
            canvas.write(words, x, y - number * _LEADING, role)

    def _mark(self, query: Query, mark: Mark, badges: list[Rectangle]) -> None:
        canvas = self.canvas
        boxes = [self._moved(box).grown(*(0.9, 0.6) if mark.framed else (0.3, 0.25)) for box in mark.boxes]
        for box in boxes:
            if query.kind == "review":
                canvas.corners(box, query.kind, 0.5)
            elif mark.framed:
                canvas.frame(box, query.kind, 0.3)
            else:
                canvas.tint(box, query.kind)
                canvas.line([(box.left, box.bottom), (box.right, box.bottom)], query.kind, 0.3)
        text = "\n".join([query.message, *query.details, str(query.span)])
        canvas.comment(boxes, query.kind, query.heading, text)
        if query.number:
            # Between two lines, where it hides least.
            spot = Rectangle(0, 0, 0.8 + 0.95 * len(str(query.number)), 1.7).moved(
                boxes[-1].right - 0.6, boxes[-1].top - 0.4
            )
            while any(
                spot.level_with(other) and other.left < spot.right + 0.5 and spot.left < other.right + 0.5
                for other in badges
            ):
                spot = spot.moved(-1, 0)
            badges.append(spot)
            canvas.badge(str(query.number), spot.left, spot.bottom + 0.35, query.kind, 1.7)


def _note(query: Query, marks: list[Mark]) -> _Note:
    room = _NOTES - 0.5 - 2 * _PAD
    lines = [(line, "ink") for line in wrap_text(query.message, _TEXT, room, _MOST_LINES)]
    if query.kind == "changed":
        return _Note(query, marks, lines)
    details = [*query.details[:-1][: _MOST_DETAILS - 1], *query.details[-1:], _named(query.span)]  # The hint is last.
    lines += (
        (line, "muted") for words in details for line in wrap_text(words, _SMALL, room, 3 if len(details) < 4 else 2)
    )
    return _Note(query, marks, lines)


def _named(span: Span) -> str:
    return f"{span.path}:{span.line}"


def _columns(placed: Sequence[tuple[int, float]]) -> int:
    return 1 + max((column for column, _ in placed), default=0)

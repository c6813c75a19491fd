"""The first sheet of a proof, which sums up what is open. What it cannot hold goes after the last page."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from generator.artifacts.folios import ranges
from generator.artifacts.proof import Dossier
from generator.editions.proof.boxes import Rectangle
from generator.editions.proof.canvas import Canvas, make_lettering, wrap_text
from generator.editions.proof.phrases import Voice
from generator.editions.proof.queries import Query
from generator.geometry.sizes import Size

_KINDS = ("error", "warning", "note", "review")
_SMALLEST = Size(210, 235)
_EDGE, _FOOT = 16.0, 18.0
_TEXT, _SMALL, _LEADING = 3.1, 2.7, 3.9
_PAGES, _MESSAGE = 9.0, 27.0  # Where these columns start.
_SOURCE = 60.0  # The width of the last one.


def page_list(pages: Iterable[int]) -> str:
    """The folios of pages counted from 0: `3–5, 9`."""
    return ranges({page + 1 for page in pages}).replace("-", "–")


class Summary:
    """The sheets that list a proof's queries."""

    def __init__(self, like: Size, say: Voice) -> None:
        """It takes the size of the other sheets, unless they are those of cards or of a box."""
        fitting = _SMALLEST.width <= like.width <= 330 and _SMALLEST.height <= like.height <= 330
        self.size, self.say = like if fitting else Size(210, 297), say
        self.sheets = [Canvas()]
        self._y, self._right = self.size.height - _EDGE, self.size.width - _EDGE

    def write(
        self, title: str, pages: int, queries: Sequence[Query], keys: Mapping[str, list[int]], since: str
    ) -> None:
        """`keys` gives the pages on which each kind of flag or tint is found."""
        self._line(self.say("proof").upper(), 3.4, "muted", 2)
        self._line(title, 9, "ink", 9.5)
        self._y -= 3.5
        self.sheets[0].line([(_EDGE, self._y), (self._right, self._y)], "ink", 0.7)
        self._tally(pages, queries)
        for role, flagged in keys.items():
            self._key(role, self.say(f"key_{role}", since), flagged)
        if not pages:
            self._line(self.say("no_pages"), 4.2, "error", 10)
        if not queries:
            self._line(self.say("all_clear"), 4.2, "ink", 12)
        # The errors first, wherever they are, since they stop the build.
        ranked = sorted(queries, key=lambda query: _KINDS.index(query.kind))
        for (kind, marked), group in groupby(ranked, key=lambda query: (query.kind, bool(query.marks))):
            self._make_room(22)
            self._line(self.say(f"{kind}s") + ("" if marked else f", {self.say('off_pages')}"), 3.8, kind, 8)
            self._y -= 2
            for query in group:
                self._query(query)

    def list_deleted(self, dossier: Dossier) -> None:
        """A whole file has no neighbour to be noted beside."""
        if gone := [one for one in dossier.amendments if one.cut == "file"]:
            self._make_room(22)
            self._line(self.say("cut_files", dossier.since), 3.8, "ink", 8)
            self._y -= 1
        for one in gone:
            self._make_room(5)
            self._y -= 5
            words = make_lettering(" · ".join(filter(None, [one.spans[0].path, one.former])), _TEXT)
            self.sheets[-1].write(words.within(self._right - _EDGE), _EDGE, self._y)

    def _line(self, text: str, size: float, role: str, below: float) -> None:
        self._y -= below
        self.sheets[-1].write(make_lettering(text, size, bold=True).within(self._right - _EDGE), _EDGE, self._y, role)

    def _tally(self, pages: int, queries: Sequence[Query]) -> None:
        counts = [(kind, f"{kind}s", sum(query.kind == kind for query in queries)) for kind in _KINDS]
        canvas, pitch, top = self.sheets[-1], (self._right - _EDGE + 3) / (len(counts) + 1), self._y - 4
        for index, (role, name, count) in enumerate([("ink", "pages", pages), *counts]):
            x, role = _EDGE + index * pitch, role if count else "muted"
            canvas.fill(Rectangle(x, top - 16, x + pitch - 3, top), role, 0.07)
            canvas.write(make_lettering(str(count), 7, bold=True), x + 3, top - 8, role)
            canvas.write(make_lettering(self.say(name), _TEXT), x + 3, top - 13, role)
        self._y = top - 19

    def _key(self, role: str, name: str, pages: list[int]) -> None:
        canvas, x = self.sheets[-1], _EDGE + 62
        self._y -= 5
        if role == "cited":
            canvas.tint(Rectangle(_EDGE, self._y - 0.7, _EDGE + 6, self._y + 2.6), role)
        else:
            canvas.line([(_EDGE, self._y + 0.9), (_EDGE + 6, self._y + 0.9)], role, 0.9, dashed=role == "outdated")
        canvas.write(make_lettering(name, _TEXT).within(x - _EDGE - _PAGES - 2), _EDGE + _PAGES, self._y)
        listed = self.say("p", page_list(pages)) if pages else self.say("nowhere")
        for index, line in enumerate(wrap_text(listed, _TEXT, self._right - x, 6)):
            self._y -= _LEADING * bool(index)
            canvas.write(line, x, self._y, "muted")

    def _query(self, query: Query) -> None:
        x, pages = _EDGE + _MESSAGE, [mark.page for mark in query.marks]
        room = self._right - _SOURCE - 4 - x
        lines = [(line, "ink") for line in wrap_text(query.message, _TEXT, room, 12)]
        details = () if pages else query.details[-8:]  # What is on a page has them in its margin.
        lines += ((line, "muted") for words in details for line in wrap_text(words, _SMALL, room, 3))
        source = wrap_text(" · ".join(filter(None, [str(query.span), query.code])), _SMALL, _SOURCE, 3)
        height = max(len(lines), len(source)) * _LEADING + 1.8
        self._make_room(height)
        canvas, y = self.sheets[-1], self._y - _LEADING
        canvas.line([(_EDGE, self._y), (self._right, self._y)], "rule", 0.15)
        canvas.badge(str(query.number), _EDGE, y, query.kind, _SMALL)
        folios = self.say("p", page_list(pages)) if pages else "—"
        for index, line in enumerate(wrap_text(folios, _TEXT, _MESSAGE - _PAGES - 2, len(lines))):
            canvas.write(line, _EDGE + _PAGES, y - index * _LEADING)
        for index, (line, role) in enumerate(lines):
            canvas.write(line, x, y - index * _LEADING, role)
        for index, line in enumerate(source):
            canvas.write(line, self._right - _SOURCE, y - index * _LEADING, "muted")
        canvas.links += [(Rectangle(_EDGE, self._y - height, self._right, self._y), page) for page in pages[:1]]
        self._y -= height

    def _make_room(self, height: float) -> None:
        if self._y - height < _FOOT:
            if len(self.sheets) == 1:
                self.sheets[0].write(make_lettering(self.say("continued"), _TEXT), _EDGE, _FOOT - 6, "muted")
            self.sheets.append(Canvas())
            self._y = self.size.height - _EDGE
            self._line(self.say("continuation"), 4.2, "ink", 3)
            self._y -= 4

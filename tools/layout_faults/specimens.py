"""Single cards, sides and chapters of the real games, each with the words on it that an edit can aim at."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random

import pypdfium2

from generator import pipeline
from generator.artifacts.job import Job, Master
from generator.artifacts.proof import Line
from generator.components.booklet import Booklet
from generator.compose import compose
from generator.diagnostics import Diagnostic, Report, Span
from generator.geometry.sizes import BLEED, POINTS_PER_MM, Size
from generator.typeset import typeset

_LONGEST_PART = 14_000  # Characters of HTML: a chapter of about five pages.
_PARTS_OF_A_COMPONENT = 3
_PAGES_OF_A_BOOKLET = 40  # For the depth of a box.
_WORD = re.compile(r"[^\W\d_]{4,}")
_TAG = re.compile(r"<[^<>]*>")
_BLOCKS = ("p", "div", "h1", "h2", "h3", "li")


@dataclass(frozen=True)
class Target:
    """A word that starts a run of text, and is written only once in its part."""

    page: int
    line: Line
    start: int  # In the HTML.
    end: int


@dataclass(frozen=True)
class Specimen:
    """A job of one part, with its pages as they are before any edit."""

    game: str
    job: Job
    master: Master

    @property
    def html(self) -> str:
        return self.job.parts[0].html

    @cached_property
    def targets(self) -> list[Target]:
        text = _TAG.sub(lambda tag: " " * len(tag[0]), self.html)
        written = {word[0].casefold(): word.span() for word in _WORD.finditer(text)}
        counts = Counter(word.casefold() for word in _WORD.findall(text))
        return [
            Target(page, line, *written[word[0].casefold()])
            for page, origin in enumerate(self.master.origins)
            for line in origin.lines
            if not line.turn and (word := _WORD.match(line.text)) and counts[word[0].casefold()] == 1
        ]

    def size(self, target: Target) -> Size:
        return self.job.piece.sizes(self.master.pages)[target.page]

    def source(self, target: Target) -> Span:
        place = target.line.place
        return self.job.parts[0].span if place is None else self.job.places[place]

    def is_in_a_block(self, target: Target) -> bool:
        """Whether the element that ties it to its source is a paragraph, a heading or the like."""
        tag = re.search(rf'<(\w+)[^<>]*\sdata-at="{target.line.place}"', self.html)
        return bool(tag and tag[1] in _BLOCKS)

    def ground(self, target: Target) -> tuple[int, ...]:
        """The commonest colour around the first letters of a target."""
        area, per_mm = target.line.area, 12
        left, bottom = area.x + BLEED, self.size(target).height + BLEED - area.y
        box = (left, bottom - area.size.height, left + min(area.size.width, 2 * target.line.em), bottom)
        with closing(pypdfium2.PdfDocument(self.master.pdf)) as document:
            picture = document[target.page].render(scale=per_mm / POINTS_PER_MM).to_pil().convert("RGB")
        around = picture.crop([round(side * per_mm) for side in box])
        return tuple(max(around.getcolors(around.width * around.height))[1])

    def faults(self, html: str, css: str) -> list[Diagnostic]:
        """Typeset it again with that HTML, and that CSS after the game's own."""
        edited = replace(self.job, parts=(replace(self.job.parts[0], html=html),), style=self.job.style + css)
        return _typeset(edited)[1]


def specimens(folder: Path, random: Random) -> Iterator[Specimen]:
    """Take a few short parts of each component of a game."""
    game, _ = pipeline.check(folder)
    assert game is not None
    lengths = {name: _PAGES_OF_A_BOOKLET for name, one in game.components.items() if isinstance(one, Booklet)}
    for _, whole, _ in compose(game, pages=lengths):
        assert whole is not None
        short = [i for i, part in enumerate(whole.parts) if "data-at" in part.html and len(part.html) < _LONGEST_PART]
        for index in random.sample(short, min(len(short), _PARTS_OF_A_COMPONENT)):
            piece = replace(whole.piece, mounts=whole.piece.mounts[index : index + 1])
            job = replace(whole, piece=piece, parts=(whole.parts[index],), filler=None, closing=0)
            master, faults = _typeset(job)
            if master is None or faults:
                raise ValueError(f"{folder.name}: {job.parts[0].name} has faults of its own: {faults}")
            if (specimen := Specimen(folder.name, job, master)).targets:
                yield specimen


def _typeset(job: Job) -> tuple[Master | None, list[Diagnostic]]:
    """A part that is set alone refers to pages that are not there, which is no fault of its layout."""
    report = Report()
    master = typeset(job, report, despite_errors=True)
    faults = (found for found in report if found.severity != "note" and found.code != "folio")
    return master, [found for found in faults if not found.message.startswith("No anchor")]

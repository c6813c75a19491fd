"""Typesets a game, and notes where each printed word was typed.

That truth comes from the typesetter's own boxes, which `boxwright comments` never sees.
"""

from __future__ import annotations

import json
import re
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import astuple, dataclass
from functools import cache
from pathlib import Path

import pypdfium2

from generator import pipeline
from generator.artifacts.job import Master
from generator.artifacts.letters import Letters
from generator.artifacts.proof import Dossier, Trace
from generator.diagnostics import Report, Text
from generator.editions.digital.files import trim
from generator.editions.proof.files import proof
from generator.editions.proof.galley import Galley, Letter
from generator.geometry.sizes import POINTS_PER_MM
from generator.model.game import Game
from generator.pipeline.scheduler import Scheduler
from generator.typeset import typeset
from tools.comments.viewers import Viewer

_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Word:
    """A typed word, and the first of its characters on a page of the digital file."""

    component: str
    page: int
    character: int
    text: str
    path: str
    offset: int


def printed_words(game_folder: Path, folder: Path) -> list[Word]:
    """Fill a folder with a copy of the game and with its PDFs, unless it has them already. List the words."""
    listing = folder / "words.json"
    if not listing.exists():
        shutil.copytree(game_folder, folder / "game", dirs_exist_ok=True)
        game, report = pipeline.check(folder / "game")
        assert game and not report.failed
        listing.write_text(json.dumps([astuple(word) for word in _print(game, report, folder)]), "utf-8")
    return [Word(*fields) for fields in json.loads(listing.read_text("utf-8"))]


def _print(game: Game, report: Report, folder: Path) -> Iterator[Word]:
    scheduler = Scheduler(game, lambda job: job.piece.id, {})
    for name in sorted(game.components, key=lambda name: name in scheduler.waiting):
        [(_, job, _)] = scheduler.compose([name], despite=[])
        assert job and job.trace
        master = typeset(job, Report(), despite_errors=True)
        assert master
        scheduler.add(name, job)
        scheduler.record_pages(name, master.pages, master.anchors)
        digital = trim(master).data
        (folder / f"{name}.digital.pdf").write_bytes(digital)
        (folder / f"{name}.proof.pdf").write_bytes(proof(job.piece, master, job.trace, Dossier(tuple(report))).data)
        yield from _words(game, master, job.trace, digital)


def _words(game: Game, master: Master, trace: Trace, digital: bytes) -> Iterator[Word]:
    galley = Galley(master, trace)
    templates = " ".join(source.content for source in game.files.own_templates(Report()).values())
    viewer = Viewer(digital)
    sources = cache(game.files.source)
    by_page: dict[int, list[tuple[Text, list[Letter | None]]]] = {}
    for typed, letters in (*_prose(galley, templates), *_values(game, galley)):
        for word in _WORD.finditer(typed):
            if first := letters[word.start()]:
                by_page.setdefault(first.page, []).append((typed.cut(*word.span()), letters[word.start() : word.end()]))
    with closing(pypdfium2.PdfDocument(digital)) as document:
        for page, words in by_page.items():
            if master.padding and page >= master.padding.start:  # From there on, the two files' pages differ.
                continue
            text = viewer.text(page)
            characters = document[page].get_textpage()
            for typed, letters in words:
                box = galley.boxes(letters)[page][0]
                x = (box.left + box.right) / 2 * POINTS_PER_MM
                y = (box.bottom + box.top) / 2 * POINTS_PER_MM
                start = characters.get_index(x, y, 2, 2)
                while start and start > 0 and text[start - 1].isalnum():
                    start -= 1
                found = None if start is None or start < 0 else _WORD.match(text.replace("\x02", "x"), start)
                if found and len(found[0]) >= len(typed) and _is_printed_as(typed, text[found.start() : found.end()]):
                    file = sources(typed.source.path)
                    yield Word(master.piece.id, page, found.start(), str(typed), file.path, file.index_of(typed.span))


def _is_printed_as(typed: str, printed: str) -> bool:
    return printed.split("\x02")[0].casefold() == typed.casefold() or (
        printed.replace("\x02", "").casefold() == typed.casefold()
    )


def _prose(galley: Galley, templates: str) -> Iterator[tuple[Text, list[Letter | None]]]:
    """Find the prose whose box names its source. A title's box does not: it counts if nothing else is so worded."""
    typed = Counter(Letters.of(text).text for text, _ in {(s.text, s.wording.source.span) for s in galley.settings})
    printed = Letters.of(" ".join(line.text for origin in galley.origins for line in origin.lines)).text
    elsewhere = Letters.of(templates).text
    for setting in galley.settings:
        first = next(filter(None, setting.letters), None)
        place = None if first is None else galley.origins[first.page].lines[first.line].place
        letters = Letters.of(setting.text).text
        is_named = place is not None and galley.trace.places[place].span == setting.wording.source.span
        if is_named or (typed[letters] == 1 and printed.count(letters) == 1 and letters not in elsewhere):
            for phrase, start, end in setting.phrases():
                if phrase.kind == "typed":
                    yield phrase.source, setting.letters[start:end]


def _values(game: Game, galley: Galley) -> Iterator[tuple[Text, list[Letter | None]]]:
    """Find the cells of figures and dice."""
    cells = {cell.span: cell.text for cell in game.cells("integer", "number", "range", "threshold", "dice")}
    for page, origin in enumerate(galley.origins):
        for number, line in enumerate(origin.lines):
            typed = None if line.place is None else cells.get(galley.trace.places[line.place].span)
            if typed and line.text.strip() == typed and typed.isalnum():
                yield typed, [Letter(page, number, line.text.index(typed) + index) for index in range(len(typed))]

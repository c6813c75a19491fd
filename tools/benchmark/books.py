"""What columns cost, and what a thick book does. Each is built in one process, so that its memory is the build's."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import pikepdf

from tools.benchmark.imported import chapter_text
from tools.benchmark.runs import THREE_EDITIONS, Cost, built

_GAME = """\
format: 1
title: Mesure
language: fr
components:
  livre: {{kind: booklet, title: Livre, size: {size}, columns: {columns}, margins: kdp, chapters: ["*.md"]}}
"""
_CHAPTERS_FOR_COLUMNS = 20
_CHAPTERS_IN_600_PAGES = 34
_PIECES = 6  # Of 1,000 words, in a chapter of the thick book.


def book_cases(scratch: Path, share: float = 1) -> Iterator[str]:
    """Give one line for each measure. `share` makes the books smaller, for a quick look."""
    count = max(1, round(_CHAPTERS_FOR_COLUMNS * share))
    _build(scratch, "A5", 1, chapters=1, pieces=1)  # It fills the caches, which would count against one column.
    for size in ("A5", "letter"):
        (one, _), (two, _) = (_build(scratch, size, columns, count, pieces=2) for columns in (1, 2))
        times = f"{one.cpu_seconds:.1f} s in one column, {two.cpu_seconds:.1f} s in two"
        yield f"{count} chapters of 2,000 words, {size}: CPU {times}, × {two.cpu_seconds / one.cpu_seconds:.2f}"
    for count in (max(1, round(_CHAPTERS_IN_600_PAGES * share * part)) for part in (0.1, 0.5, 1)):
        cost, pages = _build(scratch, "6x9", 2, count, _PIECES)
        time = f"CPU {cost.cpu_seconds:.1f} s, {cost.cpu_seconds / pages:.3f} s a page"
        yield f"{pages} pages of 6 × 9 in, in two columns: {time}; {cost.megabytes:.0f} MB"


def write_book(game: Path, size: str, columns: int, chapters: int, pieces: int) -> None:
    """Write a book whose chapters have tables, lists, notes, footnotes and links to one another."""
    game.mkdir(exist_ok=True)
    (game / "game.yaml").write_text(_GAME.format(size=size, columns=columns), "utf-8")
    for number in range(chapters):
        other = (number + chapters // 2) % chapters
        link = f"{other}.md#partie-{other * pieces}-2"
        first, *others = (chapter_text(number * pieces + piece, link) for piece in range(pieces))
        untitled = [text.partition("\n")[2] for text in others]
        (game / f"{number}.md").write_text("".join([first, *untitled]), "utf-8")


def _build(scratch: Path, size: str, columns: int, chapters: int, pieces: int) -> tuple[Cost, int]:
    game = scratch / f"book-{size}-{columns}-{chapters}-{pieces}"
    write_book(game, size, columns, chapters, pieces)
    cost = built(game, scratch / "books", *THREE_EDITIONS, "--jobs", "1")
    with pikepdf.open(scratch / "books" / game.name / "digital" / "livre.pdf") as pdf:
        return cost, len(pdf.pages)

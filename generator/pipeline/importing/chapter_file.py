"""Reads a file of a manuscript as a build would, to learn its titles, its words and the pictures that it prints."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from generator.components import KINDS
from generator.diagnostics import Fault, Report, Source, Span
from generator.load.markdown import ProseReader, read_chapters
from generator.load.markdown.inline_nodes import words_of
from generator.model.block import Block
from generator.model.prose import Prose
from generator.model.schema import Spec

# The file is read as if it lay deep in a game. What is left of these folders in a picture's path shows where it starts.
_STAND_IN = "\0/"
_DEPTH = 20


@dataclass(frozen=True)
class NamedPicture:
    """A picture's path. It starts `climb` folders above the manuscript's, or at a site's root if that is None."""

    path: str
    climb: int | None


@dataclass(frozen=True)
class ChapterFile:
    """What a Markdown file holds. Its `name` is its path from the manuscript's folder."""

    name: str
    titles: list[str]
    opens_with_bare_title: bool
    is_empty: bool
    words: str
    pictures: list[NamedPicture]
    has_web_pictures: bool


def read_chapter_file(source: Source, name: str, folder: Path) -> ChapterFile:
    """Read a file. Only a fault that stops all reading is raised: the others are for `check` to report."""
    report = Report()
    try:
        chapters = read_chapters(
            Source(_STAND_IN * _DEPTH + name, source.content), ProseReader(report, KINDS.blocks), has_glossary=False
        )
    except Fault as fault:
        found = fault.diagnostic
        span: Span = replace(found.span, path=str(folder / name))
        raise Fault(found.code, span, found.message, found.hint) from None
    texts = [prose for chapter in chapters for prose in _all_prose(chapter)]
    holders = [*chapters, *(block for prose in texts for block in prose.blocks)]
    blocks = (spec for holder in holders for spec in holder.specs())
    paths = dict.fromkeys(str(path) for block in blocks if isinstance(block, Block) for path in block.pictures())
    paths |= {str(chapter.image): None for chapter in chapters if chapter.image}
    return ChapterFile(
        name=name,
        titles=[words_of(chapter.title.nodes) for chapter in chapters],
        opens_with_bare_title=not chapters[0].blocks,
        is_empty=not any(chapter.blocks or chapter.heading for chapter in chapters),
        words=" ".join(node.text for prose in texts for node in prose.find("text", "code", "listing")),
        pictures=[_named_picture(path) for path in paths],
        has_web_pictures=any(found.code == "file-missing" for found in report),
    )


def _all_prose(holder: Spec) -> Iterator[Prose]:
    """Give the prose of a chapter or a block, and that of the tables that are typed in it."""
    yield from holder.prose()
    for block in holder.specs():
        if isinstance(block, Block) and (table := block.written_table):
            yield from table.spec.prose()
            for cell in (prose for row in table.rows for prose in row.prose()):
                yield cell
                yield from (prose for held in cell.blocks for prose in _all_prose(held))


def _named_picture(path: str) -> NamedPicture:
    left = path.count(_STAND_IN)
    return NamedPicture(path.replace(_STAND_IN, ""), _DEPTH - left if left else None)

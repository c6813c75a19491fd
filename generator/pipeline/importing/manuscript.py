"""Makes a game of a manuscript: a Markdown file, a folder of them, or a Word file. It prints as one booklet."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from generator.diagnostics import Fault, Source, Span
from generator.languages import LANGUAGES
from generator.load.chapter_list import MARKDOWN_SUFFIXES
from generator.model.game import FORMAT
from generator.model.look import DEFAULT_LOOK, LOOK_NAMES
from generator.pipeline.importing.chapter_file import ChapterFile, read_chapter_file
from generator.pipeline.importing.guessed_language import guess_language
from generator.pipeline.importing.guessed_title import title_of_file, title_of_folder
from generator.pipeline.importing.manuscript_folder import chapter_names, tell_of_left_out
from generator.pipeline.importing.manuscript_pictures import copy_pictures
from generator.pipeline.importing.spare_fonts import spare_fonts
from generator.pipeline.importing.word import convert_word
from generator.pipeline.importing.yaml_text import plain_line, quoted, text_file
from generator.system.files import read_bytes, read_source
from generator.system.limits import MAX_TEXT_BYTES

SUFFIXES = (*MARKDOWN_SUFFIXES, ".docx")
_SHORT_CHAPTER = 800  # In words: two A5 pages. With a new page for each, such chapters leave much paper blank.


@dataclass
class _Book:
    """What `game.yaml` declares, and the files that go with it."""

    title: str
    chapters: list[str]
    files: dict[str, bytes]
    words: str
    lengths: list[float]  # Of its chapters, in words.
    subtitle: str = ""
    author: str = ""
    lacks_pictures: bool = False


def files_for_manuscript(
    source: Path, language: str | None, tell: Callable[[str], None] = lambda remark: None
) -> dict[str, bytes]:
    """Give the files of a new game, by their paths in it: `game.yaml`, the chapters and their pictures.

    The language is guessed unless it is given. `tell` hears of what is left out, or taken from another folder.
    """
    source = Path(os.path.abspath(source))  # noqa: PTH100  A link keeps its own name and folder.
    is_word = source.suffix.lower() == ".docx" and not source.is_dir()
    book = _from_word(source, tell) if is_word else _from_markdown(source, tell)
    lines = _game_lines(book, language or guess_language(book.words))
    fonts = spare_fonts(plain_line(f"{book.title} {book.subtitle} {book.author}") + book.words, tell)
    return {"game.yaml": text_file(lines)} | book.files | fonts


def _from_markdown(source: Path, tell: Callable[[str], None]) -> _Book:
    is_folder = source.is_dir()
    folder = source if is_folder else source.parent
    chapters = []
    empty = []
    for name in chapter_names(folder, tell) if is_folder else [source.name]:
        chapter = read_chapter_file(read_source(folder / name, str(folder / name)), name, folder)
        if not chapter.is_empty:
            chapters.append(chapter)
        elif is_folder:
            empty.append(name)
    tell_of_left_out(empty, "no text", tell)
    if not chapters:
        message = "no Markdown file in this folder holds a chapter" if is_folder else "this file has no text"
        hint = "name a `.md` or `.docx` file, a folder of `.md` files, a list of cards, or a game's folder"
        raise Fault("missing-value", Span(str(source)), message, hint)
    pictures = copy_pictures(folder, chapters, tell, is_whole=is_folder)
    if not pictures.are_all_there:
        tell("Each missing picture prints as its words, in brackets. `boxwright check` says how to supply it.")
    files = dict(pictures.files)
    paths = [_path_in_game(pictures.chapters_folder + chapter.name) for chapter in chapters]
    for path, chapter in zip(paths, chapters, strict=True):
        files[path] = read_bytes(folder / chapter.name, chapter.name, MAX_TEXT_BYTES)
    title = title_of_folder(folder, chapters) if is_folder else title_of_file(source, chapters[0])
    words = "\n".join(chapter.words for chapter in chapters)
    return _Book(title, paths, files, words, _lengths(chapters), lacks_pictures=not pictures.are_all_there)


def _from_word(source: Path, tell: Callable[[str], None]) -> _Book:
    document = convert_word(source, tell)
    name = _path_in_game(source.with_suffix(".md").name)
    chapter = read_chapter_file(Source(name, document.markdown), name, source.parent)
    if chapter.is_empty:
        raise Fault("missing-value", Span(str(source)), "this file has no text", "name the file that holds the rules")
    files = {name: document.markdown.encode()} | document.pictures
    title = document.title or title_of_file(source, chapter)
    return _Book(title, [name], files, chapter.words, _lengths([chapter]), document.subtitle, document.author)


def _lengths(files: list[ChapterFile]) -> list[float]:
    """Count the words of each chapter. Those of one file are taken to be equally long."""
    return [len(file.words.split()) / len(file.titles) for file in files for _ in file.titles]


def _path_in_game(name: str) -> str:
    """Replace what a path in `game.yaml` cannot hold."""
    return re.sub(r"[\\\x00-\x1f\x7f-\x9f\udc80-\udcff]", "_", unicodedata.normalize("NFC", name))


def _game_lines(book: _Book, language: str) -> Iterator[str]:
    title = quoted(plain_line(book.title) or "Rules")
    yield "# What to print. After a change, run `boxwright build`; or leave `boxwright serve` running to see each save."
    yield f"format: {FORMAT}"
    yield f"title: {title}"
    if subtitle := plain_line(book.subtitle):
        yield f"subtitle: {quoted(subtitle)}"
    codes = ", ".join(sorted(LANGUAGES))
    yield f"language: {language}  # One of {codes}. It decides hyphens, quotes, and words such as Contents."
    if author := plain_line(book.author):
        yield f"author: {quoted(author)}"
    else:
        yield "# author: Your name  # For the cover and the credits. A book for sale may have an `isbn` too."
    yield "theme:"
    yield f"  preset: {DEFAULT_LOOK.name}  # The look, one of {', '.join(LOOK_NAMES)}. docs/looks.md shows them."
    if book.lacks_pictures:
        yield "missing_pictures: words  # Delete this line once they are all there: a missing one is then an error."
    yield ""
    yield "# Each piece becomes a PDF of that name."
    yield "components:"
    yield "  book:"
    yield "    kind: booklet"
    yield f"    title: {title}"
    yield "    size: A5  # Or A4, Letter, half-letter, digest, 6x9, 150x150mm…"
    yield "    columns: 1  # Up to 3. Two suit A4 and Letter."
    runs_on = len(book.lengths) > 1 and median(book.lengths) < _SHORT_CHAPTER
    start = "run-on  # Or any (a new page for each)" if runs_on else "any  # A new page for each. Or run-on"
    yield f"    chapters_start: {start}, right, left."
    yield "    # Also: type_size, margins (such as lulu, to sell it), blurb, image, back_image. See docs/books.md."
    yield "    # In the order of the book. A pattern such as rules/*.md takes every file that fits."
    yield "    chapters:"
    for path in book.chapters:
        yield f"      - {quoted(path)}"

"""Finds the files that booklets list as their chapters, by id, path or pattern, and gives each chapter its id."""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from generator.diagnostics import Fault, Report, Text
from generator.languages import alphabetical
from generator.load.yaml_file import YAML_SUFFIXES
from generator.model.component import Component, ListedChapter
from generator.model.pages import Chapter
from generator.system.files import Files

MARKDOWN_SUFFIXES = (".md", ".markdown")
_SUFFIXES = (*MARKDOWN_SUFFIXES, *YAML_SUFFIXES)
_PATTERN = re.compile(r"[*?]|\[.+\]|/$")


@dataclass
class ChapterList:
    """Reads the chapters that are not among those of chapters/*.yaml, which are `known` already."""

    files: Files
    report: Report
    known: Mapping[str, Chapter]
    broken: set[tuple[str, str]]
    read_file: Callable[[str], list[Chapter]]  # It gives no chapter for a file that is broken.

    def read(self, booklets: list[Component]) -> dict[str, Chapter]:
        """Give the new chapters by id, and tell each booklet which ids it prints."""
        paths_of = {id(item): self._paths(item) for booklet in booklets for item, _ in booklet.listed_chapters()}
        ids_of = {chapter.span.path: [name] for name, chapter in self.known.items()}
        new = [path for path in dict.fromkeys(p for paths in paths_of.values() for p in paths) if path not in ids_of]
        chapters: dict[str, Chapter] = {}
        for path, name in self._file_ids(new).items():
            own = self._chapters_in(path, name, chapters)
            chapters |= own
            ids_of[path] = list(own) or [name]
        for booklet in booklets:
            booklet._chapters = list(self._printed_by(booklet, paths_of, ids_of))
        _warn_once_of_each_tag(self.report)
        return chapters

    def _printed_by(
        self, booklet: Component, paths_of: dict[int, list[str]], ids_of: dict[str, list[str]]
    ) -> Iterator[ListedChapter]:
        """A pattern leaves out the files that the booklet names one by one, and those of an earlier pattern."""
        taken = {
            path for item, _ in booklet.listed_chapters() if not _PATTERN.search(item) for path in paths_of[id(item)]
        }
        for item, part in booklet.listed_chapters():
            paths = paths_of[id(item)]
            if not paths:
                yield item, part  # The rule on booklets says that there is no such chapter.
            if _PATTERN.search(item):
                paths = [path for path in paths if path not in taken]
                taken.update(paths)
            yield from ((item.standing_for(name), part) for path in paths for name in ids_of[path])

    def _paths(self, item: Text) -> list[str]:
        if item in self.known:
            return [self.known[item].span.path]
        if ("chapter", item) in self.broken:
            return []
        name = item.replace("\\", "/")
        candidates = [f"{folder}{name}{suffix}" for folder in ("chapters/", "") for suffix in MARKDOWN_SUFFIXES]
        if name.lower().endswith(_SUFFIXES):
            candidates = [name, f"chapters/{name}"]
        if found := next((path for path in candidates if self.files.own(path)), None):
            return [posixpath.normpath(found)]
        with self.report.catching():
            if _PATTERN.search(name):
                return self._matching(item, name)
            if "/" in name or PurePosixPath(name).suffix:
                self.files.locate(name, item.span)
                hint = "a chapter is a `.md` or a `.yaml` file; `boxwright new --from` converts a Word file"
                raise Fault("wrong-value", item.span, f"`{name}` cannot be a chapter", hint)
            return []
        self.broken.add(("chapter", item))
        return []

    def _matching(self, item: Text, pattern: str) -> list[str]:
        pattern = posixpath.normpath(pattern + "*" if pattern.endswith("/") else pattern)
        if pattern.startswith(("/", "../")) or re.match("[A-Za-z]:", pattern):
            raise Fault("file-missing", item.span, f"`{item}` is outside the game's folder", "copy the files into it")
        suffixes = _SUFFIXES if pattern.endswith("ml") else MARKDOWN_SUFFIXES
        paths = [path for path in self.files.listing(".", pattern) if path.lower().endswith(suffixes)]
        if not (shown := [path for path in paths if "/." not in f"/{path}" and path != "game.yaml"]):
            raise Fault("file-missing", item.span, f"no chapter matches `{item}`", "paths start from the game's folder")
        return sorted(shown, key=lambda path: [natural_key(part) for part in _parts(path)])

    def _file_ids(self, paths: list[str]) -> dict[str, str]:
        """Give each file its name, with as many folders as tell it from its namesakes."""
        endings = Counter(ending for path in paths for ending in _endings(path))
        endings.update(list(self.known))
        return {path: next((end for end in _endings(path) if endings[end] == 1), path) for path in paths}

    def _chapters_in(self, path: str, name: str, earlier: Mapping[str, Chapter]) -> dict[str, Chapter]:
        """The first chapter of a file has the file's id. The others add the anchor of their title to it."""
        chapters: dict[str, Chapter] = {}
        for number, chapter in enumerate(self.read_file(path), 1):
            own = f"{name}-{chapter.heading.anchor}" if chapters and chapter.heading else name
            chapters[f"{own}-{number}" if own in earlier or own in chapters else own] = chapter
        if not chapters:
            self.broken.add(("chapter", name))
        return chapters


def _parts(path: str) -> tuple[str, ...]:
    return PurePosixPath(path).with_suffix("").parts


def natural_key(name: str) -> list[str]:
    """Sort `2-finds` before `10-endings`, whatever the case and the accents."""
    return [piece.zfill(20) if piece.isdigit() else piece for piece in re.split("([0-9]+)", alphabetical(name))]


def _endings(path: str) -> list[str]:
    """`a/b.md` ends with `b` and with `a/b`."""
    parts = _parts(path)
    return ["/".join(parts[start:]) for start in reversed(range(len(parts)))]


def _warn_once_of_each_tag(report: Report) -> None:
    """Keep only the first warning of each HTML tag, in the order of the files."""
    said = set()
    for found in [found for found in report if found.code == "html"]:
        if found.message in said:
            report.withdraw(found)
        said.add(found.message)

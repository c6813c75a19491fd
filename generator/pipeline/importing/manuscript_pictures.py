"""Finds the pictures that a manuscript prints, and gives each the place in the game where its path leads."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from generator.load.picture_folder import PICTURE_SUFFIXES
from generator.pipeline.importing.chapter_file import ChapterFile, NamedPicture
from generator.pipeline.importing.site_settings import SETTINGS_FILES
from generator.system.files import loose_name, read_bytes
from generator.system.limits import MAX_FILE_BYTES

_PROJECT_MARKS = (".git", ".obsidian", *SETTINGS_FILES)
_SERVED_FOLDERS = ("", "static", "public")  # A site serves what these hold from its root.
_NEARBY = 2  # Pictures are looked for this many folders up, or as far as the root of the manuscript's project.


@dataclass(frozen=True)
class CopiedPictures:
    """The pictures by their paths in the game, and the game's folder for the chapters: `rules/`, or nothing."""

    files: dict[str, bytes]
    chapters_folder: str
    are_all_there: bool


def copy_pictures(
    folder: Path, chapters: list[ChapterFile], tell: Callable[[str], None], is_whole: bool
) -> CopiedPictures:
    """Read the pictures that the chapters print, and tell of those that cannot be had.

    Chapters lie as deep as their `../` need. `is_whole` says that the author named the folder, not one of its files.
    """
    finder = _Finder(folder, is_whole)
    found: dict[NamedPicture, Path] = {}
    are_all_there = True
    for chapter in chapters:
        if chapter.has_web_pictures:
            are_all_there = False
            tell(f"Did not copy the pictures of {chapter.name} that are on the web, or are not files.")
        for picture in (picture for picture in chapter.pictures if picture not in found):
            if path := finder.find(picture, chapter.name):
                found[picture] = path
            else:
                are_all_there = False
                typed = _as_typed(picture)
                tell(f"Did not copy {typed}, which {chapter.name} names: no such picture is in or near the manuscript.")
    depth = max((_depth_needed(picture, path, folder) for picture, path in found.items()), default=0)
    above = [*["text"] * depth, *folder.parts[1:]][-depth:] if depth else []
    files = {}
    for picture, path in found.items():
        start = [] if picture.climb is None else above[: depth - picture.climb]
        files["/".join([*start, picture.path])] = read_bytes(path, str(path), MAX_FILE_BYTES)
    for path in dict.fromkeys(found.values()):
        if not path.resolve().is_relative_to(folder.resolve()):
            tell(f"Copied {path.resolve()}, from outside the manuscript's folder.")
    return CopiedPictures(files, "".join(f"{name}/" for name in above), are_all_there)


def _depth_needed(picture: NamedPicture, path: Path, folder: Path) -> int:
    """A site's root becomes the game's folder, so that `/map.png` and `map.png` stay two pictures."""
    if picture.climb is not None:
        return picture.climb
    return next(climb for climb, root in enumerate([folder, *folder.parents]) if path.is_relative_to(root))


def _as_typed(picture: NamedPicture) -> str:
    return ("/" if picture.climb is None else "../" * picture.climb) + picture.path


class _Finder:
    """Looks for pictures where an editor or a site would, and never far from the manuscript."""

    def __init__(self, folder: Path, is_whole: bool) -> None:
        self.folder = folder
        self.is_whole = is_whole
        self.roots = _roots(folder)

    def find(self, picture: NamedPicture, chapter: str) -> Path | None:
        if picture.path.startswith("../") or ":" in picture.path:
            return None
        existing = filter(None, map(_as_saved, self._candidates(picture, chapter)))
        return next((path for path in existing if self._may_copy(path)), None)

    def _may_copy(self, path: Path) -> bool:
        real = path.resolve()
        is_near = any(real.is_relative_to(root.resolve()) for root in self.roots)
        return is_near and real.suffix.lower() in PICTURE_SUFFIXES

    def _candidates(self, picture: NamedPicture, chapter: str) -> Iterator[Path]:
        if picture.climb is None:
            yield from self._from_a_root(picture.path)
            yield Path("/", picture.path)  # Some editors write the whole path.
            yield from self._from_a_root(picture.path.partition("/")[2])  # It starts with the site's own name.
            return
        yield Path(os.path.normpath(self.folder / _as_typed(picture)))
        typed = picture.path.removeprefix(posixpath.dirname(chapter) + "/")
        for parent in PurePosixPath(chapter).parents:
            yield self.folder / parent / typed
        yield from self._from_a_root(typed)
        if "/" not in typed and len(namesakes := self._by_name.get(loose_name(typed), [])) == 1:
            yield namesakes[0]

    def _from_a_root(self, path: str) -> Iterator[Path]:
        return (root / served / path for root in self.roots for served in _SERVED_FOLDERS)

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        """A wiki finds a picture by its name alone, anywhere in its vault."""
        vaults = [root for root in self.roots if (root / ".obsidian").is_dir()]
        if self.is_whole:
            vaults.append(self.folder)
        paths: dict[str, list[Path]] = {}
        for here, folders, files in os.walk(vaults[0]) if vaults else ():
            folders[:] = [name for name in folders if not name.startswith(".") and name != "node_modules"]
            for name in files:
                paths.setdefault(loose_name(name), []).append(Path(here, name))
        return paths


def _roots(folder: Path) -> list[Path]:
    """Give the folder and those above it that may be a site's root. The user's home is never one of these."""
    above = [parent for parent in folder.parents if not Path.home().is_relative_to(parent)]
    folders = [folder, *above]
    is_project = (any(os.path.lexists(root / mark) for mark in _PROJECT_MARKS) for root in folders)
    project = next((climb for climb, marked in enumerate(is_project) if marked), 0)
    return folders[: max(project, _NEARBY) + 1]


def _as_saved(path: Path) -> Path | None:
    """Find a file as Windows and macOS do, whatever the case of its name."""
    try:
        if path.is_file():
            return path
        alike = [other for other in path.parent.iterdir() if loose_name(other.name) == loose_name(path.name)]
    except (OSError, ValueError):
        return None
    return alike[0] if len(alike) == 1 and alike[0].is_file() else None

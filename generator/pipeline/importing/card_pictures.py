"""Finds the pictures that a list of cards names, beside the file or in a folder next to it."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from generator.load.picture_folder import PICTURE_SUFFIXES, PictureFolder
from generator.pipeline.importing.card_columns import CardColumn
from generator.system.files import Files

_MOST_FOLDERS = 200  # The file may lie in a folder that holds much else.


@dataclass(frozen=True)
class FoundPictures:
    """The pictures of one column."""

    folder: str  # From the folder of the list.
    files: dict[str, Path]  # By their path from the same.
    missing: list[str]


def find_pictures(column: CardColumn, beside: Path) -> FoundPictures | None:
    """The folder that has most of a column's pictures, or None if the column does not name pictures."""
    names = list(dict.fromkeys(map(str, column.cells)))
    names_files = 2 * sum(name.lower().endswith(PICTURE_SUFFIXES) for name in names) > len(names)
    if not names_files and not column.has_picture_heading:
        return None
    files = Files(beside)
    best = FoundPictures(".", {}, names)
    for folder in islice(_folders(beside), _MOST_FOLDERS):
        pictures = PictureFolder(files, folder)
        paths = {name: found[0] for name in names if len(found := pictures.fitting(name)) == 1}
        if len(names) - len(paths) < len(best.missing):
            inside = {
                path: file for path in paths.values() if not path.startswith(("..", "/")) and (file := files.own(path))
            }
            best = FoundPictures(folder, inside, [name for name in names if paths.get(name) not in inside])
        if not best.missing:
            break
    return best if names_files or best.files else None


def _folders(root: Path) -> Iterator[str]:
    """The root, then its folders, then theirs."""
    level = ["."]
    for _ in range(3):
        yield from level
        level = [posixpath.normpath(f"{folder}/{name}") for folder in level for name in _subfolders(root / folder)]


def _subfolders(folder: Path) -> list[str]:
    _, names, _ = next(os.walk(folder), ("", list[str](), list[str]()))
    return sorted(name for name in names if not name.startswith("."))

"""Finds the picture that a cell names in a column's `folder`."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict

from generator.diagnostics import Fault, Text, suggest
from generator.languages import alphabetical
from generator.system.files import Files, split_element

PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".gif", ".bmp")


class PictureFolder:
    """« Wild Boar » finds `wild_boar.svg`: case, accents, spaces and the suffix do not matter while one file fits."""

    def __init__(self, files: Files, folder: str) -> None:
        self.files = files
        self.folder = posixpath.normpath(folder.replace("\\", "/"))
        self._listings: dict[str, dict[str, list[str]]] = {}

    def find(self, name: Text) -> str:
        """The path from the game's folder, with the `#name` of an element if the cell gives one."""
        file, element = split_element(name)
        fitting = self.fitting(file)
        if len(fitting) == 1:
            return f"{fitting[0]}#{element}" if element else fitting[0]
        if fitting:
            names = ", ".join(f"`{posixpath.basename(path)}`" for path in fitting[:8])
            raise Fault("file-missing", name.span, f"`{name}` fits several pictures: {names}", "write one name in full")
        known = (posixpath.basename(path) for paths in self._pictures_in(self.folder).values() for path in paths)
        hint = suggest(name, known, "put the picture there, or mend the column's `folder`")
        raise Fault("file-missing", name.span, f"there is no picture `{name}` in `{self.folder}`", hint)

    def fitting(self, name: str) -> list[str]:
        """The paths of the pictures that a name fits best."""
        path = posixpath.normpath(posixpath.join(self.folder, name.replace("\\", "/")))
        folder, file = posixpath.split(path)
        found = self._pictures_in(folder or ".").get(_loose_stem(file), [])
        if not found and "/" in name:  # The bar may be part of a title, or the cell may give the folder too.
            found = self._pictures_in(self.folder).get(_loose_stem(name), [])
            found = found or [path for path in self.fitting(file) if path == name]
        exact = [other for other in found if other == path]
        same_suffix = [other for other in found if _suffix(other) == _suffix(file)]
        return exact or same_suffix or found

    def _pictures_in(self, folder: str) -> dict[str, list[str]]:
        if folder not in self._listings:
            self._listings[folder] = defaultdict(list)
            for path in filter(_suffix, self.files.listing(folder)):
                self._listings[folder][_loose_stem(posixpath.basename(path))].append(path)
        return self._listings[folder]


def _suffix(name: str) -> str:
    """Empty unless it is that of a picture."""
    suffix = posixpath.splitext(name)[1].lower()
    return suffix if suffix in PICTURE_SUFFIXES else ""


def _loose_stem(name: str) -> str:
    stem = name[: len(name) - len(_suffix(name))]
    return re.sub(r"[\s_'’,.:!?/-]", "", alphabetical(stem)) or stem

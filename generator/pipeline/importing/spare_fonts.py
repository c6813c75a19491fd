"""Gives a new game the fonts that it needs for emoji, symbols and scripts that the bundled families lack."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from importlib.resources import files as package_files
from pathlib import Path

from generator.fonts.bundled import Font, advances, printable

_FOLDER = "static/weblate_fonts/kurinto/ttf"
# The first has symbols, emoji and alphabets. The others have Japanese, Chinese and Korean.
_FILES = tuple(f"KurintoSans{script}-Rg.ttf" for script in ("", "JP", "SC", "TC", "KR"))
_MOST_NAMED = 8


def spare_fonts(text: str, tell: Callable[[str], None]) -> dict[str, bytes]:
    """Give the font files, by their paths in the game. Any font under assets/ lends what the others lack."""
    lacking = [character for character in dict.fromkeys(text) if _needs_a_font(character)]
    files = {}
    for name in _FILES:
        if not lacking:
            break
        path = Path(str(package_files("weblate_fonts")), _FOLDER, name)
        held = advances(Font("Kurinto Sans", 400, False, path))
        if lent := [character for character in lacking if character in held]:
            files[f"assets/fonts/{name}"] = path.read_bytes()
            tell(f"Added assets/fonts/{name} (SIL Open Font License), which prints {' '.join(lent[:_MOST_NAMED])}.")
            lacking = [character for character in lacking if character not in held]
    return files


def _needs_a_font(character: str) -> bool:
    """A private character means something only in its author's own font, and U+FFFD is a garbled one."""
    is_ordinary = character.isascii() or character.isspace() or character == "\ufffd"
    return not is_ordinary and unicodedata.category(character) != "Co" and not printable(character)

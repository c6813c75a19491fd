"""Finds a game by its folder, or by name among the shipped ones."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from pathlib import Path

from generator.diagnostics import suggest
from generator.system.files import BUNDLED
from generator.system.limits import MAX_TEXT_BYTES

_SHIPPED = BUNDLED / "content"
_GAME = "game.yaml"
_CONTENT_FOLDERS = ("chapters", "tables", "diagrams", "plans")


class UnknownGame(LookupError):
    pass


def find_game(name: str | None) -> Path:
    """The folder of the game that a path is in, or that a name stands for. No name means the current folder."""
    shipped = {path.parent.name: path.parent for path in sorted(_SHIPPED.glob("*/game.yaml"))}
    path = Path(name or ".")
    folder = path.parent if path.name == _GAME else path
    if _holds_a_game(folder):
        return folder
    if name in shipped:
        _refuse_a_misnamed_game(folder, folder)  # The author's own copy may bear that name.
        return shipped[name]
    if os.path.exists(folder) and (enclosing := _enclosing_game(folder)):  # noqa: PTH110  Too long a name is no error.
        return enclosing
    if name is None:
        return shipped[(_SHIPPED / "default").read_text("utf-8").strip()]
    hint = suggest(name, shipped, f"the shipped games are: {', '.join(shipped)}")
    raise UnknownGame(f"`{name}` is neither a folder holding game.yaml nor a shipped game; {hint}")


def _holds_a_game(folder: Path) -> bool:
    return os.path.isfile(folder / _GAME)  # noqa: PTH113  Too long a name is no error.


def _enclosing_game(path: Path) -> Path | None:
    """The nearest game at or above a path. Raises UnknownGame if a nearer folder is a game in all but its file."""
    start = path.resolve()
    for folder in (start, *start.parents):
        if _holds_a_game(folder):
            return Path(os.path.relpath(folder)) if not path.is_absolute() else folder
        # Inside tables/ or chapters/, a file such as games.yaml is only a table or a chapter.
        if folder.name not in _CONTENT_FOLDERS:
            _refuse_a_misnamed_game(folder, start)
    return None


def _refuse_a_misnamed_game(folder: Path, start: Path) -> None:
    """Raises UnknownGame if the folder was surely meant as a game. `start` is where the search began."""
    names = _names_in(folder)
    has_content = any(_is_yaml(name) for content in _CONTENT_FOLDERS for name in _names_in(folder / content))
    # A folder further up, such as a home folder, may hold a game.yml that has nothing to do with this.
    if not has_content and folder != start:
        return
    if misnamed := next((name for name in names if _stands_for_the_game_file(folder / name)), None):
        raise UnknownGame(f"there is no game.yaml in {folder}, but there is `{misnamed}`: rename it to game.yaml")
    if has_content and (folder == start or start.relative_to(folder).parts[0] in _CONTENT_FOLDERS):
        raise UnknownGame(f"{folder} looks like a game, but has no game.yaml: restore that file, or name another game")


def _stands_for_the_game_file(path: Path) -> bool:
    """Whether it is game.yml, Game.yaml, game.yaml.txt or the like, or another YAML file that reads as one."""
    name = path.name.casefold()
    if re.fullmatch(r"\s*game\s*([.,]?(yaml|yml|yam|ymal|yalm|txt))+", name):
        return True
    with suppress(OSError):
        if _is_yaml(name) and path.is_file() and path.stat().st_size <= MAX_TEXT_BYTES:
            keys = set(re.findall(rb"(?m)^(?:\xef\xbb\xbf)?(\w+):", path.read_bytes()))
            return keys >= {b"format", b"title", b"components"}
    return False


def _is_yaml(name: str) -> bool:
    return name.casefold().endswith((".yaml", ".yml"))


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir())
    except OSError:
        return []

"""This machine's own record of an output folder: whose it is, and what was written there.

It is kept in the user's cache folder. The output folder may be published, so it must hold no path; and it may have
come with a game, so what it says of itself proves nothing.
"""

from __future__ import annotations

import errno
import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from generator.pipeline.store.manifest import Manifest
from generator.system.machine import user_cache

_MANY_LEDGERS = 1000


class OutputRefused(OSError):
    """The output folder is not this game's to write in."""

    def __init__(self, folder: Path, reason: str) -> None:
        super().__init__(errno.EPERM, reason, str(folder))


class _Stored(BaseModel):
    folder: str  # Both in hexadecimal, since a path need not be UTF-8.
    game: str
    manifest: Manifest
    inherited: dict[str, str]


@dataclass(frozen=True)
class Ledger:
    """What the last build on this machine left in one output folder."""

    game: Path
    manifest: Manifest
    inherited: dict[str, str]  # The digests, by path, of this game's files that were built elsewhere.

    @classmethod
    def read(cls, folder: Path) -> Ledger | None:
        """The folder's ledger, unless nothing that it lists is there any longer."""
        with suppress(OSError, ValueError, RuntimeError):  # RuntimeError: the user has no home folder.
            stored = _Stored.model_validate_json(_path_for(folder).read_bytes())
            if any((folder / file.path).exists() for file in stored.manifest.files):
                return cls(_decoded(stored.game), stored.manifest, stored.inherited)
        return None

    def write(self, folder: Path) -> None:
        """Keep it, if the cache folder can be written. Without it, the next build takes the files for inherited."""
        stored = _Stored(
            folder=_encoded(folder), game=_encoded(self.game), manifest=self.manifest, inherited=self.inherited
        )
        with suppress(OSError, RuntimeError):
            path = _path_for(folder)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(stored.model_dump_json(), "utf-8")
            _prune(path.parent)

    def is_of(self, games: Iterable[Path]) -> bool:
        """Whether its game is in one of these folders."""
        return any(same_folder(self.game, game) for game in games)

    def is_of_another(self, games: Iterable[Path]) -> bool:
        """Whether its game is none of these, and is still where it was."""
        return not self.is_of(games) and os.path.isfile(self.game / "game.yaml")  # noqa: PTH113  It never raises.

    def refusal(self, folder: Path) -> OutputRefused:
        advice = "name another folder with --out, or move or delete this one"
        return OutputRefused(folder, f"this folder holds the files of another game, {self.game}: {advice}")


def same_folder(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def _prune(ledgers: Path) -> None:
    """Once there are many, drop those whose output folder has gone."""
    paths = list(ledgers.iterdir())
    if len(paths) > _MANY_LEDGERS:
        for path in paths:
            with suppress(OSError, ValueError):
                if not _decoded(_Stored.model_validate_json(path.read_bytes()).folder).exists():
                    path.unlink()


def _encoded(path: Path) -> str:
    return os.fsencode(path.resolve()).hex()


def _decoded(digits: str) -> Path:
    return Path(os.fsdecode(bytes.fromhex(digits)))


def _path_for(folder: Path) -> Path:
    return user_cache() / "outputs" / hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:40]

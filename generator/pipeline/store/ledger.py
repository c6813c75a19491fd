"""This machine's own record of an output folder: whose it is, and what was written there.

It is kept in the user's cache folder. The output folder may be published, so it must hold no path; and it may have
come with a game, so what it says of itself proves nothing.
"""

from __future__ import annotations

import errno
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from generator.pipeline.store.manifest import Manifest
from generator.system.cache import Cache
from generator.system.digests import digest


class OutputRefused(OSError):
    """The output folder is not this game's to write in."""

    def __init__(self, folder: Path, reason: str) -> None:
        super().__init__(errno.EPERM, reason, str(folder))


class Ledger(BaseModel):
    """What the last build on this machine left in one output folder."""

    # JSON holds the game's path in hexadecimal, since a path need not be UTF-8.
    model_config = ConfigDict(ser_json_bytes="hex", val_json_bytes="hex")

    game_path: bytes
    manifest: Manifest
    inherited: dict[str, str]  # The digests, by path, of this game's files that were built elsewhere.

    @property
    def game(self) -> Path:
        return Path(os.fsdecode(self.game_path))

    @classmethod
    def read(cls, folder: Path) -> Ledger | None:
        """Read the folder's ledger, unless nothing that it lists is there any longer."""
        with suppress(OSError, ValueError, RuntimeError):  # RuntimeError: the path is a loop of links.
            ledger = cls.model_validate_json(Cache.of_user("outputs").get(_key_of(folder)) or b"")
            if any((folder / file.path).exists() for file in ledger.manifest.files):
                return ledger
        return None

    def write(self, folder: Path) -> None:
        """Keep it, if the cache folder can be written. Without it, the next build takes the files for inherited."""
        cache = Cache.of_user("outputs")
        cache[_key_of(folder)] = self.model_dump_json().encode()
        cache.save()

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


def _key_of(folder: Path) -> str:
    return digest([b"ledger", os.fsencode(folder.resolve())])

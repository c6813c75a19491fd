"""A game's output folder, whose files are replaced all together or not at all, and never lost.

A file there is one of three things:

- this machine's: built here, for this game, and unchanged since. It may be reused, replaced, or removed when outdated;
- inherited: listed in a manifest of this game that this machine cannot vouch for. It may only be replaced;
- anyone else's. If it is in the way, it is set aside.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath

from generator.pipeline.store.ledger import Ledger
from generator.pipeline.store.manifest import GALLERY, MANIFEST, FileEntry, Manifest
from generator.pipeline.store.stale_notice import with_notice, without_notice
from generator.pipeline.store.swap import swap
from generator.system.cache import Cache

SET_ASIDE = "set-aside"

_MOST_NAMED = 20
_LITTER = ("Thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Changes:
    """What publishing did besides writing."""

    removed: list[str] = field(default_factory=list)
    set_aside: dict[str, str] = field(default_factory=dict)  # The new path of each.

    def remarks(self) -> list[str]:
        reason = "it is not as a build of this game left it"
        return [f"Set aside {path} as {new}: {reason}." for path, new in self.set_aside.items()]


class OutputFolder:
    """The output folder of one game. `manifest` lists the files that this machine built there."""

    def __init__(self, folder: Path, games: Sequence[Path], title: str = "", cache: Cache | None = None) -> None:
        """`games` is the game's folder, then those of its other versions. Raises OutputRefused for another's folder.

        The title tells whether files that the ledger does not trace are this game's, as after it was moved.
        """
        self.folder = folder
        self.manifest = Manifest()
        self._game = games[0].resolve()
        self._title = title
        self._cache = cache or Cache()
        self._inherited: dict[str, str] = {}

        ledger = Ledger.read(folder)
        if ledger and ledger.is_of_another(games):
            raise ledger.refusal(folder)
        self.claimed = ledger is not None and ledger.is_of(games)
        if ledger and (self.claimed or ledger.manifest.title == title):
            self.manifest = ledger.manifest
            self._inherited = dict(ledger.inherited)

        self.manifest_as_found = self._bytes(MANIFEST)
        found = Manifest.decoded(self.manifest_as_found)
        if found and found != self.manifest and self._is_of_this_game(found):
            if self._cache.get(_key_of(found)) is None:
                self._inherited |= found.digests()
            else:  # Built on this machine, and then moved or copied here.
                self._inherited |= self.manifest.digests()
                self.manifest = found
        self._has_own_manifest = found is not None and (found == self.manifest or self._is_of_this_game(found))

    def read(self, entry: FileEntry) -> bytes | None:
        """The file, if it is still as it was written."""
        with suppress(OSError, ValueError):
            path = self.folder / entry.path
            if path.is_file() and path.resolve().is_relative_to(self.folder.resolve()):
                data = self._bytes(entry.path)
                if _sha256(data) == entry.sha256:
                    return data
        return None

    def publish(self, files: Mapping[str, bytes | Path], manifest: Manifest, outdated: Iterable[FileEntry]) -> Changes:
        """Write the files and their manifest, and remove those of the outdated ones that are unchanged."""
        manifest.title = self._title
        if isinstance(gallery := files.get(GALLERY), bytes):
            manifest.gallery = _sha256(without_notice(gallery))
        files = {**files, MANIFEST: manifest.encoded()}
        removed = [entry.path for entry in outdated if entry.path not in files and self.read(entry) is not None]
        built = {*self.manifest.digests().values(), *self._inherited.values()}
        set_aside = {path: self._free_name(path) for path in files if self._would_lose(path, files[path], built)}
        swap(self.folder, files, dict.fromkeys(removed), set_aside)

        left = (path for path in self._inherited if path not in files and os.path.lexists(self.folder / path))
        inherited = {path: self._inherited[path] for path in left}
        Ledger(game_path=os.fsencode(self._game), manifest=manifest, inherited=inherited).write(self.folder)
        self._cache[_key_of(manifest)] = b""
        return Changes(removed, set_aside)

    def mark_as_stale(self) -> None:
        """Have the gallery say that the last build failed, if a build wrote it."""
        from generator.artifacts.inert import POLICY

        page = self._bytes(GALLERY)
        found = Manifest.decoded(self.manifest_as_found) or self.manifest
        if found.gallery:
            is_built = _sha256(without_notice(page)) == found.gallery
        else:
            is_built = bool(found.files) and POLICY.encode() in page
        if is_built and with_notice(page) != page:
            swap(self.folder, {GALLERY: with_notice(page)}, ())

    def remarks_on_strays(self, manifest: Manifest, folders: Iterable[str]) -> list[str]:
        """Name the files in these folders that the manifest does not list, and that could pass for current."""
        listed = manifest.digests()
        paths = (
            Path(top, name) for folder in folders for top, _, names in os.walk(self.folder / folder) for name in names
        )
        visible = (path for path in paths if not path.name.startswith(".") and path.name not in _LITTER)
        strays = {path.relative_to(self.folder).as_posix() for path in visible} - listed.keys()
        if not strays:
            return []
        named = sorted(strays, key=lambda path: (path.count("/"), path))[:_MOST_NAMED]
        more = f", and {len(strays) - len(named)} more" if len(strays) > len(named) else ""
        return [f"Left alone, and perhaps outdated: {', '.join(named)}{more}. Delete what you do not need."]

    def _is_of_this_game(self, found: Manifest) -> bool:
        if found.title is not None:
            return found.title in (self._title, self.manifest.title)
        from markupsafe import escape

        # An older manifest has no title, but the gallery beside it has. Errata have no gallery.
        return not found.components or f"<title>{escape(self._title)}</title>".encode() in self._bytes(GALLERY)

    def _would_lose(self, path: str, new: bytes | Path, built: set[str]) -> bool:
        """Whether what stands at that path holds anything that no build of this game wrote."""
        place = self.folder / path
        if not os.path.lexists(place) or (path == MANIFEST and self._has_own_manifest):
            return False
        if place.is_symlink() or not place.is_file() or not os.access(place, os.R_OK):
            return True
        old = place.read_bytes()
        if _sha256(without_notice(old) if path == GALLERY else old) in built:
            return False
        # The same file again, or what a power cut left of it.
        return not (new if isinstance(new, bytes) else new.read_bytes()).startswith(old)

    def _free_name(self, path: str) -> str:
        first = PurePosixPath(SET_ASIDE, path)
        names = (first if number == 1 else first.with_stem(f"{first.stem}.{number}") for number in count(1))
        return next(str(name) for name in names if not os.path.lexists(self.folder / name))

    def _bytes(self, path: str) -> bytes:
        """Nothing, for what is not an ordinary file."""
        place = self.folder / path
        with suppress(OSError):
            if place.is_file() and not place.is_symlink():
                return place.read_bytes()
        return b""


def _key_of(manifest: Manifest) -> str:
    """Of the cache entry that says that this machine wrote it."""
    return _sha256(manifest.encoded())[:40]


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()

"""Keeps fragments in the cache. Their streams and fonts are entries of their own, so a picture is stored once."""

from __future__ import annotations

import base64
from collections.abc import Collection, Sequence

from pydantic import TypeAdapter

from generator.system.cache import Cache
from generator.typeset.blanks import with_figures
from generator.typeset.fragment import Fragment, Summary

_HEAD = TypeAdapter(tuple[Summary, dict[str, bytes]])
_FRAGMENT = TypeAdapter(Fragment)
_SMALL = 32_000  # Bytes. A smaller stream goes in the entry of its fragment.


class FragmentStore:
    """The fragments that one process has made or read, over the cache. Each is written as soon as it is made."""

    def __init__(self, cache: Cache | None = None) -> None:
        self.afresh = bool(cache and cache.afresh)
        self.streams: dict[str, bytes] = {}  # By digest.
        self._disk = Cache(cache.folder if cache else None)
        self._entries: dict[str, tuple[Summary, bytes, list[str]]] = {}
        self._written: set[str] = set()

    def summary(self, key: str, is_recent: bool = False) -> Summary | None:
        """Give the summary of a fragment that is whole. One that `is_recent` has been made in this very build."""
        if key not in self._entries and (is_recent or not self.afresh):
            self._read(key)
        return self._entries[key][0] if key in self._entries else None

    def fragment(self, key: str, folios: Sequence[str]) -> Fragment:
        """Give a new copy of a fragment whose summary was found, with those folios in the blanks of its words."""
        data = self._entries[key][1]
        return _FRAGMENT.validate_json(with_figures(data, folios) if folios else data)

    def add(self, key: str, summary: Summary, fragment: Fragment | None, may_be_written: bool) -> None:
        """Keep a layout, which has no fragment if it was not worth painting. One that has errors is not written."""
        data = _FRAGMENT.dump_json(fragment) if fragment else b""
        digests = fragment.painted.streams if fragment else []
        self._entries[key] = summary, data, digests
        if not may_be_written or not self._disk.folder or (fragment and fragment.has_errors):
            return
        small = {}
        for digest in digests:
            stream = self.streams[digest]
            small[digest] = base64.b64encode(stream) if len(stream) < _SMALL else b"-"
            if len(stream) >= _SMALL and digest not in self._written:
                self._written.add(digest)
                if self._disk.get(digest) is None:
                    self._disk.write(digest, stream)
        self._disk.write(key, _HEAD.dump_json((summary, small)) + b"\n" + data)

    def keep_only(self, keys: Collection[str]) -> None:
        """Free the memory of all other fragments."""
        self._entries = {key: entry for key, entry in self._entries.items() if key in keys}
        for digest in self.streams.keys() - {digest for *_, digests in self._entries.values() for digest in digests}:
            del self.streams[digest]

    def _read(self, key: str) -> None:
        if (entry := self._disk.get(key)) is None:
            return
        head, _, data = entry.partition(b"\n")
        summary, small = _HEAD.validate_json(head)
        for digest, encoded in small.items():
            if digest not in self.streams:
                stream = self._disk.get(digest) if encoded == b"-" else base64.b64decode(encoded)
                if stream is None:
                    return
                self.streams[digest] = stream
        self._entries[key] = summary, data, list(small)

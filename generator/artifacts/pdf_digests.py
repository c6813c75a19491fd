"""Digests the pages and pictures of a PDF, so that the work done on one serves again while it stays the same."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator

import pikepdf
from pikepdf import Name

_NOT_PAINTED = {"/StructParent", "/StructParents", "/P"}


class PdfDigests:
    """The digests of one open PDF, whose streams must not change meanwhile."""

    def __init__(self) -> None:
        self._streams: dict[tuple[int, int], bytes] = {}

    def of(self, item: pikepdf.Object) -> str:
        """Digest an object with all that it refers to, whatever their numbers in the file."""
        ranks = {item.objgen: 0}
        waiting = [item]
        digest = hashlib.sha256()
        for each in waiting:  # It grows.
            digest.update(b" ".join(self._words(each, ranks, waiting)))
        return digest.hexdigest()

    def _words(
        self, item: pikepdf.Object, ranks: dict[tuple[int, int], int], waiting: list[pikepdf.Object]
    ) -> Iterator[bytes]:
        yield b"["
        if isinstance(item, pikepdf.Stream):
            if item.objgen not in self._streams:
                self._streams[item.objgen] = hashlib.sha256(item.read_raw_bytes()).digest()
            yield self._streams[item.objgen]
        for value in _contents(item):
            if not isinstance(value, pikepdf.Array | pikepdf.Dictionary | pikepdf.Stream):
                yield value.unparse(resolved=True) if isinstance(value, pikepdf.Object) else repr(value).encode()
            elif not value.is_indirect:
                yield from self._words(value, ranks, waiting)
            else:
                if value.objgen not in ranks:
                    ranks[value.objgen] = len(ranks)
                    waiting.append(value)
                yield b"#%d" % ranks[value.objgen]
        yield b"]"


def _contents(item: pikepdf.Object) -> list[object]:
    """List the items of an array, or the keys and values of a dictionary."""
    if isinstance(item, pikepdf.Array):
        return list(item)
    entries = dict(item.items())
    kind = entries.get("/Type")
    if kind == Name.Pages:
        return []
    # A font's subset changes with the other pages. Its glyphs keep their numbers, and its name tells its file.
    if kind == Name.Font and "/BaseFont" in entries:
        return [entries["/BaseFont"]]
    return [word for key in sorted(entries.keys() - _NOT_PAINTED) for word in (key, entries[key])]

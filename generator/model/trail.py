"""Remembers which of the author's cells and values each result was computed from."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from generator.diagnostics import Text

_LONGEST = 200  # A sum over a huge table must not make every result that uses it as large.

Origins = dict[str, Text]  # What was typed, by the name that an expression would give it.


class Trail:
    def __init__(self) -> None:
        self._open: list[Origins] = []

    def add(self, origins: Origins) -> None:
        if self._open and len(self._open[-1]) < _LONGEST:
            self._open[-1] |= origins

    @contextmanager
    def following(self) -> Iterator[Origins]:
        """The origins of what is computed inside. They are not passed on unless the caller adds them."""
        origins: Origins = {}
        self._open.append(origins)
        try:
            yield origins
        finally:
            self._open.pop()

    def once(self, compute: Callable[[], Any], name: str, typed: Text | None) -> Callable[[], Any]:
        """`compute`, done at the first call only. If it reads nothing else, its origin is `typed`."""
        known: list[tuple[Any, Origins]] = []

        def remembered() -> Any:
            if not known:
                with self.following() as origins:
                    value = compute()
                known.append((value, origins or ({} if typed is None else {name: typed})))
            self.add(known[0][1])
            return known[0][0]

        return remembered

"""Remembers which of the author's cells and values each result was computed from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from generator.diagnostics import AlreadyReported, Fault, Text

_LONGEST = 200  # A sum over a huge table must not make every result that uses it as large.
_MOST_SHARED = 8

Origins = dict[str, Text]  # What was typed, by the name that an expression would give it.


class Provenance:
    def __init__(self) -> None:
        # For each open computation, what it has read. Rows that read the same column share its origins.
        self._open: list[dict[int, Origins]] = []

    def add(self, origins: Origins) -> None:
        if origins and self._open and len(self._open[-1]) < _LONGEST:
            self._open[-1][id(origins)] = origins

    @contextmanager
    def following(self) -> Iterator[Origins]:
        """The origins of what is computed inside, once it ends. They are not passed on unless the caller adds them."""
        origins: Origins = {}
        self._open.append({})
        try:
            yield origins
        finally:
            origins.update(_merged(self._open.pop().values()))

    def once(
        self, compute: Callable[[], Any], name: str = "", typed: Text | None = None, keep_fault: bool = False
    ) -> Callable[[], Any]:
        """`compute`, done at the first call only. If it reads nothing else, its origin is `typed`."""
        return _Once(self, compute, {} if typed is None else {name: typed}, keep_fault)


class _Once:
    __slots__ = ("_compute", "_fault", "_keep_fault", "_provenance", "_read", "_value")

    def __init__(self, provenance: Provenance, compute: Callable[[], Any], own: Origins, keep_fault: bool) -> None:
        self._provenance = provenance
        self._compute: Callable[[], Any] | None = compute
        self._read = [own]
        self._keep_fault = keep_fault
        self._fault: Exception | None = None

    def __call__(self) -> Any:
        if self._fault:
            raise self._fault.with_traceback(None)
        if self._compute:
            self._run(self._compute)
        for origins in self._read:
            self._provenance.add(origins)
        return self._value

    def _run(self, compute: Callable[[], Any]) -> None:
        self._provenance._open.append({})
        try:
            self._value = compute()
        except (Fault, AlreadyReported, TypeError, ValueError) as fault:
            self._fault = fault if self._keep_fault else None
            raise
        finally:
            read = list(self._provenance._open.pop().values())
        self._compute = None
        if read:
            self._read = read if len(read) <= _MOST_SHARED else [_merged(read)]


def _merged(parts: Iterable[Origins]) -> Origins:
    """Single cells are never crowded out by a long column that was read before them."""
    merged: Origins = {}
    for part in parts:
        if len(merged) < _LONGEST or (len(part) == 1 and len(merged) < 2 * _LONGEST):
            merged |= part
    return merged

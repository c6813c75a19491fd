"""Grammalecte's answers, kept in the user's cache folder. Losing them costs only time."""

from __future__ import annotations

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from generator.system.machine import user_cache

MAX_BYTES = 100_000_000
_TROUBLE = (sqlite3.Error, OSError, RuntimeError, ValueError)  # RuntimeError: the user has no home folder.


def cache_file() -> Path:
    return user_cache() / "spelling.sqlite"


def recall(context: str, questions: Iterable[str]) -> dict[str, Any]:
    found = {}
    with suppress(*_TROUBLE), _opened() as base:
        for question in questions:
            key = _digest(context, question)
            row = base.execute("select answer, seal from answers where key = ?", [key]).fetchone()
            # SQLite does not notice a damaged value, which could hide a fault.
            if row and row[1] == _digest(key, str(row[0])):
                found[question] = json.loads(row[0])
    return found


def keep(context: str, answers: Mapping[str, Any]) -> None:
    rows = [(_digest(context, question), json.dumps(answer)) for question, answer in answers.items()]
    with suppress(*_TROUBLE), _opened() as base, base:
        base.executemany("replace into answers values (?, ?, ?)", [(*row, _digest(*row)) for row in rows])


@contextmanager
def _opened() -> Iterator[sqlite3.Connection]:
    path = cache_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and path.stat().st_size > MAX_BYTES:
        path.unlink()
    try:
        with closing(sqlite3.connect(path)) as base:
            base.execute("create table if not exists answers (key blob primary key, answer, seal) without rowid")
            yield base
    except sqlite3.DatabaseError as problem:
        if getattr(problem, "sqlite_errorname", "").startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
            path.unlink()
        raise


def _digest(*parts: object) -> bytes:
    return hashlib.sha256(ascii(parts).encode()).digest()[:16]

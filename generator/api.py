"""Boxwright from Python: `load`, `check` and `build`. Each imports the engine only when it is called."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.diagnostics import Diagnostic, Fault, MissingSystemPart, Report, Source, Text, suggest

if TYPE_CHECKING:
    from generator.expressions.scope import Scope

__all__ = ["Built", "Diagnostic", "Game", "GameError", "MissingSystemPart", "build", "check", "load"]

Folder = str | os.PathLike[str]
Names = str | Iterable[str]


class GameError(Exception):
    """The game has errors. `diagnostics` holds them, with its warnings."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(f"{d.span}: {d.severity}[{d.code}]: {d.message}; hint: {d.hint}" for d in self.diagnostics)


class Game:
    """A game that has no error. It gives plain data: numbers, text, lists and dictionaries."""

    def __init__(self, scope: Scope) -> None:
        game, self._scope = scope.game, scope
        self.folder: Path = game.files.root
        self.title: str = str(scope.spoken(game.spec.title))
        self.language: str = game.spec.language
        self.components: dict[str, str] = {name: str(component.kind) for name, component in game.components.items()}
        self.tables: list[str] = list(game.tables)

    def value(self, expression: str) -> Any:
        with _raising():
            return _plain(self._scope.evaluate(_typed(expression)))

    def cite(self, expression: str) -> str:
        """As `{{ expression }}` prints it."""
        with _raising():
            return str(self._scope.cite(_typed(expression)))

    def rows(self, table: str) -> list[dict[str, Any]]:
        """Each row's `id` and cells, computed ones included."""
        if table not in self.tables:
            raise LookupError(f"the game has no table `{table}`: {suggest(table, self.tables)}")
        view = self._scope.tables[table]
        with _raising():
            return [
                {"id": row.row.id and str(row.row.id)} | {str(c): _plain(row.member(c)) for c in view.table.columns}
                for row in view.rows
            ]


@dataclass(frozen=True)
class Built:
    folder: Path
    files: list[Path]  # All that the folder's manifest lists, those of earlier builds included.
    diagnostics: list[Diagnostic]  # Warnings and notes.
    remarks: list[str]  # What was skipped, left out or set aside.


def load(game: Folder) -> Game:
    """Reads and checks a game: a folder, or a shipped game's name. Raises GameError if it has errors."""
    from generator import pipeline
    from generator.expressions.scope import Scope

    loaded, report = pipeline.check(_folder(game))
    if loaded is None or report.failed:
        raise GameError(report)
    return Game(Scope(loaded))


def check(game: Folder, *, spelling: bool = False) -> list[Diagnostic]:
    """Everything that `boxwright check` reports, in the order of the files."""
    from generator import pipeline

    return list(pipeline.check(_folder(game), spelling=spelling)[1])


def build(
    game: Folder,
    out: Folder = "build",
    *,
    editions: Names = ("digital", "pnp"),
    only: Names = (),
    printers: Names = (),
    where: str | None = None,
    changed_since: Folder | None = None,
    keep_html: bool = False,
    jobs: int | None = None,
    force: bool = False,
) -> Built:
    """As `boxwright build`. Raises GameError if the game has errors, and OSError if `out` cannot take its files."""
    from generator import pipeline
    from generator.editions import ALL, selectable_editions

    known = [*selectable_editions(), ALL]
    editions = _listed(editions)
    for edition in editions:
        if edition not in known:
            raise LookupError(f"there is no edition `{edition}`: {suggest(edition, known)}")
    result = pipeline.build(
        _folder(game),
        Path(out),
        editions=editions,
        only=_listed(only),
        printers=_listed(printers),
        where=where,
        changed_since=None if changed_since is None else os.fspath(changed_since),
        keep_html=keep_html,
        processes=jobs,
        force=force,
        isolated=True,
    )
    if result.manifest is None:
        raise GameError(result.report)
    files = [result.folder / file.path for file in result.manifest.files]
    return Built(result.folder, files, list(result.report), result.remarks)


@contextmanager
def _raising() -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise GameError(Report([fault.diagnostic])) from None


def _folder(game: Folder) -> Path:
    from generator.system.shipped import find_game

    return find_game(os.fspath(game))


def _listed(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _typed(expression: str) -> Text:
    return Source("<expression>", expression).text().trimmed()


def _plain(value: Any) -> Any:
    from generator.expressions.views import plain_value

    return value if isinstance(value, bool) else plain_value(value)

"""Finds what the author names, or says what they may have meant."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TypeVar

from generator.diagnostics import AlreadyReported, Diagnostic, Fault, Report, Text, suggest, warning
from generator.expressions.scope import NAME, Scope
from generator.expressions.views import RowView
from generator.model.game import Game
from generator.model.table import Row, Table
from generator.pictures.icons import icon_drawing
from generator.pictures.named import verify
from generator.system.budget import renew_watch

T = TypeVar("T")

_COMPARED = re.compile(
    rf"(?<![.\w])(?P<row>{NAME}(?:\.{NAME})*?)(?:\.id)?\s*(?:[=!]=|(?:not\s+)?in\b)\s*(?P<ids>'\w+'|\"\w+\"|\[[^\[\]]*\])"
)


def named(game: Game, kind: str, name: Text, known: Mapping[str, T]) -> T:
    if name in known:
        return known[name]
    if (kind, name) in game.broken:
        raise AlreadyReported
    otherwise = f"create {kind}s/{name}.yaml" if kind in ("table", "chapter", "diagram", "plan") else ""
    raise Fault("unknown-id", name.span, f"there is no {kind} `{name}`", suggest(name, known, otherwise))


def has_visible_column(table: Table, name: Text, otherwise: str = "") -> None:
    """Refuse, at the place that names it, to print a table of hidden columns."""
    if not table.shown():
        hint = "take `hidden` off one of them" + (f", or {otherwise}" if otherwise else "")
        raise Fault("column", name.span, f"every column of `{table.id}` is hidden, so there is nothing to print", hint)


def picture(game: Game, name: Text) -> None:
    verify(game, name)
    renew_watch()


def icon(game: Game, name: Text | None) -> None:
    if name:
        icon_drawing(game, name, name.span)


def template(game: Game, name: Text) -> None:
    if not game.files.find(f"templates/{name}"):
        own = (path.removeprefix("templates/") for path in game.files.listing("templates", "**/*"))
        hint = suggest(name, own, "paths start from the game's templates/ folder")
        raise Fault("file-missing", name.span, f"there is no template `{name}`", hint)


def artwork(game: Game, report: Report, drawing: Text | None, *pictures: Text | None) -> None:
    """Report each of these that is given and cannot be printed: a template, and some picture files."""
    with report.catching():
        if drawing:
            template(game, drawing)
    for name in filter(None, pictures):
        with report.catching():
            picture(game, name)


def compared_ids_exist(expression: Text, scope: Scope) -> Iterator[Diagnostic]:
    """`portee != 'contcat'` is true of every row, so nothing else would ever show the slip."""
    for match in _COMPARED.finditer(expression):
        with suppress(Fault, AlreadyReported):
            path = expression.cut(*match.span("row"))
            row = scope.evaluate(path.standing_for("row") if path == "id" else path)
            if not isinstance(row, RowView) or not row.table.table.whole:
                continue
            for name in re.finditer(r"(?<=['\"])\w+(?=['\"])", match["ids"]):
                if name[0] not in row.table.by_id and name[0] not in scope.game.symbols:
                    span, table = expression.at(match.start("ids") + name.start()), row.table
                    message = f"the table `{table.table.id}` has no row `{name[0]}`"
                    yield warning("unknown-id", span, message, table.ids.suggest(name[0]))


@contextmanager
def for_row(row: Row | None) -> Iterator[None]:
    """Names the row in the fault of an expression that is tried on each."""
    try:
        yield
    except Fault as fault:
        found = fault.diagnostic
        if row is None:
            raise
        raise Fault(found.code, found.span, found.message, found.hint, (row.span, "for this row")) from None

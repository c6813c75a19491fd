"""Every call in a table has its note, and every note is called."""

from __future__ import annotations

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, Report, error, suggest, warning
from generator.expressions.scope import Scope
from generator.model.game import Game
from generator.model.table import NOTE_CALL, Table


def check(scope: Scope, report: Report) -> None:
    for table in scope.game.tables.values():
        stray = list(calls_end_their_cell(table))
        report.extend(stray or calls_and_notes_match(table))
        report.extend(notes_are_printed(scope.game, table))


def calls_end_their_cell(table: Table) -> Iterator[Diagnostic]:
    """Those that do were taken off as the table was read."""
    hint = "put it at the end of a cell, or give a column `note`" if table.spec.notes else "give the table its `notes`"
    for prose in (*table.spec.prose(), *(prose for row in table.rows for prose in row.prose())):
        for run in prose.runs if "[^" in prose.source else ():
            for call in NOTE_CALL.finditer(run):
                yield warning("note-missing", run.at(call.start()), f"`{call[0]}` would print as typed", hint)


def calls_and_notes_match(table: Table) -> Iterator[Diagnostic]:
    notes = table.spec.notes
    calls = [column.spec.note for column in table.columns.values() if column.spec.note]
    calls += [call for row in table.rows for cell in row.cells.values() if not cell.continues for call in cell.notes]
    missing = [call for call in calls if call not in notes]
    for call in missing:
        hint = suggest(call, notes, "add it under `notes`")
        yield error("note-missing", call.span, f"the table has no note `{call}`", hint)
    # A misspelt call, or a cell that failed to load, may be the one that was meant.
    if not missing and all(table.is_whole(column) for column in table.columns.values() if not column.spec.value):
        for name in (name for name in notes if name not in calls):
            hint = f"end a cell with `[^{name}]`, or delete the note"
            yield warning("note-unused", name.span, f"nothing calls the note `{name}`", hint)


def notes_are_printed(game: Game, table: Table) -> Iterator[Diagnostic]:
    if table.spec.notes and not game.broken and not game.is_printed_as(table.id, "table"):
        message = f"no block prints `{table.id}` as a table, and cards and entries have no notes"
        yield warning("note-unused", table.spec.span_of("notes"), message, "put their words in the cells")

"""What each waiver of a game accepts, as plain data that a job can carry to the process that typesets it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from generator.diagnostics import AlreadyReported, Diagnostic, Fault, Report, Span, Text, suggest
from generator.model.game import Game, GameSpec
from generator.model.schema import Check, Sourced, Spec, Waiver
from generator.model.table import Row, Table
from generator.model.tree import Extent

SPELLING = ("spelling", "grammar")
WORDING = (
    "placeholder", "mention", "typed-number", "avoided-word",
    "doubled", "unbalanced", "punctuation", "missing-space", "term-capital", "variant", "abbreviation", "title",
)  # fmt: skip
# Judgements on a game that still prints as it is written. Any other fault would leave a hole in a page.
WAIVABLE = (
    "range-gap", "range-overlap", "roll-uncovered", "roll-unreachable", "order", "not-shared", "dice-value",
    "check-failed", "deck-count", "diagram-unreachable", "diagram-dead-end", "plan-unreachable",
    "unprinted", "font-style", "encoding", *SPELLING, *WORDING,
)  # fmt: skip
# Doubts about what was meant. Some of these codes are errors too, and are then waived only if they may be meant.
DOUBTS = (
    "spreadsheet", "ambiguous-number", "yaml-cut", "markdown", "merge", "note-missing", "note-unused",
    "comparison", "no-match", "html", "reference", "cropped",
)  # fmt: skip
# What the audit finds on the finished pages. Only a build can tell whether a waiver of these is needed.
AUDITED = ("text-covered", "text-clipped", "text-invisible", "contrast", "safe-zone")


@dataclass(frozen=True)
class Allowance:
    """What a waiver accepts, or the share of it that names one row or one word."""

    span: Span
    code: str
    extent: Extent | None = None  # With none, it covers its table's files, or else the whole game.
    table_paths: tuple[str, ...] = ()  # The rows of a table may be in another file than its columns.
    check: Span | None = None  # The `require` of the one check that it is for.
    row: str = ""
    word: str = ""

    def holds(self, span: Span) -> bool:
        if self.extent:
            return span in self.extent
        return bool(self.check) or not self.table_paths or span.path in self.table_paths

    def accepts(self, found: Diagnostic) -> bool:
        """Whether it waives a fault that `check` has found."""
        meant = self.check is None or self.check in found.places
        meant &= found.span.excerpt.startswith(self.word, found.span.caret)
        meant &= found.code in WAIVABLE or found.severity != "error" or found.may_be_meant
        return found.code == self.code and meant and self.holds(found.span)


def allowances_of(game: Game, report: Report) -> list[Allowance]:
    """List what the game's waivers accept, and report those that are wrongly written."""
    allowances: list[Allowance] = []
    for holder, table in _holders(game):
        for waiver in holder.waive:
            with report.catching():
                for allowance in _allowances(waiver, holder, table):
                    by_word = [replace(allowance, span=word.span, word=str(word)) for word in waiver.words]
                    allowances += by_word or [allowance]
    return allowances


def _holders(game: Game) -> Iterator[tuple[GameSpec | Sourced | Check | Row, Table | None]]:
    tables: dict[int, Table] = {id(spec): table for table in game.tables.values() for spec in table.spec.specs()}
    for spec in game.specs:
        if getattr(spec, "waive", ()) and isinstance(spec, GameSpec | Sourced | Check):
            yield spec, tables.get(id(spec))
    yield from ((row, None) for row in game.rows() if row.waive)


def _allowances(waiver: Waiver, holder: Spec | Row, table: Table | None) -> Iterator[Allowance]:
    check = holder.require.span if isinstance(holder, Check) else None
    code = _code(waiver, ("check-failed",) if check else (*WAIVABLE, *DOUBTS, *AUDITED))
    allowance = Allowance(
        waiver.span, code, table_paths=tuple(sorted(map(str, table.paths))) if table else (), check=check
    )
    if waiver.rows and table is None:
        raise Fault("wrong-value", waiver.span_of("rows"), "there are no rows here", "put this waiver in their table")
    if table is not None and waiver.rows:
        for name in waiver.rows:
            yield replace(allowance, span=name.span, extent=_row(table, name).extent, row=str(name))
    elif table is not None or isinstance(holder, GameSpec | Check):
        yield allowance
    else:
        yield replace(allowance, extent=holder.extent)


def _code(waiver: Waiver, allowed: tuple[str, ...]) -> str:
    if waiver.code is None and len(allowed) > 1:
        hint = "add `code:` with the word that the message has in brackets, such as `order`"
        raise Fault("missing-key", waiver.span, "the waiver does not say what it waives", hint)
    if waiver.code is not None and waiver.code not in allowed:
        raise Fault("wrong-value", waiver.code.span, f"`{waiver.code}` cannot be waived", suggest(waiver.code, allowed))
    return str(waiver.code or allowed[0])


@lru_cache(maxsize=1)
def _named_rows(table: Table) -> dict[str, Row]:
    """Index a table's rows by name. A row with no id is named by its first cell."""
    return {str(row.id or next((cell.text for cell in row.cells.values()), "")): row for row in table.rows}


def _row(table: Table, name: Text) -> Row:
    rows = _named_rows(table)
    if name in rows:
        return rows[name]
    if not table.whole:
        raise AlreadyReported
    raise Fault("unknown-id", name.span, f"the table `{table.id}` has no row `{name}`", suggest(name, rows))

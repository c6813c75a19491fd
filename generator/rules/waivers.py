"""A waiver accepts a fault that is meant. It gives its reason, and is reported once it has nothing left to accept."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from generator.diagnostics import AlreadyReported, Diagnostic, Fault, Report, Span, Text, suggest, warning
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
# Doubts about what was meant. Some of these codes are errors too, and are then never waived.
DOUBTS = (
    "spreadsheet", "ambiguous-number", "yaml-cut", "markdown", "merge", "note-missing", "note-unused",
    "comparison", "contrast", "svg", "html", "reference",
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class _Cover:
    """What a waiver accepts, or one row's share of it."""

    span: Span
    code: str
    holds: Callable[[Span], bool]
    check: Check | None
    row: str = ""
    word: str = ""
    paths: frozenset[str] = frozenset()  # Those of its table, whose rows may be in another file.
    extent: Extent | None = None  # The stretch of a file that it is confined to, if any.

    def accepts(self, found: Diagnostic) -> bool:
        meant = self.check is None or self.check.require.span in found.places
        meant &= found.span.excerpt.startswith(self.word, found.span.caret)
        meant &= found.code in WAIVABLE or found.severity != "error"
        return found.code == self.code and meant and self.holds(found.span)

    def was_tried(self, blocking: list[Diagnostic]) -> bool:
        """Checks keep quiet about what failed to load, and an author's check may read any file."""
        paths = {self.span.path, *self.paths}
        return not any(self.code == "check-failed" or found.span.path in paths for found in blocking)


def applied(game: Game, found: list[Diagnostic], earlier: list[Diagnostic], untried: tuple[str, ...] = ()) -> Report:
    """`found` less what is waived, with the faults of the waivers themselves. Nothing looked for `untried` codes."""
    report, covers = Report(), list[_Cover]()
    for holder, table in _holders(game):
        for waiver in holder.waive:
            with report.catching():
                for whole in _covers(waiver, holder, table):
                    cover = replace(whole, paths=frozenset(table.paths if table else ()))
                    covers += [replace(cover, span=word.span, word=word) for word in waiver.words] or [cover]
    covers = [cover for cover in covers if cover.code not in untried]
    by_line = _by_line(covers)
    used: set[_Cover] = set()
    for diagnostic in found:
        near = [*by_line[None], *by_line[diagnostic.span.path, diagnostic.span.line]]
        accepting = [cover for cover in near if cover.accepts(diagnostic)]
        used.update(accepting)
        if not accepting:
            report.add(diagnostic)
    blocking = [d for d in [*earlier, *found] if d.severity == "error" and d.code not in WAIVABLE]
    for cover in covers:
        if not game.broken and cover not in used and cover.was_tried(blocking):
            part = cover.word or cover.row
            message = f"there is no `{cover.code}` to waive {f'on `{part}`' if part else 'here'}"
            hint = f"take `{part}` out of the waiver" if part else "remove the waiver"
            report.add(warning("waiver-unused", cover.span, message, hint + ", or it would hide a later fault"))
    return report


def _by_line(covers: list[_Cover]) -> dict[tuple[str, int] | None, list[_Cover]]:
    """The covers by each path and line that they lie on; under None, those that may hold anywhere."""
    by_line: dict[tuple[str, int] | None, list[_Cover]] = defaultdict(list)
    for cover in covers:
        if cover.extent and cover.extent.start.path == cover.extent.end.path:
            for line in range(cover.extent.start.line, cover.extent.end.line + 1):
                by_line[cover.extent.start.path, line].append(cover)
        else:
            by_line[None].append(cover)
    return by_line


def _holders(game: Game) -> Iterator[tuple[GameSpec | Sourced | Check | Row, Table | None]]:
    tables: dict[int, Table] = {id(spec): table for table in game.tables.values() for spec in table.spec.specs()}
    for spec in game.specs:
        if getattr(spec, "waive", ()) and isinstance(spec, GameSpec | Sourced | Check):
            yield spec, tables.get(id(spec))
    yield from ((row, None) for table in game.tables.values() for row in table.rows if row.waive)


def _covers(waiver: Waiver, holder: Spec | Row, table: Table | None) -> Iterator[_Cover]:
    check = holder if isinstance(holder, Check) else None
    code = _code(waiver, ("check-failed",) if check else WAIVABLE + DOUBTS)
    if waiver.rows and table is None:
        raise Fault("wrong-value", waiver.span_of("rows"), "there are no rows here", "put this waiver in their table")
    if table is not None and waiver.rows:
        for name in waiver.rows:
            extent = _row(table, name).extent
            yield _Cover(name.span, code, extent.__contains__, check, name, extent=extent)
    elif isinstance(holder, GameSpec | Check):
        yield _Cover(waiver.span, code, lambda span: True, check)
    elif table is not None:
        yield _Cover(waiver.span, code, lambda span: span.path in table.paths, check)
    else:
        yield _Cover(waiver.span, code, holder.extent.__contains__, check, extent=holder.extent)


def _code(waiver: Waiver, allowed: tuple[str, ...]) -> str:
    if waiver.code is None and len(allowed) > 1:
        hint = "add `code:` with the word that the message has in brackets, such as `order`"
        raise Fault("missing-key", waiver.span, "the waiver does not say what it waives", hint)
    if waiver.code is not None and waiver.code not in allowed:
        raise Fault("wrong-value", waiver.code.span, f"`{waiver.code}` cannot be waived", suggest(waiver.code, allowed))
    return waiver.code or allowed[0]


@lru_cache(maxsize=1)
def _named_rows(table: Table) -> dict[str, Row]:
    """A row with no id is named by its first cell."""
    return {str(row.id or next((cell.text for cell in row.cells.values()), "")): row for row in table.rows}


def _row(table: Table, name: Text) -> Row:
    rows = _named_rows(table)
    if name in rows:
        return rows[name]
    if not table.whole:
        raise AlreadyReported
    raise Fault("unknown-id", name.span, f"the table `{table.id}` has no row `{name}`", suggest(name, rows))

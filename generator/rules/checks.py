"""The author's own `checks`: on the game, on each row of a table, and on the story of an example."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from generator.diagnostics import AlreadyReported, Fault, Report, Span, Text
from generator.expressions.provenance import Origins
from generator.expressions.sandbox import straightened
from generator.expressions.scope import NAME, Scope, names_in
from generator.model.schema import Check
from generator.model.table import Row
from generator.rules.lookups import compared_ids_exist, for_row

_BRACKETS = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
# A name with its members, and the arguments if it is called. Looking ahead finds those inside the brackets too.
_TERMS = re.compile(rf"'[^']*'|\"[^\"]*\"|\|\s*\w+|(?<![.\w])(?=(?P<term>{NAME}(?:\.{NAME})*(?:{_BRACKETS})?))\w+")
_ROW_NAME = re.compile(r"(?:\..*|\[\d+\])\.")
_LONGEST_VALUE = 60
_MOST_ORIGINS = 10


def check(scope: Scope, report: Report) -> None:
    for requirement, among, row in _requirements(scope):
        with report.catching():
            report.extend(compared_ids_exist(requirement.require, among))
            _require(requirement, among, row)


def _requirements(scope: Scope) -> Iterator[tuple[Check, Scope, Row | None]]:
    yield from ((check, scope, None) for check in scope.game.spec.checks)
    for view in scope.tables.values():
        for check in view.table.spec.checks:
            if names_in(check.require) & {"row", "id", *view.table.columns}:
                yield from ((check, row.scope, row.row) for row in view.rows)
            elif view.rows:  # It is about the whole table, and would fail alike on every row.
                yield check, view.rows[0].scope, None
    for block in scope.game.blocks():
        if checks := block.local_checks():
            among = scope.with_values(block.local_values())
            yield from ((check, among, None) for check in checks)


def _require(check: Check, scope: Scope, row: Row | None) -> None:
    with scope.provenance.following() as origins, for_row(row):
        verdict = scope.evaluate(check.require)
    source = " ".join(check.require.split())
    if verdict and re.fullmatch(r"'[^']*'|\"[^\"]*\"", straightened(source)):
        hint = "take the quotes off, or put the whole expression in YAML's double quotes"
        raise Fault("wrong-value", check.require.span, f"`{source}` is a text, so it can never fail", hint)
    if verdict:
        return
    message = scope.spoken(check.message) if check.message else f"the check `{source}` fails"
    values = ", ".join(dict.fromkeys(_values(check.require, scope)))
    hint = f"`{source}` is false" + (f" with {values}" if values else "")
    if row is None:
        raise Fault("check-failed", check.require.span, message, hint, *_origins(origins))
    span = next((typed.span for typed in origins.values() if typed.span in row.extent), row.span)
    raise Fault("check-failed", span, message, hint, (check.require.span, "required"), *_origins(origins))


def _values(require: Text, scope: Scope) -> Iterator[str]:
    for term in (require.cut(*match.span("term")) for match in _TERMS.finditer(require) if match["term"]):
        with suppress(Fault, AlreadyReported):  # Keywords look like names too.
            if term not in scope.tables:
                found = scope.evaluate(term)
                shown = found[:_LONGEST_VALUE] if isinstance(found, list) else found
                value = "nothing" if found in (None, []) else scope.cited(shown, term)
                yield f"{' '.join(term.split())} = {value[:_LONGEST_VALUE]}{'…' * (len(value) > _LONGEST_VALUE)}"


def _origins(origins: Origins) -> list[tuple[Span, str]]:
    """Where each value was typed. Many cells of one column are named as that column."""
    columns: dict[str, Origins] = defaultdict(dict)
    for name, typed in origins.items():
        columns[_ROW_NAME.sub(".", name)][name] = typed
    found = []
    for column, cells in columns.items():
        if len(cells) > 3:
            first = min(cells.values(), key=lambda typed: (typed.source.path, typed.offsets[0]))
            found.append((first.span, f"the column {column} starts"))
        else:
            found += ((typed.span, f"{name} = {typed[:_LONGEST_VALUE]}") for name, typed in cells.items())
    return found[:_MOST_ORIGINS]

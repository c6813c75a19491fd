"""The author's own `checks`: on the game, on each row of a table, and on the story of an example."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from generator.diagnostics import Fault, Report, Span, Text
from generator.model.blocks import ExampleBlock
from generator.model.schema import Check
from generator.model.scope import NAME, Scope
from generator.model.table import Row

_PATHS = re.compile(rf"'[^']*'|\"[^\"]*\"|(?<![.\w])(?P<path>{NAME}(?:\.{NAME})*)(?![\w.(])")


def check(scope: Scope, report: Report) -> None:
    for requirement, among, row in _requirements(scope):
        with report.catching():
            _require(requirement, among, row)


def _requirements(scope: Scope) -> Iterator[tuple[Check, Scope, Row | None]]:
    yield from ((check, scope, None) for check in scope.game.spec.checks)
    for view in scope.tables.values():
        yield from ((check, row.scope, row.row) for check in view.table.spec.checks for row in view.rows)
    for block in scope.game.blocks():
        if isinstance(block, ExampleBlock):
            among = scope.with_values(block.values)
            yield from ((check, among, None) for check in block.checks)


def _require(check: Check, scope: Scope, row: Row | None) -> None:
    if scope.evaluate(check.require):
        return
    paths = [check.require.cut(*match.span()) for match in _PATHS.finditer(check.require) if match["path"]]
    message = scope.plain(check.message) if check.message else "this check fails"
    values = ", ".join(dict.fromkeys(_values(paths, scope)))
    hint = f"`{' '.join(check.require.split())}` is false" + (f" with {values}" if values else "")
    if row is None:
        raise Fault("check-failed", check.require.span, message, hint)
    raise Fault("check-failed", _first_cell(paths, row), message, hint, (check.require.span, "required"))


def _values(paths: list[Text], scope: Scope) -> Iterator[str]:
    for path in paths:
        with suppress(Fault):  # Keywords and filters look like names too.
            if path not in scope.tables:
                yield f"{path} = {scope.cite(path)}"


def _first_cell(paths: list[Text], row: Row) -> Span:
    cells = (row.cells.get(path.partition(".")[0]) for path in paths)
    return next((cell.span for cell in cells if cell and cell.text), row.span)

"""A selection by a cell's words finds a row. Once a category is renamed, it would silently count none."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from generator.diagnostics import AlreadyReported, Fault, KnownNames, Report, Text, warning
from generator.expressions.comparing import EqualityIndex
from generator.expressions.scope import NAME, Scope
from generator.model.game import Game

_QUOTED = r"""['"‘“](?P<words>[^'"‘’“”]+)['"’”]"""
_VALUES = r"""(?P<values>['"‘“][^'"‘’“”]+['"’”](?!\s*[~+|.\[])|[\[(][^\[\]()]*[\])])"""
_FILTER = re.compile(
    rf"""(?:select|reject)attr\(\s*\W(?P<column>{NAME})\W\s*,\s*\W(?:==|!=|eq|ne|equalto|in)\W\s*,\s*{_VALUES}"""
)
_KEYWORD = re.compile(rf"[(,]\s*(?P<column>{NAME})\s*=\s*{_VALUES}")  # As in `draw(deck, 5, type='stall')`.
_COMPARISON = re.compile(rf"(?<![.|\w])(?<!\| )(?P<column>{NAME})\s*(?:[=!]=|(?:not\s+)?in\b(?=\s*[\[(]))\s*{_VALUES}")


def check(scope: Scope, report: Report) -> None:
    """Warn of each quoted value that no cell has. A check is left alone: it may well ask that no row have one."""
    if scope.game.broken:
        return

    @cache
    def column_named(name: str) -> tuple[EqualityIndex, KnownNames] | None:
        with suppress(Fault, AlreadyReported):  # Other rules report a cell that cannot be read.
            views = [view for view in scope.tables.values() if name in view.table.columns]
            values = [row.member(name) for view in views for row in view.rows]
            words = (str(value) for value in values if isinstance(value, str))
            return (EqualityIndex(values), KnownNames(words)) if values else None
        return None

    taken = {found.span for found in report}
    for expression, match in _selections(scope.game):
        if not (column := column_named(match["column"])):
            continue
        cells, names = column
        for value in re.finditer(_QUOTED, match["values"]):
            span = expression.at(match.start("values") + value.start("words"))
            if not cells.holds(value["words"]) and span not in taken:
                message = f"no row has `{value['words']}` in its column `{match['column']}`"
                report.add(warning("no-match", span, message, names.suggest(value["words"])))


def _selections(game: Game) -> Iterator[tuple[Text, re.Match[str]]]:
    conditions = [where for spec in game.specs if isinstance(where := vars(spec).get("where"), Text)]
    for condition in conditions:
        yield from ((condition, match) for match in _COMPARISON.finditer(condition))
    expressions = [*conditions, *game.spec.values.values()]
    expressions += (node.text for _, prose in game.printed_prose for node in prose.find("citation"))
    expressions += (column.spec.value for column in game.columns() if column.spec.value)
    expressions += (value for block in game.blocks() for value in block.local_values().values())
    for expression in expressions:
        for pattern in (_FILTER, _KEYWORD) if "(" in expression else ():
            yield from ((expression, match) for match in pattern.finditer(expression))

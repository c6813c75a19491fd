"""What was saved in one country's ways, and would be read in another's."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.diagnostics import Diagnostic, Report, ambiguity
from generator.expressions.scope import Scope
from generator.languages import Language
from generator.model.table import Cell

_THOUSANDS = re.compile(r"[-+−–]?[1-9][0-9]{0,2}([.,])[0-9]{3}")


def check(scope: Scope, report: Report) -> None:
    for table in scope.game.tables.values():
        for column in table.columns_of("number"):
            report.extend(marks_are_decimal(table.cells(column), scope.game.language))


def marks_are_decimal(cells: list[Cell], language: Language) -> Iterator[Diagnostic]:
    """`1,234` is plain enough in French, unless its neighbours write `2.5`."""
    sure = {mark for cell in cells if not _THOUSANDS.fullmatch(cell.text) for mark in ".," if mark in cell.text}
    for cell in cells:
        if (match := _THOUSANDS.fullmatch(cell.text)) and match[1] not in (sure or language.decimal):
            whole, decimal = cell.text.replace(match[1], ""), cell.text.replace(match[1], min(sure or language.decimal))
            message = f"`{cell.text}` may mean {whole}, or a number with three decimals"
            yield ambiguity("ambiguous-number", cell.span, message, f"write `{whole}`, or else `{decimal}`")

"""The bands of a `range` column tile, and match the dice that are rolled on it."""

from __future__ import annotations

import math
from collections.abc import Iterator

from generator.diagnostics import Diagnostic, Report, Text, error
from generator.model.odds import Odds
from generator.model.scope import Scope
from generator.model.table import Cell
from generator.model.values import Band


def check(scope: Scope, report: Report) -> None:
    for table in scope.game.tables.values():
        for column in table.columns_of("range", "interval"):
            cells = [cell for cell in table.cells(column) if isinstance(cell.value, Band)]
            reversed_bands = list(bands_run_upwards(cells))
            report.extend(reversed_bands)
            if column.type == "range" and cells and table.is_whole(column) and not reversed_bands:
                cells.sort(key=lambda cell: (cell.value.low, cell.value.high))
                with report.catching():
                    roll = column.spec.roll
                    odds = scope.odds(roll) if roll else None
                    report.extend(bands_tile(cells, odds.results if odds else None))
                    report.extend(bands_match_the_roll(cells, roll, odds) if roll and odds else ())


def bands_run_upwards(cells: list[Cell]) -> Iterator[Diagnostic]:
    for cell in cells:
        if (band := cell.value).low > band.high:
            yield error("range-reversed", cell.span, f"`{cell.text}` runs backwards", f"write {band.high}-{band.low}")


def bands_tile(cells: list[Cell], results: list[int] | None) -> Iterator[Diagnostic]:
    """Every result between the first band and the last must land on exactly one row, if the dice can give it."""
    below = cells[0]
    for above in cells[1:]:
        low, high = below.value, above.value
        neighbour = (below.span, f"the band before is {below.text}")
        if high.low > low.high + 1:
            gap = Band(low.high + 1, high.low - 1)
            if results is None or any(result in gap for result in results):
                yield error("range-gap", above.span, f"no row covers {gap}", "widen one of the two bands", neighbour)
        elif high.low <= low.high:
            shared = Band(high.low, min(low.high, high.high))
            yield error("range-overlap", above.span, f"two rows cover {shared}", "narrow one of the bands", neighbour)
        below = above if high.high > low.high else below


def bands_match_the_roll(cells: list[Cell], roll: Text, odds: Odds) -> Iterator[Diagnostic]:
    results = odds.results
    dice = (roll.span, f"{roll} gives {_band(results, odds)}")
    first, last = cells[0], max(cells, key=lambda cell: cell.value.high)
    for cell, missed in (
        (first, [result for result in results if result < first.value.low]),
        (last, [result for result in results if result > last.value.high]),
    ):
        if missed:
            message = f"no row covers {_band(missed, odds)}, which {roll} can roll"
            yield error("roll-uncovered", cell.span, message, "widen this band, or add a row", dice)
    for cell in cells:
        beyond = odds.endless and cell.value.high > results[-1]  # Rarer than we count, but possible.
        if not beyond and not any(result in cell.value for result in results):
            yield error("roll-unreachable", cell.span, f"{roll} never rolls {cell.text}", "remove the row", dice)


def _band(results: list[int], odds: Odds) -> Band:
    return Band(results[0], math.inf if odds.endless and results[-1] == odds.results[-1] else results[-1])

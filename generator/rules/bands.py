"""The bands of a column of results tile, and match the dice that are rolled on it."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from generator.diagnostics import Diagnostic, Fault, Report, Span, Text, error, note
from generator.dice.odds import Odds
from generator.expressions.scope import Scope
from generator.expressions.values import Band
from generator.model.table import Cell
from generator.rules.result_columns import Results, results_of


@dataclass(frozen=True)
class _Roll:
    dice: Text
    odds: Odds

    def within(self, band: Band) -> Band | None:
        """The part of a band that the dice can give."""
        results = self.odds.results
        if found := [result for result in results if result in band]:
            return Band(found[0], band.high if self.odds.endless and found[-1] == results[-1] else found[-1])
        return band if self.odds.endless and band.low > results[-1] else None  # Rarer than we count, but possible.

    @property
    def reach(self) -> Band:
        return Band(self.odds.results[0], math.inf if self.odds.endless else self.odds.results[-1])

    @property
    def related(self) -> tuple[Span, str]:
        return self.dice.span, f"{self.dice} gives {self.reach}"


def check(scope: Scope, report: Report) -> None:
    bands = [cell for cell in scope.game.cells("range", "interval") if isinstance(cell.value, Band)]
    report.extend(bands_run_upwards(bands))
    for table in scope.game.tables.values():
        for results in results_of(table, scope):
            with report.catching():
                report.extend(_declared(results, scope) if results.dice_declared else _implied(results, scope))


def _declared(results: Results, scope: Scope) -> list[Diagnostic]:
    """Check the bands of a `range` column, against its `roll` if it has one."""
    cells = results.cells
    if any(bands_run_upwards(cells)):
        return []
    roll = _Roll(results.dice, scope.odds(results.dice)) if results.dice and results.dice_declared else None
    found = _faults(cells, roll)
    if roll and not found:
        return list(ends_keep_to_the_roll(cells, roll))
    return _single_slip(cells, roll, found) or found


def _implied(results: Results, scope: Scope) -> list[Diagnostic]:
    """Check results against the dice that only the table's words name. The page is as typed, so these only warn."""
    roll = _implied_roll(results, scope)
    if results.declared and (roll is None or any(bands_tile(_rising(results.cells), roll))):
        return _declared(results, scope)
    if roll is None:
        return []
    if backwards := list(bands_run_upwards(results.cells)):
        return [] if results.declared else [replace(fault, severity="warning") for fault in backwards]
    found = _faults(results.cells, roll)
    if found and all(fault.code.startswith("roll-") for fault in found):
        found = [_wrong_dice(found[0].code, results.cells, roll)]
    found = _single_slip(results.cells, roll, found) or found
    return [replace(fault, severity="warning") for fault in found]


def _implied_roll(results: Results, scope: Scope) -> _Roll | None:
    if results.dice is None:
        return None
    dice = results.dice
    if re.fullmatch(r"1?[dD](?:100?|%)", dice) and min(cell.value.low for cell in results.cells) == 0:
        dice = dice.standing_for(f"{dice} - 1")  # These dice are often read from 0.
    with suppress(Fault):  # What cannot be rolled was not meant as dice.
        return _Roll(results.dice, scope.odds(dice))
    return None


def _wrong_dice(code: str, cells: list[Cell], roll: _Roll) -> Diagnostic:
    covered = Band(min(cell.value.low for cell in cells), max(cell.value.high for cell in cells))
    message = f"{roll.dice} gives {roll.reach}, but the rows cover {covered}"
    return Diagnostic("error", code, roll.dice.span, message, "correct the dice, or the bands")


def _rising(cells: list[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: (cell.value.low, cell.value.high))


def _faults(cells: list[Cell], roll: _Roll | None) -> list[Diagnostic]:
    rising = _rising(cells)
    return [*bands_tile(rising, roll), *(bands_match_the_roll(rising, roll) if roll else ())]


def bands_run_upwards(cells: list[Cell]) -> Iterator[Diagnostic]:
    for cell in cells:
        if (band := cell.value).low > band.high:
            hint = f"write {band.high}{' to ' if band.high < 0 else '-'}{band.low}"
            yield error("range-reversed", cell.span, f"`{cell.text}` runs backwards", hint)


def bands_tile(cells: list[Cell], roll: _Roll | None) -> Iterator[Diagnostic]:
    """Every result between the first band and the last must land on exactly one row, if the dice can give it."""
    below = cells[0]
    for above in cells[1:]:
        low, high = below.value, above.value
        if high.low > low.high + 1:
            between = Band(low.high + 1, high.low - 1)
            if gap := roll.within(between) if roll else between:
                neighbour = (below.span, f"the band before is {below.text}")
                yield error("range-gap", above.span, f"no row covers {gap}", "widen one of the two bands", neighbour)
        elif high.low <= low.high:
            shared = Band(high.low, min(low.high, high.high))
            # A band that lies inside the other cannot be narrowed, so the wider one is at fault.
            wide, other = (below, above) if low.low < high.low and high.high <= low.high else (above, below)
            neighbour = (other.span, f"the other band is {other.text}")
            yield error("range-overlap", wide.span, f"two rows cover {shared}", "narrow one of the bands", neighbour)
        below = above if high.high > low.high else below


def bands_match_the_roll(cells: list[Cell], roll: _Roll) -> Iterator[Diagnostic]:
    first, last = cells[0], max(cells, key=lambda cell: cell.value.high)
    for cell, beyond in ((first, Band(-math.inf, first.value.low - 1)), (last, Band(last.value.high + 1, math.inf))):
        if beyond.low < beyond.high and (missed := roll.within(beyond)):
            message = f"no row covers {missed}, which {roll.dice} can roll"
            yield error("roll-uncovered", cell.span, message, "widen this band, or add a row", roll.related)
    for cell in cells:
        if not roll.within(cell.value):
            message, hint = f"{roll.dice} never rolls {cell.text}", "correct the band, or remove the row"
            yield error("roll-unreachable", cell.span, message, hint, roll.related)


def ends_keep_to_the_roll(cells: list[Cell], roll: _Roll) -> Iterator[Diagnostic]:
    """Only a note, since a table may leave room for modifiers."""
    for cell in cells:
        if any(math.isfinite(end) and end not in roll.reach for end in (cell.value.low, cell.value.high)):
            message = f"`{cell.text}` goes beyond what {roll.dice} can roll"
            yield note("roll-unreachable", cell.span, message, "correct it, or leave its end open", roll.related)


def _single_slip(cells: list[Cell], roll: _Roll | None, found: list[Diagnostic]) -> list[Diagnostic]:
    """`4-55` for `4-5` clashes with every later row, and `d6` for `2d6` with half of them. Each is one fault."""
    if len(found) < 2:
        return []
    suspects = {span for fault in found[:2] for span in fault.places}
    rows = cells if cells[0].value.low <= cells[-1].value.low else cells[::-1]
    for index, cell in enumerate(rows):
        if cell.span in suspects:
            ends = roll.reach if roll else cell.value
            low = rows[index - 1].value.high + 1 if index else ends.low
            meant = Band(low, rows[index + 1].value.low - 1 if index + 1 < len(rows) else ends.high)
            mended = [*rows[:index], Cell(cell.text, meant), *rows[index + 1 :]]
            if meant.low <= meant.high and meant.low != math.inf and not _faults(mended, roll):
                message = f"`{cell.text}` does not fit between its neighbours: {found[0].message}"
                return [replace(found[0], span=cell.span, message=message, hint=f"did you mean {meant}?", related=())]
    if roll and len(found) > 2 and all(fault.code.startswith("roll-") for fault in found):
        return [_wrong_dice("roll-unreachable", cells, roll)]
    return []

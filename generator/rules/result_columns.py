"""Finds the columns of a table that hold the results of a roll, and the dice that its words name for them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from generator.diagnostics import AlreadyReported, Fault, Text
from generator.expressions.bands import parse_band
from generator.expressions.scope import Scope
from generator.expressions.values import Band
from generator.model.prose import Prose
from generator.model.table import Cell, Column, Table

_DICE = re.compile(
    r"(?<![^\W_])(?P<dice>[0-9]{0,2}[dD](?:[1-9][0-9]{0,3}|%)(?: ?[-+−] ?(?:[0-9]?[dD])?[0-9]+)*)(?![^\W_])"
    r"(?P<modified>[*_]*\s?(?:[+×*/]|[-−x]\s?[0-9A-Z]{1,3}\b)\s?(?=[\w(]))?"
)
_ABOUT_ROLLING = re.compile(r"(?i)\b(?:roll|throw|result|total|die\b|dice|lanc|jet|tir|résultat|dés?\b|score)|^\W*$")
_RISING_SHARE = 0.7  # Of its steps. A column with a slip or two still holds results; one of prices does not.


@dataclass(frozen=True)
class Results:
    """The bands that one roll is read on: a column, or several that stand side by side."""

    cells: list[Cell]
    dice: Text | None
    declared: bool  # Whether its column says `type: range`, so that its bands must tile.
    dice_declared: bool  # Whether its column gives the `roll`, rather than its heading or the text above.


def results_of(table: Table, scope: Scope) -> list[Results]:
    """Give each roll that a table is read on."""
    found: list[Results] = []
    for column in table.columns.values():
        cells = _bands(table, column)
        if not cells:
            continue
        declared = column.type == "range"
        dice = column.spec.roll or _dice_in_heading(column)
        if found and _continues(found[-1], cells, column, dice, scope):
            found[-1] = replace(found[-1], cells=found[-1].cells + cells)
            continue
        if not dice and not found:
            dice = _dice_above(table, column, cells, scope)
        if declared or (dice and _looks_like_results(cells)):
            found.append(Results(cells, dice, declared, dice_declared=bool(column.spec.roll)))
    return found


def _bands(table: Table, column: Column) -> list[Cell]:
    """Give the cells of a column as bands, if it holds nothing else."""
    if not table.is_whole(column):
        return []
    cells = table.cells(column)
    if column.type == "range":
        return [cell for cell in cells if isinstance(cell.value, Band)]
    if column.type not in ("text", "prose", "integer"):
        return []
    typed = (cell for cell in cells if not cell.continues and _words(cell).strip("-–—"))
    with suppress(ValueError):
        return [Cell(cell.text.standing_for(_words(cell)), _band(_words(cell))) for cell in typed]
    return []


def _band(words: str) -> Band:
    """Read `9-0` as a ten-sided die shows it. Raises ValueError."""
    band = parse_band(words.rstrip("."))
    return Band(band.low, 10, band.text) if band.high == 0 < band.low < 10 else band


def _words(cell: Cell) -> str:
    return "".join(cell.value.runs).strip() if isinstance(cell.value, Prose) else str(cell.text)


def _heading(column: Column) -> Text:
    return column.id if column.spec.label is None else column.spec.label.source


def _dice_in_heading(column: Column) -> Text | None:
    named = list(_dice_in(_heading(column)))
    return named[0] if len(named) == 1 else None


def _dice_in(text: Text) -> Iterator[Text]:
    """Dice to which something is added, as in `2d6 + Wits`, do not say what can be rolled."""
    return (text.cut(*match.span("dice")) for match in _DICE.finditer(text) if not match["modified"])


def _dice_above(table: Table, column: Column, cells: list[Cell], scope: Scope) -> Text | None:
    """Give the dice of the table's title or of the text just above, unless these are about something else."""
    above = table.spec.title.source if table.spec.title else table.lead
    is_grid = all(_heading(other).strip("*").isdecimal() for other in list(table.columns.values())[1:])
    if not above or (is_grid and len(table.columns) > 2):  # A grid reads one die down, and another across.
        return None
    is_title = table.spec.title is not None or above.span.excerpt.lstrip("> ").startswith("#")
    is_first = column is next(iter(table.columns.values()))
    if not (_ABOUT_ROLLING.search(_heading(column)) or (is_first and (is_title or _ABOUT_ROLLING.search(above)))):
        return None
    named = {dice.lower().removeprefix("1"): dice for dice in _dice_in(above)}
    if len(named) == 1:
        return next(iter(named.values()))
    top = max(cell.value.high for cell in cells)
    return next((dice for dice in named.values() if _highest(dice, scope) == top), None)


def _highest(dice: Text, scope: Scope) -> float | None:
    with suppress(Fault, AlreadyReported):
        return scope.odds(dice).results[-1]
    return None


def _continues(earlier: Results, cells: list[Cell], column: Column, dice: Text | None, scope: Scope) -> bool:
    """Whether a column takes up a roll that the columns before it have left unfinished."""
    if not earlier.dice or not (dice or column.type == "range" or _ABOUT_ROLLING.search(_heading(column))):
        return False
    highest = _highest(earlier.dice, scope)
    if highest is None or (dice and _highest(dice, scope) != highest) or not _is_in_order(cells):
        return False
    unfinished = max(cell.value.high for cell in earlier.cells) < highest or len(cells) < len(earlier.cells)
    starts_later = min(cell.value.low for cell in cells) > min(cell.value.low for cell in earlier.cells)
    return unfinished and starts_later and (bool(dice) or cells[0].value.low <= highest)


def _looks_like_results(cells: list[Cell]) -> bool:
    return len(cells) > 1 and _is_in_order(cells) and min(cell.value.low for cell in cells) <= 12


def _is_in_order(cells: list[Cell]) -> bool:
    steps = [after.value.low - before.value.low for before, after in pairwise(cells)]
    in_order = max(sum(step > 0 for step in steps), sum(step < 0 for step in steps))
    return in_order >= _RISING_SHARE * len(steps) or (len(steps) > 1 and in_order == len(steps) - 1)

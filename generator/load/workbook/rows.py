"""Turns a worksheet into rows of placed text, as a CSV file would give them."""

from __future__ import annotations

import math
import re
from bisect import bisect_left, bisect_right

from generator.diagnostics import SheetSource, cell_name
from generator.languages import Language
from generator.load.guesses import AS_TEXT, BECAME_DATE, failed_formula
from generator.load.records import Doubt, Entry, SavedSheet
from generator.load.workbook.formulas import sums_its_column
from generator.load.workbook.numbers import as_shown, formatted, general
from generator.load.workbook.rich_text import NoSuchCharacter, is_struck, plain_text
from generator.load.workbook.sheet import Place, StoredCell, Worksheet
from generator.system.files import normalised
from generator.system.limits import MAX_WORKBOOK_AREA

_Shown = tuple[str, Doubt | None]
_EMPTY: _Shown = ("", None)
_UNCOMPUTED = Doubt("its formula has no stored value", "open the workbook in a spreadsheet, recalculate it and save it")


def saved_sheet(path: str, sheet: Worksheet, language: Language, named: bool = False) -> SavedSheet:
    """With `named`, places tell this sheet from the others of its file."""
    cells = {place: shown for place, cell in sheet.cells.items() if any(shown := _shown(cell, language))}
    struck = {place for place in cells if is_struck(sheet.cells[place].runs)}
    rows = sorted({row for row, _ in cells})
    columns = sorted({column for _, column in cells})
    _spread_merges(cells, struck, sheet, rows, columns)
    grid = {row: {column: cells.get((row, column), _EMPTY)[0] for column in columns} for row in rows}
    source = SheetSource.of(path, sheet.name if named else "", grid)
    records: dict[int, list[Entry]] = {row: [] for row in rows}
    for start, place in zip(source.starts, source.places, strict=True):
        text, doubt = cells.get(place, _EMPTY)
        if place in struck:
            entry = Entry.of(source.text(start, start), *place)
            entry.struck = text
        else:
            entry = Entry.of(source.text(start, start + len(text)), *place, doubt)
            entry.is_sum = place in sheet.cells and sums_its_column(sheet.cells[place].formula, place)
        records[place[0]].append(entry)
    return SavedSheet(list(records.values()), sheet.hidden_rows, sheet.hidden_columns, sheet.strikes_by_rule)


def _shown(cell: StoredCell, language: Language) -> _Shown:
    """What a cell shows, and why that cannot be printed if it cannot."""
    text = cell.text
    match cell.kind:
        case "error":
            return text, failed_formula(text)
        case "uncomputed":
            return text, _UNCOMPUTED
        case "date":
            return text, Doubt(BECAME_DATE.format(text), AS_TEXT)
        case "time":
            return text, Doubt(f"the spreadsheet has turned what was typed into the time `{text}`", AS_TEXT)
        case "boolean":
            message = f"the spreadsheet holds the truth value {text}, whose word depends on its language"
            return text, Doubt(message, AS_TEXT)
        case "number":
            return _shown_number(cell, language)
    if is_struck(cell.runs):
        return _tidied(text), None
    try:
        return _tidied(plain_text(cell.runs)), None
    except NoSuchCharacter as problem:
        return _tidied(text), Doubt(str(problem), "put it back on the baseline")


def _shown_number(cell: StoredCell, language: Language) -> _Shown:
    if not math.isfinite(cell.number):
        return str(cell.number), failed_formula(str(cell.number))
    if cell.number_format is None:
        shown: str | None = as_shown(cell.number, cell.text, language.decimal)
    else:
        shown = formatted(cell.number, cell.number_format, language.decimal)
    if shown is not None and not re.search(r"\d/\d", shown):
        return _tidied(shown), None
    value = general(cell.number, language.decimal)
    message = f"it holds {value}, in a format that is not read: `{cell.number_format or cell.text}`"
    hint = f"give it a plain number format, or {AS_TEXT}"
    if shown is None:
        return value, Doubt(message, hint)
    return _tidied(shown), Doubt(message, hint, as_number=True)


def _tidied(text: str) -> str:
    return normalised(text).replace("\v", "\n").strip()


def _spread_merges(
    cells: dict[Place, _Shown], struck: set[Place], sheet: Worksheet, rows: list[int], columns: list[int]
) -> None:
    """A cell merged downwards holds for each of its rows. Merged sideways, it may as well be a title."""
    room = MAX_WORKBOOK_AREA  # Only merges that overlap, in a damaged file, can use it up.
    for first, last in sheet.merges:
        down = rows[bisect_left(rows, first[0]) : bisect_right(rows, last[0])]
        across = columns[bisect_left(columns, first[1]) : bisect_right(columns, last[1])]
        room -= 1 + len(down) * len(across) + len(down) + len(across)
        if room < 0:
            return
        text, doubt = cells.get(first, _EMPTY)
        if text and len(across) > 1:
            message = f"{cell_name(*first)}:{cell_name(*last)} is merged across columns"
            doubt = Doubt(message, "unmerge it, and give each column its own value", whole_row=True)
        cells.update({(row, column): _EMPTY for row in down for column in across})
        cells.update({(row, first[1]): (text, doubt) for row in down})
        if first in struck:
            struck.update((row, first[1]) for row in down)

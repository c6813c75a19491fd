"""Undoes what a spreadsheet makes of typed cells, or reports it where the typed words are lost."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.diagnostics import Report, ambiguity, warning
from generator.load.records import Doubt, Entry

AS_TEXT = "format the column as Text, then type the cell again"
BECAME_DATE = "the spreadsheet has turned what was typed into the date `{}`, as it does with a band such as 2-5"

_MONTH = r"(?:janv?|f[eé][bv]r?|mars?|apr|avr|ma[iy]|juin|jun|juil|jul|aug|ao[uû]t?|sept?|oct|nov|d[eé]c)\.?"
_MANGLED = re.compile(rf"\d\d?-{_MONTH}(?:-\d\d)?|{_MONTH}-\d\d", re.IGNORECASE)
_DATE = re.compile(rf"(?:\d\d?([/.-])\d\d?\1(?:\d\d){{1,2}}|\d{{4}}([/-])\d\d\2\d\d|\d\d? {_MONTH})(?:[ T][\d:]+)?")
_FAILED = re.compile(
    r"#(?:N/A|(?:REF|DIV/0|VALUE|VALEUR|NUM|NOMBRE|NULL?|SPILL|CALC|ERROR) ?!|(?:NAME|NOM) ?\?)|Err ?:\d{3}"
)
_NUMBER = r"[-+−–]?\d+"
_DAYS = range(36_526, 55_000)  # The years 2000 to 2050, as a spreadsheet counts them.
_FREE = ("text", "prose", "list")
_NUMERIC = ("integer", "number", "threshold", "range", "interval", "dice", "formula", "duration")


def failed_formula(shown: str) -> Doubt:
    return Doubt(f"its formula gives the error `{shown}`", "mend the formula, or type the value")


def restored(column: Sequence[Entry], kind: str, symbols: Sequence[str], report: Report) -> list[Entry]:
    """The cells of one column of that type."""
    filled = [cell for cell in column if cell]
    padded = rf"({_NUMBER})[.,]00?"
    if kind in _FREE:  # Among words, `2.0` may be a name.
        bare = all(re.fullmatch(rf"{_NUMBER}(?:[.,]00?)?", cell) for cell in filled)
    else:  # Beside `1,50`, the zeros of `3,00` are meant.
        bare = kind != "number" or not any(re.fullmatch(rf"{_NUMBER}[.,]\d*[1-9]0+", cell) for cell in filled)
    small = kind in ("range", "interval") and any(re.fullmatch(r"\d\d?(?:\D+\d{0,3})?", cell) for cell in filled)
    cells = []
    for cell in column:
        if cell.doubt and cell.doubt.as_number and (kind not in ("integer", "number") or cell in symbols):
            cell = Entry.of(cell, *cell.place)
        elif cell.doubt or cell in symbols:
            pass
        elif bare and (whole := re.fullmatch(padded, cell)):
            cell = Entry.of(cell.cut(0, whole.end(1)), *cell.place)
        elif (doubt := _doubt(cell, kind)) and kind in _NUMERIC:
            cell = Entry.of(cell, *cell.place, doubt)
        elif doubt:
            severity = ambiguity if _FAILED.fullmatch(cell) else warning  # A date may well be a word of the game.
            report.add(severity("spreadsheet", cell.named_span, doubt.message, doubt.hint))
        if small and re.fullmatch(r"[0-9]{5}", cell) and int(cell) in _DAYS:
            message = f"`{cell}` looks like a band that the spreadsheet turned into a date, then into a count of days"
            report.add(warning("spreadsheet", cell.named_span, message, AS_TEXT))
        cells.append(cell)
    return cells


def _doubt(cell: str, kind: str) -> Doubt | None:
    """A CSV file keeps only the looks of a cell."""
    if _FAILED.fullmatch(cell):
        return failed_formula(cell)
    if _MANGLED.fullmatch(cell) or (kind in _NUMERIC and _DATE.fullmatch(cell)):
        return Doubt(BECAME_DATE.format(cell), AS_TEXT)
    return None

"""Tells the rows that a filter hides from those hidden by hand, which an Excel file marks alike."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from generator.load.workbook.sheet import StoredCell, Worksheet


def filtered_rows(auto_filter: Element, sheet: Worksheet) -> set[int]:
    """Give those of a sheet's hidden rows that an `autoFilter` may have hidden."""
    corners = auto_filter.get("ref", "").replace("$", "").upper()
    match = re.fullmatch(r"([A-Z]{1,3})(\d*):[A-Z]{1,3}(\d*)", corners)
    if not match:
        return set()
    rows = [row for row in sheet.hidden_rows if int(match[2] or 1) < row <= int(match[3] or row)]
    found = set()
    for test in auto_filter.findall("{*}filterColumn"):
        column = column_number(match[1]) + int(test.get("colId", 0))
        if len(test):
            allowed = _allowed(test[0])
            found |= {row for row in rows if _value(sheet.cells.get((row, column))) not in allowed}
    return found


def column_number(letters: str) -> int:
    """1 for A, and 27 for AA."""
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _allowed(test: Element) -> set[str]:
    """Give the values that a test is known to let through. Only a list of them tells any."""
    values = {item.get("val", "").strip().casefold() for item in test.findall("{*}filter")}
    if test.get("blank") in ("1", "true"):
        values.add("")
    return values


def _value(cell: StoredCell | None) -> str:
    return cell.text.strip().casefold() if cell else ""

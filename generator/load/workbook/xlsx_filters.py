"""Tells the rows that a filter hides from those hidden by hand, which an Excel file marks alike."""

from __future__ import annotations

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from generator.load.workbook.archive import tag_of
from generator.load.workbook.sheet import StoredCell, Worksheet


@dataclass(frozen=True)
class Filter:
    """An `autoFilter`: its rows, and the values that each column lets through, or None for any other test."""

    rows: range
    allowed: dict[int, set[str] | None]

    def may_hide(self, sheet: Worksheet, row: int) -> bool:
        if row not in self.rows:
            return False
        return any(
            values is None or _value(sheet.cells.get((row, column))) not in values
            for column, values in self.allowed.items()
        )


def read_filter(element: Element) -> Filter:
    corners = element.get("ref", "").replace("$", "").upper()
    match = re.fullmatch(r"([A-Z]{1,3})(\d*):[A-Z]{1,3}(\d*)", corners)
    if not match:
        return Filter(range(0), {})
    allowed = {
        column_number(match[1]) + int(column.get("colId", 0)): _allowed(column[0])
        for column in element.findall("{*}filterColumn")
        if len(column)
    }
    return Filter(range(int(match[2] or 1) + 1, int(match[3] or 2**31) + 1), allowed)


def column_number(letters: str) -> int:
    """1 for A, and 27 for AA."""
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _allowed(test: Element) -> set[str] | None:
    if tag_of(test) != "filters":
        return None
    values = {item.get("val", "").strip().casefold() for item in test.findall("{*}filter")}
    if test.get("blank") in ("1", "true"):
        values.add("")
    return values


def _value(cell: StoredCell | None) -> str:
    return cell.text.strip().casefold() if cell else ""

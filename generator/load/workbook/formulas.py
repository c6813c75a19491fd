"""Recognises the formulas with which a spreadsheet sums up a column."""

from __future__ import annotations

import re

from generator.diagnostics import cell_name
from generator.load.workbook.sheet import Place

_SUMMARY = re.compile(
    r"(?:SUM|SUMIFS?|SUMPRODUCT|SUBTOTAL|AGGREGATE|COUNTA?|COUNTIFS?|AVERAGE|MEDIAN|MIN|MAX)\(([^()]*)\)"
)
_ADDITION = re.compile(r"[A-Z]+\d+(?:\+[A-Z]+\d+)+")
_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,9})(?::([A-Z]{1,3})(\d{1,9}))?")


def sums_its_column(formula: str, place: Place) -> bool:
    """Whether a formula does nothing but sum up other rows of the column in which it stands."""
    if not formula:
        return False
    # OpenDocument writes `of:=SUM([.C2:.C9])`.
    formula = re.sub(r"^\w*:?=|\[\.|(?<=:)\.|(?<=\d)\]|[$\s]", "", formula.upper())
    summary = _SUMMARY.fullmatch(formula)
    if (not summary and not _ADDITION.fullmatch(formula)) or re.search(r"!|\.[A-Z]", formula):
        return False
    cells = summary[1] if summary else formula
    if "[" in cells:  # A column of an Excel table, by name.
        return "@" not in cells and "THISROW" not in cells
    row, column = place
    own = cell_name(row, column).removesuffix(str(row))
    references = _REFERENCE.findall(cells)
    if any(int(first) <= row <= int(last or first) for _, first, _, last in references):
        return False
    return any(own in (left, right) for left, _, right, _ in references)

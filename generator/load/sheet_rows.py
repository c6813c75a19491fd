"""The rows of a spreadsheet, as the searches for totals and for stray rows look at them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.load.records import Entry

_NUMBER = re.compile(r"[$€£]?([-+−]?\d[\d\s]{0,20}(?:[.,]\d{1,20})?)\s?(?:[%$€£]|cards?|cartes?)?", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d_]")


@dataclass(frozen=True, eq=False)
class SheetRow:
    """A row that holds something in the columns that are read."""

    cells: list[Entry]  # All of them, read or not.
    read: dict[int, Entry]  # Those that are read and filled, by their index in `cells`.
    gap: int  # The count of blank rows just above.

    @property
    def number(self) -> int:
        return self.cells[0].place[0]

    @property
    def first(self) -> Entry:
        return next(iter(self.read.values()))

    @cached_property
    def numbers(self) -> dict[int, float]:
        """The cells that are figures, read or not, struck out or not."""
        figures = {index: number_in(cell or cell.struck) for index, cell in enumerate(self.cells)}
        return {index: figure for index, figure in figures.items() if figure is not None}

    @cached_property
    def words(self) -> dict[int, Entry]:
        """The cells that are read, and are words."""
        return {index: cell for index, cell in self.read.items() if index not in self.numbers and _WORDS.search(cell)}


def number_in(cell: str) -> float | None:
    match = _NUMBER.fullmatch(cell)
    return float(re.sub(r"\s", "", match[1]).replace(",", ".").replace("−", "-")) if match else None


def sheet_rows(records: Iterable[list[Entry]], read: Sequence[int], previous: int) -> list[SheetRow]:
    """The records after the row numbered `previous`. One that is struck out is kept, with nothing to read."""
    rows = []
    for record in records:
        cells = {index: record[index] for index in read if index < len(record)}
        filled = {index: cell for index, cell in cells.items() if cell}
        if filled or any(cell.struck for cell in cells.values()):
            rows.append(SheetRow(record, filled, record[0].place[0] - previous - 1))
            previous = rows[-1].number
    return rows


def row_numbers(rows: Collection[SheetRow]) -> str:
    """For a message: « row 3 », or « rows 3 to 6, 9 »."""
    stretches: list[list[int]] = []
    for number in sorted(row.number for row in rows):
        if stretches and stretches[-1][-1] == number - 1:
            stretches[-1].append(number)
        else:
            stretches.append([number])
    written = [
        f"{stretch[0]} to {stretch[-1]}" if len(stretch) > 2 else ", ".join(map(str, stretch)) for stretch in stretches
    ]
    listed = ", ".join(written[:8]) + (", …" if len(written) > 8 else "")
    return f"rows {listed}" if len(rows) > 1 else f"row {listed}"

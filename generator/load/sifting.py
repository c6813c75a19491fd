"""Sorts the rows of a working spreadsheet into those of its table, and those that may not be."""

from __future__ import annotations

from collections.abc import Sequence, Set
from dataclasses import dataclass

from generator.load.headings import Headings
from generator.load.records import SavedSheet
from generator.load.sheet_rows import SheetRow, sheet_rows
from generator.load.stray_rows import rows_above_header, rows_set_apart
from generator.load.totals import find_totals


@dataclass(frozen=True)
class SiftedRows:
    """The rows of a sheet, less its titles, its headers and what is struck out. The other lists are parts of `rows`."""

    rows: list[SheetRow]
    above_header: list[SheetRow]
    set_apart: list[SheetRow]
    totals: list[SheetRow]
    doubtful_totals: list[SheetRow]
    hidden: list[SheetRow]

    @property
    def stray(self) -> set[SheetRow]:
        """The rows that `stray_rows: skip` leaves out. They include captions that are merged across the columns."""
        merged = (row for row in self.rows if len(row.read) == 1 and row.first.doubt and row.first.doubt.whole_row)
        return {*self.above_header, *self.set_apart, *merged}


def sift_rows(
    sheet: SavedSheet, start: int, keys: Sequence[str], headings: Headings, optional: Set[str] = frozenset()
) -> SiftedRows:
    """`start` is the index of the header among the records, and `keys` has the key of each column that is read."""
    header = sheet.records[start]
    read = [index for index, key in enumerate(keys) if key]
    below = sheet_rows(sheet.records[start + 1 :], read, header[0].place[0])

    def is_header(row: SheetRow) -> bool:
        """In a list of words, one of them may well be the heading."""
        if len(row.read) < len(read) or (len(read) == 1 and row is not below[0]):
            return False
        return all(headings.key(cell) == headings.key(header[index]) for index, cell in row.read.items())

    def looks_like_header(row: SheetRow) -> bool:
        if len(row.words) < 2 or len(row.words) < len(row.read):
            return False
        known = headings.known(cell for cell in row.read.values() if len(cell) <= 60)
        return known >= 2 and 2 * known > len(row.read)

    totals = find_totals(header, below, sheet.hidden_rows)
    summing = {*totals["total"], *totals["doubtful"]}
    may_be_empty = {index for index in read if keys[index] in optional}
    set_apart = rows_set_apart(below, summing, is_header, looks_like_header, may_be_empty)
    body = [row for row in below if row.read and not is_header(row)]
    unusual = summing.union(set_apart)
    titles = [row for row in sheet_rows(sheet.records[:start], read, 0) if row.read]
    above = rows_above_header(
        [row for row in titles if not headings.known(row.read.values())], [row for row in body if row not in unusual]
    )
    rows = above + body
    hidden = [row for row in rows if row.number in sheet.hidden_rows]
    return SiftedRows(rows, above, set_apart, totals["total"], totals["doubtful"], hidden)

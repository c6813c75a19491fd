"""Finds the rows of a spreadsheet that may not belong to its table: above the header, or set apart below."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set

from generator.load.headings import row_id
from generator.load.sheet_rows import SheetRow

# How a caption starts, over what is not ready to print.
_DRAFT = re.compile(
    r"(?:\w+_)?(?:ideas?|idees?|ideen|notes?|notizen|remarques?|comments?|commentaires?|todo|to_do|a_faire|drafts?"
    r"|brouillons?|cut|unused|removed|retired|scrapped|rejected|maybe|wip|legende?|changelog|do_not_print"
    r"|ne_pas_imprimer)(?:_\w+)?"
)


class _Pattern:
    """What some rows have in common."""

    def __init__(self, rows: Sequence[SheetRow] = ()) -> None:
        self.count = 0
        self.lone = 0  # The rows that have a single cell.
        self.filled: Counter[int] = Counter()
        self.numeric: Counter[int] = Counter()
        for row in rows:
            self.add(row)

    def add(self, row: SheetRow) -> None:
        self.count += 1
        self.lone += len(row.read) == 1
        self.filled.update(row.read.keys())
        self.numeric.update(row.read.keys() & row.numbers.keys())

    @property
    def always_filled(self) -> set[int]:
        return {index for index, count in self.filled.items() if count == self.count}

    def words_among_figures(self, row: SheetRow) -> list[str]:
        """The row's words in columns where the others have only figures."""
        return [cell for index, cell in row.words.items() if 0 < self.numeric[index] == self.filled[index]]


def rows_above_header(above: Sequence[SheetRow], table: Sequence[SheetRow]) -> list[SheetRow]:
    """Those that look like rows of the table, and not like its title. Sorting may take a header down among them."""
    pattern = _Pattern(table)
    usual = pattern.always_filled
    return [
        row
        for row in above
        if len(row.read) >= max(2, len(usual) - 1)
        and (not usual or min(usual) in row.read)
        and not row.first.endswith(":")
        and not any(len(word) > 2 for word in pattern.words_among_figures(row))
    ]


def rows_set_apart(
    rows: Sequence[SheetRow],
    totals: Set[SheetRow],
    is_header: Callable[[SheetRow], bool],
    looks_like_header: Callable[[SheetRow], bool],
    optional: Set[int],
) -> list[SheetRow]:
    """The captions, notes and second tables under a table. Blank rows between like rows set nothing apart.

    `is_header` tells the table's own header where it is repeated. `optional` holds the columns declared so.
    """
    stray: list[SheetRow] = []
    table = _Pattern()
    in_second_table = False
    for block in _blocks(rows, totals, looks_like_header):
        body = [row for row in block if not is_header(row)]
        if not body:
            in_second_table = False
            continue
        if in_second_table and not is_header(block[0]):
            stray += body
            continue
        first = body[0]
        is_apart = table.count > 0 and first is block[0]
        is_caption = is_apart and len(first.read) == 1 and not table.lone  # One cell, where all the others have more.
        in_second_table = is_apart and (
            looks_like_header(first)
            or _heads_other_columns(first, table)
            or (is_caption and _is_draft(first))
            or (first.gap > 1 and _lacks_a_column(body[1:] if is_caption else body, table, optional))
        )
        if in_second_table:
            stray += body
            continue
        if is_caption:
            stray.append(body.pop(0))
        for row in body:
            table.add(row)
    return stray


def _blocks(
    rows: Sequence[SheetRow], totals: Set[SheetRow], looks_like_header: Callable[[SheetRow], bool]
) -> Iterator[list[SheetRow]]:
    """The runs of rows that blank rows, totals, headers and captions such as « Ideas » part."""
    usual_gap = min(row.gap for row in rows[1:]) if len(rows) > 3 else 0  # A table may be double-spaced.
    block: list[SheetRow] = []
    for row in rows:
        starts_block = row.gap > usual_gap or looks_like_header(row) or _is_draft(row)
        if block and (starts_block or row in totals):
            yield block
            block = []
        if row.read and row not in totals:
            block.append(row)
    if block:
        yield block


def _is_draft(row: SheetRow) -> bool:
    return len(row.read) == 1 and bool(_DRAFT.fullmatch(row_id(row.first[:80])))


def _heads_other_columns(row: SheetRow, table: _Pattern) -> bool:
    """A row of words alone, with headings such as « Status » under a column of figures."""
    words = table.words_among_figures(row)
    return len(row.words) == len(row.read) > 1 and any(len(word) > 2 and word[0].isalpha() for word in words)


def _lacks_a_column(rows: Sequence[SheetRow], table: _Pattern, optional: Set[int]) -> bool:
    """Whether all these rows are empty in a column that the table has always filled."""
    lacking = table.always_filled - optional - {index for row in rows for index in row.read}
    return bool(rows) and bool(lacking)

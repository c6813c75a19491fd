"""Reads one sheet as a list of cards: its header, its rows and its columns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.load.headings import TOP, Headings, loose_heading
from generator.load.records import Entry, SavedSheet
from generator.load.sheet_rows import SheetRow, number_in, row_numbers
from generator.load.sifting import sift_rows
from generator.pipeline.importing.card_columns import USUAL_HEADINGS, CardColumn, assign_roles
from generator.pipeline.importing.card_pictures import find_pictures

USUAL = Headings([], USUAL_HEADINGS)
_EMPTY = "it is empty"


@dataclass
class CardList:
    """What the declaration of a sheet's table will say."""

    rows: list[SheetRow] = field(default_factory=list)
    columns: list[CardColumn] = field(default_factory=list)
    left_out: list[tuple[CardColumn, str]] = field(default_factory=list)  # Each with the reason.
    skipped: dict[str, str] = field(default_factory=dict)  # By the key that skips them: some rows, in words.
    pictures: dict[str, Path] = field(default_factory=dict)
    has_own_ids: bool = False

    def leave_out(self, column: CardColumn, reason: str) -> None:
        self.columns = [other for other in self.columns if other is not column]
        self.left_out.append((column, reason))

    def remarks(self, declaration: str) -> Iterator[str]:
        """Say what is left out. `declaration` is the path of the file in which the author can choose otherwise."""
        for column, reason in self.left_out:
            if reason != _EMPTY:
                yield f"{declaration} leaves out the column {column.heading}: {reason}."
        for key, rows in self.skipped.items():
            yield f"{declaration} leaves out {rows}, with `{key}: skip`."


def read_card_list(sheet: SavedSheet, beside: Path) -> CardList | None:
    """None if the sheet has no header, or nothing to print under it. Pictures are looked for in `beside`."""
    start = _header_index(sheet.records)
    if start is None:
        return None
    header = sheet.records[start]
    found = CardList(columns=[CardColumn(index, cell) for index, cell in enumerate(header) if cell])
    for column in found.columns:
        if column.heading.place[1] in sheet.hidden_columns:
            found.leave_out(column, "it is hidden")
        elif column.is_notes:
            found.leave_out(column, "it seems to hold notes")
    _choose_rows(found, sheet, start)
    for column in found.columns:
        _look_at_cells(found, column, beside)
    _choose_rows(found, sheet, start)  # The table will see only the columns that are left.
    for column in found.columns:
        if not column.cells:
            found.leave_out(column, _EMPTY)
    if not found.rows or not found.columns:
        return None
    ids = next((column for column in found.columns if loose_heading(column.heading) == "id"), None)
    if ids and len(found.columns) > 1 and len(set(ids.cells)) == len(ids.cells):
        found.has_own_ids = True
        found.columns.remove(ids)
    assign_roles(found.columns, len(found.rows))
    return found


def _header_index(records: Sequence[list[Entry]]) -> int | None:
    """The first row with the most usual headings; or else the first that is all short words and fills the width."""
    top = records[:TOP]
    if not top:
        return None
    widths = [sum(map(bool, record)) for record in top]
    usual_width = sorted(widths)[len(widths) // 2]
    wide = [index for index, width in enumerate(widths) if 2 * width > usual_width]
    if not wide:
        return None
    usual = {index: USUAL.known(top[index]) for index in wide}
    best = max(wide, key=usual.__getitem__)
    is_plausible = best == wide[0] or (usual_width > 1 and _is_all_headings(top[best]))
    if usual[best] > 1 or (usual[best] and is_plausible):
        return best
    first = next(index for index in wide if widths[index] >= usual_width)
    return first if widths[first] > 1 and _is_all_headings(top[first]) else None


def _is_all_headings(record: list[Entry]) -> bool:
    cells = [cell for cell in record if cell]
    is_sentence = (len(cell) > 40 or (cell.endswith((".", "!")) and len(cell) > 5) for cell in cells)
    return not any(is_sentence) and all(number_in(cell) is None for cell in cells)


def _choose_rows(found: CardList, sheet: SavedSheet, start: int) -> None:
    """Sift the rows as the table will, and answer each question that it would ask."""
    keys = [""] * len(sheet.records[start])
    for column in found.columns:
        keys[column.index] = str(column.heading)
    sifted = sift_rows(sheet, start, keys, Headings([], filter(None, keys)))
    doubts = {"hidden_rows": set(sifted.hidden), "stray_rows": sifted.stray, "total_rows": set(sifted.doubtful_totals)}
    found.skipped = {key: row_numbers(rows) for key, rows in doubts.items() if rows}
    skipped = set(sifted.totals).union(*doubts.values())
    found.rows = [row for row in sifted.rows if row not in skipped]
    for column in found.columns:
        column.cells = [row.read[column.index] for row in found.rows if column.index in row.read]


def _look_at_cells(found: CardList, column: CardColumn, beside: Path) -> None:
    if not column.cells:
        found.leave_out(column, _EMPTY)
    elif 2 * sum(bool(cell.doubt and not cell.doubt.as_number) for cell in column.cells) > len(column.cells):
        found.leave_out(column, "it holds dates, truth values or errors; format it as Text to print it")
    elif pictures := find_pictures(column, beside):
        found.pictures |= pictures.files
        if pictures.missing:
            found.leave_out(
                column, f"{len(pictures.missing)} of its pictures were not found, such as {pictures.missing[0]}"
            )
        else:
            column.type = "image"
            column.folder = pictures.folder

"""Finds the table in a CSV file or a workbook: its sheet, its header and its rows."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from generator.diagnostics import Fault, Report, Span, Text, ambiguity, error, suggest
from generator.languages import Language
from generator.load.guesses import restored
from generator.load.headings import TOP, Headings, loose_heading
from generator.load.records import Doubt, Entry, SavedSheet, csv_records
from generator.load.sheet_rows import SheetRow, row_numbers
from generator.load.sifting import SiftedRows, sift_rows
from generator.load.workbook import open_workbook
from generator.load.workbook.rows import saved_sheet
from generator.load.workbook.sheet import Worksheet
from generator.load.yaml_file import refuse_control_characters
from generator.model.garbling import SAVE_AS_UTF8, garbled_words
from generator.model.table import Column, TableSpec
from generator.system.files import Files, normalised, read_bytes
from generator.system.limits import MAX_WORKBOOK_BYTES

_TEXT = (".csv", ".tsv", ".txt")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
SUFFIXES = _TEXT + _WORKBOOKS

_ZIP = b"PK\x03\x04"
_COMPOUND = b"\xd0\xcf\x11\xe0"
_SAVE = "save the sheet as XLSX, ODS or CSV"
_ORIGINS = ("current", "outdated", "reported", "house")


def is_workbook(name: str, data: bytes) -> bool:
    """Tell a workbook from a text file by its first bytes, and refuse what is neither."""
    if data.startswith(_ZIP):
        return True
    if data.startswith(_COMPOUND):
        message = "this is an old XLS workbook, or one with a password"
        raise Fault("workbook", Span(name), message, f"{_SAVE}, without a password")
    if name.lower().endswith(_WORKBOOKS):
        hint = f"if it is text, rename it to `.csv`; if not, {_SAVE}"
        raise Fault("workbook", Span(name), "despite its name, this file is not a workbook", hint)
    return False


@dataclass(frozen=True)
class FoundTable:
    """What a file gives its table."""

    header: list[Entry]
    keys: list[str]  # For each cell of the header. It is empty for a column that is not read.
    absent: set[str]  # The columns that the header is reported to lack.
    rows: list[list[Entry]]
    totals: list[tuple[int, list[Entry]]]  # Each with the count of rows above it.
    whole: bool  # False if some rows were reported, and left out.


@dataclass(frozen=True)
class TableFile:
    """Reads the `file` of one table."""

    spec: TableSpec
    columns: Sequence[Column]  # Those that are not computed.
    headings: Headings
    language: Language
    report: Report

    def read(self, files: Files, file: Text) -> FoundTable | None:
        """None if the file is empty."""
        sheet = self._open(files, file)
        if not sheet.records:
            return None
        start = self._header_index(sheet.records)
        header = sheet.records[start]
        keys = self._keys(header, sheet.records[start + 1 :])
        optional = {column.id for column in self.columns if column.spec.optional or column.spec.default is not None}
        sifted = sift_rows(sheet, start, keys, self.headings, optional)
        errors = self.report.count("error")
        left_out = self._left_out(sifted)
        whole = self.report.count("error") == errors
        kept = [row for row in sifted.rows if row not in left_out]
        self._report_shifted(keys, [row.cells for row in kept])
        self._report_hidden_columns(sheet, header, keys)
        if sheet.strikes_by_rule:
            message = "a conditional format may strike out cells of this sheet"
            hint = "strike out by hand what must not print, or hide its rows; to print them all, waive this"
            self.report.add(ambiguity("spreadsheet", header[0].span, message, hint))
        absent = self._report_absent(header, keys, sheet.records[start + 1 :])

        # A column that is empty from top to bottom is only a spare separator.
        used = {index for record in [header, *(row.cells for row in kept)] for index, cell in enumerate(record) if cell}
        header = [cell for index, cell in enumerate(header) if index in used]
        keys = [key for index, key in enumerate(keys) if index in used]
        records = [[cell for index, cell in enumerate(row.cells) if index in used] for row in kept]
        self._restore(keys, [record for record in records if len(record) == len(keys)])
        summing = set() if self.spec.total_rows else set(sifted.totals)
        rows: list[list[Entry]] = []
        totals = []
        for row, record in zip(kept, records, strict=True):
            if row in summing:
                totals.append((len(rows), record))
            else:
                rows.append(record)
        return FoundTable(header, keys, absent, rows, totals, whole)

    def _open(self, files: Files, file: Text) -> SavedSheet:
        if not file.lower().endswith(SUFFIXES):
            raise Fault("wrong-value", file.span, f"`{file}` is not a CSV, XLSX or ODS file", _SAVE)
        given = posixpath.normpath(file.replace("\\", "/"))
        beside = posixpath.normpath(posixpath.join("tables", given))
        from_game = re.match("[A-Za-z]:/", given) or (not files.own(beside) and files.own(given))
        name = given if from_game else beside
        path = files.locate(name, file.span)
        data = read_bytes(path, name, MAX_WORKBOOK_BYTES)
        if is_workbook(name, data):
            sheets = open_workbook(name, data)
            has_several = sum(1 for sheet in sheets if sheet.cells) > 1
            return saved_sheet(name, self._choose_sheet(name, sheets, file), self.language, has_several)
        if self.spec.sheet:
            raise Fault("wrong-value", self.spec.sheet.span, "a CSV file has no sheets", "remove `sheet`")
        return SavedSheet(csv_records(files.source(name, file.span), self.headings))

    def _choose_sheet(self, path: str, sheets: tuple[Worksheet, ...], file: Text) -> Worksheet:
        if name := self.spec.sheet:
            names = {normalised(sheet.name).strip(): sheet for sheet in sheets}
            if not (found := [sheet for own, sheet in names.items() if own.casefold() == name.casefold()]):
                raise Fault("wrong-value", name.span, f"`{path}` has no sheet `{name}`", suggest(name, names))
            return found[0]
        filled = [sheet for sheet in sheets if sheet.cells]
        if not (shown := [sheet for sheet in filled if not sheet.hidden] or filled):
            raise Fault("table-empty", file.span, f"`{path}` is empty", "add a header and at least one row")
        likely = [sheet for sheet in shown if self._has_heading(sheet)] or shown
        if len(likely) > 1:
            message = f"`{path}` has several sheets that may be this table: {', '.join(s.name for s in likely[:16])}"
            raise Fault("missing-key", file.span, message, f"name one, as in `sheet: {likely[0].name}`")
        return likely[0]

    def _has_heading(self, sheet: Worksheet) -> bool:
        top = set(sorted({row for row, _ in sheet.cells})[:TOP])
        return self.headings.known(cell.text for (row, _), cell in sheet.cells.items() if row in top) > 0

    def _header_index(self, records: list[list[Entry]]) -> int:
        known = [self.headings.known(record) for record in records[:TOP]]
        if not any(known):
            first = next((cell for cell in records[0] if cell), records[0][0])
            names = [column.id for column in self.columns]
            hint = suggest(first, names, f"start with a row of headings: {', '.join(names)}")
            if any(any(garbled_words(cell)) for cell in records[0]):
                hint = SAVE_AS_UTF8
            raise Fault("unknown-key", first.span, "no row near the top names the table's columns", hint)
        return known.index(max(known))

    def _keys(self, header: list[Entry], records: list[list[Entry]]) -> list[str]:
        """A column headed « Origin » that never says `house` or the like is the author's own, and is not read."""
        keys = self.headings.keys(header)
        if "origin" in keys and all(column.id != "origin" for column in self.columns):
            index = keys.index("origin")
            values = {record[index].casefold() for record in records if index < len(record)} - {""}
            if values and not any(get_close_matches(value, _ORIGINS, cutoff=0.8) for value in values):
                keys[index] = ""
        return keys

    def _left_out(self, sifted: SiftedRows) -> set[SheetRow]:
        """The rows that the table says to skip, and those of which it must say what to do."""
        left_out: set[SheetRow] = set()

        def settle(rows: Sequence[SheetRow], key: str, problem: str, advice: str) -> None:
            rows = [row for row in rows if row not in left_out]
            choice = getattr(self.spec, key)
            if rows and choice is None:
                hint = f"{advice}; or give the table `{key}: skip` to leave such rows out, or `{key}: print`"
                self.report.add(error("spreadsheet", rows[0].first.named_span, f"{problem}: {row_numbers(rows)}", hint))
            if choice != "print":
                left_out.update(rows)

        if self.spec.total_rows != "print":
            left_out.update(set(sifted.totals).intersection(sifted.hidden))
        if self.spec.total_rows == "skip":
            left_out.update(sifted.totals)
        if self.spec.stray_rows == "skip":
            left_out.update(sifted.stray)
        settle(sifted.hidden, "hidden_rows", "this was hidden by hand", "show it again")
        problem = "this looks like a row of the table, but is above the header"
        settle(sifted.above_header, "stray_rows", problem, "move the header to the top")
        problem = "this is set apart from the table, like a note or a second table"
        settle(sifted.set_apart, "stray_rows", problem, "move it to another sheet")
        settle(sifted.doubtful_totals, "total_rows", "this may be a total, or a row like the others", "delete a total")
        return left_out

    def _report_absent(self, header: list[Entry], keys: list[str], records: list[list[Entry]]) -> set[str]:
        """An optional column may be absent, unless a column that is not read may be it under another heading."""
        unread = [cell for cell, key in zip(header, keys, strict=True) if cell and not key]
        has_unread = bool(unread) or any(
            cell for record in records for cell, key in zip(record, keys, strict=False) if not key
        )
        absent = [column for column in self.columns if column.id not in keys and (column.required or has_unread)]
        for column in absent:
            spec = column.spec
            names = [spec.heading] if spec.heading else [column.id, *([spec.label.source] if spec.label else [])]
            self._report_lacking(header, unread, names, "add it, or remove it from the table's `columns`")
        naming = self.spec.id
        if naming and naming not in self.spec.columns and self.headings.key(naming) == "id" and "id" not in keys:
            self._report_lacking(header, unread, [naming], "add it, or mend the table's `id`")
        if "copies" not in self.spec.columns:
            for cell in (cell for cell in unread if loose_heading(cell) == "copies"):
                message = f"the column `{cell}` is not declared, so each row would make a single card"
                self.report.add(error("unknown-key", cell.span, message, "add `copies: {}` to the table's `columns`"))
        return {column.id for column in absent}

    def _report_lacking(self, header: list[Entry], unread: list[Entry], names: list[Text], hint: str) -> None:
        others = {loose_heading(cell): cell for cell in unread}
        near = [others[match] for name in names for match in get_close_matches(loose_heading(name), others, n=1)]
        if near:
            hint = SAVE_AS_UTF8 if any(garbled_words(near[0])) else f"did you mean `{names[-1]}`?"
            message = f"the header lacks `{names[-1]}`, and has the unknown column `{near[0]}`"
            self.report.add(error("unknown-key", near[0].span, message, hint))
            return
        if unread:
            hint = f'if it is headed otherwise, say so, as in `heading: "{unread[0]}"`; if not, {hint}'
        self.report.add(error("cell-missing", header[0].span, f"the header lacks `{names[-1]}`", hint))

    def _report_hidden_columns(self, sheet: SavedSheet, header: list[Entry], keys: list[str]) -> None:
        """No card prints its `copies`, so that column may be hidden without a word."""
        undecided = {column.id for column in self.columns if "hidden" not in column.spec.model_fields_set} - {"copies"}
        for cell, key in zip(header, keys, strict=True):
            if key in undecided and cell.place[1] in sheet.hidden_columns:
                message = f"the column `{cell}` is hidden in the spreadsheet, and would be printed"
                hint = f"give `{key}` the key `hidden: true`, or `hidden: false` to print it"
                self.report.add(error("spreadsheet", cell.named_span, message, hint))

    def _report_shifted(self, keys: list[str], rows: list[list[Entry]]) -> None:
        """An unquoted separator pushes a row's cells along, and an empty last one hides it."""
        if not any(len(row) == len(keys) for row in rows):
            return
        severity = ambiguity if keys[-1] else error  # Words that are pushed into a column that is not read are lost.
        for row in rows:
            if len(row) > len(keys) and row[len(keys) - 1] and not any(row[len(keys) :]):
                message = "this row has more separators than the others, so its cells may have shifted"
                hint = "put quotes round a cell that holds the separator, or remove the last one"
                self.report.add(severity("spreadsheet", row[len(keys)].span, message, hint))

    def _restore(self, keys: list[str], records: list[list[Entry]]) -> None:
        """Undo, in the cells that are read, what the spreadsheet has made of them."""
        columns = {str(column.id): column for column in self.columns}
        title = "title" if "title" in columns else next((c.id for c in self.columns if not c.spec.hidden), "")
        for index, key in enumerate(keys):
            if not key:
                continue
            column = columns.get(key)
            cells = [_with_doubt(record[index], key == title) for record in records]
            symbols = list(column.spec.symbols) if column else []
            cells = restored(cells, column.type if column else "text", symbols, self.report)
            for record, cell in zip(records, cells, strict=True):
                record[index] = cell


def _with_doubt(cell: Entry, is_title: bool) -> Entry:
    refuse_control_characters(cell, "the original")
    if cell.struck and is_title:
        message = f"`{cell.struck}` is struck out, but the rest of its row is not"
        doubt = Doubt(message, "strike out the whole row to leave it out, or type the new name", whole_row=True)
        return Entry.of(cell, *cell.place, doubt)
    return cell

"""Builds a table from its declaration and its rows, whichever way they are written."""

from __future__ import annotations

import copy
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.diagnostics import AlreadyReported, Fault, Report, Text, error, suggest
from generator.languages import LANGUAGES, Language
from generator.load.headings import Headings, row_id
from generator.load.marks import Marks
from generator.load.picture_folder import PictureFolder
from generator.load.records import Record, grid_records, refuse_doubtful
from generator.load.table_file import TableFile
from generator.model.schema import Reader, Sourced, as_map, as_seq, as_text, known_keys, validate
from generator.model.table import Cell, Column, Row, Table, TableSpec
from generator.model.tree import Map, Tree
from generator.system.files import Files
from generator.system.limits import MAX_COLUMNS, MAX_ROWS

ROW_KEYS = ("id", "origin", "review", "waive")
_OPTION_TYPES = {
    "table": ("ref", "list"),
    "roll": ("range",),
    "flat": ("dice",),
    "folder": ("image",),
    "variables": ("dice", "formula"),
}


def read_table(name: str, data: Tree, files: Files, reader: Reader, language: Language = LANGUAGES["en"]) -> Table:
    """`language` gives its decimal mark to the numbers of a workbook."""
    return _TableReader(validate(TableSpec, data, reader), files, reader, language).read(name)


class _TableReader:
    def __init__(self, spec: TableSpec, files: Files, reader: Reader, language: Language) -> None:
        self.spec, self.files, self.reader, self.report = spec, files, reader, reader.report
        self.columns: dict[str, Column] = {key: Column(key, column) for key, column in spec.columns.items()}
        self.given = [column for column in self.columns.values() if not column.spec.value]
        self.keys = list(dict.fromkeys([*(column.id for column in self.given), *ROW_KEYS]))
        self.language = language
        self.id_key = self.key_of_ids()
        naming = spec.id if spec.id and spec.file else ""
        self.headings = Headings(self.given, self.keys, naming)
        self.folders = {
            column.id: PictureFolder(files, column.spec.folder) for column in self.given if column.spec.folder
        }
        self.totals: list[tuple[int, Row]] = []
        self.absent: set[str] = set()  # Columns that the header lacks: one fault, not one for each row.
        self.whole = True
        self.marks = Marks(spec, self.given, reader)

    def read(self, name: str) -> Table:
        self.check_columns()
        rows: list[Row] = []
        for data in self.row_data():
            if len(rows) >= MAX_ROWS:
                raise Fault("limit", data.span, f"the table has over {MAX_ROWS:,} rows", "split it")
            rows.append(self.row(data))
        if not rows and self.whole:
            raise Fault("table-empty", self.spec.span_of("rows"), "the table has no rows", "add at least one")
        return Table(name, self.spec, self.columns, tuple(rows), self.whole, totals=tuple(self.totals))

    def add_total(self, index: int, data: Map) -> None:
        """Keep a total if its cells suit their columns, since a printed table can then show it."""
        quiet = copy.copy(self.reader)
        quiet.report = Report()
        row = _TableReader(self.spec, self.files, quiet, self.language).row(data)
        if not quiet.report.failed:
            self.totals.append((index, row))

    def key_of_ids(self) -> str:
        """The column that the table's `id` names. In a file, that column need not be declared."""
        if not self.spec.id:
            return "id"
        if self.spec.id in self.columns and self.columns[self.spec.id].spec.value:
            raise Fault("column", self.spec.id.span, "a computed column cannot name the rows", "name one that is typed")
        key = self.spec.id if self.spec.id in self.keys else Headings(self.given, ["id"]).key(self.spec.id)
        if not key and not self.spec.file:
            message = f"there is no column `{self.spec.id}`"
            raise Fault("unknown-id", self.spec.id.span, message, suggest(self.spec.id, self.columns))
        return str(key) or "id"

    def check_columns(self) -> None:
        if not self.columns:
            raise Fault("table-empty", self.spec.span_of("columns"), "the table has no columns", "add at least one")
        if len(self.columns) > MAX_COLUMNS:
            raise Fault("limit", self.spec.span_of("columns"), f"the table has over {MAX_COLUMNS} columns", "split it")
        for column in self.columns.values():
            for option, types in _OPTION_TYPES.items():
                if getattr(column.spec, option) and column.type not in types:
                    message = f"`{option}` does nothing in a column of type `{column.type}`"
                    raise Fault("column", column.spec.span_of(option), message, f"add `type: {types[0]}`")
            if column.type == "ref" and not column.spec.table:
                raise Fault("column", column.id.span, "a `ref` column needs its table", "add `table: <id>`")
            if column.spec.folder and column.spec.value:
                message = "`folder` does nothing in a computed column"
                raise Fault("column", column.spec.folder.span, message, "put the folder in its `value`")

    def row_data(self) -> Iterator[Map]:
        spec = self.spec
        if (spec.rows is None) == (spec.file is None):
            raise Fault("table-empty", spec.span_of("file"), "a table has either `rows` or `file`", "give one of them")
        if spec.sheet and not spec.file:
            raise Fault("wrong-value", spec.sheet.span, "`sheet` names a sheet of a workbook", "give it as `file`")
        for key in ("hidden_rows", "stray_rows", "total_rows"):
            if getattr(spec, key) and not spec.file:
                raise Fault("wrong-value", spec.span_of(key), f"`{key}` is about the rows of a `file`", "remove it")
        if spec.file:
            yield from self.file_rows(spec.file)
        elif isinstance(spec.rows, Text):
            first_line = spec.rows.partition("\n")[0]
            if spec.rows.at(len(first_line) - 1).line > spec.rows.span.line:
                raise Fault(
                    "wrong-type", spec.rows.span, "YAML joins these lines into one", "a grid starts with `rows: |`"
                )
            if records := grid_records(spec.rows):
                yield from self.mapped(self.grid_header(records[0]), records[1:])
        else:
            required = [column.id for column in self.given if not column.optional and column.spec.default is None]
            for item in as_seq(spec.rows):
                self.whole &= isinstance(item, Map)
                with self.report.catching():
                    yield known_keys(as_map(item, f"- {self.keys[0]}: …"), self.keys, self.report, required)

    def file_rows(self, name: Text) -> Iterator[Map]:
        found = TableFile(self.spec, self.given, self.headings, self.language, self.report).read(self.files, name)
        if found is None:
            return
        self.whole = found.whole
        self.absent = found.absent
        keys = self.without_repeats(found.header, found.keys)
        for index, record in found.totals:
            if len(record) == len(keys):
                self.add_total(index, _keyed(keys, record))
        yield from self.mapped(keys, found.rows)

    def grid_header(self, record: Record) -> list[str]:
        keys = self.headings.keys(record)
        unknown = [cell for cell, key in zip(record, keys, strict=True) if not key]
        for cell in unknown:
            message = f"unknown column `{cell}`" if cell else "this column has no heading"
            self.report.add(error("unknown-key", cell.span, message, suggest(cell, self.keys)))
        self.absent = {column.id for column in self.given if column.id not in keys and column.required}
        if self.absent and not unknown:
            message = f"the header lacks `{'`, `'.join(sorted(self.absent))}`"
            self.report.add(error("cell-missing", record[0].span, message, "add it, or make it `optional`"))
        return self.without_repeats(record, keys)

    def without_repeats(self, header: Sequence[Text], keys: list[str]) -> list[str]:
        kept: list[str] = []
        for cell, key in zip(header, keys, strict=True):
            if key and key in kept:
                hint = "rename one, or give the column the `heading` of the one that is meant"
                self.report.add(error("repeated-key", cell.span, f"the column `{key}` is given twice", hint))
                key = ""
            kept.append(key)
        return kept

    def mapped(self, keys: list[str], records: Sequence[Sequence[Text]]) -> Iterator[Map]:
        for record in records:
            try:
                data = _keyed(keys, record)
                for cell in data.values():
                    refuse_doubtful(cell, whole_row=True)
                yield data
            except Fault as fault:
                self.report.add(fault.diagnostic)
                self.whole = False

    def row(self, data: Map) -> Row:
        cells = self.marks.next_row()
        for column in self.given:
            with self.report.catching():
                cells[column.id] = self.cell(data, column)
        name = None
        with self.report.catching():
            name = self.id_of(data)
            remarks = [(key, data[key]) for key in ROW_KEYS[1:] if data.get(key) and key not in self.columns]
            if remarks:
                sourced = validate(Sourced, Map(data.span, remarks), self.reader)
                return Row(data, name, cells, sourced.origin, sourced.review, sourced.waive)
        return Row(data, name, cells)

    def id_of(self, data: Map) -> Text | None:
        """The row's own `id`, or else the one that the table's `id` makes of a cell."""
        is_own = not self.spec.id or (not self.spec.file and bool(data.get("id")))
        given = data.get("id" if is_own else self.id_key)
        refuse_doubtful(given)
        if given is None or not (text := as_text(given).trimmed()):
            return None
        if is_own:
            return text
        name = row_id(self.with_line_breaks(text))
        if not name:
            raise Fault("wrong-value", text.span, f"`{text}` cannot name a row", "give it a letter or a digit")
        return text.standing_for(name)

    def with_line_breaks(self, text: Text) -> Text:
        if not self.spec.line_break or self.spec.line_break not in text:
            return text
        offsets: list[int] = []
        lines = []
        start = 0
        for mark in [*re.finditer(re.escape(self.spec.line_break), text), None]:
            line = text.cut(start, mark.start() if mark else None).trimmed()
            lines.append(line)
            offsets += line.offsets
            start = mark.end() if mark else len(text)
        return Text("\n".join(lines), text.source, offsets)

    def cell(self, data: Map, column: Column) -> Cell:
        if column.id in self.absent:
            raise AlreadyReported
        refuse_doubtful(given := data.get(column.id))
        if (given is None or given == "") and column.spec.default is not None:
            given = column.spec.default
        if given is None and column.optional:
            return Cell(column.id.cut(0, 0), None)
        hint = "fill it in, or give the column `optional: true`"
        if given is None:
            raise Fault("cell-missing", data.span, f"this row has no `{column.id}`", hint)
        cell = self.marks.read(self.with_line_breaks(given) if isinstance(given, Text) else given, column)
        if cell.value is None and not (column.optional or cell.continues) and column.type not in ("text", "prose"):
            raise Fault("cell-missing", cell.span, f"the cell `{column.id}` is empty", hint)
        if column.id in self.folders and isinstance(cell.value, Text) and not cell.continues:
            path = cell.text.standing_for(self.folders[column.id].find(cell.text))
            return replace(cell, text=path, value=path)
        return cell


def _keyed(keys: list[str], record: Sequence[Text]) -> Map:
    message = f"this row has {len(record)} cells, and the header has {len(keys)}"
    if len(record) < len(keys):
        raise Fault("cell-missing", record[0].span, message, "an empty cell keeps its separator")
    if len(record) > len(keys):
        hint = "a separator inside a cell is written `\\|` in a grid, and needs quotes in CSV"
        raise Fault("cell-extra", record[len(keys)].span, message, hint)
    cells = [(key, cell) for key, cell in zip(keys, record, strict=True) if key]
    return Map(cells[0][1].span if cells else record[0].span, cells)

"""Builds a table from its declaration and its rows, whichever way they are written."""

from __future__ import annotations

from collections.abc import Iterator

from generator.diagnostics import AlreadyReported, Fault, Text, error, suggest
from generator.load.headings import Headings
from generator.load.marks import Marks
from generator.load.records import Record, grid_records, refuse_doubtful
from generator.load.table_file import TableFile
from generator.model.files import Files
from generator.model.language import LANGUAGES, Language
from generator.model.limits import MAX_COLUMNS, MAX_ROWS
from generator.model.schema import Reader, Sourced, as_map, as_seq, as_text, known_keys, validate
from generator.model.table import Cell, Column, Row, Table, TableSpec
from generator.model.tree import Map, Tree

_ROW_KEYS = ("id", "origin", "review", "waive")
_OPTION_TYPES = {
    "table": ("ref", "list"),
    "roll": ("range",),
    "flat": ("dice",),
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
        self.keys = list(dict.fromkeys([*(column.id for column in self.given), *_ROW_KEYS]))
        self.headings, self.language = Headings(self.given, self.keys), language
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
        return Table(name, self.spec, self.columns, tuple(rows), self.whole)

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

    def row_data(self) -> Iterator[Map]:
        spec = self.spec
        if (spec.rows is None) == (spec.file is None):
            raise Fault("table-empty", spec.span_of("file"), "a table has either `rows` or `file`", "give one of them")
        if spec.sheet and not spec.file:
            raise Fault("wrong-value", spec.sheet.span, "`sheet` names a sheet of a workbook", "give it as `file`")
        if spec.file:
            file = TableFile(self.columns, self.headings, self.language, self.report)
            yield from self.mapped(file.records(self.files, spec.file, spec.sheet))
        elif isinstance(spec.rows, Text):
            first_line = spec.rows.partition("\n")[0]
            if spec.rows.at(len(first_line) - 1).line > spec.rows.span.line:
                raise Fault(
                    "wrong-type", spec.rows.span, "YAML joins these lines into one", "a grid starts with `rows: |`"
                )
            yield from self.mapped(grid_records(spec.rows))
        else:
            required = [column.id for column in self.given if not column.optional and column.spec.default is None]
            for item in as_seq(spec.rows):
                self.whole &= isinstance(item, Map)
                with self.report.catching():
                    yield known_keys(as_map(item, f"- {self.keys[0]}: …"), self.keys, self.report, required)

    def header(self, record: Record) -> list[str]:
        keys, unknown = list[str](), [cell for cell in record if not self.headings.key(cell)]
        for cell in record:
            key = self.headings.key(cell)
            if key and key in keys:
                self.report.add(error("repeated-key", cell.span, f"the column `{key}` is given twice", "keep one"))
                key = ""
            keys.append(key)
        for cell in unknown:
            message = f"unknown column `{cell}`" if cell else "this column has no heading"
            self.report.add(error("unknown-key", cell.span, message, suggest(cell, self.keys)))
        self.absent = {c.id for c in self.given if c.id not in keys and not c.optional and c.spec.default is None}
        if self.absent and not unknown:
            message = f"the header lacks `{'`, `'.join(sorted(self.absent))}`"
            self.report.add(error("cell-missing", record[0].span, message, "add it, or make it `optional`"))
        return keys

    def mapped(self, records: list[Record]) -> Iterator[Map]:
        keys = self.header(records[0]) if records else []
        for record in records[1:]:
            if len(record) == len(keys):
                whole, self.whole = self.whole, False
                with self.report.catching():
                    for cell in record:
                        refuse_doubtful(cell, whole_row=True)
                    self.whole = whole
                    yield Map(record[0].span, ((key, cell) for key, cell in zip(keys, record, strict=True) if key))
                continue
            self.whole = False
            message = f"this row has {len(record)} cells, and the header has {len(keys)}"
            if len(record) < len(keys):
                self.report.add(error("cell-missing", record[0].span, message, "an empty cell keeps its separator"))
            else:
                hint = "a separator inside a cell is written `\\|` in a grid, and needs quotes in CSV"
                self.report.add(error("cell-extra", record[len(keys)].span, message, hint))

    def row(self, data: Map) -> Row:
        cells = self.marks.next_row()
        for column in self.given:
            with self.report.catching():
                cells[column.id] = self.cell(data, column)
        name = None
        with self.report.catching():
            refuse_doubtful(data.get("id"))
            name = (as_text(data["id"]).trimmed() or None) if "id" in data else None
            remarks = [(key, data[key]) for key in _ROW_KEYS[1:] if data.get(key) and key not in self.columns]
            if remarks:
                sourced = validate(Sourced, Map(data.span, remarks), self.reader)
                return Row(data, name, cells, sourced.origin, sourced.review, sourced.waive)
        return Row(data, name, cells)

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
        cell = self.marks.read(given, column)
        if cell.value is None and not (column.optional or cell.continues) and column.type not in ("text", "prose"):
            raise Fault("cell-missing", cell.span, f"the cell `{column.id}` is empty", hint)
        return cell

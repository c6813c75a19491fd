"""Reads an OpenDocument workbook."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from io import BytesIO
from xml.etree.ElementTree import Element, iterparse

from generator.load.workbook.archive import Archive, attributes, tag_of
from generator.load.workbook.ods_styles import Styles
from generator.load.workbook.sheet import LAST_COLUMN, Budget, Font, Kind, Run, StoredCell, Worksheet, too_much_text
from generator.system.limits import MAX_WORKBOOK_CHARACTERS

_NUMBERS = {"float", "percentage", "currency"}
_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
# What a paragraph may hold that is no part of its text. Drawings are told by their namespace.
_ASIDES = ("annotation", "note", "ruby-text")
# A script may write a million empty rows one by one, where a spreadsheet repeats one. They are counted unparsed.
_EMPTY_CELL = rb"<table:table-cell(?: table:(?:style-name|number-columns-repeated)=\"[^\"<]*+\"){0,2} ?/>"
_EMPTY_ROW = (
    rb'<table:table-row(?: table:style-name="[^"<]*+")?(?: ?/>|>(?:%b){0,1024}</table:table-row>)' % _EMPTY_CELL
)
_EMPTY_ROWS = re.compile(rb"(?:%b\s*+){2,200}" % _EMPTY_ROW)


def read_sheets(archive: Archive) -> Iterator[Worksheet]:
    styles = Styles()
    for style in archive.elements("styles.xml", "style"):
        styles.add(style)
    budget = Budget()
    reader = None
    depth = 0  # Of tables: a drawing may hold one of its own.
    xml = _EMPTY_ROWS.sub(_repeated_row, archive.read("content.xml"))
    for event, element in iterparse(BytesIO(xml), ("start", "end")):
        tag = tag_of(element)
        if tag == "table":
            depth += 1 if event == "start" else -1
            given = attributes(element)
            if event == "start" and depth == 1 and "name" in given:
                sheet = Worksheet(given["name"], hidden=styles.hides("table", _style(given)))
                reader = _SheetReader(sheet, styles, budget)
            elif depth == 0 and reader:
                yield reader.sheet
                reader = None
                element.clear()
        elif event == "start":
            continue
        elif tag == "style":
            styles.add(element)
        elif reader and depth == 1:
            reader.read(tag, element)


def _repeated_row(rows: re.Match[bytes]) -> bytes:
    return b'<table:table-row table:number-rows-repeated="%d"/>' % rows[0].count(b"<table:table-row")


class _SheetReader:
    """Fills a worksheet from the elements of its table, in their order."""

    def __init__(self, sheet: Worksheet, styles: Styles, budget: Budget) -> None:
        self.sheet = sheet
        self.styles = styles
        self.budget = budget
        self.next_row = 1
        self.next_column = 1
        self.column_fonts: dict[int, Font] = {}  # For the cells that have no style of their own.
        self.spaces = 0

    def read(self, tag: str, element: Element) -> None:
        if tag == "table-row":
            self.read_row(element)
            element.clear()
        elif tag == "table-column":
            self.read_column(attributes(element))
        elif tag == "condition":
            style = attributes(element).get("apply-style-name", "")
            self.sheet.strikes_by_rule |= self.styles.font("table-cell", style, Font()).struck

    def read_column(self, given: Mapping[str, str]) -> None:
        end = min(self.next_column + _count(given, "number-columns-repeated"), LAST_COLUMN + 1)
        columns = range(self.next_column, end)
        self.next_column = end
        if (font := self.styles.font("table-cell", given.get("default-cell-style-name", ""), Font())) != Font():
            self.column_fonts |= dict.fromkeys(columns, font)
        if given.get("visibility", "visible") != "visible" or self.styles.hides("table-column", _style(given)):
            self.sheet.hidden_columns.update(columns)

    def read_row(self, row: Element) -> None:
        of_row = attributes(row)
        rows = range(self.next_row, self.next_row + _count(of_row, "number-rows-repeated"))
        self.next_row = rows.stop
        columns = range(1, 1)
        filled = False
        for element in row:
            given = attributes(element)
            columns = range(columns.stop, columns.stop + _count(given, "number-columns-repeated"))
            is_empty = not len(element) and not given.keys() & {"value-type", "formula"}
            if is_empty or tag_of(element) != "table-cell":  # What a merge covers does not show.
                continue
            style = _style(given) or of_row.get("default-cell-style-name")
            for column in columns:
                font = self.styles.font("table-cell", style, Font()) if style else self.column_fonts.get(column, Font())
                cell = self.read_cell(element, given, font)
                if cell is None:
                    break
                self.store(cell, given, rows, column)
                filled = True
        visibility = of_row.get("visibility", "visible")
        hidden = visibility != "visible" or self.styles.hides("table-row", _style(of_row))
        if filled and hidden and visibility != "filter":
            self.sheet.hidden_rows.update(rows)

    def store(self, cell: StoredCell, given: Mapping[str, str], rows: range, column: int) -> None:
        self.budget.spend(self.sheet, (rows[-1], column), cell, len(rows))
        height = _count(given, "number-rows-spanned")
        width = _count(given, "number-columns-spanned")
        for row in rows:
            self.sheet.cells[row, column] = cell
            if height * width > 1:
                self.sheet.merges.append(((row, column), (row + height - 1, column + width - 1)))

    def read_cell(self, element: Element, given: Mapping[str, str], font: Font) -> StoredCell | None:
        runs: list[Run] = []
        paragraphs = [child for child in element if tag_of(child) in ("p", "h")]
        for number, paragraph in enumerate(paragraphs):
            if number:
                runs.append(Run("\n", Font()))
            runs += self.read_runs(paragraph, self.styles.font("paragraph", _style(attributes(paragraph)), font))
        formula = given.get("formula", "")

        def cell(kind: Kind, otherwise: str = "", number: float = 0) -> StoredCell:
            return StoredCell(kind, tuple(runs or [Run(otherwise, font)]), number, formula=formula)

        types = {value for name, value in element.items() if name.endswith("value-type")}  # LibreOffice adds its own.
        if "error" in types:
            return cell("error", "#N/A")
        if "date" in types:
            return cell("date", given.get("date-value", ""))
        if "time" in types:
            return cell("time", given.get("time-value", ""))
        if "boolean" in types:
            return cell("boolean", given.get("boolean-value", "").upper())
        if types & _NUMBERS and "value" in given:
            if paragraphs:
                return cell("number", number=float(given["value"]))
            number_format = "General%" if "percentage" in types else "General"  # A script wrote the value alone.
            return StoredCell("number", (Run(given["value"], font),), float(given["value"]), number_format, formula)
        if formula and not paragraphs and "string-value" not in given:
            return cell("uncomputed", "=…")
        return cell("text", given.get("string-value", "")) if runs or given.get("string-value") else None

    def read_runs(self, element: Element, font: Font) -> Iterator[Run]:
        if element.text:
            yield Run(element.text, font)
        for child in element:
            tag = tag_of(child)
            given = attributes(child)
            if tag in _SPACES:
                count = _count(given, "c")
                self.spaces += count
                if self.spaces > MAX_WORKBOOK_CHARACTERS:
                    raise too_much_text()
                yield Run(_SPACES[tag] * count, font)
            elif tag not in _ASIDES and ":drawing:" not in child.tag:
                yield from self.read_runs(child, self.styles.font("text", _style(given), font))
            if child.tail:
                yield Run(child.tail, font)


def _style(given: Mapping[str, str]) -> str:
    return given.get("style-name", "")


def _count(given: Mapping[str, str], key: str) -> int:
    count = int(given.get(key, 1))
    if count < 1:
        raise ValueError(f"`{key}` is {count}")
    return count

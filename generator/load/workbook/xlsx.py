"""Reads an Excel workbook."""

from __future__ import annotations

import datetime
import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.load.workbook.archive import Archive, attributes, elements, tag_of
from generator.load.workbook.numbers import formatted_text, moment_kind
from generator.load.workbook.sheet import LAST_COLUMN, THINNEST, Budget, Font, Kind, Place, Run, StoredCell, Worksheet
from generator.load.workbook.xlsx_filters import column_number, filtered_rows
from generator.load.workbook.xlsx_styles import Styles, read_font

MAIN = "xl/workbook.xml"

_TRUE = ("1", "true")
_POINTS_PER_CHARACTER = 5.25  # The unit of a column's width.
_PLACE = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,8})")
_ESCAPE = re.compile(r"_x((?![Dd][89A-Fa-f])[0-9A-Fa-f]{4})_")
# Formatting a whole column can store a million rows without a value. Where the next row gives its own number,
# they are passed over unparsed.
_EMPTY_ROW = rb"<row [^<>]*+(?:(?<=/)>|>(?:\s*+<c [^<>]*+(?:(?<=/)>|></c>)){0,16384}\s*+</row>)"
_EMPTY_ROWS = re.compile(rb'(?:%b\s*+(?=<row (?:[^<>]* )?r=")){1,100}' % _EMPTY_ROW)

_RichText = list[tuple[str, Font | None]]  # A stretch with no font of its own takes that of its cell.


class _Book:
    """What the sheets of a workbook share."""

    def __init__(self, archive: Archive) -> None:
        settings: dict[str, str] = {}
        for element in archive.elements(MAIN, "calcPr", "workbookPr"):
            settings |= attributes(element)
        self.archive = archive
        self.styles = Styles(archive)
        self.strings = [_rich_text(item) for item in archive.elements("xl/sharedStrings.xml", "si")]
        self.day_zero = datetime.date(1904, 1, 1) if settings.get("date1904") in _TRUE else datetime.date(1899, 12, 30)
        # Libraries that cannot compute a formula store 0, and ask the spreadsheet to do it on opening.
        self.stale = settings.get("fullCalcOnLoad") in _TRUE
        self.budget = Budget()


def read_sheets(archive: Archive) -> Iterator[Worksheet]:
    book = _Book(archive)
    parts = _linked_parts(archive, MAIN)
    for given in map(attributes, archive.elements(MAIN, "sheet")):
        part = parts[given["id"]]
        if "chartsheets/" not in part:
            sheet = Worksheet(given["name"], hidden=given.get("state", "visible") != "visible")
            yield _SheetReader(book, sheet).read(part)


def _linked_parts(archive: Archive, part: str) -> dict[str, str]:
    """The names of the parts that one part links to, by the id of the link."""
    folder, name = posixpath.split(part)
    links = archive.elements(f"{folder}/_rels/{name}.rels", "Relationship")
    return {
        link.attrib["Id"]: posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/")
        for link in links
    }


class _SheetReader:
    """Fills a worksheet from its part."""

    def __init__(self, book: _Book, sheet: Worksheet) -> None:
        self.book = book
        self.sheet = sheet
        self.row = 0
        self.column_styles: dict[int, str] = {}
        self.last_styled_column = 0

    def read(self, part: str) -> Worksheet:
        archive = self.book.archive
        has_filter = False
        tables = []
        xml = _EMPTY_ROWS.sub(b"", archive.read(part))
        for element in elements(xml, "row", "cols", "mergeCell", "autoFilter", "tablePart", "cfRule"):
            match tag_of(element):
                case "row":
                    self.read_row(element)
                case "cols":
                    self.read_columns(element)
                case "mergeCell":
                    first, _, last = element.attrib["ref"].partition(":")
                    self.sheet.merges.append((_place(first), _place(last or first)))
                case "autoFilter" if not has_filter:  # It follows the rows. Any others belong to saved views.
                    has_filter = True
                    self.sheet.hidden_rows -= filtered_rows(element, self.sheet)
                case "tablePart":
                    tables.append(attributes(element)["id"])
                case "cfRule":
                    self.sheet.strikes_by_rule |= element.get("dxfId") in self.book.styles.striking_rules
        if self.sheet.hidden_rows and tables:
            links = _linked_parts(archive, part)
            for table in {links[link] for link in tables}:
                for element in archive.elements(table, "autoFilter"):
                    self.sheet.hidden_rows -= filtered_rows(element, self.sheet)
        return self.sheet

    def read_columns(self, group: Element) -> None:
        for element in sorted(group, key=lambda column: int(column.attrib["min"])):
            first = max(int(element.attrib["min"]), self.last_styled_column + 1)
            columns = range(first, min(int(element.attrib["max"]), LAST_COLUMN) + 1)
            self.last_styled_column = max(self.last_styled_column, columns.stop - 1)
            width = float(element.get("width", "inf")) * _POINTS_PER_CHARACTER
            if element.get("hidden") in _TRUE or width <= THINNEST:
                self.sheet.hidden_columns.update(columns)
            style = element.get("style", "0")
            if self.book.styles.fonts[style] != Font():
                self.column_styles |= dict.fromkeys(columns, style)

    def read_row(self, row: Element) -> None:
        self.row = int(row.get("r", self.row + 1))
        hidden = row.get("hidden") in _TRUE or float(row.get("ht", "inf")) <= THINNEST
        row_style = row.get("s") if row.get("customFormat") in _TRUE else None
        place = (self.row, 0)
        for element in row.findall("{*}c"):
            place = _place(element.attrib["r"]) if "r" in element.attrib else (self.row, place[1] + 1)
            if not len(element):
                continue
            style = element.get("s") or row_style or self.column_styles.get(place[1], "0")
            if cell := self.read_cell(element, self.book.styles.fonts[style]):
                self.book.budget.spend(self.sheet, place, cell)
                self.sheet.cells[place] = cell
                if hidden:
                    self.sheet.hidden_rows.add(place[0])

    def read_cell(self, element: Element, font: Font) -> StoredCell | None:
        held = {tag_of(child): child for child in element}
        stored_as = element.get("t", "n")
        value = (held["v"].text or "") if "v" in held else ""
        formula = (held["f"].text or "") if "f" in held else ""
        number_format = self.book.styles.number_formats[element.get("s", "0")]

        def plain(kind: Kind, text: str) -> StoredCell:
            return StoredCell(kind, (Run(text, font),), formula=formula)

        if "is" in held:
            return _text_cell(_rich_text(held["is"]), font, number_format)
        if stored_as == "str" and "v" in held:
            return _text_cell([(_unescaped(value), None)], font, number_format)
        if "f" in held and (not value or (self.book.stale and value == "0")):
            return plain("uncomputed", "=…")
        if not value.strip():
            return None
        match stored_as:
            case "s":
                return _text_cell(self.book.strings[int(value)], font, number_format)
            case "e":
                return plain("error", value)
            case "b":
                return plain("boolean", "TRUE" if value in _TRUE else "FALSE")
            case "d":
                return plain("date", value.partition("T")[0])
        try:
            number = float(value)
        except ValueError:  # Some exporters leave out the type of a text.
            return plain("text", value)
        if kind := moment_kind(number_format):
            return plain(kind, _moment(kind, number, self.book.day_zero))
        return StoredCell("number", (Run(value, font),), number, number_format, formula)


def _rich_text(item: Element) -> _RichText:
    """The runs of a string, without the phonetic ones that are set above it."""
    runs: _RichText = []
    for child in item:
        if tag_of(child) == "t":
            runs.append((_unescaped(child.text or ""), None))
        elif tag_of(child) == "r":
            text = "".join(piece.text or "" for piece in child.findall("{*}t"))
            font = next(map(read_font, child.findall("{*}rPr")), None)
            runs.append((_unescaped(text), font))
    return runs


def _text_cell(rich_text: _RichText, font: Font, number_format: str) -> StoredCell | None:
    runs = [Run(text, own_font or font) for text, own_font in rich_text if text]
    if len(runs) == 1:
        runs = [Run(formatted_text(runs[0].text, number_format), runs[0].font)]
    return StoredCell("text", tuple(runs)) if runs else None


def _unescaped(text: str) -> str:
    """Excel writes a carriage return as `_x000D_`."""
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)


def _moment(kind: Kind, days: float, day_zero: datetime.date) -> str:
    try:
        if kind == "date":
            return str(day_zero + datetime.timedelta(days=days))
        return str(datetime.timedelta(seconds=round(days * 86_400)))
    except (OverflowError, ValueError):
        return "###"


def _place(name: str) -> Place:
    match = _PLACE.fullmatch(name.upper())
    if not match:
        raise ValueError(f"`{name}` is not a cell")
    return int(match[2]), column_number(match[1])

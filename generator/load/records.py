"""Splits a `|` grid or a CSV file into rows of placed text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from statistics import median_low

from generator.diagnostics import Fault, Source, Span, Text, cell_name
from generator.load.headings import TOP, Headings
from generator.load.yaml_file import refuse_control_characters

Record = list[Text]


@dataclass(frozen=True)
class Doubt:
    """Why a cell cannot be taken as it stands."""

    message: str
    hint: str
    whole_row: bool = False
    as_number: bool = False  # It is good as text.


class Entry(Text):
    """A cell of a file, with its row and column as a spreadsheet counts them."""

    place: tuple[int, int]
    doubt: Doubt | None
    struck = ""  # What a cell that is wholly struck out holds. Its own text is then empty.
    is_sum = False  # Whether its formula sums up its column.

    @classmethod
    def of(cls, text: Text, row: int, column: int, doubt: Doubt | None = None) -> Entry:
        entry = Text.__new__(cls, text, text.source, text.offsets)
        assert isinstance(entry, Entry)
        entry.place, entry.doubt = (row, column), doubt
        return entry

    @property
    def named_span(self) -> Span:
        span = self.span
        return replace(span, cell=span.cell or cell_name(*self.place))


@dataclass(frozen=True)
class SavedSheet:
    """The rows of a CSV file or a worksheet that are not blank, and the numbers of those hidden by hand."""

    records: list[list[Entry]]
    hidden_rows: Set[int] = frozenset()
    hidden_columns: Set[int] = frozenset()
    strikes_by_rule: bool = False


def refuse_doubtful(cell: object, whole_row: bool = False) -> None:
    if isinstance(cell, Entry) and cell.doubt and cell.doubt.whole_row == whole_row:
        raise Fault("spreadsheet", cell.named_span, cell.doubt.message, cell.doubt.hint)


def grid_records(grid: Text) -> list[Record]:
    lines = [grid.cut(*match.span()) for match in re.finditer(r"[^\n]*\S[^\n]*", grid)]
    if lines and "|" not in lines[0] and "\t" in lines[0].strip():  # Pasted from a spreadsheet.
        return [[cell.trimmed() for cell in line.pieces("\t")] for line in lines]
    lines = [line.trimmed() for line in lines if not re.fullmatch(r"[\s|:+]*-{3,}[-\s|:+]*", line)]
    framed = bool(lines) and lines[0].startswith("|")  # Markdown's style, with a bar at each end.
    return [cells_between_bars(line, framed) for line in lines]


def cells_between_bars(line: Text, framed: bool) -> Record:
    """Split a row of a grid or of a Markdown table. If it is `framed`, a bar at either end parts no cells."""
    cells = [cell.trimmed() for cell in line.pieces(r"\|")]
    if framed and not cells[0]:
        cells.pop(0)
    if framed and cells and not cells[-1]:
        cells.pop()
    return [cell.aligned(cell.replace("\\|", "|")) for cell in cells]


def csv_records(source: Source, headings: Headings) -> list[list[Entry]]:
    """The separator is the one that the file announces, or else that reveals the most headings near the top."""
    refuse_control_characters(source.text())
    if announced := re.match(r'"?sep=([,;\t|])"?[,;\t]*\n', source.content, re.IGNORECASE):
        return list(_csv_rows(source, announced[1], announced.end()))

    def revealed(separator: str) -> tuple[int, int]:
        top = []
        with suppress(Fault):
            for record in islice(_csv_rows(source, separator), TOP):
                top.append(record)
        if most := max(map(headings.known, top), default=0):
            return most, 0
        return 0, median_low([len(record) for record in top] or [0])

    return list(_csv_rows(source, max(",;\t|", key=revealed)))


def _csv_rows(source: Source, separator: str, cursor: int = 0) -> Iterator[list[Entry]]:
    """Those that are not blank. The `csv` module gives no places, and refuses a space after a closing quote."""
    gap, end = rf"[^\S\n{separator}]*+", rf"(?P<end>[{separator}\n]|\Z)"
    # `="2-5"` is how an export keeps a spreadsheet from making a date of it.
    quoted = rf'(?:=(?="[^"\n]*"{gap}(?:[{separator}\n]|\Z)))?"(?P<quoted>(?:[^"]++|"")*+)"'
    pattern = re.compile(rf'{gap}(?:{quoted}{gap}|(?!")(?P<bare>[^{separator}\n]*+)){end}')
    blank_lines = re.compile(rf'(?:[ \t{separator}]*+(?:""[ \t]*+[{separator}][ \t{separator}]*+)*(?:"")?\n){{0,1000}}')
    row, record = 1, list[Entry]()
    while True:
        while not record and (blank := blank_lines.match(source.content, cursor)) and blank[0]:
            row += blank[0].count("\n")
            cursor = blank.end()
        if not (match := pattern.match(source.content, cursor)):
            break
        text = source.text(*match.span("bare" if match["quoted"] is None else "quoted"))
        if match["quoted"] and '""' in text:
            text = text.aligned(text.replace('""', '"'))
        record.append(Entry.of(text.trimmed(), row, len(record) + 1))
        if match["end"] != separator:
            if any(record):
                yield record
            row, record = row + 1, []
        if not match["end"]:
            return
        cursor = match.end()
    hint = "a quoted cell ends with a quote just before the separator; double any quote inside it"
    raise Fault("csv-syntax", source.span(cursor), "the quote that opens this cell does not close it", hint)

"""Splits a `|` grid or a CSV file into rows of placed text."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator

from generator.diagnostics import Fault, Source, Text
from generator.load.yaml_file import refuse_control_characters

Record = list[Text]


def grid_records(grid: Text) -> list[Record]:
    lines = [grid.cut(*match.span()) for match in re.finditer(r"[^\n]*\S[^\n]*", grid)]
    lines = [line.trimmed() for line in lines if not re.fullmatch(r"[\s|:+]*-{3,}[-\s|:+]*", line)]
    framed = bool(lines) and lines[0].startswith("|")  # Markdown's style, with a bar at each end.
    records = []
    for line in lines:
        cells = [cell.trimmed() for cell in line.pieces(r"\|")]
        if framed:
            cells = cells[line.startswith("|") : -1 if len(cells) > 1 and not cells[-1] else None]
        records.append([cell.aligned(cell.replace("\\|", "|")) if "\\|" in cell else cell for cell in cells])
    return records


def csv_records(source: Source, headings: set[str]) -> list[Record]:
    """The separator is the one that reveals the most known headings near the top."""
    refuse_control_characters(source)
    top = source.content.casefold().split("\n", 20)[:20]

    def revealed(separator: str) -> int:
        return max(sum(cell.strip('" ') in headings for cell in line.split(separator)) for line in top)

    return [record for record in _csv_rows(source, max(",;\t", key=revealed)) if any(record)]


def _csv_rows(source: Source, separator: str) -> Iterator[Record]:
    lines = [line + "\n" for line in source.content.split("\n")]
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    start, line = 0, 0
    try:
        for values in reader:
            end = start + sum(map(len, lines[line : reader.line_num]))
            yield list(_placed(values, source.text(start, end), separator))
            start, line = end, reader.line_num
    except csv.Error as problem:
        hint = "a quoted cell ends with a quote just before the separator; double any quote inside it"
        raise Fault("csv-syntax", source.span(start), f"cannot read this row: {problem}", hint) from None


def _placed(values: list[str], row: Text, separator: str) -> Iterator[Text]:
    cursor = 0
    for value in values:
        while row[cursor : cursor + 1] == " ":
            cursor += 1
        quoted = row[cursor : cursor + 1] == '"'
        end = cursor + len(value) + (2 + value.count('"')) * quoted
        typed = row.cut(cursor + quoted, end - quoted)
        yield (typed if typed == value else typed.aligned(value)).trimmed()
        cursor = end + len(separator)

"""Makes a `table` block, and the table that it prints, of a pipe table or an HTML one."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from generator.diagnostics import Fault, Text
from generator.expressions.bands import parse_band
from generator.expressions.values import Band
from generator.load.headings import row_id, unused_name
from generator.load.markdown.attributes import Attributes, read_attributes
from generator.load.markdown.document import Document, make_spec
from generator.load.markdown.html_tags import TAG
from generator.load.markdown.inline_nodes import inline_nodes, words_of
from generator.load.records import cells_between_bars
from generator.model.block import Block
from generator.model.prose import Prose
from generator.model.table import Cell, Column, ColumnSpec, Row, Table, TableSpec
from generator.model.tree import Map
from generator.system.limits import MAX_COLUMNS, MAX_ROWS

_TABLE_TAGS = ("table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td", "colgroup", "col")


@dataclass
class Grid:
    """A table as it was typed. A cell that spans several places stands in each of them."""

    source: Text
    header: list[Text]
    rows: list[list[Text]]
    alignments: list[str] = field(default_factory=list)
    caption: Text | None = None


def pipe_grid(source: Text, lines: list[Text], alignments: list[str]) -> Grid:
    """Split the lines of a pipe table. GitHub would drop the cells of a row that is longer than the header."""
    rows = [cells_between_bars(line.trimmed(), framed=True) for line in [lines[0], *lines[2:]]]
    for row in rows[1:]:
        if extra := next((cell for cell in row[len(rows[0]) :] if cell), None):
            message = f"this row has {len(row)} cells, and the header has {len(rows[0])}"
            raise Fault("cell-extra", extra.span, message, "add a heading, or write a bar inside a cell as `\\|`")
    return Grid(source, rows[0], [row[: len(rows[0])] for row in rows[1:]], alignments)


def html_grid(source: Text) -> Grid:
    """Find the cells of a `<table>`. Whatever stands outside them is given a row, so that no word is lost."""
    grid = Grid(source, [], [])
    places: dict[tuple[int, int], Text] = {}
    row = -1
    headed = True
    tags = _own_tags(source)
    for tag, following in zip(tags, [*tags[1:], None], strict=True):
        name = "" if tag["closing"] else tag["name"].lower()
        content = source.cut(tag.end(), following.start() if following else None).trimmed()
        if name == "caption":
            grid.caption = content
            continue
        if name == "tr" or (row < 0 and name in ("td", "th")) or (content and name not in ("td", "th")):
            row += 1
        if name in ("td", "th") or content:
            headed = headed and (row > 0 or name == "th")
            _place(places, row, content, read_attributes(source.cut(*tag.span("attributes"))))
    width = max((column + 1 for _, column in places), default=0)
    filled = sorted({number for number, _ in places if number <= row})
    grid.rows = [[places.get((number, column), source.cut(0, 0)) for column in range(width)] for number in filled]
    grid.header = grid.rows.pop(0) if headed and grid.rows else [source.cut(0, 0) for _ in range(width)]
    return grid


def _own_tags(source: Text) -> list[re.Match[str]]:
    """Give the tags that shape a table, less those of a table in one of its cells."""
    tags = []
    depth = 0
    for tag in TAG.finditer(source):
        is_table = tag["name"].lower() == "table"
        depth += is_table and not tag["closing"]
        if depth == 1 and tag["name"].lower() in _TABLE_TAGS:
            tags.append(tag)
        depth -= is_table and bool(tag["closing"])
    return tags


def _place(places: dict[tuple[int, int], Text], row: int, content: Text, attributes: Attributes) -> None:
    first = next(column for column in range(len(places) + 1) if (row, column) not in places)
    spans = (attributes.values.get(name, "1") for name in ("rowspan", "colspan"))
    down, across = (min(int(span), 100) if re.fullmatch("[1-9][0-9]{0,3}", span) else 1 for span in spans)
    for below in range(down):
        for beside in range(across):
            places[row + below, first + beside] = content


def table_block(grid: Grid, attributes: Attributes, lead: Text | None, document: Document) -> Block:
    """Make the block, which holds its table. `lead` is the heading or the paragraph just above."""
    if len(grid.rows) > MAX_ROWS or len(grid.header) > MAX_COLUMNS:
        message = f"the table has over {MAX_ROWS:,} rows or {MAX_COLUMNS} columns"
        raise Fault("limit", grid.source.span, message, "split it")
    place = f"{document.path}#{document.section}"
    name = attributes.id or grid.source.standing_for(unused_name(place, document.table_ids))
    split = _split(attributes.values.get("split"))
    block = document.block("table", grid.source, attributes.classes, table=name, split=split)
    block._written_table = _table(str(name), grid, attributes, lead, document)
    return block


def _split(stacks: Text | None) -> int:
    if stacks is not None and stacks not in ("1", "2", "3", "4"):
        raise Fault("wrong-value", stacks.span, f"`{stacks}` is not allowed here", "write a number from 1 to 4")
    return int(stacks or 1)


def _table(name: str, grid: Grid, attributes: Attributes, lead: Text | None, document: Document) -> Table:
    read: dict[int, Prose] = {}  # A cell that spans several places is read once.
    for text in (text for row in [grid.header, *grid.rows] for text in row if id(text) not in read):
        read[id(text)] = Prose(text, inline_nodes(text, document))
    header = [read[id(text)] for text in grid.header]
    body = [[read[id(text)] for text in row] for row in grid.rows]
    if not any(header) and len(body) > 1 and _is_all_bold(body[0]):
        header = body.pop(0)
    columns = _columns(grid, header, body, attributes)
    spec = make_spec(
        TableSpec,
        grid.source,
        title=Prose(grid.caption, inline_nodes(grid.caption, document)) if grid.caption else None,
        columns={column.id: column.spec for column in columns},
        merge=len({cell for row in body for cell in row}) < sum(map(len, body)),
    )
    rows = _rows(grid, columns, body, named=attributes.id is not None)
    return Table(name, spec, {str(column.id): column for column in columns}, rows, lead=lead)


def _is_all_bold(row: list[Prose]) -> bool:
    return any(row) and all([node.kind for node in cell.nodes] == ["strong"] for cell in row if cell)


def _columns(grid: Grid, header: list[Prose], body: list[list[Prose]], attributes: Attributes) -> list[Column]:
    columns: list[Column] = []
    taken: set[str] = set()
    roll = attributes.values.get("roll")
    bands = [_bands([row[index] for row in body if index < len(row)]) for index in range(len(header))]
    banded = [index for index in range(len(header)) if bands[index]]
    if roll and not banded:
        raise Fault("column", roll.span, "no column of this table holds results", "write them as `1`, `2-3` or `6+`")
    # Only a table that is cited, or declares its dice, needs typed results. Any other prints them as they are.
    has_range = bool(bands) and any(band.low < band.high for band in bands[0])  # Plain figures have no `1-3`.
    results = banded[0] if roll or (attributes.id and has_range) else None
    for index, label in enumerate(header):
        spans_on = index > 0 and label is header[index - 1]
        spec = make_spec(
            ColumnSpec,
            label.source,
            label=Prose(label.source, ()) if spans_on else label,
            type="range" if index == results else "text",
            optional=True,
            roll=roll if index == results else None,
            align=next(iter(grid.alignments[index:]), "") or None,
        )
        name = unused_name(_identifier(label) or f"column_{index + 1}", taken)
        columns.append(Column(label.source.standing_for(name), spec))
    return columns


def _bands(cells: list[Prose]) -> list[Band]:
    """Give the band of each filled cell, or none unless they all have one."""
    with suppress(ValueError):
        return [parse_band(words_of(cell.nodes)) for cell in cells if cell]
    return []


def _rows(grid: Grid, columns: list[Column], body: list[list[Prose]], named: bool) -> tuple[Row, ...]:
    rows = []
    first_cells: dict[Prose, Cell] = {}
    names: set[str] = set()
    for typed in body:
        start = next((cell.source for cell in typed), grid.source)
        cells = {str(column.id): Cell(start.cut(0, 0), None) for column in columns}
        for column, prose in zip(columns, typed, strict=False):
            first = first_cells.get(prose)
            cell = replace(first, continues=first) if first else _cell(prose, column)
            first_cells.setdefault(prose, cell)
            cells[str(column.id)] = cell
        name = next(filter(None, map(_identifier, typed)), "") if named else ""
        data = Map(start.span, ((key, cell.text) for key, cell in cells.items()))
        rows.append(Row(data, start.standing_for(unused_name(name, names)) if name else None, cells))
    return tuple(rows)


def _cell(prose: Prose, column: Column) -> Cell:
    if not prose:
        return Cell(prose.source, None)
    if column.type == "range":
        words = prose.source.standing_for(words_of(prose.nodes))
        return Cell(words, parse_band(words))
    return Cell(prose.source, prose)


def _identifier(prose: Prose) -> str:
    """Give the id of a column or a row from its words: "In the sack" is `in_the_sack`. Figures give none."""
    name = row_id(words_of(prose.nodes))
    return "" if name[:1].isdigit() else name

"""Tables: typed columns, and rows of cells that keep their place."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from pydantic import PlainValidator

from generator.diagnostics import Fault, Span, Text
from generator.model.prose import Prose
from generator.model.schema import (
    Check,
    Expression,
    Flag,
    Label,
    Line,
    Paragraphs,
    Share,
    Sourced,
    Spec,
    Waiver,
    Word,
    one_of,
    one_or_more,
    parsed_by,
)
from generator.model.tree import Extent, Map

TYPES = (
    "text", "prose", "list", "integer", "number", "threshold", "range", "interval",
    "dice", "formula", "duration", "ref", "icon", "image", "portrait", "room", "plan", "colour",
)  # fmt: skip

# The optional columns that the default card reads, with the type that each takes unless told otherwise.
CARD_COLUMNS = {
    "icon": "icon",
    "image": "image",
    "portrait": "portrait",
    "names": "list",
    "copies": "integer",
    "back_title": "text",
    "back_text": "text",
}

NOTE_CALL = re.compile(r"\[\^([^\s\[\]]+)\]")


def _rank(text: Text) -> float:
    named = {"lowest": -math.inf, "highest": math.inf, "none": math.nan}
    if text in named:
        return named[text]
    if re.fullmatch(r"[-+]?[0-9]{1,9}(\.[0-9]+)?", text):
        return float(text)
    raise Fault("wrong-value", text.span, f"`{text}` is not a rank", "write a number, `lowest`, `highest` or `none`")


Raw = Annotated[Any, PlainValidator(lambda value: value)]
Order = Annotated[str, one_of("rising", "falling")]
SkipOrPrint = Annotated[str, one_of("skip", "print")]


class ColumnSpec(Spec):
    label: Label | None = None
    """The printed heading."""
    heading: Word | None = None
    """Its heading in the rows, if that is neither its id nor its label."""
    type: Annotated[str, one_of(*TYPES)] | None = None
    """What its cells hold. The default is text."""
    optional: Flag = False
    """Whether a cell may be left out."""
    default: Raw = None
    """What a cell that is left out holds."""
    hidden: Flag = False
    """Printed only by a block that names it."""
    value: Expression | None = None
    """An expression that computes the cell from its row."""
    unit: Word | None = None
    """Printed after each number."""
    symbols: dict[Word, Annotated[float, parsed_by(_rank)]] = {}
    """Words allowed in place of a value, each with its rank: a number, lowest, highest or none."""
    align: Annotated[str, one_of("left", "centre", "center", "right")] | None = None
    """Where its text lies."""
    width: Share | None = None
    """Its share of the table, such as 1/4."""
    note: Word | None = None
    """One of the table's notes, called from the heading."""
    table: Word | None = None
    """For a ref or a list: the table referred to."""
    folder: Word | None = None
    """For an image: the folder in which each cell names a picture."""
    variables: tuple[Word, ...] = ()
    """For a formula or dice: the names that cells may use."""
    order: Order | None = None
    """The order that its cells must keep."""
    same_as: Word | None = None
    """<table>.<column>, whose values it must share."""
    roll: Word | None = None
    """Dice of which every result must have a row."""
    flat: Annotated[str, one_of("half", "mean-down", "mean-up")] | None = None
    """How the flat value after dice is worked out."""


class Across(Spec):
    """An order that each row keeps, from one column to the next."""

    order: Order
    """The order to keep."""
    columns: tuple[Word, ...]
    """The ids of the columns, in that order."""


class TableSpec(Sourced):
    title: Line | None = None
    """The printed title."""
    footnote: Paragraphs | None = None
    """Prose under the table."""
    notes: dict[Word, Line] = {}
    """Notes under the table, by name. A cell calls one by ending with [^name]."""
    group: Word | None = None
    """A column that is printed as a heading over each run of rows."""
    merge: Flag = False
    """Whether a cell ^ continues the one above, and < the one on its left."""
    columns: dict[Word, ColumnSpec]
    """The columns, by id, in order."""
    rows: Raw = None
    """A | grid with a header, or a list of mappings by column id."""
    file: Word | None = None
    """A spreadsheet that holds the rows, in place of `rows`."""
    sheet: Word | None = None
    """The worksheet of that file, if it has several."""
    id: Word | None = None
    """The column whose cells name the rows: Noodle Cart is noodle_cart."""
    line_break: Word | None = None
    """A text, such as %n, that breaks the line in every cell."""
    hidden_rows: SkipOrPrint | None = None
    """Whether to skip or print the rows of the file that were hidden by hand."""
    stray_rows: SkipOrPrint | None = None
    """Whether to skip or print the rows above the file's header, or set apart below its table."""
    total_rows: SkipOrPrint | None = None
    """Whether to skip the file's totals, or print them as ordinary rows."""
    across: Annotated[tuple[Across, ...], one_or_more("order: rising")] = ()
    """An order that each row keeps from one column to the next."""
    checks: tuple[Check, ...] = ()
    """Expressions that must be true of each row."""

    @property
    def reads_files(self) -> bool:
        """Whether the rows depend on more than the table's own file."""
        return bool(self.file) or any(column.folder for column in self.columns.values())


@dataclass(frozen=True, eq=False)
class Column:
    id: Text
    spec: ColumnSpec

    @property
    def type(self) -> str:
        return self.spec.type or CARD_COLUMNS.get(self.id, "text")

    @property
    def optional(self) -> bool:
        return self.spec.optional or self.id in CARD_COLUMNS

    @property
    def required(self) -> bool:
        """Whether each row must give a cell."""
        return not self.optional and self.spec.default is None


@dataclass(frozen=True, eq=False)
class Cell:
    """`value` is None when empty, Prose for text, an id for a `ref`, and a tuple of either for a list."""

    text: Text
    value: Any
    notes: tuple[Text, ...] = ()  # Those of its table that it calls.
    continues: Cell | None = None  # The cell that it is merged with, which was typed in full.

    @property
    def span(self) -> Span:
        return self.text.span

    @property
    def items(self) -> tuple[Any, ...]:
        return self.value if isinstance(self.value, tuple) else () if self.value is None else (self.value,)


@dataclass(frozen=True, eq=False)
class Row:
    """A cell that failed to load is absent from `cells`, as are computed ones."""

    data: Map
    id: Text | None
    cells: dict[str, Cell]
    origin: str | None = None
    review: Text | None = None
    waive: tuple[Waiver, ...] = ()

    @property
    def span(self) -> Span:
        return self.data.span

    @cached_property
    def extent(self) -> Extent:
        return Extent.of(self.data)

    def span_of(self, column: str) -> Span:
        """The place of a cell, or of the row if it does not give that cell itself."""
        return cell.span if (cell := self.cells.get(column)) and cell.span in self.extent else self.span

    def prose(self, but: Set[str] = frozenset()) -> Iterator[Prose]:
        """The prose of its cells, but for those of some columns."""
        own = (cell for column, cell in self.cells.items() if not cell.continues and column not in but)
        return (item for cell in own for item in cell.items if isinstance(item, Prose))


@dataclass(frozen=True, eq=False)
class Table:
    id: str
    spec: TableSpec
    columns: dict[str, Column]
    rows: tuple[Row, ...]
    whole: bool = True  # False when rows were lost to faults, so that checks across rows keep quiet.
    lead: Text | None = None  # In Markdown, the heading or the paragraph just above it, which may name its dice.
    # The rows of its file that sum up others, each with the count of `rows` above it. They are no data.
    totals: tuple[tuple[int, Row], ...] = ()

    @cached_property
    def by_id(self) -> dict[str, Row]:
        return {row.id: row for row in self.rows if row.id}

    @property
    def paths(self) -> set[str]:
        """Its own file, and that of its rows."""
        return {self.spec.span.path, *(row.span.path for row in self.rows[:1])}

    def columns_of(self, *types: str) -> list[Column]:
        return [column for column in self.columns.values() if column.type in types]

    def leading_to(self, table: str) -> Column | None:
        """Its first column that names rows of that table."""
        return next((column for column in self.columns.values() if column.spec.table == table), None)

    def shown(self, chosen: Sequence[str] = ()) -> list[Column]:
        """The columns that a block chooses, or else all that are not hidden."""
        columns = self.columns
        return [columns[name] for name in chosen if name in columns] or [
            column for column in columns.values() if not column.spec.hidden
        ]

    @property
    def title_column(self) -> Column | None:
        """The column whose cell is the title of a row's card."""
        if "title" in self.columns:
            return self.columns["title"]
        others = (column for column in self.shown() if column.id != "text" and column.id not in CARD_COLUMNS)
        first = next(others, None)
        return first if first and first.type == "text" else None

    def cells(self, column: Column) -> list[Cell]:
        """The cells of a column that hold a value."""
        cells = (row.cells.get(column.id) for row in self.rows)
        return [cell for cell in cells if cell and cell.value is not None]

    def is_whole(self, column: Column) -> bool:
        return self.whole and all(column.id in row.cells for row in self.rows)

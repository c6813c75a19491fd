"""A worksheet as both formats give it, and the bounds on what a workbook may hold."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from generator.diagnostics import cell_name
from generator.system.limits import MAX_WORKBOOK_AREA, MAX_WORKBOOK_CHARACTERS, MAX_WORKBOOK_VALUES

Place = tuple[int, int]  # A row and a column, from 1.
Kind = Literal["text", "number", "date", "time", "boolean", "error", "uncomputed"]

LAST_COLUMN = 16_384
THINNEST = 1.0  # In points. A row or a column that measures no more cannot be seen.


class TooLarge(Exception):
    """A workbook is past a limit. The message says which."""


@dataclass(frozen=True, slots=True)
class Font:
    """What a font changes in the meaning of its text."""

    struck: bool = False
    position: Literal["baseline", "raised", "lowered"] = "baseline"


@dataclass(frozen=True, slots=True)
class Run:
    """A stretch of a cell's text in one font."""

    text: str
    font: Font


@dataclass(frozen=True, slots=True)
class StoredCell:
    """A cell that holds something. XLSX stores the format of a number, and ODS the text that it shows."""

    kind: Kind
    runs: tuple[Run, ...]
    number: float = 0
    number_format: str | None = None
    formula: str = ""

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


@dataclass
class Worksheet:
    """The cells that hold something, and what the author did to hide or join them."""

    name: str
    hidden: bool = False
    cells: dict[Place, StoredCell] = field(default_factory=dict)
    merges: list[tuple[Place, Place]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)  # By hand, not by a filter.
    hidden_columns: set[int] = field(default_factory=set)
    strikes_by_rule: bool = False  # A conditional format may strike cells out, and the file does not say which.
    last_row: int = 0
    last_column: int = 0


class Budget:
    """Counts what a whole workbook holds, and refuses it as soon as it is past a limit."""

    def __init__(self) -> None:
        self.cells = 0
        self.area = 0
        self.characters = 0

    def spend(self, sheet: Worksheet, last: Place, cell: StoredCell, cells: int = 1) -> None:
        """Count so many like cells, of which `last` is the bottom right one."""
        self.area -= sheet.last_row * sheet.last_column
        sheet.last_row = max(sheet.last_row, last[0])
        sheet.last_column = max(sheet.last_column, last[1])
        self.area += sheet.last_row * sheet.last_column
        self.cells += cells
        self.characters += (len(cell.text) + len(cell.runs) - 1) * cells
        if self.area > MAX_WORKBOOK_AREA:
            raise TooLarge(
                f"the sheet `{sheet.name}` stretches to {cell_name(*last)}, over {MAX_WORKBOOK_AREA:,} cells in all"
            )
        if self.cells > MAX_WORKBOOK_VALUES or self.characters > MAX_WORKBOOK_CHARACTERS:
            raise too_much_text()


def too_much_text() -> TooLarge:
    return TooLarge(f"the workbook holds over {MAX_WORKBOOK_VALUES:,} values or {MAX_WORKBOOK_CHARACTERS:,} characters")

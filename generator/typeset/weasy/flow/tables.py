"""Readies a table to run over pages and columns."""

from __future__ import annotations

import math
from typing import Any

from weasyprint.formatting_structure import boxes

from generator.typeset.weasy.flow.items import restyled

_TALL_ROW = 0.22  # Of the page's depth.
_LETTER_WIDTH = 0.5  # In ems, as is…
_LINE_HEIGHT = 1.2  # …this. They only decide which rows are tall.


def prepared_table(context: Any, table: Any, skip: Any) -> Any:
    """Let its tall rows be cut, and if it goes on in the middle of a group, head it with that group's heading too."""
    if not getattr(table, "is_prepared", False):
        table.is_prepared = True
        _free_tall_rows(table, _TALL_ROW * context.current_footnote_area.page.height)
    if not skip or not table.children[0].is_header:
        return table
    [(index, within)] = skip.items()
    if index >= len(table.children) or not within or not min(within):
        return table
    heading = table.children[index].children[0]
    if heading.element is None or "group-heading" not in heading.element.get("class", "").split():
        return table
    header = table.children[0].copy_with_children([*table.children[0].children, heading.deepcopy()])
    return table.copy_with_children([header, *table.children[1:]])


def _free_tall_rows(table: Any, tallest: float) -> None:
    """A row that is kept whole would leave a hole, and WeasyPrint drops the header above one that fills a page."""
    for group in table.children:
        merged = 0  # The rows that a cell from above still covers. WeasyPrint cannot cut them.
        for row in () if group.is_header else group.children:
            merged = max([merged - 1, *(cell.rowspan - 1 for cell in row.children)])
            is_merged = merged > 0 or sum(cell.colspan for cell in row.children) < len(table.column_widths)
            if not is_merged and any(_height(cell, table.column_widths) > tallest for cell in row.children):
                group.style = restyled(group, break_inside="auto").style
                row.style = restyled(row, break_inside="auto").style
                for cell in row.children:
                    cell.style = restyled(cell, vertical_align="top").style


def _height(cell: Any, column_widths: list[float]) -> float:
    """Estimate the height of a cell that is not laid out yet."""
    size = cell.style["font_size"]
    letters_per_line = max(1, sum(column_widths[cell.grid_x :][: cell.colspan]) / (size * _LETTER_WIDTH or 1))
    lines = 0
    for paragraph in (box for box in cell.descendants() if isinstance(box, boxes.LineBox)):
        text = "".join(box.text for box in paragraph.descendants() if isinstance(box, boxes.TextBox))
        lines += sum(math.ceil(len(line) / letters_per_line) for line in text.split("\n"))
    return float(lines * size * _LINE_HEIGHT)

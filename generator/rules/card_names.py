"""Names the card in the fault of a picture or an icon that its row asks for."""

from __future__ import annotations

from dataclasses import replace

from generator.diagnostics import Report, Span
from generator.model.game import Game
from generator.model.table import Row, Table

_CODES = ("file-missing", "icon-missing", "image-unreadable")


def name_cards(game: Game, report: Report) -> None:
    """Reword these faults. The loader and the rule on cells, which find them, know nothing of cards."""
    faults = [found for found in report if found.code in _CODES and not found.related]
    tables = (table for name, table in game.tables.items() if faults and game.is_printed_as(name, "cards"))
    titles: dict[Span, str] = {}
    for table in tables:
        for row in table.rows:
            cells = (cell.span for cell in row.data.values() if cell.span in row.extent)
            titles |= dict.fromkeys(cells, _title(table, row))
    for found in faults:
        if title := titles.get(found.span):
            report.withdraw(found)
            report.add(replace(found, message=f"{found.message}, for the card “{title[:50]}”"))


def _title(table: Table, row: Row) -> str:
    cell = row.cells.get(table.title_column.id) if table.title_column else None
    return " ".join((cell.text if cell and cell.text else row.id or "").split())

"""Names the card in the fault of a picture or an icon that its row asks for."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from generator.diagnostics import Diagnostic, Report, Span
from generator.model.game import Game
from generator.model.table import Row, Table

_CODES = ("file-missing", "icon-missing", "image-unreadable")
_OTHERS_LISTED = 4


def name_cards(game: Game, report: Report) -> None:
    """Reword these faults, and say once those that are alike. The code that finds them knows nothing of cards."""
    faults = [found for found in report if found.code in _CODES and not found.related]
    tables = (table for name, table in game.tables.items() if faults and game.is_printed_as(name, "cards"))
    titles: dict[Span, str] = {}
    for table in tables:
        for row in table.rows:
            cells = (cell.span for cell in row.data.values() if cell.span in row.extent)
            titles |= dict.fromkeys(cells, _title(table, row))
    alike: dict[str, list[Diagnostic]] = defaultdict(list)
    for found in faults:
        if titles.get(found.span):
            report.withdraw(found)
            alike[found.message.removeprefix(f"cell {found.span.cell}: ")].append(found)
    for first, *others in alike.values():
        message = f"{first.message}, for the card “{titles[first.span]}”"
        if others:
            message += f" (and in {len(others):,} other place{'s' if len(others) > 1 else ''})"
        listed = ((other.span, f"also for “{titles[other.span]}”") for other in others[:_OTHERS_LISTED])
        report.add(replace(first, message=message, related=tuple(listed)))


def _title(table: Table, row: Row) -> str:
    cell = row.cells.get(table.title_column.id) if table.title_column else None
    return " ".join((cell.text if cell and cell.text else row.id or "").split())[:50]

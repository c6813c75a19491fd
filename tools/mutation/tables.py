"""Faults for any game's tables. Each is a fault by construction: the rules are never asked."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise

from generator.components.deck import Deck
from generator.diagnostics import Source, Text
from generator.expressions.values import Band, Dice
from generator.model.game import Game
from generator.model.table import Cell, Column, Row, Table
from tools.mutation.mutant import Mutant, retyped, spliced, without_lines, without_row

NUMERIC = ("integer", "number", "threshold", "range", "interval", "dice", "formula", "duration")


def typed_cells(game: Game, *types: str) -> Iterator[tuple[Table, Column, Row, Cell]]:
    """The cells that a row gives itself, rather than by default."""
    for table in game.tables.values():
        for column in table.columns_of(*types):
            for row in table.rows:
                if (cell := row.cells.get(column.id)) and cell.items and cell.span in row.extent:
                    yield table, column, row, cell


def _separator(table: Table) -> str | None:
    return "," if table.spec.file else " | " if isinstance(table.spec.rows, Text) else None


def missing_cell(game: Game) -> Iterator[Mutant]:
    for table, column, row, cell in typed_cells(game, *NUMERIC, "ref"):
        source, start = cell.text.source, cell.text.offsets[0]
        if (separator := _separator(table)) and cell.span != row.span:
            yield spliced(source, source.content.rindex(separator.strip(), 0, start), start + len(cell.text), "")
        elif not separator and not column.optional and cell.span.line != row.span.line:
            yield without_lines(cell.text, cell.span.line, cell.span.line).reported_at(row.span)


def extra_cell(game: Game) -> Iterator[Mutant]:
    for table, _, _, cell in typed_cells(game, *NUMERIC):
        if separator := _separator(table):
            yield retyped(cell.text, f"{cell.text}{separator}{cell.text}")


def wrong_type(game: Game) -> Iterator[Mutant]:
    for *_, cell in typed_cells(game, *NUMERIC):
        yield from (retyped(cell.text, slip) for slip in ("deux", "1O", f"{cell.text} ?"))


def repeated_id(game: Game) -> Iterator[Mutant]:
    for table in game.tables.values():
        yield from (retyped(row.id, before.id) for before, row in pairwise(table.rows) if row.id and before.id)


def ref_to_nothing(game: Game) -> Iterator[Mutant]:
    for _, column, _, cell in typed_cells(game, "ref", "list"):
        yield from (retyped(name, name + name[-1]) for name in cell.items if column.spec.table)


def _bands(game: Game) -> Iterator[tuple[Column, list[tuple[Row, Text, Band]]]]:
    for table in game.tables.values():
        for column in table.columns_of("range"):
            cells = [(row, row.cells[column.id].text, row.cells[column.id].value) for row in table.rows]
            yield column, sorted((cell for cell in cells if isinstance(cell[2], Band)), key=lambda cell: cell[2])


def _band(low: float, high: float) -> str:
    return f"{high} ou moins" if math.isinf(low) else f"{low}+" if math.isinf(high) else f"{low}-{high}"


def _one_line(row: Row) -> bool:
    return row.extent.start.line == row.extent.end.line


def band_gap(game: Game) -> Iterator[Mutant]:
    for _, bands in _bands(game):
        for (_, text, band), (_, later, next_band) in pairwise(bands):
            if band.low < band.high:
                yield retyped(text, _band(band.low, band.high - 1))
            if next_band.low < next_band.high:
                yield retyped(later, _band(next_band.low + 1, next_band.high))
        yield from (without_row(row) for row, _, _ in bands[1:-1] if _one_line(row))


def band_overlap(game: Game) -> Iterator[Mutant]:
    for _, bands in _bands(game):
        for (_, text, band), (_, later, next_band) in pairwise(bands):
            yield retyped(text, _band(band.low, band.high + 1))
            yield retyped(later, _band(next_band.low - 1, next_band.high))


def band_reversed(game: Game) -> Iterator[Mutant]:
    for _, bands in _bands(game):
        for _, text, band in bands:
            if math.isfinite(band.high - band.low):
                yield retyped(text, _band(max(band.high, band.low + 1), band.low))


def roll_mismatch(game: Game) -> Iterator[Mutant]:
    for column, bands in _bands(game):
        if column.spec.roll and all(_one_line(row) for row, _, _ in bands):
            yield from (without_row(row) for row, _, _ in (bands[0], bands[-1]))
            # The same line again with a band just outside the dice, before the first or after the last.
            for (row, text, _), result in ((bands[0], bands[0][2].low - 1), (bands[-1], bands[-1][2].high + 1)):
                line, start = row.span.excerpt, text.offsets[0] - text.span.column + 1
                if math.isfinite(result):
                    yield spliced(text.source, start, start, line.replace(text, str(result), 1) + "\n")


def not_shared(game: Game) -> Iterator[Mutant]:
    for table, column, row, cell in typed_cells(game, *NUMERIC, "ref"):
        if column.spec.same_as and _separator(table):
            yield without_row(row)
            other = next(other.text for other in table.cells(column) if other.text != cell.text)
            yield retyped(cell.text, other)


def flat_value(game: Game) -> Iterator[Mutant]:
    for _, column, _, cell in typed_cells(game, "dice"):
        if column.spec.flat and isinstance(dice := cell.value, Dice) and dice.flat:
            for flat in (dice.flat - 1, dice.flat + 1):
                yield retyped(cell.text, f"{dice.head} ({flat}){dice.tail}")


def missing_note(game: Game) -> Iterator[Mutant]:
    for table in game.tables.values():
        yield from (retyped(call, "z") for row in table.rows for cell in row.cells.values() for call in cell.notes)


def _out_of_order(cells: list[Cell], order: str) -> Iterator[Mutant]:
    """Give a cell the value of another of its line, which its neighbour then contradicts."""
    cells = [cell for cell in cells if isinstance(cell.value, int | float) and not math.isnan(cell.value)]
    for before, after in pairwise(cells if order == "rising" else cells[::-1]):
        yield from (retyped(before.text, other.text) for other in cells if other.value > after.value)
        yield from (retyped(after.text, other.text) for other in cells if other.value < before.value)


def column_order(game: Game) -> Iterator[Mutant]:
    for table in game.tables.values():
        for column in table.columns.values():
            yield from _out_of_order(table.cells(column), column.spec.order) if column.spec.order else ()


def row_order(game: Game) -> Iterator[Mutant]:
    for table in game.tables.values():
        for across in table.spec.across:
            for row in table.rows:
                yield from _out_of_order([row.cells[name] for name in across.columns], across.order)


def deck_size(game: Game) -> Iterator[Mutant]:
    """No row is more at fault than another, so the right line is that of `count`."""
    for deck in game.components.values():
        if isinstance(deck, Deck) and deck.count:
            for table, column, _, cell in typed_cells(game, "integer"):
                if (table.id, column.id) == (deck.table, "copies"):
                    yield retyped(cell.text, cell.value + 1).reported_at(deck.span_of("count"))


def unused_table(game: Game) -> Iterator[Mutant]:
    for table in game.tables.values():
        copy = Source(f"tables/{table.id}_ancienne.yaml", next(iter(table.columns.values())).id.source.content)
        yield spliced(copy, 0, 0, "")


def waiver_without_reason(game: Game) -> Iterator[Mutant]:
    yield from _waivers(game, "waive: {code: order}\n")


def stale_waiver(game: Game) -> Iterator[Mutant]:
    yield from _waivers(game, "waive: {code: order, reason: C'est voulu.}\n")


def _waivers(game: Game, line: str) -> Iterator[Mutant]:
    sources = (next(iter(table.columns.values())).id.source for table in game.tables.values() if not table.spec.waive)
    return (spliced(source, len(source.content), len(source.content), line) for source in sources)

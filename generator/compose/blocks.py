"""Gives each kind of block what its template under blocks/ needs."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from generator.compose import cells
from generator.compose.bench import Bench
from generator.compose.deck import DeckFaces
from generator.compose.diagrams import diagram
from generator.compose.odds import odds_chart
from generator.diagnostics import Fault
from generator.model.blocks import (
    Block,
    CardBlock,
    DiagramBlock,
    EntriesBlock,
    ExampleBlock,
    ImageBlock,
    NoteBlock,
    OddsBlock,
    RowsBlock,
    TableBlock,
    TextBlock,
)
from generator.model.components import Deck
from generator.model.table import Column
from generator.model.views import ComponentView, RowView


def compose_blocks(bench: Bench, blocks: Iterable[Block]) -> Markup:
    html = Markup()
    for block in blocks:
        with bench.report.catching():
            template = getattr(block, "template", None) or f"blocks/{block.kind}.html"
            html += Markup('<div class="new-page"></div>') if block.new_page and html else ""
            html += bench.render(template, block.span, **_names(bench, block))
    return html


def _names(bench: Bench, block: Block) -> dict[str, Any]:
    pen = bench.pen
    match block:
        case TextBlock():
            return {"text": pen.paragraphs(block.text), "columns": block.columns}
        case TableBlock():
            return _table(bench, block)
        case EntriesBlock():
            return _entries(bench, block)
        case ExampleBlock():
            scope = bench.scope.with_values(block.values)
            return {"title": pen.line(block.title, scope), "text": pen.paragraphs(block.example, scope)}
        case NoteBlock():
            text, symbol = pen.paragraphs(block.note), str(block.icon or "")
            return {"title": pen.line(block.title), "text": text, "tone": block.tone, "symbol": symbol}
        case DiagramBlock():
            return diagram(bench, block)
        case OddsBlock():
            return odds_chart(bench, block)
        case CardBlock():
            deck, _, row = block.card.partition(".")
            bench.shows_cards = True
            face, size = DeckFaces(bench, deck).face_of(row, block.side), bench.game.components[deck].size
            return {"face": face, "width": size.width, "height": size.height, "text": pen.paragraphs(block.text)}
        case ImageBlock():
            width, tallest = bench.page.measure * block.width, bench.page.depth * 0.85
            address, size = bench.artwork.picture(block.image, width, tallest=tallest)
            caption, description = pen.line(block.caption), pen.plain(block.caption) or str(block.image)
            return {"address": address, "width": size.width, "caption": caption, "description": description}
    return box_contents(bench)


def box_contents(bench: Bench) -> dict[str, Any]:
    items = []
    for name, component in bench.game.components.items():
        cards = ComponentView(bench.scope, component).member("cards") if isinstance(component, Deck) else 0
        items.append(bench.described(name) | {"copies": component.copies, "cards": cards})
    return {"items": items, "extras": [bench.pen.line(extra) for extra in bench.game.spec.extras]}


def _view(bench: Bench, block: RowsBlock) -> tuple[list[Column], list[RowView], dict[str, Any]]:
    view = bench.scope.tables[block.table_id]
    known = view.table.columns
    columns = [known[name] for name in block.columns] or [c for c in known.values() if not c.spec.hidden]
    names = {
        "anchor": bench.scope.targets.anchor_of(block, "table", block.table_id, bench.name),
        "footnote": bench.pen.paragraphs(view.table.spec.footnote),
        "at": bench.pen.at(block.span),
    }
    return columns, view.where(block.where), names


def _table(bench: Bench, block: TableBlock) -> dict[str, Any]:
    columns, rows, names = _view(bench, block)
    if (total := sum(column.spec.width or 0 for column in columns)) > 1.001:
        raise Fault("column", block.span, f"these columns' widths add up to {total:.0%}", "keep to 100% at most")
    aligned = [(column, cells.alignment(column, rows)) for column in columns]
    body = [[cells.shown(bench, row, column, align) for column, align in aligned] for row in rows]
    # About 0.6 characters fit in a millimetre; this only decides whether the table may be split.
    lines = sum(1 + sum(len(Markup(cell).striptags()) for cell in row) // (bench.page.measure * 0.6) for row in body)
    return names | {
        "title": bench.pen.line(block.title or bench.game.tables[block.table].spec.title),
        "columns": [{"label": cells.label(bench, c), "align": align, "width": c.spec.width} for c, align in aligned],
        "rows": body,
        "short": lines <= bench.page.depth / 18,
    }


def _entries(bench: Bench, block: EntriesBlock) -> dict[str, Any]:
    columns, rows, names = _view(bench, block)
    entries = []
    for row in rows:
        title, *rest = (cells.shown(bench, row, column) for column in columns)
        anchor = bench.pen.heading(3, Markup(title).striptags())
        named = {cell.id: cell for cell in (title, *rest)}
        entries.append({"title": title, "anchor": anchor, "cells": rest, "row": named})
    # A footnote may explain a column that is left out here.
    return names | {"entries": entries} | ({"footnote": ""} if block.columns else {})

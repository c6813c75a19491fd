"""Gives each kind of block what its template under blocks/ needs."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import nullcontext
from functools import partial
from itertools import groupby
from typing import Any

from markupsafe import Markup

from generator.compose.annotated import annotated_sheet
from generator.compose.bench import Bench
from generator.compose.deck import DeckFaces
from generator.compose.diagrams import diagram
from generator.compose.entries import entries_block
from generator.compose.odds import odds_chart
from generator.compose.pictures import picture_block, picture_in_line
from generator.compose.plans import plan_names
from generator.compose.tables import table_block
from generator.diagnostics import AlreadyReported
from generator.model.blocks import (
    Block,
    CardBlock,
    DiagramBlock,
    EntriesBlock,
    ExampleBlock,
    ImageBlock,
    LostBlock,
    NoteBlock,
    OddsBlock,
    PlanBlock,
    RowsBlock,
    SheetBlock,
    TableBlock,
    TextBlock,
)
from generator.model.components import Content, Deck, Screen, Sheet
from generator.model.prose import Node
from generator.model.schema import Sourced
from generator.model.views import ComponentView

_FRAME = 7.0  # What the frame of an origin takes from the line, in millimetres.


def compose_blocks(bench: Bench, blocks: Iterable[Block], holder: Sourced | None = None) -> Markup:
    """Neighbours share the frame of an origin that the game prints. Examples and notes bear it themselves."""

    def origin_of(block: Block) -> dict[str, str] | None:
        return bench.origin(block, _shown_by(bench, block)[1], holder)

    def frame_of(block: Block) -> dict[str, str] | None:
        return None if isinstance(block, ExampleBlock | NoteBlock) else origin_of(block)

    def run(blocks: Iterable[Block]) -> Markup:
        return Markup().join(_attempted(bench, block, origin_of(block)) for block in blocks)

    html = Markup()
    for page in between_breaks(blocks):
        html += Markup('<div class="new-page"></div>') if html else ""
        for origin, framed in groupby(page, frame_of):
            with bench.narrowed(bench.page.measure - _FRAME) if origin else nullcontext():
                inside = run(framed)
            html += bench.render("blocks/origin.html", origin=origin, blocks=inside) if origin else inside
    return html


def compose_held(bench: Bench, node: Node) -> Markup:
    """Compose a block that stands inside prose, or a picture that stands in a line."""
    assert node.block is not None
    if node.kind == "picture" and isinstance(node.block, ImageBlock):
        return bench.attempt(partial(picture_in_line, bench, node.block), Markup)
    return _attempted(bench, node.block, None)


def between_breaks(blocks: Iterable[Block]) -> list[list[Block]]:
    pages: list[list[Block]] = []
    for block in blocks:
        if block.new_page or not pages:
            pages.append([])
        pages[-1].append(block)
    return pages


def _attempted(bench: Bench, block: Block, origin: dict[str, str] | None) -> Markup:
    file, shown = _shown_by(bench, block)
    with bench.report.catching(), bench.within(block, shown):
        return bench.attempt(partial(_block, bench, block, origin), partial(bench.pen.stand_in, block.span, file))
    return Markup()


def _block(bench: Bench, block: Block, origin: dict[str, str] | None) -> Markup:
    if isinstance(block, LostBlock):
        raise AlreadyReported
    template = getattr(block, "template", None) or f"blocks/{block.kind}.html"
    html = bench.pen.footnotes.under_block(bench.render(template, block.span, origin=origin, **_names(bench, block)))
    return Markup('<div class="{}">{}</div>').format(block.classes, html) if block.classes else html


def _shown_by(bench: Bench, block: Block) -> tuple[str, Sourced | None]:
    """The file that a block prints, less its suffix, and what it holds if it could be loaded."""
    game = bench.game
    match block:
        case RowsBlock():
            return f"tables/{block.table_id}", table.spec if (table := game.tables.get(block.table_id)) else None
        case DiagramBlock():
            return f"diagrams/{block.diagram}", game.diagrams.get(block.diagram)
        case PlanBlock():
            return f"plans/{block.plan}", game.plans.get(block.plan)
    return "", None


def _names(bench: Bench, block: Block) -> dict[str, Any]:
    pen = bench.pen
    match block:
        case TextBlock():
            return {"text": pen.paragraphs(block.text), "columns": block.columns}
        case TableBlock():
            return table_block(bench, block)
        case EntriesBlock():
            return entries_block(bench, block)
        case ExampleBlock():
            scope = bench.scope.with_values(block.values)
            return {"title": pen.line(block.title, scope), "text": pen.paragraphs(block.example, scope)}
        case NoteBlock():
            text, symbol = pen.paragraphs(block.note), str(block.icon or "")
            return {"title": pen.line(block.title), "text": text, "tone": block.tone, "symbol": symbol}
        case DiagramBlock():
            return diagram(bench, block)
        case PlanBlock():
            return plan_names(bench, block.plan, block.key)
        case OddsBlock():
            return odds_chart(bench, block)
        case CardBlock():
            names = card_specimen(bench, block.card, block.side)
            return names | {"text": pen.paragraphs(block.text), "at": pen.at(block.span, verified=False)}
        case SheetBlock():
            return annotated_sheet(bench, block)
        case ImageBlock():
            return picture_block(bench, block)
    return box_contents(bench)


def card_specimen(bench: Bench, card: str, side: str) -> dict[str, Any]:
    deck, _, row = card.partition(".")
    bench.shows_cards, size = True, bench.size_of(deck)
    return {"face": DeckFaces(bench, deck).face_of(row, side), "width": size.width, "height": size.height}


def _counted(bench: Bench, view: ComponentView, what: str) -> int:
    return bench.attempt(lambda: int(view.member(what)), lambda: 0)


def box_contents(bench: Bench) -> dict[str, Any]:
    items = []
    for name, component in bench.game.components.items():
        view = ComponentView(bench.scope, component)
        counts = {
            "copies": component.copies,
            "cards": _counted(bench, view, "cards") if isinstance(component, Deck) else 0,
            "sheets": _counted(bench, view, "sheets") if isinstance(component, Sheet) else 0,
            "panels": len(component.panels) if isinstance(component, Screen) else 0,
            "pages": bench.pages.get(name, 0),
        }
        items += [bench.described(name) | counts] if isinstance(component, Content) else []
    return {"items": items, "extras": [bench.pen.line(extra) for extra in bench.game.spec.extras]}

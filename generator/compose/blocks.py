"""Gives each kind of block what its template under blocks/ needs."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import nullcontext
from functools import partial
from itertools import groupby
from typing import Any

from markupsafe import Markup

from generator.blocks.diagram.drawing import diagram
from generator.blocks.odds.chart import odds_chart
from generator.blocks.plan.key import plan_names
from generator.components.deck.faces import DeckFaces
from generator.components.sheet.picture import annotated_sheet
from generator.compose.context import ComposeContext
from generator.compose.entries import entries_block
from generator.compose.pictures import picture_block, picture_in_line
from generator.compose.tables import table_block
from generator.diagnostics import AlreadyReported
from generator.expressions.views import ComponentView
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

_FRAME = 7.0  # What the frame of an origin takes from the line, in millimetres.


def compose_blocks(context: ComposeContext, blocks: Iterable[Block], holder: Sourced | None = None) -> Markup:
    """Neighbours share the frame of an origin that the game prints. Examples and notes bear it themselves."""

    def origin_of(block: Block) -> dict[str, str] | None:
        return context.origin(block, _shown_by(context, block)[1], holder)

    def frame_of(block: Block) -> dict[str, str] | None:
        return None if isinstance(block, ExampleBlock | NoteBlock) else origin_of(block)

    def run(blocks: Iterable[Block]) -> Markup:
        return Markup().join(_attempted(context, block, origin_of(block)) for block in blocks)

    html = Markup()
    for page in between_breaks(blocks):
        html += Markup('<div class="new-page"></div>') if html else ""
        for origin, framed in groupby(page, frame_of):
            with context.narrowed(context.page.measure - _FRAME) if origin else nullcontext():
                inside = run(framed)
            html += context.render("blocks/origin.html", origin=origin, blocks=inside) if origin else inside
    return html


def compose_held(context: ComposeContext, node: Node) -> Markup:
    """Compose a block that stands inside prose, or a picture that stands in a line."""
    assert node.block is not None
    if node.kind == "picture" and isinstance(node.block, ImageBlock):
        return context.attempt(partial(picture_in_line, context, node.block), Markup)
    return _attempted(context, node.block, None)


def between_breaks(blocks: Iterable[Block]) -> list[list[Block]]:
    pages: list[list[Block]] = []
    for block in blocks:
        if block.new_page or not pages:
            pages.append([])
        pages[-1].append(block)
    return pages


def _attempted(context: ComposeContext, block: Block, origin: dict[str, str] | None) -> Markup:
    file, shown = _shown_by(context, block)
    with context.report.catching(), context.within(block, shown):
        return context.attempt(
            partial(_block, context, block, origin), partial(context.writer.stand_in, block.span, file)
        )
    return Markup()


def _block(context: ComposeContext, block: Block, origin: dict[str, str] | None) -> Markup:
    if isinstance(block, LostBlock):
        raise AlreadyReported
    template = getattr(block, "template", None) or f"blocks/{block.kind}.html"
    html = context.writer.footnotes.under_block(
        context.render(template, block.span, origin=origin, **_names(context, block))
    )
    return Markup('<div class="{}">{}</div>').format(block.classes, html) if block.classes else html


def _shown_by(context: ComposeContext, block: Block) -> tuple[str, Sourced | None]:
    """The file that a block prints, less its suffix, and what it holds if it could be loaded."""
    game = context.game
    match block:
        case RowsBlock():
            return f"tables/{block.table_id}", table.spec if (table := game.tables.get(block.table_id)) else None
        case DiagramBlock():
            return f"diagrams/{block.diagram}", game.diagrams.get(block.diagram)
        case PlanBlock():
            return f"plans/{block.plan}", game.plans.get(block.plan)
    return "", None


def _names(context: ComposeContext, block: Block) -> dict[str, Any]:
    writer = context.writer
    match block:
        case TextBlock():
            return {"text": writer.paragraphs(block.text), "columns": block.columns}
        case TableBlock():
            return table_block(context, block)
        case EntriesBlock():
            return entries_block(context, block)
        case ExampleBlock():
            scope = context.scope.with_values(block.values)
            return {"title": writer.line(block.title, scope), "text": writer.paragraphs(block.example, scope)}
        case NoteBlock():
            text, symbol = writer.paragraphs(block.note), str(block.icon or "")
            return {"title": writer.line(block.title), "text": text, "tone": block.tone, "symbol": symbol}
        case DiagramBlock():
            return diagram(context, block)
        case PlanBlock():
            return plan_names(context, block.plan, block.key)
        case OddsBlock():
            return odds_chart(context, block)
        case CardBlock():
            names = card_specimen(context, block.card, block.side)
            return names | {"text": writer.paragraphs(block.text), "at": writer.at(block.span, verified=False)}
        case SheetBlock():
            return annotated_sheet(context, block)
        case ImageBlock():
            return picture_block(context, block)
    return box_contents(context)


def card_specimen(context: ComposeContext, card: str, side: str) -> dict[str, Any]:
    deck, _, row = card.partition(".")
    context.shows_cards, size = True, context.size_of(deck)
    return {"face": DeckFaces(context, deck).face_of(row, side), "width": size.width, "height": size.height}


def _counted(context: ComposeContext, view: ComponentView, what: str) -> int:
    return context.attempt(lambda: int(view.member(what)), lambda: 0)


def box_contents(context: ComposeContext) -> dict[str, Any]:
    items = []
    for name, component in context.game.components.items():
        view = ComponentView(context.scope, component)
        counts = {
            "copies": component.copies,
            "cards": _counted(context, view, "cards") if isinstance(component, Deck) else 0,
            "sheets": _counted(context, view, "sheets") if isinstance(component, Sheet) else 0,
            "panels": len(component.panels) if isinstance(component, Screen) else 0,
            "pages": context.pages.get(name, 0),
        }
        items += [context.described(name) | counts] if isinstance(component, Content) else []
    return {"items": items, "extras": [context.writer.line(extra) for extra in context.game.spec.extras]}

"""Wraps a block that has classes, and works out the room that those classes give it."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.model.block import Block

_NARROWEST_TEXT = 25.0  # Beside a float, in millimetres.


def is_wide(context: ComposeContext, block: Block) -> bool:
    """Tell whether a block spans the columns of a book's page."""
    by_default = block.is_wide_by_default and "spans" not in block.model_fields_set and not block.floats
    return context.page.columns > 1 and (block.wide or by_default)


def floats(context: ComposeContext, block: Block) -> bool:
    """Tell whether text runs round a block. It does not if either would have too little room."""
    width = context.page.measure * block.share
    has_room = width >= block.narrowest_float and context.page.measure - width >= _NARROWEST_TEXT
    return block.floats and has_room and not is_wide(context, block)


def room_of(context: ComposeContext, block: Block) -> AbstractContextManager[None]:
    """Give a block the measure that it is to be composed for."""
    page = context.page
    if is_wide(context, block):
        return context.narrowed(page.wide_measure or page.measure)
    if floats(context, block):
        return context.narrowed(page.measure * block.share, is_float=True)
    return context.narrowed(page.measure) if page.is_float else nullcontext()


def placed(context: ComposeContext, block: Block, html: Markup, width: float) -> Markup:
    """Wrap the HTML of a block in its classes. `width` is what it takes if it floats, in millimetres."""
    classes = block.class_names
    if is_wide(context, block) and "wide" not in classes:
        classes.append("wide")
    if not classes:
        return html
    attributes = Markup()
    if floats(context, block):
        classes.append("floating")
        attributes = Markup(' style="width: {:.2f}mm"').format(width)
    if block.fills_page and context.page.wide_measure:
        attributes = Markup(" data-plate")
    return Markup('<div class="placed {}"{}>{}</div>').format(" ".join(classes), attributes, html)

"""Works out the room that a block's classes give it, and wraps it in them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from markupsafe import Markup

from generator.compose.context import ComposeContext, Placement
from generator.model.block import Block

_NARROWEST_TEXT = 2.6  # Beside a float, in millimetres for each point of the type's size.


def placement_of(context: ComposeContext, block: Block) -> Placement:
    """Tell where a block goes. Only a chapter's own blocks can leave their column, and a float needs room."""
    page = context.page
    if block.fills_page and page.wide_measure:
        return "plate"
    is_in_columns = page.columns > 1 and page.wide_measure > 0
    is_unsaid = "spans" not in block.model_fields_set and not block.floats
    if is_in_columns and (block.wide or (is_unsaid and block.needs_whole_width(context.scope))):
        return "wide"
    width = page.measure * block.share
    if block.floats and width >= block.narrowest_float and page.measure - width >= _NARROWEST_TEXT * page.type_size:
        return "float"
    return "column" if is_in_columns else "line"


def leaves_its_column(context: ComposeContext, block: Block) -> bool:
    return placement_of(context, block) in ("wide", "plate")


@contextmanager
def room_of(context: ComposeContext, block: Block) -> Iterator[None]:
    """Give a block the measure that it is to be composed for. The blocks inside it stay inside it."""
    page = context.page
    placement = placement_of(context, block)
    measure = {"wide": page.wide_measure, "float": page.measure * block.share}.get(placement)
    outer = page.outer if measure is None else page.width - page.inner - measure
    context.page = replace(page, outer=outer, wide_measure=0, placement=placement)
    try:
        yield
    finally:
        context.page = page


def placed(context: ComposeContext, block: Block, html: Markup, width: float) -> Markup:
    """Wrap the HTML of a block in its classes. `width` is what it takes if it floats, in millimetres."""
    placement = placement_of(context, block)
    classes = block.class_names
    attributes = Markup()
    if placement == "wide" and "wide" not in classes:
        classes.append("wide")
    elif placement == "float":
        classes.append("floating")
        attributes = Markup(' style="width: {:.2f}mm"').format(width)
    elif placement == "plate":
        attributes = Markup(" data-plate")
    return Markup('<div class="placed {}"{}>{}</div>').format(" ".join(classes), attributes, html) if classes else html

"""Lays out the margins of a chapter's pages apart from its text, so that a new first folio costs only these.

It follows the end of `layout_document`, on empty pages of the same types.
"""

from __future__ import annotations

from ast import literal_eval
from collections import defaultdict
from copy import deepcopy
from typing import Any

from weasyprint import layout
from weasyprint.draw import draw_stacking_context
from weasyprint.layout.background import layout_backgrounds
from weasyprint.layout.page import PageType, make_margin_boxes, make_page, set_page_type_computed_styles
from weasyprint.stacking import StackingContext

from generator.typeset.weasy.resuming import Boxes


def allow_bare_pages() -> None:
    """Have WeasyPrint leave the margins empty in any layout whose context `is_bare`."""
    layout.make_margin_boxes = lambda context, *page: () if _is_bare(context) else make_margin_boxes(context, *page)


def _is_bare(context: Any) -> bool:
    return getattr(context, "is_bare", False)


def note_margins(document: Any) -> str:
    """Write, as Python literals, all that the margins of a layout are made from."""
    types = [tuple(page._page_box.page_type) for page in document.pages]
    states: list[Any] = [(*start[3][:3], []) for start in document.breaks.starts[1:]]
    heads = {name: dict(by_page) for name, by_page in document.breaks.running_heads.items()}
    return repr((types, states, heads))


def render_margins(noted: str, first_folio: int, wanted: range, boxes: Boxes) -> Any:
    """Lay out some pages of a part, with only their margins."""
    types, states, heads = literal_eval(noted)
    context = boxes.context
    root = boxes.root.copy_with_children([])
    layout.initialize_page_maker(context, root)
    context.rendered_notes = []
    context.string_set |= {name: defaultdict(list, by_page) for name, by_page in heads.items()}
    pages = []
    for index in wanted:
        page_type = PageType(*types[index])
        state = states[index]
        set_page_type_computed_styles(page_type, boxes.html, context.style_for)
        page = make_page(context, root, page_type, None, 1, deepcopy(state))[0]
        context.current_page = index + 1
        state[1]["page"] = [first_folio + index]
        page.children = (page.children[0], *make_margin_boxes(context, page, state))
        layout_backgrounds(page, context.get_image_from_uri)
        pages.append(page)
    return boxes.document(pages)


def paint_margins(page: Any, stream: Any, scale: float) -> None:
    """Paint a page's margins, and not its ground."""
    with stream.stacked():
        stream.transform(a=scale, d=scale)
        for box in page._page_box.children[1:]:
            draw_stacking_context(stream, StackingContext.from_box(box, page._page_box))

"""Lays out the margins of a chapter's pages apart from its text, so that a new first folio costs only these.

It follows the end of `layout_document`, on empty pages of the same types.
"""

from __future__ import annotations

from ast import literal_eval
from collections import defaultdict
from copy import deepcopy
from typing import Any

from weasyprint import DEFAULT_OPTIONS, layout
from weasyprint.document import Document, DocumentMetadata, Page
from weasyprint.draw import draw_stacking_context
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.layout.background import layout_backgrounds
from weasyprint.layout.page import PageType, make_margin_boxes, make_page, set_page_type_computed_styles
from weasyprint.stacking import StackingContext


def allow_bare_pages() -> None:
    """Have WeasyPrint leave the margins empty in any layout whose context `is_bare`."""
    layout.make_margin_boxes = lambda context, *page: () if _is_bare(context) else make_margin_boxes(context, *page)


def _is_bare(context: Any) -> bool:
    return getattr(context, "is_bare", False)


def note_margins(document: Any) -> str:
    """Write, as Python literals, all that the margins of a layout are made from."""
    types = [tuple(page._page_box.page_type) for page in document.pages]
    states = [(*start[3][:3], []) for start in document.breaks.starts[1:]]
    heads = {name: dict(by_page) for name, by_page in document.breaks.running_heads.items()}
    return repr((types, states, heads))


def render_margins(noted: str, first_folio: int, html: Any, fonts: Any, counters: Any, **options: Any) -> Any:
    """Lay out pages that have only their margins. The body of `html` is empty."""
    types, states, heads = literal_eval(noted)
    context = Document._build_layout_context(html, fonts, counters, {}, DEFAULT_OPTIONS | options)
    images = context.get_image_from_uri
    root = build_formatting_structure(
        html.etree_element, context.style_for, images, html.base_url, context.target_collector, counters, []
    ).copy_with_children([])
    layout.initialize_page_maker(context, root)
    context.rendered_notes = []
    context.string_set |= {name: defaultdict(list, by_page) for name, by_page in heads.items()}
    pages = []
    for index, (page_type, state) in enumerate(zip((PageType(*fields) for fields in types), states, strict=False)):
        set_page_type_computed_styles(page_type, html, context.style_for)
        page = make_page(context, root, page_type, None, 1, deepcopy(state))[0]
        context.current_page = index + 1
        state[1]["page"] = [first_folio + index]
        page.children = (page.children[0], *make_margin_boxes(context, page, state))
        layout_backgrounds(page, images)
        pages.append(Page(page))
    return Document(pages, DocumentMetadata(), html.url_fetcher, fonts, {}, None)


def paint_margins(page: Any, stream: Any, scale: float) -> None:
    """Paint a page's margins, and not its ground."""
    with stream.stacked():
        stream.transform(a=scale, d=scale)
        for box in page._page_box.children[1:]:
            draw_stacking_context(stream, StackingContext.from_box(box, page._page_box))

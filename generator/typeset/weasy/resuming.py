"""Lays a chapter out from one of its pages, taking up WeasyPrint's work where an earlier layout began that page.

It follows `Document._render` and `layout_document`.
"""

from __future__ import annotations

from ast import literal_eval
from collections import defaultdict
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from weasyprint import DEFAULT_OPTIONS
from weasyprint.document import Document, DocumentMetadata, Page
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.layout.background import layout_backgrounds
from weasyprint.layout.page import make_margin_boxes, remake_page


@dataclass(frozen=True)
class Breaks:
    """Where each page of a layout starts, and what it takes from the pages before it."""

    starts: list[Any]
    running_heads: Any
    page_sizes: Any

    def as_text(self) -> str:
        """Write them as Python literals. In columns, they hold boxes, and cannot be read back."""
        starts = [(*start[:-1], start[-1] | {"content_lookups": []}) for start in self.starts]
        heads = {name: dict(by_page) for name, by_page in self.running_heads.items()}
        return repr((starts, heads, self.page_sizes))

    @classmethod
    def of_text(cls, text: str) -> Breaks | None:
        with suppress(ValueError, SyntaxError):
            starts, heads, page_sizes = literal_eval(text)
            running_heads = defaultdict[str, Any](lambda: defaultdict(list))
            running_heads |= {name: defaultdict(list, by_page) for name, by_page in heads.items()}
            return cls(starts, running_heads, page_sizes)
        return None


class _ContextKeepingDocument(Document):  # type: ignore[misc]
    @classmethod
    def _build_layout_context(cls, html: Any, *arguments: Any) -> Any:
        html.context = super()._build_layout_context(html, *arguments)
        return html.context


def render_noting_breaks(html: Any, fonts: Any, counters: Any, **options: Any) -> Any:
    """Lay out as `HTML.render` does, and give the document `breaks`."""
    document = _ContextKeepingDocument._render(html, fonts, counters, {}, DEFAULT_OPTIONS | options)
    context = vars(html).pop("context")
    document.breaks = Breaks(context.page_maker, context.string_set, context.style_for.initial_page_sizes)
    return document


def render_pages(breaks: Breaks, wanted: range, html: Any, fonts: Any, counters: Any, **options: Any) -> Any:
    """Lay out those pages alone. They are right unless what changed moves an earlier break or a running head."""
    context = Document._build_layout_context(html, fonts, counters, {}, DEFAULT_OPTIONS | options)
    images = context.get_image_from_uri
    root = build_formatting_structure(
        html.etree_element,
        context.style_for,
        images,
        html.base_url,
        context.target_collector,
        counters,
        context.footnotes,
    )
    context.page_maker = deepcopy(breaks.starts[: wanted.start + 1])
    context.rendered_notes = []
    context.string_set = breaks.running_heads
    context.style_for.initial_page_sizes = dict(breaks.page_sizes)
    pages = []
    for index in wanted:
        page, rest = remake_page(index, context, root, html)
        body, *notes = page.children
        margins = make_margin_boxes(context, page, context.page_maker[index + 1][3])
        page.children = (body, *(area for area in notes if area.children), *margins)
        layout_backgrounds(page, images)
        pages.append(Page(page))
        if rest is None:
            break
    return Document(pages, DocumentMetadata(), html.url_fetcher, fonts, {}, None)

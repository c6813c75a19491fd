"""Lays a part out whole, or from one of its pages, taking up WeasyPrint's work where an earlier layout began that page.

It follows `Document._render` and `layout_document`.
"""

from __future__ import annotations

from ast import literal_eval
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from weasyprint import DEFAULT_OPTIONS
from weasyprint.document import Document, DocumentMetadata, Page
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.layout import layout_document
from weasyprint.layout.background import layout_backgrounds
from weasyprint.layout.page import make_margin_boxes, remake_page

from generator.artifacts.job import Side
from generator.typeset.weasy.flow.items import Resume


@dataclass(frozen=True)
class Breaks:
    """Where each page of a layout starts, and what it takes from the pages before it."""

    starts: list[Any]
    running_heads: Any
    page_sizes: Any

    def as_text(self) -> str:
        """Write them as Python literals. If they hold boxes, they cannot be read back."""
        starts = [(_plain(start[0]), *start[1:-1], start[-1] | {"content_lookups": []}) for start in self.starts]
        heads = {name: dict(by_page) for name, by_page in self.running_heads.items()}
        return repr((starts, heads, self.page_sizes))

    @classmethod
    def of_text(cls, text: str) -> Breaks | None:
        with suppress(ValueError, SyntaxError):
            starts, heads, page_sizes = literal_eval(text)
            running_heads = defaultdict[str, Any](lambda: defaultdict(list))
            running_heads |= {name: defaultdict(list, by_page) for name, by_page in heads.items()}
            starts = [(_restored(start[0]), *start[1:]) for start in starts]
            return cls(starts, running_heads, page_sizes)
        return None


def _plain(path: Any) -> Any:
    """Write the path to where a page starts with a pair in place of each `Resume`."""
    if isinstance(path, Resume):
        return [(index, _plain(skip)) for index, skip in path.front], path.start
    return {index: _plain(rest) for index, rest in path.items()} if isinstance(path, dict) else path


def _restored(path: Any) -> Any:
    if isinstance(path, tuple):
        front, start = path
        return Resume([(index, _restored(skip)) for index, skip in front], start)
    return {index: _restored(rest) for index, rest in path.items()} if isinstance(path, dict) else path


@dataclass(frozen=True)
class Boxes:
    """Some HTML, styled and made into boxes. That is a third of a layout's work, and needs no folio."""

    html: Any
    context: Any
    root: Any

    @classmethod
    def of(cls, html: Any, fonts: Any, counters: Any, **options: Any) -> Boxes:
        context = Document._build_layout_context(html, fonts, counters, {}, DEFAULT_OPTIONS | options)
        root = build_formatting_structure(
            html.etree_element,
            context.style_for,
            context.get_image_from_uri,
            html.base_url,
            context.target_collector,
            counters,
            context.footnotes,
        )
        return cls(html, context, root)

    def document(self, page_boxes: Iterable[Any]) -> Any:
        """Make the document of the pages that they are laid out on."""
        pages = [Page(page) for page in page_boxes]
        document = Document(pages, DocumentMetadata(), self.html.url_fetcher, self.context.font_config, {}, None)
        document._html = self.html
        return document


def render_noting_breaks(bare_from: Side | None, boxes: Boxes) -> Any:
    """Lay out as `HTML.render` does, and give the document `breaks`. With a side to start on, margins are left bare."""
    context = boxes.context
    if bare_from:
        context.is_bare = True
        boxes.root.style["break_before"] = bare_from
    document = boxes.document(layout_document(boxes.html, boxes.root, context))
    document.breaks = Breaks(context.page_maker, context.string_set, context.style_for.initial_page_sizes)
    return document


def render_pages(breaks: Breaks, wanted: range, is_bare: bool, boxes: Boxes) -> Any:
    """Lay out those pages alone. They are right unless what changed moves an earlier break or a running head."""
    context = boxes.context
    context.page_maker = deepcopy(breaks.starts[: wanted.start + 1])
    context.rendered_notes = []
    context.string_set = breaks.running_heads
    context.style_for.initial_page_sizes = dict(breaks.page_sizes)
    pages = []
    for index in wanted:
        page, rest = remake_page(index, context, boxes.root, boxes.html)
        body, *notes = page.children
        margins = () if is_bare else make_margin_boxes(context, page, context.page_maker[index + 1][3])
        page.children = (body, *(area for area in notes if area.children), *margins)
        layout_backgrounds(page, context.get_image_from_uri)
        pages.append(page)
        if rest is None:
            break
    return boxes.document(pages)

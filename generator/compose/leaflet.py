"""A leaflet: fixed pages of blocks."""

from __future__ import annotations

from generator.compose.blocks import compose_blocks
from generator.compose.context import ComposeContext, Layout
from generator.model.blocks import with_lost
from generator.model.components import Leaflet


def compose_leaflet(context: ComposeContext) -> Layout:
    leaflet, writer = context.component, context.writer
    assert isinstance(leaflet, Leaflet)
    parts = []
    for number, page in enumerate(leaflet.pages, 1):
        with context.within(page):
            title, blocks = writer.line(page.title), compose_blocks(context, with_lost(page.blocks, page), page)
            names = {"title": title, "blocks": blocks, "number": number, "pages": len(leaflet.pages)}
            html = context.face(leaflet.template or "leaflet/page.html", page.span, **names)
            parts.append(context.part(html, f"page {number} of “{writer.plain(leaflet.title)}”", page.span))
    return Layout(parts)

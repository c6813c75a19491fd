"""A leaflet: fixed pages of blocks."""

from __future__ import annotations

from generator.compose.bench import Bench, Layout
from generator.compose.blocks import compose_blocks
from generator.model.components import Leaflet


def compose_leaflet(bench: Bench) -> Layout:
    leaflet, pen = bench.component, bench.pen
    assert isinstance(leaflet, Leaflet)
    parts = []
    for number, page in enumerate(leaflet.pages, 1):
        names = {"title": pen.line(page.title), "blocks": compose_blocks(bench, page.blocks), "number": number}
        html = bench.render(leaflet.template or "leaflet/page.html", page.span, pages=len(leaflet.pages), **names)
        parts.append(bench.part(html, f"page {number} of “{pen.plain(leaflet.title)}”", page.span))
    return Layout(parts)

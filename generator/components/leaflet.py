"""The kind `leaflet`."""

from __future__ import annotations

import math

from generator.compose.blocks import compose_blocks
from generator.compose.context import ComposeContext, Layout
from generator.diagnostics import Fault, Report
from generator.expressions.scope import Scope
from generator.model.block import with_lost
from generator.model.component import Content
from generator.model.pages import Page


class Leaflet(Content):
    """A few fixed pages of blocks, folded."""

    finish = "stitched"
    list_icon = "map"

    pages: tuple[Page, ...]
    """Fixed pages, each with its blocks."""

    def leaves(self, scope: Scope, pages: int) -> int:
        return math.ceil(len(self.pages) / 4) * 2 if len(self.pages) > 2 else 1

    def check(self, scope: Scope, report: Report) -> None:
        if not self.pages:
            raise Fault("missing-value", self.span_of("pages"), "the leaflet has no pages", "add one")

    def compose(self, context: ComposeContext) -> Layout:
        parts = []
        for number, page in enumerate(self.pages, 1):
            with context.within(page):
                title = context.writer.line(page.title)
                blocks = compose_blocks(context, with_lost(page.blocks, page), page)
                names = {"title": title, "blocks": blocks, "number": number, "pages": len(self.pages)}
                html = context.face(self.template or "leaflet/page.html", page.span, **names)
                parts.append(context.part(html, f"page {number} of “{context.writer.plain(self.title)}”", page.span))
        return Layout(parts)

"""The layer `text`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from markupsafe import Markup
from pydantic import PlainValidator

from generator.compose.context import ComposeContext
from generator.layers.citing import prints_something
from generator.layers.lettering import Lettered, fitted, room
from generator.layers.placing import Placed, Site
from generator.model.prose import Prose, leaves
from generator.model.schema import as_text, reader_of

# It is read as a cell is, so that `+ 2` and `1. Strike` are words and each line is kept.
Words = Annotated[Prose, PlainValidator(lambda value, info: reader_of(info).cell(as_text(value).trimmed()))]


@dataclass(frozen=True)
class _Content:
    prose: Prose
    valign: str
    is_title: bool


class TextLayer(Lettered):
    """Prose, which shrinks to fit its box."""

    kind = "text"
    wraps = True
    usual_padding = (0.5, 1.2, 0.5, 1.2)

    text: Words
    """Prose, which may cite the row's cells: "{{ title }}"."""

    def place(self, site: Site) -> list[Placed]:
        nodes = site.citer.filled_in(self.text.nodes)
        if not prints_something(nodes):
            return []
        panel = self.panel(site)
        has_words = any(leaf.kind != "icon" and leaf.text.strip() for leaf in leaves(nodes))
        inner, style = self.lettering(site, panel.ground or (None if has_words else site.ground_under(panel.area)))
        is_band = (panel.ground or self.border) and room(panel, inner) < 2
        valign = site.read(self.valign) or self.alignment(site)[1] or ("middle" if is_band else "top")
        is_title = not site.progress.has_title and self._is_title(site)
        site.progress.has_title |= is_title
        content = _Content(Prose(self.text.source, nodes), valign, is_title)
        return [Placed(self, site, panel.area, panel.style | style, content)]

    def _is_title(self, site: Site) -> bool:
        """Tell whether it is the cell that names the face's row, and nothing else."""
        row = site.face.row
        parts = [node for top in self.text.nodes for node in top.walk() if not node.children]
        if not row or [part.kind for part in parts] != ["citation"]:
            return False
        cited = site.citer.cell(parts[0].text)
        return cited is not None and cited.row is row and cited.column is row.table.table.title_column

    def compose(self, placed: Placed, context: ComposeContext) -> Markup:
        content: _Content = placed.content
        writer = context.writer
        scope = placed.site.citer.scope
        nodes = content.prose.nodes
        if content.is_title and [node.kind for node in nodes] == ["paragraph"]:
            words = writer.line(Prose(nodes[0].text, nodes[0].children), scope)
            html = Markup('<p class="layer-title" role="heading" {}>{}</p>').format(
                writer.at(nodes[0].text.span), words
            )
        else:
            html = writer.cell(content.prose, scope)
        return fitted(placed, context, content.valign, html)

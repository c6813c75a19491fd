"""The block `text`."""

from __future__ import annotations

from typing import Annotated, Any

from generator.compose.context import ComposeContext
from generator.model.block import Block
from generator.model.schema import Paragraphs, whole


class TextBlock(Block):
    """Prose, in one column or several."""

    kind = "text"
    is_running_text = True

    text: Paragraphs
    """Markdown. {{ … }} cites a value, [](#id) refers to a heading, [[Term]] marks a term."""
    columns: Annotated[int, whole(1, 3)] = 1
    """The number of columns, from 1 to 3."""

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        return {"text": context.writer.paragraphs(self.text), "columns": self.columns}

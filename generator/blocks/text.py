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
        # One column of a book's page is not divided again.
        is_in_a_column = context.page.measure < context.page.wide_measure and context.page.columns > 1
        columns = 1 if is_in_a_column else self.columns
        return {"text": context.writer.paragraphs(self.text), "columns": columns}

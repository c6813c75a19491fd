"""The block `text`."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby
from typing import Annotated, Any

from generator.compose.context import ComposeContext
from generator.model.block import Block
from generator.model.prose import Node, Prose
from generator.model.schema import Paragraphs, whole


class TextBlock(Block):
    """Prose, in one column or several."""

    kind = "text"
    is_running_text = True

    text: Paragraphs
    """Markdown. {{ … }} cites a value, [](#id) refers to a heading, [[Term]] marks a term."""
    columns: Annotated[int, whole(1, 3)] = 1
    """The number of columns, from 1 to 3."""

    def pieces(self, stands_apart: Callable[[Block], bool]) -> list[Block]:
        runs = [list(run) for _, run in groupby(self.text.nodes, lambda node: _apart(node, stands_apart) and node)]
        if not any(_apart(run[0], stands_apart) for run in runs):
            return [self]
        pieces: list[Block] = []
        for run in runs:
            words = self.model_copy(update={"text": Prose(self.text.source, tuple(run))})
            breaks = {"new_page": self.new_page and not pieces, "new_column": self.new_column and not pieces}
            pieces.append((_apart(run[0], stands_apart) or words).model_copy(update=breaks))
        return pieces

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        # One column of a book's page is not divided again.
        columns = 1 if context.page.placement == "column" else self.columns
        return {"text": context.writer.paragraphs(self.text), "columns": columns}


def _apart(node: Node, stands_apart: Callable[[Block], bool]) -> Block | None:
    """Give the block that a node holds, if it cannot stay in the text."""
    return node.block if node.kind == "block" and node.block and stands_apart(node.block) else None

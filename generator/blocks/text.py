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
        held = {node: _held_apart(node, stands_apart) for node in self.text.nodes}
        if stands_apart(self) or not any(held.values()):
            return [self]
        plain = self.model_copy(update={"new_page": False, "new_column": False})
        pieces: list[Block] = []
        for apart, run in groupby(self.text.nodes, lambda node: node if held[node] else None):
            words = Prose(self.text.source, tuple(run))
            pieces += held[apart] if apart else [plain.model_copy(update={"text": words})]
        return [pieces[0].model_copy(update={"new_page": self.new_page, "new_column": self.new_column}), *pieces[1:]]

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        # One column of a book's page is not divided again.
        columns = 1 if context.page.placement == "column" else self.columns
        return {"text": context.writer.paragraphs(self.text), "columns": columns}


def _held_apart(node: Node, stands_apart: Callable[[Block], bool]) -> list[Block]:
    """Give the pieces of the block that a node holds, if any of them cannot stay in the text."""
    pieces = node.block.pieces(stands_apart) if node.kind == "block" and node.block else []
    return pieces if any(map(stands_apart, pieces)) else []

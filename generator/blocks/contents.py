"""The block `contents`."""

from __future__ import annotations

from typing import Annotated, Any

from generator.compose.context import ComposeContext
from generator.model.block import Block
from generator.model.component import Content
from generator.model.schema import one_of


class ContentsBlock(Block):
    """The list of what is in the box."""

    kind = "contents"

    contents: Annotated[str, one_of("box")]
    """Prints the list of what the box holds."""

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        return contents_names(context)


def contents_names(context: ComposeContext) -> dict[str, Any]:
    """Give `blocks/contents.html` its names."""
    items = []
    for name, component in context.game.components.items():
        if isinstance(component, Content):
            members = component.members(context.scope)
            counts = {"cards": 0, "tokens": 0, "sheets": 0, "panels": 0}
            for key in counts:
                if key in members:
                    counts[key] = context.attempt(members[key], lambda: 0)
            facts = {"symbol": component.list_icon, "copies": component.copies, "pages": context.pages.get(name, 0)}
            items.append(context.described(name) | counts | facts)
    return {"items": items, "extras": [context.writer.line(extra) for extra in context.game.spec.extras]}

"""The block `example`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from generator.compose.context import ComposeContext
from generator.diagnostics import Text
from generator.model.block import Block
from generator.model.schema import Check, Expression, Line, Paragraphs, Word


class ExampleBlock(Block):
    """A worked example, with values and checks of its own."""

    kind = "example"
    prints_origin = True

    example: Paragraphs
    """A worked example, in Markdown."""
    title: Line | None = None
    """The printed title."""
    values: dict[Word, Expression] = {}  # noqa: RUF012  pydantic copies it.
    """Expressions for this example alone."""
    checks: tuple[Check, ...] = ()
    """What its story claims."""

    def local_values(self) -> Mapping[Text, Text]:
        return self.values

    def local_checks(self) -> tuple[Check, ...]:
        return self.checks

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        scope = context.scope.with_values(self.values)
        return {"title": context.writer.line(self.title, scope), "text": context.writer.paragraphs(self.example, scope)}

"""The block `note`."""

from __future__ import annotations

from typing import Annotated, Any

from generator.compose.context import ComposeContext
from generator.diagnostics import Report
from generator.expressions.scope import Scope
from generator.model.block import Block
from generator.model.schema import Line, Paragraphs, Word, one_of
from generator.rules import lookups


class NoteBlock(Block):
    """A tip, a warning or a sidebar."""

    kind = "note"
    prints_origin = True

    note: Paragraphs
    """A framed remark, in Markdown."""
    title: Line | None = None
    """The printed title."""
    tone: Annotated[str, one_of("tip", "warning", "sidebar")] = "tip"
    """Its colour and default icon."""
    icon: Word | None = None
    """One of the game's `icons`, or a Material Design Icons name such as `skull`."""

    def check(self, scope: Scope, report: Report) -> None:
        lookups.icon(scope.game, self.icon)

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        text = context.writer.paragraphs(self.note)
        return {
            "title": context.writer.line(self.title),
            "text": text,
            "tone": self.tone,
            "symbol": str(self.icon or ""),
        }

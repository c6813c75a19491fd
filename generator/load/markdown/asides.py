"""Makes a block of a passage that is set apart: `> [!NOTE]`, `!!! note` or `::: note`."""

from __future__ import annotations

from collections.abc import Sequence

from generator.diagnostics import Text
from generator.load.markdown.document import Document
from generator.model.block import Block
from generator.model.prose import Node, Prose

_TONES = {"note": "tip", "warning": "warning", "sidebar": "sidebar"}
_ALARMING = ("attention", "bug", "caution", "danger", "error", "failure")

KINDS = (*_TONES, "example")


def alert_block(
    document: Document, source: Text, kind: Text, title: Prose | None, body: Prose, classes: Sequence[str] = ()
) -> Block:
    """Make a note or an example. A kind that is none of ours, such as `tip`, is printed as its title."""
    word = kind.lower()
    if word == "example":
        return document.block("example", source, classes, example=body, title=title)
    if word not in _TONES and not title:
        title = Prose(kind, (Node("text", kind.standing_for(kind.capitalize())),))
    tone = _TONES.get(word, "warning" if word in _ALARMING else "tip")
    return document.block("note", source, classes, note=body, title=title, tone=tone)


def container_block(document: Document, source: Text, names: list[str], title: Prose | None, body: Prose) -> Block:
    """Make the block that one of these names asks for, or else a text that has them as its classes."""
    if kind := next((name for name in names if name.lower() in KINDS), None):
        return alert_block(
            document, source, source.standing_for(kind), title, body, [name for name in names if name != kind]
        )
    if title:
        body = Prose(source, (Node("heading", title.source, title.nodes, number=4), *body.nodes))
    return document.block("text", source, names, text=body)

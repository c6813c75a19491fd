"""Makes a node of each icon that is typed among words, so that no check takes it for a word."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.diagnostics import Text
from generator.model.icons import LITERAL_BRACE, Icons
from generator.model.prose import Node


def with_icons(nodes: Iterable[Node], icons: Icons) -> tuple[Node, ...]:
    """Give the nodes of a line, with its icons cut out of its text."""
    if not icons.are_declared:
        return tuple(nodes)
    found: list[Node] = []
    for node in nodes:
        if node.kind == "text":
            found += _split(node.text, icons)
        else:
            found.append(replace(node, children=with_icons(node.children, icons)) if node.children else node)
    return tuple(found)


def without_escapes(nodes: Iterable[Node], icons: Icons) -> Iterator[Node]:
    """Read `\\{` and `\\}` as Markdown does, in a line that is not Markdown."""
    for node in nodes:
        if not icons.are_declared or node.kind != "text" or "\\{" not in node.text:
            yield node
            continue
        cursor = 0
        for escape in re.finditer(r"\\[{}]", node.text):
            if escape.start() > cursor:
                yield Node("text", node.text.cut(cursor, escape.start()))
            yield escaped_node(node.text.cut(*escape.span()), escape[0][1], icons)
            cursor = escape.end()
        if cursor < len(node.text):
            yield Node("text", node.text.cut(cursor))


def escaped_node(typed: Text, character: str, icons: Icons) -> Node:
    """Give the node of an escape or an entity. A brace that is typed so opens no icon."""
    return Node("text", typed.standing_for(LITERAL_BRACE if character == "{" and icons.are_declared else character))


def _split(text: Text, icons: Icons) -> Iterator[Node]:
    cursor = 0
    for mention in icons.mentions(text):
        if mention.start > cursor:
            yield Node("text", text.cut(cursor, mention.start))
        typed = text.cut(mention.start, mention.end)
        yield Node("icon", typed, target=typed.standing_for(mention.name))
        cursor = mention.end
    if cursor < len(text):
        yield Node("text", text.cut(cursor))

"""Prose as a tree, with its citations, references and terms still to be resolved."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from generator.diagnostics import Span, Text

Kind = Literal[
    "paragraph", "heading", "bullets", "numbers", "item", "quote", "rule", "listing",
    "text", "strong", "em", "code", "break", "link", "citation", "reference", "term",
]  # fmt: skip


@dataclass(frozen=True, eq=False)
class Node:
    kind: Kind
    text: Text  # The words of a leaf, the expression of a citation, or the source of a container.
    children: tuple[Node, ...] = ()
    target: Text | None = None  # A heading's id; what a reference, a link or a term names.
    number: int = 0  # A heading's level; the first number of a list.

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True, eq=False)
class Prose:
    """Paragraphs of Markdown, or a single line whose nodes are all inline."""

    source: Text
    nodes: tuple[Node, ...]

    @property
    def span(self) -> Span:
        return self.source.span

    def find(self, *kinds: Kind) -> Iterator[Node]:
        return (node for top in self.nodes for node in top.walk() if node.kind in kinds)

    def __bool__(self) -> bool:
        return bool(self.nodes)

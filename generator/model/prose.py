"""Prose as a tree, with its citations, references and terms still to be resolved."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from generator.diagnostics import Span, Text

Kind = Literal[
    "paragraph", "heading", "bullets", "numbers", "item", "quote", "rule", "listing",
    "text", "strong", "em", "code", "break", "link", "citation", "reference", "term",
]  # fmt: skip

FILLED_IN = "\ufffc"  # Stands in a run for what is printed but not typed there: a citation, a title, code.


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
        return (node for node in self._all if node.kind in kinds)

    @cached_property
    def _all(self) -> list[Node]:
        return [node for top in self.nodes for node in top.walk()]

    @cached_property
    def runs(self) -> list[Text]:
        """The typed words of each paragraph or heading in one piece, across line ends and markup."""
        lines = [node.children for node in self.find("paragraph", "heading")] or [self.nodes]
        return [_joined(pieces) for line in lines if (pieces := [*filter(None, _leaves(line))])]

    def __bool__(self) -> bool:
        return bool(self.nodes)


def _leaves(nodes: Sequence[Node]) -> Iterator[Text]:
    for node in nodes:
        if node.children:
            yield from _leaves(node.children)
        elif node.kind == "text":
            yield node.text
        else:
            yield Text(" " if node.kind == "break" else FILLED_IN, node.text.source, [node.text.offsets[0]] * 2)


def _joined(pieces: list[Text]) -> Text:
    if len(pieces) == 1:
        return pieces[0]
    offsets: list[int] = []
    for piece in pieces:
        offsets += piece.offsets[:-1]
    return Text("".join(pieces), pieces[0].source, [*offsets, pieces[-1].offsets[-1]])

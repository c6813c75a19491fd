"""A YAML document as read: mappings, lists and text, each with its place."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from generator.diagnostics import Span, Text


class Map(dict[str, "Tree"]):
    def __init__(self, span: Span, items: Iterable[tuple[str, Tree]] = ()) -> None:
        super().__init__(items)
        self.span = span
        self._keys: dict[str, str] = {}

    def key_span(self, name: str) -> Span:
        if name not in self._keys and name in self:
            self._keys = {key: key for key in self}
        key = self._keys.get(name)
        return key.span if isinstance(key, Text) else self.span


class Seq(list["Tree"]):
    def __init__(self, span: Span, items: Iterable[Tree] = ()) -> None:
        super().__init__(items)
        self.span = span


Tree: TypeAlias = Map | Seq | Text


def _end(tree: Tree) -> Span:
    if isinstance(tree, Text):
        return tree.at(len(tree))
    return max([tree.span, *map(_end, tree.values() if isinstance(tree, Map) else tree)])


@dataclass(frozen=True)
class Extent:
    """The stretch of a file that something is written on."""

    start: Span
    end: Span

    @classmethod
    def of(cls, tree: Tree) -> Extent:
        return cls(tree.span, _end(tree))

    def __contains__(self, span: Span) -> bool:
        return self.start <= span <= self.end


def quoting_hint(span: Span, start: int | None = None) -> str:
    """Show the line with its value in quotes, which is the cure for most of YAML's surprises."""
    line = span.excerpt
    if start is None:
        lead = re.match(r"\s*(?:- +)*(?:[\w-]+: +)?", line)
        start = lead.end() if lead else 0
    value, rest = line[start:].strip(), ""
    if line[:start].count("[") > line[:start].count("]") and (end := re.search(r"[,\]]", value)):  # In `[a, b]`.
        value, rest = value[: end.start()], value[end.start() :]
    if re.fullmatch(r"'.*\w'\w.*'", value):  # The apostrophe of `'It's here'` ended the quotes too soon.
        value = value[1:-1]
    value = value.replace("\\", "\\\\").replace('"', '\\"')
    return f'if this is text, put it in quotes: {line[:start].lstrip()}"{value}"{rest}'

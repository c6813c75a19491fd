"""Fills in the citations of a layer, for one row."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from generator.diagnostics import Text
from generator.expressions.scope import NAME, Scope
from generator.expressions.values import Symbol
from generator.expressions.views import RowView
from generator.layers.conditions import with_answers
from generator.model.layer_values import Value
from generator.model.prose import Node, Prose
from generator.model.table import Cell, Column

T = TypeVar("T")

_PATH = re.compile(rf"(?:({NAME}(?:\.{NAME})*)\.)?({NAME})")


@dataclass(frozen=True)
class CitedCell:
    """A typed cell that a citation names, as `cost` or `guild.colour` does."""

    row: RowView
    column: Column
    cell: Cell


@dataclass(frozen=True)
class Citer:
    """The names that a layer may cite."""

    scope: Scope
    row: RowView | None
    given: Mapping[str, CitedCell | None] = field(default_factory=dict)  # By a `use`, with the cell behind each.

    def with_values(self, values: Mapping[Text, Value[Text]]) -> Citer:
        """Add names. One that is given a single citation keeps that value, so that it can be computed with."""
        names: dict[str, Callable[[], Any]] = {}
        cells = dict(self.given)
        for name, value in values.items():
            cited = value.sole_citation
            names[name] = partial(self.scope.evaluate, cited) if cited else partial(self._given, value)
            cells[name] = self.cell(cited) if cited else None
        return Citer(self.scope.child(names), self.row, cells)

    def _given(self, value: Value[Text]) -> str | int:
        text = str(self.read(value) or "")
        return int(text) if re.fullmatch("0|-?[1-9][0-9]{0,8}", text) else text

    def cell(self, expression: Text) -> CitedCell | None:
        """Find the cell that an expression names, if it does no more than that."""
        if not (path := _PATH.fullmatch(expression)):
            return None
        if expression in self.given:
            return self.given[expression]
        row = self.scope.evaluate(expression.cut(*path.span(1))) if path[1] else self.row
        if not isinstance(row, RowView) or not (cell := row.row.cells.get(path[2])) or not cell.text:
            return None
        return CitedCell(row, row.table.table.columns[path[2]], cell)

    def evaluate(self, expression: Text) -> Any:
        """Give a citation's value, or None if it is empty. So is `guild.colour`, for a row that has no guild."""
        path = _PATH.fullmatch(expression)
        if path and path[1] and self.evaluate(expression.cut(*path.span(1))) is None:
            return None
        value = self.scope.evaluate(expression)
        return None if isinstance(value, str | list) and len(value) == 0 else value

    def holds(self, condition: Text) -> bool:
        """Tell whether a layer's `when` is true."""
        return bool(replace(self, scope=with_answers(condition, self.scope, self.row)).evaluate(condition))

    def read(self, value: Value[T] | None) -> T | None:
        """Give what a value means for this row, or None if all that it cites is empty."""
        if value is None or not value.citations:
            return None if value is None else value.constant
        pieces: list[str] = list(value.pieces)
        pieces[1::2] = map(self._plain, value.citations)
        text = "".join(pieces).strip()
        if not text or not any(pieces[1::2]):
            return None
        # A fault in it is shown at the last cell that it is made from.
        cells = [self.cell(cited) for cited, words in zip(value.citations, pieces[1::2], strict=True) if words]
        place = next((found.cell.text for found in reversed(cells) if found), value.text)
        return value.parse(place.standing_for(text))

    def _plain(self, expression: Text) -> str:
        """Write a value as a key takes it, whatever the game's language: a row is its id."""
        match value := self.evaluate(expression):
            case None:
                return ""
            case bool():
                return str(value).lower()
            case RowView() if value.row.id:
                return str(value.row.id)
            case int() | float() if not isinstance(value, Symbol):
                return f"{float(value):.6f}".rstrip("0").removesuffix(".")
        return self.scope.cited(value, expression)

    def filled_in(self, nodes: Sequence[Node]) -> tuple[Node, ...]:
        """Give prose whose citations are replaced by what they print. A cell keeps its emphasis and its lines."""
        return tuple(filled for node in nodes for filled in self._filled_in(node))

    def _filled_in(self, node: Node) -> Iterator[Node]:
        if node.kind == "paragraph" and (blocks := self._blocks_cited(node)):
            yield from blocks
        elif node.kind == "citation":
            yield from self._cited(node.text)
        elif not node.children:
            yield node
        elif prints_something(children := self.filled_in(node.children)):
            yield replace(node, text=self._only_cell(node) or node.text, children=children)

    def _only_cell(self, node: Node) -> Text | None:
        """Give the text of the cell that a paragraph cites, if it has no words of its own."""
        parts = [part for part in node.walk() if not part.children]
        if node.kind == "paragraph" and len(parts) == 1 and parts[0].kind == "citation":
            return found.cell.text if (found := self.cell(parts[0].text)) else None
        return None

    def _blocks_cited(self, paragraph: Node) -> tuple[Node, ...]:
        """Give the paragraphs and lists of a cell of prose, if it is cited alone in a paragraph."""
        if [child.kind for child in paragraph.children] != ["citation"]:
            return ()
        expression = paragraph.children[0].text
        found = self.cell(expression) if self.evaluate(expression) is not None else None
        if found and found.column.type == "prose" and isinstance(found.cell.value, Prose):
            return Citer(found.row.scope, found.row).filled_in(found.cell.value.nodes)
        return ()

    def _cited(self, expression: Text) -> Iterator[Node]:
        if (value := self.evaluate(expression)) is None:
            return
        found = self.cell(expression)
        if found and isinstance(prose := found.cell.value, Prose):
            for number, line in enumerate(prose.lines):
                if number:
                    yield Node("break", expression)
                yield from Citer(found.row.scope, found.row).filled_in(line)
            return
        words = self.scope.cited(value, expression)
        if found and found.column.type in ("integer", "number") and not isinstance(value, Symbol):
            words = re.sub("[.,]", self.scope.game.language.decimal, found.cell.text)  # `+1` and `07` print as typed.
        yield Node("text", (found.cell.text if found else expression).standing_for(words))


def prints_something(nodes: Sequence[Node]) -> bool:
    """Tell whether prose is more than spaces and line breaks."""
    leaves = (leaf for node in nodes for leaf in node.walk() if not leaf.children)
    return any(leaf.kind != "break" and (leaf.kind != "text" or leaf.text.strip()) for leaf in leaves)

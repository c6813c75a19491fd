"""Prose and cells as a reader sees them, with what each citation gave."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from generator.diagnostics import AlreadyReported, Fault
from generator.expressions.scope import Scope
from generator.expressions.values import Symbol
from generator.expressions.views import RowView
from generator.model.prose import Node, Prose
from generator.model.table import Column

Polish = Callable[[str, str], str]  # The typography pass: a text, and the code of its language.


@dataclass(frozen=True)
class Cited:
    printed: str
    origins: dict[str, str]  # The values and cells that it read, as typed.


@dataclass(frozen=True)
class Wording:
    """Two are equal when they print alike."""

    text: str = ""
    emphasis: tuple[str, ...] = ()
    typed: str = field(default="", compare=False)  # With its citations not filled in.
    cited: dict[str, Cited] = field(default_factory=dict, compare=False)

    @classmethod
    def literal(cls, text: str) -> Wording:
        return cls(spaced(text), typed=spaced(text))

    @classmethod
    def joined(cls, pieces: Iterable[Wording], separator: str = "") -> Wording:
        pieces = list(pieces)
        return cls(
            separator.join(piece.text for piece in pieces),
            tuple(words for piece in pieces for words in piece.emphasis),
            separator.join(piece.typed for piece in pieces),
            {expression: cited for piece in pieces for expression, cited in piece.cited.items()},
        )


def spaced(text: str) -> str:
    """Line ends and runs of spaces print as one space; no-break spaces are kept."""
    return re.sub("[ \t\n]+", " ", text).strip(" ")


def computed(scope: Scope, expression: str, compute: Callable[[], str]) -> Wording:
    """What cannot be computed, in a game with errors, stands as typed."""
    expression = spaced(expression)
    printed = typed = f"{{{{ {expression} }}}}"
    with scope.provenance.following() as origins, suppress(Fault, AlreadyReported, ValueError):
        printed = compute()
    return Wording(printed, (), typed, {expression: Cited(printed, {str(k): str(v) for k, v in origins.items()})})


class Reading:
    def __init__(self, scope: Scope, polish: Polish) -> None:
        self.scope, self._polish = scope, polish

    def within(self, scope: Scope) -> Reading:
        return Reading(scope, self._polish)

    def polished(self, wording: Wording) -> Wording:
        code = self.scope.game.language.code
        return replace(
            wording, text=self._polish(spaced(wording.text), code), typed=self._polish(spaced(wording.typed), code)
        )

    def prose(self, prose: Prose) -> Wording:
        if paragraphs := paragraphs_of(prose):
            return Wording.joined(map(self.paragraph, paragraphs), " ")
        return self.polished(self._run(prose.nodes))

    def paragraph(self, node: Node) -> Wording:
        return Wording.literal(node.text) if node.kind == "listing" else self.polished(self._run(node.children))

    def cell(self, row: RowView, column: Column) -> Wording:
        cell = row.row.cells.get(column.id)
        calls = [Wording.literal(f"({name})") for name in cell.notes] if cell else []
        return Wording.joined([self._held(row, column), *calls], " ") if calls else self._held(row, column)

    def _held(self, row: RowView, column: Column) -> Wording:
        cell, reading = row.row.cells.get(column.id), self.within(row.scope)
        if column.spec.value:
            return self.polished(computed(row.scope, column.spec.value, partial(_with_unit, row, column)))
        if cell is None or not cell.items:
            return Wording()
        if column.type in ("icon", "image", "portrait", "plan"):
            return Wording.literal(cell.text)
        if column.spec.table or column.type == "room":
            source = ", ".join(f"{column.spec.table}.{item}" if column.spec.table else item for item in cell.items)
            return self.polished(computed(row.scope, source, partial(row.printed, column.id)))
        if all(isinstance(item, Prose) for item in cell.items):
            return Wording.joined(map(reading.prose, cell.items), ", ")
        return self.polished(Wording.literal(computed(row.scope, cell.text, partial(_with_unit, row, column)).text))

    def _run(self, nodes: Sequence[Node]) -> Wording:
        return Wording.joined(map(self._piece, nodes))

    def _piece(self, node: Node) -> Wording:
        if node.is_filled_in:
            source = node.text if node.kind == "citation" else f"#{node.target}"
            return computed(self.scope, source, partial(self.scope.fill_in, node))
        if not node.children:
            text = " " if node.kind == "break" else "" if node.block else str(node.text)
            return Wording(text, typed=text)
        run = self._run(node.children)
        if node.kind not in ("strong", "em", "underline", "struck", "sup", "sub"):
            return run
        return replace(run, emphasis=(*run.emphasis, f"{node.kind} {self.polished(run).text}"))


def paragraphs_of(prose: Prose) -> list[Node]:
    return list(prose.find("paragraph", "heading", "listing"))


def _with_unit(row: RowView, column: Column) -> str:
    cell, text = row.row.cells.get(column.id), row.printed(column.id)
    if not text or isinstance(row.member(column.id), Symbol):
        return text
    if cell and column.type in ("integer", "number"):  # `+1` and `07` print as typed.
        text = re.sub("[.,]", row.scope.game.language.decimal, cell.text)
    return f"{text} {column.spec.unit or ''}"

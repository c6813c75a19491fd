"""Notes for a proof where each printed word was typed, and in what it is printed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal

from generator.artifacts.proof import STAND_IN, Holder, Lineage, Phrase, Place, Trace, Wording
from generator.compose.stand_ins import StandIns
from generator.diagnostics import Span
from generator.expressions.scope import Scope
from generator.model.prose import Node
from generator.model.schema import Sourced
from generator.model.table import Row


class Tracer:
    def __init__(self, stand_ins: StandIns) -> None:
        """It notes nothing unless a proof is being composed."""
        self.stand_ins, self.trace = stand_ins, None if stand_ins.report is None else Trace()
        self._lineage: Lineage = ()
        self._holders: dict[int, tuple[Sourced | Row, Holder]] = {}
        self._loose: list[Wording] = []

    def enter(self, *sources: Sourced | Row | None) -> None:
        if self.trace:
            self._lineage += tuple(self._holder(source, self.trace) for source in sources if source)

    @contextmanager
    def within(self, *sources: Sourced | Row | None) -> Iterator[None]:
        outer = self._lineage
        self.enter(*sources)
        try:
            yield
        finally:
            self._lineage = outer

    def _holder(self, source: Sourced | Row, trace: Trace) -> Holder:
        if id(source) not in self._holders:
            holder = Holder(source.extent, source.origin, str(source.review or ""), isinstance(source, Row))
            self._holders[id(source)] = source, holder  # The source is kept, so that its id is not used again.
            trace.reviews += [holder] * bool(holder.review)
        return self._holders[id(source)][1]

    def placed(self, span: Span) -> None:
        if self.trace:
            self.trace.places.append(Place(span, self._lineage))

    def stood_in(self, cause: Span | None) -> None:
        """The latest place holds a stand-in."""
        if self.trace:
            self.trace.places[-1] = replace(self.trace.places[-1], stands_in=True, cause=cause)

    def wrote(self, span: Span, nodes: Sequence[Node], scope: Scope) -> None:
        if self.trace and (phrases := tuple(self.phrases(nodes, scope))):
            self._loose.append(Wording(phrases, Place(span, self._lineage), len(self.trace.places)))

    def bind(self, name: str, span: Span) -> None:
        """What was written since the last part belongs to this one."""
        if self.trace:
            self.trace.parts.setdefault((name, span), (self._lineage, []))[1].extend(self._loose)
            self._loose = []

    def phrases(self, nodes: Sequence[Node], scope: Scope) -> Iterator[Phrase]:
        for node in nodes:
            if node.is_filled_in:
                yield self._filled_in(node, scope)
            elif node.kind in ("text", "code", "listing"):
                yield Phrase(str(node.text), node.text, "typed")
            else:
                yield from self.phrases(node.children, scope)
                if node.kind == "term" or node.kind == "reference":  # Their target is typed, and is not printed.
                    yield Phrase("", node.text, node.kind)

    def _filled_in(self, node: Node, scope: Scope) -> Phrase:
        kind: Literal["cited", "reference"] = "cited" if node.kind == "citation" else "reference"
        return self.stand_ins.attempt(
            lambda: Phrase(scope.game.icons.replaced(scope.fill_in(node), lambda _: ""), node.text, kind),
            lambda: Phrase(STAND_IN, node.text, kind, stands_in=True, cause=self.stand_ins.cause),
        )

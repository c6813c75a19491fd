"""Flow diagrams."""

from __future__ import annotations

from typing import Annotated

from pydantic import PlainValidator, ValidationInfo

from generator.diagnostics import Text
from generator.model.prose import Prose
from generator.model.schema import Flag, Line, Sourced, Spec, Word, as_text, labelled, one_of
from generator.model.tree import Map, Seq, Tree

Exit = tuple[Prose | None, Text]  # An arrow's label, and the node that it leads to.


def _exits(value: Tree, info: ValidationInfo) -> tuple[Exit, ...]:
    if isinstance(value, Map):
        return labelled(value, info)
    return tuple((None, as_text(target)) for target in (value if isinstance(value, Seq) else [value]))


class Step(Spec):
    title: Line
    text: Line | None = None
    detail: Line | None = None
    icon: Word | None = None
    tone: Annotated[str, one_of("step", "choice", "good", "bad")] = "step"
    next: Annotated[tuple[Exit, ...], PlainValidator(_exits)] = ()
    end: Flag = False


class Diagram(Sourced):
    title: Line
    nodes: dict[Word, Step]
    grid: Word | None = None

    def places(self) -> list[list[Text | None]] | None:
        if self.grid is None:
            return None
        rows = [[word for word in line.pieces(r"\s+") if word] for line in self.grid.pieces("\n")]
        return [[None if word == "." else word for word in row] for row in rows if row]

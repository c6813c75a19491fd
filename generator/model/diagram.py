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
    marks_source = True

    title: Line
    """The printed title."""
    text: Line | None = None
    """A line under the title."""
    detail: Line | None = None
    """Longer words, for a block with `detail: true`."""
    icon: Word | None = None
    """One of the game's `icons`, or a Material Design Icons name such as `skull`."""
    tone: Annotated[str, one_of("step", "choice", "good", "bad")] = "step"
    """Its colour."""
    next: Annotated[tuple[Exit, ...], PlainValidator(_exits)] = ()
    """The next node, or nodes by the label of their arrow."""
    end: Flag = False
    """Whether the diagram may end here."""


class Diagram(Sourced):
    title: Line
    """The printed title."""
    nodes: dict[Word, Step]
    """The boxes, by id. The first is the start."""
    grid: Word | None = None
    """Places the nodes, a row to a line, with . for an empty place."""

    def places(self) -> list[list[Text | None]] | None:
        if self.grid is None:
            return None
        rows = [[word for word in line.pieces(r"\s+") if word] for line in self.grid.pieces("\n")]
        return [[None if word == "." else word for word in row] for row in rows if row]

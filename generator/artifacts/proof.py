"""What a proof knows besides the pages: where their words come from, and what is open."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from generator.diagnostics import Diagnostic, Span, Text
from generator.geometry.sizes import Area
from generator.model.tree import Extent

STAND_IN = "[?]"  # Short, so that it seldom moves a line or overflows a card.

Matrix = tuple[float, float, float, float, float, float]


@dataclass(frozen=True)
class Holder:
    """A component, chapter, block, table or row, as far as a proofreader is concerned."""

    extent: Extent
    origin: str | None = None
    review: str = ""
    is_row: bool = False


Lineage = tuple[Holder, ...]  # What something is printed in, from the component inwards.


def origin_of(lineage: Lineage) -> str | None:
    return next((holder.origin for holder in reversed(lineage) if holder.origin), None)


@dataclass(frozen=True)
class Place:
    span: Span
    lineage: Lineage
    stands_in: bool = False
    cause: Span | None = None  # Of the error that it stands in for, when that is known.


@dataclass(frozen=True)
class Phrase:
    """A stretch of printed words. Only those that are `typed` match their source letter for letter."""

    text: str
    source: Text
    kind: Literal["typed", "cited", "term", "reference"]
    stands_in: bool = False
    cause: Span | None = None


@dataclass(frozen=True)
class Wording:
    """A paragraph, title or cell, as it was handed to a template."""

    phrases: tuple[Phrase, ...]
    source: Place
    near: int  # How many places had been recorded: its own is the next, or the last.


@dataclass
class Trace:
    """Kept beside the HTML and never in it, so that asking for a proof cannot move a letter."""

    places: list[Place] = field(default_factory=list)  # One for each of `Job.places`.
    parts: dict[tuple[str, Span], tuple[Lineage, list[Wording]]] = field(default_factory=dict)  # By name and span.
    reviews: list[Holder] = field(default_factory=list)

    @property
    def wordings(self) -> list[Wording]:
        return [wording for _, wordings in self.parts.values() for wording in wordings]


@dataclass(frozen=True, order=True)
class Amendment:
    """A change since an earlier version."""

    spans: tuple[Span, ...]  # What prints otherwise, the narrowest last; for a cut, what stands next to it.
    former: str = ""  # The words that are gone, if any.
    cut: str = ""  # `above` or `below`, when a whole passage is gone; `file`, when that of `spans` is.


@dataclass(frozen=True)
class Dossier:
    """What is to be marked on a component's pages."""

    diagnostics: tuple[Diagnostic, ...] = ()
    in_rows: frozenset[Span] = frozenset()  # Those of their places that lie in a row of a table.
    since: str = ""
    amendments: tuple[Amendment, ...] = ()

    @cached_property
    def changed(self) -> frozenset[Span]:
        return frozenset(span for amendment in self.amendments if not amendment.cut for span in amendment.spans)

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)


@dataclass(frozen=True)
class Line:
    """Words that the typesetter set in one go, on one line. Lengths are in millimetres."""

    text: str
    place: int | None
    area: Area
    family: str
    weight: int
    em: float
    stretch: float  # What justification adds to each space.
    turn: Matrix | None = None  # From `area` to the page, if the words are rotated or moved.

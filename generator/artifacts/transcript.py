"""All the words that a component prints, in reading order, each with the place where it was typed."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from generator.artifacts.letters import Letters
from generator.diagnostics import Span, Text

# `typed`: the author's own letters. `cited`: what a citation, a reference or a computed cell prints.
# `template`: the letters of one of the game's templates. `generated`: a label, a number, a space between two blocks.
StretchKind = Literal["typed", "cited", "template", "generated"]


@dataclass(frozen=True)
class Stretch:
    """Some characters that come from one place."""

    text: str
    kind: StretchKind = "generated"
    source: Text | None = None
    paragraph: int = 0  # The stretches of one paragraph, title or cell share it.
    values: tuple[Span, ...] = ()  # Where what it cites is typed.

    def span(self, index: int) -> Span | None:
        """Give the place of one of its characters."""
        if self.source is None:
            return None
        return self.source.span if self.kind == "cited" else self.source.at(index)


@dataclass(frozen=True)
class Transcript:
    """The text of one component. It is made without typesetting, so it has no running heads and no page numbers."""

    component: str
    title: str
    stretches: tuple[Stretch, ...]
    # The others count characters of `text`.
    groups: tuple[int, ...] = ()  # Where each paragraph of a flow, each row of a table and each card starts.
    titles: tuple[range, ...] = ()  # What a running head may print again.
    headers: tuple[range, ...] = ()  # Of tables, which print them again on each page.
    listings: tuple[range, ...] = ()  # What only lists words that are printed elsewhere: the contents.

    @cached_property
    def text(self) -> str:
        return "".join(stretch.text for stretch in self.stretches)

    @cached_property
    def letters(self) -> Letters:
        return Letters.of(self.text)

    @cached_property
    def starts(self) -> list[int]:
        """Where each stretch starts in `text`."""
        starts = [0]
        for stretch in self.stretches:
            starts.append(starts[-1] + len(stretch.text))
        return starts

    def stretch_at(self, index: int) -> tuple[Stretch, int]:
        """Give the stretch that holds a character of `text`, and that character's index in it."""
        number = bisect_right(self.starts, index) - 1
        return self.stretches[number], index - self.starts[number]

    def span(self, index: int) -> Span | None:
        """Give the place where a character of `text` was typed."""
        stretch, inside = self.stretch_at(index)
        return stretch.span(inside)

"""What holds blocks: chapters, which flow over pages, and fixed pages."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Annotated, Literal

from pydantic import PlainValidator, PrivateAttr

from generator.diagnostics import Diagnostic, Fault, Text, error, suggest
from generator.geometry.sizes import Size
from generator.model.block import Block, Blocks
from generator.model.prose import Node
from generator.model.schema import Line, Sourced, Spec, Word, as_text, computed_whole, one_or_more, parsed_by
from generator.model.tree import Tree

_COLUMN = 90  # The width that suits most tables, in millimetres.


def _number(text: Text) -> Text:
    if text != "none" and not (text.isalnum() and len(text) <= 4):
        hint = "write up to four letters or digits, such as `A` or `IV`, or `none`"
        raise Fault("wrong-value", text.span, f"`{text}` cannot number a chapter", hint)
    return text


class Chapter(Sourced):
    """A title and its blocks, from a YAML or a Markdown file."""

    title: Line
    """The printed title."""
    tagline: Line | None = None
    """A line under the chapter's title."""
    image: Word | None = None
    """A picture for its opener (JPEG, PNG, WebP or SVG), as a path from the game's folder."""
    alt: Word | None = None
    """What screen readers say in place of that picture."""
    number: Annotated[Text, parsed_by(_number)] | None = None
    """Its own mark, such as A or IV, or none."""
    blocks: Blocks
    """What is printed, in order: text, tables, examples, notes…"""
    _heading: Node | None = PrivateAttr(None)

    @property
    def heading(self) -> Node | None:
        """The heading of a Markdown file that gives or repeats its title, to which links may lead."""
        return self._heading


_STARTS = ("any", "right", "left", "run-on")
_OTHER_WORDS = {"recto": "right", "odd": "right", "verso": "left", "even": "left", "runon": "run-on"}


def _start(value: Tree) -> str:
    text = as_text(value).trimmed()
    word = re.sub(r"[\s_]+", "-", text.casefold())
    if (word := _OTHER_WORDS.get(word, word)) in _STARTS:
        return word
    raise Fault("wrong-value", text.span, f"`{text}` is not allowed here", suggest(text, _STARTS))


ChapterStart = Annotated[str, PlainValidator(_start, json_schema_input_type=Literal[_STARTS])]


class BookPart(Spec):
    """Some chapters of a book, under one title."""

    part: Line
    """The title of a part, which is printed on a page of its own."""
    chapters: Annotated[tuple[Word, ...], one_or_more()]
    """Its chapters in order: ids, paths or patterns."""
    chapters_start: ChapterStart | None = None
    """Where its chapters start, if not as in the rest of the book."""


class Page(Sourced):
    """A fixed page of blocks."""

    title: Line | None = None
    """The printed title."""
    blocks: Blocks
    """What is printed, in order: text, tables, examples, notes…"""


class Panel(Page):
    """A fixed page in columns: a panel of a screen, or a side of a sheet."""

    columns: Annotated[int, computed_whole(1, 4)] | None = None
    """The number of columns, from 1 to 4."""

    @property
    def breaks(self) -> list[Block]:
        """The blocks that start a column, in the tier that has most."""
        starts = ([block for block in tier[1:] if block.new_page or block.new_column] for tier in tiers(self.blocks))
        return max(starts, key=len, default=[])

    def column_count(self, size: Size) -> int:
        suited = max(1, min(int(size.width // _COLUMN), len(self.blocks)))
        return self.columns or (len(self.breaks) + 1 if self.breaks else suited)

    def column_faults(self, size: Size, noun: str) -> Iterator[Diagnostic]:
        """Report the first block that asks for a column when none is left. `noun` is what to call the page."""
        if surplus := self.breaks[self.column_count(size) - 1 :]:
            message = f"the {noun} has no column left for this to start"
            yield error(
                "wrong-value", surplus[0].span_of("new_page"), message, "raise its `columns`, or remove `new_page`"
            )


def tiers(blocks: Iterable[Block]) -> list[list[Block]]:
    """Cut a panel from top to bottom: each wide block alone, and what lies between them, which is set in columns."""
    return [[*tier] for _, tier in groupby(blocks, key=lambda block: block.wide and id(block))]

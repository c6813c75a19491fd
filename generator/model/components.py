"""The printed pieces of a game, as `game.yaml` declares them."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import Annotated, ClassVar, Literal

import pydantic

from generator.diagnostics import Source, Text
from generator.geometry.sizes import Size, Volume, parse_clearance, parse_volume
from generator.model.blocks import Block, Blocks
from generator.model.prose import Prose
from generator.model.schema import (
    Expression,
    Flag,
    Format,
    Line,
    Paragraphs,
    Share,
    Sourced,
    Spec,
    Word,
    as_number,
    as_text,
    computed_whole,
    measure,
    one_of,
    one_or_more,
    parsed_by,
)
from generator.model.theme import ROLES
from generator.model.tree import Map, Tree
from generator.system.limits import MAX_CARDS, MAX_COPIES

Finish = Literal["stitched", "cut", "flat", "mounted"]

COLUMN = 90  # The width that suits most tables, in millimetres.


class Component(Sourced):
    finish: ClassVar[Finish]  # What becomes of the paper, which decides the imposition.
    flows: ClassVar[bool] = False  # Whether its pages can only be counted by typesetting it.
    waits_for_pages: ClassVar[bool] = False  # Whether it is composed from the page counts of those that flow.
    kind: Word
    title: Line
    subtitle: Line | None = None
    copies: Annotated[int, computed_whole(1, MAX_COPIES)] = 1
    template: Word | None = None
    safe: Annotated[float, pydantic.PlainValidator(lambda value: parse_clearance(as_text(value)))] | None = None


class Content(Component):
    """What goes in the box."""

    leaf: ClassVar[float] = 0.15  # The usual thickness of one leaf, card or panel, in millimetres.
    size: Format
    thickness: Annotated[float, measure(0.01, 10)] | None = None


class BookPart(Spec):
    """Some chapters of a booklet, under one title."""

    part: Line
    chapters: Annotated[tuple[Word, ...], one_or_more()]


def _chapter_or_part(item: Tree, info: pydantic.ValidationInfo) -> Text | BookPart:
    if isinstance(item, Map):
        return BookPart.model_validate(item, context=info.context)
    return as_text(item).trimmed()


class Booklet(Content):
    finish, leaf = "stitched", 0.12
    flows = True
    listed: tuple[Annotated[Text | BookPart, pydantic.PlainValidator(_chapter_or_part)], ...] = pydantic.Field(
        alias="chapters"
    )
    cover: Flag = True
    credits: Flag = True
    contents: Flag = True
    glossary: Flag = True
    index: Flag = True
    art: Word | None = None
    image: Word | None = None
    blurb: Paragraphs | None = None
    _chapters: list[tuple[Text, BookPart | None]] = pydantic.PrivateAttr([])

    @property
    def chapters(self) -> tuple[Text, ...]:
        """The ids of its chapters, once the loader has found the files that `listed` names."""
        return tuple(name for name, _ in self._chapters)

    @property
    def parts(self) -> tuple[BookPart | None, ...]:
        """The part that each of these chapters is in."""
        return tuple(part for _, part in self._chapters)


class Deck(Content):
    finish, leaf = "cut", 0.32
    table: Word
    count: Annotated[int, computed_whole(1, MAX_CARDS)] | None = None
    colour: Annotated[str, one_of(*ROLES)] = "band"
    icon: Word | None = None
    art: Word | None = None


class Field(Spec):
    label: Line
    hint: Line | None = None
    lines: Annotated[int, computed_whole(1, 60)] = 1
    boxes: Expression | None = None
    score: Flag = False
    icon: Word | None = None
    suffix: Line | None = None
    width: Share = 1.0


class Section(Spec):
    title: Line | None = None
    frame: Line | None = None
    fields: tuple[Field, ...]


class Page(Sourced):
    title: Line | None = None
    blocks: Blocks


class Leaflet(Content):
    finish = "stitched"
    pages: tuple[Page, ...]


def tiers(blocks: Iterable[Block]) -> list[list[Block]]:
    """A panel from top to bottom: each wide block alone, and what lies between them, which is set in columns."""
    return [[*tier] for _, tier in groupby(blocks, key=lambda block: block.wide and id(block))]


class Panel(Page):
    """A page in columns: a panel of a screen, or a side of a sheet."""

    columns: Annotated[int, computed_whole(1, 4)] | None = None

    @property
    def breaks(self) -> list[Block]:
        """The blocks that start a column, in the tier that has most."""
        starts = ([block for block in tier[1:] if block.new_page] for tier in tiers(self.blocks))
        return max(starts, key=len, default=[])

    def column_count(self, size: Size) -> int:
        suited = max(1, min(int(size.width // COLUMN), len(self.blocks)))
        return self.columns or (len(self.breaks) + 1 if self.breaks else suited)


class Sheet(Content):
    finish = "flat"
    sections: tuple[Section, ...] = ()
    table: Word | None = None
    sides: tuple[Panel, ...] = ()

    def chosen(self, numbers: tuple[int, ...]) -> list[Section]:
        """These sections, counted from 1; all of them if none is given."""
        return [section for number, section in enumerate(self.sections, 1) if number in numbers or not numbers]


class Screen(Content):
    """Its `size` is that of one panel."""

    finish, leaf = "mounted", 2.4
    panels: tuple[Panel, ...]
    smallest_type: Annotated[float, parsed_by(lambda text: as_number(text, 6, 24))] | None = None
    hinge: Annotated[float, measure(0, 8)] = 4.0
    art: Word | None = None
    image: Word | None = None


class Paper(Content):
    """What Boxwright adds to a game, and no author declares."""

    finish = "flat"

    @classmethod
    def of(cls, holder: Spec, kind: str, title: Prose, size: Size) -> Paper:
        paper = cls.model_construct(kind=Source("", kind).text(), title=title, size=size)
        paper._data = holder._data  # Its faults are those of what it is made for.
        return paper


class Badge(Spec):
    icon: Word
    text: Line


class Box(Component):
    finish = "mounted"
    waits_for_pages = True
    size: Annotated[Volume, parsed_by(parse_volume)] | None = None
    board: Annotated[float, measure(0.3, 5)] = 2.0
    turn_in: Annotated[float, measure(5, 40)] = 20.0
    art: Word | None = None
    image: Word | None = None
    blurb: Paragraphs | None = None
    cards: tuple[Word, ...] = ()
    badges: tuple[Badge, ...] = ()
    imprint: Paragraphs | None = None
    barcode: Word | None = None


COMPONENT_KINDS: dict[str, type[Component]] = {
    "booklet": Booklet,
    "deck": Deck,
    "sheet": Sheet,
    "leaflet": Leaflet,
    "gm-screen": Screen,
    "box": Box,
}

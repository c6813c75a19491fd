"""The blocks that chapters and fixed pages are made of."""

from __future__ import annotations

from typing import Annotated, ClassVar

from pydantic import Field, PlainValidator, PrivateAttr, ValidationInfo

from generator.diagnostics import Fault, Text, suggest
from generator.dice.odds import QUESTIONS
from generator.model.prose import Node, Prose
from generator.model.schema import (
    Check,
    Expression,
    Flag,
    Line,
    Paragraphs,
    Reader,
    Share,
    Sourced,
    Spec,
    Word,
    as_map,
    as_seq,
    as_text,
    labelled,
    one_of,
    one_or_more,
    parsed_by,
    reader_of,
    validate,
    whole,
)
from generator.model.table import Table
from generator.model.tree import Map, Tree
from generator.system.limits import MAX_SERIES


class Block(Sourced):
    kind: ClassVar[str]  # The key that names the block, and its template under blocks/.
    new_page: Flag = False
    wide: Flag = False
    classes: Word | None = Field(None, alias="class")


class TextBlock(Block):
    kind = "text"
    text: Paragraphs
    columns: Annotated[int, whole(1, 3)] = 1


class RowsBlock(Block):
    """A view of a table: some of its rows, some of its columns."""

    columns: tuple[Word, ...] = ()
    where: Expression | None = None

    @property
    def table_id(self) -> Word:
        name: Word = getattr(self, self.kind)
        return name


class TableBlock(RowsBlock):
    kind = "table"
    table: Word
    title: Line | None = None
    split: Annotated[int, whole(1, 4)] = 1
    _written: Table | None = PrivateAttr(None)

    @property
    def written(self) -> Table | None:
        """Its table, if that is typed in Markdown at this very place."""
        return self._written


class EntriesBlock(RowsBlock):
    kind = "entries"
    entries: Word
    template: Word | None = None
    related: Annotated[tuple[Word, ...], one_or_more()] = ()
    sections: Flag = False


class ExampleBlock(Block):
    kind = "example"
    example: Paragraphs
    title: Line | None = None
    values: dict[Word, Expression] = {}
    checks: tuple[Check, ...] = ()


class NoteBlock(Block):
    kind = "note"
    note: Paragraphs
    title: Line | None = None
    tone: Annotated[str, one_of("tip", "warning", "sidebar")] = "tip"
    icon: Word | None = None


class DiagramBlock(Block):
    kind = "diagram"
    diagram: Word
    nodes: tuple[Word, ...] = ()
    detail: Flag = False


class PlanBlock(Block):
    kind = "plan"
    plan: Word
    key: Flag = True


Series = tuple[Prose | None, Text]  # The heading of a column of bars, and its dice.


def _series(value: Tree, info: ValidationInfo) -> tuple[Series, ...]:
    if not isinstance(value, Map):
        return ((None, as_text(value).trimmed()),)
    if not 1 <= len(value) <= MAX_SERIES:
        raise Fault("limit", value.span, f"a chart compares 1 to {MAX_SERIES} rolls", "make two charts")
    return tuple((label, dice.trimmed()) for label, dice in labelled(value, info))


class OddsBlock(Block):
    kind = "odds"
    odds: Annotated[tuple[Series, ...], PlainValidator(_series)]
    title: Line | None = None
    label: Line | None = None
    show: Annotated[str, one_of(*QUESTIONS)] = "exactly"
    results: Annotated[tuple[Expression, ...], one_or_more()] = ()
    digits: Annotated[int, whole(0, 4)] = 0
    rows: Word | None = None
    columns: tuple[Word, ...] = ()


class CardBlock(Block):
    kind = "card"
    card: Word
    text: Paragraphs | None = None
    side: Annotated[str, one_of("front", "back")] = "front"


class Callout(Spec):
    field: Word
    value: Line | None = None
    text: Line | None = None
    see: Word | None = None


class SheetBlock(Block):
    kind = "sheet"
    sheet: Word
    sections: Annotated[tuple[Annotated[int, whole(1, 99)], ...], one_or_more()] = ()
    callouts: tuple[Callout, ...] = ()


class ImageBlock(Block):
    kind = "image"
    image: Word
    caption: Line | None = None
    alt: Word | None = None
    width: Share | None = 1.0  # None, in Markdown, for the size that the picture has on a screen.


class ContentsBlock(Block):
    kind = "contents"
    contents: Annotated[str, one_of("box")]


# `text` comes last because it is also an option of `card`.
BLOCK_KINDS: dict[str, type[Block]] = {
    block.kind: block
    for block in (
        TableBlock,
        EntriesBlock,
        ExampleBlock,
        NoteBlock,
        DiagramBlock,
        PlanBlock,
        OddsBlock,
        CardBlock,
        SheetBlock,
        ImageBlock,
        ContentsBlock,
        TextBlock,
    )
}


def read_block(item: Tree, reader: Reader) -> Block:
    """Read one block, of the first kind that is among its keys."""
    data = as_map(item, "- text: …")
    kind = next((kind for kind in BLOCK_KINDS if kind in data), None)
    if kind is None:
        first = next(iter(data), "")
        raise Fault("unknown-key", data.span, f"unknown kind of block `{first}`", suggest(first, BLOCK_KINDS))
    return validate(BLOCK_KINDS[kind], data, reader)


def _blocks(value: Tree, info: ValidationInfo) -> tuple[Block, ...]:
    """Read each block on its own, so that a faulty one does not hide the faults of the others."""
    reader = reader_of(info)
    blocks = []
    for item in as_seq(value):
        with reader.report.catching():
            blocks.append(read_block(item, reader))
    return tuple(blocks)


Blocks = Annotated[tuple[Block, ...], PlainValidator(_blocks)]


class LostBlock(Block):
    """Keeps the place of a block that failed to load, for a proof."""

    kind = "lost"


def with_lost(blocks: tuple[Block, ...], holder: Spec) -> list[Block]:
    """The blocks of a chapter or a page, and one for each that was written there and is missing."""
    loaded, written = {block.span: block for block in blocks}, holder.items_of("blocks")
    if len(written) <= len(blocks):
        return list(blocks)
    for item in (item for item in written if item.span not in loaded):
        loaded[item.span] = lost = LostBlock.model_construct()
        lost._data = Map(item.span, [("", item)])
    return [loaded[item.span] for item in written]


def _number(text: Text) -> Text:
    if text != "none" and not (text.isalnum() and len(text) <= 4):
        hint = "write up to four letters or digits, such as `A` or `IV`, or `none`"
        raise Fault("wrong-value", text.span, f"`{text}` cannot number a chapter", hint)
    return text


class Chapter(Sourced):
    title: Line
    tagline: Line | None = None
    number: Annotated[Text, parsed_by(_number)] | None = None
    blocks: Blocks
    _heading: Node | None = PrivateAttr(None)

    @property
    def heading(self) -> Node | None:
        """The heading of a Markdown file that gives or repeats its title, to which links may lead."""
        return self._heading

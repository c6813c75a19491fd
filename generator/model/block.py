"""What every kind of block offers. The kinds themselves are in `generator.blocks`."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import Field, PlainValidator, PrivateAttr, ValidationInfo

from generator.diagnostics import AlreadyReported, Fault, Report, Text, suggest
from generator.model.schema import Check, Flag, Reader, Sourced, Spec, as_map, as_seq, as_text, reader_of, validate
from generator.model.table import Table
from generator.model.tree import Map, Seq, Tree

if TYPE_CHECKING:
    from markupsafe import Markup

    from generator.compose.context import ComposeContext
    from generator.expressions.scope import Scope

_PLACEMENTS = ("wide", "left", "right", "full-page")
_FLOAT_SHARE = 0.45


@dataclass(frozen=True)
class Use:
    """A table, a diagram or a plan that a block, a component or a plan's key prints."""

    kind: Literal["table", "diagram", "plan"]
    name: Text
    form: Literal["table", "entries", "cards", "drawing"]
    columns: tuple[Text, ...] = ()  # With none, every column that is not hidden.
    where: Text | None = None
    has_labels: bool = True  # Whether the labels of the columns are printed.
    is_target: bool = True  # Whether a reference to it may lead here.


def _classes(value: Tree) -> Text:
    """Read one name or several, with or without their dots."""
    items = [as_text(item).trimmed() for item in (value if isinstance(value, Seq) else [value])]
    if not items or not all(items):
        raise Fault("missing-value", value.span, "this value is empty", "give a value, or remove the key")
    return items[0].standing_for(" ".join(re.findall(r"[^\s.,]+", " ".join(items))))


class Block(Sourced):
    """One item of a chapter or a page. The fields of a subclass are the keys that an author writes."""

    kind: ClassVar[str]  # The key that names the block, and its template under blocks/.
    is_running_text: ClassVar[bool] = False  # Whether two in a row read as one.
    prints_origin: ClassVar[bool] = False  # Whether its template shows its origin, so that it needs no frame.
    narrowest_float: ClassVar[float] = 40  # In millimetres. Its own lines would be too short in less.
    is_wide_by_default: ClassVar[bool] = False  # Whether it needs more than one column of a book.

    new_page: Flag = False
    """Starts a page, or a column of a screen's panel."""
    new_column: Flag = False
    """Starts a column."""
    spans: Flag = Field(False, alias="wide")
    """Whether it runs across all the columns of a page or a panel."""
    classes: Annotated[Text, PlainValidator(_classes)] | None = Field(None, alias="class")
    """CSS classes for the game's own styles. `wide`, `left`, `right` and `full-page` place the block."""
    _written_table: Table | None = PrivateAttr(None)

    @property
    def class_names(self) -> list[str]:
        names = (self.classes or "").split()
        return [name.lower() if name.lower() in _PLACEMENTS else name for name in names]

    @property
    def wide(self) -> bool:
        return self.spans or "wide" in self.class_names

    @property
    def floats(self) -> bool:
        """Whether it asks that the text run round it."""
        return not {"left", "right"}.isdisjoint(self.class_names) and not self.fills_page

    @property
    def share(self) -> float:
        """The share of the line that it takes if it floats."""
        return _FLOAT_SHARE

    @property
    def fills_page(self) -> bool:
        """Whether it is printed on a page of its own, to the edges."""
        return False

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        """Give the names that its template sees."""
        raise NotImplementedError

    def needs_whole_width(self, scope: Scope) -> bool:
        """Tell whether it spans a book's columns when its `wide` says nothing."""
        return self.is_wide_by_default

    def pieces(self, stands_apart: Callable[[Block], bool]) -> list[Block]:
        """Cut it round the blocks that it holds and that must stand apart, such as a wide table in a text."""
        return [self]

    def printed_width(self, names: dict[str, Any]) -> float:
        """Give its width in millimetres, from its `template_names`, if it may not fill its measure."""
        return math.inf

    def check(self, scope: Scope, report: Report) -> None:
        """Report what would keep it from printing. Raising a Fault reports it too."""

    @classmethod
    def check_files(cls, scope: Scope, report: Report) -> None:
        """Check the files that this kind prints, such as diagrams, whether or not a block names them."""

    def uses(self) -> list[Use]:
        """List the tables, diagrams and plans that it prints."""
        return []

    def pictures(self) -> list[Text]:
        """List the picture files that it prints."""
        return []

    def indexed_names(self, scope: Scope) -> list[str]:
        """List the lines that it adds to a book's index, besides the terms that it marks."""
        return []

    def local_values(self) -> Mapping[Text, Text]:
        """Give the expressions, by name, that only its own prose and checks may cite."""
        return {}

    def local_checks(self) -> tuple[Check, ...]:
        """Give the checks that the author has written on it."""
        return ()

    def template_path(self) -> str:
        """Give the template that prints it."""
        return f"blocks/{self.kind}.html"

    def compose_in_line(self, context: ComposeContext) -> Markup:
        """Write it among the words of a line. Markdown puts only pictures there."""
        raise NotImplementedError

    @property
    def written_table(self) -> Table | None:
        """The table that is typed in Markdown at this very place, if any."""
        return self._written_table


def read_block(item: Tree, reader: Reader) -> Block:
    """Read one block, of the first kind that is among its keys."""
    data = as_map(item, "- text: …")
    kinds = reader.block_kinds
    kind = next((kind for kind in kinds if kind in data), None)
    if kind is None:
        first = next(iter(data), "")
        raise Fault("unknown-key", data.span, f"unknown kind of block `{first}`", suggest(first, kinds))
    return validate(kinds[kind], data, reader)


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

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        raise AlreadyReported


def with_lost(blocks: tuple[Block, ...], holder: Spec) -> list[Block]:
    """List the blocks of a chapter or a page, with a `LostBlock` for each that was written there and is missing."""
    written = holder.items_of("blocks")
    if len(written) <= len(blocks):
        return list(blocks)
    loaded = {block.span: block for block in blocks}
    for item in (item for item in written if item.span not in loaded):
        loaded[item.span] = lost = LostBlock.model_construct()
        lost._data = Map(item.span, [("", item)])
    return [loaded[item.span] for item in written]

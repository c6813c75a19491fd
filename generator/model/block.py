"""What every kind of block offers. The kinds themselves are in `generator.blocks`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import Field, PlainValidator, PrivateAttr, ValidationInfo

from generator.diagnostics import AlreadyReported, Fault, Report, Text, suggest
from generator.model.schema import Check, Flag, Reader, Sourced, Spec, Word, as_map, as_seq, reader_of, validate
from generator.model.table import Table
from generator.model.tree import Map, Tree

if TYPE_CHECKING:
    from markupsafe import Markup

    from generator.compose.context import ComposeContext
    from generator.expressions.scope import Scope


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


class Block(Sourced):
    """One item of a chapter or a page. The fields of a subclass are the keys that an author writes."""

    kind: ClassVar[str]  # The key that names the block, and its template under blocks/.
    is_running_text: ClassVar[bool] = False  # Whether two in a row read as one.
    prints_origin: ClassVar[bool] = False  # Whether its template shows its origin, so that it needs no frame.

    new_page: Flag = False
    """Starts a page, or a column of a screen's panel."""
    wide: Flag = False
    """Whether it runs across all the columns of a panel."""
    classes: Word | None = Field(None, alias="class")
    """CSS classes for the game's own styles."""
    _written_table: Table | None = PrivateAttr(None)

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        """Give the names that its template sees."""
        raise NotImplementedError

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

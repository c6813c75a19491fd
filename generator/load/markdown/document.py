"""One piece of Markdown while it is being read, and what its paragraphs share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeVar

from generator.diagnostics import Report, Text
from generator.model.block import Block
from generator.model.schema import Reader, Spec
from generator.model.tree import Map

SpecT = TypeVar("SpecT", bound=Spec)


class Dialect(Enum):
    """Where Markdown is written, which decides how much of it is markup."""

    CELL = "cell"  # A line break is a line break, and a sign before a figure is a sign.
    PROSE = "prose"  # A value of a YAML file. It is never HTML.
    CHAPTER = "chapter"  # A Markdown file, as GitHub reads it.


@dataclass
class Document:
    """The text being read, and the state that lasts from one of its paragraphs to the next."""

    text: Text
    dialect: Dialect
    reader: Reader
    has_glossary: bool = True  # Without one, `[[Page]]` is a link, as in a wiki.
    has_picture: Callable[[str], bool] | None = None  # If given, a picture that the game lacks prints as words.
    parser_state: dict[str, Any] = field(default_factory=dict)  # markdown-it keeps link definitions here.
    footnotes: dict[str, Callable[[], Block]] = field(default_factory=dict)  # By label, in lower case.
    called_footnotes: set[str] = field(default_factory=set)
    in_footnote: bool = False
    section: str = ""  # The anchor of the latest heading.
    table_ids: set[str] = field(default_factory=set)

    @property
    def report(self) -> Report:
        return self.reader.report

    @property
    def path(self) -> str:
        return self.text.source.path

    def block(self, kind: str, source: Text, classes: Sequence[str] = (), /, **values: Any) -> Block:
        """Make the block that YAML would have declared with these keys."""
        if classes:
            values["classes"] = source.standing_for(" ".join(classes))
        return make_spec(self.reader.block_kinds[kind], source, **values)


def make_spec(spec: type[SpecT], source: Text, /, **values: Any) -> SpecT:
    """Make the mapping that YAML would have declared, placed at the Markdown that stands for it."""
    made = spec.model_construct(**values)
    made._data = Map(source.span, [("", source)])
    return made

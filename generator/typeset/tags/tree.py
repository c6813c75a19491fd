"""The structure of a document, as a screen reader meets it. Pages count from 0."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

INLINE = ("Span", "Link", "Code", "Form")


@dataclass(eq=False)
class MarkedContent:
    """Something painted: a picture, or some text on one line."""

    page: int
    mark: int  # Its MCID.
    text: str = ""
    ends_line: bool = False
    actual: str | None = None  # Its true text, where that is not what is painted.
    addition: str = ""  # Said after it.


@dataclass(eq=False)
class Annotation:
    """A link's area, or a form field."""

    page: int
    number: int  # Among the objects of its part; once the parts are joined, among the annotations of the file.


@dataclass(eq=False)
class Tag:
    """A structure element."""

    role: str  # A standard structure type; `H` until headings are given their levels.
    kids: list[Tag | MarkedContent | Annotation] = field(default_factory=list)
    rank: int | None = None  # In the order of its HTML.
    level: int = 0
    alt: str = ""
    description: str = ""
    language: str = ""
    anchors: list[tuple[str, int]] = field(default_factory=list)  # Each `id` that it holds, and its page.
    attributes: dict[str, Any] = field(default_factory=dict)

    @property
    def tags(self) -> list[Tag]:
        return [kid for kid in self.kids if isinstance(kid, Tag)]

    def walk(self) -> Iterator[Tag]:
        yield self
        for kid in self.tags:
            yield from kid.walk()

    def runs(self) -> Iterator[MarkedContent]:
        for kid in self.kids:
            if isinstance(kid, Tag):
                yield from kid.runs()
            elif isinstance(kid, MarkedContent):
                yield kid

    @property
    def words(self) -> str:
        said = "".join(run.text if run.actual is None else run.actual for run in self.runs())
        return self.alt or " ".join(said.split()) or " ".join(tag.alt for tag in self.walk() if tag.alt)


def is_inline(kid: Tag | MarkedContent | Annotation) -> bool:
    return not isinstance(kid, Tag) or kid.role in INLINE

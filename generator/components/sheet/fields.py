"""The sections and fields of a sheet, as they are declared and as its template sees them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from generator.compose.context import ComposeContext, PageFrame
from generator.diagnostics import Fault
from generator.expressions.scope import Scope
from generator.geometry.sizes import Size
from generator.languages import alphabetical
from generator.model.schema import Expression, Flag, Format, Line, Share, Spec, Word, computed_whole
from generator.model.tree import Extent
from generator.rules import lookups
from generator.system.limits import MAX_BOXES

_BESIDE_A_FRAME = 30  # The least that is left for the fields, in millimetres.
_BANNER = 20  # Its height, likewise.


class Field(Spec):
    """A place to write in: lines, boxes to tick, or a score."""

    marks_source = True

    label: Line
    """Its name."""
    hint: Line | None = None
    """A small reminder beside the name."""
    lines: Annotated[int, computed_whole(1, 60)] = 1
    """The number of lines to write on."""
    boxes: Expression | None = None
    """An expression: the number of boxes on a numbered track."""
    score: Flag = False
    """Makes a large box for one number."""
    icon: Word | None = None
    """One of the game's `icons`, or a Material Design Icons name such as `skull`."""
    suffix: Line | None = None
    """A sign after a score, such as +."""
    width: Share = 1.0
    """Its share of a row, such as 1/2."""

    def check(self, scope: Scope) -> None:
        lookups.icon(scope.game, self.icon)
        if self.boxes:
            scope.count(self.boxes, 1, MAX_BOXES)
        if sum((bool(self.boxes), self.score, self.lines > 1)) > 1:
            raise Fault("wrong-value", self.span, "a field has `lines`, `boxes` or `score`", "keep one of them")


class Section(Spec):
    """Some fields under one title."""

    title: Line | None = None
    """The printed title."""
    frame: Line | None = None
    """The caption of a picture frame on its left."""
    frame_size: Format | None = None
    """The true size of that frame, such as `poker` or 63x88mm, if a card is to lie on it."""
    fields: tuple[Field, ...]
    """What is filled in."""

    def check_frame(self, paper: Size) -> None:
        if not self.frame_size:
            return
        if not self.frame:
            raise Fault("missing-key", self.span_of("frame_size"), "the section has no `frame`", "give its caption")
        page = PageFrame.of(paper, tabs=False)
        room = Size(round(page.measure - _BESIDE_A_FRAME), round(page.height - 2 * page.top - _BANNER))
        if self.frame_size.width > room.width or self.frame_size.height > room.height:
            message = f"a frame of {self.frame_size} does not fit the sheet"
            raise Fault("limit", self.span_of("frame_size"), message, f"there is room for {room}")


def sections_of(context: ComposeContext, sections: Iterable[Section]) -> list[dict[str, Any]]:
    taken: set[str] = set()
    return [
        {
            "title": context.writer.line(section.title),
            "frame": context.writer.line(section.frame),
            "frame_size": section.frame_size,
            "rows": [[_field(context, field, taken) for field in row] for row in _rows(section.fields)],
            "callout": None,
        }
        for section in sections
    ]


def _rows(fields: tuple[Field, ...]) -> Iterator[list[Field]]:
    row: list[Field] = []
    for field in fields:
        if sum(other.width for other in row) + field.width > 1.001:
            yield row
            row = []
        row.append(field)
    if row:
        yield row


def _boxes(context: ComposeContext, field: Field) -> int:
    if not (boxes := field.boxes) or context.writer.stand_ins.has_error(Extent.of(boxes)):
        return 0
    return context.attempt(lambda: context.scope.count(boxes, 1, MAX_BOXES), lambda: 0)


def _field(context: ComposeContext, field: Field, taken: set[str]) -> dict[str, Any]:
    description = context.writer.plain(field.label)
    # Form fields that share a name share their value.
    name = re.sub("[^a-z0-9]+", "_", alphabetical(description)).strip("_") or "field"
    while name in taken:
        name += "_"
    taken.add(name)
    return {
        "name": name,
        "description": description,
        "label": context.writer.line(field.label),
        "hint": context.writer.line(field.hint),
        "suffix": context.writer.line(field.suffix),
        "symbol": str(field.icon or ""),
        "lines": field.lines,
        "boxes": _boxes(context, field),
        "score": field.score,
        "width": field.width,
        "callout": None,
        "at": context.writer.at(field.span),
    }

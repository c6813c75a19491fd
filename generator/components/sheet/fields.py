"""The fields of a sheet, as its template sees them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from generator.compose.context import ComposeContext
from generator.languages import alphabetical
from generator.model.components import Field, Section
from generator.model.tree import Extent
from generator.system.limits import MAX_BOXES


def sections_of(context: ComposeContext, sections: Iterable[Section]) -> list[dict[str, Any]]:
    taken: set[str] = set()
    return [
        {
            "title": context.writer.line(section.title),
            "frame": context.writer.line(section.frame),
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

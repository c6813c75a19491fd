"""The fields of a sheet, as its template sees them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from generator.compose.bench import Bench
from generator.model.components import Field, Section
from generator.model.language import alphabetical
from generator.model.limits import MAX_BOXES
from generator.model.tree import Extent


def sections_of(bench: Bench, sections: Iterable[Section]) -> list[dict[str, Any]]:
    taken: set[str] = set()
    return [
        {
            "title": bench.pen.line(section.title),
            "frame": bench.pen.line(section.frame),
            "rows": [[_field(bench, field, taken) for field in row] for row in _rows(section.fields)],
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


def _boxes(bench: Bench, field: Field) -> int:
    if not (boxes := field.boxes) or bench.pen.stand_ins.has_error(Extent.of(boxes)):
        return 0
    return bench.attempt(lambda: bench.scope.count(boxes, 1, MAX_BOXES), lambda: 0)


def _field(bench: Bench, field: Field, taken: set[str]) -> dict[str, Any]:
    description = bench.pen.plain(field.label)
    # Form fields that share a name share their value.
    name = re.sub("[^a-z0-9]+", "_", alphabetical(description)).strip("_") or "field"
    while name in taken:
        name += "_"
    taken.add(name)
    return {
        "name": name,
        "description": description,
        "label": bench.pen.line(field.label),
        "hint": bench.pen.line(field.hint),
        "suffix": bench.pen.line(field.suffix),
        "symbol": str(field.icon or ""),
        "lines": field.lines,
        "boxes": _boxes(bench, field),
        "score": field.score,
        "width": field.width,
        "callout": None,
        "at": bench.pen.at(field.span),
    }

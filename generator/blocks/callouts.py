"""The numbered callouts of a card's picture: what an author writes, and the element that each one points at."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Annotated

from markupsafe import Markup
from pydantic import PlainValidator, ValidationInfo

from generator.compose.cells import CELL_MARK
from generator.diagnostics import Fault, Text
from generator.expressions.views import RowView
from generator.model.schema import Line, Spec, Word, as_map, reader_of, validate
from generator.model.tree import Map, Seq, Tree
from generator.system.limits import MAX_CALLOUTS

_TARGET_KEYS = ("layer", "column", "field")
_TAG = r"""<[a-zA-Z](?:[^<>"']|"[^"]*"|'[^']*')*+>"""
_TAGS = re.compile(_TAG)
# A tag, or an element that holds no HTML: a cell that is written there cannot be pointed at.
_NOT_HTML = re.compile(rf"<(svg|style|textarea)\b.*?</\1>|{_TAG}", re.DOTALL)
_BLOCK = re.compile(r"<(?:p|ul|ol|h4|blockquote|div|pre)\b")
# What shows these columns in a template, which is given only the names that they hold.
_PICTURES = {
    "icon": r'<span class="icon"',
    "image": r'<img (?!class="text-icon")|<(?!span class="icon")[^>]*url\(',
    "portrait": r'<img (?!class="text-icon")|<(?!span class="icon")[^>]*url\(',
}


class CardCallout(Spec):
    """A remark on one part of a card."""

    layer: Word | None = None
    """The `name` of the layer that it points at."""
    column: Word | None = None
    """In place of a layer, the column whose cell it points at."""
    field: Word | None = None
    """Either of these."""
    text: Line
    """Its line in the legend."""
    card: Word | None = None
    """The card that it is on. By default, the first that shows that part."""

    @property
    def target(self) -> Word:
        name = self.layer or self.column or self.field
        assert name is not None
        return name


def _read_callouts(value: Tree, info: ValidationInfo) -> tuple[CardCallout, ...]:
    """Read a list of mappings, or the short form: `cost: What you pay.`"""
    callouts = []
    for item in value if isinstance(value, Seq) else [value]:
        data = as_map(item, "cost: What you pay.")
        is_long = isinstance(value, Seq) and len(data) > 1
        for entry in [data] if is_long else _lengthened(data):
            callout = validate(CardCallout, entry, reader_of(info))
            if sum(bool(getattr(callout, key)) for key in _TARGET_KEYS) != 1:
                raise Fault("missing-key", entry.span, "a callout points at one thing", "give a `layer` or a `column`")
            callouts.append(callout)
    if len(callouts) > MAX_CALLOUTS:
        raise Fault("limit", value.span, f"this has over {MAX_CALLOUTS} callouts", "show the card twice")
    return tuple(callouts)


def _lengthened(short: Map) -> Iterator[Map]:
    for name, text in short.items():
        assert isinstance(name, Text)
        yield Map(name.span, [("field", name), ("text", text)])


Callouts = Annotated[tuple[CardCallout, ...], PlainValidator(_read_callouts)]


@dataclass
class MarkedFace:
    """The HTML of a face, in which the elements that callouts point at are being marked."""

    html: str
    row: RowView
    numbers: list[int]

    @classmethod
    def of(cls, face: str, row: RowView) -> MarkedFace:
        """Take a face that was composed with `CELL_MARK` round its cells, and make an attribute of each mark."""
        html = _NOT_HTML.sub(lambda found: CELL_MARK.sub(r"\g<html>", found[0]), str(face))
        return cls(CELL_MARK.sub(_as_element, html), row, [])

    def point_at(self, callout: CardCallout, number: int) -> bool:
        """Mark the element that a callout names. Tell whether this face has one."""
        tag = next(self._elements(callout), None)
        if tag is None:
            return False
        start = tag.start() + len(re.split(r"[\s>]", tag[0], maxsplit=1)[0])
        earlier = re.compile(r' data-callout="([^"]*)"').match(self.html, start)
        attribute = f' data-callout="{earlier[1]} {number}"' if earlier else f' data-callout="{number}"'
        self.html = self.html[:start] + attribute + self.html[earlier.end() if earlier else start :]
        self.numbers.append(number)
        return True

    def names(self) -> list[str]:
        """List the layers and the columns that the face is known to show."""
        layers = re.findall(r'\sdata-layer="([^"]+)"', self.html)
        columns = [name for names in re.findall(r'\sdata-cells="([^"]*)"', self.html) for name in names.split()]
        return list(dict.fromkeys(Markup(name).unescape() for name in [*layers, *columns]))

    def _elements(self, callout: CardCallout) -> Iterator[re.Match[str]]:
        """Give the tags that may be meant, the surest first."""
        name = _loose(callout.target)
        tags = list(_TAGS.finditer(self.html))
        columns = self.row.table.table.columns.values()
        labelled = (c for c in columns if c.spec.label and _loose(c.spec.label.source) == name)
        column = next((c for c in columns if _loose(c.id) == name), None) or next(labelled, None)
        layers = (tag for tag in tags if _loose(_attribute(tag, "data-layer")) == name)
        cells = (tag for tag in tags if column and column.id in _attribute(tag, "data-cells").split())
        yield from chain(cells, layers) if callout.column else chain(layers, cells)
        if column and column.id in _PICTURES and self.row.printed(column.id) and "data-layer=" not in self.html:
            yield from (tag for tag in tags if re.match(_PICTURES[column.id], _without_marks(tag[0])))
        classes = {name, f"card{name}"}
        yield from (tag for tag in tags if not classes.isdisjoint(map(_loose, _attribute(tag, "class").split())))
        if column and (words := self.row.printed(column.id).casefold()):  # A template's filter has dropped the mark.
            holders = [
                tag
                for tag in tags
                if Markup(self.html[tag.end() :].partition("<")[0]).unescape().strip().casefold() == words
            ]
            yield from holders if len(holders) == 1 else ()


def _as_element(cell: re.Match[str]) -> str:
    attribute = f' data-cells="{cell["column"]}"'
    if block := _BLOCK.match(cell["html"]):  # The template's CSS may count on its parent.
        return block[0] + attribute + cell["html"][block.end() :]
    return f"<card-cell{attribute}>{cell['html']}</card-cell>" if cell["html"] else ""


def _attribute(tag: re.Match[str], name: str) -> str:
    found = re.search(rf"""\s{name}=(["'])(.*?)\1""", tag[0], re.DOTALL)
    return Markup(found[2]).unescape() if found else ""


def _without_marks(tag: str) -> str:
    return re.sub(r' data-callout="[^"]*"', "", tag)


def _loose(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())

"""The numbered callouts of a card's picture: what an author writes, and the element that each one points at."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain
from typing import Annotated

from markupsafe import Markup
from pydantic import PlainValidator, ValidationInfo

from generator.blocks.shown_faces import ShownFace
from generator.compose.cells import CELL_MARK
from generator.diagnostics import Fault, Report, Text, suggest
from generator.languages import loose_words
from generator.model.game import Game
from generator.model.layer import Layer
from generator.model.schema import Line, Spec, Word, as_map, reader_of, validate
from generator.model.table import Column
from generator.model.tree import Map, Seq, Tree
from generator.system.limits import MAX_CALLOUTS

_TARGET_KEYS = ("layer", "column", "field")
_TAG = r"""<[a-zA-Z](?:[^<>"']|"[^"]*"|'[^']*')*+>"""
_TAGS = re.compile(_TAG)
# A tag, or an element that holds no HTML: a cell that is written there cannot be pointed at.
_NOT_HTML = re.compile(rf"<(svg|style|textarea)\b.*?</\1>|{_TAG}", re.DOTALL)
_CALLOUT = re.compile(r' data-callout="[^"]*"')
_BUNDLED_PARTS = ("label", "foot", "number", "name", "head", "body", "picture", "stamp")  # Its classes `card-…`.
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


def check_callout(callout: CardCallout, shown: list[ShownFace], game: Game) -> None:
    """Refuse what no face could show. Whether one does show it is known only once it is composed."""
    faces = [face for face in shown if not callout.card or face.is_named(callout.card)]
    if callout.card and not faces:
        hint = suggest(callout.card, (face.name for face in shown))
        raise Fault("unknown-id", callout.card.span, f"this block does not show `{callout.card}`", hint)
    name = callout.target
    if any(_column(face, name) for face in faces):
        return
    layers = [str(spec.name) for spec in game.specs if isinstance(spec, Layer) and spec.name]
    templates = [source.content for source in game.files.own_templates(Report()).values()]
    if not any(loose_words(name) in loose_words(text) for text in (*layers, *templates, *_BUNDLED_PARTS)):
        columns = (column for face in faces for column in face.row.table.table.columns)
        hint = suggest(name, [*layers, *columns])
        raise Fault("unknown-id", name.span, f"there is no layer and no column `{name}`", hint)


def point(callout: CardCallout, number: int, faces: list[MarkedFace]) -> None:
    """Put a callout on the first face that shows what it names."""
    candidates = [marked for marked in faces if not callout.card or marked.face.is_named(callout.card)]
    if not any(marked.point_at(callout, number) for marked in candidates):
        subject = "this card does not show" if len(candidates) == 1 else "none of these cards shows"
        hint = "choose a card that prints it, and point at a layer's `name`, or at a `data-layer` of your template"
        raise Fault("unknown-id", callout.target.span, f"{subject} `{callout.target}`", hint)


class MarkedFace:
    """The HTML of a face, in which the elements that callouts point at are being marked."""

    def __init__(self, face: ShownFace, html: str) -> None:
        """`html` was composed with `CELL_MARK` round its cells. Each of those marks becomes an attribute."""
        self.face = face
        in_text_only = _NOT_HTML.sub(lambda found: CELL_MARK.sub(r"\g<html>", found[0]), str(html))
        self.html = CELL_MARK.sub(_as_element, in_text_only)
        self.numbers: list[int] = []

    def point_at(self, callout: CardCallout, number: int) -> bool:
        """Mark the element that a callout names. Tell whether this face has one."""
        tag = next(self._elements(callout), None)
        if tag is None:
            return False
        numbers = f"{_attribute(tag, 'data-callout')} {number}".strip()
        marked = _CALLOUT.sub("", tag[0]).removesuffix(">").removesuffix(" /") + f' data-callout="{numbers}">'
        self.html = self.html[: tag.start()] + marked + self.html[tag.end() :]
        self.numbers.append(number)
        return True

    def _elements(self, callout: CardCallout) -> Iterator[re.Match[str]]:
        """Give the tags that may be meant, the surest first."""
        name = loose_words(callout.target)
        tags = list(_TAGS.finditer(self.html))
        column = _column(self.face, name)
        layers = (tag for tag in tags if loose_words(_attribute(tag, "data-layer")) == name)
        cells = (tag for tag in tags if column and column.id in _attribute(tag, "data-cells").split())
        yield from chain(cells, layers) if callout.column else chain(layers, cells)
        words = self.face.row.printed(column.id).casefold().replace("’", "'") if column else ""
        if column and not words:
            return
        if column and column.id in _PICTURES and 'class="layout"' not in self.html:
            yield from (tag for tag in tags if re.match(_PICTURES[column.id], tag[0]))
        classes = {name, f"card{name}"}
        yield from (tag for tag in tags if not classes.isdisjoint(map(loose_words, _attribute(tag, "class").split())))
        # A filter of the template, such as `upper`, drops the mark of a cell.
        holders = [tag for tag in tags if words and self._text_after(tag).casefold() == words]
        yield from holders if len(holders) == 1 else ()

    def _text_after(self, tag: re.Match[str]) -> str:
        return Markup(self.html[tag.end() :].partition("<")[0]).unescape().strip().replace("’", "'")


def _column(face: ShownFace, name: str) -> Column | None:
    """Find a column by its id, or else by its label."""
    columns = face.row.table.table.columns.values()
    by_id = (column for column in columns if loose_words(column.id) == loose_words(name))
    by_label = (
        column for column in columns if column.spec.label and loose_words(column.spec.label.source) == loose_words(name)
    )
    return next(chain(by_id, by_label), None)


def _as_element(cell: re.Match[str]) -> str:
    attribute = f' data-cells="{cell["column"]}"'
    if block := _BLOCK.match(cell["html"]):  # The template's CSS may count on its parent.
        return block[0] + attribute + cell["html"][block.end() :]
    return f"<card-cell{attribute}>{cell['html']}</card-cell>" if cell["html"] else ""


def _attribute(tag: re.Match[str], name: str) -> str:
    found = re.search(rf"""\s{name}=(["'])(.*?)\1""", tag[0], re.DOTALL)
    return Markup(found[2]).unescape() if found else ""

"""The keys that shape a booklet's page, and the frame that they give."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Annotated

from pydantic import PlainValidator, ValidationInfo

from generator.compose.context import PageFrame
from generator.diagnostics import Fault, Report, Text
from generator.geometry.sizes import SAFE_ZONE
from generator.load.printers import printer_named
from generator.model.book_printing import Length, parse_length
from generator.model.component import Content
from generator.model.game import Game
from generator.model.printer import PrinterSpec
from generator.model.schema import Flag, Spec, as_text, parsed_by, whole
from generator.model.tree import Map, Seq, Tree

# All lengths are in millimetres.
_NARROWEST_COLUMN = 30
_SHALLOWEST_PAGE = 40
_WIDEST_MARGIN = 18  # That a page in columns has by default.
_OVERHANG = 0.5  # Of an italic letter or a tall accent, beyond its box.
_HEAD_ROOM = 8.5  # What a running head or a folio takes, with its distance from the text.
_LEAST_FOLIO_ROOM = 5.0
_TAB_ROOM = 8.0  # What a tab takes inside the safe zone, with its distance from the text.
_SMALLEST_TYPE = 7
_LARGEST_TYPE = 24


class Margins(Spec):
    """The space round the text of a page. One that is left out keeps its usual size."""

    inner: Length | None = None
    """On the side of the spine."""
    outer: Length | None = None
    """On the side that opens."""
    top: Length | None = None
    """Above the text. It holds the running head."""
    bottom: Length | None = None
    """Under the text. It holds the page number."""


def _margins(value: Tree, info: ValidationInfo) -> Margins | tuple[Text, ...]:
    """Read one measure, four, or the names of printers."""
    if isinstance(value, Map):
        return Margins.model_validate(value, context=info.context)
    items = [as_text(item).trimmed() for item in (value if isinstance(value, Seq) else [value])]
    if len(items) == 1 and re.match(r"[-+.,0-9]", items[0]):
        parse_length(items[0])
        return Margins.model_validate(
            Map(value.span, dict.fromkeys(Margins.key_names(), items[0]).items()), context=info.context
        )
    names = [item.cut(*name.span()).trimmed() for item in items for name in re.finditer(r"[^,]+", item)]
    if not names or any(not name or name[0].isdigit() for name in names):
        hint = "write `15mm`, `{inner: 20mm, outer: 15mm, top: 15mm, bottom: 18mm}`, or a printer such as `lulu`"
        raise Fault("wrong-value", value.span, "these margins do not say which side each is for", hint)
    return tuple(names)


def _type_size(text: Text) -> float:
    match = re.fullmatch(r"([0-9]{1,2}(?:[.,][0-9]{1,3})?)\s*(?:pts?|points?)?", text.casefold())
    if match and _SMALLEST_TYPE <= (size := float(match[1].replace(",", "."))) <= _LARGEST_TYPE:
        return size
    hint = f"write a size from {_SMALLEST_TYPE}pt to {_LARGEST_TYPE}pt"
    raise Fault("wrong-value", text.span, f"`{text}` is not a size of type for a book", hint)


class PageSetup(Content):
    """A component whose text flows over pages of one shape."""

    columns: Annotated[int, whole(1, 3)] = 1
    """The number of columns on a page, from 1 to 3."""
    type_size: Annotated[float, parsed_by(_type_size)] | None = None
    """The size of the text, such as 10pt. Headings and tables follow it."""
    margins: Annotated[Margins | tuple[Text, ...], PlainValidator(_margins)] = ()
    """One measure such as 15mm; {inner, outer, top, bottom}; or the names of printers, such as [lulu, kdp]."""
    tabs: Flag = True
    """Whether each chapter has a numbered tab on the edge of its pages. By default, as the look has it."""

    def frames(self, game: Game, report: Report) -> dict[int, PageFrame]:
        """Give the frame of its pages, by the fewest pages that need it: a thicker book has a wider gutter."""
        has_tabs = self.tabs if "tabs" in self.model_fields_set else game.look.tabs
        usual = replace(PageFrame.of(self.size, tabs=True), columns=self.columns, has_tabs=has_tabs)
        if self.columns > 1:  # One column needs wide margins on a large page, to keep its lines short.
            side = min(usual.inner, _WIDEST_MARGIN)
            end = min(usual.top, _WIDEST_MARGIN)
            usual = replace(usual, inner=side, outer=min(usual.outer, _WIDEST_MARGIN), top=end, bottom=end)
        if self.type_size:
            usual = replace(usual, type_size=self.type_size, has_own_type_size=True)
        if isinstance(self.margins, Margins):
            frames = {1: self._with_measures(usual, self.margins)}
        elif self.margins:
            frames = _for_printers(usual, [printer_named(game, name, report) for name in self.margins])
        else:
            frames = {1: usual}
        self._require_room(frames[1])
        return {pages: frame for pages, frame in frames.items() if frame.measure >= _NARROWEST_COLUMN or pages == 1}

    def _with_measures(self, usual: PageFrame, margins: Margins) -> PageFrame:
        safe = SAFE_ZONE if self.safe is None else self.safe
        given = {side: length for side, length in margins if length is not None}
        for side, length in given.items():
            if length < safe:
                message = f"a margin of {length:.3g} mm would put text within {safe:g} mm of the cut"
                hint = "widen it; a number with no unit is in millimetres, so write inches as `0.75in`"
                raise Fault("wrong-value", margins.span_of(side), message, hint)
        frame = replace(usual, safe=safe, **given)
        return replace(
            frame,
            bottom=max(frame.bottom, safe + _LEAST_FOLIO_ROOM),
            has_tabs=frame.has_tabs and frame.outer >= safe + _TAB_ROOM,
        )

    def _require_room(self, frame: PageFrame) -> None:
        if self.margins and (frame.measure < _NARROWEST_COLUMN or frame.depth < _SHALLOWEST_PAGE):
            room = f"{max(frame.measure, 0):.0f} × {max(frame.depth, 0):.0f} mm"
            message = f"these margins leave {room} for the text"
            raise Fault("wrong-value", self.span_of("margins"), message, "narrow them, or choose a larger `size`")
        if self.columns > 1 and frame.column_measure < _NARROWEST_COLUMN:
            message = f"each column would be only {frame.column_measure:.0f} mm wide"
            raise Fault("wrong-value", self.span_of("columns"), message, "use fewer, or choose a larger `size`")


def _for_printers(usual: PageFrame, printers: list[PrinterSpec]) -> dict[int, PageFrame]:
    """Widen the usual margins until all text, folios and tabs too, is where each of those printers wants it."""
    safe = max(printer.safe_zone for printer in printers) + _OVERHANG
    frame = replace(
        usual,
        safe=safe,
        top=max(usual.top, safe + _HEAD_ROOM),
        bottom=max(usual.bottom, safe + _HEAD_ROOM),
        outer=max(usual.outer, safe + _TAB_ROOM if usual.has_tabs else safe),
    )
    steps = {step.most_pages + 1 for printer in printers if printer.books for step in printer.books.gutters}
    frames: dict[int, PageFrame] = {}
    for pages in sorted({1, *steps}):
        inner = max(usual.inner, safe, *(printer.gutter(pages) + _OVERHANG for printer in printers))
        if all(inner > thinner.inner for thinner in frames.values()):
            frames[pages] = replace(frame, inner=inner)
    return frames

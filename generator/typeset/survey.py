"""Measures a laid-out page. WeasyPrint's boxes are not a public interface: only this and `tags` read them."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

from generator.artifacts.proof import Line, Matrix
from generator.geometry.sizes import Area, Size
from generator.model.theme import LIGHT_LUMINANCE, SMALLEST_LIGHT_TYPE, SMALLEST_TYPE, luminance

MM = 96 / 25.4  # CSS pixels
TOLERANCE = 0.15  # mm
_SIDES = ("left", "top", "right", "bottom")


@dataclass(frozen=True)
class Run:
    """Some text on one line. Lengths are in millimetres, sizes in points."""

    text: str
    size: float
    floor: float
    family: str
    place: int | None
    area: Area
    box_id: int  # The `id` of its box, which leads to its mark in the PDF.
    holder: Hashable  # The placed box around it, which is the same on every card of a template; None in the flow.
    is_content: bool  # It is the author's text, and must all be printed.
    is_heading: bool
    is_decoration: bool  # It is hidden from screen readers.
    is_in_a_fan: bool  # It is on a specimen that a `z-index` stacks with others, like the cards on the back of a box.
    scale: float  # By which transforms enlarge it.
    tracking: float = 0  # Its `letter-spacing`, in ems.
    is_drawn: bool = False  # It stands for the words of an `svg` element, which only the PDF can tell.

    @property
    def has_words(self) -> bool:
        """Whether it has a letter or a digit, and is not only a bullet, a leader or a dingbat."""
        return any(character.isalnum() for character in self.text)

    @property
    def quoted(self) -> str:
        return f"“{self.text.strip()[:40]}”"


@dataclass
class Room:
    """A box that its content must stay in."""

    fit: int | None  # Its `data-fit` number; None if it cannot shrink.
    place: int | None
    em: float = 1.0  # Its type size, as a share of its parent's.
    right: float = 0
    bottom: float = 0
    width: float = 1
    height: float = 1
    too_wide: float = 0
    too_tall: float = 0
    squeeze: float = 1  # The scale at which its widest content would fit.
    culprit: int | None = None  # The place of the first thing that sticks out.
    runs: list[Run] = field(default_factory=list)
    holder: Hashable = None  # As for a run, if this is the room that the page's edges leave to a placed box.

    @property
    def overflows(self) -> bool:
        return max(self.too_wide, self.too_tall) > TOLERANCE

    def hold(self, box: Any, limit: float, place: int | None) -> None:
        right, bottom = (box.border_box_x() + box.border_width()) / MM, (box.border_box_y() + box.border_height()) / MM
        excess = right - _hanging_width(box) / MM - min(self.right, limit)
        if self.culprit is None and max(excess, bottom - self.bottom) > TOLERANCE:
            self.culprit = place
        self.too_tall, self.too_wide = max(self.too_tall, bottom - self.bottom), max(self.too_wide, excess)
        if excess > TOLERANCE:
            self.squeeze = min(self.squeeze, 1 - excess / max(box.border_width() / MM, excess))


@dataclass(frozen=True)
class _Context:
    rooms: tuple[Room, ...]
    limit: float  # The right edge of the nearest block.
    place: int | None = None
    heading: bool = False
    title: bool = False
    verified: bool = False  # Its place came from `data-at`.
    decoration: bool = False
    fanned: bool = False
    holder: Hashable = None
    measured: bool = True
    turned: bool = False  # Its boxes are not where they print, so only those of one room can be compared.
    repeated: bool = False
    margin: bool = False
    smallest: float = 0  # The type size that a template asks to keep, in points.
    raised: float = 1  # The size of a superscript or a subscript, as a share of its line's. The floor is the line's.
    matrix: Any = None  # Of all the transforms around it, in CSS pixels.


def letters(text: str) -> int:
    """A count that hyphenation, spacing and capitals do not change."""
    return sum(character.isalnum() for character in text.upper().casefold())


class Survey:
    def __init__(self, page: Any) -> None:
        box = page._page_box
        self.width, self.height = page.width / MM, page.height / MM
        self.runs: list[Run] = []
        self.drawings: list[Run] = []  # One for each `svg` element.
        self.lines: list[Line] = []
        self.reductions: list[tuple[Any, int | None]] = []  # Of the miniatures, each with its place.
        self.printed: Counter[int] = Counter()  # The letters printed for each place.
        self.closing_heading: Run | None = None  # A heading with nothing under it on this page.
        self._root = box.children[0].element
        self.rooms = [_room(box, None, None)]
        self.rooms[0].bottom = min(self.rooms[0].bottom, self.height)
        for child in box.children:
            margin = isinstance(child, boxes.MarginBox)
            room = _room(child, None, None) if margin else self.rooms[0]
            holder = "margins" if margin else None
            self._visit(child, box, _Context((room,), room.right, repeated=margin, margin=margin, holder=holder))

    def _visit(self, box: Any, parent: Any, context: _Context) -> None:
        if isinstance(box, AbsolutePlaceholder):
            box = box._box
        if isinstance(box, boxes.TextBox):
            self._text(box, context)
            return
        if isinstance(box, boxes.ReplacedBox):
            self.closing_heading = None
        if context.measured and not box.is_absolutely_positioned():
            room = context.rooms[-1]
            if isinstance(box, boxes.LineBox | boxes.TableBox | boxes.ReplacedBox):
                room.hold(box, context.limit, context.place)
            elif isinstance(box, boxes.BlockBox) and (room.fit is not None or "data-fit" in _attributes(box)):
                # In height only: a panel may reach into the margins on purpose.
                room.too_tall = max(room.too_tall, (box.border_box_y() + box.border_height()) / MM - room.bottom)
        if box.element is not None and box.element is not parent.element:
            context = self._entered(box, parent, context)
        elif box.element_tag != parent.element_tag and _is_placed(box):  # A `::before` or an `::after`.
            context = replace(context, holder=_placing(box))
        if isinstance(box, boxes.ReplacedBox) and box.element_tag.endswith("}svg"):
            self._drawing(box, context)
        if isinstance(box, boxes.BlockContainerBox) and not box.is_table_wrapper:  # A wrapper grows with its table.
            context = replace(context, limit=(box.padding_box_x() + box.padding_width()) / MM)
        for child in getattr(box, "children", ()):
            self._visit(child, box, context)

    def _entered(self, box: Any, parent: Any, context: _Context) -> _Context:
        attributes, tag = box.element.attrib, box.element_tag
        if (place := _number(attributes.get("data-at") or attributes.get("data-from"))) is not None:
            context = replace(context, place=place, verified="data-at" in attributes)
        elif isinstance(parent, boxes.FootnoteAreaBox):  # A footnote has left the paragraph that it was written in.
            context = replace(context, place=_written_places(self._root).get(box.element), verified=True)
        if tag == "h1":
            context = replace(context, title=True)
        if attributes.get("aria-hidden") == "true":
            context = replace(context, decoration=True)
        if attributes.get("role") == "figure" and box.style["z_index"] != "auto":
            context = replace(context, fanned=True)
        if _is_placed(box):
            context = replace(context, holder=_placing(box))
        if tag in ("h2", "h3", "h4") or "caption" in attributes.get("class", "").split():
            context = replace(context, heading=True)
        if re.fullmatch(r"[0-9]+(\.[0-9]+)?", smallest := attributes.get("data-smallest", "")):
            context = replace(context, smallest=float(smallest))
        if tag in ("sup", "sub"):
            context = replace(context, raised=context.raised * box.style["font_size"] / parent.style["font_size"])
        if reduction := getattr(box, "reduction", None):
            self.reductions.append((reduction, context.place))
        if tag == "thead":
            context = replace(context, repeated=True)
        if box.style["transform"]:
            context = replace(context, measured=False, turned=True)
        if matrix := box.transformation_matrix:
            context = replace(context, matrix=matrix @ context.matrix if context.matrix else matrix)
        if box.is_absolutely_positioned() and context.turned:
            context = replace(context, measured=False)
        elif box.is_absolutely_positioned():
            # What is placed by hand may leave the page's margins, but not its edges.
            edges = Room(None, context.place, right=self.width, bottom=self.height, holder=context.holder)
            self.rooms.append(edges)
            context = replace(context, rooms=(*context.rooms, edges))
        fit, clips = _number(attributes.get("data-fit")), box.style["overflow"] != "visible"
        if (fit is not None or clips) and isinstance(box, boxes.BlockContainerBox) and "::" not in tag:
            room = _room(box, fit, context.place)
            room.em = box.style["font_size"] / parent.style["font_size"]
            self.rooms.append(room)
            context = replace(context, rooms=(*context.rooms, room), measured=context.measured or fit is not None)
        return context

    def _drawing(self, box: Any, context: _Context) -> None:
        run = Run(
            text="",
            size=0,
            floor=0,
            family="",
            place=context.place,
            area=Area(0, 0, Size(0, 0)),
            box_id=id(box),
            holder=context.holder,
            is_content=False,
            is_heading=False,
            is_decoration=context.decoration,
            is_in_a_fan=context.fanned,
            scale=1,
            is_drawn=True,
        )
        self.drawings.append(run)

    def _text(self, box: Any, context: _Context) -> None:
        if not box.text.strip() or box.style["visibility"] != "visible":
            return
        generated = context.margin or "::" in box.element_tag.replace("::first-letter", "")
        if context.place is not None and not context.repeated and not generated:
            self.printed[context.place] += letters(box.text)
        style, size = box.style, box.style["font_size"]
        # The line's box is taller than its letters.
        top, bottom = box.position_y + box.baseline - 0.75 * size, box.position_y + box.baseline + 0.2 * size
        smallest = SMALLEST_LIGHT_TYPE if _is_light(style["color"]) else SMALLEST_TYPE
        run = Run(
            text=box.text,
            size=round(size * 0.75, 3),
            floor=max(context.smallest, smallest) * context.raised,
            family=style["font_family"][0],
            place=context.place,
            area=Area(box.position_x / MM, self.height - bottom / MM, Size(box.width / MM, (bottom - top) / MM)),
            box_id=id(box),
            holder=context.holder,
            is_content=context.verified and not generated and not context.decoration,
            is_heading=(context.heading or context.title) and not generated,
            is_decoration=context.decoration,
            is_in_a_fan=context.fanned,
            scale=math.sqrt(abs(context.matrix.determinant)) if context.matrix else 1,
            tracking=style["letter_spacing"] / size if size and style["letter_spacing"] != "normal" else 0,
        )
        self.runs.append(run)
        if not generated:
            face, turn = (run.family, style["font_weight"], size / MM), context.matrix and self._turn(context.matrix)
            self.lines.append(Line(box.text, run.place, run.area, *face, box.justification_spacing / MM, turn))
        if not context.repeated:
            self.closing_heading = run if context.heading else None
        for room in context.rooms:
            room.runs.append(run)

    def _turn(self, matrix: Any) -> Matrix:
        """The same transform, in millimetres from the foot of the page."""
        a, b, c, d, e, f = matrix.values
        return a, -b, -c, d, c * self.height + e / MM, (1 - d) * self.height - f / MM


def _hanging_width(box: Any) -> float:
    """The spaces at which a listing's line wraps may pass its edge. They are as wide as its letters."""
    last = box.children[-1] if isinstance(box, boxes.LineBox) and box.children else None
    if not isinstance(last, boxes.TextBox) or last.element_tag != "pre" or not last.text:
        return 0
    return float(last.width * (1 - len(last.text.rstrip(" ")) / len(last.text)))


def _is_light(colour: Any) -> bool:
    if colour.space in ("srgb", "hsl", "hwb"):
        return luminance(*(max(0, level or 0) for level in colour.to("srgb").coordinates)) > LIGHT_LUMINANCE
    # The parser converts none of the others to RGB, but the first number of these is their lightness.
    lightness: float = colour.coordinates[0] or 0
    return lightness > {"lab": 65, "lch": 65, "oklab": 0.7, "oklch": 0.7}.get(colour.space, math.inf)


def _is_placed(box: Any) -> bool:
    """Whether CSS takes a box from where the flow of the text would put it."""
    style = box.style
    if style["position"] == "relative" and any(style[side] != "auto" for side in _SIDES):
        return True
    return bool(box.is_absolutely_positioned() or style["transform"])


def _placing(box: Any) -> Hashable:
    """What tells a placed box from the others of its template. Its size and its colours may vary from card to card."""
    return box.element_tag, repr([box.style[name] for name in (*_SIDES, "transform")])


def _attributes(box: Any) -> Any:
    return {} if box.element is None else box.element.attrib


def _number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() else None


def _room(box: Any, fit: int | None, place: int | None) -> Room:
    width, height = box.width / MM, box.height / MM
    right, bottom = box.content_box_x() / MM + width, box.content_box_y() / MM + height
    return Room(fit, place, right=right, bottom=bottom, width=width, height=height)


@lru_cache(maxsize=1)
def _written_places(root: Any) -> dict[Any, int | None]:
    """The place of each element of a document that is in one with `data-at`. The innermost comes last, and wins."""
    holders = root.iterfind(".//*[@data-at]")
    return {element: _number(holder.get("data-at")) for holder in holders for element in holder.iter()}


def letters_written(document: Any) -> Counter[int]:
    """The letters that the HTML holds for each place, to compare with `Survey.printed`."""
    written: Counter[int] = Counter()

    def visit(element: Any, place: int | None) -> None:
        if not isinstance(element.tag, str) or element.tag in ("thead", "style", "textarea") or "}" in element.tag:
            return
        place = own if (own := _number(element.get("data-at"))) is not None else place
        if place is not None:
            written[place] += letters("".join([element.text or "", *(child.tail or "" for child in element)]))
        for child in element:
            visit(child, place)

    visit(document._html.etree_element, None)
    return written

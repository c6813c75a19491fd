"""Measures a laid-out page, from its boxes."""

from __future__ import annotations

import math
import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

from generator.artifacts.proof import Line, Matrix
from generator.geometry.sizes import Area, Size
from generator.model.theme import LIGHT_LUMINANCE, SMALLEST_LIGHT_TYPE, SMALLEST_TYPE, luminance
from generator.typeset.measures import TOLERANCE, Survey, TextFrame, TextRun

MM = 96 / 25.4  # CSS pixels
NEXT_PART = "next part"  # A comment, which goes between the faces of one layout.
_SIDES = ("left", "top", "right", "bottom")


@dataclass(frozen=True)
class _Ancestry:
    """What a box takes from those around it."""

    frames: tuple[TextFrame, ...]
    limit: float  # The right edge of the nearest block.
    place: int | None = None
    heading: bool = False
    title: bool = False
    verified: bool = False  # Its place came from `data-at`.
    decoration: bool = False
    fanned: bool = False
    holder: str | None = None
    layer: int | None = None  # The place of the layer around it.
    measured: bool = True
    turned: bool = False  # Its boxes are not where they print, so only those of one frame can be compared.
    repeated: bool = False
    margin: bool = False
    smallest: float = 0  # The type size that a template asks to keep, in points.
    raised: float = 1  # The size of a superscript or a subscript, as a share of its line's. The floor is the line's.
    matrix: Any = None  # Of all the transforms around it, in CSS pixels.


def _count_letters(text: str) -> int:
    """A count that hyphenation, spacing and capitals do not change."""
    return sum(character.isalnum() for character in text.upper().casefold())


def survey_page(page: Any) -> Survey:
    """Measure the text of a page, and the boxes that must hold it."""
    return _Surveyor(page).survey


class _Surveyor:
    """Walks the boxes of one page, and fills its survey."""

    def __init__(self, page: Any) -> None:
        box = page._page_box
        self.width = page.width / MM
        self.height = page.height / MM
        self._root = box.children[0].element
        body = _frame(box, None, None)
        body.bottom = min(body.bottom, self.height)
        self.survey = Survey(frames=[body])
        for child in box.children:
            if isinstance(child, boxes.MarginBox):
                margin = _frame(child, None, None)
                context = _Ancestry((margin,), margin.right, repeated=True, margin=True, holder="margins")
            else:
                context = _Ancestry((body,), body.right)
            self._visit(child, box, context)

    def _visit(self, box: Any, parent: Any, context: _Ancestry) -> None:
        if isinstance(box, AbsolutePlaceholder):
            box = box._box
        if isinstance(box, boxes.TextBox):
            self._text(box, context)
            return
        if isinstance(box, boxes.ReplacedBox):
            self.survey.closing_heading = None
        if context.measured and not box.is_absolutely_positioned():
            frame = context.frames[-1]
            if isinstance(box, boxes.LineBox | boxes.TableBox | boxes.ReplacedBox):
                _hold(frame, box, context.limit, context.place)
            elif isinstance(box, boxes.BlockBox) and (frame.fit is not None or "data-fit" in _attributes(box)):
                # In height only: a panel may reach into the margins on purpose.
                frame.too_tall = max(frame.too_tall, (box.border_box_y() + box.border_height()) / MM - frame.bottom)
        if box.element is not None and box.element is not parent.element:
            context = self._entered(box, parent, context)
        elif box.element_tag != parent.element_tag and _is_placed(box):  # A `::before` or an `::after`.
            context = replace(context, holder=_placing(box))
        if isinstance(box, boxes.ReplacedBox) and box.element_tag.endswith("}svg"):
            self.survey.drawings.append(_blank_run(box, context))
        if isinstance(box, boxes.BlockContainerBox) and not box.is_table_wrapper:  # A wrapper grows with its table.
            context = replace(context, limit=(box.padding_box_x() + box.padding_width()) / MM)
        for child in box.children:
            self._visit(child, box, context)
        if getattr(box, "goes_on", False) and self.survey.closing_heading:  # A column, with more to come.
            self.survey.stranded.append(self.survey.closing_heading)

    def _entered(self, box: Any, parent: Any, context: _Ancestry) -> _Ancestry:
        attributes = box.element.attrib
        tag = box.element_tag
        if (place := _number(attributes.get("data-at") or attributes.get("data-from"))) is not None:
            context = replace(context, place=place, verified="data-at" in attributes)
        elif isinstance(parent, boxes.FootnoteAreaBox):  # A footnote has left the paragraph that it was written in.
            context = replace(context, place=_written_places(self._root).get(box.element), verified=True)
        if "data-layer" in attributes and place is not None:
            context = replace(context, layer=place)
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
            self.survey.reductions.append((reduction, context.place))
        if "data-fills" in attributes:
            foot = self.height - (box.border_box_y() + box.border_height()) / MM
            size = Size(box.border_width() / MM, box.border_height() / MM)
            self.survey.thumbnails.append(Area(box.border_box_x() / MM, foot, size))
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
            edges = TextFrame(None, context.place, right=self.width, bottom=self.height, holder=context.holder)
            self.survey.frames.append(edges)
            context = replace(context, frames=(*context.frames, edges))
        fit = _number(attributes.get("data-fit"))
        clips = box.style["overflow"] != "visible"
        if (fit is not None or clips) and isinstance(box, boxes.BlockContainerBox) and "::" not in tag:
            frame = _frame(box, fit, context.place)
            frame.is_layer = "data-layer" in attributes
            frame.em = box.style["font_size"] / parent.style["font_size"]
            self.survey.frames.append(frame)
            context = replace(context, frames=(*context.frames, frame), measured=context.measured or fit is not None)
        return context

    def _text(self, box: Any, context: _Ancestry) -> None:
        if not box.text.strip() or box.style["visibility"] != "visible":
            return
        generated = context.margin or "::" in box.element_tag.replace("::first-letter", "")
        if context.place is not None and not context.repeated and not generated:
            printed = self.survey.printed
            printed[context.place] = printed.get(context.place, 0) + _count_letters(box.text)
        style = box.style
        size = style["font_size"]
        # The line's box is taller than its letters.
        top = box.position_y + box.baseline - 0.75 * size
        bottom = box.position_y + box.baseline + 0.2 * size
        smallest = SMALLEST_LIGHT_TYPE if is_light(style["color"]) else SMALLEST_TYPE
        run = TextRun(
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
            layer=context.layer,
            scale=math.sqrt(abs(context.matrix.determinant)) if context.matrix else 1,
            tracking=style["letter_spacing"] / size if size and style["letter_spacing"] != "normal" else 0,
        )
        self.survey.runs.append(run)
        if not generated:
            face = (run.family, style["font_weight"], size / MM)
            turn = context.matrix and self._turn(context.matrix)
            self.survey.lines.append(Line(box.text, run.place, run.area, *face, box.justification_spacing / MM, turn))
        if not context.repeated:
            self.survey.closing_heading = run if context.heading else None
        for frame in context.frames:
            frame.runs.append(run)

    def _turn(self, matrix: Any) -> Matrix:
        """The same transform, in millimetres from the foot of the page."""
        a, b, c, d, e, f = matrix.values
        return a, -b, -c, d, c * self.height + e / MM, (1 - d) * self.height - f / MM


def _blank_run(box: Any, context: _Ancestry) -> TextRun:
    """Make the run of an `svg` element, whose words only the PDF can tell."""
    return TextRun(context.place, id(box), context.holder, context.decoration, context.fanned, is_drawn=True)


def _hold(frame: TextFrame, box: Any, limit: float, place: int | None) -> None:
    """Note by how much a box sticks out of its frame, or past `limit` on the right."""
    right = (box.border_box_x() + box.border_width()) / MM
    too_wide = right - _hanging_width(box) / MM - min(frame.right, limit)
    too_tall = (box.border_box_y() + box.border_height()) / MM - frame.bottom
    if frame.culprit is None and max(too_wide, too_tall) > TOLERANCE:
        frame.culprit = place
    frame.too_tall = max(frame.too_tall, too_tall)
    frame.too_wide = max(frame.too_wide, too_wide)
    if too_wide > TOLERANCE and not isinstance(box, boxes.InlineReplacedBox):  # Its line tells how much to shrink.
        frame.squeeze = min(frame.squeeze, 1 - too_wide / max(box.border_width() / MM, too_wide))


def _hanging_width(box: Any) -> float:
    """Measure the spaces at which a listing's line wraps, which may pass its edge."""
    last = box.children[-1] if isinstance(box, boxes.LineBox) and box.children else None
    if not isinstance(last, boxes.TextBox) or last.element_tag != "pre" or not last.text:
        return 0
    return float(last.width * (1 - len(last.text.rstrip(" ")) / len(last.text)))


def is_light(colour: Any) -> bool:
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


def _placing(box: Any) -> str:
    """What tells a placed box from the others of its template. Its size and its colours may vary from card to card."""
    return repr([box.element_tag, *(box.style[name] for name in (*_SIDES, "transform"))])


def _attributes(box: Any) -> Any:
    return {} if box.element is None else box.element.attrib


def _number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() else None


def _frame(box: Any, fit: int | None, place: int | None) -> TextFrame:
    width = box.width / MM
    height = box.height / MM
    right = box.content_box_x() / MM + width
    bottom = box.content_box_y() / MM + height
    return TextFrame(fit, place, right=right, bottom=bottom, width=width, height=height)


@lru_cache(maxsize=1)
def _written_places(root: Any) -> dict[Any, int | None]:
    """The place of each element of a document that is in one with `data-at`. The innermost comes last, and wins."""
    holders = root.iterfind(".//*[@data-at]")
    return {element: _number(holder.get("data-at")) for holder in holders for element in holder.iter()}


def letters_written(document: Any) -> list[Counter[int]]:
    """The letters that each part's HTML holds for each place, to compare with `Survey.printed`."""
    written = [Counter[int]()]

    def visit(element: Any, place: int | None) -> None:
        if not isinstance(element.tag, str) and element.text == NEXT_PART:
            written.append(Counter())
        if not isinstance(element.tag, str) or element.tag in ("thead", "style", "textarea") or "}" in element.tag:
            return
        place = own if (own := _number(element.get("data-at"))) is not None else place
        if place is not None:
            written[-1][place] += _count_letters(
                "".join([element.text or "", *(child.tail or "" for child in element)])
            )
        for child in element:
            visit(child, place)

    visit(document._html.etree_element, None)
    return written

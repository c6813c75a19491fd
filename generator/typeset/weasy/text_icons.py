"""Gives an icon the colour of the text around it, and carries it into running heads and bookmarks.

Only the cascade knows that colour, and WeasyPrint copies nothing but text from a heading. So this wraps its private
handler of `img`, and the functions that copy a heading.
"""

from __future__ import annotations

import json
import re
from dataclasses import asdict, dataclass
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import html
from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure import boxes, build

from generator.model.icons import spaced_names
from generator.typeset.weasy.fetcher import BASE_URL, INK_QUERY
from generator.typeset.weasy.survey import is_light

_JOINER = "\u2060"
_MARK = re.compile("\ufdd0(.*?)\ufdd1")  # Noncharacters, which no text holds.
_MEASURES = ("width", "height", "margin_top", "margin_right", "margin_bottom", "margin_left")

_handle_img = html.HTML_HANDLERS["img"]
_extract_text = boxes.Box.extract_text
_content_to_boxes = build.content_to_boxes
_compute_bookmark_label = build.compute_bookmark_label


@dataclass(frozen=True)
class _Icon:
    """An icon as its `img` element describes it."""

    name: str
    on_light: str
    on_dark: str
    measures: dict[str, float]  # In ems.

    @classmethod
    def of(cls, box: Any) -> _Icon:
        lengths = {name: box.style[name] for name in _MEASURES if getattr(box.style[name], "unit", "") == "px"}
        measures = {name: length.value / (box.style["font_size"] or 1) for name, length in lengths.items()}
        return cls(box.element.get("alt", ""), box.element.get("src", ""), box.element.get("data-on-dark"), measures)

    def image(self, style: Any, get_image: Any) -> Any:
        colour = style["color"]
        levels = colour.to("srgb").coordinates if colour.space in ("srgb", "hsl", "hwb") else [is_light(colour)] * 3
        ink = bytes(round(255 * min(1, max(0, level or 0))) for level in levels).hex()
        return get_image(url=f"{BASE_URL}{self.on_dark if is_light(colour) else self.on_light}{INK_QUERY}{ink}")


def draw_text_icons() -> None:
    """Have WeasyPrint treat the icons of every layout to come as letters."""
    html.HTML_HANDLERS["img"] = _handle_icon
    boxes.Box.extract_text = _extract_text_and_icons
    build.content_to_boxes = _content_with_icons
    build.compute_bookmark_label = _compute_spoken_label


def _is_icon(element: Any) -> bool:
    return element is not None and element.tag == "img" and "data-on-dark" in element.attrib


def _handle_icon(element: Any, box: Any, get_image: Any, base_url: str) -> Any:
    if not _is_icon(element):
        return _handle_img(element, box, get_image, base_url)
    image = _Icon.of(box).image(box.style, get_image)
    return [html.make_replaced_box(element, box, image)] if image else []


def _extract_text_and_icons(box: Any, part: str) -> Any:
    """Give the text of a box, in which each icon is a mark that describes it."""
    if box.element is None or not any(map(_is_icon, box.element.iter("img"))):
        return _extract_text(box, part)
    box = box.deepcopy()
    for parent in [each for each in box.descendants() if isinstance(each, boxes.ParentBox)]:
        parent.children = [_mark(child, parent) if _is_icon(child.element) else child for child in parent.children]
    return _extract_text(box, part)


def _mark(icon: Any, parent: Any) -> Any:
    return boxes.TextBox.anonymous_from(parent, f"\ufdd0{json.dumps(asdict(_Icon.of(icon)))}\ufdd1")


def _content_with_icons(style: Any, parent: Any, depth: Any, counters: Any, get_image: Any, *others: Any) -> Any:
    """Make the boxes of a `content` property, with a picture for each mark."""
    content = []
    for box in _content_to_boxes(style, parent, depth, counters, get_image, *others):
        if not isinstance(box, boxes.TextBox) or not _MARK.search(box.text):
            content.append(box)
            continue
        for index, piece in enumerate(_MARK.split(box.text)):
            if index % 2:
                content += _picture(_Icon(**json.loads(piece)), parent, get_image)
            elif piece:
                content.append(boxes.TextBox.anonymous_from(parent, piece))
    return content


def _picture(icon: _Icon, parent: Any, get_image: Any) -> list[Any]:
    image = icon.image(parent.style, get_image)
    if image is None:
        return []
    style = parent.style.anonymous_style.copy()
    for name, ems in icon.measures.items():
        style[name] = Dimension(ems * style["font_size"], "px")
    return [boxes.InlineReplacedBox("img", style, Element("img", alt=icon.name), image)]


def _compute_spoken_label(element: Any, box: Any, *others: Any) -> None:
    _compute_bookmark_label(element, box, *others)
    if box.bookmark_label and _MARK.search(box.bookmark_label):
        marked = _MARK.sub(lambda mark: f"\0{json.loads(mark[1])['name']}\0", box.bookmark_label)
        box.bookmark_label = spaced_names(marked.replace(_JOINER, ""))

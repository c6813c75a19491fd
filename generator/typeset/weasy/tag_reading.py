"""Gathers the painted pages into one tag for each HTML element, however many lines and pages it runs over."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

from generator.typeset.tags.roles import alternative, tag_for
from generator.typeset.tags.tree import Annotation, MarkedContent, Tag

_POINTS = 0.75  # In a CSS pixel.


@dataclass(frozen=True)
class _Enclosing:
    """What a box takes from those around it."""

    tag: Tag
    element: Any = None
    link: Tag | None = None
    silent: bool = False
    shown: bool = False  # Within a specimen, whose headings are not those of the document.
    navigation: bool = False
    turned: bool = False  # Its boxes are not where they print.


class TagReader:
    """Builds the tree of a document, a page at a time."""

    def __init__(self) -> None:
        self.root = Tag("Document")
        self.margins: set[tuple[int, int]] = set()  # The page and mark of each running head, folio and tab.
        self.undescribed: list[str] = []
        self.sources: dict[MarkedContent, Any] = {}  # The HTML element that holds each text.
        self._tags: dict[Any, Tag | None] = {}
        self._ranks: dict[Any, int] = {}
        self._last: MarkedContent | None = None
        self._page = -1
        self._height = 0.0
        self._marks: dict[Any, Any] = {}

    def add(self, page: Any, marks: dict[Any, Any]) -> None:
        """Read the next page, whose boxes were painted with those marks."""
        self._page += 1
        self._height = page.height
        self._marks = marks
        for box in page._page_box.children:
            margin = isinstance(box, boxes.MarginBox)
            if margin:
                self.margins |= {(self._page, marks[inner]["mcid"]) for inner in box.descendants() if inner in marks}
            elif box.element is not None and box.element not in self._ranks:
                self._ranks |= {element: rank for rank, element in enumerate(box.element.iter(), len(self._ranks))}
            self._visit(box, _Enclosing(self.root, silent=margin))

    def _visit(self, box: Any, context: _Enclosing) -> None:
        if isinstance(box, AbsolutePlaceholder):
            box = box._box
        if isinstance(box, boxes.TextBox):
            self._painted(box, context, box.text)
            return
        if box.element is not None and box.element is not context.element:
            context = self._entered(box, context)
        if (box.element_tag or "").endswith("::marker") and context.tag.role in ("LI", "TOCI") and not context.silent:
            context.tag.kids.append(label := Tag("Lbl"))
            context = replace(context, tag=label)
        context = self._annotated(box, context)
        if isinstance(box, boxes.ReplacedBox):
            self._picture(box, context)
        # Text that is placed by hand has lines of its own, which part it from the words on both sides.
        self._end_line(box)
        for child in box.children:
            self._visit(child, context)
        self._end_line(box)

    def _entered(self, box: Any, context: _Enclosing) -> _Enclosing:
        element = box.element
        repeated = element.tag in ("thead", "tfoot") and element in self._tags
        context = replace(
            context,
            element=element,
            silent=context.silent or repeated or element.get("aria-hidden") == "true",
            shown=context.shown or element.get("role") == "figure",
            navigation=context.navigation or element.tag == "nav",
            turned=context.turned or bool(box.style["transform"]),
        )
        if element not in self._tags and not context.silent:
            self._tags[element] = self._opened(box, context)
        tag = self._tags.get(element) or context.tag
        if anchor := element.get("id"):
            tag.anchors.append((anchor, self._page))
        return replace(context, tag=tag, link=tag if tag.role == "Link" else context.link)

    def _opened(self, box: Any, context: _Enclosing) -> Tag | None:
        picture = isinstance(box, boxes.ReplacedBox)
        # Positioning makes a block of a `<span>`, which still belongs to its sentence.
        inline = isinstance(box, boxes.InlineLevelBox) or box.element.tag in ("span", "b", "i", "em", "strong")
        tag = tag_for(box.element, inline, picture, link=bool(box.link))
        if tag is None:
            return None
        tag.rank = self._ranks.get(box.element)
        if tag.role == "H" and context.shown:
            tag.role = "Div"
            tag.level = 0
        elif tag.role in ("L", "LI") and context.navigation:
            tag.role = "TOC" if tag.role == "L" else "TOCI"
            tag.attributes = {}
        elif tag.role == "Figure" and not context.turned:
            left = box.border_box_x()
            top = self._height - box.border_box_y()
            corners = left, top - box.border_height(), left + box.border_width(), top
            tag.attributes = {"O": "/Layout", "BBox": [round(length * _POINTS, 2) for length in corners]}
        context.tag.kids.append(tag)
        return tag

    def _annotated(self, box: Any, context: _Enclosing) -> _Enclosing:
        """What can be clicked or filled in is tagged even where its words are decoration."""
        if box.link_annotation:
            if not (link := context.link):
                context.tag.kids.append(link := Tag("Link"))
            link.kids.append(Annotation(self._page, box.link_annotation.number))
        if box.widget_annotation and box.widget_annotation.number:
            context.tag.kids.append(Tag("Form", [Annotation(self._page, box.widget_annotation.number)]))
            return replace(context, silent=True)  # The field says its own value.
        return context

    def _picture(self, box: Any, context: _Enclosing) -> None:
        element = box.element
        if context.tag.role == "Figure":
            self._painted(box, context, "")
        elif element.tag == "img" and "alt" not in element.attrib and not alternative(element) and not context.silent:
            self.undescribed.append(element.get("src", ""))

    def _painted(self, box: Any, context: _Enclosing, text: str) -> None:
        if box in self._marks and not context.silent and box.style["visibility"] == "visible":
            self._last = MarkedContent(self._page, self._marks[box]["mcid"], text)
            self.sources[self._last] = box.element
            context.tag.kids.append(self._last)

    def _end_line(self, box: Any) -> None:
        if isinstance(box, boxes.LineBox) and self._last:
            self._last.ends_line = True

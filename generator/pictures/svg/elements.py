"""Takes one element out of a drawing, for a picture named `file.svg#name`."""

from __future__ import annotations

import copy
import re
from dataclasses import replace
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from generator.diagnostics import Fault, Span, suggest
from generator.languages import loose_words
from generator.pictures.context import PictureContext
from generator.pictures.svg import values
from generator.pictures.svg.cleaning import DRAWN, Cleaner
from generator.pictures.svg.document import SvgFile, tag_of
from generator.pictures.svg.geometry import intersection
from generator.pictures.svg.values import Box, written

_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
# Where Inkscape, Illustrator and Affinity keep the name that the artist gave.
_LABELS = (f"{_INKSCAPE}label", "data-name", "{http://www.serif.com/}id")
_GENERATED_ID = re.compile(r"(?:g|path|rect|circle|ellipse|text|use|image|layer|svg)[\d-]+")


def element_named(document: SvgFile, name: str, span: Span) -> Element:
    """Find an element by its id or its label. Case, spaces, `-` and `_` do not matter while one element fits."""
    drawn = [element for element in document.root.iter() if tag_of(element) in (*DRAWN, "symbol")]
    name = unquote(name).strip()
    loose = loose_words(name)
    found = (
        [element for element in drawn if element.get("id") == name][:1]
        or [element for element in drawn if name in _names_of(element)]
        or [element for element in drawn if loose in map(loose_words, _names_of(element))]
    )
    # A layer often holds a group of the same name.
    outermost = [element for element in found if set(found).isdisjoint(document.ancestors(element))]
    if len(outermost) > 1:
        ids = ", ".join(f"`#{element.get('id')}`" for element in outermost[:8] if element.get("id"))
        hint = f"rename the others, or write the id of the one that is meant: {ids}" if ids else "rename the others"
        raise Fault("file-missing", span, f"`{document.name}` has {len(outermost)} elements named `{name}`", hint)
    if not outermost:
        known = [each for element in drawn for each in _names_of(element) if not _GENERATED_ID.fullmatch(each)]
        hint = suggest(name, known) if known else "give that id or label to the element that is meant"
        raise Fault("file-missing", span, f"`{document.name}` has no element `#{name}`", hint)
    return outermost[0]


def _names_of(element: Element) -> list[str]:
    return [element.attrib[key].strip() for key in ("id", *_LABELS) if key in element.attrib]


def is_layer(element: Element) -> bool:
    return element.get(f"{_INKSCAPE}groupmode") == "layer"


def fills(box: Box, page: Box) -> bool:
    """Tell whether an element was drawn for the whole page, rather than beside others on a sheet."""
    shown = intersection(box, page)
    sides = zip(values.size_of(shown), values.size_of(page), strict=True) if shown else [(0.0, 1.0)]
    return all(side > whole / 2 for side, whole in sides)


class ElementCleaner(Cleaner):
    """Copies one element with the transforms, clips and styles of its ancestors, even if they are hidden."""

    def __init__(self, document: SvgFile, element: Element, context: PictureContext, page: Box) -> None:
        self.element = element
        self.ancestors = document.ancestors(element)
        document = copy.copy(document)
        document.shown = {*self.ancestors, element}
        super().__init__(document, context, values.size_of(page))
        self.own_canvas = values.view_box(element.get("viewBox")) if tag_of(element) == "symbol" else None

    def content(self) -> Element:
        if not self.ancestors:
            return super().content()
        styles = [self.style_of(self.ancestors[0], self.document, self.initial)]
        inner = styles[0]
        for ancestor in self.ancestors[1:]:
            styles.append(self.style_of(ancestor, self.document, inner))
            inner = self.inside(ancestor, styles[-1]) if tag_of(ancestor) == "svg" else styles[-1]
        size = {}
        if self.own_canvas:
            width, height = values.size_of(self.own_canvas)
            size = {"width": written(width), "height": written(height)}
            self.own_canvas = (0, 0, width, height)
        clone = replace(inner, own=size) if tag_of(self.element) == "symbol" else None
        content = self.copy(self.element, self.document, inner, clone)
        for ancestor, style in reversed([*zip(self.ancestors, styles, strict=True)]):
            if content is None or self.own_canvas:
                break
            if tag_of(ancestor) == "svg" and ancestor is not self.document.root:
                content = self.nested(content, ancestor, style)
            content = self.with_effects(content, self.document, style)
        group = Element("g")
        group.extend([] if content is None else [content])
        return group

"""Parses an SVG file, and applies its style sheets to its elements."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from generator.diagnostics import Fault, Span
from generator.pictures.bitmaps import unreadable
from generator.pictures.svg.values import UnsupportedError
from generator.system.limits import MAX_DRAWING_DEPTH

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"

Declaration = tuple[str, str, bool]  # A property, its value, and whether it is `!important`.

_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_FONT = re.compile(r"(.*?)(?<!\S)([\d.]+(?:[a-z]+|%)|(?:x+-)?(?:small|large)|medium)(?:\s*/\s*\S+)?\s+(.+)", re.DOTALL)
_TRUE_MEDIA = re.compile(r"(?:only )?(?:all|screen)|(?:screen and )?\(prefers-color-scheme: ?light\)")
_FALSE_MEDIA = re.compile(r"(?:only )?print.*|.*\((?:prefers-|forced-colors|hover).*")
_MARKERS = ("marker-start", "marker-mid", "marker-end")
# Attributes that a browser reads only from CSS.
_ONLY_CSS = ("mix-blend-mode", "isolation", "rotate", "scale", "translate")


def tag_of(element: Element) -> str:
    """The name of an SVG element. That of an editor's own element keeps its namespace."""
    return element.tag.removeprefix(f"{{{SVG_NAMESPACE}}}") if isinstance(element.tag, str) else ""


def href_of(element: Element) -> str:
    return element.get("href", element.get(_XLINK_HREF, "")).strip()


def too_deep(name: str, span: Span) -> Fault:
    return Fault("limit", span, f"`{name}` nests groups or clones over {MAX_DRAWING_DEPTH} deep", "ungroup them")


def parse(data: bytes, name: str, span: Span) -> Element:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):  # The last two are for its encoding.
        raise unreadable(name, span) from None
    if tag_of(root) != "svg":
        raise unreadable(name, span)
    return root


class SvgFile:
    """One SVG file."""

    def __init__(self, root: Element, name: str, span: Span) -> None:
        self.root = root
        self.name = name
        self.parents = {child: parent for parent in root.iter() for child in parent}
        self.ids = {element.attrib["id"]: element for element in reversed([*root.iter()]) if "id" in element.attrib}
        level = [root]
        for _ in range(MAX_DRAWING_DEPTH):
            level = [child for element in level for child in element]
        if level:
            raise too_deep(name, span)
        self._from_sheets = _matched(root)
        self.shown: set[Element] = set()  # These are drawn even if the file hides them.

    def ancestors(self, element: Element) -> list[Element]:
        """From the root down to the element's parent."""
        found: list[Element] = []
        while element in self.parents:
            element = self.parents[element]
            found.insert(0, element)
        return found

    def declared(self, element: Element) -> dict[str, str]:
        """The element's attributes, overridden by its CSS."""
        values = {name: value.strip() for name, value in element.items() if name not in _ONLY_CSS}
        if XML_SPACE in values:
            values["white-space"] = "pre" if values[XML_SPACE] == "preserve" else "normal"
        declarations = [*self._from_sheets.get(element, ()), *_style_attribute(element.get("style", ""))]
        for name, value, _ in sorted(declarations, key=lambda declaration: declaration[2]):
            values[name] = value
        if element in self.shown:
            values |= {"display": "inline", "visibility": "visible"}
        return values


def _matched(root: Element) -> dict[Element, list[Declaration]]:
    """The declarations that the style sheets give each element, the weakest first."""
    sheets = ["".join(element.itertext()) for element in root.iter() if tag_of(element) == "style"]
    if not sheets:
        return {}
    matcher = cssselect2.Matcher()
    for sheet in sheets:
        for rule in _rules(tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True)):
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:  # A browser skips the rule too.
                continue
            declarations = [*_declarations(rule.content)]
            for selector in selectors:
                if selector.pseudo_element is None:
                    matcher.add_selector(selector, declarations)
    return {
        wrapper.etree_element: [declaration for *_, found in matcher.match(wrapper) for declaration in found]
        for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    }


def _rules(rules: Iterable[Any]) -> Iterator[Any]:
    """The rules that apply on the author's screen."""
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type != "at-rule" or rule.lower_at_keyword in ("charset", "namespace", "font-face", "page"):
            continue
        elif rule.lower_at_keyword == "media":
            if _media_applies(" ".join(tinycss2.serialize(rule.prelude).lower().split())):
                yield from _rules(tinycss2.parse_rule_list(rule.content or ()))
        elif not rule.lower_at_keyword.endswith("keyframes"):
            raise UnsupportedError(f"the CSS rule `@{rule.lower_at_keyword}`", "write its styles in the drawing itself")


def _media_applies(queries: str) -> bool:
    for query in map(str.strip, queries.split(",")):
        if _TRUE_MEDIA.fullmatch(query):
            return True
        if not _FALSE_MEDIA.fullmatch(query):
            raise UnsupportedError(f"the CSS rule `@media {query}`", "write its styles without the condition")
    return False


@lru_cache(maxsize=1024)
def _style_attribute(text: str) -> tuple[Declaration, ...]:
    return tuple(_declarations(text))


def _declarations(content: Any) -> Iterator[Declaration]:
    for item in tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True):
        if item.type == "qualified-rule":
            raise UnsupportedError("nested CSS rules", "write each rule with its whole selector")
        if item.type == "declaration":
            name = item.name if item.name.startswith("--") else item.lower_name
            value = tinycss2.serialize(token for token in item.value if token.type != "comment").strip()
            for longhand, part in _longhands(name, value).items():
                yield longhand, part, item.important


def _longhands(name: str, value: str) -> dict[str, str]:
    if name == "marker":
        return dict.fromkeys(_MARKERS, value)
    if name == "background":
        return {"background-color": value}
    if name == "text-decoration-line":
        return {"text-decoration": value}
    if name == "font-variant-caps":
        return {"font-variant": value}
    if name == "font-variation-settings" and (weight := re.search(r"wght.\s*(\d+)", value)):
        return {"font-weight": weight[1]}
    if name == "font" and (font := _FONT.fullmatch(value)):
        words = font[1].split()
        return {
            "font-style": "italic" if {"italic", "oblique"} & {*words} else "normal",
            "font-variant": "small-caps" if "small-caps" in words else "normal",
            "font-weight": next((word for word in words if word.isdigit() or word.startswith("bold")), "normal"),
            "font-size": font[2],
            "font-family": font[3],
        }
    return {name: value}

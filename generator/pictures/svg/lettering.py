"""Cleans a `text` element: its spaces, its hidden words and its styles."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from generator.pictures.svg import text, values
from generator.pictures.svg.copier import Copier
from generator.pictures.svg.document import XML_SPACE, SvgFile, href_of, tag_of
from generator.pictures.svg.geometry import add_definition
from generator.pictures.svg.shapes import SHAPES, bare_shape
from generator.pictures.svg.style import LETTERING, PAINTING, UNDRAWN_LETTERING, Style, is_painted
from generator.pictures.svg.values import UnsupportedError, written

_PRESERVING = ("pre", "pre-wrap", "break-spaces")
_WRAPPING = ("inline-size", "shape-inside")
_CASES = {"uppercase": str.upper, "lowercase": str.lower, "capitalize": str.title}
_MIRRORED_ANCHORS = {"start": "end", "end": "start"}


def cleaned_text(copier: Copier, element: Element, document: SvgFile, style: Style) -> Element | None:
    text_cleaner = _TextCleaner(copier, document)
    copy = text_cleaner.copy("text", element, style)
    text_cleaner.drop_last_space()
    if not "".join(copy.itertext()).strip():
        return None
    copy.set(XML_SPACE, "preserve")
    # Inkscape writes out the lines of the text that it wraps. Without them, a browser sets one long line.
    wrapping = [name for name in _WRAPPING if style.own.get(name, "0") not in ("0", "auto", "none")]
    if wrapping and not any("y" in child.attrib for child in copy):
        hint = "break its lines yourself, or convert it to paths"
        text_cleaner.problem = UnsupportedError(f"wrapped text (`{wrapping[0]}`)", hint)
    return copier.failing(copy, text_cleaner.problem) if text_cleaner.problem else copy


class _TextCleaner:
    """Copies the parts of one text in order, since a space may collapse into the one before it."""

    def __init__(self, copier: Copier, document: SvgFile) -> None:
        self.copier = copier
        self.document = document
        self.problem: UnsupportedError | None = None
        self._after_space = True
        self._collapsible: tuple[Element, str] | None = None  # What holds the last space, if nothing follows it.

    def copy(self, tag: str, element: Element, style: Style) -> Element:
        copy = Element(tag, self._attributes(element, style))
        if tag == "textPath":
            self._follow_path(copy, element, style)
        self._write(copy, "text", element.text, copy, style)
        for child in element:
            inner = self._inner(child, style)
            if inner is not None:
                copy.append(inner)
            if len(copy):
                self._write(copy[-1], "tail", child.tail, copy, style)
            else:
                self._write(copy, "text", child.tail, copy, style)
        return copy

    def _inner(self, element: Element, parent: Style) -> Element | None:
        tag = tag_of(element)
        if tag == "tref":
            self.problem = UnsupportedError("`tref`", "type its words in its place")
        if tag not in ("tspan", "a", "textPath") or not self.copier.applies(element):
            return None
        with self.copier.entered(element):
            style = self.copier.style_of(element, self.document, parent)
            if style.own.get("display") == "none":
                return None
            opacity = values.fraction(style.own.get("opacity"))
            faded = {name: written(opacity * float(style[name])) for name in ("fill-opacity", "stroke-opacity")}
            return self.copy("textPath" if tag == "textPath" else "tspan", element, style.adding(faded))

    def _attributes(self, element: Element, style: Style) -> dict[str, str]:
        attributes = PAINTING | style.painting() | {name: style[name] for name in LETTERING}
        if style["direction"] == "rtl":
            attributes["text-anchor"] = _MIRRORED_ANCHORS.get(style["text-anchor"], "middle")
        lines = re.findall("underline|overline|line-through", style["text-decoration"])
        attributes["text-decoration"] = " ".join(lines) or "none"
        attributes["font-style"] = "normal" if style["font-style"] == "normal" else "italic"
        for name, whole in zip(("x", "y", "dx", "dy"), style.viewport * 2, strict=True):
            if found := values.lengths(element.get(name, ""), style.font_size, whole):
                attributes[name] = written(*found)
        if any(angles := values.numbers(element.get("rotate", ""))):
            attributes["rotate"] = written(*angles)
        if length := style.across("textLength"):
            attributes["textLength"] = written(length)
            attributes["lengthAdjust"] = (
                "spacingAndGlyphs" if "Glyphs" in element.get("lengthAdjust", "") else "spacing"
            )
        shift = style.own.get("baseline-shift", "")
        if shift in ("sub", "super"):
            attributes["baseline-shift"] = shift
        elif distance := values.length(shift, style.font_size, style.font_size):
            attributes["baseline-shift"] = written(distance)
        if style.own.get("alignment-baseline", "auto") != "auto":
            attributes["alignment-baseline"] = style.own["alignment-baseline"]
        return attributes

    def _follow_path(self, copy: Element, element: Element, style: Style) -> None:
        if element.get("side") == "right":
            self.problem = UnsupportedError('`side="right"` on a text path', "reverse the path instead")
        path = bare_shape("path", Style(style.viewport, own={"d": element.get("path", "")}))
        found = self.copier.find(href_of(element), self.document)
        if path is None and found and tag_of(found[0]) in SHAPES:
            path_style = self.copier.style_in_place(*found)
            path = bare_shape(tag_of(found[0]), path_style)
            if path is not None:
                path.set("transform", values.matrix_text(values.transform(path_style.own.get("transform"))))
        if path is None:
            self.problem = UnsupportedError("text on a path that is missing", "put the text on a path again")
            return
        copy.set("href", f"#{add_definition(self.copier.definitions, path)}")
        offset = element.get("startOffset", "0").strip()
        distance = values.length(offset, style.font_size, whole=100) or 0
        copy.set("startOffset", written(distance) + ("%" if offset.endswith("%") else ""))

    def _write(self, element: Element, slot: str, words: str | None, holder: Element, style: Style) -> None:
        """Add words to the `text` or the `tail` of an element, in the style of `holder`."""
        words = re.sub("[\n\r\t]", " ", words or "")
        is_preserved = style["white-space"] in _PRESERVING
        if not is_preserved:
            words = re.sub(" +", " ", words.lstrip(" ") if self._after_space else words)
        if not words:
            return
        self._after_space = words.endswith(" ") and not is_preserved
        self._collapsible = (element, slot) if self._after_space else None
        words = _CASES.get(style["text-transform"], str)(words)
        is_seen = is_painted(holder.attrib) or "clipping" in style.inherited
        if style["visibility"] != "visible" or not is_seen or not style.font_size:
            words = self._blank(words, holder)
        for name, initial in UNDRAWN_LETTERING.items():
            if style[name] != initial and words.strip():
                self.problem = UnsupportedError(f"the CSS property `{name}`", "convert that text to paths")
        setattr(element, slot, (getattr(element, slot) or "") + words)

    def _blank(self, words: str, holder: Element) -> str:
        """Spaces as wide as some hidden words, which keep their room."""
        font_set = self.copier.context.font_set
        space = text.width_of(" ", holder, font_set)
        return " " * min(10 * len(words), round(text.width_of(words, holder, font_set) / space)) if space > 0 else ""

    def drop_last_space(self) -> None:
        if self._collapsible:
            element, slot = self._collapsible
            setattr(element, slot, getattr(element, slot).removesuffix(" "))

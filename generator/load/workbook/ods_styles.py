"""The styles of an OpenDocument workbook, as far as they strike, raise or hide something."""

from __future__ import annotations

import re
from dataclasses import replace
from xml.etree.ElementTree import Element

from generator.load.workbook.archive import attributes, tag_of
from generator.load.workbook.sheet import THINNEST, Font

_POINTS = {"pt": 1, "pc": 12, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "px": 0.75}
_DEEPEST = 20  # Of the styles that inherit from one another.


class Styles:
    """Each style is known by its family and its name, and inherits from its parent."""

    def __init__(self) -> None:
        self._own: dict[tuple[str, str], dict[str, str]] = {}
        self._inherited: dict[tuple[str, str], dict[str, str]] = {}

    def add(self, style: Element) -> None:
        given = attributes(style)
        properties = {"parent": given.get("parent-style-name", "")}
        for child in style:
            if tag_of(child).endswith("properties"):
                properties |= attributes(child)
        for name in {given.get("name", ""), given.get("display-name", "")} - {""}:
            self._own[given.get("family", ""), name] = properties

    def font(self, family: str, name: str, around: Font) -> Font:
        """The font of text in this style. What the style leaves unsaid is as in the text around it."""
        properties = self._properties(family, name)
        font = around
        lines = [properties[key] for key in ("text-line-through-style", "text-line-through-type") if key in properties]
        if lines:
            font = replace(font, struck="none" not in lines)
        if shift := properties.get("text-position", "").partition(" ")[0]:
            if re.fullmatch(r"-?[0.]+%", shift):
                font = replace(font, position="baseline")
            else:
                font = replace(font, position="lowered" if shift.startswith(("sub", "-")) else "raised")
        return font

    def hides(self, family: str, name: str) -> bool:
        """Whether a sheet, a row or a column in this style cannot be seen."""
        properties = self._properties(family, name)
        if properties.get("display") == "false":
            return True
        if properties.get("use-optimal-row-height") == "true":
            return False
        size = re.fullmatch(r"([\d.]+)(\w\w)", properties.get("row-height") or properties.get("column-width", ""))
        return size is not None and float(size[1]) * _POINTS.get(size[2], 1) <= THINNEST

    def _properties(self, family: str, name: str) -> dict[str, str]:
        if (family, name) not in self._inherited:
            properties: dict[str, str] = {}
            ancestor = name
            for _ in range(_DEEPEST):
                own = self._own.get((family, ancestor), {})
                properties = own | properties
                ancestor = own.get("parent", "")
            self._inherited[family, name] = properties
        return self._inherited[family, name]

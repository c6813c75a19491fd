"""The state of one drawing's copy, which `cleaning`, `definitions` and `lettering` all add to."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from xml.etree.ElementTree import Element

from generator.diagnostics import Fault, suggest
from generator.pictures.context import PictureContext
from generator.pictures.svg.document import SvgFile, parse, too_deep
from generator.pictures.svg.geometry import Geometry
from generator.pictures.svg.style import URL, Style
from generator.pictures.svg.values import UnsupportedError
from generator.system.limits import MAX_DRAWING_DEPTH, MAX_DRAWING_ELEMENTS, MAX_DRAWING_PATH_DATA

DEFERRED_FAULT = "data-fault"  # On what cannot be printed, which is no fault if it lies off the canvas.


def unsupported(name: str, context: PictureContext, problem: UnsupportedError) -> Fault:
    feature, hint = problem.args
    message = f"`{name}` uses {feature}, which cannot be printed"
    return Fault("svg-unsupported", context.span, message, f"{hint}, or export the drawing as PNG")


class Copier(ABC):
    """Follows a drawing's links, holds it to the limits, and keeps its definitions. `Cleaner` does the rest."""

    def __init__(self, document: SvgFile, context: PictureContext, viewport: tuple[float, float]) -> None:
        self.document = document
        self.context = context
        self.initial = Style(viewport).adding(context.variables)
        self.definitions: dict[str, Element] = {}
        self.geometry = Geometry(self.definitions, context.font_set)
        self.deferred: list[Fault] = []
        self._linked = {document.name: document}
        self._copies: dict[Element, str | None] = {}
        self._bitmaps: dict[tuple[bytes, bool], str] = {}
        self._open: list[Element] = []
        self._elements = 0
        self._path_data = 0

    @abstractmethod
    def copy(self, element: Element, document: SvgFile, parent: Style) -> Element | None: ...

    @abstractmethod
    def image(self, element: Element, document: SvgFile, style: Style) -> Element | None: ...

    @abstractmethod
    def define(self, address: str, document: SvgFile) -> str | None: ...

    def style_of(self, element: Element, document: SvgFile, parent: Style) -> Style:
        return parent.child(document.declared(element), partial(self.define, document=document))

    def style_in_place(self, element: Element, document: SvgFile) -> Style:
        """The style of a definition, which inherits from where it is written and not from where it is used."""
        style = self.initial
        for each in (*document.ancestors(element), element):
            style = self.style_of(each, document, style)
        return style

    def children(self, element: Element, document: SvgFile, style: Style) -> list[Element]:
        copies = (self.copy(child, document, style) for child in element)
        return [copy for copy in copies if copy is not None]

    @contextmanager
    def entered(self, element: Element) -> Iterator[None]:
        """Count an element against the limits, and note that it must not be drawn inside itself."""
        self._elements += 1
        self._path_data += len(element.get("d", "")) + len(element.get("points", "")) + len(element.text or "")
        name = self.document.name
        if len(self._open) >= MAX_DRAWING_DEPTH:
            raise too_deep(name, self.context.span)
        if self._elements > MAX_DRAWING_ELEMENTS or self._path_data > MAX_DRAWING_PATH_DATA:
            most = f"{MAX_DRAWING_ELEMENTS:,} elements or {MAX_DRAWING_PATH_DATA // 10**6} MB of paths"
            message = f"`{name}` draws over {most}, counting its clones"
            raise Fault("limit", self.context.span, message, "simplify it, or export it as PNG")
        self._open.append(element)
        try:
            yield
        finally:
            self._open.pop()

    def applies(self, element: Element) -> bool:
        """Whether a browser in the game's language would accept the element's conditions."""
        if element.get("requiredExtensions") not in (None, "http://www.w3.org/1999/xhtml"):
            return False
        languages = element.get("systemLanguage", self.context.language).split(",")
        return self.context.language in (language.strip().partition("-")[0] for language in languages)

    def failing(self, stand_in: Element, problem: Fault | UnsupportedError) -> Element:
        """Mark an element whose fault is raised only if it proves to be on the canvas."""
        fault = problem if isinstance(problem, Fault) else unsupported(self.document.name, self.context, problem)
        stand_in.set(DEFERRED_FAULT, str(len(self.deferred)))
        self.deferred.append(fault)
        return stand_in

    def find(self, address: str, document: SvgFile) -> tuple[Element, SvgFile] | None:
        """The element at an address. One that is missing from the same file draws nothing, as in a browser."""
        path, _, name = address.partition("#")
        if not path:
            return (document.ids[name], document) if name in document.ids else None
        key = f"{document.name}\0{path}"
        if key not in self._linked:
            linked, data = self.context.linked(path, document.name)
            known = None if path.startswith("data:") else self._linked.get(linked)
            self._linked[key] = known or SvgFile(parse(data, linked, self.context.span), linked, self.context.span)
            self._linked.setdefault(linked, self._linked[key])
        other = self._linked[key]
        if name and name not in other.ids:
            hint = suggest(name, other.ids, "give that `id` to the element that is meant")
            raise Fault("file-missing", self.context.span, f"`{other.name}` has no element `#{name}`", hint)
        return (other.ids[name] if name else other.root), other

    def reference(self, name: str, document: SvgFile, style: Style) -> str | None:
        """The value of `clip-path` or `mask`."""
        value = style.own.get(name, "none")
        if found := URL.match(value):
            return self.define(found[1], document)
        if "(" in value:
            raise UnsupportedError(f"`{name}: {value.partition('(')[0]}()`", "use a shape of the drawing for it")
        return None

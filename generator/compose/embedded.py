"""Pictures that a template writes into the page itself: an `svg` element, or a `data:` address."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from html import escape
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.compose.artwork import Artwork
from generator.diagnostics import Source, Span
from generator.pictures.data_uris import with_clean_data_uris
from generator.pictures.svg import values
from generator.pictures.svg.cleaning import natural_size
from generator.pictures.svg.document import SVG_NAMESPACE
from generator.pictures.svg.drawing import is_basic

_OwnTemplates = Callable[[], tuple[Source, ...]]

_SVG_TAG = re.compile(
    r"""<!--.*?-->|<(?P<end>/?)svg(?:\s(?:[^<>"']|"[^"]*"|'[^']*')*+)?/?>""", re.IGNORECASE | re.DOTALL
)
_MARKUP = re.compile(r"""<style\b.*?</style>|<\w(?:[^<>"']|"[^"]*"|'[^']*')*+>""", re.IGNORECASE | re.DOTALL)
# What an editor writes before the drawing, where a template includes its file.
_PROLOGUE = re.compile(r"<\?xml[^>]*>\s*(?:<!--.*?-->\s*|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>\s*)*(?=<svg)", re.DOTALL)
_LOCAL_REFERENCE = re.compile(r"""(?:href\s*=|url\()\s*["']?#([^"')\s]+)""")
_OF_THE_PAGE = re.compile(
    r"id|class|style|role|lang|hidden|width|height|viewBox|preserveAspectRatio|aria-.*|data-(?!name).*"
)
# The page applies these to the element, so its drawing must not apply them again.
_APPLIED_BY_THE_PAGE = "opacity:1!important;transform:none!important;background:none!important"


def with_clean_pictures(html: str, artwork: Artwork, templates: _OwnTemplates, span: Span) -> str:
    """The HTML of a part, whose own pictures are checked and cleaned as files are."""
    if "<svg" in html or "<SVG" in html:
        html = _with_drawings_apart(_PROLOGUE.sub("", html), artwork, templates, span)
    if "data:" in html:
        context = artwork.picture_context(span)
        html = _MARKUP.sub(lambda markup: with_clean_data_uris(markup[0], context, in_html=True), html)
    return html


def _with_drawings_apart(html: str, artwork: Artwork, templates: _OwnTemplates, span: Span) -> str:
    """Each `svg` keeps its place in the page, and shows a file that holds its content."""
    extents = [*_extents(html)]
    sources = [html[start:end] for start, end in extents]
    pieces = []
    cursor = 0
    for (start, end), source in zip(extents, sources, strict=True):
        # A page number is written into the page later, so the drawing that shows one stays there.
        if not is_basic(source.encode()) and "<!--folio" not in source:
            pieces += [html[cursor:start], _apart(source, sources, artwork, _place(source, templates, span))]
            cursor = end
    return "".join([*pieces, html[cursor:]])


def _extents(html: str) -> Iterator[tuple[int, int]]:
    """Where each outermost `svg` starts and ends."""
    depth = start = 0
    for tag in _SVG_TAG.finditer(html):
        if tag["end"] is None or tag[0].endswith("/>"):
            continue
        if not tag["end"]:
            start = start if depth else tag.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                yield start, tag.end()


def _place(source: str, templates: _OwnTemplates, otherwise: Span) -> Span:
    """The template's line if it holds the drawing as it is, and else the card, whose values have gone into it."""
    for template in templates():
        if (index := template.content.find(source)) >= 0:
            return template.span(index)
    return otherwise


def _parsed(source: str) -> Element:
    import tinyhtml5

    root: Element | None = tinyhtml5.parse(source).find(f".//{{{SVG_NAMESPACE}}}svg")
    assert root is not None
    root.tail = None
    for element in root.iter():
        # To HTML, an editor's prefix is part of a name, and XML would refuse it.
        element[:] = [child for child in element if _is_xml_name(child.tag) or _keep_tail(element, child)]
        element.attrib = {name: value for name, value in element.items() if _is_xml_name(name) and "xmlns" not in name}
    return root


def _is_xml_name(name: object) -> bool:
    return isinstance(name, str) and re.fullmatch(r"(?:\{.*\})?[a-zA-Z][\w.-]*", name) is not None


def _keep_tail(parent: Element, dropped: Element) -> bool:
    """Hand the words after a comment to what comes before it."""
    before = [child for child in parent[: [*parent].index(dropped)] if _is_xml_name(child.tag)]
    if before:
        before[-1].tail = (before[-1].tail or "") + (dropped.tail or "")
    else:
        parent.text = (parent.text or "") + (dropped.tail or "")
    return False


def _apart(source: str, sources: list[str], artwork: Artwork, span: Span) -> str:
    root = _parsed(source)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in root.items() if _OF_THE_PAGE.fullmatch(name))
    titles = "".join(f"<title>{escape(''.join(title.itertext()))}</title>" for title in root.iterfind("{*}title"))
    if {*_LOCAL_REFERENCE.findall(source)} - {element.get("id") for element in root.iter()}:
        others = ElementTree.SubElement(root, f"{{{SVG_NAMESPACE}}}defs")
        others.extend(_parsed(other) for other in sources if other != source)
    width, height = natural_size(root, {})
    canvas = values.view_box(root.get("viewBox")) or ((0, 0, width, height) if width and height else None)
    for name in ("width", "height", "viewBox", "preserveAspectRatio"):
        root.attrib.pop(name, None)
    root.set("style", f"{root.get('style', '')};width:auto!important;{_APPLIED_BY_THE_PAGE}")
    area = 'width="100%" height="100%"'
    if canvas:
        left, top = canvas[:2]
        width, height = values.size_of(canvas)
        root.set("viewBox", values.written(left, top, width, height))
        area = f'x="{left:g}" y="{top:g}" width="{width:g}" height="{height:g}"'
    address = artwork.template_drawing(ElementTree.tostring(root, "unicode"), "<svg>", span)
    return f'<svg{attributes}>{titles}<image href="{address}" {area} preserveAspectRatio="none"/></svg>'

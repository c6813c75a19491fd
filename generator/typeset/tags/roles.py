"""What an HTML element means, from its name and its ARIA attributes."""

from __future__ import annotations

from typing import Any

from generator.typeset.tags.tree import Tag

_SVG = "{http://www.w3.org/2000/svg}"
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BY_NAME = {
    **dict.fromkeys(_HEADINGS, "H"),
    **dict.fromkeys(("section", "article", "nav", "aside"), "Sect"),
    **dict.fromkeys(("caption", "figcaption"), "Caption"),
    **dict.fromkeys(("ul", "ol"), "L"),
    "li": "LI",
    "blockquote": "BlockQuote",
    "code": "Code",
    "table": "Table",
    "tr": "TR",
    "th": "TH",
    "td": "TD",
}
_BY_ROLE = {
    **dict.fromkeys(("none", "presentation"), "Div"),
    "heading": "H",
    "img": "Figure",
    "caption": "Caption",
    "list": "L",
    "listitem": "LI",
    "table": "Table",
    "row": "TR",
    "columnheader": "TH",
    "rowheader": "TH",
    "cell": "TD",
}
_UNTAGGED = ("html", "body", "thead", "tbody", "tfoot", "colgroup", "col")


def alternative(element: Any) -> str:
    title = element.findtext(f"{_SVG}title") if element.tag == f"{_SVG}svg" else None
    return " ".join((element.get("aria-label") or element.get("alt") or title or "").split())


def tag_for(element: Any, inline: bool, picture: bool, link: bool) -> Tag | None:
    """None where its content simply belongs to its parent, as that of `<b>` does."""
    name, alt = element.tag, alternative(element)
    role = _BY_ROLE.get(element.get("role")) or _BY_NAME.get(name)
    if picture or role == "Figure":
        role = "Figure" if alt else None
    elif link:
        role = "Link"
    elif not role and "caption" in element.get("class", "").split():
        role = "Caption"
    if not role:
        speaks = alt or element.get("lang") or element.get("aria-description")
        if name in _UNTAGGED or (inline and not speaks):
            return None
        role = "Span" if inline else "Div"
    tag = Tag(role, description=element.get("aria-description", "").strip(), language=element.get("lang", ""))
    # An alternative replaces all that its element holds, which the label of a table or a section must not do.
    tag.alt = alt if role in ("Figure", "Link", "Span") else ""
    if role == "H":
        tag.level = _whole(element.get("aria-level"), int(name[1]) if name in _HEADINGS else 2)
    elif role == "L":
        tag.attributes = {"O": "/List", "ListNumbering": "/Decimal" if name == "ol" else "/Disc"}
    elif role in ("TH", "TD"):
        tag.attributes = _cell(element)
    return tag


def _cell(element: Any) -> dict[str, Any]:
    attributes: dict[str, Any] = {"O": "/Table"}
    for key in ("ColSpan", "RowSpan"):
        if (span := _whole(element.get(f"aria-{key.lower()}") or element.get(key.lower()), 1)) > 1:
            attributes[key] = span
    if scope := {"row": "/Row", "col": "/Column"}.get((element.get("scope") or element.get("role", ""))[:3]):
        attributes["Scope"] = scope
    return attributes


def _whole(text: str | None, default: int) -> int:
    return int(text) if text and text.isdecimal() else default

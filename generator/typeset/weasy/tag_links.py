"""Has each link say where it leads."""

from __future__ import annotations

import re
from typing import Any

import pydyf

from generator.languages import Language
from generator.typeset.tags.tree import Annotation, Tag


def distinct_links(links: list[Any]) -> list[Any]:
    """Drop the area that WeasyPrint gives each element within a link, since a keyboard would stop at all of them."""
    kept: list[Any] = []
    for link in links:
        _, target, (left, top, right, bottom), _ = link
        x = (left + right) / 2
        y = (top + bottom) / 2
        if not any(other == target and x1 <= x <= x2 and y1 <= y <= y2 for _, other, (x1, y1, x2, y2), _ in kept):
            kept.append(link)
    return kept


def describe_links(root: Tag, language: Language) -> None:
    places = _places(root)
    for tag in root.walk():
        for kid in tag.kids if tag.role == "Link" else ():
            if isinstance(kid, Annotation):
                kid.entries["Contents"] = pydyf.String(_description(tag.words, kid.entries, places, language))


def _description(words: str, link: Any, places: dict[str, tuple[str, int]], language: Language) -> str:
    if "Dest" not in link:
        address: str = link["A"]["URI"].string
        return address if words in address else f"{words} ({address})"
    if (anchor := link["Dest"].string) not in places:
        return words or str(anchor)
    title, folio = places[anchor]
    page = f"{language.labels['page']} {folio}"
    # The link's own folio is left out, so that it is said once, and as a page.
    words = re.sub(rf"(?:^|,? )\(?(?:{re.escape(language.labels['page'])} )?{folio}\)?$", "", words)
    if title.casefold() in words.casefold():
        return f"{words}, {page}" if words else page
    return f"{words}{language.labels['colon']} {title}, {page}" if words else f"{title}, {page}"


def _places(root: Tag) -> dict[str, tuple[str, int]]:
    """For each anchor, the title that it opens with or else the heading that it is under, and its folio."""
    places: dict[str, tuple[str, int]] = {}
    heading = ""
    for tag in root.walk():
        heading = tag.words if tag.level else heading
        if tag.anchors:
            titles = (inner.words for inner in tag.walk() if inner.level or inner.role == "Caption")
            title = next(titles, heading)
            for anchor, page in tag.anchors:
                places.setdefault(anchor, (title, page + 1))
    return places

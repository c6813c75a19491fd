"""Has each link say where it leads."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from generator.languages import Language
from generator.typeset.fragment import Link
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


def describe_links(root: Tag, links: Mapping[int, Link], language: Language) -> Iterator[tuple[int, str]]:
    """Give the number of each link's annotation, and what it is to say."""
    places = _places(root)
    for tag in root.walk():
        for kid in tag.kids if tag.role == "Link" else ():
            if isinstance(kid, Annotation):
                yield kid.number, _description(tag.words, links[kid.number], places, language)


def _description(words: str, link: Link, places: dict[str, tuple[str, int]], language: Language) -> str:
    if not link.is_internal:
        return link.target if words in link.target else f"{words} ({link.target})"
    if link.target not in places:
        return words or link.target
    title, folio = places[link.target]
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

"""Brings a tree to the shapes that PDF/UA allows, whatever HTML it came from."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby

from generator.typeset.tags.tables import square
from generator.typeset.tags.tree import Annotation, MarkedContent, Tag, is_inline

_PARENTS = {"LI": "L", "TOCI": "TOC", "TR": "Table", "TH": "TR", "TD": "TR", "Lbl": "LI"}
# What each may hold; anything else is put in the first of these.
_KIDS = {
    "L": ("LI",),
    "LI": ("LBody", "Lbl"),
    "TOC": ("TOCI",),
    "TOCI": ("Reference", "TOC"),
    "Table": ("TR", "Caption"),
    "TR": ("TD", "TH"),
}
_GROUPS = ("Document", "Sect", "Div", "BlockQuote")


def tidy(root: Tag) -> None:
    """Tidy the tags of one part. Its headings are levelled later, with those of the others."""
    _prune(root)
    _shape(root)


def _prune(tag: Tag) -> bool:
    """Whether it has anything to say. Empty cells are kept, since they hold the others in their columns."""
    kept: list[Tag | MarkedContent | Annotation] = []
    says = False
    for kid in tag.kids:
        speaks = _prune(kid) if isinstance(kid, Tag) else not (isinstance(kid, MarkedContent) and kid.text.isspace())
        says |= speaks
        if speaks or not isinstance(kid, Tag) or kid.role in ("TR", "TH", "TD"):
            kept.append(kid)
        else:
            tag.anchors += [anchor for inner in kid.walk() for anchor in inner.anchors]
    tag.kids = kept
    return says


def _shape(tag: Tag) -> None:
    for kid in tag.tags:
        if _PARENTS.get(kid.role, tag.role) != tag.role:
            kid.role, kid.attributes = "Div", {}
    # Floats, flex and grid may lay blocks out in another order than they are written in.
    if tag.role not in ("Document", "Table") and all(isinstance(k, Tag) and k.rank is not None for k in tag.kids):
        tag.kids = [*sorted(tag.tags, key=lambda kid: kid.rank or 0)]
    if tag.role == "Div" and all(map(is_inline, tag.kids)):
        tag.role = "P"
    elif tag.role in _GROUPS:
        _wrap(tag, "P", is_inline)
        _adopt_captions(tag)
    elif allowed := _KIDS.get(tag.role):
        _wrap(tag, allowed[0], lambda kid: not (isinstance(kid, Tag) and kid.role in allowed))
    for kid in tag.tags:
        _shape(kid)
    if tag.role == "Table":
        square(tag)


def _wrap(tag: Tag, role: str, is_stray: Callable[[Tag | MarkedContent | Annotation], bool]) -> None:
    kids: list[Tag | MarkedContent | Annotation] = []
    for stray, group in groupby(tag.kids, is_stray):
        if not stray:
            kids += group
        elif _prune(wrapper := Tag(role, list(group))):
            kids.append(wrapper)
    tag.kids = kids


def _adopt_captions(tag: Tag) -> None:
    """A caption just above a table is its title."""
    for first, second in zip(tag.tags, tag.tags[1:], strict=False):
        if (first.role, second.role) == ("Caption", "Table"):
            tag.kids.remove(first)
            second.kids.insert(0, first)


def level_headings(root: Tag) -> None:
    """Each is one level below the nearest higher heading before it, so that no level is skipped."""
    above: list[int] = []
    for tag in root.walk():
        if tag.role == "H":
            above = [*(level for level in above if level < tag.level), tag.level]
            tag.level = min(len(above), 6)
            tag.role = f"H{tag.level}"

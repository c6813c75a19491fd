"""Puts the faces of cards or tokens in order: each front with a back of its own, and the shared backs last."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.artifacts.job import Card, Part


@dataclass(frozen=True)
class Design:
    """What one row prints."""

    front: Part
    back: str | None  # The key of its back. None is for the usual one, which comes last even if only one row has it.
    copies: int
    title: str


def paged(designs: Sequence[Design], backs: Mapping[str | None, Part]) -> tuple[list[Part], tuple[Card, ...]]:
    """Give the pages, and which of them each design has. With no back, it has its front on both sides."""
    users = Counter(design.back for design in designs)
    parts: list[Part] = []
    for design in designs:
        parts.append(design.front)
        if design.back is not None and users[design.back] == 1:
            parts.append(backs[design.back])
    parts += (back for key, back in backs.items() if key is None or users[key] > 1)
    pages = {id(part): page for page, part in enumerate(parts)}
    cards = []
    for design in designs:
        back = backs.get(design.back, design.front)
        cards.append(Card(pages[id(design.front)], pages[id(back)], design.copies, design.title))
    return parts, tuple(cards)

"""The components that Boxwright adds to a game, and that no author declares."""

from __future__ import annotations

from typing import Self

from generator.diagnostics import Source
from generator.geometry.sizes import Size
from generator.model.component import Content
from generator.model.prose import Prose
from generator.model.schema import Spec
from generator.model.theme import LOWEST_CONTRAST, ROLES, contrast


class Paper(Content):
    """A flat sheet in the game's colours, such as a tuck box."""

    finish = "flat"

    @classmethod
    def of(cls, holder: Spec, kind: str, title: Prose, size: Size) -> Self:
        """Make one whose faults are placed at `holder`, which is what it is made for."""
        paper = cls.model_construct(kind=Source("", kind).text(), title=title, size=size)
        paper._data = holder._data
        return paper


class Paperwork(Paper):
    """Instructions or an order sheet, which are black on white whatever the game's own pages are."""

    def colours(self, theme: dict[str, str]) -> dict[str, str]:
        is_legible = contrast(theme["accent"], ROLES["paper"]) >= LOWEST_CONTRAST
        return ROLES | ({"accent": theme["accent"]} if is_legible else {})

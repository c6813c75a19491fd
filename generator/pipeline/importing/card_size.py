"""Chooses the smallest usual card on which the bundled face can hold every row."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from generator.geometry.sizes import NAMED_SIZES

_SIZES = ("poker", "tarot", "A6", "A5")
# In millimetres, for text that has shrunk to 6 pt. They err on the large side.
_LETTER_WIDTH = 1.02
_LINE_HEIGHT = 2.72
_PARAGRAPH_GAP = 0.85
_TITLE_HEIGHT = 4.2
_SIDE_MARGINS = 10
_TOP_AND_BOTTOM = 13.7
_THUMBNAIL = 17
_HEAD = 0.145  # The share of the height that the band takes,
_PICTURE = 0.46  # or else the picture.


def _height_needed(width: float, title: str, paragraphs: Sequence[str], thumbnails: int) -> float:
    letters = (width - _SIDE_MARGINS) / _LETTER_WIDTH
    lines = sum(math.ceil(len(line) / letters) for paragraph in paragraphs for line in paragraph.split("\n"))
    title_lines = math.ceil(len(title) * 1.7 / letters)
    text = lines * _LINE_HEIGHT + len(paragraphs) * _PARAGRAPH_GAP
    return title_lines * _TITLE_HEIGHT + text + thumbnails * _THUMBNAIL


def size_for(cards: Sequence[Mapping[str, str]], labels: dict[str, str], pictures: Sequence[str]) -> str:
    """Each card has its filled cells by column id. `labels` has the columns that print after their label."""
    for name in _SIZES:
        size = NAMED_SIZES[name.lower()]
        if all(_fits(card, size.width, size.height, labels, pictures) for card in cards):
            return name
    return _SIZES[-1]


def _fits(
    card: Mapping[str, str], width: float, height: float, labels: dict[str, str], pictures: Sequence[str]
) -> bool:
    paragraphs = [f"{label}: {card[column]}" for column, label in labels.items() if column in card]
    paragraphs += filter(None, card.get("text", "").split("\n\n"))
    thumbnails = sum(column in card for column in pictures if column != "image")
    room = height * (1 - (_PICTURE if "image" in card else _HEAD)) - _TOP_AND_BOTTOM
    return _height_needed(width, card.get("title", ""), paragraphs, thumbnails) <= room

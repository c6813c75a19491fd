"""Where the bundled card puts its parts, for a card of any size. Lengths are in millimetres, and type is in points."""

from __future__ import annotations

import math
import textwrap
from dataclasses import dataclass

from generator.geometry.sizes import Size

_LOW = 60  # A card under this height has less space round its text.
_TINY = 34  # Under this one, it has no room for the deck's name or for a number.
_NARROW = 44  # Under this width, its type is smaller.
_LABEL_LETTER = 1.71  # The width of a letter of the label.
_ONE_LINE_BAND = 8.7  # The height of a band that holds the label.
_TWO_LINE_BAND = 11.8
_NAME_LETTER = 0.235  # The width of a letter of the name on the back, for each point of its size.
_NAME_LINE = 0.425
_SMALLEST_TYPE = 7.0
_EMBLEM_RADIUS = 24.5  # On a card 63 mm wide.


@dataclass(frozen=True)
class CardFrame:
    """The measures of one deck's cards."""

    build: str  # `usual`, `low` or `tiny`
    type_size: float
    has_label: bool
    band: float  # The height of the head of a card that has no icon and no picture.
    icon_head: float
    icon_size: float
    icon_top: float
    caption_top: float  # Where the title starts, on a card that is all picture.
    stamp: float  # The height that is left free at the foot.
    name_top: float  # This and the others are of the shared back.
    name_size: float
    emblem_centre: float
    emblem_scale: float

    @classmethod
    def of(cls, size: Size, title: str, stamp: float = 0) -> CardFrame:
        """Work out the frame for cards of that size, in a deck of that title. `stamp` is the height of one."""
        width = size.width
        height = size.height
        build = "tiny" if height < _TINY else "low" if height < _LOW else "usual"

        label_lines = _wrapped(title, (width - 10) / _LABEL_LETTER)
        is_small = build != "usual" or width < _NARROW
        longest_line = max(map(len, label_lines)) * _LABEL_LETTER
        label_fits = len(label_lines) <= 2 and longest_line <= width - 10
        has_label = build != "tiny" and (label_fits or not is_small)
        label_height = 0.0
        if has_label:
            label_height = _ONE_LINE_BAND if len(label_lines) == 1 else _TWO_LINE_BAND

        icon_top = max(label_height, 3) if is_small else 11.4
        icon_size = min(max(height * 0.42 - 16, 5), 28, width - 10)

        name_size = 15.0
        if is_small:
            name_size = max(_SMALLEST_TYPE, min(name_size, width / 3.4, height / 4))
        name_lines = len(_wrapped(title, (width - 9) / (_NAME_LETTER * _SMALLEST_TYPE)))
        name_height = max(name_lines * _NAME_LINE * _SMALLEST_TYPE, name_size * _NAME_LINE if is_small else 0)
        name_top = max(4, min(height * 0.795, height - 4.2 - name_height)) if is_small else height * 0.795

        emblem_scale = min(width, height * 0.72) / 63
        emblem_centre = height * 0.4545
        if emblem_centre + _EMBLEM_RADIUS * emblem_scale > name_top:
            emblem_scale = min(emblem_scale, (name_top - 3) / 2 / _EMBLEM_RADIUS)
            emblem_centre = (name_top + 2) / 2

        return cls(
            build=build,
            type_size=max(_SMALLEST_TYPE, 9.5 * min(1, width / _NARROW, height / 50)),
            has_label=has_label,
            band=max(height * 0.145, label_height),
            icon_head=max(height * 0.42, icon_top + icon_size + 0.8),
            icon_size=round(icon_size, 1),
            icon_top=icon_top,
            caption_top=min(height * 0.82, height - (9.5 if build == "tiny" else 15)) - stamp,
            stamp=stamp,
            name_top=name_top,
            name_size=name_size,
            emblem_centre=emblem_centre,
            emblem_scale=emblem_scale,
        )


def _wrapped(words: str, letters: float) -> list[str]:
    """The words, in lines of that many letters."""
    return textwrap.wrap(words, max(1, math.floor(letters)), break_long_words=False) or [""]

"""Colour roles and font choices."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import PlainValidator

from generator.diagnostics import Fault, Text
from generator.model.look import DEFAULT_LOOK, LOOK_NAMES, Look
from generator.model.schema import Spec, Word, as_number, one_of, parsed_by
from generator.model.tree import Seq, Tree

ROLES = DEFAULT_LOOK.colours
FONT_ROLES = DEFAULT_LOOK.fonts
# On dark paper, these roles are mixed from the paper and the ink.
_SHARE_OF_INK = {"tint": 0.1, "rule": 0.36, "muted": 0.76}
SMALLEST_TYPE = 6.0  # In points.
SMALLEST_LIGHT_TYPE = 7.0  # The ground's ink spreads into light letters.
LIGHT_LUMINANCE = 0.35
LOWEST_CONTRAST = 3.0  # WCAG's floor for large text; under it, even a title is hard to read.


def _colour(text: Text) -> str:
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text):
        raise Fault("wrong-value", text.span, f"`{text}` is not a colour", 'write it in quotes, as "#17695f"')
    return text.lower() if len(text) == 7 else "#" + "".join(2 * digit for digit in text[1:].lower())


Cmyk = tuple[float, ...]  # Four percentages.


def _inks(value: Tree) -> Cmyk:
    if not isinstance(value, Seq) or len(value) != 4:
        hint = "write the percentages of cyan, magenta, yellow and black, as in `[85, 20, 60, 25]`"
        raise Fault("wrong-type", value.span, "expected four numbers here", hint)
    return tuple(as_number(ink, 0, 100) for ink in value)


Inks = Annotated[Cmyk, PlainValidator(_inks)]


class Theme(Spec):
    """A game's look, and what it changes in it."""

    preset: Annotated[str, one_of(*LOOK_NAMES)] = DEFAULT_LOOK.name
    """The look: station (a technical manual), folio (a serif book) or zine (black on white)."""
    colours: dict[Annotated[str, one_of(*ROLES)], Annotated[str, parsed_by(_colour)]] = {}
    """Colours by role, in quotes: "#17695f"."""
    cmyk: dict[Annotated[str, one_of(*ROLES)], Inks] = {}
    """The exact inks of a role, for the press edition: four percentages."""
    fonts: dict[Annotated[str, one_of(*FONT_ROLES)], Word] = {}
    """Font families by role: bundled ones, or those of the files under assets/."""
    logo: Word | None = None
    """A picture for covers, banners and card backs, as a path from the game's folder."""


def luminance(red: float, green: float, blue: float) -> float:
    """Relative luminance, from 0 (black) to 1, of sRGB channels between 0 and 1."""
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (red, green, blue))
    return float(0.2126 * r + 0.7152 * g + 0.0722 * b)


def contrast(first: str, second: str) -> float:
    """WCAG's ratio, from 1 to 21, between two colours written `#rrggbb`."""
    dark, light = sorted(luminance(*(c / 255 for c in bytes.fromhex(colour[1:]))) for colour in (first, second))
    return (light + 0.05) / (dark + 0.05)


def palette(look: Look, chosen: Mapping[str, str]) -> dict[str, str]:
    """Every role's colour: those that a theme gives, and those of the look that suit its paper."""
    paper = chosen.get("paper", look.colours["paper"])
    if contrast(paper, "#ffffff") <= contrast(paper, "#000000"):
        return look.colours | dict(chosen)
    ink = chosen.get("ink", look.on_dark_paper["ink"])
    mixed = {role: _mixed(paper, ink, share) for role, share in _SHARE_OF_INK.items()}
    return look.colours | look.on_dark_paper | mixed | dict(chosen)


def _mixed(first: str, second: str, share: float) -> str:
    """The first colour, with that share of the second."""
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in channels).hex()


def is_light(colour: str) -> bool:
    """Whether text of a colour, written `#rrggbb`, needs a dark ground."""
    return luminance(*(channel / 255 for channel in bytes.fromhex(colour[1:]))) > LIGHT_LUMINANCE


def smallest_type(colours: Mapping[str, str], role: str) -> float:
    """The smallest size, in points, at which text of that role may be set."""
    return SMALLEST_LIGHT_TYPE if is_light(colours[role]) else SMALLEST_TYPE


def legible_on(colours: Mapping[str, str], ground: str) -> str:
    """The role for text on `ground`. In a light theme, `on-band` is dark, and so may be the accent."""
    if contrast(colours["on-band"], colours[ground]) >= LOWEST_CONTRAST:
        return "on-band"
    return max("ink", "paper", key=lambda role: contrast(colours[role], colours[ground]))

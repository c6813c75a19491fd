"""Draws an icon, the game's own or a bundled one, so that it shows beside text of any colour."""

from __future__ import annotations

import re
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import material_design_icons_pack as pack

from generator.diagnostics import AlreadyReported, Fault, Span, suggest
from generator.model.game import Game
from generator.model.icons import INK, Icon
from generator.model.theme import is_light

_DRAWINGS: WeakKeyDictionary[Game, dict[str, IconDrawing]] = WeakKeyDictionary()


@dataclass(frozen=True)
class IconDrawing:
    """An icon as two SVG files, either of which may be painted in `INK`."""

    on_light: bytes
    on_dark: bytes
    ratio: float = 1  # Its width over its height.
    height: float = 1  # Among words, in ems.
    side_bearing: float = 0.04  # The space on each side of it, likewise.

    def beside(self, ink: str) -> bytes:
        """Give the file for where text has that colour, written `#rrggbb`. Light text means a dark ground."""
        return (self.on_dark if is_light(ink) else self.on_light).replace(INK.encode(), ink.encode())


def icon_drawing(game: Game, name: str, asked_at: Span) -> IconDrawing:
    """Draw the game's icon of that name, or else the bundled one."""
    known = _DRAWINGS.setdefault(game, {})
    name = game.icons.name_of(name)
    if name not in known:
        own = game.icons.get(name)
        known[name] = _own_drawing(game, own) if own else _bundled(_bundled_svg(name, asked_at, game))
    return known[name]


def icon_in_text(game: Game, name: str, span: Span) -> IconDrawing:
    """Draw the icon that a text names in braces, which may have been meant as text."""
    try:
        return icon_drawing(game, name, span)
    except Fault as fault:
        if game.icons.get(name):
            raise
        found = fault.diagnostic
        hint = f"{found.hint}{'' if found.hint.endswith('?') else '.'} To print the braces, write `\\{{{name}}}`."
        raise Fault(found.code, span, found.message, hint) from None


def _own_drawing(game: Game, icon: Icon) -> IconDrawing:
    from generator.pictures import icon_art  # Late: most games have no icon of their own.

    colour = game.colours.get(icon.colour, icon.colour) if icon.colour else None
    if icon.image:
        return IconDrawing(*icon_art.from_picture(game, icon.image, colour))
    if not icon.bundled:
        raise AlreadyReported
    svg = _bundled_svg(icon.bundled, icon.bundled.span)
    return _bundled(*icon_art.in_colour(svg, colour)) if colour else _bundled(svg)


def _bundled(on_light: bytes, on_dark: bytes | None = None) -> IconDrawing:
    """A bundled icon has margins of its own."""
    return IconDrawing(on_light, on_dark or on_light, height=1.12, side_bearing=0)


def _bundled_svg(name: str, asked_at: Span, game: Game | None = None) -> bytes:
    """Draw an icon of Material Design Icons. Given a `game`, the hint for a wrong name prefers that game's icons."""
    icon = pack.get_icon(re.sub(r"[\s_]+", "-", name.strip().lower()))
    if icon and (path := re.search(r' d="([^"]+)"', icon.svg)):
        shape = f'<path fill="{INK}" d="{path[1]}"/>'
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{shape}</svg>'.encode()
    if game and not game.icons.are_whole:
        raise AlreadyReported
    names = (constant.lower().replace("_", "-") for constant in dir(pack) if constant.isupper())
    hint = suggest(name, names, "the names are those of `icons`, and of Material Design Icons, such as `skull`")
    raise Fault(
        "icon-missing", asked_at, f"there is no icon `{name}`", suggest(name, game.icons.own if game else (), hint)
    )

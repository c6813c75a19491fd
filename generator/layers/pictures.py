"""The pictures and icons that layers name."""

from __future__ import annotations

from generator.compose.context import ComposeContext
from generator.diagnostics import AlreadyReported, Fault, Text
from generator.layers.placing import Site
from generator.model.game import Game
from generator.pictures.icons import icon_path


def check_icon(game: Game, name: Text) -> None:
    icon_path(name, name.span)


def icon_address(context: ComposeContext, name: Text, colour: str | None, site: Site) -> str:
    path = f'<path fill="{colour or site.hex(site.colour)}" d="{icon_path(name, name.span)}"/>'
    return context.artwork.drawing(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{path}</svg>')

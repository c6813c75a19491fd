"""The layer `icon`."""

from __future__ import annotations

from dataclasses import replace

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.layers.panel import Boxed, attribute
from generator.layers.pictures import check_icon, icon_address
from generator.layers.placing import Placed, Site
from generator.model.layer_values import Colour, Name, TypeSize

ICON_SIZE = 1.3  # In ems, where it follows the type.
_AT_A_CORNER = 8.0  # In millimetres.


class IconLayer(Boxed):
    """One of the game's icons, or a bundled one."""

    kind = "icon"

    icon: Name
    """The icon's name. It fills its box; in a row or a stack, it follows the size of the type."""
    size: TypeSize | None = None
    """Its size where it has no box: in points, or with a unit such as 8mm."""
    colour: Colour | None = None
    """The colour of a bundled icon. By default, that of the text."""

    def place(self, site: Site) -> list[Placed]:
        if not (name := site.read(self.icon)):
            return []
        check_icon(site.game, name)
        shorter = min(site.safe.width, site.safe.height)
        side = ICON_SIZE * site.em if site.flow else min(_AT_A_CORNER, shorter / 2) if self.at else shorter
        if size := site.read(self.size):
            side = replace(site, type_size=size).em
        panel = self.panel(site, side)
        return [Placed(self, site, panel.area, panel.style, (name, site.hex(site.read(self.colour))))]

    def compose(self, placed: Placed, context: ComposeContext) -> Markup:
        name, colour = placed.content
        address = icon_address(context, name, colour, placed.site)
        tag = Markup('<img class="layer layer-whole" src="{}" alt="{}" {}>')
        return tag.format(address, name.replace("_", " ").replace("-", " "), attribute(placed.style))

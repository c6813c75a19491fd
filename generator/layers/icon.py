"""The layer `icon`."""

from __future__ import annotations

from dataclasses import replace

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.layers.lettering import legible
from generator.layers.panel import Boxed
from generator.layers.pictures import icon_named, spoken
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
    """The colour of an icon that has none of its own. By default, that of the text."""

    def place(self, site: Site) -> list[Placed]:
        if not (name := icon_named(site, self.icon)):
            return []
        shorter = min(site.safe.width, site.safe.height)
        side = ICON_SIZE * site.em if site.flow else min(_AT_A_CORNER, shorter / 2) if self.at else shorter
        if size := site.read(self.size):
            side = replace(site, type_size=size).em
        panel = self.panel(site, side)
        colour = site.hex(site.read(self.colour)) or legible(site, panel.ground or site.ground_under(panel.area))
        return [Placed(self, site, panel.area, panel.style, (name, colour))]

    def compose(self, placed: Placed, context: ComposeContext) -> Markup:
        name, colour = placed.content
        address = context.artwork.icon_address(name, colour, name.span)
        tag = Markup('<img class="layer layer-whole" src="{}" alt="{}" {}>')
        return tag.format(address, spoken(name), placed.attributes)

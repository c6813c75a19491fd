"""The layer `pip`."""

from __future__ import annotations

from dataclasses import dataclass, replace

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Text
from generator.geometry.sizes import POINTS_PER_MM
from generator.layers.citing import prints_something
from generator.layers.lettering import Lettered, fitted
from generator.layers.panel import Style, attribute
from generator.layers.pictures import check_icon, check_picture, icon_address
from generator.layers.placing import Placed, Site
from generator.layers.text import Words
from generator.model.layer_values import Name
from generator.model.prose import Node, Prose
from generator.model.theme import SMALLEST_LIGHT_TYPE

_DIAMETER = 10.0  # In millimetres, where the face has room for it.
_FIGURE = 0.56  # The size of the type, as a share of the diameter.
_RIM = "0.3mm"


@dataclass(frozen=True)
class _Content:
    figure: tuple[Node, ...]
    lettering: Style
    valign: str
    side: float
    icon: Text | None
    image: Text | None
    colour: str | None  # Of a bundled icon.


class PipLayer(Lettered):
    """A figure on a disc, an icon or a picture."""

    kind = "pip"

    pip: Words
    """The figure, such as "{{ cost }}"."""
    icon: Name | None = None
    """An icon in place of the disc. `background` colours a bundled one."""
    image: Name | None = None
    """A picture in place of the disc."""

    def place(self, site: Site) -> list[Placed]:
        filled = Prose(self.pip.source, site.citer.filled_in(self.pip.nodes))
        if not prints_something(filled.nodes):
            return []
        if self.icon and self.image:
            raise Fault("layout", self.span_of("image"), "this pip has both `icon` and `image`", "keep one of them")
        if icon := site.read(self.icon):
            check_icon(site.game, icon)
        if image := site.read(self.image):
            check_picture(site.game, image, is_checked=False)
        is_disc = not (icon or image)
        panel = self.panel(site, self._diameter(site), ground=site.hex("paper") if is_disc else None)
        side = min(panel.width, panel.height or panel.width)
        style = {"position": "relative"} | panel.style
        colour = None
        if is_disc:
            style = {"border-radius": "1000mm"} | style
            if not self.background:
                style = {"border": f"{_RIM} solid {site.hex('ink')}"} | style
        elif icon:
            colour = style.pop("background-color", None)
        ground = panel.ground or (site.hex("band") if icon else None)
        size = max(SMALLEST_LIGHT_TYPE, round(_FIGURE * side * POINTS_PER_MM, 1))
        _, lettering = self.lettering(site, ground, size)
        content = _Content(filled.nodes, lettering, site.read(self.valign) or "middle", side, icon, image, colour)
        return [Placed(self, site, panel.area, style, content)]

    def _diameter(self, site: Site) -> float:
        """Give the size of a pip that has no box."""
        if size := site.read(self.size):
            return size / POINTS_PER_MM / _FIGURE
        if site.flow:
            return site.em / _FIGURE
        shorter = min(site.safe.width, site.safe.height)
        return min(_DIAMETER, 0.45 * shorter) if self.at else min(2 * _DIAMETER, shorter)

    def compose(self, placed: Placed, context: ComposeContext) -> Markup:
        content: _Content = placed.content
        ground = Markup()
        tag = Markup('<img class="pip-ground" src="{}" alt="{}">')
        if icon := content.icon:
            address = icon_address(context, icon, content.colour or placed.site.hex("band"), placed.site)
            ground = tag.format(address, icon.replace("_", " ").replace("-", " "))
        elif image := content.image:
            address = context.pictured(lambda: context.artwork.picture(image, content.side, tallest=content.side)[0])
            ground = tag.format(address, image.partition("#")[2].replace("_", " "))
        words = context.writer.cell(Prose(self.pip.source, content.figure), placed.site.citer.scope)
        inner = replace(placed, style={"height": "100%"} | content.lettering)
        figure = fitted(inner, context, content.valign, words, " pip-figure")
        return Markup('<div class="layer" {}>{}{}</div>').format(attribute(placed.style), ground, figure)

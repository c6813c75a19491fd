"""The layer `pip`."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Text
from generator.geometry.sizes import POINTS_PER_MM
from generator.layers.citing import prints_something
from generator.layers.lettering import OUTLINE, Lettered, fitted, opposite
from generator.layers.panel import Style
from generator.layers.pictures import colours_in_the_middle, icon_named, picture_named, spoken
from generator.layers.placing import Placed, Site
from generator.layers.text import Words
from generator.model.layer_values import Name
from generator.model.prose import Node, Prose, leaves
from generator.model.theme import LOWEST_CONTRAST, SMALLEST_LIGHT_TYPE, contrast
from generator.system.files import split_element

_DIAMETER = 10.0  # In millimetres, where the face has room for it.
_FIGURE = 0.56  # The size of the type, as a share of the diameter.
_ON_A_PICTURE = 0.48
_LETTERS = 2.4  # So many fit across it at that size.
_RIM = "0.3mm"
_FEW = 0.04  # A share of the pixels under the figure.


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
        icon = icon_named(site, self.icon)
        image = picture_named(site, self.image)
        paper = site.game.colours["paper"]
        panel = self.panel(site, self._diameter(site), ground=None if icon or image else paper)
        style = {"position": "relative"} | panel.style
        side = min(panel.width, panel.height or panel.width)
        size = (_ON_A_PICTURE if icon or image else _FIGURE) * side * POINTS_PER_MM
        letters = sum(len(leaf.text) for line in filled.lines for leaf in leaves(line))
        size = max(SMALLEST_LIGHT_TYPE, round(size * _LETTERS / max(letters, _LETTERS), 1))
        ink = None
        if picture := icon or image:
            ink = (style.pop("background-color", None) or self._icon_colour(site)) if icon else None
            lettering = self._lettering_on(colours_in_the_middle(site.game, picture, ink), site, size)
        else:
            rim = {} if self.background else {"border": f"{_RIM} solid {site.hex('ink')}"}
            style = {"border-radius": "1000mm"} | rim | style
            lettering = self.lettering(site, panel.ground, size)[1]
        content = _Content(filled.nodes, lettering, site.read(self.valign) or "middle", side, icon, image, ink)
        return [Placed(self, site, panel.area, style, content)]

    def _icon_colour(self, site: Site) -> str:
        """Choose a colour, for an icon that has none, on which the figure shows."""
        figure = site.hex(site.read(self.colour))
        roles = ("band", "signal") if figure else ("band",)
        return max((site.game.colours[role] for role in roles), key=lambda colour: contrast(colour, figure or colour))

    def _lettering_on(self, middle: Counter[str], site: Site, size: float) -> Style:
        """Give the CSS of a figure on those colours. It is outlined if some of them would hide it."""
        ground = middle.most_common(1)[0][0]
        inner, style = self.lettering(site, ground or None, size)
        hiding = (count for colour, count in middle.items() if ground and _hides(colour, inner.colour))
        if sum(hiding) > _FEW * middle.total() and not self.outline:
            style["--letter-outline"] = f"{opposite(inner.colour)} {1.5 * OUTLINE:g}"
        return style

    def _diameter(self, site: Site) -> float:
        """Give the size of a pip that has no box."""
        share = _ON_A_PICTURE if self.icon or self.image else _FIGURE
        if size := site.read(self.size):
            return size / POINTS_PER_MM / share
        if site.flow:
            return site.em / share
        shorter = min(site.safe.width, site.safe.height)
        return min(_DIAMETER, 0.45 * shorter) if self.at else min(2 * _DIAMETER, shorter)

    def compose(self, placed: Placed, context: ComposeContext) -> Markup:
        content: _Content = placed.content
        ground = Markup()
        tag = Markup('<img class="pip-ground" src="{}" alt="{}">')
        if icon := content.icon:
            address = context.artwork.icon_address(icon, str(content.colour), icon.span)
            ground = tag.format(address, spoken(icon))
        elif image := content.image:
            address = context.pictured(lambda: context.artwork.picture(image, content.side, tallest=content.side)[0])
            ground = tag.format(address, spoken(split_element(image)[1]))
        words = context.writer.cell(Prose(self.pip.source, content.figure), placed.site.citer.scope)
        inner = replace(placed, style={"height": "100%"} | content.lettering)
        figure = fitted(inner, context, content.valign, words, " pip-figure")
        return Markup('<div class="layer" {}>{}{}</div>').format(placed.attributes, ground, figure)


def _hides(ground: str, figure: str) -> bool:
    """Tell whether a figure may be lost on a colour. Nothing is known of what shows through a hole."""
    return not ground or contrast(ground, figure) < LOWEST_CONTRAST

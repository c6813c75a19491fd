"""The layer `fill`."""

from __future__ import annotations

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.layers.panel import Boxed
from generator.layers.placing import Placed, Site
from generator.model.layer_values import Colour

_RULE = "0.3mm"  # The height of a fill in a stack, which parts what is above from what is below.


class FillLayer(Boxed):
    """A flat colour."""

    kind = "fill"
    covers_the_face = True

    fill: Colour
    """A colour: a role, or "#8c2f1b". With `none`, only its border is painted."""

    def place(self, site: Site) -> list[Placed]:
        colour = site.read(self.fill)
        if colour is None or not (site.hex(colour) or self.border):
            return []
        panel = self.panel(site, side=site.em if site.flow == "row" else None, ground=site.hex(colour))
        return [Placed(self, site, panel.area, {"height": _RULE} | panel.style)]

    def compose(self, placed: Placed, context: ComposeContext) -> Markup:
        return Markup('<div class="layer" {}></div>').format(placed.attributes)

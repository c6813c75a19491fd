"""The layer `use`."""

from __future__ import annotations

from dataclasses import replace

from markupsafe import Markup
from pydantic import Field

from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Text
from generator.geometry.rect import Rect
from generator.layers.panel import Boxed
from generator.layers.placing import Placed, Site, place_layers
from generator.model.layer import Layer, citations_in
from generator.model.layer_values import Name, Value
from generator.model.schema import Word
from generator.system.limits import MAX_LAYOUT_DEPTH

_OF_A_GROUP = [key for key in Boxed.model_fields if key not in Layer.model_fields]


class UseLayer(Boxed):
    """The layers of another layout. With a box of its own, it is a group in which their boxes are measured."""

    kind = "use"

    use: Name
    """The name of another layout."""
    given: dict[Word, Name] = Field({}, alias="with")
    """Values, by name, that its layers may cite."""

    def passed_on(self) -> list[Text]:
        return citations_in(self.given)

    def layouts_used(self) -> list[Value[Text]]:
        return [self.use]

    def place(self, site: Site) -> list[Placed]:
        if not (name := site.read(self.use)):
            return []
        layout = site.layout_named(name)
        if any(layout is outer for outer in site.used):
            raise Fault("layout", name.span, f"the layout `{name}` uses itself", "break the circle")
        if len(site.used) >= MAX_LAYOUT_DEPTH:
            raise Fault("limit", name.span, f"layouts are nested over {MAX_LAYOUT_DEPTH} deep", "merge some of them")
        citer = site.citer.with_values(self.given) if self.given else site.citer
        inner = replace(site, layout=layout, used=(*site.used, layout), citer=citer)
        if not any(getattr(self, key) for key in _OF_A_GROUP):
            return place_layers(layout.layers, inner)
        if site.flow and not (self.width and self.height):
            message = f"a group in a {site.flow} needs its size"
            raise Fault("layout", self.span, message, "give it both `width` and `height`")
        panel = self.panel(site)
        if panel.area and panel.ground:
            site.progress.grounds.append((panel.area, panel.ground))
        corner = panel.area or site.frame
        frame = Rect(corner.left, corner.top, panel.width, panel.height or 0)
        children = place_layers(layout.layers, replace(inner, frame=frame, safe=frame, flow=None, is_on_face=False))
        return [Placed(self, site, panel.area, panel.style, children=tuple(children))] if children else []

    def compose(self, placed: Placed, context: ComposeContext) -> Markup:
        html = Markup().join(child.composed(context) for child in placed.children)
        tag = Markup('<div class="layer" {}><div class="layer-group">{}</div></div>')
        return tag.format(placed.attributes, html)

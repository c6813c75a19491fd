"""The layer `image`."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Text
from generator.geometry.rect import Rect
from generator.geometry.sizes import BLEED, Size
from generator.layers.icon import ICON_SIZE
from generator.layers.panel import USUAL_BLEED, Boxed, Panel, into_the_bleed, mm, position
from generator.layers.pictures import drawn_bleed, has_usual_bleed, is_portrait, picture_named, spoken
from generator.layers.placing import Placed, Site, attribute
from generator.model.layer_values import Across, Distance, Down, Name, Value, choice_of
from generator.system.files import split_element

_SHARES = {"left": "0%", "top": "0%", "right": "100%", "bottom": "100%"}


@dataclass(frozen=True)
class _Content:
    name: Text
    alternative: str
    width: float
    height: float | None
    is_whole: bool
    is_portrait: bool
    covers: Rect | None  # The area to which its edges are drawn out, if that is more than its own.


class ImageLayer(Boxed):
    """A picture."""

    kind = "image"
    is_a_picture = True
    covers_the_face = True
    panel_bleeds = False

    image: Name
    """A picture, as a path from the game's folder."""
    fit: Annotated[Value[bool], choice_of({"crop": False, "cover": False, "whole": True, "contain": True})] | None = (
        None
    )
    """With `crop` it covers its box; with `whole` it all shows."""
    has_bleed: Distance | None = None
    """The bleed that the picture already has, such as 0.125in. It is then not scaled, and extended if need be."""
    align: Across | None = None
    """Where a `whole` picture lies in its box: left, centre or right."""
    valign: Down | None = None
    """Likewise: top, middle or bottom."""
    alt: Name | None = None
    """What a screen reader says of it."""

    def place(self, site: Site) -> list[Placed]:
        if not (name := picture_named(site, self.image)):
            return []
        is_drawn = is_portrait(site, self.image)
        follows_type = site.flow == "row" and not (self.width or self.height)
        panel = self.panel(site, side=ICON_SIZE * site.em if follows_type else None)
        has_free_side = bool(self.width) != bool(self.height) or bool(site.flow and not self.width)
        is_whole = bool(site.read(self.fit)) or has_free_side
        if is_whole and panel.area and site.is_on_face and not (self.box or self.at or self.width or self.height):
            panel = _moved(panel, site.safe, site)
        if own := self._with_its_bleed(site, panel, name, is_whole or is_drawn):
            panel = _moved(panel, own, site)
        is_plain = not (is_whole or self.radius or self.rotate or self.border or self.padding)
        covers = into_the_bleed(panel.area, site) if panel.area and is_plain else None
        content = _Content(
            name=name,
            alternative=self._alternative(site, name),
            width=panel.width,
            height=panel.height,
            is_whole=is_whole,
            is_portrait=is_drawn,
            covers=None if covers == panel.area else covers,
        )
        return [Placed(self, site, panel.area, self._style(site, panel, is_whole), content)]

    def _with_its_bleed(self, site: Site, panel: Panel, name: Text, is_fitted: bool) -> Rect | None:
        """Give the area of a picture that is drawn to the card's own size, with some bleed or none."""
        cut = Rect.of(site.face.size)
        is_whole_face = panel.area and site.is_on_face and into_the_bleed(panel.area, site).holds(cut.grown(BLEED))
        bleed = site.length(self.has_bleed)
        if bleed is not None and not is_whole_face:
            message = "`has_bleed` is for a picture that covers the whole face"
            raise Fault("layout", self.span_of("has_bleed"), message, "write `box: bleed`, or remove it")
        if bleed is not None:
            return cut.grown(bleed)
        if not is_fitted and site.read(self.box) in (None, ()) and is_whole_face:
            if has_usual_bleed(site.game, name, site.face.size):
                return cut.grown(USUAL_BLEED)
            if site.face.keeps_pictures_whole and not self.box:
                return cut.grown(drawn_bleed(site.game, name, site.face.size))
        return None

    def _style(self, site: Site, panel: Panel, is_whole: bool) -> dict[str, str]:
        style = dict(panel.style)
        if is_whole:
            across, down = self.alignment(site)
            sides = site.read(self.align) or across, site.read(self.valign) or down
            shares = (_SHARES.get(side or "", "50%") for side in sides)
            style |= {"object-fit": "contain", "object-position": " ".join(shares)}
        if site.flow and "width" not in style and "height" not in style:
            style |= {"width": mm(site.frame.width), "max-height": mm(site.frame.height / 2)}  # The rest is for words.
        return style

    def _alternative(self, site: Site, name: Text) -> str:
        """Describe it. A picture that is the same on every card is decoration, unless it is all that the face has."""
        if self.alt:
            return str(site.read(self.alt) or "")
        if element := split_element(name)[1]:
            return spoken(element)
        return site.face.title if self.image.citations or len(site.layout.layers) == 1 else ""

    def compose(self, placed: Placed, context: ComposeContext) -> Markup:
        content: _Content = placed.content
        address = context.pictured(partial(_address, content, context))
        ground = Markup()
        tag = Markup('<img class="layer layer-picture" src="{}" alt="{}" {}>')
        if content.covers and (shown := placed.area):
            if extended := context.artwork.extended(address, shown, content.covers):
                address, area = extended
                placed = replace(placed, style=placed.style | position(area, placed.site.frame))
            elif edges := context.artwork.edges_of(address, shown, content.covers):
                ground = tag.format(edges, "", attribute(position(content.covers, placed.site.frame)))
        return ground + tag.format(address, content.alternative, placed.attributes)


def _moved(panel: Panel, area: Rect, site: Site) -> Panel:
    style = {key: css for key, css in panel.style.items() if key != "padding"} | position(area, site.frame)
    return replace(panel, area=area, width=area.width, height=area.height, style=style)


def _address(content: _Content, context: ComposeContext) -> str:
    if content.is_portrait:
        return context.artwork.portrait(content.name, Size(content.width, content.height or content.width))
    if content.is_whole:
        return context.artwork.picture(content.name, content.width, tallest=content.height or 0)[0]
    return context.artwork.picture(content.name, content.width, content.height)[0]

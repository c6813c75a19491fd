"""The keys that all layers share: where one lies, and the panel behind it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from generator.diagnostics import Fault
from generator.geometry.rect import Rect
from generator.geometry.sizes import BLEED
from generator.layers.placing import Site
from generator.model.layer import Layer
from generator.model.layer_values import Angle, Box, Colour, Distance, Extent, Length, Padding, Place, Rule

USUAL_BLEED = 3.175  # An eighth of an inch, which most printers' templates have.
_BORDER = 0.3  # The usual width of one.
_AT_THE_CUT = 0.05  # A side this near to the cut is meant to reach it.

Style = dict[str, str]
Sides = tuple[float, float, float, float]  # Top, right, bottom and left.


def mm(length: float) -> str:
    return f"{length:.4f}".rstrip("0").removesuffix(".") + "mm"


def position(rect: Rect, frame: Rect) -> Style:
    """Give the CSS that puts an element at that place, inside the element of a frame."""
    return {
        "position": "absolute",
        "left": mm(rect.left - frame.left),
        "top": mm(rect.top - frame.top),
        "width": mm(rect.width),
        "height": mm(rect.height),
    }


def into_the_bleed(rect: Rect, site: Site) -> Rect:
    """Move each side that reaches the cut out to the edge of the bleed, so that a bad cut shows no paper."""
    if not site.is_on_face:
        return rect
    cut = Rect.of(site.face.size)
    left = min(rect.left, -BLEED) if rect.left <= _AT_THE_CUT else rect.left
    top = min(rect.top, -BLEED) if rect.top <= _AT_THE_CUT else rect.top
    right = max(rect.right, cut.right + BLEED) if rect.right >= cut.right - _AT_THE_CUT else rect.right
    bottom = max(rect.bottom, cut.bottom + BLEED) if rect.bottom >= cut.bottom - _AT_THE_CUT else rect.bottom
    return Rect(left, top, right - left, bottom - top)


@dataclass(frozen=True)
class Panel:
    """The element of a layer."""

    area: Rect | None  # None inside a stack or a row.
    width: float  # Of its content. Inside a stack or a row, the most that it may take.
    height: float | None
    ground: str | None  # As `#rrggbb`.
    style: Style


class Boxed(Layer):
    """A layer that has a place on the face, or takes its turn in a stack or a row."""

    covers_the_face: ClassVar[bool] = False  # Whether its box is by default `bleed`, and not the safe zone.
    panel_bleeds: ClassVar[bool] = True  # Whether a panel that reaches the cut runs on into the bleed.
    usual_padding: ClassVar[Sides] = (0, 0, 0, 0)  # Where it has a background or a border.

    box: Box | None = None
    """[left, top, width, height], in millimetres from the cut; or `bleed` for the whole face."""
    at: Place | None = None
    """In place of a box: a corner or a side of the safe zone, such as top-left."""
    width: Extent | None = None
    """Its width, where it has no box."""
    height: Extent | None = None
    """Its height, where it has no box."""
    rotate: Angle | None = None
    """Degrees, clockwise. After a quarter turn, its content runs along the height of its box."""
    background: Colour | None = None
    """The colour of a panel behind it."""
    border: Rule | None = None
    """A line round the panel: a colour and a width, such as `ink 0.3`."""
    padding: Padding | None = None
    """The space inside the panel: one length, [above and below, sides], or [top, right, bottom, left]."""
    radius: Distance | None = None
    """The radius of the panel's corners."""

    def panel(self, site: Site, side: float | None = None, ground: str | None = None) -> Panel:
        """Work out its element. `side` is the size of a square layer that is given none, and `ground` its colour."""
        ground = site.hex(site.read(self.background)) or ground
        style = {"background-color": ground} if ground else {}
        border = self._add_border(site, style)
        padding = self._padding(site, is_visible=bool(style))
        if radius := site.length(self.radius):
            style["border-radius"] = mm(radius)
        if turn := site.read(self.rotate):
            style["transform"] = f"rotate({turn:g}deg)"
        area = self._area(site, side)
        if area is None:
            width, height = self._add_size(site, style, side)
        else:
            inner = _turned(area) if turn in (90, 270) else area
            is_plain = ground and self.panel_bleeds and not (radius or turn or border or side)
            outer = into_the_bleed(inner, site) if is_plain else inner
            if not self.covers_the_face and site.read(self.box) == ():
                inner = _turned(site.safe) if turn in (90, 270) else site.safe
            style |= position(outer, site.frame)
            width = outer.width
            height = outer.height
            padding = _added(padding, _margins(outer, inner))
        if any(padding):
            style["padding"] = " ".join(map(mm, padding))
        width -= padding[1] + padding[3] + 2 * border
        height = None if height is None else height - padding[0] - padding[2] - 2 * border
        if width <= 0 or (height is not None and height <= 0):
            raise Fault("layout", self.span_of("padding"), "this layer's padding leaves it no room", "make it smaller")
        return Panel(area, width, height, ground, style)

    def alignment(self, site: Site) -> tuple[str | None, str | None]:
        """Tell how `at` aligns its content across and down, where it leaves its width or its height open."""
        if not (place := site.read(self.at)):
            return None, None
        across = None if self.width else ("left", "center", "right")[int(2 * place[0])]
        down = None if self.height else ("top", "middle", "bottom")[int(2 * place[1])]
        return across, down

    def _add_border(self, site: Site, style: Style) -> float:
        border = site.read(self.border)
        if not border or not (colour := site.hex(border.colour or "ink")):
            return 0
        width = site.millimetres(border.width) if border.width else _BORDER
        style["border"] = f"{mm(width)} solid {colour}"
        return width

    def _padding(self, site: Site, is_visible: bool) -> Sides:
        if lengths := site.read(self.padding):
            top, right, bottom, left = map(site.millimetres, lengths)
            return top, right, bottom, left
        return self.usual_padding if is_visible else (0, 0, 0, 0)

    def _size(self, site: Site, side: float | None) -> tuple[float | None, float | None]:
        width = site.length(self.width, site.frame.width)
        height = site.length(self.height, site.frame.height)
        return (width or height or side, height or width or side) if side else (width, height)

    def _add_size(self, site: Site, style: Style, side: float | None) -> tuple[float, float | None]:
        """Size a layer of a stack or a row. One that follows the size of the type shrinks with it."""
        width, height = self._size(site, side)
        for name, length in (("width", width), ("height", height)):
            if length:
                style[name] = mm(length) if self.width or self.height else f"{length / site.em:.4f}em"
        return width or site.frame.width, height

    def _area(self, site: Site, side: float | None) -> Rect | None:
        placing = [key for key in ("box", "at") if getattr(self, key)]
        if site.flow:
            if placing:
                message = f"a layer in a {site.flow} takes its turn, so it has no `{placing[0]}`"
                raise Fault("layout", self.span_of(placing[0]), message, "give it `width` and `height` instead")
            return None
        if self.box and (other := next((key for key in ("at", "width", "height") if getattr(self, key)), None)):
            raise Fault("layout", self.span_of(other), f"this layer has both `box` and `{other}`", "keep one of them")
        box = site.read(self.box)
        if box:
            return self._boxed(site, box)
        if box == () or (self.covers_the_face and not (self.at or self.width or self.height)):
            return site.frame.grown(BLEED) if site.is_on_face else site.frame
        is_only_words = self.wraps and not (self.background or self.border)  # They are aligned to that place.
        if self.at and not (side or self.width or self.height or is_only_words):
            message = f"`at` needs the size of this {self.kind}"
            raise Fault("layout", self.span_of("at"), message, "add `width` and `height`, or give it a `box` instead")
        across, down = site.read(self.at) or (0.5, 0.5)
        width, height = self._size(site, side)
        safe = site.safe
        width = width or safe.width
        height = height or safe.height
        return Rect(safe.left + across * (safe.width - width), safe.top + down * (safe.height - height), width, height)

    def _boxed(self, site: Site, box: tuple[Length, ...]) -> Rect:
        frame = site.frame
        if site.layout.origin == "bleed" and site.is_on_face:
            frame = frame.grown(USUAL_BLEED)
        left, top, width, height = map(site.millimetres, box, (frame.width, frame.height) * 2)
        area = Rect(frame.left + left, frame.top + top, width, height)
        if site.is_on_face and not area.meets(site.frame):
            hint = "a box is [left, top, width, height]"
            if site.layout.units == "mm":
                hint += " in millimetres; for pixels, write the layout as {units: px, origin: bleed, layers: […]}"
            raise Fault("layout", self.span_of("box"), f"this box lies outside the face, of {site.face.size}", hint)
        return area


def _turned(rect: Rect) -> Rect:
    """Give the rectangle that covers this one after a quarter turn about its centre."""
    shift = (rect.width - rect.height) / 2
    return Rect(rect.left + shift, rect.top - shift, rect.height, rect.width)


def _margins(outer: Rect, inner: Rect) -> Sides:
    return inner.top - outer.top, outer.right - inner.right, outer.bottom - inner.bottom, inner.left - outer.left


def _added(first: Sides, second: Sides) -> Sides:
    top, right, bottom, left = (max(0, one + other) for one, other in zip(first, second, strict=True))
    return top, right, bottom, left

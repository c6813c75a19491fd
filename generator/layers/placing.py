"""Works out which layers a face shows, and where. Checking and composing both start from this."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.diagnostics import AlreadyReported, Diagnostic, Fault, Span, Text, suggest
from generator.expressions.scope import names_in
from generator.expressions.views import RowView
from generator.geometry.rect import Rect
from generator.geometry.sizes import POINTS_PER_MM, SAFE_ZONE, Size
from generator.layers.citing import Citer
from generator.model.game import Game
from generator.model.layer import Layer, LayoutSpec, citations_in, loose_layout_name
from generator.model.layer_values import NO_COLOUR, Length, Value
from generator.system.limits import MAX_LAYERS

T = TypeVar("T")

USUAL_TYPE_SIZE = 9.5  # In points, as in layers.css.

Flow = Literal["stack", "row"]


@dataclass(frozen=True)
class Face:
    """One side of a card, a token or a board."""

    size: Size
    name: str  # For messages: "the card “Heron”".
    title: str = ""  # What a screen reader calls its picture.
    row: RowView | None = None
    safe: Rect | None = None  # Where text belongs, if that is not simply 4 mm inside the cut.
    component: str = ""  # Its id.
    number: int = 1  # Its rank in the component.
    stamp: str = ""
    keeps_pictures_whole: bool = False  # A picture with no box then ends at the cut, unless it is drawn with a bleed.

    @property
    def safe_area(self) -> Rect:
        return self.safe or Rect.of(self.size).grown(-min(SAFE_ZONE, self.size.width / 4, self.size.height / 4))


@dataclass
class Progress:
    """What the placing of one face has met so far."""

    faults: list[tuple[Span, Diagnostic]] = field(default_factory=list)  # Each with the place of its layer.
    is_incomplete: bool = False  # A layer depends on something whose fault has been reported.
    has_title: bool = False  # A layer is the face's heading already.
    layers: int = 0
    grounds: list[tuple[Rect, str | None]] = field(default_factory=list)  # As painted. A picture has no one colour.


@dataclass(frozen=True)
class Site:
    """Where a layer stands: on which face, in which layout, and inside what."""

    face: Face
    citer: Citer
    layout: LayoutSpec
    frame: Rect  # What boxes are measured in: the face, or the box of a `use`.
    safe: Rect  # Where `at` places a layer, and the box of a text that has none.
    progress: Progress
    used: tuple[LayoutSpec, ...] = ()  # The layouts that lead here.
    is_on_face: bool = True  # Whether `frame` is the face itself.
    flow: Flow | None = None
    align: str = "left"
    type_size: float = USUAL_TYPE_SIZE
    colour: str = "ink"  # Of the text.
    ground: str | None = None  # The flat colour behind its stack or its row, if there is one.

    @property
    def game(self) -> Game:
        return self.citer.scope.game

    @property
    def em(self) -> float:
        """The size of the type, in millimetres."""
        return self.type_size / POINTS_PER_MM

    def read(self, value: Value[T] | None) -> T | None:
        return self.citer.read(value)

    def millimetres(self, length: Length, whole: float = 0) -> float:
        return length.millimetres(self.layout.units, whole or self.frame.width)

    def length(self, value: Value[Length] | None, whole: float = 0) -> float | None:
        """Read a length, in millimetres."""
        length = self.read(value)
        return None if length is None else self.millimetres(length, whole)

    def hex(self, colour: str | None) -> str | None:
        """Give a role or a colour as `#rrggbb`."""
        return None if colour in (None, NO_COLOUR) else self.game.colours.get(str(colour), colour)

    def ground_under(self, area: Rect | None) -> str | None:
        """Give the flat colour that earlier layers have left in the middle of an area.

        An icon takes a colour that shows on it, since the audit judges letters only.
        """
        if area is None:
            return self.ground
        middle = Rect(area.left + area.width / 2, area.top + area.height / 2, 0, 0).grown(0.01)
        return next((colour for painted, colour in reversed(self.progress.grounds) if painted.meets(middle)), None)

    def layout_named(self, name: Text) -> LayoutSpec:
        return find_layout(self.game, name)


@dataclass(frozen=True)
class Placed:
    """A layer as it comes out on one face."""

    layer: Layer
    site: Site
    area: Rect | None  # None inside a stack or a row, where only typesetting tells.
    style: dict[str, str]  # CSS, made of checked values only.
    content: Any = None  # What its own kind needs to compose it.
    children: tuple[Placed, ...] = ()

    def composed(self, context: ComposeContext, style: dict[str, str] | None = None) -> Markup:
        """Write it as HTML, with the CSS that its stack or its row adds."""
        return self.layer.compose(replace(self, style=self.style | style) if style else self, context)

    def columns(self) -> list[str]:
        """List the columns of its row that its own value cites."""
        row = self.site.face.row
        shown = vars(self.layer)[self.layer.kind]
        cited = {name for expression in citations_in(shown) for name in names_in(expression)}
        cited |= {found.column.id for name in cited if (found := self.site.citer.given.get(name)) and found.row is row}
        return [str(name) for name in row.table.table.columns if name in cited] if row else []

    @property
    def attributes(self) -> Markup:
        """The attributes of its element: its CSS, and the names by which a callout finds it."""
        names = Markup('data-layer="{}" ').format(self.layer.name or "")
        if columns := self.columns():
            names += Markup('data-cells="{}" ').format(" ".join(columns))
        return names + attribute(self.style)

    def walk(self) -> Iterator[Placed]:
        """Give this, and all that it holds."""
        yield self
        for child in self.children:
            yield from child.walk()


def attribute(style: dict[str, str]) -> Markup:
    """Write some CSS as an element's attribute."""
    return Markup('style="{}"').format("; ".join(f"{name}: {value}" for name, value in style.items()))


def find_layout(game: Game, name: Text) -> LayoutSpec:
    """Find a layout by its name, however that is typed."""
    if name in game.layouts:
        return game.layouts[name]
    broken = [known for kind, known in game.broken if kind == "layout"]
    alike = [known for known in [*game.layouts, *broken] if loose_layout_name(known) == loose_layout_name(name)]
    if len(alike) == 1 and alike[0] in game.layouts:
        return game.layouts[alike[0]]
    if "" in broken or set(alike) & set(broken):
        raise AlreadyReported
    hint = suggest(name, game.layouts, "" if game.layouts else "declare it under `layouts` in game.yaml")
    raise Fault("unknown-id", name.span, f"there is no layout `{name}`", hint)


def place_layers(layers: Sequence[Layer], site: Site) -> list[Placed]:
    """Place each layer that the face shows. A fault is noted, and does not hide those of the other layers."""
    placed: list[Placed] = []
    for layer in layers:
        if site.progress.layers > MAX_LAYERS:
            break
        try:
            placed += _place(layer, site)
        except Fault as fault:
            site.progress.faults.append((layer.span, fault.diagnostic))
        except AlreadyReported:
            site.progress.is_incomplete = True
    return placed


def _place(layer: Layer, site: Site) -> list[Placed]:
    if layer.when and not site.citer.holds(layer.when):
        return []
    if layer.repeat and not site.flow:
        hint = "put it in a `row` or a `stack`, and give that the box"
        raise Fault("layout", layer.span_of("repeat"), "this layer would be repeated on top of itself", hint)
    count = (site.read(layer.repeat) or 0) if layer.repeat else 1
    before = site.progress.layers
    placed = layer.place(site) if count else []
    for each in placed:
        if each.area and each.layer is layer and (layer.is_a_picture or "background-color" in each.style):
            site.progress.grounds.append((each.area, None if layer.is_a_picture else each.style["background-color"]))
    if site.progress.layers <= MAX_LAYERS:
        site.progress.layers = before + count * (site.progress.layers - before + 1)
        if site.progress.layers > MAX_LAYERS:
            raise Fault("limit", layer.span, f"this makes over {MAX_LAYERS:,} layers", "draw the rest in a picture")
    return placed * count

"""Icons, drawings, pictures and portraits, each under an address made from what it shows."""

from __future__ import annotations

import hashlib
import math
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from generator.compose.portraits import draw_portrait
from generator.diagnostics import Fault, Report, Source, Span, Text
from generator.fonts.bundled import Font
from generator.geometry.rect import Rect
from generator.geometry.sizes import Size
from generator.model.game import Game
from generator.model.portrait import parse_portrait
from generator.pictures import bitmaps, edges, grounds
from generator.pictures.bitmaps import KEPT_PPI, PRINT_PPI, pixels_for
from generator.pictures.context import PictureContext
from generator.pictures.icons import icon_drawing
from generator.pictures.named import drawing_named, is_drawing
from generator.pictures.svg.drawing import is_basic, on_ground, read_drawing
from generator.system.limits import MAX_PORTRAIT_PIXELS


class Artwork:
    """The artwork of one component."""

    def __init__(self, game: Game, report: Report) -> None:
        self.game = game
        self.report = report
        self.resources: dict[str, Callable[[], bytes]] = {}
        self.pictures: dict[tuple[int, int], Span] = {}
        self.drawings: dict[str, tuple[str, Span]] = {}  # The name and the place of each, by address.
        self._names: dict[str, Text] = {}  # Of the pictures, by address.
        self._files: dict[str, tuple[tuple[int, int], str, bytes]] = {}  # Each bitmap's size, suffix and digest.
        self._pixels: dict[str, tuple[int, int]] = {}  # Of the bitmaps, by address.
        self._edges: dict[tuple[str, Rect, Rect], str] = {}
        self._icons: dict[bytes, str] = {}  # Their addresses.
        self._colours: dict[str, Counter[str]] = {}

    def _address(self, suffix: str, make: Callable[[], bytes], *inputs: object) -> str:
        address = f"art/{hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]}.{suffix}"
        self.resources[address] = make
        return address

    def drawing(self, svg: str) -> str:
        data = svg.strip().encode()
        return self._address("svg", partial(bytes, data), data)

    def template_drawing(self, svg: str, name: str, span: Span, templates: tuple[Source, ...] = ()) -> str:
        """The address of what a template has drawn. It is checked here, and cleaned when its place is known."""
        data = svg.strip().encode()
        if is_basic(data):
            return self.drawing(svg)
        if self.drawing(svg) not in self.drawings:
            read_drawing(data, name, replace(self.picture_context(span), templates=templates))
        return self._named_drawing(data, name, span)

    def _named_drawing(self, svg: bytes, name: str, span: Span) -> str:
        """The address of a drawing, whose name and place are kept for the faults that only its page shows."""
        address = self._address("svg", partial(bytes, svg), svg)
        self.drawings.setdefault(address, (str(name), span))
        return address

    @property
    def theme(self) -> dict[str, str]:
        """The roles of colours and fonts, as CSS variables."""
        return {f"--{role}": str(value) for role, value in (self.game.colours | self.game.fonts).items()}

    def picture_context(self, span: Span) -> PictureContext:
        """For a drawing that a template writes, which may use the component's artwork and the theme's roles."""
        context = PictureContext.of(self.game, span)
        return replace(context, folder="assets/", resources=self.resources, variables=self.theme)

    def font(self, font: Font) -> str:
        """A bundled font's address does not say where it is installed, since `--keep-html` would publish that."""
        if font.name:
            return self._address("ttf", font.truetype, font.digest, font.location)
        return f"fonts/{font.path.name}"

    def icon(self, name: str, colour: str, asked_at: Span) -> Markup:
        address = self.icon_address(name, colour, asked_at)
        return Markup('<span class="icon" style="background-image: url({})"></span>').format(address)

    def icon_address(self, name: str, colour: str, asked_at: Span) -> str:
        """The address of an icon, own or bundled, for a place where text has that colour: `#rrggbb`."""
        return self.icon_file(name, icon_drawing(self.game, name, asked_at).beside(colour), asked_at)

    def icon_file(self, name: str, svg: bytes, asked_at: Span) -> str:
        """The address of one drawing of an icon. Its faults, such as a low resolution, are those of its picture."""
        if svg not in self._icons:
            own = self.game.icons.get(self.game.icons.name_of(name))
            picture = own and own.image
            self._icons[svg] = self._named_drawing(svg, picture or name, picture.span if picture else asked_at)
        return self._icons[svg]

    def portrait(self, words: str, size: Size) -> str:
        arguments = parse_portrait(words), pixels_for(size.width, PRINT_PPI), pixels_for(size.height, PRINT_PPI)
        if arguments[1] * arguments[2] > MAX_PORTRAIT_PIXELS:
            message = f"a portrait of {size} would have over {MAX_PORTRAIT_PIXELS:,} pixels"
            raise Fault("limit", getattr(words, "span", self.game.spec.span), message, "print it smaller")
        make = partial(draw_portrait, *arguments, self.game.colours)
        return self._address("png", make, words.split(), size, self.game.colours)

    def picture(
        self, name: Text, width: float, height: float | None = None, tallest: float = 0, *, on: str | None = None
    ) -> tuple[str, Size]:
        """The address and the size of a picture that fills `width` × `height`.

        With no height it is whole, and narrowed if it would be taller than `tallest`. `on` is the colour behind it:
        a cut-out that would be lost there is given a ground of its own.
        """
        ground = self._better_ground(name, on) if on else None
        fit = partial(_fitted, width, height, tallest)
        place = self._drawing if is_drawing(self.game.files.locate(name, name.span)) else self._bitmap
        address, size = place(name, fit, ground)
        self._names[address] = name
        return address, size

    def extended(self, address: str, shown: Rect, covered: Rect) -> tuple[str, Rect] | None:
        """The address and the area of a bitmap with its edges drawn out to cover more. None for a drawing."""
        if address not in self._pixels:
            return None
        across, down = self._pixels[address]
        pitch = Size(shown.width / across, shown.height / down)
        step = edges.JPEG_BLOCK if address.endswith(".jpg") else 1
        lacking = (
            (shown.left - covered.left) / pitch.width,
            (shown.top - covered.top) / pitch.height,
            (covered.right - shown.right) / pitch.width,
            (covered.bottom - shown.bottom) / pitch.height,
        )
        left, top, right, bottom = (step * math.ceil(round(pixels, 3) / step) for pixels in lacking)
        pixels = left + across + right, top + down + bottom
        self.pictures.setdefault(pixels, self._names[address].span)
        make = partial(edges.extended, self.resources[address], (left, top, right, bottom))
        corner = shown.left - left * pitch.width, shown.top - top * pitch.height
        # A hair inside, since a renderer stretches a picture over every pixel that it touches.
        area = Rect(*corner, pixels[0] * pitch.width, pixels[1] * pitch.height).grown(-pitch.width / 50)
        return self._address(address.rpartition(".")[2], make, address, left, top, right, bottom), area

    def edges_of(self, address: str, shown: Rect, covered: Rect) -> str | None:
        """The address of what lies round a drawing that covers `shown`, in the colours of its edges."""
        if not (name := self._names.get(address)):
            return None
        if (key := (address, shown, covered)) not in self._edges:
            sample = edges.sample_of(drawing_named(self.game, name), shown, name, self.picture_context(name.span))
            self._edges[key] = self.drawing(edges.surround(sample, shown, covered))
        return self._edges[key]

    def ground_for(self, address: str, colour: str) -> str:
        """That colour, or another if the picture at the address is a cut-out that would be lost on it."""
        name = self._names.get(address)
        return (self._better_ground(name, colour) if name else None) or colour

    def is_cut_out(self, name: Text) -> bool:
        """Tell whether a picture lets its ground show through."""
        return bool(self._cut_out_colours(name))

    def _cut_out_colours(self, name: Text) -> Counter[str]:
        if name not in self._colours:
            self._colours[name] = grounds.cut_out_colours(self.game, name)
        return self._colours[name]

    def _better_ground(self, name: Text, colour: str) -> str | None:
        return grounds.better_ground(self._cut_out_colours(name), colour, self.game.colours)

    def _drawing(self, name: Text, fit: Callable[[float], Size], ground: str | None) -> tuple[str, Size]:
        """A drawing is never cut here: the CSS that shows it says whether it covers its place."""
        drawing = drawing_named(self.game, name)
        svg = on_ground(drawing, ground).svg if ground else drawing.svg
        return self._named_drawing(svg, name, name.span), fit(drawing.ratio)

    def _bitmap(self, name: Text, fit: Callable[[float], Size], ground: str | None) -> tuple[str, Size]:
        path = self.game.files.locate(name, name.span)
        if name not in self._files:
            with bitmaps.opened(path, name, name.span) as image:
                suffix = "jpg" if bitmaps.is_jpeg(image) else "png"
                self._files[name] = bitmaps.upright_size(image), suffix, hashlib.sha256(path.read_bytes()).digest()
        (across, down), suffix, digest = self._files[name]
        size = fit(across / down)
        ppi = min(across / size.width, down / size.height) * 25.4
        if round(ppi) < PRINT_PPI:
            needed = pixels_for(size.width, PRINT_PPI), pixels_for(size.height, PRINT_PPI)
            self.report.add(bitmaps.low_resolution(f"`{name}`", name.span, (across, down), ppi, needed))
        pixels = pixels_for(size.width, min(ppi, KEPT_PPI)), pixels_for(size.height, min(ppi, KEPT_PPI))
        self.pictures.setdefault(pixels, name.span)
        make = partial(bitmaps.cropped, path, name, name.span, pixels, ground)
        address = self._address(suffix, make, digest, pixels, ground)
        self._pixels[address] = pixels
        return address, size


def _fitted(width: float, height: float | None, tallest: float, ratio: float) -> Size:
    """Size a picture of that ratio, for the arguments of `Artwork.picture`. A `tallest` of 0 is no limit."""
    if height is not None:
        return Size(width, height)
    if 0 < tallest < width / ratio:
        return Size(tallest * ratio, tallest)
    return Size(width, width / ratio)

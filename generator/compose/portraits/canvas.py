"""Fill outlines with Pillow. An SVG rasteriser takes several times as long, and the parts are polygons already."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

from PIL import Image, ImageColor, ImageDraw, ImageFilter

from generator.compose.portraits.curves import Curve
from generator.compose.portraits.parts import Shape

Box = tuple[int, int, int, int]

# What a pixel shows. Skin carries its own drawn shadows; cloth and hair are shaded afterwards, all at once.
SKIN, CLOTH = 128, 255


@dataclass(frozen=True)
class View:
    """A grid of pixels over the artwork."""

    corner: complex
    scale: float
    size: tuple[int, int]

    def zoomed(self, factor: float) -> "View":
        width, height = (max(1, round(side * factor)) for side in self.size)
        return replace(self, scale=self.scale * factor, size=(width, height))

    def cropped(self, box: Box) -> "View":
        left, top, right, bottom = box
        return View(self.corner + complex(left, top) / self.scale, self.scale, (right - left, bottom - top))

    def pixels(self, curve: Curve) -> list[tuple[float, float]]:
        left, top, scale = self.corner.real, self.corner.imag, self.scale
        return [((point.real - left) * scale, (point.imag - top) * scale) for point in curve]

    def box(self, shapes: list[Shape]) -> Box:
        xs, ys = zip(
            *(pixel for shape in shapes for line in shape.outlines for pixel in self.pixels(line)), strict=True
        )
        return int(min(xs)) - 2, int(min(ys)) - 2, int(max(xs)) + 3, int(max(ys)) + 3

    def mask(self, shapes: list[Shape], inside: float = 1) -> Image.Image:
        mask = Image.new("L", self.size)
        draw = ImageDraw.Draw(mask)
        for shape in shapes:
            for outline in shape.outlines:
                draw.polygon(self.pixels(outline), round(255 * inside * shape.opacity))
        return mask


class Canvas:
    """Three channels: the brightness; the same but zero on a signal detail; and SKIN, CLOTH or zero for nothing."""

    def __init__(self, view: View, tones: Mapping[str, str], ground: str = "#000") -> None:
        self.view = view
        self.tones = tones
        self.image = Image.new("RGB", view.size, tones.get(ground, ground))

    def paint(self, shapes: list[Shape], surface: int) -> None:
        solid, translucent = ImageDraw.Draw(self.image), ImageDraw.Draw(self.image, "RGBA")
        for shape in shapes:
            red, green = ImageColor.getrgb(self.tones.get(shape.paint, shape.paint))[:2]
            draw = solid if shape.opacity == 1 else translucent
            for outline in shape.outlines:
                draw.polygon(self.view.pixels(outline), (red, green, surface, round(255 * shape.opacity)))

    def shade(self, shapes: list[Shape], strength: float) -> None:
        """Darken the skin under the shapes, only once where they overlap, as the shadows of one lamp do."""
        box = self.view.box(shapes)
        self.image.paste((0, 0, SKIN), box, self.view.cropped(box).mask(shapes, strength))

    def airbrush(self, skin: list[Shape], shapes: list[Shape], blur: float) -> None:
        """Fill `skin`, with the shapes blurred into it."""
        box = self.view.box(skin)
        area = self.view.cropped(box)
        # A blur needs few pixels: three to its radius.
        sketch = Canvas(area.zoomed(3 / blur / area.scale), self.tones, ground=skin[0].paint)
        sketch.paint(shapes, SKIN)
        tone = sketch.image.getchannel(0).filter(ImageFilter.GaussianBlur(3))
        tone = tone.resize(area.size, Image.Resampling.BILINEAR)
        self.image.paste(Image.merge("RGB", (tone, tone, Image.new("L", area.size, SKIN))), box, area.mask(skin))

    @contextmanager
    def within(self, shapes: list[Shape]) -> Iterator[None]:
        """Keep what the block paints only where it falls inside these shapes."""
        whole, view = self.image, self.view
        box = view.box(shapes)
        self.image, self.view = whole.crop(box), view.cropped(box)
        yield
        whole.paste(self.image, box, self.view.mask(shapes).convert("1", dither=Image.Dither.NONE))
        self.image, self.view = whole, view

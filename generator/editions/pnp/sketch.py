"""Turns a picture into a pencil drawing, for low ink."""

from __future__ import annotations

from collections.abc import Iterator

import numpy
from PIL import Image, ImageChops, ImageFilter, ImageOps

from generator.editions.picture_streams import Encoded, as_jpeg, lossless
from generator.editions.pnp.skin import skin_ink, skin_mask

_WASH = 0.14  # What is left of a dark area.
_DARKEST_LINE = 170
_SKIN_SHARE = 0.2  # The most that skin may take, of the ink of the picture in colour.
_LARGEST_ICON = 900  # In pixels.
_ICON_TONE = 150
_QUALITY = 50
_JPEG_SHARE = 0.7  # Of the bytes of a photograph. A download holds its sketch three times.
_SCALES = (1, 0.7, 0.5, 0.35)


def sketch(image: Image.Image, opacity: Image.Image | None) -> Image.Image:
    """Draw what is darker than its surroundings, over a pale wash. Skin keeps its tone."""
    colour = image.convert("RGB")
    if opacity and max(colour.size) <= _LARGEST_ICON and opacity.getextrema()[0] == 0 and colour.getcolors(1):
        return Image.new("L", colour.size, _ICON_TONE)  # It may be as small as a letter, where no outline shows.
    grey = colour.convert("L")
    stretched = ImageOps.autocontrast(grey, 1)
    blur = ImageFilter.GaussianBlur(max(grey.size) / 120)
    edges = ImageChops.subtract(stretched.filter(blur), stretched)
    if opacity:  # A cut-out is outlined too, or a white logo would vanish with the field behind it.
        shape = opacity.convert("L").resize(grey.size)
        edges = ImageChops.lighter(edges, ImageChops.subtract(shape, shape.filter(blur)))
    lines = edges.point(lambda level: 255 - min(_DARKEST_LINE, 3.5 * level))
    wash = stretched.point(lambda level: 255 - (255 - level) * _WASH)
    toned = ImageChops.darker(wash, grey.point(lambda level: 255 - 255 * float(skin_ink(1 - level / 255))))
    return ImageChops.multiply(lines, Image.composite(toned, wash, skin_mask(colour, _SKIN_SHARE * _ink(colour))))


def encode_sketch(image: Image.Image, was_jpeg: bool, colour_bytes: int) -> Encoded:
    """Give the finest form of a sketch that is lighter than its picture in colour, or else the lightest."""
    most_bytes = colour_bytes * (_JPEG_SHARE if was_jpeg else 1)
    tried = []
    for encoded in _forms(image, was_jpeg):
        if len(encoded.data) <= most_bytes:
            return encoded
        tried.append(encoded)
    return min(tried, key=lambda encoded: len(encoded.data))


def _forms(image: Image.Image, was_jpeg: bool) -> Iterator[Encoded]:
    for scale in _SCALES:
        scaled = image.resize((max(1, round(image.width * scale)), max(1, round(image.height * scale))))
        yield as_jpeg(scaled, _QUALITY)
        for step in () if was_jpeg else (17, 51):  # Flat artwork is lighter in sixteen greys, or in six.
            yield lossless(scaled.point([round(level / step) * step for level in range(256)]), 9)


def _ink(colour: Image.Image) -> float:
    """Measure the ink that covers a picture, on average. A printer makes greys with black alone."""
    inks = 1 - numpy.asarray(colour.resize((64, 64), Image.Resampling.BOX)) / 255
    return float((inks.sum(axis=2) - 2 * inks.min(axis=2)).mean())

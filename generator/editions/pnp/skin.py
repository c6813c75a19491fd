"""Tells skin from the rest of a picture, so that low ink does not turn every face white."""

from __future__ import annotations

import colorsys

import numpy
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageStat

from generator.editions.repaint import Rgb

Levels = NDArray[numpy.float64]

_HUES = (8 / 360, 42 / 360)  # From red towards yellow.
_SATURATIONS = (0.12, 0.78)
_SHADE = 0.4  # A colour that is darker may be as saturated as it likes.
# Pale skin takes no ink, and black features and words still read on the darkest.
_DARKNESS = (0.15, 0.6, 1.0)
_INK = (0.0, 0.5, 0.64)

_MAP_SIDE = 160  # In pixels.
_FACE = (0.5, 0.45)  # Where a face most often is, as shares of the width and the height.
_FACE_RADIUS = 0.33
_FADE = 0.26  # The width of the edge of a toned area, likewise.
_ONE_HUE = 0.9  # The agreement of the hues, from 0 to 1, above which they tell nothing.
_VIVID = 0.1  # The chroma above which a pixel counts no more than another.
_FLAT = 16  # The spread of levels under which a picture is only a ground.


def is_skin(colour: Rgb) -> bool:
    """Tell whether a colour is one that skin may have."""
    return bool(_in_skin_range(*numpy.array(colorsys.rgb_to_hsv(*colour))))


def skin_ink(darkness: Levels | float) -> Levels:
    """Give the ink that skin keeps. Both run from 0 to 1."""
    return numpy.asarray(numpy.interp(darkness, _DARKNESS, _INK), numpy.float64)


def skin_mask(picture: Image.Image, most_ink: float) -> Image.Image:
    """Mark where a picture keeps its tone: wherever it has the colour of skin, or its middle if it has only one hue.

    If that would take more than `most_ink`, as a share of the whole picture, only what is nearest the middle is marked.
    """
    small = picture.resize((_MAP_SIDE, _MAP_SIDE), Image.Resampling.BOX)
    hue, saturation, value = (numpy.asarray(band, numpy.float64) / 255 for band in small.convert("HSV").split())
    grey = small.convert("L")
    down, across = numpy.indices(hue.shape, numpy.float64) / _MAP_SIDE
    distance = numpy.hypot(across - _FACE[0], down - _FACE[1])

    skin = _in_skin_range(hue, saturation, value).astype(numpy.float64)
    if _has_one_hue(hue, saturation * value) and ImageStat.Stat(grey).stddev[0] > _FLAT:
        skin = numpy.maximum(skin, _within(distance, _FACE_RADIUS))
    ink = skin * skin_ink(1 - numpy.asarray(grey, numpy.float64) / 255)
    nearest_first = numpy.argsort(distance, axis=None)
    affordable = numpy.searchsorted(ink.flat[nearest_first].cumsum(), most_ink * ink.size)
    if affordable < ink.size:
        skin *= _within(distance, distance.flat[nearest_first[affordable]])
    mask = Image.fromarray((skin * 255).astype(numpy.uint8)).filter(ImageFilter.GaussianBlur(0.7))
    return mask.resize(picture.size, Image.Resampling.BILINEAR)


def _in_skin_range(hue: Levels, saturation: Levels, value: Levels) -> NDArray[numpy.bool_]:
    is_muted = (saturation <= _SATURATIONS[1]) | (value <= _SHADE)
    return (_HUES[0] <= hue) & (hue <= _HUES[1]) & (saturation >= _SATURATIONS[0]) & is_muted & (value > 0.08)


def _has_one_hue(hue: Levels, chroma: Levels) -> bool:
    """Black and white, sepia and a duotone all have, even with a few vivid details."""
    weights = numpy.minimum(chroma, _VIVID)
    agreement = abs((weights * numpy.exp(2j * numpy.pi * hue)).sum())
    return bool(chroma.mean() < 0.03 or agreement > _ONE_HUE * weights.sum())


def _within(distance: Levels, radius: float) -> Levels:
    return numpy.clip((radius - distance) / _FADE + 0.5, 0, 1)

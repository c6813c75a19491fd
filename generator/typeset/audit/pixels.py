"""Measures how runs of text show, by drawing the page with them, without them, and with nothing else.

A pixel on the edge of a letter is partly ink and partly ground. Since its share of ink is known, the colour that the
ink has there can be worked out. So small type is judged as well as large, at a modest resolution.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy
import shapely
from numpy.typing import NDArray

from generator.model.theme import luminance
from generator.typeset.audit.objects import PaintedText, hidden, made_opaque, recoloured
from generator.typeset.audit.painting import Painting

Values = NDArray[Any]  # One value, or one colour, for each pixel of a run's ink.

_PIXELS_PER_POINT = 2.0
_MOST_PIXELS = 16_000_000  # A page of over half a square metre is drawn more coarsely.
_LEAST_INK = 0.3  # The share of a pixel that a letter must fill for it to be measured.
_STEPS_PER_EM = 4
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_LUMINANCES = numpy.array([[luminance(*numpy.eye(3)[band] * level / 255) for level in range(256)] for band in range(3)])


def scale_for(painting: Painting, finest: float) -> float:
    """The pixels to the point at which a page is drawn."""
    left, bottom, right, top = painting.media
    return min(finest, math.sqrt(_MOST_PIXELS / ((right - left) * (top - bottom))))


def contrasts(first: Values, second: Values) -> Values:
    """WCAG's ratio between two lists of colours, pair by pair."""
    one, other = (_LUMINANCES[range(3), colours].sum(axis=1) + 0.05 for colours in (first, second))
    ratio = one / other
    either_way: Values = numpy.maximum(ratio, 1 / ratio)
    return either_way


class Layer:
    """Runs that do not overlap, and so can be measured in the same drawings of the page."""

    def __init__(self, painting: Painting, texts: Sequence[PaintedText]) -> None:
        self.painting = painting
        self.texts = texts
        self.scale = scale_for(painting, _PIXELS_PER_POINT)
        self.window = painting.window(tuple(shapely.total_bounds([one.outline for one in texts])), self.scale)

    def _draw(self) -> Any:
        return self.painting.draw(self.window, self.scale)

    def inks(self) -> list[Ink]:
        """Measure each run."""
        own = set(self.texts)
        others = [text for text in self.painting.texts if text not in own]
        with hidden([*self.painting.shapes, *others]), recoloured(own, _BLACK), made_opaque(own):
            alone = numpy.asarray(self._draw().getchannel("G"))
        with hidden(own):
            without = numpy.asarray(self._draw())
        finished = numpy.asarray(self._draw())
        return [self._ink(text, alone, without, finished) for text in self.texts]

    def _ink(self, text: PaintedText, alone: Values, without: Values, finished: Values) -> Ink:
        left, top, right, bottom = self.painting.window(text.outline.bounds, self.scale)
        first_column, first_row = self.window[:2]
        area = alone[top - first_row : bottom - first_row, left - first_column : right - first_column]
        rows, columns = numpy.nonzero(area < 255 * (1 - _LEAST_INK))
        x = self.painting.media[0] + (columns + left + 0.5) / self.scale
        y = self.painting.media[3] - (rows + top + 0.5) / self.scale
        if abs(math.sin(2 * text.angle)) > 0.01:  # The box around a slanted run takes in its neighbours.
            inside = shapely.intersects_xy(text.outline, x, y)
            rows, columns, x, y = rows[inside], columns[inside], x[inside], y[inside]
        pixels = (rows + top - first_row, columns + left - first_column)
        share = 1 - alone[pixels] / 255
        ground = without[pixels].astype(int)
        seen = (ground + (finished[pixels] - ground) / share[:, None]).clip(0, 255).round().astype(int)
        return Ink(text, self, pixels, x, y, share, ground, seen)

    @cached_property
    def reach(self) -> Values:
        """How much each pixel changes when the runs go from black to white: not at all where they are covered."""
        with recoloured(self.texts, _WHITE):
            white = numpy.asarray(self._draw().getchannel("G"))
        with recoloured(self.texts, _BLACK):
            black = numpy.asarray(self._draw().getchannel("G"))
        change: Values = white.astype(numpy.int16) - black
        return change


@dataclass(eq=False)
class Ink:
    """The pixels that the letters of one run fall on."""

    text: PaintedText
    layer: Layer
    pixels: tuple[Values, Values]  # Their rows and columns in the layer's window.
    x: Values  # In points.
    y: Values
    share: Values  # Of each pixel, that the letter fills.
    ground: Values  # The colour of the finished page without this run.
    seen: Values  # The colour of the letter, after its opacity and whatever is painted over it.

    @cached_property
    def contrast(self) -> Values:
        return contrasts(self.seen, self.ground)

    @cached_property
    def exposure(self) -> Values:
        """How much of each pixel shows through what is painted later, from 0 to 1."""
        uncovered = 255 * self.share * self.text.group_opacity
        exposure: Values = self.layer.reach[self.pixels] / numpy.maximum(uncovered, 1)
        return exposure

    @cached_property
    def _positions(self) -> Values:
        """A number for each pixel, which is the same in every layer."""
        rows, columns = self.pixels
        positions: Values = (rows + self.layer.window[1]) * _MOST_PIXELS + columns + self.layer.window[0]
        return positions

    def shared_with(self, other: Ink) -> Values:
        """Which of its pixels the other run is painted on too."""
        return numpy.isin(self._positions, other._positions)

    @cached_property
    def _steps(self) -> Values:
        """How far along the line each pixel is."""
        angle = self.text.angle
        along = self.x * math.cos(angle) + self.y * math.sin(angle)
        step = max(self.text.em / _STEPS_PER_EM, 1 / self.layer.scale)
        steps: Values = ((along - along.min()) / step).astype(int)
        return steps

    def worst_share(self, affected: Values, ems: float) -> float:
        """The largest share of its ink that is affected, in any stretch of that length or in all of a shorter run."""
        if not affected.any():
            return 0.0
        ink = numpy.bincount(self._steps, self.share)
        stretch = numpy.ones(min(round(ems * _STEPS_PER_EM), len(ink)))
        totals = numpy.convolve(ink, stretch, "valid")
        harmed = numpy.convolve(numpy.bincount(self._steps, self.share * affected), stretch, "valid")
        # A stretch that is nearly empty, such as a space with a comma, does not speak for the run.
        return float((harmed / numpy.maximum(totals, totals.max() / 2)).max())

"""Tells the text that is not meant to be read as such: shadows, outlines, watermarks and symbols used as shapes."""

from __future__ import annotations

import math

import numpy
import shapely

from generator.model.theme import LOWEST_CONTRAST
from generator.typeset.audit.objects import Colour, PaintedText
from generator.typeset.audit.pixels import Ink, contrasts

_FURTHEST_SHADOW = 0.45  # In ems, across and down.
_THICKENING = 0.08  # In ems. A copy of the same colour that is further off makes the words look doubled.
_LARGE, _HUGE = 18.0, 30.0  # In points.
_FAINTEST_WATERMARK = 1.03  # Anything fainter does not print, so it cannot be meant to show.
_FAINTEST_OPACITY = 0.02
_WASH = 0.35  # The most opacity for a watermark in small type…
_TRANSLUCENT = 0.55  # …and in large type.


def contrast_between(first: Colour, second: Colour) -> float:
    """WCAG's ratio."""
    return float(contrasts(numpy.array([first]), numpy.array([second]))[0])


def is_shadow(below: PaintedText, above: PaintedText) -> bool:
    """Whether a run is a copy of the one above, as is a drop shadow or a side of an outline."""
    if below.run.text.strip() != above.run.text.strip() or not 0.8 * above.em <= below.em <= 1.25 * above.em:
        return False
    first, second = below.outline.centroid, above.outline.centroid
    offset = max(abs(first.x - second.x), abs(first.y - second.y))
    alike = below.colour == above.colour and abs(below.opacity - above.opacity) < 0.1
    return bool(offset <= above.em * (_THICKENING if alike else _FURTHEST_SHADOW))


def sets_off(shadow: PaintedText, above: PaintedText) -> bool:
    """Whether a run and its shadow differ so much that one of them shows on any ground."""
    solid = min(shadow.opacity, above.opacity) >= 0.4
    return solid and contrast_between(shadow.colour, above.colour) >= LOWEST_CONTRAST


def is_stroked(text: PaintedText) -> bool:
    """Whether a run has an outline of its own, so unlike its fill that one of them shows on any ground."""
    stroke = text.stroke
    return stroke is not None and contrast_between(stroke[:3], text.colour) >= LOWEST_CONTRAST


def is_off_its_canvas(text: PaintedText) -> bool:
    """Whether words lie wholly outside their drawing, as an artist's notes do."""
    return text.run.is_drawn and any(shapely.disjoint(clip, text.outline) for clip in text.clips())


def is_backdrop(below: PaintedText, above: PaintedText) -> bool:
    """Whether a run serves as the ground of another, like a heart under a number or a great initial under a word."""
    if contrast_between(below.colour, above.colour) < LOWEST_CONTRAST:
        return False
    return not below.run.has_words or (not below.run.is_content and below.em >= max(2.5 * above.em, _LARGE))


def is_watermark(ink: Ink, crosses_text: bool, is_repeated: bool) -> bool:
    """Whether a run is faint on purpose. `is_repeated` tells whether the page has the same words elsewhere."""
    text, run = ink.text, ink.text.run
    translucent = _FAINTEST_OPACITY <= text.opacity <= _TRANSLUCENT
    large = text.em >= _LARGE
    slanted = abs(math.sin(2 * text.angle)) > 0.3
    if run.is_content or run.is_heading:
        meant = large and (slanted or is_repeated or (crosses_text and not run.is_heading))
    elif translucent:
        meant = large or run.is_decoration or (text.opacity <= _WASH and (slanted or crosses_text))
    else:
        meant = text.em >= _HUGE or run.is_decoration or (large and (slanted or crosses_text or is_repeated))
    return meant and (translucent or _is_pale(ink))


def _is_pale(ink: Ink) -> bool:
    """Whether a run shows, but faintly, wherever nothing covers it."""
    if not len(ink.contrast) or numpy.quantile(ink.contrast, 0.9) >= LOWEST_CONTRAST:
        return False
    exposed = ink.contrast[ink.exposure > 0.5]
    return bool(len(exposed) and _FAINTEST_WATERMARK <= numpy.quantile(exposed, 0.75) < LOWEST_CONTRAST)

"""The small print that a deck puts on each card, such as a version."""

from __future__ import annotations

import re

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.diagnostics import Fault
from generator.geometry.rect import Rect
from generator.layers.faces import Face, PlacedFace
from generator.layers.panel import mm
from generator.layers.placing import attribute
from generator.model.prose import Prose

STAMP_HEIGHT = 2.2  # In millimetres, as in card.css.
_TYPE_SIZE = 6
_PADDING = 1.0


def stamp_html(context: ComposeContext, stamp: Prose, face: Face, placed: PlacedFace | None) -> Markup:
    """Write the stamp at the foot of the safe zone, unless a layer of the face has printed it."""
    if placed and any(re.search(r"\bface\.stamp\b", cited) for cited in placed.expressions()):
        return Markup()
    safe = face.safe_area
    width = context.text_width(face.stamp, _TYPE_SIZE) + _PADDING
    if width > safe.width:
        message = f"the stamp is {width - safe.width:.1f} mm too wide for the card"
        raise Fault("overflow", stamp.span, message, "shorten it, or print `{{ face.stamp }}` in a layer")
    top = safe.bottom - STAMP_HEIGHT
    spots = {
        "right": Rect(safe.right - width, top, width, STAMP_HEIGHT),
        "left": Rect(safe.left, top, width, STAMP_HEIGHT),
        "center": Rect(safe.left + (safe.width - width) / 2, top, width, STAMP_HEIGHT),
    }
    areas = [layer.area for layer in placed.layers if layer.area] if placed else []
    side = min(spots, key=lambda side: sum(area.meets(spots[side]) for area in areas))
    style = {"left": mm(safe.left), "top": mm(top), "width": mm(safe.width), "text-align": side}
    tag = Markup('<p class="card-stamp" {} {}><span>{}</span></p>')
    return tag.format(context.writer.at(stamp.span), attribute(style), context.writer.line(stamp))

"""The small print that a deck puts on each card, such as a version."""

from __future__ import annotations

import re

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.layers.faces import Face, PlacedFace
from generator.layers.panel import mm
from generator.layers.placing import attribute
from generator.model.prose import Prose

STAMP_HEIGHT = 2.2  # In millimetres, above the bottom of the safe zone.


def stamp_html(context: ComposeContext, stamp: Prose, face: Face, placed: PlacedFace | None) -> Markup:
    """Write the stamp at the bottom right of a face, unless a layer of its layout has printed it."""
    if placed and any(re.search(r"\bface\.stamp\b", cited) for cited in placed.expressions()):
        return Markup()
    safe = face.safe_area
    style = {"left": mm(safe.left), "top": mm(safe.bottom - STAMP_HEIGHT), "width": mm(safe.width)}
    tag = Markup('<p class="card-stamp" {} {}><span>{}</span></p>')
    return tag.format(context.writer.at(stamp.span), attribute(style), context.writer.line(stamp))

"""Flattens a see-through fill over flat shapes, with no pixels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from generator.editions.press.display.marks import Mark
from generator.editions.press.flattening.patches import Question
from generator.editions.repaint import Rgb

_MOST_SHAPES = 24
_PAPER = (1.0, 1.0, 1.0)


def mixed(fill: Mark, backdrop: Sequence[Mark | Question]) -> list[Mark] | None:
    """Paint the backdrop again inside the fill, in the mixed colours. Give None if that would not be exact."""
    if not (fill.outline and fill.is_flat and fill.colour) or [effect.blend for effect in fill.effects] != ["/Normal"]:
        return None
    opacity = fill.effects[0].opacity
    ground: Rgb = _PAPER
    shapes: list[Mark] = []
    for step in reversed(backdrop):
        if not step.box.meets(fill.box):
            continue
        if not (isinstance(step, Mark) and step.is_flat and step.colour) or len(shapes) == _MOST_SHAPES:
            return None
        if step.fills(fill.box):
            ground = step.colour
            break
        shapes.append(step)

    def mix(under: Rgb) -> Rgb:
        levels = zip(fill.colour or (), under, strict=True)
        return tuple(opacity * over + (1 - opacity) * level for over, level in levels)

    marks = [fill.in_colour(mix(ground))]
    for shape in reversed(shapes):
        clips = tuple(dict.fromkeys([*fill.clips, fill.outline, *shape.clips]))
        marks.append(replace(shape.in_colour(mix(shape.colour or ())), clips=clips, box=shape.box.within(fill.box)))
    return marks

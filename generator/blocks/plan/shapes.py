"""The ground that a room or a piece of scenery covers."""

from __future__ import annotations

import math

from shapely import LineString, Polygon

from generator.diagnostics import Fault
from generator.model.plan import Point, Shape

# Each way to give a shape: the keys that it needs, and those that it may have.
_FORMS = (
    (("at", "size"), ("shape",)),
    (("centre", "radius"), ("angles",)),
    (("path",), ("width",)),
    (("outline",), ()),
)
_STEP = 5  # Degrees of an arc drawn as one straight line.


def ground(shape: Shape, cut_corners: bool = False) -> Polygon:
    _verify_keys(shape)
    if shape.at and shape.size:
        polygon = _framed(shape, shape.at, shape.size, cut_corners)
    elif shape.centre:
        polygon = _round(shape, shape.centre)
    elif len(shape.path) > 1:
        polygon = LineString(shape.path).buffer(shape.width / 2, cap_style="flat", join_style="mitre")
    else:
        polygon = Polygon(shape.outline if len(shape.outline) > 2 else None)
    if not isinstance(polygon, Polygon) or not polygon.is_valid or polygon.area < 0.01:
        hint = "a `path` has two points or more, and an `outline` three, given in order round the shape"
        raise Fault("plan-shape", shape.span, "this shape is flat, or crosses itself", hint)
    return polygon


def _verify_keys(shape: Shape) -> None:
    given = shape.model_fields_set & Shape.model_fields.keys()
    if not any({*needed} <= given <= {*needed, *optional} for needed, optional in _FORMS):
        message = f"`{'`, `'.join(sorted(given))}` cannot make a shape" if given else "this has no shape"
        hint = "give `at` and `size`; or `centre` and `radius`; or `path`; or `outline`"
        raise Fault("plan-shape", shape.span, message, hint)


def _framed(shape: Shape, at: Point, size: Point, cut_corners: bool) -> Polygon:
    width, height = size
    if min(size) <= 0:
        raise Fault("plan-shape", shape.span_of("size"), "a size is more than nothing", "write `[width, height]`")
    if shape.shape == "round":
        corners = [(width / 2 * (1 + x), height / 2 * (1 + y)) for x, y in _arc((0, 0), 1, 0, 360)]
    elif shape.shape == "hexagon":
        shares = ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5))
        corners = [(x * width, y * height) for x, y in shares]
    else:
        cut = min(size) * 0.29 if shape.shape == "octagon" else min(min(size) / 6, 0.9) * cut_corners
        other = cut * (shape.shape == "octagon")  # A box has two opposite corners cut.
        corners = [(0, other), (other, 0), (width - cut, 0), (width, cut)]
        corners += [(width - x, height - y) for x, y in corners]
    return Polygon([(at[0] + x, at[1] + y) for x, y in dict.fromkeys(corners)])


def _round(shape: Shape, centre: Point) -> Polygon:
    if len(shape.radius) not in (1, 2):
        hint = "write one for a disc, or `[inner, outer]` for a ring"
        raise Fault("plan-shape", shape.span_of("radius"), "a shape has one radius or two", hint)
    inner, outer = sorted((0, *shape.radius))[-2:]
    start, end = shape.angles or (0, 0)
    if not (sweep := (end - start) % 360):
        return Polygon(_arc(centre, outer, 0, 360), [_arc(centre, inner, 0, 360)] if inner else None)
    return Polygon(
        [*_arc(centre, outer, start, sweep), *(_arc(centre, inner, start, sweep)[::-1] if inner else [centre])]
    )


def _arc(centre: Point, radius: float, start: float, sweep: float) -> list[Point]:
    """Clockwise from the top. Corners fall on the same angles in every arc, so that two rings share their wall."""
    between = range(math.floor(start / _STEP) * _STEP + _STEP, math.ceil(start + sweep), _STEP)
    angles = [math.radians(angle) for angle in (start, *between, start + sweep)]
    return [(round(centre[0] + radius * math.sin(a), 6), round(centre[1] - radius * math.cos(a), 6)) for a in angles]

"""Flat shapes, in millimetres, with y downwards. Points are written as in SVG: "x y, x y"."""

import math
import random
from itertools import pairwise

import numpy as np
import shapely
from shapely import LineString, Point, Polygon, affinity
from shapely.geometry.base import BaseGeometry as Shape

Points = str | list[tuple[float, ...]] | np.ndarray


def points(given: Points) -> np.ndarray:
    if isinstance(given, str):
        return np.array([[float(number) for number in point.split()] for point in given.split(",")])
    return np.array(given, dtype=float)


def spline(given: Points, closed: bool = False) -> np.ndarray:
    """Give a Catmull-Rom curve through the points."""
    knots = points(given)
    knots = np.vstack([knots[-1], knots, knots[:2]] if closed else [knots[0], knots, knots[-1]])
    curve = []
    for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        for t in np.linspace(0, 1, 6, endpoint=False):
            curve.append(b + (c - a) * t / 2 + (a - 2.5 * b + 2 * c - d / 2) * t**2 + (3 * (b - c) + d - a) * t**3 / 2)
    return np.array([*curve, knots[-2]])


def join(*shapes: Shape) -> Shape:
    return shapely.union_all(shapes)


def poly(*outlines: Points) -> Shape:
    return join(*(Polygon(points(outline)).buffer(0) for outline in outlines))


def blob(*outlines: Points) -> Shape:
    return poly(*(spline(outline, closed=True) for outline in outlines))


def bar(width: float, *paths: Points) -> Shape:
    return join(*(LineString(points(path)).buffer(width / 2, cap_style="flat", join_style="mitre") for path in paths))


def wire(width: float, *paths: Points) -> Shape:
    return join(*(LineString(spline(path)).buffer(width / 2, 3) for path in paths))


def bone(*paths: Points) -> Shape:
    """Give straight, tapering segments through points that each have a radius: "x y r"."""
    pieces = []
    for path in paths:
        discs = [Point(x, y).buffer(max(radius, 0.05), 4) for x, y, radius in points(path)]
        pieces += [shapely.GeometryCollection(pair).convex_hull for pair in pairwise(discs)]
    return join(*pieces)


def limb(*paths: Points) -> Shape:
    """Give the same as `bone`, but curved."""
    return bone(*map(spline, paths))


def disc(x: float, y: float, radius: float, height: float | None = None, angle: float = 0) -> Shape:
    return place(affinity.scale(Point(0, 0).buffer(1, 12), radius, height or radius), x, y, angle=angle)


def rect(x: float, y: float, width: float, height: float, corner: float = 0) -> Shape:
    return shapely.box(x + corner, y + corner, x + width - corner, y + height - corner).buffer(corner, 4)


def octagon(x: float, y: float, width: float, height: float) -> Shape:
    """Give the section of a corridor or a door, from its centre and its half sizes."""
    cut = min(width, height) * 0.42
    return rect(x - width + cut, y - height + cut, 2 * (width - cut), 2 * (height - cut)).buffer(cut, 1)


def ring(shape: Shape, width: float) -> Shape:
    return shape.buffer(width / 2, 4) - shape.buffer(-width / 2, 4)


def polar(x: float, y: float, length: float, angle: float) -> tuple[float, float]:
    return x + length * math.cos(math.radians(angle)), y + length * math.sin(math.radians(angle))


def cone(x: float, y: float, length: float, angle: float, spread: float) -> Shape:
    return poly([(x, y), *(polar(x, y, length, angle + spread * step / 4) for step in range(-4, 5))])


def place(shape: Shape, x: float, y: float, scale: float = 1, angle: float = 0, flip: bool = False) -> Shape:
    shape = affinity.scale(shape, -scale if flip else scale, scale, origin=(0, 0))
    return affinity.translate(affinity.rotate(shape, angle, origin=(0, 0)), x, y)


def grown(shape: Shape, factor: float, x: float, y: float) -> Shape:
    return affinity.scale(shape, factor, factor, origin=(x, y))


def mirrored(shape: Shape, x: float = 0) -> Shape:
    """Give a shape together with its reflection."""
    return shape | affinity.scale(shape, -1, 1, origin=(x, 0))


def melted(shape: Shape, radius: float) -> Shape:
    """Fill the hollows of a shape, as flesh or water does."""
    return shape.buffer(radius, 4).buffer(-radius, 4)


def rough(shape: Shape, amount: float, step: float = 2) -> Shape:
    chance = random.Random(1)
    outlines = [shapely.get_coordinates(part.exterior.segmentize(step)) for part in shapely.get_parts(shape)]
    moved = [[(x + chance.gauss(0, amount), y + chance.gauss(0, amount)) for x, y in line[:-1]] for line in outlines]
    return join(*(part for line in moved for part in shapely.get_parts(shapely.make_valid(Polygon(line))) if part.area))

"""Brush strokes and hair textures, grown from the guide lines that a part draws."""

from cmath import rect
from itertools import cycle, pairwise
from math import pi, sin, tau
from random import Random

from generator.compose.portraits.curves import Curve, length, resampled

# Outlines to fill, by the name of their tone.
Texture = dict[str, list[Curve]]


def tapered(line: Curve, width: float) -> Curve:
    """The outline of a stroke that swells in the middle and ends in two points."""
    left, right = [], []
    for index in range(1, len(line) - 1):
        heading = line[index + 1] - line[index - 1]
        across = heading * 1j / (abs(heading) or 1) * width / 2 * sin(pi * index / (len(line) - 1)) ** 0.8
        left.append(line[index] + across)
        right.append(line[index] - across)
    return [line[0], *left, line[-1], *reversed(right)]


def stroked(line: Curve, width: float) -> Curve:
    """The outline of a stroke of even width, with mitred corners."""
    points = [line[0], *(after for before, after in pairwise(line) if abs(after - before) > 0.01)]
    headings = [(after - before) / abs(after - before) for before, after in pairwise(points)]
    left, right = [], []
    for point, (inward, outward) in zip(points, pairwise([headings[0], *headings, headings[-1]]), strict=True):
        bisector = inward + outward
        # The floor cuts short the spike on a very sharp corner.
        across = bisector * 1j * width / max(1.0, abs(bisector) ** 2)
        left.append(point + across)
        right.append(point - across)
    return left + right[::-1]


def dashed(line: Curve, pattern: list[int]) -> list[Curve]:
    """The dashes of a line, given the lengths of dash and gap in turn."""
    points = resampled(line, round(length(line)) + 1)
    dashes, start = [], 0
    for dash, gap in cycle(zip(pattern[::2], pattern[1::2], strict=True)):
        if start >= len(points) - 1:
            break
        run = points[start : start + dash + 1]
        dashes.append([run[0], run[-1]])
        start += dash + gap
    return dashes


def strands(first: Curve, last: Curve, count: int, size: float, chance: Random) -> Texture:
    """Locks that flow as the two guides do, and fill the space between them."""
    samples = max(7, min(18, round(max(length(first), length(last)) / 16)))
    guides = list(zip(resampled(first, samples), resampled(last, samples), strict=True))
    texture: Texture = {"hair": [], "parting": [], "shine": []}
    for index in range(count):
        for paint, width, trim in (("hair", size, 0.15), ("parting", size / 4, 0.3), ("shine", size / 4, 0.35)):
            share, drift = (index + chance.random()) / count, chance.uniform(-1, 1) / count
            line = [a + (b - a) * (share + drift * step / samples) for step, (a, b) in enumerate(guides)]
            start, end = (round(chance.random() * trim * samples) for _ in range(2))
            texture[paint].append(tapered(line[start : samples - end], width * chance.uniform(0.5, 1.4)))
    return texture


def bristles(first: Curve, last: Curve, count: int, size: float, chance: Random) -> Texture:
    """Short hairs, scattered between the two guides and pointing from the first to the last."""
    texture: Texture = {"hair": [], "parting": [], "shine": []}
    for index, (point, heading) in enumerate(_scattered(first, last, count, chance)):
        half = heading * rect(size * chance.uniform(0.3, 0.6), chance.uniform(-0.3, 0.3))
        paint, width = (("hair", 0.2), ("hair", 0.2), ("parting", 0.1), ("shine", 0.1))[index % 4]
        texture[paint].append([point - half, point + half * width * 1j, point + half, point - half * width * 1j])
    return texture


def curls(first: Curve, last: Curve, count: int, size: float, chance: Random) -> Texture:
    """Ringlets, scattered between the two guides."""
    texture: Texture = {"hair": [], "parting": [], "shine": []}
    for index, (point, _) in enumerate(_scattered(first, last, count, chance)):
        radius, start = size * chance.uniform(0.6, 1.2), chance.uniform(1.8, 4)
        texture["hair"].append([point + rect(radius, tau * step / 9) for step in range(9)])
        arc = [point + rect(radius * 0.8, start + step * 0.55) for step in range(5)]
        texture["shine" if index % 3 else "parting"].append(tapered(arc, 1 + radius / 5))
    return texture


def plaits(first: Curve, last: Curve, count: int, size: float, chance: Random) -> Texture:
    """Braids, side by side from one guide to the other."""
    samples = round(max(length(first), length(last)) / size * 2.4)
    guides = list(zip(resampled(first, samples), resampled(last, samples), strict=True))
    texture: Texture = {"parting": [], "hair": [], "shine": []}
    for index in range(count):
        line = [a + (b - a) * index / max(1, count - 1) for a, b in guides]
        texture["parting"].append(stroked(line, size * 0.8))
        for step, (before, after) in enumerate(pairwise(line)):
            along, side = (after - before) / abs(after - before) * size, 1 if step % 2 else -1
            slant = along * rect(chance.uniform(0.5, 0.6), -0.65 * side)
            knot = [before + along * 0.22j * side + slant * share for share in (-1, -0.6, 0, 0.6, 1)]
            texture["hair"].append(tapered(knot, size * 0.48))
            texture["shine"].append(tapered(knot[:4], size * 0.13))
    return texture


TEXTURES = {"strands": strands, "bristles": bristles, "curls": curls, "plaits": plaits}


def _scattered(first: Curve, last: Curve, count: int, chance: Random) -> list[tuple[complex, complex]]:
    # A golden-ratio walk across the guides leaves no bald patch, where plain chance would.
    guides = zip(resampled(first, count), resampled(last, count), strict=True)
    return [
        (a + (b - a) * ((index * 0.618 + chance.random() * 0.25) % 1), (b - a) / (abs(b - a) or 1))
        for index, (a, b) in enumerate(guides)
    ]

"""The outlines of shapes, as absolute moves, lines and cubic curves."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.perimeterPen import PerimeterPen
from fontTools.pens.recordingPen import RecordingPen, replayRecording
from fontTools.svgLib.path.arc import EllipticalArc

from generator.pictures.svg.values import NUMBER, Box, written

Point = tuple[float, float]
Outline = list[tuple[str, tuple[Point, ...]]]  # As a pen of fontTools records it.

_COMMAND = re.compile(r"([achlmqstvz])([^achlmqstvz]*)", re.IGNORECASE)
_NUMBER = rf"[\s,]*+(?>({NUMBER}))"
_FLAG = r"[\s,]*+([01])"  # Minifiers put no space after it.
_COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2}
_ARGUMENTS = {letter: re.compile(_NUMBER * count) for letter, count in _COUNTS.items()}
_ARGUMENTS["a"] = re.compile(_NUMBER * 3 + _FLAG * 2 + _NUMBER * 2)
_LETTERS = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    """Each command with its numbers. Like a browser, it stops at the first mistake."""
    for letter, arguments in _COMMAND.findall(data):
        if letter in "zZ":
            yield letter, []
            continue
        position = 0
        while found := _ARGUMENTS[letter.lower()].match(arguments, position):
            yield letter, [float(number) for number in found.groups()]
            position = found.end()
            letter = {"m": "l", "M": "L"}.get(letter, letter)
        if arguments[position:].strip(" \t\r\n,"):
            return


def outline_of(shape: Element) -> Outline:
    """The outline of a cleaned `rect` or `path`."""
    if shape.tag == "rect":
        x, y, width, height = (shape.get(name, "0") for name in ("x", "y", "width", "height"))
        return _parsed(f"M{x} {y}h{width}v{height}H{x}z")
    return _parsed(shape.get("d", ""))


def _parsed(data: str) -> Outline:
    pen = RecordingPen()
    current = start = control = 0j
    previous = ""
    for letter, values in _commands(data):
        kind = letter.lower()
        if not previous and kind != "m":
            break
        if previous == "z" and kind != "m":
            pen.moveTo(_point(start))
        origin = current if letter.islower() else 0j
        points = [origin + complex(x, y) for x, y in zip(values[::2], values[1::2], strict=False)]
        if kind == "z":
            pen.closePath()
            points = [start]
        elif kind == "m":
            start = points[0]
            pen.moveTo(_point(start))
        elif kind == "a":
            points = [origin + complex(*values[5:])]
            _arc(pen, current, points[0], values)
        elif kind in "lhv":
            if kind == "h":
                points = [complex(origin.real + values[0], current.imag)]
            elif kind == "v":
                points = [complex(current.real, origin.imag + values[0])]
            pen.lineTo(_point(points[0]))
        else:
            if kind in "st":
                is_smooth = previous in ("cs" if kind == "s" else "qt")
                points.insert(0, 2 * current - control if is_smooth else current)
            control = points[-2]
            if kind in "qt":
                points = [(current + 2 * control) / 3, (points[1] + 2 * control) / 3, points[1]]
            pen.curveTo(*map(_point, points))
        current = points[-1]
        previous = kind
    return list(pen.value)


def _point(point: complex) -> Point:
    return point.real, point.imag


def _arc(pen: RecordingPen, start: complex, end: complex, values: list[float]) -> None:
    across, down, rotation, large, sweep = values[:5]
    if start == end:
        return
    if across and down:
        EllipticalArc(start, abs(across), abs(down), rotation, bool(large), bool(sweep), end).draw(pen)
    else:
        pen.lineTo(_point(end))


def path_data(outline: Outline) -> str:
    steps = (_LETTERS[step] + written(*(value for point in points for value in point)) for step, points in outline)
    return "".join(steps)


def transformed(outline: Outline, matrix: Transform) -> Outline:
    return [(step, tuple(matrix.transformPoints(points))) for step, points in outline]


def outline_box(outline: Outline) -> Box | None:
    pen = BoundsPen(None, ignoreSinglePoints=True)
    replayRecording(outline, pen)
    box: Box | None = pen.bounds
    return box


def outline_length(outline: Outline) -> float:
    pen = PerimeterPen(None)
    replayRecording(outline, pen)
    return float(pen.value)

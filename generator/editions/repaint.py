"""Changes the colours of a master in place, in its content streams, gradients and images.

WeasyPrint writes one operator to a line and its strings in hexadecimal, so a pattern reads its streams many times
faster than a parser would. Preflight parses the result properly.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

import pikepdf
from pikepdf import Name
from PIL import Image

from generator.editions.picture_streams import Encoded, decoded
from generator.system.heartbeat import beat

Rgb = tuple[float, ...]

_CSS_PIXEL = 0.75
_GREY = (0.3, 0.59, 0.11)  # PDF's own weights.
_OPERATOR = re.compile(
    rb"^(?:(?P<path>(?:(?:[-\d.e ]+ (?:[mlcvy]|re)|h)\n)+)"
    rb"|(?:(?P<operands>[^\n]*) )?(?P<name>[qQwnfSsBbk]|[fBb]\*|cm|rg|RG|cs|CS|scn|SCN|K|Do|TJ|Tj)(?:\n|\Z))",
    re.MULTILINE,
)


@dataclass(frozen=True)
class State:
    """The part of PDF's graphics state that repainting follows."""

    scale: float = 1.0  # Points to the unit.
    width: float = 1.0
    fill: Rgb | None = (0, 0, 0)  # None for a pattern, or a colour that is not RGB.
    stroke: Rgb | None = (0, 0, 0)
    lab: bool = False  # Whether the colour about to be given is in Lab, as CSS's `lab()` and `oklch()` are.


class Palette(Protocol):
    """Decides the new colours."""

    space: Name

    def convert(self, colour: Rgb) -> tuple[float, ...]:
        """An area's colour in `space`."""

    def lettering(self, colour: Rgb | None) -> tuple[str, str]:
        """The operators to put before and after some text."""

    def painting(self, state: State, operator: str, path: bytes) -> tuple[str, str]:
        """The operators to put before a path, and the one that paints it; or several, which paint it in turn."""

    def picture(self, image: Image.Image, opacity: Image.Image | None = None) -> Image.Image:
        """Its new colours. It keeps its opacity."""

    def encode(self, image: Image.Image, original: pikepdf.Object) -> Encoded:
        """Compress what `picture` has made of the original."""

    def compress(self, content: bytes) -> bytes:
        """Deflate a repainted content stream."""

    def finish(self, resources: pikepdf.Object) -> None:
        """Add what its operators name."""


def setting(colour: tuple[float, ...], stroking: bool = False) -> str:
    """Write the operator that sets a colour."""
    operator = {1: "g", 3: "rg", 4: "k"}[len(colour)]
    return " ".join(f"{round(level, 4):g}" for level in colour) + " " + (operator.upper() if stroking else operator)


def repaint(pdf: pikepdf.Pdf, palette: Palette) -> None:
    """Pass every colour of a PDF through a palette."""
    painter = _Painter(palette)
    for page in pdf.pages:
        painter.stream(page.obj.Contents, page.obj.Resources, 1.0)
    for item in [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary | pikepdf.Stream)]:
        if isinstance(item, pikepdf.Stream) and item.objgen in painter.pictures:
            _repaint_picture(item, palette)
            beat()
        elif "/ShadingType" in item and item.get("/ColorSpace") == Name.DeviceRGB:
            item.ColorSpace = palette.space
            _repaint_gradient(item.Function, palette.convert)
        elif isinstance(group := item.get("/Group"), pikepdf.Dictionary) and group.get("/CS") == Name.DeviceRGB:
            group.CS = palette.space


class _Painter:
    def __init__(self, palette: Palette) -> None:
        self.palette = palette
        self.seen: set[tuple[int, int]] = set()
        self.pictures: set[tuple[int, int]] = set()  # Those that are drawn, which leaves out their masks.

    def stream(self, stream: pikepdf.Object, resources: pikepdf.Object, scale: float) -> None:
        if stream.objgen in self.seen:
            return
        self.seen.add(stream.objgen)
        repainted = self._repaint_stream(stream.read_bytes(), resources, scale)
        stream.write(self.palette.compress(repainted), filter=Name.FlateDecode)
        self.palette.finish(resources)
        for given in (resources.get("/ExtGState") or pikepdf.Dictionary()).values():
            if isinstance(mask := given.get("/SMask"), pikepdf.Dictionary):
                _repaint_mask(mask.G)
        for pattern in (resources.get("/Pattern") or pikepdf.Dictionary()).values():
            if isinstance(pattern, pikepdf.Stream):
                self.stream(pattern, pattern.Resources, _CSS_PIXEL)

    def _repaint_stream(self, data: bytes, resources: pikepdf.Object, scale: float) -> bytes:
        out: list[bytes] = []
        state, saved, cursor = State(scale), list[tuple[State, int]](), 0
        start, path = None, b""  # Of the path being built, within which no colour may be set.
        for match in _OPERATOR.finditer(data):
            out.append(data[cursor : match.start()])
            line, cursor, name = match[0], match.end(), (match["name"] or b"").decode()
            if match["path"]:
                start, path = (len(out), line) if start is None else (start, path + line)
            elif name == "q":
                saved.append((state, len(out)))
            elif name == "Q" and saved:
                state, opened = saved.pop()
                start = start and min(start, opened)
            elif name == "n":
                start = None
            elif name.rstrip("*") in ("f", "S", "s", "B", "b"):
                before, operator = self.palette.painting(state, name, path)
                if before and start is not None:
                    *first, last = operator.split()
                    under = b"".join(b"".join(out[start:]) + f"{coat}\n".encode() for coat in first)
                    out[start], line = f"q {before}\n".encode() + under + out[start], f"{last} Q\n".encode()
                start = None
            elif name == "Do":
                self._repaint_drawing(resources.XObject[match["operands"].decode()], state)
            elif name in ("TJ", "Tj"):
                before, after = self.palette.lettering(state.fill)
                line = f"{before}\n".encode() + line + f"\n{after}\n".encode()
            else:
                state, line = self._set(state, name, match["operands"] or b"", line)
            out.append(line)
        return b"".join([*out, data[cursor:]])

    def _set(self, state: State, name: str, operands: bytes, line: bytes) -> tuple[State, bytes]:
        if name in ("cs", "CS") and operands.startswith(b"/lab-"):
            return replace(state, lab=True), b""
        if name.lower() in ("cs", "k") or (name.lower() == "scn" and not state.lab):
            return replace(state, fill=None) if name.islower() else replace(state, stroke=None), line
        numbers = tuple(map(float, operands.split()))
        if state.lab:
            state, numbers = replace(state, lab=False), _from_lab(*numbers)
        if name == "cm":
            a, b, c, d = numbers[:4]
            return replace(state, scale=state.scale * math.sqrt(abs(a * d - b * c))), line
        if name == "w":
            return replace(state, width=numbers[0]), line
        colour = tuple(min(1.0, max(0.0, level)) for level in numbers)
        line = (setting(self.palette.convert(colour), stroking=name.isupper()) + "\n").encode()
        return replace(state, fill=colour) if name.islower() else replace(state, stroke=colour), line

    def _repaint_drawing(self, drawing: pikepdf.Object, state: State) -> None:
        if drawing.Subtype == Name.Form:
            self.stream(drawing, drawing.Resources, state.scale)
        else:
            self.pictures.add(drawing.objgen)


def _repaint_mask(mask: pikepdf.Object) -> None:
    """Only its greys count, and they are the same in every edition."""

    def grey(colour: Rgb) -> tuple[float]:
        return (sum(level * weight for level, weight in zip(colour, _GREY, strict=True)),)

    def greyed(match: re.Match[bytes]) -> bytes:
        return setting(grey(tuple(map(float, match[1].split()))), stroking=match[2].isupper()).encode()

    mask.write(re.sub(rb"(?m)^((?:[\d.]+ ){3})(rg|RG)$", greyed, mask.read_bytes()))
    if "/Group" in mask:
        mask.Group.CS = Name.DeviceGray
    for shading in mask.Resources.get("/Shading", pikepdf.Dictionary()).values():
        if shading.ColorSpace == Name.DeviceRGB:
            shading.ColorSpace = Name.DeviceGray
            _repaint_gradient(shading.Function, grey)


def _from_lab(lightness: float, a: float, b: float) -> Rgb:
    y = (lightness + 16) / 116
    x, y, z = (t**3 if t > 6 / 29 else (t - 4 / 29) * 108 / 841 for t in (y + a / 500, y, y - b / 200))
    linear = (3.08 * x - 1.537 * y - 0.543 * z, -0.921 * x + 1.876 * y + 0.045 * z, 0.053 * x - 0.204 * y + 1.151 * z)
    return tuple(12.92 * level if level < 0.0031 else 1.055 * level ** (1 / 2.4) - 0.055 for level in linear)


def _repaint_picture(stream: pikepdf.Stream, palette: Palette) -> None:
    mask = stream.get("/SMask")
    opacity = decoded(mask) if isinstance(mask, pikepdf.Stream) else None
    original = decoded(stream)
    if (image := palette.picture(original, opacity)) is not original:
        palette.encode(image, stream).write(stream)
    if "/Interpolate" in stream:
        del stream["/Interpolate"]
    if opacity and opacity.getextrema()[0] == 255:
        del stream["/SMask"]


def _repaint_gradient(function: pikepdf.Object, convert: Callable[[Rgb], tuple[float, ...]]) -> None:
    for part in function.get("/Functions", pikepdf.Array()):
        _repaint_gradient(part, convert)
    for end in {"/C0", "/C1"} & function.keys():
        function[end] = pikepdf.Array(convert(tuple(map(float, function[end]))))

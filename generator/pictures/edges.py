"""Draws the edges of a picture outwards, to give it the bleed that it lacks."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import groupby
from typing import TYPE_CHECKING

from generator.geometry.rect import Rect

if TYPE_CHECKING:
    from PIL.Image import Image

    from generator.pictures.context import PictureContext
    from generator.pictures.svg.drawing import Drawing

_SAMPLE = 300  # Pixels to a side.
JPEG_BLOCK = 8  # Margins are whole blocks, so that a JPEG loses next to nothing when it is saved again.
_OVERLAP = 0.15  # In millimetres, under the drawing, so that no hairline shows between the two.


def extended(make: Callable[[], bytes], margins: tuple[int, int, int, int]) -> bytes:
    """Give a bitmap whose outermost pixels are repeated so many times on the left, top, right and bottom."""
    import numpy
    from PIL import Image

    left, top, right, bottom = margins
    with Image.open(BytesIO(make())) as image:
        pixels = numpy.pad(numpy.asarray(image), ((top, bottom), (left, right), (0, 0)), mode="edge")
        data = BytesIO()
        Image.fromarray(pixels).save(data, image.format, quality=92, subsampling=0)
    return data.getvalue()


def sample_of(drawing: Drawing, shown: Rect, name: str, context: PictureContext) -> Image:
    """Give a small picture of the part of a drawing that shows when it covers an area."""
    from generator.pictures.svg.pixels import thumbnail

    whole = thumbnail(drawing, _SAMPLE, name, context)
    excess = drawing.ratio * shown.height / shown.width
    across = round(_SAMPLE * (1 - min(1, 1 / excess)) / 2)
    down = round(_SAMPLE * (1 - min(1, excess)) / 2)
    return whole.crop((min(across, _SAMPLE // 2 - 1), min(down, _SAMPLE // 2 - 1), _SAMPLE - across, _SAMPLE - down))


def surround(sample: Image, shown: Rect, covered: Rect) -> str:
    """Draw what lies round a drawing: flat strips in the colours of its edges. `sample` is a picture of it."""
    inner = shown.grown(-_OVERLAP)
    last_x = sample.width - 1
    last_y = sample.height - 1
    strips = []
    for y, top, bottom in ((0, covered.top, inner.top), (last_y, inner.bottom, covered.bottom)):
        line = sample.crop((0, y, sample.width, y + 1))
        for colour, start, end in _runs(line, shown.left, shown.width, covered.left, covered.right):
            strips.append((colour, start, top, end, bottom))
    for x, left, right in ((0, covered.left, inner.left), (last_x, inner.right, covered.right)):
        line = sample.crop((x, 0, x + 1, sample.height))
        for colour, start, end in _runs(line, shown.top, shown.height, covered.top, covered.bottom):
            strips.append((colour, left, start, right, end))
    paths = "".join('<path fill="{}" d="M{:.2f} {:.2f}H{:.2f}V{:.2f}H{:.2f}z"/>'.format(*one, one[1]) for one in strips)
    view = f"{covered.left:g} {covered.top:g} {covered.width:g} {covered.height:g}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{paths}</svg>'


def _runs(line: Image, start: float, length: float, first: float, last: float) -> Iterator[tuple[str, float, float]]:
    """Give the solid stretches of one colour along an edge. The first and the last go on to the corners."""
    data = line.convert("RGBA").tobytes()
    count = len(data) // 4
    done = 0
    for pixel, run in groupby(data[index : index + 4] for index in range(0, len(data), 4)):
        begin = start + length * done / count if done else first
        done += len(list(run))
        if pixel[3] > 200:
            yield f"#{pixel[:3].hex()}", begin, start + length * done / count + _OVERLAP if done < count else last

"""Turn shades of grey into the game's colours, as a terminal would show them."""

from collections.abc import Mapping
from itertools import pairwise

from PIL import Image, ImageChops, ImageColor

# Where each colour role sits between black (0) and white (1).
_SCREEN = ((0.0, "deep"), (0.13, "band"), (0.36, "accent"), (0.8, "glow"), (1.0, "tint"))
_SIGNAL = ((0.0, "deep"), (0.8, "signal"), (1.0, "signal"))
_LEVELS = 128
_SCAN_LINES = 160


def duotone(picture: Image.Image, signal: Image.Image, colours: Mapping[str, str]) -> Image.Image:
    """An indexed picture: one ramp of the palette for the screen, and one for the details under the `signal` mask."""
    levels = ImageChops.multiply(picture, _scan_lines(*picture.size)).point(lambda grey: grey * _LEVELS // 256)
    levels.paste(levels.point(lambda level: level + _LEVELS), mask=signal)
    levels.putpalette(_ramp(_SCREEN, colours) + _ramp(_SIGNAL, colours))
    return levels


def _scan_lines(width: int, height: int) -> Image.Image:
    # A whole number of pixels, or the lines would beat against the pixel grid.
    period = max(3, round(height / _SCAN_LINES))
    column = bytes(241 if row % period < period // 3 else 255 for row in range(height))
    return Image.frombytes("L", (1, height), column).resize((width, height), Image.Resampling.NEAREST)


def _ramp(stops: tuple[tuple[float, str], ...], colours: Mapping[str, str]) -> list[int]:
    channels: list[int] = []
    for level in range(_LEVELS):
        tone = level / (_LEVELS - 1)
        (start, below), (end, above) = next(pair for pair in pairwise(stops) if tone <= pair[1][0])
        share = (tone - start) / (end - start)
        ends = zip(ImageColor.getrgb(colours[below])[:3], ImageColor.getrgb(colours[above])[:3], strict=True)
        channels += [round(low + (high - low) * share) for low, high in ends]
    return channels

"""Decodes very large pictures with libvips, a strip at a time. Pillow would hold several whole copies in memory."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL.Image import Image

FEWEST_PIXELS = 30_000_000

_FORMATS = ("JPEG", "MPO", "PNG", "WEBP", "TIFF", "GIF", "AVIF")  # As Pillow names them.


def is_huge(image: Image) -> bool:
    """Whether a picture, which is not yet decoded, is to be read here."""
    if image.mode == "CMYK" and not image.info.get("icc_profile"):
        return False  # libvips would assume a profile, and the colours would depend on the picture's size.
    return image.width * image.height > FEWEST_PIXELS and image.format in _FORMATS


def scaled(file: Path | bytes, pixels: tuple[int, int]) -> Image:
    """The picture at that size, upright and in 8-bit sRGB, with its transparency and nothing else."""
    from PIL import Image

    with _decoded(file, pixels) as picture:
        image = Image.frombytes("RGBA" if picture.hasalpha() else "RGB", pixels, picture.write_to_memory())
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        return image.convert("RGB")
    return image


def saved(file: Path | bytes, pixels: tuple[int, int], jpeg: bool) -> bytes:
    """What `scaled` gives, as a JPEG or PNG file."""
    with _decoded(file, pixels) as picture:
        if jpeg:
            return bytes(picture.jpegsave_buffer(Q=92, subsample_mode="off", keep="none"))
        return bytes(picture.pngsave_buffer(compression=1, keep="none"))


@contextmanager
def _decoded(file: Path | bytes, pixels: tuple[int, int]) -> Iterator[Any]:
    """libvips reads only when pixels are asked for. Its failures then become `OSError`, as Pillow's are."""
    import pyvips

    pyvips.cache_set_max(0)
    data = file if isinstance(file, bytes) else file.read_bytes()
    try:
        picture = pyvips.Image.thumbnail_buffer(
            data, pixels[0], height=pixels[1], size="force", output_profile="srgb", option_string="fail_on=error"
        )
        yield picture.colourspace("srgb")
    except pyvips.Error as problem:
        raise OSError(str(problem)) from None

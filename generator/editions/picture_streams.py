"""Reads and writes the pictures of a PDF."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from dataclasses import astuple, dataclass
from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Name
from PIL import Image

from generator.artifacts.pdf_digests import PdfDigests
from generator.system.memo import memoised

_SPACES = {"L": Name.DeviceGray, "RGB": Name.DeviceRGB, "CMYK": Name.DeviceCMYK}
_FULL_COLOUR = 90  # From this quality on, a JPEG keeps the colour of every pixel.


@dataclass(frozen=True)
class Encoded:
    """A picture as a PDF stores it."""

    data: bytes
    is_jpeg: bool
    mode: str
    size: tuple[int, int]

    def write(self, stream: pikepdf.Object) -> None:
        """Put it in place of a picture, which keeps its mask."""
        stream.write(self.data, filter=Name.DCTDecode if self.is_jpeg else Name.FlateDecode)
        stream.Width, stream.Height = self.size
        stream.ColorSpace = _SPACES[self.mode]
        stream.BitsPerComponent = 8
        for key in {"/Decode", "/DecodeParms"} & stream.keys():
            del stream[key]
        if self.is_jpeg and self.mode == "CMYK":  # By Adobe's convention, such a file holds a negative.
            stream.Decode = [1, 0] * 4


def replace_picture(stream: pikepdf.Object, make: Callable[[], Encoded | None], *facts: object) -> None:
    """Put what `make` gives, if anything, in place of a picture. It is made once for that picture and these facts."""

    def fields() -> tuple[Any, ...]:
        encoded = make()
        return astuple(encoded) if encoded else ()

    if found := memoised(fields, "picture", PdfDigests().of(stream), facts):
        Encoded(*found).write(stream)


def as_jpeg(image: Image.Image, quality: int) -> Encoded:
    """Compress a picture as photographs are."""
    data = BytesIO()
    subsampling = "4:4:4" if quality >= _FULL_COLOUR or image.mode != "RGB" else "4:2:0"
    image.save(data, "JPEG", quality=quality, subsampling=subsampling, optimize=quality < _FULL_COLOUR)
    return Encoded(data.getvalue(), True, image.mode, image.size)


def lossless(image: Image.Image, effort: int = 2) -> Encoded:
    """Compress a picture, keeping every pixel. `effort` is zlib's level."""
    return Encoded(zlib.compress(image.tobytes(), effort), False, image.mode, image.size)


def is_jpeg(stream: pikepdf.Object) -> bool:
    """Tell whether a picture is stored as a JPEG."""
    return bool(stream.get("/Filter") == Name.DCTDecode)


def weight(stream: pikepdf.Object) -> int:
    """Count the bytes of a picture, without its mask."""
    return len(stream.read_raw_bytes())


def decoded(stream: pikepdf.Object) -> Image.Image:
    """Give a picture's pixels, without its mask."""
    assert isinstance(stream, pikepdf.Stream)
    return pikepdf.PdfImage(stream).as_pil_image(apply_mask=False)

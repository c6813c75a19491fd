"""Puts an indexed PNG in the PDF as it is, where WeasyPrint would triple it to RGB and compress it twice.

It lays out a blank of the same size, whose data is replaced when the picture is written.
"""

from __future__ import annotations

from collections import defaultdict
from io import BytesIO
from typing import Any

import pydyf
from PIL import Image

_INDEXED = b"\x08\x03\x00\x00\x00"  # The end of a header: 8 bits, a palette, not interlaced.


def is_indexed(png: bytes) -> bool:
    """Whether a file is an opaque PNG with a palette."""
    return png[:4] == b"\x89PNG" and png[24:29] == _INDEXED and b"tRNS" not in _chunks(png)


def blank_for(png: bytes) -> bytes:
    """Make what WeasyPrint lays out in its place."""
    blank = BytesIO()
    Image.new("L", Image.open(BytesIO(png)).size).save(blank, "PNG", compress_level=1)
    return blank.getvalue()


def restore(png: bytes, image: Any) -> None:
    """Have the loaded blank written with the original's data."""
    image.get_x_object = lambda interpolate, _: _x_object(image, _chunks(png), interpolate)


def _chunks(png: bytes) -> dict[bytes, bytes]:
    chunks = defaultdict[bytes, bytes](bytes)
    start = 8
    while start < len(png):
        end = start + 8 + int.from_bytes(png[start : start + 4])
        chunks[png[start + 4 : start + 8]] += png[start + 8 : end]
        start = end + 4
    return dict(chunks)


def _x_object(image: Any, chunks: dict[bytes, bytes], interpolate: bool) -> Any:
    palette = chunks[b"PLTE"]
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "ColorSpace": pydyf.Array(["/Indexed", "/DeviceRGB", len(palette) // 3 - 1, f"<{palette.hex()}>"]),
        "BitsPerComponent": 8,
        "Interpolate": "true" if interpolate else "false",
        "Filter": "/FlateDecode",
        "DecodeParms": pydyf.Dictionary({"Predictor": 15, "Columns": image.width}),
    }
    return pydyf.Stream([chunks[b"IDAT"]], pydyf.Dictionary(entries))

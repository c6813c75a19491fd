"""Opens pictures made of pixels, and saves them again as 8-bit sRGB with no metadata."""

from __future__ import annotations

import math
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from generator.diagnostics import Diagnostic, Fault, Span, warning
from generator.pictures import huge
from generator.system.limits import MAX_PIXELS

if TYPE_CHECKING:
    from PIL.Image import Image

PRINT_PPI = 300
KEPT_PPI = 450  # More only makes the file heavier.

# Pillow knows others, but gives some of them to outside programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF", "JPEG2000", "ICO")
_JPEG = ("JPEG", "MPO")
_ORIENTATION = 0x0112
_ROTATED = (5, 6, 7, 8)  # The EXIF orientations that swap width and height.
_THUMBNAIL = (96, 96)  # Enough pixels to tell that a huge picture is whole.
_SMALL_COPY = (1000, 1000)

_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_JFIF = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
_START_OF_SCAN = 0xDA
_END_OF_IMAGE = 0xD9
_FIRST_METADATA = 0xE0  # From here on, segments belong to applications, or are comments.


@dataclass(frozen=True)
class Bitmap:
    """A cleaned JPEG or PNG file."""

    data: bytes
    media_type: str
    pixels: tuple[int, int]
    is_flat: bool  # Whether it is all of one colour.
    original: bytes | None = None  # The file of a huge picture, of which `data` is then only a small copy.


def pixels_for(millimetres: float, ppi: float) -> int:
    return max(1, round(millimetres / 25.4 * ppi + 0.49))


def unreadable(name: str, span: Span) -> Fault:
    hint = "save it again as JPEG, PNG, WebP or SVG"
    return Fault("image-unreadable", span, f"`{name}` is damaged, or is not a picture", hint)


def low_resolution(what: str, span: Span, pixels: tuple[int, int], ppi: float, needed: tuple[int, int]) -> Diagnostic:
    message = f"{what} prints at {ppi:.0f} ppi resolution: it has {pixels[0]} × {pixels[1]} pixels"
    return warning("image-resolution", span, message, f"{PRINT_PPI} ppi needs {needed[0]} × {needed[1]} pixels")


@contextmanager
def opened(file: Path | bytes, name: str, span: Span) -> Iterator[Image]:
    """The picture, not yet decoded. Any failure to read it becomes a fault at `span`."""
    from PIL import Image, ImageFile

    # WeasyPrint switches this on for the whole process, and a half-copied photograph would print half grey.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    too_large = Fault("limit", span, f"`{name}` has over {MAX_PIXELS:,} pixels", "scale it down to 300 ppi")
    source = BytesIO(file) if isinstance(file, bytes) else file
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            yield image
    except Fault:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise unreadable(name, span) from None


def verify(path: Path, name: str, span: Span) -> None:
    """Raise a fault unless the whole file can be read."""
    with opened(path, name, span) as image:
        if image.format == "PNG":
            image.verify()
        elif huge.is_huge(image) and not is_jpeg(image):  # Pillow can decode a JPEG at an eighth of its size.
            huge.scaled(path, _THUMBNAIL)
        else:
            image.draft(None, (1, 1))
            image.load()


def is_bitmap(data: bytes) -> bool:
    """Whether Pillow takes it for a picture of any kind, as WeasyPrint then would."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data)):
            return True
    except Image.DecompressionBombError:
        return True
    except (OSError, ValueError, SyntaxError):
        return False


def is_jpeg(image: Image) -> bool:
    return image.format in _JPEG


def upright_size(image: Image) -> tuple[int, int]:
    from PIL.Image import Image

    # A PNG's own method decodes the whole picture, in search of EXIF after the pixels.
    exif = Image.getexif(image) if huge.is_huge(image) else image.getexif()
    if exif.get(_ORIENTATION) in _ROTATED:
        return image.height, image.width
    return image.size


def as_seen(original: Image) -> Image:
    """The picture turned upright and converted to 8-bit sRGB, with its transparency and nothing else."""
    from PIL import ImageCms, ImageOps

    image = _eight_bit(ImageOps.exif_transpose(original))
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    if image.mode != "CMYK":
        image = image.convert("L" if image.mode in ("1", "L", "LA") else "RGB")
    if profile := original.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # A viewer ignores a damaged profile too, so this is what was seen.
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
    image = image.convert("RGB")
    if alpha and alpha.getextrema() != (255, 255):
        image.putalpha(alpha)
    image.info.clear()
    return image


def cropped(path: Path, name: str, span: Span, pixels: tuple[int, int], ground: str | None) -> bytes:
    """The cleaned file, cropped and scaled to fill that many pixels, and laid on `ground` if there is one."""
    from PIL import Image, ImageOps

    with opened(path, name, span) as original:
        whole = huge.scaled(path, _covering(original, pixels)) if huge.is_huge(original) else as_seen(original)
        # Faces sit in the upper part of a photograph, so more is cut from the bottom.
        image = ImageOps.fit(whole, pixels, Image.Resampling.LANCZOS, centering=(0.5, 0.35))
        if ground:
            image = Image.alpha_composite(Image.new("RGBA", pixels, ground), image.convert("RGBA")).convert("RGB")
        return _saved(image, is_jpeg(original))


def cleaned(data: bytes, name: str, span: Span) -> Bitmap:
    """The whole picture. A JPEG that needs neither turning nor converting is not compressed a second time."""
    with opened(data, name, span) as original:
        jpeg = is_jpeg(original)
        if jpeg and original.getexif().get(_ORIENTATION, 1) == 1 and not original.info.get("icc_profile"):
            pixels = original.size
            original.draft(None, (1, 1))
            return Bitmap(_without_metadata(data), "image/jpeg", pixels, _is_flat(original))
        if huge.is_huge(original):  # It keeps every pixel, since it may be the art of a board.
            return shrunk(data, name, span, upright_size(original))
        image = as_seen(original)
    return Bitmap(_saved(image, jpeg), "image/jpeg" if jpeg else "image/png", image.size, _is_flat(image))


def cleaned_or_deferred(data: bytes, name: str, span: Span) -> Bitmap:
    """As `cleaned`, but a huge picture waits for `shrunk`, which is called once its printed size is known."""
    with opened(data, name, span) as original:
        if not huge.is_huge(original):
            return cleaned(data, name, span)
        pixels = upright_size(original)
    small = shrunk(data, name, span, _SMALL_COPY)
    return Bitmap(small.data, small.media_type, pixels, is_flat=False, original=data)


def shrunk(data: bytes, name: str, span: Span, pixels: tuple[int, int]) -> Bitmap:
    """The whole of a huge picture, just large enough to cover that many pixels."""
    with opened(data, name, span) as original:
        jpeg = is_jpeg(original)
        size = _covering(original, pixels)
        return Bitmap(huge.saved(data, size, jpeg), "image/jpeg" if jpeg else "image/png", size, is_flat=False)


def _covering(image: Image, pixels: tuple[int, int]) -> tuple[int, int]:
    """The smallest size of the picture's own shape that covers that many pixels, or else its own size."""
    width, height = upright_size(image)
    scale = min(1, max(pixels[0] / width, pixels[1] / height))
    return math.ceil(width * scale), math.ceil(height * scale)


def _is_flat(image: Image) -> bool:
    return image.getcolors(1) is not None


def _saved(image: Image, jpeg: bool) -> bytes:
    data = BytesIO()
    image.save(data, "JPEG" if jpeg else "PNG", quality=92, subsampling=0)
    return data.getvalue()


def _without_metadata(jpeg: bytes) -> bytes:
    """The segments that a decoder needs. What follows the picture, such as a phone's second shot, goes too."""
    kept = [jpeg[:2]]
    marker = _JPEG_MARKER.search(jpeg, 2)
    while marker and marker[0][1] != _END_OF_IMAGE:
        start = marker.start()
        kind = marker[0][1]
        end = start + 2 + int.from_bytes(jpeg[start + 2 : start + 4])
        marker = _JPEG_MARKER.search(jpeg, end)
        if kind == _START_OF_SCAN:
            kept.append(jpeg[start : marker.start() if marker else None])
        elif kind < _FIRST_METADATA:
            kept.append(jpeg[start:end])
        elif jpeg.startswith(b"JFIF\0", start + 4):  # This and the next say how the colours are coded.
            kept.append(_JFIF)
        elif jpeg.startswith(b"\xee\x00\x0eAdobe", start + 1):
            kept.append(jpeg[start:end])
    return b"".join([*kept, b"\xff\xd9"])


def _eight_bit(image: Image) -> Image:
    """Converting 16-bit grey the usual way would clip it to white."""
    if not image.mode.startswith("I"):
        return image
    import numpy
    from PIL.Image import fromarray

    levels = numpy.asarray(image).clip(0, 0xFFFF)
    narrowed = fromarray((levels.astype("uint16") >> 8).astype("uint8"))
    if (hole := image.info.get("transparency")) is not None:
        narrowed.putalpha(fromarray(numpy.where(levels == hole, 0, 255).astype("uint8")))
    return narrowed

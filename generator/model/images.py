"""Opens the author's pictures."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from generator.diagnostics import Fault, Text

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 80_000_000
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP")


def is_vector(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


@contextmanager
def opened(path: Path, name: Text) -> Iterator[Image]:
    """The picture, not yet decoded. Any failure to read it becomes a fault at `name`."""
    from PIL import Image, ImageFile

    # WeasyPrint switches this on for the whole process, and a half-copied photograph would print half grey.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    too_large = Fault("limit", name.span, f"`{name}` has over {MAX_PIXELS:,} pixels", "scale it down to 300 ppi")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            yield image
    except Fault:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise _unreadable(name) from None


def verify(path: Path, name: Text) -> None:
    if is_vector(path):
        try:
            ElementTree.parse(path)
        except (ElementTree.ParseError, OSError):
            raise _unreadable(name) from None
    else:
        with opened(path, name) as image:
            if image.format == "PNG":
                image.verify()
            else:
                image.draft(None, (1, 1))
                image.load()


def _unreadable(name: Text) -> Fault:
    hint = "save it again as JPEG, PNG, WebP or SVG"
    return Fault("image-unreadable", name.span, f"`{name}` is damaged, or is not a picture", hint)

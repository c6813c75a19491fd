"""Pages as pictures."""

from __future__ import annotations

from io import BytesIO

import pypdfium2
from PIL import Image

from generator.geometry.sizes import Size

_JUST_UNDER = 1 - 1e-6  # PDFium rounds up, and would stretch a page of 825.0001 pixels over 826.


def pixels_of(size: Size, ppi: float) -> tuple[int, int]:
    """Convert a size in millimetres to pixels."""
    return round(size.width / 25.4 * ppi), round(size.height / 25.4 * ppi)


def render_page(page: pypdfium2.PdfPage, size: Size, ppi: float) -> Image.Image:
    """The middle of a page, `size` wide and high: cut from a larger picture, so that no edge is half white."""
    whole: Image.Image = page.render(scale=ppi / 72 * _JUST_UNDER).to_pil().convert("RGB")
    width, height = pixels_of(size, ppi)
    left, top = (whole.width - width) // 2, (whole.height - height) // 2
    return whole.crop((left, top, left + width, top + height))


def png(picture: Image.Image, ppi: float | None = None) -> bytes:
    """Encode a picture as a PNG."""
    data = BytesIO()
    picture.save(data, "PNG", compress_level=3, **({"dpi": (ppi, ppi)} if ppi else {}))
    return data.getvalue()

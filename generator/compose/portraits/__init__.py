"""Draw a face from the words of a `portrait` cell."""

from collections.abc import Mapping
from io import BytesIO

from generator.model.portrait import Portrait


def draw_portrait(portrait: Portrait, width: int, height: int, colours: Mapping[str, str]) -> bytes:
    """An opaque, indexed PNG of exactly this size. `colours` maps roles to hex values."""
    # Imported late, so that a game without portraits does not load the painter.
    from generator.compose.portraits.duotone import duotone
    from generator.compose.portraits.stage import photograph

    png = BytesIO()
    duotone(*photograph(portrait, width, height), colours).save(png, "PNG", compress_level=3)
    return png.getvalue()

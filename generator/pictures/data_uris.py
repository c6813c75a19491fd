"""Cleans the pictures that HTML or CSS holds as `data:` addresses, since `--keep-html` publishes that text."""

from __future__ import annotations

import html
import re

from generator.diagnostics import Fault
from generator.pictures import bitmaps
from generator.pictures.context import PictureContext, data_uri, decode_data_uri, is_xml
from generator.pictures.svg.document import parse
from generator.pictures.svg.drawing import has_size, is_basic, read_drawing

EMBEDDED = "data:"  # What messages call such a picture.

_PICTURE = "data:(?:image/|application/octet-stream|[;,])"
_ADDRESS = re.compile(
    rf"""(?P<quote>["']|&quot;|&\#3[49];)(?P<quoted>{_PICTURE}.*?)(?=(?P=quote))"""
    rf"""|(?<=[(=])\s*(?P<bare>{_PICTURE}[^\s"')>]*)""",
    re.IGNORECASE | re.DOTALL,
)


def with_clean_data_uris(text: str, context: PictureContext, in_html: bool = False) -> str:
    """The text with its pictures cleaned. A faulty one is left, to be reported if the page loads it."""

    def replacement(found: re.Match[str]) -> str:
        address = found["quoted"] or found["bare"]
        is_escaped = in_html and not text.startswith("<style")
        try:
            clean = _cleaned(html.unescape(address) if is_escaped else address, context)
        except Fault:
            return found[0]
        return found[0] if clean is None else (found["quote"] or "") + clean

    return _ADDRESS.sub(replacement, text)


def _cleaned(address: str, context: PictureContext) -> str | None:
    data = decode_data_uri(address, EMBEDDED, context.span)
    if not is_xml(data):
        bitmap = bitmaps.cleaned(data, EMBEDDED, context.span)
        return data_uri(bitmap.data, bitmap.media_type)
    # A drawing that has no size is cleaned once its place is known.
    if is_basic(data) or not has_size(parse(data, EMBEDDED, context.span)):
        return None
    return data_uri(read_drawing(data, EMBEDDED, context).svg, "image/svg+xml")

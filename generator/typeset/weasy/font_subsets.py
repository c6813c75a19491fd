"""Notes the glyphs that each part paints, so that a whole file has one subset of each font.

WeasyPrint keeps a glyph's number in a subset, so what is painted holds whatever other glyphs join it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from weasyprint.pdf.fonts import Font
from weasyprint.text.ffi import ffi, harfbuzz

from generator.typeset.fragment import FontUse

_ATTRIBUTES = (
    "index", "font_size", "style", "family", "variations", "weight", "ascent", "descent", "tables", "bitmap",
    "italic_angle", "upem", "png", "svg", "colr", "glyph_count", "stemv", "stemh", "flags",
)  # fmt: skip
_COPIED = 0  # HarfBuzz's mode for a blob that has its own copy of the data.

ffi.cdef(
    "hb_blob_t * hb_blob_create (const char *data, unsigned int length, int mode, void *user_data, void *destroy);"
    "hb_face_t * hb_face_create (hb_blob_t *blob, unsigned int index);"
)


def font_uses(fonts: Iterable[Any], keep: Callable[[bytes], str]) -> dict[str, FontUse]:
    """Describe WeasyPrint's fonts, by the name that pages call them. `keep` takes a file and gives its digest."""
    uses: dict[str, FontUse] = {}
    for font in fonts:
        if font.hash not in uses:
            attributes = {name: getattr(font, name) for name in _ATTRIBUTES}
            uses[font.hash] = FontUse(
                keep(font.file_content), font.name.decode("latin-1"), attributes, {}, {}, [], False
            )
        use = uses[font.hash]
        use.widths = font.widths | use.widths
        use.letters = font.to_unicode | use.letters
        use.missing += font.missing.values()
        use.is_in_a_field |= font.used_in_forms
    return uses


def joined_fonts(parts: Iterable[dict[str, FontUse]], files: Mapping[str, bytes], has_fields: bool) -> dict[str, Any]:
    """Make the fonts that WeasyPrint is to embed, with the glyphs of all those parts."""
    fonts: dict[str, Any] = {}
    for uses in parts:
        for name, use in uses.items():
            if name not in fonts:
                fonts[name] = _font(name, use, files[use.file])
            font = fonts[name]
            font.widths = use.widths | font.widths
            font.to_unicode = use.letters | font.to_unicode
            font.missing |= {glyph: glyph for glyph in use.missing}
            font.used_in_forms |= use.is_in_a_field and has_fields
    for font in fonts.values():
        font.to_unicode = dict(sorted(font.to_unicode.items()))
    return fonts


def _font(name: str, use: FontUse, file: bytes) -> Any:
    font = Font.__new__(Font)
    vars(font).update(use.attributes, hash=name, name=use.name.encode("latin-1"), file_content=file)
    vars(font).update(variations=dict(font.variations), widths={}, to_unicode={}, missing={}, used_in_forms=False)
    blob = ffi.gc(harfbuzz.hb_blob_create(file, len(file), _COPIED, ffi.NULL, ffi.NULL), harfbuzz.hb_blob_destroy)
    font.hb_face = ffi.gc(harfbuzz.hb_face_create(blob, font.index), harfbuzz.hb_face_destroy)
    return font

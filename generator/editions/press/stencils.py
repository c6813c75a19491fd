"""Keeps a solid drawing printable by a press that refuses transparency.

Where part of an SVG has become pixels, its outline is a soft mask, though the drawing has nothing see-through. A
stencil gives the same outline, and PDF/X-1a allows it.
"""

from __future__ import annotations

import zlib
from typing import cast

import pikepdf
from pikepdf import Name
from PIL import Image, ImageFilter

_MARK = "/BoxwrightDrawing"  # Set by `typeset.placed`.
_CLEAR = 8
_SOLID = 247
_FINENESS = 2  # The stencil has that many dots to each pixel of the picture, each way.
_MOST_DOTS = 50_000_000
_MOST_SOFT = 0.02  # As a share of the pixels that are neither clear nor solid.


def cut_out_drawings(pdf: pikepdf.Pdf, transparency: bool) -> None:
    """Replace the soft mask of each solid drawing by a stencil, unless transparency is allowed."""
    for item in [item for item in pdf.objects if isinstance(item, pikepdf.Stream) and _MARK in item]:
        del item[_MARK]
        if transparency or "/SMask" not in item:
            continue
        opacity = pikepdf.PdfImage(cast(pikepdf.Stream, item.SMask)).as_pil_image().convert("L")
        if _is_solid(opacity):
            item.Mask = _stencil(pdf, opacity)
            del item["/SMask"]


def _is_solid(opacity: Image.Image) -> bool:
    """Whether it is partly clear only along its edges, where it is smoothed."""
    partial = opacity.point(lambda level: 255 if _CLEAR < level < _SOLID else 0)
    broad = partial.filter(ImageFilter.MinFilter(3))
    return broad.histogram()[255] <= _MOST_SOFT * partial.histogram()[255]


def _stencil(pdf: pikepdf.Pdf, opacity: Image.Image) -> pikepdf.Object:
    if opacity.width * opacity.height * _FINENESS**2 <= _MOST_DOTS:
        opacity = opacity.resize((opacity.width * _FINENESS, opacity.height * _FINENESS), Image.Resampling.BILINEAR)
    holes = opacity.point(lambda level: 255 if level < 112 else 0, "1")  # Under half, so that hairlines stay.
    return pdf.make_stream(
        zlib.compress(holes.tobytes()),
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=holes.width,
        Height=holes.height,
        ImageMask=True,
        BitsPerComponent=1,
        Filter=Name.FlateDecode,
    )

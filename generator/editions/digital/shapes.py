"""Shows a token's page in the token's shape."""

from __future__ import annotations

import pikepdf

from generator.editions.outlines import outline_path
from generator.geometry.outline import Outline
from generator.geometry.sizes import POINTS_PER_MM

_LINE = 0.12  # In millimetres.


def cut_out(page: pikepdf.Page, outline: Outline) -> None:
    """Leave out what lies beyond the cut, and draw the cut, so that a white token has a shape too."""
    millimetres = f"{POINTS_PER_MM:.8f} 0 0 {POINTS_PER_MM:.8f} 0 0 cm"
    points = f"{1 / POINTS_PER_MM:.8f} 0 0 {1 / POINTS_PER_MM:.8f} 0 0 cm"
    clip = f"q {millimetres} {outline_path(outline)} W n {points}\n"
    line = f"\nQ /Artifact BMC q {millimetres} 0.6 G {_LINE} w {outline_path(outline, -_LINE / 2)} S Q EMC"
    page.obj.Contents.write(clip.encode() + page.obj.Contents.read_bytes() + line.encode())

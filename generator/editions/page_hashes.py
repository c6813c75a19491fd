"""A digest of each page's pixels. Bytes would not do: tags, links and font subsets change with other pages."""

from __future__ import annotations

import hashlib

import pypdfium2

from generator.artifacts.job import Master
from generator.geometry.sizes import BLEED, POINTS_PER_MM
from generator.system.heartbeat import beat

_PPI = 150  # With smoothing, enough to tell a comma from a full stop in the smallest type.


def page_hashes(master: Master) -> tuple[str, ...]:
    """Hash the pixels of each page, inside the cut. A token that is cut otherwise is another token."""
    shape = master.piece.outline.shape if master.piece.outline else ""
    found = []
    with pypdfium2.PdfDocument(master.pdf) as document:
        for page in document:
            picture = page.render(scale=_PPI / 72, crop=(BLEED * POINTS_PER_MM,) * 4)
            found.append(f"{shape}{picture.width}x{picture.height} {hashlib.sha256(picture.buffer).hexdigest()}")
            beat()
    return tuple(found)

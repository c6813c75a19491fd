"""Saves a PDF, the same way every time."""

from __future__ import annotations

from io import BytesIO

import pikepdf


def save_pdf(pdf: pikepdf.Pdf, version: str = "1.7") -> bytes:
    """Give a PDF's bytes, which are the same for the same content."""
    data, mode = BytesIO(), pikepdf.ObjectStreamMode.generate if version >= "1.5" else pikepdf.ObjectStreamMode.disable
    pdf.save(data, deterministic_id=True, object_stream_mode=mode, force_version=version)
    return data.getvalue()

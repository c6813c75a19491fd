"""Gives form fields their own appearances. Left to redraw them, Poppler shows no tick in a ticked box."""

from __future__ import annotations

import pikepdf
from pikepdf import Dictionary, Name


def finish_form(pdf: pikepdf.Pdf) -> None:
    """Give each field a blank appearance."""
    if Name.AcroForm not in pdf.Root:
        return
    pdf.Root.AcroForm.NeedAppearances = False
    for field in pikepdf.Array(pdf.Root.AcroForm.Fields):
        if Name.Rect not in field:
            continue
        box = pikepdf.Rectangle(pikepdf.Array(field.Rect))
        blank = pdf.make_stream(b"", Type=Name.XObject, Subtype=Name.Form, BBox=[0, 0, box.width, box.height])
        if Name.AP in field:
            field.AP.N.Off = blank
        else:
            field.AP = Dictionary(N=blank)

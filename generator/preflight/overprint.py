"""Measures the ink where black is overprinted, which adds it to the colours under it.

A reader shows no overprinting. So the file is painted again in false colours, and then drawn: red says how much cyan,
magenta and yellow there is, and overprinted black adds green and leaves the red as it was.
"""

from __future__ import annotations

from io import BytesIO
from typing import Any

import numpy
import pikepdf
import pypdfium2
from pikepdf import Dictionary, Name

_PPI = 100
_SMALLEST_PICTURE = 600  # Pixels. A picture is reduced, but not below this.
_LETTER = 80  # The least green that a pixel has, if a letter covers a fair part of it.
_OVERPRINTED = [([Name.FalseOverprint], "gs"), ([0, 1, 0], "rg")]

Instructions = list[Any]


def heaviest_overprint(page: pikepdf.Page) -> tuple[float, tuple[float, float]]:
    """Give the most ink where a page overprints black text, that black included, and where it is, in points."""
    data = BytesIO()
    with pikepdf.new() as copy:
        copy.pages.append(page)
        _recolour(copy.pages[0].obj, set())
        copy.save(data, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    with pypdfium2.PdfDocument(data.getvalue()) as document:
        drawn = document[0].render(scale=_PPI / 72, fill_color=(0, 0, 0, 255), rev_byteorder=True)
        red, green, blue = numpy.moveaxis(drawn.to_numpy()[..., :3].astype(numpy.int16), 2, 0)
    # Nothing is painted blue, but PDFium leaves a little white at the edge of a masked picture.
    under = numpy.where(green - blue > _LETTER, red - blue, 0)
    row, column = numpy.unravel_index(under.argmax(), under.shape)
    return 100 + float(under.max()) * 300 / 255, (int(column) * 72 / _PPI, (len(under) - int(row)) * 72 / _PPI)


def _false_colour(levels: list[float]) -> list[float]:
    return [round(sum(levels[:3]) / 3, 4) if len(levels) == 4 else 0, 0, 0]


def _recolour(holder: pikepdf.Object, done: set[tuple[int, int]]) -> None:
    """Repaint a page, a form or a pattern, with all that it draws."""
    resources = holder.get("/Resources", Dictionary())
    if "/Group" in holder:
        holder.Group.CS = Name.DeviceRGB
    repainted: Instructions = []
    overprints = False
    is_black = False
    is_painted = True  # Text may also be only a clip, or invisible.
    saved = []
    for instruction in pikepdf.parse_content_stream(holder):
        operator = str(instruction.operator)
        operands = instruction.operands
        written: Instructions = [instruction]
        if operator == "q":
            saved.append((overprints, is_black, is_painted))
        elif operator == "Q" and saved:
            overprints, is_black, is_painted = saved.pop()
        elif operator == "Tr":
            is_painted = operands[0] in (0, 2, 4, 6)
        elif operator == "gs":
            overprints = bool(resources.ExtGState[str(operands[0])].get("/op", overprints))
        elif operator.lower() in ("k", "g", "rg") or (operator.lower() in ("sc", "scn") and len(operands) == 4):
            levels = [float(level) for level in operands]
            written = [(_false_colour(levels), "rg" if operator.islower() else "RG")]
            is_black = levels == [0, 0, 0, 1] if operator.islower() else is_black
        elif operator in ("TJ", "Tj") and overprints and is_black and is_painted:
            written = [*_OVERPRINTED, instruction, ([Name.FalseKnockout], "gs"), ([0, 0, 0], "rg")]
        elif operator in ("Do", "sh", "scn", "SCN") and isinstance(operands[-1], Name):
            kind = {"Do": "/XObject", "sh": "/Shading"}.get(operator, "/Pattern")
            _recolour_resource(resources[kind][operands[-1]], done)
            is_black = is_black and operator != "scn"
        repainted += written
    (holder if isinstance(holder, pikepdf.Stream) else holder.Contents).write(pikepdf.unparse_content_stream(repainted))
    if "/ExtGState" in resources:
        resources.ExtGState.FalseOverprint = Dictionary(BM=Name.Lighten)
        resources.ExtGState.FalseKnockout = Dictionary(BM=Name.Normal)


def _recolour_resource(resource: pikepdf.Object, done: set[tuple[int, int]]) -> None:
    if resource.is_indirect and resource.objgen in done:
        return
    done.add(resource.objgen)
    if "/Resources" in resource:
        _recolour(resource, done)
    elif "/Shading" in resource:
        _recolour_resource(resource.Shading, done)
    elif "/ShadingType" in resource and resource.ColorSpace == Name.DeviceCMYK:
        resource.ColorSpace = Name.DeviceRGB
        _recolour_gradient(resource.Function)
    elif isinstance(resource, pikepdf.Stream) and resource.get("/Subtype") == Name.Image:
        _recolour_picture(resource)


def _recolour_gradient(function: pikepdf.Object) -> None:
    for part in function.get("/Functions", pikepdf.Array()):
        _recolour_gradient(part)
    for end in ("/C0", "/C1"):
        if end in function and len(function[end]) == 4:
            function[end] = _false_colour([float(level) for level in function[end]])


def _recolour_picture(stream: pikepdf.Stream) -> None:
    if stream.get("/ImageMask"):
        return
    picture = pikepdf.PdfImage(stream).as_pil_image(apply_mask=False)
    picture = picture.reduce(max(1, min(picture.size) // _SMALLEST_PICTURE)) if picture.mode == "CMYK" else picture
    pixels = numpy.zeros((picture.height, picture.width, 3), numpy.uint8)
    pixels[..., 0] = numpy.asarray(picture)[..., :3].sum(axis=2) // 3 if picture.mode == "CMYK" else 0
    stream.write(pixels.tobytes())
    stream.Width = picture.width
    stream.Height = picture.height
    stream.ColorSpace = Name.DeviceRGB
    stream.BitsPerComponent = 8
    if "/Decode" in stream:
        del stream["/Decode"]

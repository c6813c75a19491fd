"""Stores each picture of a master once, at the resolution that an edition needs."""

from __future__ import annotations

import hashlib
import math
import re
from dataclasses import dataclass

import pikepdf
from pikepdf import Matrix, Name
from PIL import Image

from generator.editions.picture_streams import as_jpeg, decoded, is_jpeg, lossless, weight
from generator.pictures import huge
from generator.system.heartbeat import beat

_OPERATOR = re.compile(rb"^(?:q|Q|([-\d.e ]+) cm|(/\S+) (Do|scn|SCN))$", re.MULTILINE)
_LINE_ART = 1.5  # Hard edges need so many times the resolution of a photograph.
_EXCESS = 1.15  # A picture that has less to spare is not worth resampling.
_GRAINY = 0.4  # In bytes to the pixel. A lossless picture that takes more is a photograph or a painting.
_LIGHT = 50_000  # In bytes. One that takes less is left lossless: it may be pixel art, or a QR code.
_GAIN = 0.75  # Compressing a picture again must bring it down to this share of its bytes.


@dataclass(frozen=True)
class PictureNeeds:
    """What an edition needs of a photograph."""

    ppi: float
    quality: int  # Of a JPEG, to 100.
    keeps_lossless: bool = False  # Whether one that came without loss must stay so.


def resample_pictures(pdf: pikepdf.Pdf, needs: PictureNeeds) -> None:
    """Merge the pictures that are alike, and reduce each to what its largest use needs."""
    survey = _Survey()
    for page in pdf.pages:
        survey.follow(page.obj.Contents, page.obj.Resources, Matrix())
    for picture, width, height in survey.pictures.values():
        _resample(picture, max(width / int(picture.Width), height / int(picture.Height)) / 72, needs)
        beat()


class _Survey:
    """Finds the largest size, in points, at which each picture is drawn. It points every use at one copy."""

    def __init__(self) -> None:
        self.pictures: dict[bytes, tuple[pikepdf.Object, float, float]] = {}  # By digest.
        self._digests: dict[tuple[int, int], bytes] = {}
        self._uses: dict[tuple[int, int], list[tuple[str, str, Matrix]]] = {}

    def follow(self, content: pikepdf.Object, resources: pikepdf.Object, outer: Matrix) -> None:
        if content.objgen not in self._uses:
            self._uses[content.objgen] = _uses(content.read_bytes())
        for kind, name, matrix in self._uses[content.objgen]:
            used = resources[kind][name]
            if used.get("/Subtype") == Name.Image:
                resources[kind][name] = self._note(used, matrix @ outer)
            elif isinstance(used, pikepdf.Stream):
                own = Matrix(*map(float, used.Matrix)) if "/Matrix" in used else Matrix()
                self.follow(used, used.Resources, own @ matrix @ outer)

    def _note(self, picture: pikepdf.Object, matrix: Matrix) -> pikepdf.Object:
        if picture.objgen not in self._digests:
            self._digests[picture.objgen] = _digest(picture)
        digest = self._digests[picture.objgen]
        first, width, height = self.pictures.get(digest, (picture, 0, 0))
        width = max(width, math.hypot(matrix.a, matrix.b))
        height = max(height, math.hypot(matrix.c, matrix.d))
        self.pictures[digest] = first, width, height
        return first


def _uses(content: bytes) -> list[tuple[str, str, Matrix]]:
    """List the drawings and patterns that a content stream paints, each with the matrix that places it."""
    uses = []
    matrices = [Matrix()]
    for match in _OPERATOR.finditer(content) if b" Do" in content or b"/Pattern" in content else ():
        if match[0] == b"q":
            matrices.append(matrices[-1])
        elif match[0] == b"Q":
            matrices = matrices[:-1] or matrices
        elif match[1]:
            matrices[-1] = Matrix(*map(float, match[1].split())) @ matrices[-1]
        elif match[3] == b"Do":
            uses.append(("/XObject", match[2].decode(), matrices[-1]))
        else:
            uses.append(("/Pattern", match[2].decode(), Matrix()))
    return uses


def _digest(picture: pikepdf.Object) -> bytes:
    digest = hashlib.sha256(picture.read_raw_bytes())
    for key, value in sorted(picture.items()):
        digest.update(key.encode())
        digest.update(_digest(value) if isinstance(value, pikepdf.Stream) else pikepdf.Array([value]).unparse())
    return digest.digest()


def _resample(picture: pikepdf.Object, inches_per_pixel: float, needs: PictureNeeds) -> None:
    pixels = int(picture.Width), int(picture.Height)
    has_palette = isinstance(picture.get("/ColorSpace"), pikepdf.Array)
    is_heavy = weight(picture) > max(_LIGHT, _GRAINY * math.prod(pixels))
    is_photograph = is_jpeg(picture) or (is_heavy and not has_palette)
    is_lossy = is_jpeg(picture) or (is_photograph and not needs.keeps_lossless)
    scale = inches_per_pixel * needs.ppi * (1 if is_photograph else _LINE_ART)
    if scale * _EXCESS < 1:
        size = max(1, math.ceil(pixels[0] * scale)), max(1, math.ceil(pixels[1] * scale))
        image = _scaled(picture, size)
        (as_jpeg(image, needs.quality) if is_lossy else lossless(image, 6)).write(picture)
        if "/SMask" in picture:
            lossless(_scaled(picture.SMask, size), 6).write(picture.SMask)
    elif is_lossy:
        encoded = as_jpeg(_scaled(picture, pixels), needs.quality)
        if len(encoded.data) < _GAIN * weight(picture):
            encoded.write(picture)


def _scaled(picture: pikepdf.Object, size: tuple[int, int]) -> Image.Image:
    image = decoded(picture)
    if is_jpeg(picture) and image.mode == "RGB" and huge.is_huge(image):
        return huge.scaled(picture.read_raw_bytes(), size)
    if image.mode not in ("L", "RGB", "CMYK"):
        image = image.convert("RGB")
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)

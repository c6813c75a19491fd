"""Draws what a see-through mark gives, and replaces the mark by one colour or by a picture."""

from __future__ import annotations

import hashlib
import zlib
from contextlib import closing
from dataclasses import dataclass, replace

import numpy
import pikepdf
from pikepdf import Name
from PIL import Image

from generator.editions.picture_streams import is_jpeg, lossless
from generator.editions.press.cmyk import RgbPress
from generator.editions.press.display.drawing import Flags, Pixels, Scene, Scenes, Window, grown
from generator.editions.press.display.marks import IDENTITY, Box, Clip, Mark
from generator.editions.press.display.reading import letters_as_clip
from generator.editions.press.display.resources import Resources

_SMALL = 1_000_000  # A patch of up to this many pixels is made at twice the printer's resolution, for its edges.
_SAME_LEVEL = 2
_RIM = 2  # Pixels of ground round a patch, so that a reader's smoothing finds the right colours there.


@dataclass(frozen=True)
class Question:
    """Asks what colours some marks give, between those under them and those over them."""

    marks: Scene  # Several only for a crowded page, where `under` holds all but the last.
    under: Scene
    over: Scene = ()

    @property
    def kind(self) -> str:
        return self.marks[0].kind

    @property
    def box(self) -> Box:
        return Box.around([mark.box for mark in self.marks])

    @property
    def single(self) -> Mark | None:
        return self.marks[0] if len(self.marks) == 1 else None

    @property
    def shape(self) -> Scene:
        """The scene whose opacity says where the marks paint."""
        return (self.single.in_colour((0, 0, 0)),) if self.single and self.single.is_flat else self.marks

    @property
    def result(self) -> Scene:
        return (*self.under, self.marks[-1], *self.over)

    @property
    def flooded(self) -> Scene:
        """The result if the mark had no edge, so that no pixel of it is partly ground."""
        mark = self.single
        if mark is None or mark.kind == "outlined text":
            return self.result
        flood = replace(mark, clips=())
        if mark.kind in ("fill", "stroke", "text"):
            paint = mark.paint.replace(" RG", " rg").replace(" CS", " cs").replace(" SCN", " scn").replace(" K", " k")
            box = mark.box.grown(1)
            flood = replace(flood, kind="fill", box=box, matrix=IDENTITY, shape=box.path(), operator="f", paint=paint)
        return (*self.under, flood, *self.over)

    @property
    def clips(self) -> tuple[Clip, ...] | None:
        """Those that cut a patch to the mark's exact shape; None for a line, which cannot be a clip."""
        mark = self.single
        if mark is None or mark.kind in ("stroke", "outlined text"):
            return None
        if mark.kind == "text":
            return (*mark.clips, letters_as_clip(mark))
        return (*mark.clips, mark.outline) if mark.outline else mark.clips


class Patcher:
    """Answers the questions of one PDF. What several pages share, such as a frame, is drawn and stored once."""

    def __init__(self, resources: Resources, palette: RgbPress) -> None:
        self.resources = resources
        self.palette = palette
        self._answers: dict[Question, list[Mark]] = {}
        self._pictures: dict[bytes, str] = {}

    def resolved(self, steps: list[Mark | Question], page: Box) -> list[Mark]:
        """Replace each question by opaque marks."""
        new = [step for step in steps if isinstance(step, Question) and step not in self._answers]
        if new:
            needed = [scene for asked in new for scene in (asked.shape, asked.flooded, _patch_scene(asked))]
            with closing(Scenes(needed, self.resources, page)) as scenes:
                self._answers |= {question: self._answer(question, scenes, page) for question in new}
        return [mark for step in steps for mark in (self._answers[step] if isinstance(step, Question) else [step])]

    def _answer(self, question: Question, scenes: Scenes, page: Box) -> list[Mark]:
        ppi = self.palette.printer.spec.ppi
        is_small = question.box.area * (2 * ppi / 72) ** 2 <= _SMALL
        window = Window.on(question.box.grown(_RIM * 72 / ppi), page, 2 * ppi if is_small else ppi)
        coverage = scenes.coverage(question.shape, window)
        if not coverage.any():
            return []
        covered = grown(coverage > 0, _RIM)
        rows = numpy.flatnonzero(covered.any(axis=1))
        columns = numpy.flatnonzero(covered.any(axis=0))
        used = numpy.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        window = replace(
            window,
            left=window.left + int(columns[0]),
            top=window.top + int(rows[0]),
            right=window.left + int(columns[-1]) + 1,
            bottom=window.top + int(rows[-1]) + 1,
        )
        mark = question.single
        colours = None
        if mark and mark.is_flat:
            colours = scenes.colours(question.flooded, window)
            inside = colours[coverage[used] >= numpy.median(coverage[coverage > 0])]
            if numpy.ptp(inside, axis=0).max() <= _SAME_LEVEL:
                return [mark.in_colour(tuple(numpy.median(inside, axis=0).round() / 255))]
        if colours is None or question.clips is None:
            colours = scenes.colours(_patch_scene(question), window)
        is_cut = question.clips is not None and mark is not None and mark.is_flat
        name = self._picture(question, colours, None if is_cut or covered[used].all() else covered[used])
        box = window.box
        matrix = (box.right - box.left, 0, 0, box.top - box.bottom, box.left, box.bottom)
        return [Mark("picture", box, matrix, name, "Do", clips=question.clips or ())]

    def _picture(self, question: Question, colours: Pixels, covered: Flags | None) -> str:
        """Store a patch in the press's colours. Outside what it covers, a stencil lets the page show."""
        picture = Image.fromarray(numpy.ascontiguousarray(colours))
        holes = None if covered is None else Image.fromarray(~covered)
        key = hashlib.sha256(repr(picture.size).encode() + picture.tobytes() + (holes.tobytes() if holes else b""))
        if key.digest() not in self._pictures:
            stream = self._encoded(question, picture)
            if holes:
                stream.Mask = self._image(zlib.compress(holes.tobytes()), Filter=Name.FlateDecode, ImageMask=True)
                stream.Mask.Width, stream.Mask.Height = holes.size
            self._pictures[key.digest()] = self.resources.name(stream)
        return self._pictures[key.digest()]

    def _encoded(self, question: Question, picture: Image.Image) -> pikepdf.Stream:
        """A patch has to match what is round it: a picture, or else flat colours, whose inks may be the game's own."""
        pictures = [self.resources.named[mark.shape] for mark in question.under if mark.kind == "picture"]
        flats = [] if pictures else [mark.colour for mark in question.under if mark.colour]
        picture = self.palette.patch(picture, flats)
        photograph = next(filter(is_jpeg, pictures), None)
        stream = self._image(b"")
        (lossless(picture) if photograph is None else self.palette.encode(picture, photograph)).write(stream)
        return stream

    def _image(self, data: bytes, **keys: object) -> pikepdf.Stream:
        return self.resources.pdf.make_stream(data, Type=Name.XObject, Subtype=Name.Image, BitsPerComponent=1, **keys)


def _patch_scene(question: Question) -> Scene:
    return question.result if question.clips is None else question.flooded

"""Draws what a see-through mark gives, and replaces the mark by one colour or by a picture."""

from __future__ import annotations

import zlib
from contextlib import closing
from dataclasses import astuple, dataclass, replace
from typing import Any

import numpy
import pikepdf
from pikepdf import Name
from PIL import Image

from generator.editions.picture_streams import Encoded, is_jpeg, lossless
from generator.editions.press.cmyk import RgbPress
from generator.editions.press.display.drawing import Scene, Scenes, Window, grown
from generator.editions.press.display.marks import IDENTITY, Box, Clip, Mark
from generator.editions.press.display.reading import letters_as_clip
from generator.editions.press.display.resources import Resources
from generator.editions.repaint import Rgb
from generator.system.digests import digest
from generator.system.memo import memoised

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
        self._pictures: dict[str, str] = {}

    def resolved(self, steps: list[Mark | Question], page: Box, page_digest: str) -> list[Mark]:
        """Replace each question by opaque marks."""
        new = {
            rank: step for rank, step in enumerate(steps) if isinstance(step, Question) and step not in self._answers
        }
        if new:
            questions = list(new.values())
            answers = memoised(lambda: self._drawn(questions, page), "patches", page_digest, [*new], self.palette.key)
            for question, answer in zip(questions, answers, strict=True):
                self._answers[question] = self._marks(question, **answer) if answer else []
        return [mark for step in steps for mark in (self._answers[step] if isinstance(step, Question) else [step])]

    def _drawn(self, questions: list[Question], page: Box) -> list[dict[str, Any]]:
        needed = [scene for asked in questions for scene in (asked.shape, asked.flooded, _patch_scene(asked))]
        with closing(Scenes(needed, self.resources, page)) as scenes:
            return [self._answer(question, scenes, page) for question in questions]

    def _answer(self, question: Question, scenes: Scenes, page: Box) -> dict[str, Any]:
        """Give the arguments of `_marks`, as plain data; none if the marks paint nothing."""
        ppi = self.palette.printer.spec.ppi
        is_small = question.box.area * (2 * ppi / 72) ** 2 <= _SMALL
        window = Window.on(question.box.grown(_RIM * 72 / ppi), page, 2 * ppi if is_small else ppi)
        coverage = scenes.coverage(question.shape, window)
        if not coverage.any():
            return {}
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
                return {"colour": tuple(map(float, numpy.median(inside, axis=0).round() / 255))}
        if colours is None or question.clips is None:
            colours = scenes.colours(_patch_scene(question), window)
        is_cut = question.clips is not None and mark is not None and mark.is_flat
        picture = self._encoded(question, Image.fromarray(numpy.ascontiguousarray(colours)))
        holes = b"" if is_cut or covered[used].all() else zlib.compress(Image.fromarray(~covered[used]).tobytes())
        return {"box": tuple(map(float, window.box)), "picture": astuple(picture), "holes": holes}

    def _marks(
        self,
        question: Question,
        colour: Rgb = (),
        box: tuple[float, ...] = (),
        picture: tuple[Any, ...] = (),
        holes: bytes = b"",
    ) -> list[Mark]:
        """Make what replaces a question: its mark in one colour, or else a patch."""
        if colour:
            return [question.marks[0].in_colour(colour)]
        area = Box(*box)
        matrix = (area.right - area.left, 0, 0, area.top - area.bottom, area.left, area.bottom)
        return [Mark("picture", area, matrix, self._stored(Encoded(*picture), holes), "Do", clips=question.clips or ())]

    def _stored(self, picture: Encoded, holes: bytes) -> str:
        """Store a patch, and name it. Outside what it covers, a stencil lets the page show."""
        key = digest([repr(picture.size).encode(), picture.data, holes])
        if key not in self._pictures:
            stream = self._image(b"")
            picture.write(stream)
            if holes:
                stream.Mask = self._image(holes, Filter=Name.FlateDecode, ImageMask=True)
                stream.Mask.Width, stream.Mask.Height = picture.size
            self._pictures[key] = self.resources.name(stream)
        return self._pictures[key]

    def _encoded(self, question: Question, picture: Image.Image) -> Encoded:
        """A patch has to match what is round it: a picture, or else flat colours, whose inks may be the game's own."""
        pictures = [self.resources.named[mark.shape] for mark in question.under if mark.kind == "picture"]
        flats = [] if pictures else [mark.colour for mark in question.under if mark.colour]
        picture = self.palette.patch(picture, flats)
        photograph = next(filter(is_jpeg, pictures), None)
        return lossless(picture) if photograph is None else self.palette.encode(picture, photograph)

    def _image(self, data: bytes, **keys: object) -> pikepdf.Stream:
        return self.resources.pdf.make_stream(data, Type=Name.XObject, Subtype=Name.Image, BitsPerComponent=1, **keys)


def _patch_scene(question: Question) -> Scene:
    return question.result if question.clips is None else question.flooded

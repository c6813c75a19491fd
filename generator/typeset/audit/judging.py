"""Judges each run of a page. Geometry and one coarse drawing clear most runs; the pixels decide on the others."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy
import shapely

from generator.geometry.outline import Outline
from generator.geometry.sizes import POINTS_PER_MM
from generator.model.theme import LOWEST_CONTRAST, luminance
from generator.typeset.audit import ornaments
from generator.typeset.audit.objects import PaintedShape, PaintedText, hidden
from generator.typeset.audit.painting import Painting
from generator.typeset.audit.pixels import Ink, Layer, Values, scale_for
from generator.typeset.audit.verdicts import Clipped, Covered, Crushed, Faint, NearTheCut, Overprinted, Verdict
from generator.typeset.measures import TOLERANCE

# Ink cannot be told from its ground under the first ratio, nor under the second unless their hues are far apart.
_NO_CONTRAST, _HARDLY_ANY_CONTRAST = 1.15, 1.4
_FAR_APART = 100  # Out of 255, in one of red, green and blue.
_MEASURING_ERROR = 0.03  # Of a ratio.

# Each fault takes that share of the ink, somewhere in a stretch of that many ems.
_COVERED = (0.4, 0.75)
_OVERPRINTED = (0.25, 0.75)
_INVISIBLE = (0.75, 1.5)
_LOW_CONTRAST = (0.75, 5)
_PATCHY = (0.45, 1.5)  # Invisible in places, as on a busy picture.

_CLIPPED = 0.2  # In ems. Less only trims an accent or a tail.
_TIGHTEST_TRACKING = -0.2  # In ems.
_TOUCHING = 0.5  # In points: the depth to which two runs may overlap unexamined.
_MOST_LAYERS = 24  # Text that is piled deeper needs no drawing to be judged.
_COARSE = 1.0  # Pixels to the point.


def judge(painting: Painting, safe_zone: float, cut: Outline | None = None) -> list[Verdict]:
    """Give at most one verdict for each run, in the order of painting."""
    unpainted: list[Verdict] = [Clipped(run) for run in painting.unpainted if run.is_content and run.has_words]
    return unpainted + (_PageJudge(painting, safe_zone, cut).verdicts() if painting.texts else [])


class _PageJudge:
    """What lies over and under each run of a page."""

    def __init__(self, painting: Painting, safe_zone: float, cut: Outline | None) -> None:
        self.painting = painting
        self.cut = cut
        self.safe_zone = safe_zone
        self.shapes_over: dict[PaintedText, list[PaintedShape]] = defaultdict(list)
        self.text_over: dict[PaintedText, list[PaintedText]] = defaultdict(list)
        self.text_under: dict[PaintedText, list[PaintedText]] = defaultdict(list)
        self.shapes_near_text: set[PaintedShape] = set()
        self._find_overlaps()
        self.ornaments: set[PaintedText] = set()
        self.outlined: set[PaintedText] = set()
        self._find_ornaments()
        self.inks: dict[PaintedText, Ink] = {}
        self.piled: set[PaintedText] = set()

    def verdicts(self) -> list[Verdict]:
        placements = {text: self._placement(text) for text in self._readable()}
        doubtful = self._on_doubtful_ground()
        self._measure(
            [one for one in self._readable() if placements[one] or one in doubtful or self._is_overlapped(one)]
        )
        self._find_watermarks()
        found = (_worse(placements[text], self._legibility(text)) for text in self._readable())
        return [verdict for verdict in found if verdict]

    def _readable(self) -> list[PaintedText]:
        """The runs that are to be read."""
        return [text for text in self.painting.texts if text not in self.ornaments]

    def _crossing(self, text: PaintedText) -> list[PaintedText]:
        others = self.text_under[text] + self.text_over[text]
        return [other for other in others if other not in self.ornaments]

    def _meets_text(self, text: PaintedText) -> bool:
        return bool(self.text_over[text] or self.text_under[text])

    def _is_overlapped(self, text: PaintedText) -> bool:
        return bool(self.shapes_over[text]) or self._meets_text(text)

    def _find_overlaps(self) -> None:
        texts, shapes = self.painting.texts, self.painting.shapes
        outlines = numpy.array([text.outline for text in texts])
        cores = shapely.buffer(outlines, -_TOUCHING / 2, join_style="mitre")
        tree = shapely.STRtree(numpy.where(shapely.is_empty(cores), outlines, cores))
        for below, above in sorted(tree.query(tree.geometries, "intersects").T.tolist()):
            if below < above:
                self.text_over[texts[below]].append(texts[above])
                self.text_under[texts[above]].append(texts[below])
        boxes = shapely.box(*numpy.array([shape.bounds for shape in shapes]).reshape(-1, 4).T)
        for shape_index, text_index in tree.query(boxes).T.tolist():
            shape, text = shapes[shape_index], texts[text_index]
            self.shapes_near_text.add(shape)
            if shape.rank > text.rank:
                self.shapes_over[text].append(shape)

    def _find_ornaments(self) -> None:
        for below in self.painting.texts:
            if below.run.is_in_a_fan or not (below.run.is_content or below.run.has_words):
                self.ornaments.add(below)
            if ornaments.is_off_its_canvas(below):
                self.ornaments.add(below)
            if ornaments.is_stroked(below):
                self.outlined.add(below)
            for above in self.text_over[below][-_MOST_LAYERS:]:
                if ornaments.is_shadow(below, above):
                    self.ornaments.add(below)
                    if ornaments.sets_off(below, above):
                        self.outlined.add(above)
                elif ornaments.is_backdrop(below, above):
                    self.ornaments.add(below)

    def _find_watermarks(self) -> None:
        wordings = Counter(text.run.text.strip().casefold() for text in self._readable())
        watermarks = [
            text
            for text, ink in self.inks.items()
            if text not in self.outlined
            and ornaments.is_watermark(
                ink,
                crosses_text=any(other.em <= text.em for other in self._crossing(text)),
                is_repeated=wordings[text.run.text.strip().casefold()] > 1,
            )
        ]
        self.ornaments.update(watermarks)

    def _clearance(self, text: PaintedText) -> float:
        """Measure how far a run lies inside the cut, in millimetres."""
        left, bottom, right, top = self.painting.trim
        if self.cut:
            points = (((x - left) / POINTS_PER_MM, (y - bottom) / POINTS_PER_MM) for x, y in text.corners)
            return min(map(self.cut.clearance, points))
        x, y = zip(*text.corners, strict=True)
        return float(min(min(x) - left, min(y) - bottom, right - max(x), top - max(y))) / POINTS_PER_MM

    def _placement(self, text: PaintedText) -> Verdict | None:
        """Judge where a run lies, against the cut and the boxes that clip it."""
        clearance = self._clearance(text)
        if clearance < -TOLERANCE:
            return NearTheCut(text.run, clearance)
        for clip in text.clips():
            if (
                shapely.is_empty(clip)
                or shapely.distance(clip, shapely.points(text.corners)).max() > _CLIPPED * text.em
            ):
                return Clipped(text.run)
        if clearance < self.safe_zone - TOLERANCE:
            return NearTheCut(text.run, max(clearance, 0))
        return None

    def _on_doubtful_ground(self) -> set[PaintedText]:
        """Find the runs that are translucent, or have a pixel behind them that is too near their own colour."""
        painting, texts = self.painting, self._readable()
        if not texts:
            return set()
        scale = scale_for(painting, _COARSE)
        outlines = [text.outline for text in texts]
        window = painting.window(tuple(shapely.total_bounds(outlines)), scale)
        with hidden([*painting.texts, *(shape for shape in painting.shapes if shape not in self.shapes_near_text)]):
            ground = painting.draw(window, scale)
        doubtful = set()
        for text, bounds in zip(texts, shapely.bounds(outlines).tolist(), strict=True):
            left, top, right, bottom = painting.window(bounds, scale)
            behind = ground.crop((left - window[0], top - window[1], right - window[0], bottom - window[1]))
            darkest, lightest = (_brightness(levels) for levels in numpy.transpose(behind.getextrema()).tolist())
            own = _brightness(list(text.colour))
            if text.opacity < 1 or max(darkest / own, own / lightest) < LOWEST_CONTRAST:
                doubtful.add(text)
        return doubtful

    def _measure(self, suspects: list[PaintedText]) -> None:
        layers: dict[int, list[PaintedText]] = defaultdict(list)
        depths: dict[PaintedText, int] = {}
        for text in suspects:
            taken = {depths.get(below) for below in self.text_under[text]}
            depth = next((depth for depth in range(_MOST_LAYERS) if depth not in taken), None)
            if depth is None:
                self.piled.add(text)
            else:
                depths[text] = depth
                layers[depth].append(text)
        for texts in layers.values():
            self.inks.update((ink.text, ink) for ink in Layer(self.painting, texts).inks())

    def _legibility(self, text: PaintedText) -> Verdict | None:
        """Judge how a run shows among what is painted over and under it."""
        if text in self.piled:
            return Overprinted(self.text_under[text][0].run, text.run)
        if text.run.tracking < _TIGHTEST_TRACKING and len(text.run.text.strip()) > 1:
            return Crushed(text.run)
        ink = self.inks.get(text)
        if ink is None or not len(ink.share):
            return None
        unseen = _unseen(ink)
        covered = None
        # What a very translucent run shows through is too little to measure, and it is reported as faint.
        is_overlaid = self.shapes_over[text] or self.text_over[text]
        if is_overlaid and text.group_opacity > 0.1 and _spoils(ink, unseen, _COVERED):
            buried = unseen & (ink.exposure < 0.5)
            if _spoils(ink, buried, _COVERED):
                covered = self._cover(ink, buried)
        verdict = covered or self._overprinting(ink)
        if verdict or text in self.outlined:
            return verdict
        if _spoils(ink, unseen, _INVISIBLE):
            return _faint(ink, unseen, invisible=True)
        if not self._meets_text(text) and _spoils(ink, unseen, _PATCHY):
            return _faint(ink, unseen, invisible=False)
        low = ink.contrast < LOWEST_CONTRAST - _MEASURING_ERROR
        return _faint(ink, low, invisible=False) if _spoils(ink, low, _LOW_CONTRAST) else None

    def _overprinting(self, ink: Ink) -> Verdict | None:
        for above in self.text_over[ink.text]:
            other = self.inks.get(above)
            if other is None or above in self.ornaments or not len(other.share):
                continue
            if any(_spoils(a, a.shared_with(b), _OVERPRINTED) for a, b in ((ink, other), (other, ink))):
                return Overprinted(ink.text.run, above.run)
        return None

    def _cover(self, ink: Ink, buried: Values) -> Verdict | None:
        """Find what hides those pixels: the first thing painted later that lies over most of them."""
        text = ink.text
        x, y = ink.x[buried], ink.y[buried]

        def share_under(shape: PaintedShape) -> float:
            left, bottom, right, top = shape.bounds
            return float(numpy.mean((left <= x) & (x <= right) & (bottom <= y) & (y <= top)))

        shape = max(self.shapes_over[text], key=share_under, default=None)
        if self.text_over[text] and (shape is None or share_under(shape) < 0.5):
            return self._overprinting(ink) or Overprinted(text.run, self.text_over[text][-1].run)
        if shape is None:
            return None
        label = next(self._labels(shape), None)
        return Covered(text.run, shape.is_picture, shape.bounds, label.run if label else None)

    def _labels(self, shape: PaintedShape) -> Iterator[PaintedText]:
        area = shapely.box(*shape.bounds)
        return (one for one in self._readable() if one.rank > shape.rank and area.contains(one.outline))


def _worse(placement: Verdict | None, legibility: Verdict | None) -> Verdict | None:
    """What is only near the cut gives way to any other fault."""
    if isinstance(placement, NearTheCut) and placement.clearance >= 0:
        return legibility or placement
    return placement or legibility


def _brightness(levels: list[int]) -> float:
    """The term of WCAG's ratio for one colour."""
    return luminance(*(level / 255 for level in levels)) + 0.05


def _unseen(ink: Ink) -> Values:
    """Which pixels of a run cannot be told from what would be there without it."""
    alike = numpy.abs(ink.seen - ink.ground).max(axis=1) < _FAR_APART
    unseen: Values = ink.contrast < numpy.where(alike, _HARDLY_ANY_CONTRAST, _NO_CONTRAST)
    return unseen


def _spoils(ink: Ink, affected: Values, limit: tuple[float, float]) -> bool:
    share, ems = limit
    return ink.worst_share(affected, ems) >= share


def _faint(ink: Ink, affected: Values, invisible: bool) -> Faint:
    text = ink.text
    ground = numpy.median(ink.ground[affected], axis=0).astype(int).tolist()
    return Faint(
        run=text.run,
        invisible=invisible,
        contrast=float(numpy.median(ink.contrast[affected])),
        colour=f"#{bytes(text.colour).hex()}",
        ground=f"#{bytes(ground).hex()}",
        translucent=text.opacity < 1,
    )

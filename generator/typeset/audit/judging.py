"""Judges each run of a page. Geometry and one coarse drawing clear most runs; the pixels decide on the others."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy
import shapely

from generator.geometry.sizes import POINTS_PER_MM
from generator.model.theme import LOWEST_CONTRAST, luminance
from generator.typeset.audit import ornaments
from generator.typeset.audit.objects import Lettering, Shape, hidden
from generator.typeset.audit.painting import Painting
from generator.typeset.audit.pixels import Ink, Layer, Values, scale_for
from generator.typeset.audit.verdicts import Clipped, Covered, Crushed, Faint, NearTheCut, Overprinted, Verdict
from generator.typeset.survey import TOLERANCE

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


def judge(painting: Painting, safe_zone: float) -> list[Verdict]:
    """Give at most one verdict for each run, in the order of painting."""
    unpainted: list[Verdict] = [Clipped(run) for run in painting.unpainted if run.is_content and run.has_words]
    return unpainted + (_Page(painting, safe_zone).verdicts() if painting.letterings else [])


class _Page:
    """What lies over and under each run of a page."""

    def __init__(self, painting: Painting, safe_zone: float) -> None:
        self.painting = painting
        self.safe_zone = safe_zone
        self.shapes_over: dict[Lettering, list[Shape]] = defaultdict(list)
        self.text_over: dict[Lettering, list[Lettering]] = defaultdict(list)
        self.text_under: dict[Lettering, list[Lettering]] = defaultdict(list)
        self.shapes_near_text: set[Shape] = set()
        self._find_overlaps()
        self.ornaments: set[Lettering] = set()
        self.outlined: set[Lettering] = set()
        self._find_ornaments()
        self.inks: dict[Lettering, Ink] = {}
        self.piled: set[Lettering] = set()

    def verdicts(self) -> list[Verdict]:
        placements = {lettering: self._placement(lettering) for lettering in self._texts()}
        doubtful = self._on_doubtful_ground()
        self._measure([one for one in self._texts() if placements[one] or one in doubtful or self._is_overlapped(one)])
        self._find_watermarks()
        found = (_worse(placements[lettering], self._legibility(lettering)) for lettering in self._texts())
        return [verdict for verdict in found if verdict]

    def _texts(self) -> list[Lettering]:
        """The runs that are to be read."""
        return [lettering for lettering in self.painting.letterings if lettering not in self.ornaments]

    def _crossing(self, lettering: Lettering) -> list[Lettering]:
        others = self.text_under[lettering] + self.text_over[lettering]
        return [other for other in others if other not in self.ornaments]

    def _meets_text(self, lettering: Lettering) -> bool:
        return bool(self.text_over[lettering] or self.text_under[lettering])

    def _is_overlapped(self, lettering: Lettering) -> bool:
        return bool(self.shapes_over[lettering]) or self._meets_text(lettering)

    def _find_overlaps(self) -> None:
        letterings, shapes = self.painting.letterings, self.painting.shapes
        outlines = numpy.array([lettering.outline for lettering in letterings])
        cores = shapely.buffer(outlines, -_TOUCHING / 2, join_style="mitre")
        tree = shapely.STRtree(numpy.where(shapely.is_empty(cores), outlines, cores))
        for below, above in sorted(tree.query(tree.geometries, "intersects").T.tolist()):
            if below < above:
                self.text_over[letterings[below]].append(letterings[above])
                self.text_under[letterings[above]].append(letterings[below])
        boxes = shapely.box(*numpy.array([shape.bounds for shape in shapes]).reshape(-1, 4).T)
        for shape_index, text_index in tree.query(boxes).T.tolist():
            shape, lettering = shapes[shape_index], letterings[text_index]
            self.shapes_near_text.add(shape)
            if shape.rank > lettering.rank:
                self.shapes_over[lettering].append(shape)

    def _find_ornaments(self) -> None:
        for below in self.painting.letterings:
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
        wordings = Counter(lettering.run.text.strip().casefold() for lettering in self._texts())
        watermarks = [
            lettering
            for lettering, ink in self.inks.items()
            if lettering not in self.outlined
            and ornaments.is_watermark(
                ink,
                crosses_text=any(other.em <= lettering.em for other in self._crossing(lettering)),
                is_repeated=wordings[lettering.run.text.strip().casefold()] > 1,
            )
        ]
        self.ornaments.update(watermarks)

    def _placement(self, lettering: Lettering) -> Verdict | None:
        """Judge where a run lies, against the cut and the boxes that clip it."""
        left, bottom, right, top = self.painting.trim
        x, y = zip(*lettering.corners, strict=True)
        clearance = min(min(x) - left, min(y) - bottom, right - max(x), top - max(y)) / POINTS_PER_MM
        if clearance < -TOLERANCE:
            return NearTheCut(lettering.run, clearance)
        for clip in lettering.clips():
            if (
                shapely.is_empty(clip)
                or shapely.distance(clip, shapely.points(lettering.corners)).max() > _CLIPPED * lettering.em
            ):
                return Clipped(lettering.run)
        if clearance < self.safe_zone - TOLERANCE:
            return NearTheCut(lettering.run, max(clearance, 0))
        return None

    def _on_doubtful_ground(self) -> set[Lettering]:
        """Find the runs that are translucent, or have a pixel behind them that is too near their own colour."""
        painting, texts = self.painting, self._texts()
        if not texts:
            return set()
        scale = scale_for(painting, _COARSE)
        outlines = [lettering.outline for lettering in texts]
        window = painting.window(tuple(shapely.total_bounds(outlines)), scale)
        with hidden(
            [*painting.letterings, *(shape for shape in painting.shapes if shape not in self.shapes_near_text)]
        ):
            ground = painting.draw(window, scale)
        doubtful = set()
        for lettering, bounds in zip(texts, shapely.bounds(outlines).tolist(), strict=True):
            left, top, right, bottom = painting.window(bounds, scale)
            behind = ground.crop((left - window[0], top - window[1], right - window[0], bottom - window[1]))
            darkest, lightest = (_brightness(levels) for levels in numpy.transpose(behind.getextrema()).tolist())
            own = _brightness(list(lettering.colour))
            if lettering.opacity < 1 or max(darkest / own, own / lightest) < LOWEST_CONTRAST:
                doubtful.add(lettering)
        return doubtful

    def _measure(self, suspects: list[Lettering]) -> None:
        layers: dict[int, list[Lettering]] = defaultdict(list)
        depths: dict[Lettering, int] = {}
        for lettering in suspects:
            taken = {depths.get(below) for below in self.text_under[lettering]}
            depth = next((depth for depth in range(_MOST_LAYERS) if depth not in taken), None)
            if depth is None:
                self.piled.add(lettering)
            else:
                depths[lettering] = depth
                layers[depth].append(lettering)
        for letterings in layers.values():
            self.inks.update((ink.lettering, ink) for ink in Layer(self.painting, letterings).inks())

    def _legibility(self, lettering: Lettering) -> Verdict | None:
        """Judge how a run shows among what is painted over and under it."""
        if lettering in self.piled:
            return Overprinted(self.text_under[lettering][0].run, lettering.run)
        if lettering.run.tracking < _TIGHTEST_TRACKING and len(lettering.run.text.strip()) > 1:
            return Crushed(lettering.run)
        ink = self.inks.get(lettering)
        if ink is None or not len(ink.share):
            return None
        unseen = _unseen(ink)
        covered = None
        # What a very translucent run shows through is too little to measure, and it is reported as faint.
        is_overlaid = self.shapes_over[lettering] or self.text_over[lettering]
        if is_overlaid and lettering.group_opacity > 0.1 and _spoils(ink, unseen, _COVERED):
            buried = unseen & (ink.exposure < 0.5)
            if _spoils(ink, buried, _COVERED):
                covered = self._cover(ink, buried)
        verdict = covered or self._overprinting(ink)
        if verdict or lettering in self.outlined:
            return verdict
        if _spoils(ink, unseen, _INVISIBLE):
            return _faint(ink, unseen, invisible=True)
        if not self._meets_text(lettering) and _spoils(ink, unseen, _PATCHY):
            return _faint(ink, unseen, invisible=False)
        low = ink.contrast < LOWEST_CONTRAST - _MEASURING_ERROR
        return _faint(ink, low, invisible=False) if _spoils(ink, low, _LOW_CONTRAST) else None

    def _overprinting(self, ink: Ink) -> Verdict | None:
        for above in self.text_over[ink.lettering]:
            other = self.inks.get(above)
            if other is None or above in self.ornaments or not len(other.share):
                continue
            if any(_spoils(a, a.shared_with(b), _OVERPRINTED) for a, b in ((ink, other), (other, ink))):
                return Overprinted(ink.lettering.run, above.run)
        return None

    def _cover(self, ink: Ink, buried: Values) -> Verdict | None:
        """Find what hides those pixels: the first thing painted later that lies over most of them."""
        lettering = ink.lettering
        x, y = ink.x[buried], ink.y[buried]

        def share_under(shape: Shape) -> float:
            left, bottom, right, top = shape.bounds
            return float(numpy.mean((left <= x) & (x <= right) & (bottom <= y) & (y <= top)))

        shape = max(self.shapes_over[lettering], key=share_under, default=None)
        if self.text_over[lettering] and (shape is None or share_under(shape) < 0.5):
            return self._overprinting(ink) or Overprinted(lettering.run, self.text_over[lettering][-1].run)
        if shape is None:
            return None
        label = next(self._labels(shape), None)
        return Covered(lettering.run, shape.is_picture, shape.bounds, label.run if label else None)

    def _labels(self, shape: Shape) -> Iterator[Lettering]:
        area = shapely.box(*shape.bounds)
        return (one for one in self._texts() if one.rank > shape.rank and area.contains(one.outline))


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
    lettering = ink.lettering
    ground = numpy.median(ink.ground[affected], axis=0).astype(int).tolist()
    return Faint(
        run=lettering.run,
        invisible=invisible,
        contrast=float(numpy.median(ink.contrast[affected])),
        colour=f"#{bytes(lettering.colour).hex()}",
        ground=f"#{bytes(ground).hex()}",
        translucent=lettering.opacity < 1,
    )

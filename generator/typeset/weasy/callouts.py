"""Points the callouts of a card's picture at where their targets lie, which only the layout knows.

Inside an element with `data-callouts`, each target has `data-callout="1 2"`. The number, the line and the dot of a
callout have `data-mark="number 1"`, `"line 1"` and `"dot 1"`, and are moved into place by transforms.
"""

from __future__ import annotations

import math
from typing import Any

from fontTools.misc.transform import Identity, Transform
from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

from generator.geometry.leaders import Leader, Margins, place_leaders
from generator.geometry.rect import Rect

_PITCH = 1.15  # From one number to the next, in their diameters.
_INSET = 0.06  # How far inside the cut a leader ends at least, as a share of the card's width.
_SMALL = 0.25  # A picture that covers less than this share of the card is an obstacle; a larger one is a ground.


def point_callouts(page: Any) -> None:
    """Place the marks of every callout on a page, whose boxes have their `transformation_matrix`."""
    for box in page.descendants(placeholders=True):
        if isinstance(box, boxes.BlockContainerBox) and not _is_anonymous(box) and _attribute(box, "data-callouts"):
            _Figure(box).point()


class _Figure:
    """One card, with the margins that hold its numbers."""

    def __init__(self, box: Any) -> None:
        self.box = box
        self.card = _border_box(box)
        self.marks: dict[str, Any] = {}
        self.inks: list[tuple[Rect, bool, frozenset[str]]] = []  # Each with whether it is text, and its callouts.
        self.frames: dict[str, Rect] = {}  # The whole box of each target.
        for child in box.children:
            self._visit(child, box, Identity, frozenset())

    def _visit(self, box: Any, parent: Any, matrix: Transform, callouts: frozenset[str]) -> None:
        box = box._box if isinstance(box, AbsolutePlaceholder) else box
        if isinstance(box, boxes.TextBox):
            if box.text.strip() and box.style["visibility"] == "visible":
                self.inks.append((_mapped(_letters(box), matrix), True, callouts))
            return
        if box.transformation_matrix:
            matrix = matrix.transform(box.transformation_matrix.values)
        area = _mapped(_border_box(box), matrix)
        if box.element is not parent.element:
            if mark := _attribute(box, "data-mark"):
                self.marks[mark] = box
                return
            if _attribute(box, "data-cut"):
                self.card = area
            own = _attribute(box, "data-callout").split()
            self.frames |= dict.fromkeys(own, area)
            callouts |= set(own)
        if _is_painted(box):
            self.inks.append((area, False, callouts))
        for child in getattr(box, "children", ()):
            self._visit(child, box, matrix, callouts)

    def point(self) -> None:
        numbers = _attribute(self.box, "data-callouts").split()
        if any(f"{part} {number}" not in self.marks for number in numbers for part in ("number", "line", "dot")):
            return  # A game's own CSS hides them.
        diameter = self.marks[f"number {numbers[0]}"].border_width()
        whole = _border_box(self.box)
        reach = min(self.box.padding_left, self.card.left - whole.left) - diameter / 2
        margins = Margins(
            left=self.card.left - reach,
            right=self.card.right + reach,
            top=self.card.top + diameter / 2,
            bottom=whole.bottom - diameter / 2,
            above=whole.top + diameter / 2,
            pitch=_PITCH * diameter,
        )
        largest = _SMALL * self.card.width * self.card.height
        obstacles = [area for area, is_text, _ in self.inks if is_text or area.width * area.height < largest]
        targets = [self._target(number) for number in numbers]
        gap = self.marks[f"dot {numbers[0]}"].border_width()
        for number, leader in zip(numbers, place_leaders(targets, obstacles, margins, gap), strict=True):
            self._draw(number, leader)

    def _target(self, number: str) -> Rect:
        """Give the part of the card that a callout's element paints."""
        areas = [area for area, _, callouts in self.inks if number in callouts] or [self.frames.get(number, self.card)]
        inside = self.card.grown(-_INSET * self.card.width)
        left = min(area.left for area in areas)
        right = max(area.right for area in areas)
        if left < self.card.left + 1 and right > self.card.right - 1:  # A ground is pointed at, and not its edge.
            left = inside.left + _INSET * self.card.width
            right = inside.right - _INSET * self.card.width
        left, right = (min(max(x, inside.left), inside.right) for x in (left, right))
        heights = min(area.top for area in areas), max(area.bottom for area in areas)
        top, bottom = (min(max(y, self.card.top), self.card.bottom) for y in heights)
        return Rect(left, top, right - left, bottom - top)

    def _draw(self, number: str, leader: Leader) -> None:
        across = leader.end[0] - leader.start[0]
        down = leader.end[1] - leader.start[1]
        line = self.marks[f"line {number}"]
        stretch = Identity.rotate(math.atan2(down, across)).scale(math.hypot(across, down) / line.border_width(), 1)
        _centre_on(line, (leader.start[0] + across / 2, leader.start[1] + down / 2), stretch)
        _centre_on(self.marks[f"number {number}"], leader.start)
        _centre_on(self.marks[f"dot {number}"], leader.end)


def _centre_on(box: Any, point: tuple[float, float], turn: Transform = Identity) -> None:
    area = _border_box(box)
    shift = Identity.translate(point[0] - area.left - area.width / 2, point[1] - area.top - area.height / 2)
    box.style = box.style.copy()
    box.style["transform"] = (("matrix", tuple(shift.transform(turn))),)
    box.style["transform_origin"] = (Dimension(50, "%"), Dimension(50, "%"))


def _attribute(box: Any, name: str) -> str:
    return "" if box.element is None else str(box.element.get(name, ""))


def _is_anonymous(box: Any) -> bool:
    """Tell the box that WeasyPrint puts round some lines, and that has its parent's element."""
    return not box.padding_left


def _is_painted(box: Any) -> bool:
    has_ground = box.background is not None and not isinstance(box, boxes.LineBox)
    return has_ground or isinstance(box, boxes.ReplacedBox) or bool(box.border_left_width and box.border_top_width)


def _border_box(box: Any) -> Rect:
    return Rect(box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height())


def _letters(box: Any) -> Rect:
    size = box.style["font_size"]
    return Rect(box.position_x, box.position_y + box.baseline - 0.8 * size, box.width, size)


def _mapped(area: Rect, matrix: Transform) -> Rect:
    corners = [(x, y) for x in (area.left, area.right) for y in (area.top, area.bottom)]
    xs, ys = zip(*matrix.transformPoints(corners), strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

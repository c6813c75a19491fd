"""Finds which characters of a page a mark is on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from generator.artifacts.letters import SOFT_HYPHEN
from generator.proofreading.annotations import Mark, Point
from generator.proofreading.page_text import PageText

_UNDER = 7  # Points. How far under its words a line may be drawn.
_ACROSS_LINES = 4  # A mark in the margin is about the line that it is level with, even if another one is longer.
_FARTHEST_CARET = 30  # Points. Any farther from every word, a caret marks no place in the text.


@dataclass(frozen=True)
class Selection:
    """Characters of a page. A caret's are those of the word that it touches, and it stands before `caret`."""

    characters: Sequence[int] = ()
    caret: int | None = None
    is_exact: bool = False  # They were selected as text, and are not merely the nearest.


def select(page: PageText, mark: Mark) -> Selection:
    """Give the characters that a mark covers, or else the word that is nearest to it."""
    inked = np.array([not c.isspace() and c != SOFT_HYPHEN for c in page.text], bool) & ~np.isnan(page.boxes[:, 0])
    if not inked.any() or not (mark.areas or mark.point):
        return Selection()
    if mark.kind == "insertion":
        return _caret(page, inked, mark.point or _middle(mark.areas[0]))
    covered = sorted({index for area in mark.areas for index in _covered(page, area)})
    if covered and mark.kind != "drawing":
        return Selection(covered, is_exact=True)
    if words := sorted({index for letter in covered if inked[letter] for index in word_around(page, letter)}):
        return Selection(words)
    return Selection(word_around(page, _nearest(page, inked, mark.point or _middle(mark.areas[0]))))


def word_around(page: PageText, index: int) -> range:
    """Give the word that a character is in. A mark of punctuation is taken for the word that it touches."""
    text = page.text

    def is_in_a_word(at: int) -> bool:
        return 0 <= at < len(text) and (text[at].isalnum() or text[at] == SOFT_HYPHEN)

    inside = next((at for at in (index, index - 1, index + 1) if is_in_a_word(at)), None)
    if inside is None:
        return range(index, index + 1)
    start = end = inside
    while is_in_a_word(start - 1):
        start -= 1
    while is_in_a_word(end):
        end += 1
    return range(start, end)


def _middle(points: Sequence[Point]) -> Point:
    x, y = np.mean(points, axis=0)
    return float(x), float(y)


def _covered(page: PageText, corners: Sequence[Point]) -> list[int]:
    """Find the characters whose middles lie in an area. Programs disagree on the order of its corners."""
    left, bottom, right, top = page.boxes.T
    xs = (left + right) / 2
    ys = (bottom + top) / 2
    area = shapely.MultiPoint(corners).convex_hull
    inside = shapely.intersects_xy(area, xs, ys)
    if not inside.any():  # It is as thin as the line that it draws, or as small as a comma.
        low_x, low_y, high_x, high_y = area.bounds
        across = (low_x <= xs) & (xs <= high_x) & (bottom - _UNDER <= high_y) & (low_y <= top)
        if across.any():
            distances = np.abs(ys - (top - bottom) / 4 - (low_y + high_y) / 2)
            level = ys[np.where(across, distances, np.inf).argmin()]
            inside = across & (np.abs(ys - level) < (top - bottom) / 4)
    return [int(index) for index in np.flatnonzero(inside)]


def _nearest(page: PageText, inked: np.ndarray, point: Point) -> int:
    left, bottom, right, top = page.boxes.T
    x, y = point
    across = np.maximum(0, np.maximum(left - x, x - right))
    up = np.maximum(0, np.abs((bottom + top) / 2 - y) - (top - bottom) / 4)
    return int(np.where(inked, np.hypot(across, _ACROSS_LINES * up), np.inf).argmin())


def _caret(page: PageText, inked: np.ndarray, point: Point) -> Selection:
    """Find the edge of a character that a caret is on. It is drawn across the baseline."""
    x, y = point
    index = _nearest(page, inked, (x, y + 2))
    left, bottom, right, top = page.boxes[index]
    word = word_around(page, index)
    if max(left - x, x - right, bottom - y, y - top) > _FARTHEST_CARET:
        return Selection(word)
    return Selection(word, index + int(x > (left + right) / 2), is_exact=True)

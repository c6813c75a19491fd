"""Sizes an icon and a few words, one above the other, to fill a token's safe zone. Lengths are in millimetres."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from generator.geometry.outline import Outline
from generator.geometry.sizes import POINTS_PER_MM, Size
from generator.model.theme import SMALLEST_LIGHT_TYPE

# For each role: its size as a multiple of that of words, and the height of one of its lines as a multiple of its size.
_ROLES = {"icon": (2.6, 1.0), "figure": (2.0, 0.9), "words": (1.0, 1.12)}
_SMALL_ICON = 1.4  # In place of its usual multiple, where the words would otherwise have no room.
_ICON_INK = 0.75  # The share of an icon's width that its top and bottom may be taken to cover.
_MOST_LINES = 4
_SLACK = 0.15  # In ems, so that the typesetter breaks the lines no earlier.
_STEP = 0.96


@dataclass(frozen=True)
class Item:
    """An icon, a figure or some words."""

    role: str
    text: str = ""


@dataclass(frozen=True)
class Stack:
    """Items at the size that was found for them."""

    points: list[float]  # The size of each one's type.
    leading: list[float]
    boxes: list[Size]
    top: float


def fitted_stack(
    items: Sequence[Item], outline: Outline, safe_zone: float, measure: Callable[[str], float], is_low: bool
) -> Stack | None:
    """Find the largest legible size at which the items fit, or give None. `measure` gives a text's width in ems.

    A stack that `is_low` stays small and near the bottom, to leave a picture in view.
    """
    scales = [_ROLES[item.role][0] for item in items]
    side = min(outline.size.width, outline.size.height)
    smallest = min((scale for item, scale in zip(items, scales, strict=True) if item.text), default=max(scales) * 4)
    floor = SMALLEST_LIGHT_TYPE / POINTS_PER_MM / smallest
    em = side * (0.19 if is_low else 0.62) / max(*scales, 2)
    icon_scale = _ROLES["icon"][0]
    while True:
        em = max(em, floor)
        sizes = [em * (scale if item.text else icon_scale) for item, scale in zip(items, scales, strict=True)]
        for lines in range(1, _MOST_LINES + 1):
            stack = _stack(items, sizes, lines, measure, outline)
            if _fits(stack, items, outline, safe_zone):
                return _lowered(stack, items, outline, safe_zone) if is_low else stack
        if em > floor:
            em *= _STEP
        elif icon_scale > _SMALL_ICON:
            icon_scale -= 0.2
        else:
            return None


def _stack(
    items: Sequence[Item], sizes: list[float], lines: int, measure: Callable[[str], float], outline: Outline
) -> Stack:
    leading = [_ROLES[item.role][1] for item in items]
    boxes = []
    for item, size, pitch in zip(items, sizes, leading, strict=True):
        wrapped = _wrapped(item.text, lines if item.role == "words" else 1)
        width = max(map(measure, wrapped)) + _SLACK if item.text else 1
        boxes.append(Size(width * size, len(wrapped) * pitch * size))
    top = (outline.size.height - sum(box.height for box in boxes)) / 2
    return Stack([size * POINTS_PER_MM for size in sizes], leading, boxes, top)


def _wrapped(text: str, lines: int) -> list[str]:
    """Break a text into that many even lines at most. The author's own breaks are kept."""
    wrapped = []
    for paragraph in text.split("\n"):
        widths = range(max(1, len(paragraph) // lines), len(paragraph) + 2)
        tries = (textwrap.wrap(paragraph, width, break_long_words=False) for width in widths)
        wrapped += next(found for found in tries if len(found) <= lines) or [""]
    return wrapped


def _fits(stack: Stack, items: Sequence[Item], outline: Outline, safe_zone: float) -> bool:
    middle, _ = outline.centre
    y = stack.top
    for item, box in zip(items, stack.boxes, strict=True):
        x = middle + box.width / 2 * (1 if item.text else _ICON_INK)
        needed = safe_zone if item.text else safe_zone / 2
        if min(outline.clearance((x, y)), outline.clearance((x, y + box.height))) < needed:
            return False
        y += box.height
    return True


def _lowered(stack: Stack, items: Sequence[Item], outline: Outline, safe_zone: float) -> Stack:
    while _fits(lower := replace(stack, top=stack.top + 0.25), items, outline, safe_zone):
        stack = lower
    return stack

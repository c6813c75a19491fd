"""Shrinks the boxes that overflow, a step at a time, and never below the smallest legible type."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from generator.typeset.measures import TOLERANCE, Survey, TextFrame

_GENTLEST, _HARSHEST = 0.97, 0.6


@dataclass
class _Fit:
    em: float
    original_sizes: set[float]
    scale: float = 1.0
    at_floor: bool = False


class Fitting:
    """The scale of each `data-fit` box of a part."""

    def __init__(self) -> None:
        self._fits: dict[int, _Fit] = {}

    def scale(self, frame: TextFrame) -> float:
        return self._fits[frame.fit].scale if frame.fit in self._fits else 1.0

    @property
    def sizes(self) -> dict[int, float]:
        """The type size of each box that has been adjusted, in ems."""
        return {number: fit.em * fit.scale for number, fit in self._fits.items()}

    def adjust(self, pages: Iterable[Survey]) -> bool:
        """Resize the boxes of one part, and tell whether it needs another layout."""
        pieces: dict[int, list[TextFrame]] = {}  # A table that runs over pages is a frame on each.
        for frame in (frame for page in pages for frame in page.frames):
            if frame.fit is not None and (frame.overflows or frame.fit in self._fits):
                pieces.setdefault(frame.fit, []).append(frame)
        changes = [self._adjust(number, frames) for number, frames in pieces.items()]
        return any(changes)

    def _adjust(self, number: int, frames: list[TextFrame]) -> bool:
        runs = [run for frame in frames for run in frame.runs]
        fit = self._fits.setdefault(number, _Fit(frames[0].em, {run.size for run in runs}))
        # Text that a template sizes in points does not follow the box, so it does not limit it.
        scaled = [run for run in runs if run.size not in fit.original_sizes]
        lowest = max((fit.scale * run.floor / run.size for run in scaled), default=0 if fit.scale == 1 else fit.scale)
        before = fit.scale
        if lowest > fit.scale + 1e-4 and not fit.at_floor:
            fit.scale = min(1, lowest * 1.0002)
            fit.at_floor = True
        elif not fit.at_floor and any(frame.overflows for frame in frames):
            wanted = fit.scale * min(_GENTLEST, max(_HARSHEST, min(map(_step, frames))))
            fit.scale = min(fit.scale, max(wanted, lowest * 1.0002))
            fit.at_floor = wanted <= lowest
        return fit.scale != before


def resized(html: str, sizes: Mapping[int, float]) -> str:
    """Give those boxes of a part their type sizes."""

    def resize(tag: re.Match[str]) -> str:
        if int(tag[1]) not in sizes:
            return tag[0]
        size = f"font-size: {sizes[int(tag[1])]:.5f}em !important;"
        changed, styled = re.subn(r"""(\sstyle=["'])""", rf"\1{size}", tag[0], count=1)
        return changed if styled else f'{tag[0][:-1]} style="{size}">'

    return re.sub(r'<[^<>]*\sdata-fit="(\d+)"[^<>]*>', resize, html) if sizes else html


def _step(frame: TextFrame) -> float:
    # Smaller text has both shorter and fewer lines, so its height goes with the square of its size.
    upright = math.sqrt(frame.height / (frame.height + frame.too_tall)) if frame.too_tall > TOLERANCE else 1
    return min(max(upright, 0.85), frame.squeeze * 0.995)

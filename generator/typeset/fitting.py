"""Shrinks the boxes that overflow, a step at a time, and never below the smallest legible type."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from generator.typeset.survey import TOLERANCE, Room

_GENTLEST, _HARSHEST = 0.97, 0.6


@dataclass
class _Fit:
    em: float
    original_sizes: set[float]
    scale: float = 1.0
    at_floor: bool = False


class Fitting:
    def __init__(self) -> None:
        self._fits: dict[int, _Fit] = {}

    def scale(self, room: Room) -> float:
        return self._fits[room.fit].scale if room.fit in self._fits else 1.0

    def applied(self, html: str) -> str:
        def resize(tag: re.Match[str]) -> str:
            if not (fit := self._fits.get(int(tag[1]))):
                return tag[0]
            size = f"font-size: {fit.em * fit.scale:.5f}em !important;"
            resized, styled = re.subn(r"""(\sstyle=["'])""", rf"\1{size}", tag[0], count=1)
            return resized if styled else f'{tag[0][:-1]} style="{size}">'

        return re.sub(r'<[^<>]*\sdata-fit="(\d+)"[^<>]*>', resize, html) if self._fits else html

    def adjust(self, rooms: Iterable[Room]) -> bool:
        """Whether any box changed size, and so needs another layout."""
        pieces: dict[int, list[Room]] = {}  # A table that runs over pages is a room on each.
        for room in rooms:
            if room.fit is not None and (room.overflows or room.fit in self._fits):
                pieces.setdefault(room.fit, []).append(room)
        changes = [self._adjust(number, rooms) for number, rooms in pieces.items()]
        return any(changes)

    def _adjust(self, number: int, rooms: list[Room]) -> bool:
        runs = [run for room in rooms for run in room.runs]
        fit = self._fits.setdefault(number, _Fit(rooms[0].em, {run.size for run in runs}))
        # Text that a template sizes in points does not follow the box, so it does not limit it.
        scaled = [run for run in runs if run.size not in fit.original_sizes]
        lowest = max((fit.scale * run.floor / run.size for run in scaled), default=0 if fit.scale == 1 else fit.scale)
        before = fit.scale
        if lowest > fit.scale + 1e-4 and not fit.at_floor:
            fit.scale, fit.at_floor = min(1, lowest * 1.0002), True
        elif not fit.at_floor and any(room.overflows for room in rooms):
            wanted = fit.scale * min(_GENTLEST, max(_HARSHEST, min(map(_step, rooms))))
            fit.scale, fit.at_floor = min(fit.scale, max(wanted, lowest * 1.0002)), wanted <= lowest
        return fit.scale != before


def _step(room: Room) -> float:
    # Smaller text has both shorter and fewer lines, so its height goes with the square of its size.
    upright = math.sqrt(room.height / (room.height + room.too_tall)) if room.too_tall > TOLERANCE else 1
    return min(max(upright, 0.85), room.squeeze * 0.995)

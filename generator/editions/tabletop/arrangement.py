"""Lays objects out on the table, side by side."""

from __future__ import annotations

import math
from collections.abc import Sequence

from generator.editions.tabletop.objects import State, TableObject

_GAP = 0.6
_WIDTH_TO_DEPTH = 1.7  # Of the game's rectangular tables.


def arranged(objects: Sequence[TableObject]) -> list[State]:
    """Place objects in centred rows, the deepest furthest from the player, so that no two touch."""
    rows = _rows(sorted(objects, key=lambda thing: -thing.room.height))
    states = []
    far = (sum(row[0].room.height + _GAP for row in rows) - _GAP) / 2
    for row in rows:
        left = -(sum(thing.room.width + _GAP for thing in row) - _GAP) / 2
        depth = row[0].room.height
        for thing in row:
            position = {"posX": round(left + thing.room.width / 2, 3), "posZ": round(far - depth / 2, 3)}
            states.append(thing.state | {"Transform": thing.state["Transform"] | position})
            left += thing.room.width + _GAP
        far -= depth + _GAP
    return states


def _rows(objects: Sequence[TableObject]) -> list[list[TableObject]]:
    area = sum((thing.room.width + _GAP) * (thing.room.height + _GAP) for thing in objects)
    widest = math.sqrt(area * _WIDTH_TO_DEPTH)
    rows: list[list[TableObject]] = []
    width = math.inf
    for thing in objects:
        if width + thing.room.width / 2 > widest:
            rows.append([])
            width = 0
        rows[-1].append(thing)
        width += thing.room.width + _GAP
    return rows

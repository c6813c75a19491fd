"""Keeps the labels of a margin apart."""

from __future__ import annotations

from collections.abc import Sequence


def stack_labels(wishes: Sequence[tuple[float, float]], room: float) -> list[tuple[int, float]]:
    """For each top and height, from the highest down: its column, and the nearest top at which it is clear."""
    columns, used = list[list[int]](), room + 1
    for index, (_, height) in enumerate(wishes):
        if (used := used + height) > room:
            columns.append([])
            used = height
        columns[-1].append(index)
    placed: dict[int, tuple[int, float]] = {}
    for number, column in enumerate(columns):
        ceiling, below = room, sum(wishes[index][1] for index in column)
        for index in column:
            wish, height = wishes[index]
            placed[index] = number, (top := max(min(wish, ceiling), below))
            ceiling, below = top - height, below - height
    return [placed[index] for index in range(len(wishes))]

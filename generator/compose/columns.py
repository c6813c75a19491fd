"""Shares whole blocks between columns. WeasyPrint's own balancing takes half a minute on a table of 60 rows."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from markupsafe import Markup

from generator.compose.blocks import between_breaks, compose_blocks
from generator.compose.context import ComposeContext
from generator.model.block import Block, with_lost
from generator.model.pages import Panel, tiers

_LETTERS_PER_MM, _LINE = 0.66, 4.4  # Of running text; the line is in millimetres.
GAP = 6.0  # Between two columns.


def panel_names(context: ComposeContext, panel: Panel, width: float) -> dict[str, Any]:
    """What the template of a page in columns is given."""
    count = panel.column_count(context.size)
    stack: list[dict[str, Any]] = []
    for blocks in tiers(with_lost(panel.blocks, panel)):
        across = 1 if blocks[0].wide else count
        with context.narrowed(measure := _measure(width, across)):
            stack.append({"columns": _in_columns(context, panel, blocks, across), "measure": measure})
    columns = [column for tier in stack for column in tier["columns"]]
    return {
        "title": context.writer.line(panel.title),
        "tiers": stack,
        "columns": columns,
        "measure": _measure(width, count),
    }


def _measure(width: float, count: int) -> float:
    return (width - (count - 1) * GAP) / count


def _in_columns(context: ComposeContext, panel: Panel, blocks: list[Block], count: int) -> list[Markup]:
    """At the blocks that ask for a new one, or else as evenly as their estimated heights allow."""
    if len(asked := between_breaks(blocks, of_columns=True)) > 1:
        return [compose_blocks(context, column, panel) for column in asked]
    html = [compose_blocks(context, [block], panel) for block in blocks]
    starts = _even(tuple(_height(piece, context.page.measure) for piece in html), count)
    return [Markup().join(html[start:end]) for start, end in zip([0, *starts], [*starts, len(html)], strict=True)]


def _height(html: Markup, measure: float) -> float:
    if drawing := re.search(r'class="(?:chart|trim)"[^>]*?height: ([\d.]+)mm', html):
        return float(drawing[1]) + 2 * _LINE
    lines = [Markup(line).striptags() for line in re.split(r"</(?:tr|p|h\d)>(?!</t[dh]>)", html)]
    return _LINE * (1 + sum(1 + len(line) // (measure * _LETTERS_PER_MM) for line in lines if line))


def _even(heights: tuple[float, ...], count: int) -> list[int]:
    """Where each column after the first starts, so that the tallest is as short as it can be."""

    @cache
    def best(start: int, columns: int) -> tuple[float, tuple[int, ...]]:
        choices: list[tuple[float, tuple[int, ...]]] = [(sum(heights[start:]), ())]
        for cut in range(start + 1, len(heights)) if columns > 1 else ():
            tallest, cuts = best(cut, columns - 1)
            choices.append((max(sum(heights[start:cut]), tallest), (cut, *cuts)))
        return min(choices)

    return list(best(0, count)[1])

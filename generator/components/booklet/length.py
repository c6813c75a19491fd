"""Estimates how many pages a booklet will have, so that it is laid out with the right gutter the first time."""

from __future__ import annotations

import math

from generator.compose.context import PageFrame
from generator.model.block import Block
from generator.model.game import Game
from generator.model.pages import Chapter

_LETTERS_PER_SQUARE_POINT = 10.0  # Of a game's pages, in each mm² of text area, times the square of the type size.
_LETTERS_PER_CELL = 12  # The room of a short cell.


def estimate_pages(game: Game, chapter: Chapter, page: PageFrame) -> float:
    """Estimate the pages that a chapter fills, from its source. It leans to too few."""
    capacity = page.measure * page.depth * _LETTERS_PER_SQUARE_POINT / page.type_size**2
    pages = 0.0
    for block in chapter.blocks:
        pages = math.ceil(pages) if block.new_page else pages
        pages += _letters(game, block) / capacity
    return pages


def _letters(game: Game, block: Block) -> int:
    letters = sum(len(prose.source) for prose in block.own_prose())
    for use in block.uses():
        if table := use.kind == "table" and not use.where and game.tables.get(use.name):
            cells = (cell for row in table.rows for cell in row.cells.values())
            letters += sum(max(len(cell.text), _LETTERS_PER_CELL) for cell in cells)
    return letters

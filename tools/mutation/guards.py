"""How many of a game's typed figures could be off by one without an error."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.model.game import Game
from tools.mutation.mutant import Mutant, checked, retyped
from tools.mutation.tables import NUMERIC, typed_cells


@dataclass(frozen=True)
class Figure:
    game: Path
    table: str
    slips: tuple[Mutant, ...]

    def slips_caught(self) -> int:
        return sum(any(found.severity == "error" for found in checked(self.game, slip)) for slip in self.slips)


def figures(game: Game) -> Iterator[Figure]:
    """Each numeric cell, with its last number one lower and one higher. A symbol such as `auto` is no figure."""
    for table, _, _, cell in typed_cells(game, *NUMERIC):
        if number := re.search(r"(?:^[-−])?\d+(?=\D*$)", cell.text):
            typed, value = cell.text.cut(*number.span()), int(number[0].replace("−", "-"))
            yield Figure(game.files.root, table.id, (retyped(typed, value - 1), retyped(typed, value + 1)))

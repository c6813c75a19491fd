"""One deck, printed from a layout and as the bundled card, at two sizes."""

from __future__ import annotations

import random
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark.growth import sentence
from tools.benchmark.runs import THREE_EDITIONS, Cost, built

_GAME = """\
format: 1
title: Mesure
language: fr
components:
  cartes:
    kind: deck
    title: Cartes
    size: poker
    table: cartes
"""
# It prints all that the bundled card prints of these rows, with the cost on a pip.
_LAYOUT = """\
    layout: carte
layouts:
  carte:
    - {fill: band, box: [0, 0, 63.5, 37]}
    - {icon: "{{ icon }}", box: [21, 11.5, 21.5, 21.5], colour: on-band}
    - {text: "{{ component.title }}", box: [16, 4.6, 42, 5], font: label, size: 7, colour: on-band, align: right}
    - {pip: "{{ cout }}", at: top-left}
    - stack:
        - {text: "{{ title }}", font: title, size: 13}
        - {text: "{{ text }}"}
      box: [5, 40, 53.5, 38]
      valign: middle
    - {text: "Mesure {{ face.number }}", box: [5, 80, 53.5, 4], font: label, size: 6.5}
"""


def layout_cases(scratch: Path, cards: int) -> Iterator[tuple[str, Cost, Cost]]:
    """Build a tenth of that many cards and then all of them, in one process."""
    for name, layout in (("a layout", _LAYOUT), ("the bundled card", "")):
        costs = []
        for count in (cards // 10, cards):
            game = scratch / f"cards-{count}-{len(layout)}"
            (game / "tables").mkdir(parents=True)
            (game / "game.yaml").write_text(_GAME + layout, "utf-8")
            (game / "tables/cartes.yaml").write_text(_table(count), "utf-8")
            costs.append(built(game, scratch / "cards", *THREE_EDITIONS, "--jobs", "1"))
        yield f"{cards // 10} cards from {name}", costs[0], costs[1]


def _table(count: int) -> str:
    dice = random.Random(1)
    columns = "columns: {title: {}, text: {type: prose}, icon: {}, cout: {label: Coût, type: integer}}"
    rows = (
        f"  - {{title: Carte {n + 1}, text: {sentence(dice, 24)}, icon: skull, cout: {n % 9}}}\n" for n in range(count)
    )
    return f"title: Cartes\n{columns}\nrows:\n{''.join(rows)}"

"""Says what a new game leaves out of its list of cards."""

from __future__ import annotations

from collections.abc import Iterator

from generator.pipeline.importing.card_list import EMPTY, CardList


def remarks_on_deck(cards: CardList, declaration: str) -> Iterator[str]:
    """`declaration` is the path of the file in which the author can choose otherwise."""
    for column, reason in cards.left_out:
        if reason != EMPTY:
            yield f"{declaration} leaves out the column {column.heading}: {reason}."
    for key, rows in cards.skipped.items():
        yield f"{declaration} leaves out {rows}, with `{key}: skip`."

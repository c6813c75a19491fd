"""Says what a new game leaves out of its list of cards, and what it cannot print yet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from generator.model.fonts import printable
from generator.pipeline.importing.card_list import EMPTY, CardList

_MOST_CHARACTERS = 8


def remarks_on_deck(cards: CardList, declaration: str) -> Iterator[str]:
    """`declaration` is the path of the file in which the author can choose otherwise."""
    for column, reason in cards.left_out:
        if reason != EMPTY:
            yield f"{declaration} leaves out the column {column.heading}: {reason}."
    for key, rows in cards.skipped.items():
        yield f"{declaration} leaves out {rows}, with `{key}: skip`."


def remarks_on_characters(texts: Iterable[str]) -> Iterator[str]:
    characters = dict.fromkeys("".join(texts))
    lacking = [character for character in characters if not character.isspace() and not printable(character)]
    if lacking:
        shown = " ".join(lacking[:_MOST_CHARACTERS])
        if len(lacking) > _MOST_CHARACTERS:
            shown += f" and {len(lacking) - _MOST_CHARACTERS} more"
        yield f"No bundled font has {shown}. Before you build, add one to assets/, such as Noto Emoji for emoji."

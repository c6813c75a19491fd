"""What each picture of a component is called, under tabletop/, and which card sheet holds which card."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass

from generator.artifacts.job import Card, Piece

_COLUMNS = 10
_ROWS = 7
_CARDS_A_SHEET = _COLUMNS * _ROWS - 1  # The last slot is what other players see of a card in a hand.
_KEYS_A_DECK = 100  # The largest deck has 73 sheets.


@dataclass(frozen=True)
class CardSheet:
    """A grid of cards in one picture."""

    key: int  # In `CustomDeck`. No other sheet of the game has it.
    cards: tuple[Card, ...]
    fronts: str
    backs: str  # A matching grid, or the one back of the whole deck.
    has_unique_backs: bool

    @property
    def columns(self) -> int:
        """About as wide as high, for upright cards. Tabletop Simulator wants two rows and two columns at least."""
        return min(_COLUMNS, max(2, math.ceil(math.sqrt((len(self.cards) + 1) * _COLUMNS / _ROWS))))

    @property
    def rows(self) -> int:
        return max(2, math.ceil((len(self.cards) + 1) / self.columns))


def card_sheets(piece: Piece) -> list[CardSheet]:
    """Deal a deck's designs onto sheets."""
    has_unique_backs = len({card.back for card in piece.cards}) > 1
    first_back = page_names(piece, 0)[piece.cards[0].back]
    sheets = []
    for number, start in enumerate(range(0, len(piece.cards), _CARDS_A_SHEET), 1):
        key = piece.position * _KEYS_A_DECK + number
        cards = piece.cards[start : start + _CARDS_A_SHEET]
        fronts = f"{piece.id}/sheet-{number}.png"
        backs = f"{piece.id}/sheet-{number}-backs.png" if has_unique_backs else first_back
        sheets.append(CardSheet(key, cards, fronts, backs, has_unique_backs))
    return sheets


def page_names(piece: Piece, pages: int) -> dict[int, str]:
    """Name the picture of each page of a master.

    Of cards and tokens, the commonest back is `back`, if it is shared. Any other is named after its first user.
    """
    if not piece.cards:
        return {page: f"{piece.id}/{page + 1:03}.png" for page in range(pages)}
    names = {card.front: f"{piece.id}/{rank:03}-front.png" for rank, card in enumerate(piece.cards, 1)}
    users = Counter(card.back for card in piece.cards)
    [(commonest, count)] = users.most_common(1)
    if count > 1 or len(users) == 1:
        names.setdefault(commonest, f"{piece.id}/back.png")
    for rank, card in enumerate(piece.cards, 1):
        names.setdefault(card.back, f"{piece.id}/{rank:03}-back.png")
    return names


def book_name(piece: Piece) -> str:
    """Name the PDF of a booklet or a leaflet."""
    return f"{piece.id}/pages.pdf"

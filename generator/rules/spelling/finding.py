"""What a spelling checker finds in one paragraph."""

from __future__ import annotations

from dataclasses import dataclass

MAX_SUGGESTIONS = 4


@dataclass(frozen=True, order=True)
class Finding:
    """A slip, between two offsets of its paragraph."""

    start: int
    end: int
    rule: str  # Empty for a word that no dictionary has.
    message: str
    suggestions: tuple[str, ...] = ()
    is_name: bool = False  # An unknown word with a capital, and far from any known one.
    is_own_word: bool = False  # So unlike a slip that it is only listed.
    advice: str = ""  # How to keep it from coming back.

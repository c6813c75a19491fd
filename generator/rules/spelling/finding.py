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
    is_name: bool = False  # An unknown word that is far from any known one, and so is likely the game's own.
    advice: str = ""  # How to keep it from coming back.

"""How an edition presents one of its files to whoever downloads it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.languages import Language


@dataclass(frozen=True)
class Download:
    """A file as the gallery lists it, in the game's language. Files of one name are listed together."""

    name: str
    purpose: str = ""
    variant: str = ""  # What tells it from the others of its name: its paper, its printer, its card.
    rank: int = 0  # Among the edition's files, from the likeliest to be wanted.


def picture_name(path: str, language: Language) -> str:
    """Translate the name of a face's picture: `012-front.png` is "12 recto" in French."""
    words = PurePosixPath(path).stem.replace("backs", "back").removeprefix("sheet-").split("-")
    return " ".join(str(int(word)) if word.isdecimal() else language.labels.get(word, word) for word in words)

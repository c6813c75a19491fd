"""The proof's own words."""

from __future__ import annotations

from generator.languages import Language


class Voice:
    """Gives the proof's messages in one language, with their values filled in."""

    def __init__(self, language: Language) -> None:
        self._messages = language.messages("proof")

    def __call__(self, key: str, *values: object) -> str:
        return self._messages[key].replace("'", "’").format(*values)

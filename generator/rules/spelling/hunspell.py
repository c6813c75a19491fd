"""Asks the program Hunspell about words, with the system's dictionaries."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

from generator.diagnostics import MissingSystemPart

_LONGEST_WORD = 60  # Hunspell cuts a longer one in two.


class Hunspell:
    """Some dictionaries, such as `en_US` and `en_GB`. A word is right if any of them has it."""

    def __init__(self, dictionaries: Sequence[str]) -> None:
        self._dictionaries = dictionaries

    def known(self, words: Iterable[str]) -> set[str]:
        """Give those of the words that are rightly spelt."""
        asked = {_plain(word): word for word in words if len(word) <= _LONGEST_WORD}
        return {asked[word] for word in self._run("-G", asked).split() if word in asked}

    def suggestions(self, words: Sequence[str]) -> dict[str, list[str]]:
        """Give the nearest right words for each wrong one, the likeliest first."""
        asked = {_plain(word): word for word in words}
        found = {}
        # `^` says that the line is text, and no command. An answer reads `& teh 3 0: the, tech, tee`.
        for line in self._run("-a", (f"^{word}" for word in asked)).splitlines():
            head, _, tail = line.partition(": ")
            if head.startswith("& ") and (word := asked.get(head.split()[1])):
                found[word] = tail.replace("'", "’").split(", ")
        return found

    def _run(self, mode: str, lines: Iterable[str]) -> str:
        command = ["hunspell", mode, "-i", "utf-8", "-d", ",".join(self._dictionaries), "-p", os.devnull]
        try:
            done = subprocess.run(
                command,
                input="".join(f"{line}\n" for line in lines),
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                cwd=Path(__file__).parent,  # It would take a dictionary from the current folder, which is the game's.
                env=os.environ | {"LC_ALL": "C.UTF-8"},
            )
        except OSError:
            raise self._missing("Hunspell, which is not installed") from None
        if done.returncode or "Can't open" in done.stderr:
            raise self._missing(f"Hunspell's dictionaries {' and '.join(self._dictionaries)}, which it cannot open")
        return done.stdout

    def _missing(self, what: str) -> MissingSystemPart:
        return MissingSystemPart(f"--spelling needs {what}. Run `make setup`, or see docs/spelling.md.")


def _plain(word: str) -> str:
    return word.replace("’", "'")

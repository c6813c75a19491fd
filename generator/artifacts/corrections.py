"""A change of words that a proofreader asks for, in the terms of the file that holds them."""

from __future__ import annotations

from dataclasses import dataclass

from generator.diagnostics import Source


@dataclass(frozen=True, order=True)
class Edit:
    """Puts some text in the place of some characters of a file."""

    start: int
    end: int
    text: str = ""


@dataclass(frozen=True)
class Correction:
    """The edits that one mark asks for, in order. Their text is as it should print, with nothing escaped."""

    source: Source
    edits: tuple[Edit, ...]

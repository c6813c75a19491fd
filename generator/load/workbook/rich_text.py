"""Turns the runs of a cell into plain text that means the same."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from generator.load.workbook.sheet import Run

_SHIFTED = {
    "raised": str.maketrans("0123456789+-−–=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"),
    "lowered": str.maketrans("0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"),
}
# The endings of 1st, 2e and Mme, which read the same on the baseline.
_ENDING = re.compile(r"(?:st|nd|rd|th|e|er|re|ère|ème|eme|è|de|nde|me|lle|gr|r|te|o|a)s?", re.IGNORECASE)
_BEFORE_ENDING = re.compile(r"(?:\d|\b[IVXLCMDS]+|\b[Nn])\.?\Z")


class NoSuchCharacter(Exception):
    """Some text is raised or lowered, and Unicode has no character for that. The message says which."""


def is_struck(runs: Sequence[Run]) -> bool:
    """Whether there is text, and all of it is struck out."""
    visible = [run for run in runs if run.text.strip()]
    return bool(visible) and all(run.font.struck for run in visible)


def plain_text(runs: Sequence[Run]) -> str:
    """The text without what is struck out, and with 10² for a raised 2."""
    if len(runs) == 1:
        return runs[0].text
    positions = {run.font.position for run in runs if run.text.strip() and not run.font.struck}
    pieces: list[str] = []
    removed = ""
    for font, alike in groupby(runs, key=lambda run: run.font):
        text = "".join(run.text for run in alike)
        if font.struck:
            removed += text
            continue
        if font.position != "baseline" and len(positions) > 1:
            text = _shifted(text, font.position, "".join(pieces[-2:]))
        if removed and pieces:
            text = _closed_up(pieces.pop(), removed, text)
        pieces.append(text)
        removed = ""
    return "".join(pieces)


def _closed_up(before: str, removed: str, after: str) -> str:
    """Join what stood on either side of struck text, with one space or line break where there was any."""
    left = before.rstrip()
    right = after.lstrip()
    gaps = (before[len(left) :], after[: len(after) - len(right)])
    if any("\n" in gap for gap in gaps):
        return left + max(gaps, key=lambda gap: gap.count("\n")) + right
    if "\n" in removed:
        return f"{left}\n{right}"
    if right.startswith((".", ",", ")")):
        return left + right
    is_spaced = any(gaps) or (removed[0].isspace() and removed[-1].isspace())
    return f"{left} {right}" if is_spaced else left + right


def _shifted(text: str, position: str, before: str) -> str:
    if position == "raised":
        text = re.sub(r"\bTM\b", "™", text)
    if position == "raised" and _ENDING.fullmatch(text.strip()) and _BEFORE_ENDING.search(before[-20:]):
        return text
    table = _SHIFTED[position]
    if any(letter.isalnum() and letter not in "ºª²³¹" and ord(letter) not in table for letter in text):
        raise NoSuchCharacter(f"`{text.strip()}` is {position}, and plain text has no such characters")
    return text.translate(table)

"""Each paragraph as a reader sees it, with the way back from each character to the author's file."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby

from generator.diagnostics import AlreadyReported, Fault, Text
from generator.expressions.scope import Scope
from generator.model.prose import FILLED_IN, Node, Prose, leaves
from generator.rules.passages import passages

# One character for one, so that places hold.
_PLAIN = str.maketrans("'ʼ\n\t\u00a0\u202f\u2009\u2011\u2010", "’’     --")
_INVISIBLE = "\u00ad\u200b\u2060"


@dataclass(frozen=True, eq=False)
class Paragraph:
    text: Text
    filled: tuple[range, ...]  # The citations and titles, which are printed here but typed elsewhere.

    def filling_at(self, offset: int) -> str:
        return next((self.text[part.start : part.stop] for part in self.filled if offset in part), "")


def paragraphs(scope: Scope) -> Iterator[Paragraph]:
    printed = {prose for _, prose in scope.game.printed_prose}
    for prose, names in passages(scope):
        if prose in printed:
            yield from _paragraphs(prose, names)


def _paragraphs(prose: Prose, scope: Scope) -> Iterator[Paragraph]:
    lines = (list(line) for nodes in prose.lines for _, line in groupby(nodes, lambda node: node.kind == "break"))
    for line in lines:
        characters: list[tuple[str, int]] = []
        filled = []
        for node in leaves(line):
            if node.kind == "footnote":
                continue
            piece = node.text if node.kind == "text" else node.text.standing_for(_filling(node, scope))
            start = len(characters)
            characters += (pair for pair in zip(piece, piece.offsets, strict=False) if pair[0] not in _INVISIBLE)
            if node.kind != "text":
                filled.append(range(start, len(characters)))
        words = "".join(character for character, _ in characters).translate(_PLAIN)
        if any(map(str.isalpha, words)):
            offsets = [offset for _, offset in characters]
            yield Paragraph(Text(words, prose.source.source, [*offsets, offsets[-1]]), tuple(filled))


def _filling(node: Node, scope: Scope) -> str:
    if node.kind == "break":
        return " "
    with suppress(Fault, AlreadyReported):  # The rule on prose reports them.
        if node.is_filled_in:
            return scope.fill_in(node).strip()
    return FILLED_IN

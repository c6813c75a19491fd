"""Edits a game's files as an author might while a proof is out, and keeps track of where each character goes."""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from generator.diagnostics import Text
from generator.model.game import Game
from generator.model.prose import Node

Origin = tuple[str, int]  # A file, and an offset in it before the edits.
_Line = list[tuple[str, Origin | None]]

_WORD = re.compile(r"(?<= )[^\W\d_]+(?= )")
_CLOSE = 25  # Characters.
_LONG = 60  # Characters. A shorter text may be a name, on which something else depends.


@dataclass(frozen=True)
class _Passage:
    """Whole lines of one file, counted from 0: a paragraph of a `|` block, or a row."""

    path: str
    lines: range
    indent: int


class Editor:
    """A game's files, under seeded edits."""

    def __init__(self, game: Game, chance: random.Random) -> None:
        self.game = game
        self.chance = chance
        self.edits: dict[str, int] = defaultdict(int)
        paragraphs = [node for _, prose in game.printed_prose for node in prose.find("paragraph")]
        texts = [child.text for node in paragraphs for child in node.children if child.kind == "text"]
        texts = [text for text in texts if len(text) >= _LONG and not text.source.path.endswith(".csv")]
        self.words = {
            (text.source.path, text.offsets[word.start()]): word[0] for text in texts for word in _WORD.finditer(text)
        }
        self.paragraphs = [found for node in paragraphs if (found := _paragraph(node))]
        self._vocabulary = sorted(self.words.values())
        self._replaced: dict[Origin, str] = {}
        self._inserted: dict[Origin, str] = defaultdict(str)
        self._gone: set[tuple[str, int]] = set()  # Lines.
        self._moved_in: dict[tuple[str, int], list[_Passage]] = defaultdict(list)  # Before each line.

    def reword(self, origin: Origin) -> None:
        """Replace or delete a word, which must be one of `words`."""
        old = self.words[origin]
        path, offset = origin
        self._replaced |= {(path, offset + index): "" for index in range(len(old))}
        if self.chance.random() < 0.7:
            self._inserted[origin] += self._new_word(origin)
        self.edits["words replaced or deleted"] += 1

    def insert_before(self, origin: Origin) -> None:
        """Insert a few words before one of `words`."""
        self._inserted[origin] += "".join(f"{self._new_word(origin)} " for _ in range(self.chance.randint(1, 8)))
        self.edits["phrases inserted"] += 1

    def _new_word(self, origin: Origin) -> str:
        """Draw one of the game's words, but none that stands close by: nobody could tell which is the old one."""
        path, offset = origin
        nearby = {self.words.get((path, at), "").lower() for at in range(offset - _CLOSE, offset + _CLOSE)}
        drawn = (self.chance.choice(self._vocabulary) for _ in range(100))
        return next((word for word in drawn if word.lower() not in nearby), "autre")

    def delete(self, paragraph: _Passage) -> None:
        self._gone |= {(paragraph.path, line) for line in paragraph.lines}
        self.edits["paragraphs deleted"] += 1

    def move_paragraphs(self, count: int) -> None:
        """Move paragraphs before others, of any file of the same component."""
        for paragraph in self.chance.sample(self.paragraphs, min(count, len(self.paragraphs))):
            chapters = (
                [self.game.chapters[name].span.path for name in c.chapters] for c in self.game.components.values()
            )
            paths = next((paths for paths in chapters if paragraph.path in paths), [paragraph.path])
            self._move(paragraph, self.chance.choice([p for p in self.paragraphs if p.path in paths]), "paragraphs")

    def move_rows(self, count: int) -> None:
        """Move rows within their tables, where their order is free."""
        tables = []
        for table in self.game.tables.values():
            is_ordered = table.spec.merge or any(c.spec.order or c.type == "range" for c in table.columns.values())
            rows = [row.span for row in table.rows]
            if len(rows) > 2 and not is_ordered and not table.spec.group:
                lines = [range(row.line - 1, after.line - 1) for row, after in pairwise(rows)]
                tables.append([_Passage(rows[0].path, each, 0) for each in lines])
        for passages in self.chance.choices(tables, k=count) if tables else ():
            self._move(self.chance.choice(passages), self.chance.choice(passages), "rows")

    def _move(self, passage: _Passage, before: _Passage, what: str) -> None:
        lines = {(passage.path, line) for line in passage.lines}
        is_free = self._gone.isdisjoint({*lines, (before.path, before.lines[0])}) and lines.isdisjoint(self._moved_in)
        if is_free and passage != before and passage.indent == before.indent:
            self._gone |= lines
            self._moved_in[before.path, before.lines[0]].append(passage)
            self.edits[f"{what} moved"] += 1

    def save(self, folder: Path, followed: Collection[Origin]) -> dict[Origin, tuple[str, int, int]]:
        """Write the files, each lower by a few lines. Give the file, line and column of what is left of `followed`."""
        paths = {path for path, _ in (*self.words, *followed, *self._gone)}
        files = {path: self._lines(path) for path in sorted(paths)}
        places: dict[Origin, tuple[str, int, int]] = {}
        for path, old in files.items():
            lines: list[_Line] = [[("\n", None)]] * self.chance.randint(1, 9)
            for number, line in enumerate(old):
                for passage in self._moved_in.get((path, number), []):
                    lines += [files[passage.path][moved] for moved in passage.lines]
                    lines += [[("\n", None)]] if passage.indent else []
                lines += [] if (path, number) in self._gone else [line]
            (folder / path).write_text("".join(character for line in lines for character, _ in line), "utf-8")
            for number, line in enumerate(lines, 1):
                places |= {
                    at: (path, number, column) for column, (_, at) in enumerate(line, 1) if at and at in followed
                }
        return places

    def _lines(self, path: str) -> list[_Line]:
        lines: list[_Line] = [[]]
        for offset, character in enumerate(self.game.files.source(path).content):
            origin = (path, offset)
            lines[-1] += [(new, None) for new in self._inserted.get(origin, "")]
            lines[-1] += [] if origin in self._replaced else [(character, origin)]
            if character == "\n":
                lines.append([])
        return lines


def _paragraph(node: Node) -> _Passage | None:
    """Give the lines of a paragraph that has a blank one on each side, unless it cites what is local to its place."""
    text: Text = node.text
    first = text.span
    lines = text.source.content.split("\n")
    last = text.at(len(text) - 1).line
    is_apart = first.line > 1 and not lines[first.line - 2].strip() and last < len(lines) and not lines[last].strip()
    if is_apart and not first.excerpt[: first.column - 1].strip() and "{{" not in text and len(text) >= _LONG:
        return _Passage(first.path, range(first.line - 1, last), first.column - 1)
    return None

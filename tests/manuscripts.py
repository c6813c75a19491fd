"""Writes random chapters in which every word is unique, and reads back where each was printed."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import count

from tests.support import MM

PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}"><path d="M0 0h{0}v{1}H0z" fill="#3f6f8f"/></svg>'
)
PICTURES = {
    "art/tall.svg": PICTURE.format(100, 130),
    "art/square.svg": PICTURE.format(100, 100),
    "art/flat.svg": PICTURE.format(100, 45),
}
# The first letter of a word says what it is in: text, a heading, a call, a note, a row, a header, a group's heading.
WORD = re.compile(r"\b[wHcnrKG]\d+x")


class Manuscript:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.numbers = count()
        self.files = dict(PICTURES)
        self.words = []
        self.notes = {}  # By the word that calls each.
        self.headers = {}  # For the first word of each row, the words that must stand above it.

    def word(self, kind="w"):
        self.words.append(f"{kind}{next(self.numbers)}x")
        return self.words[-1]

    def sentence(self, low, high):
        return " ".join(self.word() for _ in range(self.dice.randint(low, high)))

    def paragraph(self):
        text = self.sentence(5, 50)
        if self.dice.random() < 0.15:
            call = self.word("c")
            self.notes[call] = self.word("n")
            text += f" {call}[^{call}] {self.sentence(1, 20)}\n\n[^{call}]: {self.notes[call]} {self.sentence(1, 50)}"
        return text

    def heading(self):
        return f"{'#' * self.dice.randint(2, 4)} {self.word('H')}\n\n{self.dice.choice([self.paragraph, self.table])()}"

    def table(self):
        header = self.word("K")
        group = None
        rows = []
        is_grouped = self.dice.random() < 0.4
        for _ in range(self.dice.choice([3, 6, 10, 24])):
            if is_grouped and (not group or self.dice.random() < 0.12):
                group = self.word("G")
            first = self.word("r")
            self.headers[first] = [header, group] if group else [header]
            rows.append(f"  - {{a: {first}, b: {self.sentence(1, 7)}{f', g: {group}' if group else ''}}}\n")
        grouping = ", g: {}}\ngroup: g" if is_grouped else "}"
        self.files[f"tables/{header.lower()}.yaml"] = (
            f"columns: {{a: {{label: {header}}}, b: {{label: Text}}{grouping}\nrows:\n{''.join(rows)}"
        )
        return f"```block\ntable: {header.lower()}\nwide: {self.dice.random() < 0.3}\n```"

    def picture(self):
        placing = self.dice.choice(["", "", "{.wide}", "{.left}", "{.right width=1/3}", "{.full-page}"])
        return f"![A picture]({self.dice.choice(list(PICTURES))}){placing}\n\n{self.paragraph()}"

    def aside(self):
        kind = self.dice.choice(["note", "example", "sidebar", "{.sidebar .wide}", "{.sidebar .right}", "own"])
        paragraphs = "\n\n".join(self.sentence(4, 25) for _ in range(self.dice.randint(1, 4)))
        return f"::: {kind}\n{paragraphs}\n:::"

    def bullets(self):
        return "\n".join(f"- {self.sentence(2, 16)}" for _ in range(self.dice.randint(2, 6)))

    def chapter(self, name, blocks):
        kinds = [self.paragraph, self.heading, self.table, self.picture, self.aside, self.bullets]
        chosen = self.dice.choices(kinds, [8, 4, 1, 2, 2, 1], k=blocks)
        self.files[f"{name}.md"] = f"# Chapter {name}\n\n" + "\n\n".join(write() for write in chosen) + "\n"


@dataclass(frozen=True)
class Place:
    """Where a word starts: its page from 0, and millimetres from the left and from the top."""

    page: int
    x: float
    y: float


def places_of(pdf, pattern=WORD):
    """Find each place where each word is printed."""
    found = defaultdict(list)
    for number, page in enumerate(pdf.document):
        text = page.get_textpage()
        for match in pattern.finditer(text.get_text_range()):
            left, bottom, _, _ = text.get_charbox(match.start())
            found[match[0]].append(Place(number, left / MM, (page.get_height() - bottom) / MM))
    return found

"""What must hold on every page of any manuscript, in one to three columns."""

import re
import subprocess
from itertools import pairwise

import pytest
from PIL import ImageOps

from tests.manuscripts import WORD, Manuscript, places_of
from tests.support import Pdf, Studio, needs_judges

MARGIN = 15
WIDTH = 160
HEIGHT = 200
GAP = 6
GAME = """
format: 1
title: Trial
language: en
components:
  book: {{kind: booklet, title: Book, size: {size}, columns: {columns}, margins: {margin}mm, tabs: false,
    chapters_start: {start}, cover: false, credits: false, contents: false, chapters: ["*.md"]}}
"""
LAYOUT_CODES = {"stranded-heading", "overlap", "safe-zone", "contrast", "css"}


class Book:
    def __init__(self, folder, seed, columns, start="any", blocks=(26, 8)):
        self.columns = columns
        self.manuscript = Manuscript(seed)
        for name, count in enumerate(blocks):
            self.manuscript.chapter(name, count)
        game = GAME.format(size=f"{WIDTH}x{HEIGHT}mm", columns=columns, margin=MARGIN, start=start)
        studio = Studio(folder).write(self.manuscript.files | {"game.yaml": game})
        assert [found for found in studio.faults() if found.severity == "error" or found.code in LAYOUT_CODES] == []
        self.path = studio.shelf / "digital/book.pdf"
        self.pdf = Pdf(self.path)
        self.places = places_of(self.pdf)

    def column(self, place):
        return place.page, int((place.x - MARGIN + GAP / 2) // ((WIDTH - 2 * MARGIN + GAP) / self.columns))


@pytest.fixture(scope="module", params=[(1, 1, "any"), (2, 2, "any"), (3, 3, "run-on")], ids=str)
def book(request, tmp_path_factory):
    return Book(tmp_path_factory.mktemp("flow"), *request.param)


def test_each_word_is_printed_once(book):
    counts = {word: len(book.places[word]) for word in book.manuscript.words}
    assert {word: count for word, count in counts.items() if count != 1 and not (count and word[0] in "KG")} == {}


def test_a_heading_is_above_what_it_heads(book):
    words = book.manuscript.words
    for heading, following in pairwise(words):
        if heading[0] == "H":
            [above] = book.places[heading]
            below = book.places[following][0]
            assert above.page == below.page and 0 < below.y - above.y < 75, heading


def test_each_row_is_under_its_header_and_its_group(book):
    for first, headings in book.manuscript.headers.items():
        [row] = book.places[first]
        for heading in headings:
            assert any(book.column(at) == book.column(row) and at.y < row.y for at in book.places[heading]), first


def test_a_footnote_is_at_the_foot_of_the_page_of_its_call(book):
    assert len(book.manuscript.notes) > 0
    for call, note in book.manuscript.notes.items():
        [called] = book.places[call]
        [printed] = book.places[note]
        assert called.page == printed.page and called.y < printed.y, call


@needs_judges
def test_a_screen_reader_takes_the_words_in_their_written_order(book):
    structure = subprocess.run(["pdfinfo", "-struct-text", book.path], capture_output=True, text=True, check=True)
    in_notes = set(
        WORD.findall(" ".join(re.findall(r"^\[\^.*", "".join(book.manuscript.files.values()), re.MULTILINE)))
    )
    said = [word for word in WORD.findall(structure.stdout) if word[0] in "wH" and word not in in_notes]
    assert said == [word for word in book.manuscript.words if word[0] in "wH" and word not in in_notes]


def test_no_page_but_the_last_of_a_chapter_ends_in_a_hole(book):
    for number in range(len(book.pdf)):
        following = next((text for text in book.pdf.pages[number + 1 :] if text), None)  # Past full-page pictures.
        if following is None or "Chapter" in following:
            continue
        assert largest_hole(book.pdf.picture(number, per_mm=1)) < (HEIGHT - 2 * MARGIN) / 3, number


def largest_hole(page):
    """Measure the tallest empty strip across the text area, in pixels."""
    ink = ImageOps.invert(page.convert("L")).crop((MARGIN, MARGIN, WIDTH - MARGIN, HEIGHT - MARGIN))
    rows = "".join("x" if has_ink else " " for has_ink in ink.getprojection()[1])
    return max(map(len, rows.split("x")))

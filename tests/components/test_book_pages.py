"""The keys that shape a book, and the classes that place a block on its pages."""

import re
import shutil

import pikepdf
import pytest

from tests.manuscripts import PICTURES, places_of
from tests.support import MM, ROOT, Pdf, Studio, needs_profile

BARE = "cover: false, credits: false, contents: false"
FILLER = "The wheel turns while the village sleeps and nobody asks who keeps it going. "
BLUE = (0x3F, 0x6F, 0x8F)


def game(keys, chapters='["*.md"]', size="A5", above=""):
    book = f"book: {{kind: booklet, title: Book, size: {size}, chapters: {chapters}, {keys}}}"
    return {"game.yaml": f"format: 1\ntitle: Trial\nlanguage: en\n{above}components:\n  {book}\n"}


def built(studio, files, edition="digital"):
    """Build a game whose filler text may draw remarks, and whose pages may not."""
    studio.overlooked |= {"doubled", "abbreviation", "typed-number"}
    return studio.write(PICTURES | files).pdf(f"{edition}/book.pdf")


def where(pdf, words):
    return places_of(pdf, re.compile(re.escape(words)))[words][0]


def text_edges(pdf, index):
    """Give the distances from the text of a page to its left, top, right and bottom edges."""
    page = pdf.document[index]
    text = page.get_textpage()
    boxes = [text.get_charbox(n) for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
    left, bottom, right, top = zip(*boxes, strict=True)
    return [side / MM for side in (min(left), page.get_height() - max(top), page.get_width() - max(right), min(bottom))]


@pytest.fixture(scope="module")
def mill(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("mill"))
    shutil.copytree(ROOT / "tests/games/mill", studio.folder)
    assert studio.faults(editions=["digital", "pnp", "proof", "tabletop"]) == []
    return studio, Pdf(studio.shelf / "digital/book.pdf")


def test_the_mill_has_two_columns_a_float_a_footnote_and_a_wide_table(mill):
    _, pdf = mill
    assert where(pdf, "The miller owes").x < 76 < where(pdf, "Running the mill").x
    note = where(pdf, "The abbey keeps")
    assert note.page == where(pdf, "sacks of").page and note.y > 190
    assert where(pdf, "Barley").x < 76 < where(pdf, "Worth").x
    assert where(pdf, "Mud").y == pytest.approx(where(pdf, "Vinegar").y, abs=0.5)
    assert "Roll 1d6 when someone knocks. The road" not in pdf.document[4].get_textpage().get_text_range()


def test_its_chapters_start_on_the_right_and_its_contents_list_only_them(mill):
    _, pdf = mill
    assert (pdf.folio_of("The miller owes"), pdf.folio_of("Each search")) == (5, 7)
    assert pdf.pages[3] == pdf.pages[5] == ""
    assert "The Mill 5" in pdf.pages[2] and "The loft" not in pdf.pages[2]


def test_its_full_page_picture_follows_the_text_and_has_no_folio(mill):
    _, pdf = mill
    page = pdf.picture(7)
    assert "When the searchers" in pdf.pages[6] and pdf.pages[7] == ""
    assert page.getpixel((0, 0)) == (0x16, 0x28, 0x3C) and page.getpixel((page.width - 2, page.height - 2)) == BLUE


def test_only_the_files_for_paper_are_padded_and_a_lone_book_has_no_box(mill):
    studio, pdf = mill
    assert len(pdf) == 9 and "Notes" not in pdf.text and "INTHEBOX" not in pdf.text.replace(" ", "")
    assert "Notes" in Pdf(studio.shelf / "proof/book.pdf").text


def test_the_tags_outlast_the_padding(mill):
    studio, _ = mill
    with pikepdf.open(studio.shelf / "digital/book.pdf") as document:
        assert b"pdfuaid:part" in document.Root.Metadata.read_bytes()
        pages = {page.obj.objgen for page in document.pages}
        tagged = (item for item in document.objects if isinstance(item, pikepdf.Dictionary) and "/Pg" in item)
        assert all(item.Pg.objgen in pages for item in tagged)


@needs_profile
def test_a_full_page_picture_bleeds(mill):
    studio, _ = mill
    assert studio.faults(editions=["press"]) == []
    page = Pdf(studio.shelf / "press/generic/book.pdf").picture(7, per_mm=2)
    assert page.width > 2 * 157 and sum(page.getpixel((1, 1))) < 250


def test_parts_set_where_their_chapters_start(studio):
    lefts = "{part: Lefts, chapters: [b], chapters_start: Verso}"
    chapters = f"[a, {lefts}, {{part: Shorts, chapters: [c, d], chapters_start: run on}}]"
    files = {f"{name}.md": f"# Title {name}\n\nText of {name}.[^1]\n\n[^1]: Note of {name}.\n" for name in "abcd"}
    pdf = built(studio, files | game(f"{BARE}, chapters_start: right", chapters))
    assert [pdf.folio_of(words) for words in ("Text of a", "Lefts", "Text of b", "Shorts")] == [1, 3, 4, 5]
    assert pdf.folio_of("Text of c") == pdf.folio_of("Text of d") == pdf.folio_of("2. Note of d") == len(pdf) == 6


def test_a_games_own_css_sets_margins_and_sides(studio):
    css = "@page :left { margin-bottom: 28mm } @page :right { margin-bottom: 28mm }"
    css += ".chapter { break-before: right !important }"
    pdf = built(studio, {"a.md": "# A\n\nFirst.", "b.md": "# B\n\nSecond.", "templates/theme.css": css} | game(BARE))
    assert (pdf.folio_of("First"), pdf.folio_of("Second"), len(pdf)) == (1, 3, 3)


def test_margins_and_type_size(studio):
    text = f"# A\n\nFirst.\n\n\\page\n\n## Heading\n\n{FILLER * 9}\n\n| Head |\n|---|\n| Cell |\n"
    keys = f'{BARE}, tabs: false, type_size: "12 pt", margins: {{inner: 1in, outer: "1,2cm", top: 6}}'
    pdf = built(studio, {"a.md": text} | game(keys))
    left, top, right, _ = text_edges(pdf, len(pdf) - 1)
    assert len(pdf) == 2 and (left, right) == pytest.approx((12, 25.4), abs=0.5) and 6 < top < 9
    assert {12, round(12 * 1.45, 2), round(12 * 0.86, 2)} <= pdf.type_sizes(1)


@pytest.mark.parametrize(("pages", "gutter"), [(2, 15), (9, 30.5)])
def test_a_printers_gutter_follows_the_number_of_pages(studio, pages, gutter):
    profile = (ROOT / "templates/printers/lulu.yaml").read_text("utf-8")
    steps = "  gutters: [{most_pages: 4, margin: 10}, {margin: 30}]\n"
    profile = re.sub(r"  gutters:.*\n(?:    .*\n)*", steps, profile)
    # Pages that CSS breaks cannot be foreseen, so the thicker book is laid out twice.
    files = {
        "a.md": "# A\n\n" + f"{FILLER * 3}\n\n" * pages,
        "templates/theme.css": ".blocks > p { break-after: page }",
        "templates/printers/shop.yaml": profile,
    }
    pdf = built(studio, files | game(f"{BARE}, margins: [Shop, kdp]"))
    edges = text_edges(pdf, 1)
    assert edges[2] == pytest.approx(gutter, abs=0.5) and min(edges) >= 12.7


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("margins: lolu", "no printer `lolu`"),
        ("margins: 0.75", "within 4 mm of the cut"),
        ("margins: [10, 12, 10, 12]", "which side"),
        ("margins: 70mm", "these margins leave 8 × 70 mm"),
        ("margins: 30mm, columns: 3", "only 25 mm wide"),
        ("type_size: 40", "not a size of type"),
        ("chapters_start: middle", "not allowed"),
        ("contents: {depth: 7}", "not allowed"),
    ],
)
def test_an_impossible_page_is_one_error_at_its_key(studio, keys, words):
    [fault] = studio.write({"a.md": "# A\n\nText."} | game(keys)).check()
    assert words in fault.message and (fault.span.path, fault.span.line) == ("game.yaml", 5)


def test_a_yaml_chapter_places_its_blocks_too(studio):
    chapter = f"""
        title: A
        blocks:
          - text: Opening. {FILLER * 7}Closing.
          - {{note: Across the whole page from the near side to the Far edge., wide: true}}
          - {{image: art/square.svg, class: Left, width: 1/3}}
          - text: Beside.
          - {{text: Second column., new_column: true}}
          - text: |
              ::: own
              Before.

              ![Plate](art/tall.svg){{.full-page}}

              After.
              :::
        """
    pdf = built(studio, {"chapters/a.yaml": chapter} | game(f"{BARE}, columns: 2", "[a]"))
    assert where(pdf, "Closing").x > 74 and where(pdf, "Closing").y < where(pdf, "Across").y
    assert where(pdf, "Far").x > 80
    assert where(pdf, "Beside").x > 33 and where(pdf, "Second").y == pytest.approx(where(pdf, "Beside").y, abs=0.5)
    assert "After." in pdf.pages[0] and len(pdf) == 2


def test_text_runs_on_past_a_picture_that_does_not_fit_or_the_picture_shrinks(studio):
    def chapter(lines):
        return "# T\n\n" + "A line.\n\n" * lines + "![Art](art/square.svg)\n\nAfterwards. " + FILLER * 20

    pdf = built(studio, {"a.md": chapter(4), "b.md": chapter(14)} | game(BARE))
    centres = [pdf.picture(page, per_mm=1).getpixel((74, y)) for page, y in ((0, 190), (2, 190), (3, 20))]
    assert centres[0] == centres[2] == BLUE != centres[1]
    assert ["Afterwards" in page for page in pdf.pages] == [False, True, True, False]


def test_a_picture_in_a_frame_shrinks_rather_than_leave_a_hole(studio):
    text = "# T\n\n::: own\n" + "A line.\n\n" * 6 + "![Art](art/square.svg)\n:::\n"
    assert len(built(studio, {"a.md": text} | game(BARE))) == 1


def test_a_drop_capital_outlasts_the_levelling_of_its_columns(studio):
    files = {"a.md": f"# T\n\n{FILLER * 9}", "templates/theme.css": ".blocks > p::first-letter { float: left }"}
    assert built(studio, files | game(f"{BARE}, columns: 2")).text.count("he wheel") == 9


def test_a_row_taller_than_a_page_starts_at_once_and_is_headed_on_each(studio):
    effect = " ".join(f"Sentence {n} goes on a little way." for n in range(260))
    pdf = built(
        studio, {"a.md": f"# A\n\n| Name | Effect |\n|-|-|\n| Short | Brief. |\n| Long | {effect} |"} | game(BARE)
    )
    assert "Sentence 0 " in pdf.pages[0] and len(pdf) > 1 and all("Name Effect" in page for page in pdf.pages)
    assert pdf.text.count("Sentence") == 260


def test_long_contents_start_under_their_heading(studio):
    sections = "".join(f"## Spell {n}\n\nIt glows.\n\n" for n in range(60))
    pdf = built(studio, {"a.md": f"# Spells\n\n{sections}"} | game("cover: false, credits: false"))
    assert "Contents" in pdf.pages[0] and "Spell 0 " in pdf.pages[0] and "Spell 59 " in pdf.pages[0]


def test_the_contents_of_many_chapters_start_under_their_heading_too(studio):
    files = {f"{number}.md": f"# Room {number}\n\nDust." for number in range(40)}
    pdf = built(studio, files | game("cover: false, credits: false, chapters_start: run-on"))
    assert "Contents" in pdf.pages[0] and "Room 0 " in pdf.pages[0] and "Room 39 " in pdf.pages[0]


def test_compact_entries_are_indexed_and_links_print_their_addresses(studio):
    files = {
        "tables/beasts.yaml": """
            columns: {name: {}, hp: {label: HP, type: integer}, str: {label: STR}, habits: {type: prose}}
            rows: |
              name | hp | str | habits
              Grey Eel | 3 | 8 | It bites.
              Fen Hag | 8 | 9 | She bargains.
            """,
        "a.md": "# A\n\nSee [our site](https://example.org/mill), or <https://example.org/own>.\n\n"
        "```block\nentries: beasts\ncompact: true\n```\n",
    }
    above = "credits: Under [this licence](https://example.org/licence/4.0/).\n"
    pdf = built(studio, files | game("cover: false, contents: false", above=above))
    assert "1. https://example.org/licence/4.0/" in pdf.pages[0]
    assert "1. https://example.org/mill" in pdf.pages[1] and pdf.text.count("example.org/own") == 1
    assert any(line.endswith("HP 3 · STR 8") for line in pdf.lines(1))
    assert "Fen Hag, 2" in pdf.pages[2] and "Grey Eel, 2" in pdf.pages[2]

"""A book for a printer on demand: its interior, its cover, the orders that are refused, and what preflight finds."""

from dataclasses import replace
from io import BytesIO

import pikepdf
import pytest
from pikepdf import Dictionary, Name

from generator import pipeline
from generator.artifacts.job import BookFile, Output
from generator.compose import compose
from generator.diagnostics import Fault, Report
from generator.editions.press.book_order import book_order, factory_binding
from generator.geometry.sizes import Size
from generator.load.printers import load_printer
from generator.preflight import preflight
from tests.support import ROOT, Pdf, Studio, needs_profile

pytestmark = needs_profile

GAME = """
format: 1
title: Reedwater
language: en
author: The Fen Guild
components:
  book:
    kind: booklet
    title: Marsh Guide
    credits: false
    contents: false
    chapters: [one]
"""
# 56 pages of this paper are as thick as 300 of any other.
THICK = (
    (ROOT / "templates/printers/kdp.yaml").read_text("utf-8").replace("0.002252in", "0.012in").replace(": 79", ": 50")
)
PRINTERS = ["lulu", "kdp", "drivethrurpg", "thick"]


def write_game(studio, keys, pages=1):
    chapter = (
        "# Reeds\n\n"
        + "\n\n\\page\n\n".join(f"Leaf{number}." for number in range(pages))
        + "\n\n## Last {#last}\n\nEnd.\n"
    )
    game = GAME + "".join(f"    {key}\n" for key in keys)
    return studio.write({"game.yaml": game, "chapters/one.md": chapter, "templates/printers/thick.yaml": THICK})


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    keys = [
        "size: A5",
        "margins: [lulu, kdp, drivethrurpg]",
        "blurb: Wade in, and read [the end](#last).",
        "cover_template: {pages: 60, spine: 0.15in, page: 15x12in, left: 2.5in, top: 0.5in}",
    ]
    studio = write_game(Studio(tmp_path_factory.mktemp("book")), keys, pages=54)
    assert [fault.message for fault in studio.faults(printers=PRINTERS)] == []
    return studio


def inches(path, box="/MediaBox", index=0):
    with pikepdf.open(path) as pdf:
        return [round(float(side) / 72, 3) for side in pdf.pages[index].obj[box]]


@pytest.mark.parametrize(("printer", "pages"), [("lulu", 56), ("kdp", 56), ("drivethrurpg", 60)])
def test_the_interior_keeps_every_folio_and_has_a_title_page_in_place_of_the_covers(book, printer, pages):
    interior = Pdf(book.shelf / f"press/{printer}/book.pdf")
    digital = Pdf(book.shelf / "digital/book.pdf")
    assert len(interior) == pages
    assert interior.pages[1:55] == digital.pages[1:55]
    assert interior.pages[0] == "Reedwater Marsh Guide The Fen Guild"
    assert interior.picture().getpixel((20, 20)) == (255, 255, 255)
    assert not any(interior.pages[55:])


def test_only_lulu_has_bleed_on_the_side_of_the_spine(book):
    lulu, kdp, drivethru = (book.shelf / f"press/{printer}/book.pdf" for printer in PRINTERS[:3])
    assert inches(lulu) == [0, 0, 6.08, 8.52]
    assert inches(lulu, "/TrimBox") == inches(lulu, "/TrimBox", 1) == [0.125, 0.125, 5.955, 8.395]
    assert inches(drivethru) == [0, 0, 5.955, 8.52]
    assert [inches(kdp, "/TrimBox", index)[0] for index in range(4)] == [0, 0.125, 0, 0.125]


def test_the_cover_is_one_page_whose_spine_comes_from_the_page_count(book):
    press = book.shelf / "press"
    assert inches(press / "lulu/book-cover.pdf") == [0, 0, 12.096, 8.52]
    assert inches(press / "kdp/book-cover.pdf")[2] == round(2 * (148 / 25.4 + 0.125) + 56 * 0.002252, 3)
    assert inches(press / "drivethrurpg/book-cover.pdf") == [0, 0, 15, 12]
    assert inches(press / "drivethrurpg/book-cover.pdf", "/TrimBox") == [2.5, 3.23, 14.31, 11.5]
    cover = Pdf(press / "lulu/book-cover.pdf")
    assert len(cover) == 1
    assert "read the end (p. 55)" in cover.text
    assert max(cover.picture().crop((560, 0, 670, 4)).convert("L").getextrema()) < 80


@pytest.mark.parametrize(("printer", "words"), [("lulu", ""), ("kdp", ""), ("thick", "MarshGuideReedwaterTheFenGuild")])
def test_the_spine_bears_words_only_where_they_are_allowed(book, printer, words):
    page = Pdf(book.shelf / f"press/{printer}/book-cover.pdf").document[0]
    width, height = page.get_size()
    assert "".join(page.get_textpage().get_text_bounded(width / 2 - 4, 0, width / 2 + 4, height).split()) == words


def test_kdp_gets_a_white_box_for_its_barcode_and_no_metadata(book):
    cover = Pdf(book.shelf / "press/kdp/book-cover.pdf").picture(per_mm=2)
    right = 2 * (3.175 + 148 - 6.35)
    bottom = cover.height - 2 * (3.175 + 6.35)
    assert cover.crop((right - 100, bottom - 59, right - 1, bottom - 1)).convert("L").getextrema() == (255, 255)
    for name in ("book", "book-cover"):
        with pikepdf.open(book.shelf / f"press/kdp/{name}.pdf") as pdf:
            assert "/Info" not in pdf.trailer
            assert not {"/Metadata", "/Outlines"} & pdf.Root.keys()


def test_the_order_sheet_names_both_files_and_the_true_binding(book):
    [page] = Pdf(book.shelf / "press/lulu/order-sheet.pdf").pages
    assert "148.08 × 210.06 mm 56 1 4/4 Interior, with no cover. Glued" in page
    assert "spine of 4.73 mm" in page and "book-cover.pdf" in page and "stitched" not in page


def piece_and_spec(studio, printer, *keys):
    game, report = pipeline.check(write_game(studio, keys).folder)
    assert not report.failed
    [(_, job, _)] = compose(game)
    return job.piece, load_printer(game, printer, Report()).spec


@pytest.mark.parametrize(
    ("printer", "keys", "master", "binding", "pages", "spine"),
    [
        ("lulu", ["size: 6x9"], 48, "stapled", 48, 0),
        ("Lulu", ["size: 152x229mm", "binding: glued"], 48, "glued", 48, 48 / 444 + 0.06),
        ("lulu", ["size: A4", "cover: false"], 52, "glued", 52, 52 / 444 + 0.06),
        ("kdp", ["size: 6x9"], 12, "glued", 24, 24 * 0.002252),
        ("kdp", ["size: 6x9", "paper: Cream"], 200, "glued", 200, 0.5),
        ("kdp", ["size: 6x9", "paper: premium color"], 100, "glued", 100, 0.2347),
        ("drivethrurpg", ["size: 6x9"], 20, "glued", 24, None),
        ("drivethrurpg", ["size: letter", "cover: false"], 20, "glued", 24, None),
    ],
)
def test_an_order_takes_what_the_printer_offers(studio, printer, keys, master, binding, pages, spine):
    piece, spec = piece_and_spec(studio, printer, *keys)
    order = book_order(piece, master, spec)
    assert (order.binding, order.pages) == (binding, pages)
    assert order.spine == (spine and pytest.approx(spine * 25.4))


@pytest.mark.parametrize(
    ("printer", "keys", "master", "hint"),
    [
        ("lulu", ["size: 130x130mm"], 8, "5x8in, 5.83x8.27in, 7.5x7.5in"),
        ("kdp", ["size: A4 landscape"], 40, "any size from 4x6in to 8.5x11.69in"),
        ("lulu", ["size: A5", "binding: stapled"], 76, "`binding: glued`"),
        ("lulu", ["size: A5", "binding: glued"], 12, "`binding: stapled`"),
        ("kdp", ["size: A5", "binding: stapled"], 32, "`binding: glued`"),
        ("lulu", ["size: A5"], 804, "volumes"),
        ("kdp", ["size: letter"], 600, "volumes"),
        ("kdp", ["size: A5", "paper: cream"], 800, "`paper: white`"),
        ("kdp", ["size: A5", "paper: standard-colour"], 40, "`paper: premium-colour`"),
        ("kdp", ["size: A5", "paper: creem"], 40, "`cream`"),
        ("drivethrurpg", ["size: A5", "cover_template: {pages: 24, spine: 2}"], 28, "for 30 pages"),
        ("drivethrurpg", ["size: A5", "cover_template: {pages: 30, spine: 0.15}"], 28, "`0.15in`"),
        ("generic", ["size: A5", "binding: stapled"], 200, "`binding: glued`"),
    ],
)
def test_an_impossible_order_is_an_error_that_says_what_would_work(studio, printer, keys, master, hint):
    piece, spec = piece_and_spec(studio, printer, *keys)
    with pytest.raises(Fault) as raised:
        book_order(piece, master, spec) or factory_binding(piece, master, spec)
    found = raised.value.diagnostic
    assert found.code == "order" and hint in found.hint
    assert found.span.excerpt.strip() == keys[-1] or "volumes" in hint


def test_a_cover_that_lacks_its_measures_is_not_guessed_and_narrow_margins_warn(studio):
    result = write_game(studio, ["size: 6x9", "margins: {inner: 10}"]).build(editions=[], printers=["drivethrurpg"])
    assert sorted(path.name for path in (studio.shelf / "press/drivethrurpg").iterdir()) == [
        "book.pdf",
        "order-sheet.pdf",
    ]
    assert "cover_template: {pages: 18" in result.remarks[-1]
    assert "Cover: not made yet" in Pdf(studio.shelf / "press/drivethrurpg/order-sheet.pdf").text
    assert {fault.code for fault in result.report} == {"gutter", "safe-zone"}


def painted(operators):
    return lambda pdf: pdf.pages[0].Contents.write(pdf.pages[0].Contents.read_bytes() + f" {operators}".encode())


def keep_pages(count):
    return lambda pdf: pdf.pages.__delitem__(slice(count, None))


@pytest.mark.parametrize(
    ("printer", "name", "plant", "facts", "words"),
    [
        ("kdp", "book", keep_pages(4), {}, "a glued book has 24 to 828"),
        ("kdp", "book", lambda pdf: pdf.docinfo.__setitem__("/Title", "A"), {}, "metadata"),
        ("kdp", "book", lambda pdf: pdf.Root.__setitem__("/Outlines", Dictionary(Type=Name.Outlines)), {}, "bookmarks"),
        ("kdp", "book", lambda pdf: pdf.pages.remove(p=1), {}, "bleed on the side of the spine"),
        ("drivethrurpg", "book", keep_pages(4), {}, "not a multiple of 6"),
        ("drivethrurpg", "book", keep_pages(4), {}, "something on its last page"),
        ("kdp", "book-cover", painted("0 g 300 50 9 9 re f"), {}, "no white box"),
        ("lulu", "book-cover", painted(""), {"pages": 80}, "a spine of 6.10 mm"),
    ],
)
def test_preflight_finds_a_planted_fault(book, printer, name, plant, facts, words):
    game, _ = pipeline.check(book.folder)
    [(_, job, _)] = compose(game)
    data = BytesIO()
    with pikepdf.open(book.shelf / f"press/{printer}/{name}.pdf") as pdf:
        plant(pdf)
        pdf.save(data)
        trim = pikepdf.Rectangle(pdf.pages[0].TrimBox)
        pages = len(pdf.pages)
    order = replace(BookFile(name != "book", 56, "glued", "" if printer == "drivethrurpg" else "white"), **facts)
    size = Size(trim.width * 25.4 / 72, trim.height * 25.4 / 72)
    output = Output(
        name, "press", data.getvalue(), pages, size, printer=load_printer(game, printer, Report()), book=order
    )
    assert any(words in fault.message for fault in preflight(output, job.piece))

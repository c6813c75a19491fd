"""The ground of a page reaches the edge of the bleed, and may be dark."""

import pytest

from generator import pipeline
from generator.compose import compose
from generator.diagnostics import Report
from generator.typeset import typeset
from tests.support import Pdf, cards, needs_profile, picture_file

RED = (255, 0, 0)
COMPONENTS = """\
components:
  livre: {kind: booklet, title: Livre, size: A6, chapters: [un], cover: false, credits: false, contents: false}
  cartes: {kind: deck, title: Cartes, size: poker, table: cartes}
  fiche: {kind: sheet, title: Fiche, size: A6, sections: [{fields: [{label: Nom, hint: libre}, {label: Or, boxes: 3}]}]}
  aide: {kind: leaflet, title: Aide, size: A6, pages: [{blocks: [{text: Un mot.}]}]}
  ecran: {kind: gm-screen, title: Écran, size: A6, panels: [{blocks: [{text: Un mot.}]}, {blocks: [{sheet: fiche}]}]}
"""
CHAPTER = "title: Un\nblocks:\n  - text: Un mot.\n  - {card: cartes.a, new_page: true}\n  - sheet: fiche\n"


def game(studio, files, theme=""):
    return studio.deck(cards("id: a\ntitle: Gué"), {"chapters/un.yaml": CHAPTER} | files, theme + COMPONENTS)


def first_pages(studio, names):
    """The first page of each master, with its bleed."""
    checked, _ = pipeline.check(studio.folder)
    return {name: Pdf(typeset(job, Report()).pdf).picture() for name, job, _ in compose(checked, names)}


def lower_corners(picture):
    return {picture.getpixel((x, picture.height - 3)) for x in (2, picture.width // 2, picture.width - 3)}


@pytest.mark.parametrize(
    ("css", "names"),
    [
        ("body { background: #f00 }", ["livre", "cartes", "fiche", "aide", "ecran"]),
        ("html { background: url(assets/fond.png) center / cover no-repeat }", ["livre", "cartes"]),
        ("body { background: url(assets/fond.png) 0 0 / 63.5mm 88.9mm no-repeat }", ["cartes"]),
        ("body { background: url(assets/fond.png) 0 0 / 10mm }", ["cartes"]),
        ("body { background: linear-gradient(#00f, #f00 90%, #f00) }", ["cartes"]),
        ("html { background: #00f } body { background: #f00 }", ["cartes"]),
        (".card { background: #f00 }", ["cartes"]),
    ],
)
def test_a_ground_reaches_the_edge_of_the_bleed(studio, css, names):
    game(studio, {"templates/theme.css": css, "assets/fond.png": picture_file((900, 900), RED)})
    corners = {name: lower_corners(page) for name, page in first_pages(studio, names).items()}
    assert corners == {name: {RED} for name in names}


def test_an_ornament_is_placed_from_the_cut_and_not_stretched(studio):
    css = "body { background: url(assets/fond.png) left bottom / 10mm no-repeat }"
    game(studio, {"templates/theme.css": css, "assets/fond.png": picture_file((900, 900), RED)})
    page = first_pages(studio, ["cartes"])["cartes"]
    colours = [page.getpixel((4 * x, page.height - 4 * 9)) for x in (2, 5, 13, 15)]
    assert colours == [(255, 255, 255), RED, RED, (255, 255, 255)]


def test_dark_paper_needs_no_other_colour(studio):
    game(studio, {}, 'theme: {colours: {paper: "#111111"}}\n')
    assert studio.faults() == []
    for name in ("livre", "cartes", "fiche", "aide", "ecran"):
        pdf = Pdf(studio.shelf / f"digital/{name}.pdf")
        assert lower_corners(pdf.picture()) == {(17, 17, 17)}
    book = Pdf(studio.shelf / "digital/livre.pdf")
    assert "UN" in book.pages[1]  # The running head.
    words = book.picture().crop((40, 160, 360, 400)).convert("L")
    assert words.getextrema()[1] > 200


@needs_profile
def test_dark_paper_passes_at_a_factory_and_leaves_the_sheet_of_a_tuck_box_white(studio):
    game(studio, {}, 'theme: {colours: {ink: "#eeeeee", paper: "#111111", accent: "#88ccff", muted: "#bbbbbb"}}\n')
    assert studio.faults(editions=["press", "pnp"], only=["cartes", "fiche"]) == []
    net = Pdf(studio.shelf / "pnp/a4/cartes-tuck-box.pdf").picture(per_mm=1)
    assert (17, 17, 17) not in {colour for count, colour in net.getcolors(net.width * net.height) if count > 20}

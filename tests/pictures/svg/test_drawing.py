"""An SVG prints as a browser draws it, or is refused with the name of what cannot be printed."""

from pathlib import Path

import pytest
from PIL import Image

from tests.pictures.gallery import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    bitmap_sizes,
    colour_at,
    drawing_on,
    files_holding,
    gallery,
    near,
    saved,
    svg,
)
from tests.support import BARE_BOOKLET, Pdf, Studio, box_of, needs_profile, places

PAPER = '<rect width="100" height="70" fill="#fff"/>'
DISC = '<circle cx="50" cy="35" r="30" fill="green" {}/>'
WORDS = '<text x="5" y="40" font-size="12" {}>{}</text>'
EXPORTS = Path(__file__).parent / "exports"

# By name: what is drawn, and its colour at some points.
FEATURES = {
    "blend": (
        DISC.format("") + '<rect width="100" height="70" fill="#fc8" style="mix-blend-mode:multiply"/>',
        {(50, 35): (0, 102, 0), (5, 5): (255, 204, 136)},
    ),
    "variable": ("<style>svg{--c:red}</style>" + DISC.format('style="fill:var(--c)"'), {(50, 35): RED}),
    "mask": (
        f'<mask id="m">{PAPER}<circle cx="50" cy="35" r="15"/></mask>' + DISC.format('mask="url(#m)"'),
        {(50, 35): WHITE, (50, 12): GREEN},
    ),
    "blur": (
        '<filter id="f"><feGaussianBlur stdDeviation="5"/></filter>' + DISC.format('filter="url(#f)"'),
        {(50, 35): GREEN, (80, 35): (137, 196, 137)},
    ),
    "displaced": (
        '<filter id="f" x="-1" width="3"><feFlood flood-color="red" flood-opacity=".5"/>'
        '<feDisplacementMap in="SourceGraphic" scale="20" xChannelSelector="R"/></filter>'
        + DISC.format('filter="url(#f)"'),
        {(8, 35): WHITE, (12, 35): GREEN, (68, 35): GREEN, (72, 35): WHITE},
    ),
    # Its left half slopes towards the light.
    "relief": (
        '<linearGradient id="g"><stop stop-opacity="0"/><stop offset=".5"/></linearGradient>'
        '<filter id="f" color-interpolation-filters="sRGB"><feDiffuseLighting surfaceScale="10">'
        '<feDistantLight azimuth="180" elevation="10"/></feDiffuseLighting></filter>'
        '<rect x="40" y="10" width="20" height="50" fill="url(#g)" filter="url(#f)"/>',
        {(45, 35): (243, 243, 243), (55, 35): (44, 44, 44)},
    ),
    "origin": (
        '<rect x="30" y="15" width="40" height="40" fill="green" '
        'style="transform-box:fill-box;transform-origin:center;transform:rotate(45deg)"/>',
        {(50, 10): GREEN, (32, 17): WHITE},
    ),
    "fixed-stroke": (
        '<circle transform="scale(20)" cx="2.5" cy="1.75" r="1" fill="none" stroke="green" stroke-width="4" '
        'vector-effect="non-scaling-stroke"/>',
        {(70, 35): GREEN, (74, 35): WHITE},
    ),
    "symbol": (
        '<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="5" fill="green"/></symbol>'
        '<use href="#s" x="20" y="5" width="60" height="60"/>',
        {(77, 35): GREEN, (23, 8): WHITE},
    ),
    "halo": (
        '<rect x="20" y="20" width="60" height="30" fill="green" stroke="red" stroke-width="10" paint-order="stroke"/>',
        {(17, 35): RED, (22, 35): GREEN},
    ),
    "star-clip": (
        '<clipPath id="c"><path clip-rule="evenodd" d="M50 5L68 59L21 26L79 26L32 59Z"/></clipPath>'
        + DISC.format('clip-path="url(#c)"'),
        {(50, 35): WHITE, (50, 18): GREEN},
    ),
    "linked": ('<image href="art/blue%20sea.png" width="20" height="20"/>', {(10, 10): BLUE, (30, 10): WHITE}),
    "path-text": (
        '<path id="p" d="M30 5V65" fill="none"/>'
        '<text font-size="60" fill="green"><textPath href="#p">l</textPath></text>',
        {(50, 12): GREEN, (50, 30): WHITE},
    ),
    "switch": (
        '<switch><text y="40" systemLanguage="de">Hallo</text>'
        + WORDS.format('systemLanguage="fr"', "Bonjour")
        + WORDS.format("", "Hello")
        + "</switch>",
        {},
    ),
    "hidden": (
        "<style>.off{display:none}</style><metadata>SECRET</metadata>"
        + "".join(WORDS.format(way, "SECRET") for way in ('class="off"', 'visibility="hidden"', 'opacity="0"'))
        + '<text x="-90" y="20" font-size="4" font-family="No Such Font">SECRET</text>'
        + WORDS.format('font-family="sans-serif"', "Nénuphar"),
        {},
    ),
}
# Files written as each editor exports them, with the colours that Chromium gives them.
EXPORTED = {
    "inkscape": {(25, 18): (200, 55, 55), (2, 1): (2, 87, 213), (73, 36): (255, 204, 0)},
    "illustrator": {(30, 22): (41, 171, 226), (57, 7): (237, 28, 36), (70, 20): (252, 210, 162)},
    "figma": {(30, 20): (151, 71, 255), (22, 54): (20, 174, 92), (18, 54): (245, 230, 200), (32, 35): (144, 135, 118)},
}
POINTS = {name: points for name, (_, points) in FEATURES.items()} | EXPORTED
PAGES = {name: page for page, name in enumerate(POINTS)}


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    pictures = {f"{name}.svg": svg(PAPER + content) for name, (content, _) in FEATURES.items()}
    pictures |= {f"{name}.svg": (EXPORTS / f"{name}.svg").read_bytes() for name in EXPORTED}
    linked = {"assets/art/blue sea.png": saved(Image.new("RGB", (200, 200), BLUE))}
    return gallery(Studio(tmp_path_factory.mktemp("drawings")), pictures, linked)


@pytest.fixture(scope="module")
def pdf(deck):
    return deck.pdf("digital/cartes.pdf", keep_html=True)


def misdrawn(drawing, points, within=16):
    seen = {point: colour_at(drawing, *point) for point in points}
    return {point: colour for point, colour in seen.items() if not near(colour, points[point], within)}


@pytest.mark.parametrize("name", [name for name in POINTS if POINTS[name]])
def test_a_drawing_has_a_browsers_colours(pdf, name):
    assert misdrawn(drawing_on(pdf, PAGES[name]), POINTS[name]) == {}


def test_shapes_and_plain_words_stay_vector(pdf):
    assert [name for name in ("variable", "origin", "symbol", "halo", "switch") if bitmap_sizes(pdf, PAGES[name])] == []
    assert pdf.pages[PAGES["figma"]] == "Carp"


def test_a_filter_becomes_pixels_at_450_ppi(pdf):
    assert bitmap_sizes(pdf, PAGES["blur"]) == [(886, 621)]


def test_a_switch_prints_the_branch_of_the_games_language(pdf):
    assert pdf.pages[PAGES["switch"]] == "Bonjour"


def test_what_is_hidden_or_off_the_canvas_is_in_no_file(deck, pdf):
    assert pdf.pages[PAGES["hidden"]] == "Nénuphar"
    assert files_holding(deck.shelf, b"SECRET") == []


@needs_profile
def test_a_press_prints_the_same_drawings(deck):
    press = deck.pdf("press/generic/cartes.pdf")
    for name in ("blend", "mask", "origin", "halo", "illustrator"):
        assert misdrawn(drawing_on(press, 2 * PAGES[name]), POINTS[name], within=65) == {}, name


@pytest.mark.parametrize(
    ("asked", "printed"),
    [("'Spectral-Bold'", b"Spectral-Bold"), ("SourceCodePro-Regular", b"Source-Code-Pro"), ("serif", b"Source-Sans-3")],
)
def test_a_font_is_found_by_its_postscript_name_and_a_generic_one_is_the_text_font(studio, asked, printed):
    gallery(studio, {"a.svg": svg(PAPER + WORDS.format(f'font-family="{asked}"', "Héron"))})
    assert studio.pdf("digital/cartes.pdf").pages[0] == "Héron"
    assert files_holding(studio.shelf / "digital", printed) == ["cartes.pdf"]


def test_a_drawing_with_no_size_is_whole(studio):
    content = '<rect width="900" height="300" fill="blue"/><circle cx="800" cy="150" r="80" fill="red"/>'
    files = {"chapters/un.yaml": "title: Un\nblocks:\n  - image: a.svg\n", "a.svg": svg(content, 'width="100%"')}
    assert studio.booklet(files, BARE_BOOKLET).faults() == []
    page = Pdf(studio.shelf / "digital/livre.pdf").picture()
    left, _, right, _ = box_of(page, BLUE)
    disc = box_of(page, RED)
    assert (disc[0] - left) / (right - left) == pytest.approx(720 / 900, abs=0.01)
    assert (disc[2] - left) / (right - left) == pytest.approx(880 / 900, abs=0.01)


@pytest.mark.parametrize(
    ("content", "code", "named"),
    [
        (WORDS.format('style="inline-size:90px"', "Mots"), "svg-unsupported", "`inline-size`"),
        ("<flowRoot><flowPara>Mots</flowPara></flowRoot>", "svg-unsupported", "`flowRoot`"),
        ('<foreignObject width="9" height="9"><p>Mots</p></foreignObject>', "svg-unsupported", "`foreignObject`"),
        ('<meshgradient id="m"/>' + DISC.format('style="fill:url(#m)"'), "svg-unsupported", "`meshgradient`"),
        ("<style>@import 'a.css';</style>", "svg-unsupported", "`@import`"),
        (DISC.format('style="clip-path:circle(9px)"'), "svg-unsupported", "`clip-path: circle()`"),
        (WORDS.format('font-family="Nowhere-Bold"', "Mots"), "font-missing", "`Nowhere-Bold`"),
        ('<image href="gone.png" width="9" height="9"/>', "file-missing", "`gone.png`"),
        ('<image href="../../a.png" width="9" height="9"/>', "file-missing", "outside the game's folder"),
        ("<g>", "image-unreadable", "`assets/a.svg`"),
    ],
)
def test_what_cannot_be_printed_is_named_at_its_card(studio, content, code, named):
    faults = gallery(studio, {"a.svg": svg(content)}).check()
    assert places(faults) == [("tables/cartes.yaml", 5, code)]
    assert named in faults[0].message

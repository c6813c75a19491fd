"""A printer that refuses transparency gets pages that look the same, with their text and their shapes."""

import random
from io import BytesIO

import numpy
import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFilter

from tests.support import DECK, Pdf, Studio, cards, needs_judges, needs_profile
from tools.judges import programs

pytestmark = needs_profile


def box(style, words="", left=8, top=20, width=44, height=30):
    place = f"position: absolute; left: {left}mm; top: {top}mm; width: {width}mm; height: {height}mm"
    return f'<div style="{place}; font-size: 14pt; {style}">{words}</div>'


def picture(name):
    return f'<img src="assets/{name}" alt="" style="position: absolute; left: 10mm; top: 18mm; width: 42mm">'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def cut_out():
    shape = Image.new("RGBA", (520, 520), (200, 30, 30, 0))
    ImageDraw.Draw(shape).ellipse((90, 90, 430, 430), (200, 30, 30, 255))
    data = BytesIO()
    shape.filter(ImageFilter.GaussianBlur(25)).save(data, "PNG")
    return data.getvalue()


def photograph():
    data = BytesIO()
    ramps = [Image.linear_gradient("L"), Image.radial_gradient("L"), Image.linear_gradient("L").rotate(90)]
    Image.merge("RGB", ramps).resize((540, 540)).save(data, "JPEG", quality=92)
    return data.getvalue()


def confetti():
    dice = random.Random(3)
    dot = '<circle cx="{}" cy="{}" r="6" fill="#{:06x}" fill-opacity=".4"/>'
    return "".join(dot.format(dice.randint(9, 91), dice.randint(9, 91), dice.getrandbits(24)) for _ in range(200))


BAND = box("background: #f3c84a", left=4, top=32, width=55, height=12)
WORDS = box("", "Under the veil, still text", top=24)
DISCS = '<circle cx="38" cy="45" r="28" fill="#e02020" {0}/><circle cx="62" cy="55" r="28" fill="#2060e0" {0}/>'
ASSETS = {
    "soft.png": cut_out(),
    "photo.jpg": photograph(),
    "discs.svg": svg(DISCS.format('opacity=".5"')),
    "group.svg": svg(f'<g opacity=".5">{DISCS.format("")}</g>'),
    "nested.svg": svg('<g opacity=".7">' + DISCS.format('fill-opacity=".5"') + "</g>"),
    "line.svg": svg('<path d="M10 10L90 90H20" fill="none" stroke="#080" stroke-width="7" stroke-opacity=".5"/>'),
    "mask.svg": svg(
        '<linearGradient id="g"><stop stop-color="#fff"/><stop offset="1"/></linearGradient>'
        '<mask id="m"><circle cx="50" cy="50" r="45" fill="url(#g)"/></mask>'
        '<rect width="100" height="100" fill="#206" mask="url(#m)"/>'
    ),
    "shadow.svg": svg(
        '<filter id="f"><feDropShadow dx="3" dy="3" stdDeviation="3"/></filter>'
        '<rect x="20" y="20" width="55" height="55" fill="#0a8" filter="url(#f)"/>'
    ),
    "confetti.svg": svg(confetti()),
}
# Each scene, and whether it can stay free of pixels.
SCENES = {
    "panel": (BAND + WORDS + box("background: rgba(0, 90, 200, .3); border-radius: 4mm", top=22), True),
    "faint words": (box("background: #fde; opacity: .8", '<span style="color: rgba(0, 0, 90, .9)">Faint</span>'), True),
    "discs": (BAND + picture("discs.svg"), True),
    "group": (BAND + picture("group.svg"), True),
    "line": (picture("line.svg"), True),
    "line on band": (BAND + picture("line.svg"), False),
    "nested": (BAND + picture("nested.svg"), False),
    "mask": (BAND + picture("mask.svg"), False),
    "shadow": (BAND + picture("shadow.svg"), False),
    "soft picture": (
        BAND + box("", "Beneath", top=19, height=7) + picture("soft.png") + box("", "Over", 24, 40),
        False,
    ),
    "on photo": (picture("photo.jpg") + box("background: #fffc; color: rgba(0, 0, 60, .8)", "Caption", top=30), False),
    "fade": (BAND + WORDS + box("background: linear-gradient(90deg, rgba(255, 0, 0, 0), rgba(255, 0, 0, .4))"), False),
    "tiles": (BAND + box("background: url(assets/soft.png) 0 0 / 11mm 11mm"), False),
    "turned": (
        BAND + box("background: url(assets/photo.jpg) 0 0 / cover; opacity: .5; transform: rotate(9deg)"),
        False,
    ),
    "confetti": (BAND + picture("confetti.svg") + box("", "Above", top=62, height=9), False),
    "on deep": (box("background: var(--deep)", left=4, top=10, width=55, height=60) + picture("soft.png"), False),
}
PROFILE = "title: P\nformat: pdf\ncolour: rgb\nthinnest_line: 0\ntransparency: {}\n"


@pytest.fixture(scope="module")
def press(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("flattening")).overlooking("unprinted")  # The titles only name the scenes.
    fronts = "".join(f"{{% if number == {n} %}}{html}{{% endif %}}" for n, (html, _) in enumerate(SCENES.values(), 1))
    face = '<div class="card" style="width: 63mm; height: 88mm">{% if card %}' + fronts + "{% endif %}</div>"
    files = {f"assets/{name}": content for name, content in ASSETS.items()} | {
        "templates/deck/card.html": face,
        "templates/printers/clear.yaml": PROFILE.format("true"),
        "templates/printers/opaque.yaml": PROFILE.format("false"),
    }
    game = 'theme: {colours: {deep: "#080808"}}\n' + DECK
    studio.deck(cards(*(f"title: {name}" for name in SCENES)), files, game)
    faults = studio.faults(editions=[], printers=["clear", "opaque", "drivethrucards"])
    assert [fault.message for fault in faults] == []
    return studio.shelf / "press"


def front(press, printer, scene):
    return pypdfium2.PdfDocument(press / printer / "cartes.pdf")[2 * list(SCENES).index(scene)]


def pixels(page):
    """At 100 ppi, from a finer drawing, so that a reader's rounding of edges does not count."""
    return numpy.asarray(page.render(scale=400 / 72).to_pil().convert("RGB").reduce(4), dtype=int)


@pytest.mark.parametrize("scene", SCENES)
def test_the_page_looks_the_same_and_keeps_its_text_and_shapes(press, scene):
    clear = front(press, "clear", scene)
    opaque = front(press, "opaque", scene)
    difference = numpy.abs(pixels(clear) - pixels(opaque)).max(axis=2)
    assert difference.mean() < 0.6
    assert (difference > 32).mean() < 0.002
    assert sorted(opaque.get_textpage().get_text_range().split()) == sorted(
        clear.get_textpage().get_text_range().split()
    )
    pictures = list(opaque.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    assert (not pictures) == SCENES[scene][1]


@pytest.mark.parametrize("printer", ["opaque", "drivethrucards"])
def test_no_trace_of_transparency_is_left_in_the_file(press, printer):
    with pikepdf.open(press / printer / "cartes.pdf") as pdf:
        objects = b"".join(item.unparse(resolved=True) for item in pdf.objects if isinstance(item, pikepdf.Dictionary))
        objects += b"".join(item.stream_dict.unparse() for item in pdf.objects if isinstance(item, pikepdf.Stream))
    assert [key for key in (b"/SMask", b"/Group", b"/ca ", b"/CA ", b"/BM") if key in objects] == []
    assert "Under the veil" in Pdf(press / printer / "cartes.pdf").text


@needs_judges
def test_ghostscript_finds_the_ink_limit_kept_and_no_seam_on_a_rich_black(press):
    path = press / "drivethrucards/cartes.pdf"
    fronts = list(programs.plates(path, 60, "-dOverprint=/enable"))[1::2]
    assert programs.rgb_uses(path) == 0
    assert max(page.sum(axis=2).max() for page in fronts) <= 241
    across = fronts[list(SCENES).index("on deep")][100, 20:80]
    assert across[0] == pytest.approx([60, 40, 40, 100], abs=0.5)
    assert numpy.abs(numpy.diff(across[:18], axis=0)).max() < 8

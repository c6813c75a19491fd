"""A picture that a template loads is printed and checked like any other."""

import pytest
from PIL import Image

from tests.pictures.gallery import BLUE, GREEN, RED, near, own_deck, saved, svg
from tests.support import cards, places

TEMPLATE = "templates/deck/card.html"
SPRITES = svg('<g id="coin"><circle cx="5" cy="5" r="4" fill="red"/></g><rect id="gem" width="10" height="10"/>')
SPRITE = '<svg viewBox="0 0 10 10" style="position:absolute;width:20mm;height:20mm"><use href="assets/s.svg#%s"/></svg>'
FLOWED = svg("<flowRoot><flowPara>Mots</flowPara></flowRoot>")


def test_a_sprite_is_printed_from_its_file(studio):
    face = own_deck(studio, SPRITE % "coin", files={"assets/s.svg": SPRITES}).pdf("digital/cartes.pdf").picture()
    assert near(face.getpixel((40, 40)), RED)
    assert near(face.getpixel((3, 3)), (255, 255, 255))


def test_a_misspelt_sprite_is_an_error(studio):
    [fault] = own_deck(studio, SPRITE % "coim", files={"assets/s.svg": SPRITES}).faults()
    assert places([fault]) == [(TEMPLATE, 2, "file-missing")]
    assert "`coin`" in fault.hint


def test_a_drawing_written_in_the_template_has_its_mask(studio):
    front = """<svg viewBox="0 0 10 10" style="position:absolute;width:20mm;height:20mm">
      <mask id="m"><rect width="5" height="10" fill="white"/></mask><rect width="10" height="10" fill="blue"/>
      <rect width="10" height="10" fill="green" mask="url(#m)"/></svg>"""
    face = own_deck(studio, front).pdf("digital/cartes.pdf").picture()
    assert near(face.getpixel((20, 40)), GREEN)
    assert near(face.getpixel((60, 40)), BLUE)


@pytest.mark.parametrize(
    ("front", "code", "words"),
    [
        ('<div class="bleed" style="background: url(assets/a.png) center/cover"></div>', "image-resolution", "22 ppi"),
        ('<img src="assets/a.png" alt="" style="width: 1in">', "image-resolution", "60 ppi"),
        ('<img src="assets/cut.jpg" alt="" style="width: 5mm">', "image-unreadable", "`assets/cut.jpg`"),
        ('<img src="assets/flowed.svg" alt="" style="width: 20mm">', "svg-unsupported", "`flowRoot`"),
    ],
)
def test_a_fault_is_reported_once_at_the_templates_line(studio, front, code, words):
    files = {
        "assets/a.png": saved(Image.effect_noise((60, 60), 50)),
        "assets/cut.jpg": saved(Image.effect_noise((300, 300), 50), "JPEG")[:9000],
        "assets/flowed.svg": FLOWED,
    }
    [fault] = own_deck(studio, front, cards("title: A", "title: B"), files).faults()
    assert places([fault]) == [(TEMPLATE, 2, code)]
    assert words in fault.message


def test_a_template_that_is_a_drawing_is_named_by_its_fault(studio):
    [fault] = studio.deck(cards("title: A"), {"templates/deck/back.svg": FLOWED}).faults()
    assert fault.code == "svg-unsupported"
    assert "deck/back.svg" in fault.message


def test_a_name_that_a_cell_misspells_is_reported_at_its_card(studio):
    front = '<img src="assets/{{ card.title.value }}.svg" alt="" style="width: 10mm">'
    [fault] = own_deck(studio, front, cards("title: fish", "title: fihs"), {"assets/fish.svg": SPRITES}).faults()
    assert places([fault]) == [("tables/cartes.yaml", 5, "file-missing")]
    assert "`assets/fish.svg`" in fault.hint

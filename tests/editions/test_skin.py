"""Low ink keeps dark skin dark, and still drops the ground behind it."""

from io import BytesIO

import numpy
import pytest
from PIL import Image, ImageDraw

from generator.compose.portraits import draw_portrait
from generator.editions.pnp.sketch import sketch
from generator.model.portrait import parse_portrait
from tests.compose.test_portraits import COLOURS
from tests.support import DECK, cards

CARD = """
<div class="card">
{% if card %}<img alt="{{ card.title }}" src="{{ picture(60, 60) }}" style="display: block; width: 60mm">{% endif %}
</div>
"""


def face(skin, mode):
    picture = Image.new("RGB", (720, 720), "#16324f" if mode == "RGB" else "#888")
    ImageDraw.Draw(picture).ellipse((180, 120, 540, 580), skin)
    picture.convert(mode).save(data := BytesIO(), "JPEG")
    return data.getvalue()


def drawn_face(skin):
    shapes = f'<rect width="60" height="60" fill="#16324f"/><ellipse cx="30" cy="29" rx="15" ry="19" fill="{skin}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60">{shapes}</svg>'


def test_in_a_portrait_a_photograph_in_colour_or_not_and_a_drawing(studio):
    files = {"templates/deck/card.html": CARD}
    rows = []
    for number, skin in ((6, "#4a2c1a"), (1, "#f3d5bd")):
        pictures = {f"{number}.jpg": face(skin, "RGB"), f"grey{number}.jpg": face(skin, "L")}
        pictures[f"{number}.svg"] = drawn_face(skin)
        files |= {f"assets/{name}": data for name, data in pictures.items()}
        rows += [f"title: A\nportrait: skin-{number}", *(f"title: A\nimage: assets/{name}" for name in pictures)]
    columns = "portrait: {type: portrait, optional: true}, image: {type: image, optional: true}"
    studio.deck(cards(*rows, columns=columns), files, DECK + "home: {papers: A4, backs: false}\n")
    sheet = numpy.asarray(studio.pdf("pnp/a4-low-ink/cartes.pdf").picture(0, 2).convert("L"))
    squares = [sheet[33 + 176 * (n // 3) :, 21 + 126 * (n % 3) :][:120, :120] for n in range(8)]
    faces = [numpy.median(square[44:70, 48:72]) for square in squares]
    assert max(faces[:4]) < 165 and min(faces[4:]) > 215
    assert min(square[104:116, 4:12].mean() for square in squares) > 190
    low_ink, colour = (studio.shelf / f"pnp/{folder}/cartes.pdf" for folder in ("a4-low-ink", "a4"))
    assert low_ink.stat().st_size <= colour.stat().st_size


@pytest.mark.parametrize("words", ["space-suit", "alarm-light", "space-suit alarm-light profile-left"])
def test_in_a_portrait_with_details_of_another_colour(words):
    drawn = Image.open(BytesIO(draw_portrait(parse_portrait(f"skin-6 {words}"), 120, 130, COLOURS)))
    assert numpy.median(numpy.asarray(sketch(drawn, None))[50:80, 45:75]) < 165

"""A cut-out picture that would be lost on the card is given a ground of its own."""

import pytest
from PIL import Image

from tests.pictures.gallery import saved, svg
from tests.support import cards


def square(colour):
    image = Image.new("RGBA", (1000, 1000))
    image.paste(colour, (400, 400, 600, 600))
    return saved(image)


@pytest.mark.parametrize(
    ("name", "data", "ink"),
    [
        ("ink.svg", svg('<path d="M40 25h20v20H40z"/>'), 0),
        ("ink.png", square("black"), 0),
        ("chalk.png", square("white"), 255),
    ],
    ids=["black drawing", "black bitmap", "white bitmap"],
)
def test_line_art_stands_out_from_the_card(studio, name, data, ink):
    studio.deck(cards(f"title: A\nimage: assets/{name}", columns="image: {}"), {f"assets/{name}": data})
    face = studio.pdf("digital/cartes.pdf").picture().convert("L")
    assert face.getpixel((126, 135)) == ink
    assert abs(face.getpixel((20, 135)) - ink) > 200

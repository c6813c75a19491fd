"""The bundled card, its back and its tuck box, at small sizes."""

from tests.support import Pdf, cards, picture_file

SIZES = ("25x25mm", "50x25mm", "25x50mm", "40x40mm", "44x67mm", "mini landscape")
TABLE = cards(
    "title: Héron\ntext: Pêchez.",
    "title: Feu\nicon: fire\ntext: Brûlez.",
    "title: Vol\nimage: assets/a.png\nicon: fire\ntext: Partez.",
    "title: Nuit\nimage: assets/a.png\nback_title: Jour",
    columns="icon: {}, image: {}, back_title: {}",
)
FILES = {"assets/a.png": picture_file((1000, 1000), (90, 120, 90))}


def decks(sizes):
    lines = (
        f"  d{number}: {{kind: deck, title: Trésors du lac, size: {size}, table: cartes, icon: fish}}\n"
        for number, size in enumerate(sizes)
    )
    return "components:\n" + "".join(lines)


def test_every_shape_of_card_prints_its_words(studio):
    assert studio.deck(TABLE, FILES, decks(SIZES)).faults() == []
    for number in range(len(SIZES)):
        pdf = Pdf(studio.shelf / f"digital/d{number}.pdf")
        for words in ("Héron", "Pêchez.", "Feu", "Brûlez.", "Vol", "Partez.", "Nuit", "Jour"):
            assert words in pdf.text
        assert pdf.pages[-1] == "Trésors du lac"


def test_a_label_of_two_lines_stays_on_its_band(studio):
    game = decks(["mini"]).replace("Trésors du lac", "Trésors du lac endormi")
    picture = studio.deck(TABLE, FILES, game).pdf("digital/d0.pdf").picture()
    assert picture.getpixel((4, 11 * 4)) == picture.getpixel((4, 4)) != (255, 255, 255)


def test_a_token_has_a_tuck_box(studio):
    box = studio.deck(TABLE, FILES, decks(["25x25mm"])).pdf("pnp/a4/d0-tuck-box.pdf")
    assert box.text.count("Trésors du lac") == 3  # On both faces, and in the margin of the sheet.

from io import BytesIO

import pytest
from PIL import Image

from tests.support import BARE_BOOKLET, cards

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(image, kind="PNG", **options):
    data = BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def near(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 12


def photo_deck(studio, data, name="photo.png"):
    table = cards(f"title: A\nportrait: old\nimage: assets/{name}", columns="image: {}, portrait: {}")
    return studio.deck(table, {f"assets/{name}": data})


def test_an_image_replaces_a_portrait_and_is_cropped_not_stretched(studio):
    wide = Image.new("RGB", (3000, 1000), BLUE)
    wide.paste(RED, (1400, 400, 1600, 600))
    face = photo_deck(studio, saved(wide)).pdf("digital/cartes.pdf").picture()
    left, top, right, bottom = face.getchannel(0).crop((0, 0, 252, 270)).point(lambda red: red > 200).getbbox()
    assert near(face.getpixel((2, 2)), BLUE)
    assert right - left == pytest.approx(bottom - top, abs=2)


def test_a_photograph_is_turned_as_its_exif_says(studio):
    image, exif = Image.new("RGB", (1200, 1000), BLUE), Image.Exif()
    image.paste(RED, (0, 0, 600, 1000))
    exif[0x0112] = 6
    face = photo_deck(studio, saved(image, "JPEG", exif=exif), "p.jpg").pdf("digital/cartes.pdf").picture()
    assert near(face.getpixel((200, 20)), RED) and near(face.getpixel((40, 260)), BLUE)


def test_a_small_image_is_reported_with_the_size_needed(studio):
    [fault] = photo_deck(studio, saved(Image.new("RGB", (200, 200)))).faults()
    assert (fault.code, fault.span.line) == ("image-resolution", 6)
    assert "67 ppi" in fault.message and "839 × 900" in fault.hint


def test_a_truncated_photograph_is_an_error(studio):
    data = saved(Image.effect_noise((1000, 1000), 50), "JPEG")
    assert [fault.code for fault in photo_deck(studio, data[:20_000], "p.jpg").faults()] == ["image-unreadable"]


@pytest.mark.parametrize("name", ["plan.png", "plan.svg"])
def test_an_image_block_prints_with_its_caption(studio, name):
    files = {
        "chapters/un.yaml": f"title: Un\nblocks:\n  - {{image: {name}, caption: Le plan, width: 1/2}}\n",
        "plan.png": saved(Image.new("RGB", (1000, 500), BLUE)),
        "plan.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">'
        '<path d="M0 0h2v1H0" fill="blue"/></svg>',
    }
    pdf = studio.booklet(files, BARE_BOOKLET).pdf("digital/livre.pdf")
    blue = sum(count for count, colour in pdf.picture().getcolors(10**6) if colour == BLUE)
    assert "Le plan" in pdf.pages[0]
    assert blue / 16 == pytest.approx(59 * 29.5, rel=0.03)

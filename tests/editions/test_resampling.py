"""A file holds each of its pictures once, at the resolution that its edition needs."""

from io import BytesIO

import numpy
import pikepdf
import pytest
from PIL import Image

from tests.support import DECK, Pdf, Studio, cards, needs_profile
from tools.benchmark.photographs import photograph

CARD = """
<div class="card" style="width: 63mm; height: 88mm">
{% if card %}
  <img alt="" src="assets/{{ card.title.value }}" style="position: absolute; width: 50.8mm">
  <img alt="" src="assets/{{ card.title.value }}" style="position: absolute; top: 75mm; width: 5mm">
{% else %}
  <div style="height: 60mm; background: url(assets/back.png) 0 0 / 25.4mm"></div>
{% endif %}
</div>
"""


@pytest.fixture(scope="module")
def album(tmp_path_factory):
    first = photograph(1, (1600, 2000))
    Image.open(BytesIO(photograph(2, (1000, 1000)))).save(painting := BytesIO(), "PNG", compress_level=1)
    pictures = {"a.jpg": first, "copy.jpg": first, "back.png": painting.getvalue()}
    files = {f"assets/{name}": data for name, data in pictures.items()} | {"templates/deck/card.html": CARD}
    studio = Studio(tmp_path_factory.mktemp("album"))
    return studio.deck(cards("title: a.jpg", "title: copy.jpg"), files, DECK + "home: {papers: A4}\n")


def pictures_in(path):
    """The width of each, and whether it is a JPEG."""
    with pikepdf.open(path) as pdf:
        images = [item for item in pdf.objects if isinstance(item, pikepdf.Stream) and item.get("/Subtype") == "/Image"]
        return sorted((round(int(image.Width), -1), image.Filter == "/DCTDecode") for image in images)


def test_files_for_players_are_light(album):
    assert album.faults(editions=["digital", "pnp", "proof"]) == []
    home = album.shelf / "pnp"
    assert pictures_in(album.shelf / "digital/cartes.pdf") == [(300, True), (600, True)]
    assert pictures_in(album.shelf / "proof/cartes.pdf") == [(200, True), (400, True)]
    assert pictures_in(home / "a4/cartes.pdf") == [(300, True), (600, True)]
    assert pictures_in(home / "a4/cartes-fronts.pdf") == [(600, True)]
    sources = sum((album.folder / "assets" / name).stat().st_size for name in ("a.jpg", "back.png"))
    assert (home / "jeu-a4.zip").stat().st_size < sources
    for low_ink in (home / "a4-low-ink").iterdir():
        assert low_ink.stat().st_size <= (home / "a4" / low_ink.name).stat().st_size


@needs_profile
def test_a_press_gets_the_same_colours_within_its_ink_limit_and_no_new_loss(album):
    assert album.overlooking("bleed").faults(editions=["digital", "press"]) == []
    assert pictures_in(album.shelf / "press/generic/cartes.pdf") == [(300, False), (600, True)]
    screen = Pdf(album.shelf / "digital/cartes.pdf").picture(0, 2).crop((4, 4, 94, 120))
    press = Pdf(album.shelf / "press/generic/cartes.pdf").picture(0, 2).crop((10, 10, 100, 126))
    assert numpy.abs(numpy.asarray(screen, int) - numpy.asarray(press, int)).mean() < 20

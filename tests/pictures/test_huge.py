"""A very large picture prints as a small one does. Most tests lower the threshold, to spare time."""

import subprocess
import sys

import pytest
from PIL import Image, ImageCms

from generator.pictures import huge
from tests.compose.test_picture_formats import FORMS, TEMPLATE, misprinted
from tests.pictures.gallery import BLUE, RED, bitmap_sizes, files_holding, gallery, near, own_deck, saved, svg
from tests.support import DECK, ROOT, box_of, cards, places

MEASURED = """
import sys
from pathlib import Path
from generator.diagnostics import Span
from generator.pictures import bitmaps

path = Path(sys.argv[1])
bitmaps.verify(path, "map", Span("map"))
bitmaps.cropped(path, "map", Span("map"), (900, 600), None)
bitmaps.cleaned_or_deferred(path.read_bytes(), "map", Span("map"))
print(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
"""


@pytest.fixture(autouse=True)
def every_picture_is_huge(monkeypatch):
    monkeypatch.setattr(huge, "FEWEST_PIXELS", 100)


def test_orientation_depth_and_transparency_are_kept(studio):
    files = {f"assets/{name}": data for name, (data, *_) in FORMS.items()} | {"templates/deck/card.html": TEMPLATE}
    table = cards(*(f"title: C{n}\nimage: assets/{name}" for n, name in enumerate(FORMS)), columns="image: {}")
    pdf = studio.deck(table, files, DECK.replace("63x88mm", "20x40mm")).pdf("digital/cartes.pdf")
    assert misprinted(pdf.picture(page, 2) for page in range(len(FORMS))) == []


def test_a_profile_is_applied_and_no_metadata_is_kept(studio):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    photograph = saved(Image.new("RGB", (300, 300), RED), "JPEG", icc_profile=swapped, xmp=b"<x>SECRET</x>")
    own_deck(studio, '<img src="assets/a.jpg" alt="" style="width: 20mm">', files={"assets/a.jpg": photograph})
    assert near(studio.pdf("digital/cartes.pdf", keep_html=True).picture().getpixel((40, 40)), BLUE)
    assert files_holding(studio.shelf, b"SECRET") == []


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "GIF"])
def test_a_truncated_file_is_an_error(studio, kind):
    data = saved(Image.effect_noise((600, 420), 50), kind)
    gallery(studio, {f"a.{kind}": data[: len(data) * 3 // 4]})
    assert places(studio.check()) == [("tables/cartes.yaml", 5, "image-unreadable")]


def test_a_template_lays_it_out_at_its_own_size_and_keeps_450_ppi(studio):
    front = '<img src="assets/a.png" alt="" style="position: absolute; image-resolution: 2000dpi">'
    own_deck(studio, front, files={"assets/a.png": saved(Image.new("RGB", (4000, 2000), BLUE))})
    pdf = studio.pdf("digital/cartes.pdf")
    assert box_of(pdf.picture(per_mm=12), BLUE) == pytest.approx([0, 0, 50.8, 25.4], abs=0.2)
    assert bitmap_sizes(pdf) == [pytest.approx((900, 450), abs=2)]


def test_one_inside_a_drawing_keeps_the_pixels_that_it_needs(studio):
    linked = {"assets/a.png": saved(Image.new("RGB", (1500, 1050), BLUE))}
    gallery(studio, {"a.svg": svg('<image href="a.png" width="100" height="70"/>')}, linked)
    assert bitmap_sizes(studio.pdf("digital/cartes.pdf")) == [(886, 621)]


@pytest.mark.skipif(sys.platform != "linux", reason="the peak is read from /proc")
def test_it_is_never_whole_in_memory(tmp_path):
    path = tmp_path / "map.webp"
    Image.new("RGB", (7000, 5000), BLUE).save(path, method=0)
    child = subprocess.run([sys.executable, "-c", MEASURED, path], cwd=ROOT, capture_output=True, check=True)
    assert int(child.stdout) * 1024 < 4 * 7000 * 5000

"""The editions' work on a picture or a page is done once, and the files never depend on what is kept."""

from collections import Counter

import pikepdf
import pytest

from generator import pipeline
from generator.artifacts.pdf_digests import PdfDigests
from generator.fonts.bundled import fonts
from generator.system.cache import Cache
from tests.support import cards, tree
from tools.benchmark.photographs import photograph

GAME = "components:\n  cartes: {kind: deck, title: Cartes, size: 30x30mm, table: cartes, template: photo.html}\n"
# The panel is see-through, so a printer that refuses transparency gets a patch of it.
TEMPLATE = """
<div class="card" style="width: 30mm; height: 30mm">
  {% if card and side == 'front' %}
  <div class="bleed" style="background: url(assets/{{ card.text }}.jpg) 0 0 / cover"></div>
  <p style="position: absolute; top: 9mm; left: 6mm; width: 18mm; background: #fffd">{{ card.title }}</p>
  {% endif %}
</div>
"""
PRINTERS = {
    "templates/printers/plat.yaml": "title: Plat\nformat: pdf/x-1a:2003\ncolour: cmyk\ntransparency: false\n",
    "templates/printers/image.yaml": "title: Image\nformat: png\ncolour: rgb\n",
}
OPTIONS = {"editions": ["digital", "pnp", "press", "tabletop"], "printers": ["plat", "image"]}


def table(*titles):
    rows = "".join(f"  - {{title: {title}, text: p{number}}}\n" for number, title in enumerate(titles))
    return f"columns: {{title: {{}}, text: {{}}}}\nrows:\n{rows}"


@pytest.fixture
def made(monkeypatch):
    """Counts the steps whose result the cache did not hold, by name."""
    counts = Counter()
    steps = {}
    key = Cache.key
    write = Cache.write

    def noted_key(*facts):
        steps[key(*facts)] = facts[0]
        return key(*facts)

    monkeypatch.setattr(Cache, "key", staticmethod(noted_key))
    monkeypatch.setattr(Cache, "write", lambda self, k, data: counts.update([steps.get(k)]) or write(self, k, data))
    return counts


def test_a_title_costs_its_card_and_a_photograph_its_own_conversions(studio, made, tmp_path):
    files = {f"assets/p{number}.jpg": photograph(number, (600, 600)) for number in range(3)}
    studio.deck(table("Un", "Deux", "Trois"), files | PRINTERS | {"templates/photo.html": TEMPLATE}, GAME)
    assert studio.build(**OPTIONS).manifest and made["patches"] >= 3 and made["picture"] >= 12

    made.clear()
    studio.write({"tables/cartes.yaml": table("Un", "Whisky", "Trois")}).build(**OPTIONS)  # It adds glyphs.
    assert made["patches"] == made["card"] == made["card sheet"] == made["press picture"] == 1
    assert made["passes preflight"] <= 2 and made["picture"] <= 1  # The patch is a picture too.

    made.clear()
    result = studio.write({"assets/p0.jpg": photograph(9, (600, 600))}).build(**OPTIONS)
    assert made["card"] == 1 and made["picture"] >= 4
    clean = pipeline.build(studio.folder, tmp_path / "clean", processes=1, **OPTIONS)
    assert tree(result.folder) == tree(clean.folder) and list(result.report) == list(clean.report)


def test_a_page_has_a_new_digest_when_its_font_file_changes_and_not_when_another_page_does(studio):
    def first_page():
        assert studio.build().manifest
        with pikepdf.open(studio.shelf / "digital/cartes.pdf") as pdf:
            return PdfDigests().of(pdf.pages[0].obj)

    data = fonts(("Anton",))[0].path.read_bytes()
    theme = ".card-title { font-family: Anton }"
    studio.deck(cards("title: Un", "title: Deux"), {"assets/own.ttf": data, "templates/theme.css": theme})
    before = first_page()
    studio.write({"tables/cartes.yaml": cards("title: Un", "title: Whisky")})
    assert first_page() == before
    studio.write({"assets/own.ttf": data + bytes(4)})
    assert first_page() != before

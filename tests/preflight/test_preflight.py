from io import BytesIO

import pikepdf
import pytest

from generator.artifacts.job import Output, Piece
from generator.diagnostics import Span
from generator.geometry.sizes import Size
from generator.languages import LANGUAGES
from generator.preflight import preflight
from tests.support import MM, cards, places

CARD = Size(63, 88)
PIECE = Piece("a", "deck", "A", Span("game.yaml"), CARD, "cut", 1, LANGUAGES["en"])


def planted(font=None, width=63):
    pdf, data = pikepdf.new(), BytesIO()
    page = pdf.add_blank_page(page_size=(width * MM, 88 * MM))
    if font:
        names = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": font}
        font = pdf.make_indirect(pikepdf.Dictionary(**{key: pikepdf.Name(name) for key, name in names.items()}))
        page.obj.Resources = pikepdf.Dictionary(Font=pikepdf.Dictionary(F=font))
    pdf.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "pages", "messages"),
    [
        (planted(), 1, []),
        (planted(), 2, ["a.pdf has 1 pages instead of 2"]),
        (planted(width=64), 1, ["a.pdf measures 64 × 88 mm instead of 63 × 88 mm on page 1"]),
        (planted("/Helvetica"), 1, ["a.pdf does not embed the font Helvetica"]),
        (planted()[:200], 1, ["a.pdf is damaged"]),
    ],
    ids=["sound", "pages", "size", "font", "truncated"],
)
def test_planted_faults(data, pages, messages):
    assert [fault.message for fault in preflight(Output("a.pdf", "digital", data, pages, CARD), PIECE)] == messages


def test_a_theme_that_changes_the_page_size_is_stopped(studio):
    studio.deck(cards("title: A"), {"templates/theme.css": "@page { size: 70mm 100mm }"})
    assert places(studio.faults(editions=["digital", "pnp"])) == [("game.yaml", 5, "preflight")]

"""A picture named `file.svg#name`."""

import pytest

from generator import pipeline
from generator.diagnostics import Fault, Source
from generator.pictures.context import PictureContext
from generator.pictures.named import drawing_named
from generator.pictures.svg.pixels import thumbnail
from tests.support import PER_MM, Studio, box_of

RED = (255, 0, 0)
SHEET = """\
<svg xmlns="http://www.w3.org/2000/svg"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" viewBox="0 0 100 100">
  <style>.off { display: none } .warm > * { fill: #f00 }</style>
  <defs>
    <symbol id="bar" viewBox="5 5 40 10"><rect x="5" y="5" width="20" height="10" fill="#f00"/></symbol>
    <rect id="stored" width="10" height="30" fill="#f00"/>
  </defs>
  <rect id="ground" width="100" height="100" fill="#00f"/>
  <g inkscape:groupmode="layer" inkscape:label="Top Right"
    id="layer1" style="display:none" transform="translate(50,-900)">
    <g transform="translate(0,900) scale(2)" fill="#f00" visibility="hidden">
      <rect id="tab" class="off" width="25" height="10"/>
    </g>
    <rect y="900" width="50" height="20" fill="#f00"/>
  </g>
  <g class="warm off" transform="translate(20,10)"><rect id="large" width="80" height="60"/></g>
  <svg x="200" width="40" height="20" viewBox="0 0 1 1" preserveAspectRatio="none">
    <rect id="inner" width="1" height="1" fill="#f00"/>
  </svg>
  <use id="clone" href="#stored" x="-50" transform="rotate(90)"/>
  <g inkscape:label="twin" id="g1"/><g inkscape:label="twin" id="g2"/><g id="void"/>
</svg>
"""


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("elements")).booklet({"assets/sheet.svg": SHEET})
    game, _ = pipeline.check(studio.folder)

    def read(element, **options):
        name = Source("game.yaml", f"assets/sheet.svg#{element}").text()
        drawing = drawing_named(game, name, **options)
        picture = thumbnail(drawing, 100, name, PictureContext.of(game, name.span)).convert("RGB")
        assert (0, 0, 255) not in [colour for _, colour in picture.getcolors()]
        return drawing.ratio, box_of(picture, RED, per_mm=1)

    return read


@pytest.mark.parametrize(
    ("element", "ratio", "red"),
    [
        ("Top Right", 1, [50, 0, 100, 20]),
        ("top_right", 1, [50, 0, 100, 20]),
        ("Top%20Right", 1, [50, 0, 100, 20]),
        ("large", 1, [20, 10, 100, 70]),
        ("tab", 2.5, [0, 0, 100, 100]),
        ("bar", 4, [0, 0, 50, 100]),
        ("stored", 1 / 3, [0, 0, 100, 100]),
        ("inner", 2, [0, 0, 100, 100]),
        ("clone", 3, [0, 0, 100, 100]),
    ],
)
def test_a_layer_or_a_large_element_keeps_its_page_and_any_other_is_cropped(read, element, ratio, red):
    assert read(element) == (pytest.approx(ratio), red)


def test_a_layer_is_cropped_for_an_icon(read):
    assert read("layer1", cropped=True) == (pytest.approx(2.5), [0, 0, 100, 100])


@pytest.mark.parametrize(
    ("element", "words"), [("larg", "did you mean `large`?"), ("twin", "`#g1`, `#g2`"), ("void", "draws nothing")]
)
def test_a_name_that_gives_no_one_picture_is_an_error(read, element, words):
    with pytest.raises(Fault) as raised:
        read(element)
    assert words in raised.value.diagnostic.message + raised.value.diagnostic.hint


def test_it_prints_from_a_block_a_cell_and_markdown(studio):
    files = {
        "assets/sheet.svg": SHEET,
        "chapters/un.yaml": "title: Un\nblocks:\n  - {image: 'assets/sheet.svg#tab', width: 1/2}\n",
        "chapters/deux.md": "# Deux\n\n![Mot](../assets/sheet.svg#stored){width=1/8}\n",
        "chapters/trois.yaml": "title: Trois\nblocks:\n  - table: t\n",
        "tables/t.yaml": "columns: {image: {folder: assets}}\nrows:\n  - image: Sheet.svg#inner\n",
    }
    book = "components:\n  livre: {kind: booklet, title: L, size: A5, chapters: [un, deux, trois], cover: false,"
    pdf = studio.booklet(files, book + " credits: false, contents: false}\n").pdf("digital/livre.pdf")
    for page, ratio in enumerate((2.5, 1 / 3, 2)):
        left, top, right, bottom = box_of(pdf.picture(page, PER_MM), RED)
        assert (right - left) / (bottom - top) == pytest.approx(ratio, rel=0.03)

"""Tokens and boards, through every edition. Each design is one flat colour, so that pixels tell them apart."""

import itertools
import json
import math
import shutil
from dataclasses import replace

import numpy
import pypdfium2
import pytest
from click.testing import CliRunner

from generator.cli import main
from generator.geometry.outline import Outline
from generator.geometry.sizes import Area, Size
from generator.preflight import dies
from tests.support import Pdf, Studio, box_of, places

RED, BLUE, GREEN, GOLD = (200, 0, 0), (0, 0, 200), (0, 120, 0), (240, 200, 0)
GAME = """\
format: 1
title: Fair
language: en
home: {papers: A4}
layouts:
  front:
    - {fill: "{{ colour }}", box: bleed}
    - {text: "{{ title }}", colour: paper, size: 9, align: centre, valign: middle}
  rear:
    - {fill: "{{ under }}", box: bleed}
components:
  coins: {kind: tokens, title: Coins, size: 20mm, table: bits, layout: front, back: rear}
  hexes: {kind: tokens, title: Hexes, shape: hex, size: 1in, table: bits, where: "title == 'Ox'", copies: 2}
  folk: {kind: tokens, title: Folk, shape: standee, size: 20x30mm, table: bits, where: copies == 1,
    layout: front, back: rear}
  town: {kind: board, title: Town, size: 320x200mm, image: assets/town.svg}
  aid:
    kind: leaflet
    title: Aid
    size: A6
    pages: [{blocks: [{contents: box}, {card: hexes.ox, text: "One of {{ components.hexes.tokens }}."}]}]
"""
BITS = """\
columns: {title: {}, colour: {type: colour}, under: {type: colour}, copies: {}}
rows: |
  id  | title | colour  | under   | copies
  ox  | Ox    | #c80000 | #007800 | 11
  elk | Elk   | #0000c8 | #f0c800 | 1
"""
TOWN = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 20">
<path d="M0 0h32v20H0z" fill="#f0c800"/><path d="M1 1h5v5H1z" fill="#0000c8"/></svg>
"""
FILES = {"game.yaml": GAME, "tables/bits.yaml": BITS, "assets/town.svg": TOWN}
# In RGB, so that the colours are the author's.
PRINTER = "title: Works\nformat: pdf\ncolour: rgb\nbleed: 3\nsafe_zone: 3\n"


@pytest.fixture(scope="module")
def fair(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("pieces")).write(FILES | {"templates/printers/works.yaml": PRINTER})
    result = studio.build(editions=["digital", "pnp", "press", "tabletop", "proof"], printers=["works"])
    assert list(result.report) == []
    return studio


def paths(pdf, page):
    """The centre and size of each path that a page strokes by itself, in millimetres from the top left."""
    height = pdf.size(page)[1]
    found = set()
    for path in pdf.document[page].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        x, y = zip(*dies._points(path), strict=True)
        size = (round(max(x) - min(x), 1), round(max(y) - min(y), 1))
        found.add((round((min(x) + max(x)) / 2, 2), round(height - (min(y) + max(y)) / 2, 2), size))
    return sorted(found)


def centres(pdf, page, size):
    return [(x, y) for x, y, found in paths(pdf, page) if found == size]


def around(picture, x, y, radius):
    """The colours on a circle, in a picture of 4 pixels to the millimetre."""
    angles = numpy.linspace(0, math.tau, 24)
    return {
        picture.getpixel((int(4 * (x + radius * math.cos(a))), int(4 * (y + radius * math.sin(a))))) for a in angles
    }


def test_the_digital_file_shows_each_design_once_in_its_shape(fair):
    coins = Pdf(fair.shelf / "digital/coins.pdf")
    assert coins.pages == ["Ox", "", "Elk", ""] and coins.size() == (20, 20)
    assert coins.picture().getpixel((4, 4)) == (255, 255, 255) and around(coins.picture(), 10, 10, 9) == {RED}
    hexes = Pdf(fair.shelf / "digital/hexes.pdf")
    assert hexes.pages == ["Ox"] and hexes.size() == (29.3, 25.4) and around(hexes.picture(), 14.7, 12.7, 12) == {RED}


def test_a_boards_picture_ends_at_the_cut(fair):
    town = Pdf(fair.shelf / "digital/town.pdf")
    assert box_of(town.picture(per_mm=2), BLUE, 2) == pytest.approx([10, 10, 60, 60], abs=0.6)


@pytest.mark.parametrize(("path", "guides", "bleed"), [("pnp/a4/coins", "", 1), ("press/works/coins", "-die-line", 3)])
def test_each_cut_has_its_token_its_bleed_and_its_own_back_behind_it(fair, path, guides, bleed):
    sheet = Pdf(fair.shelf / f"{path}.pdf")
    cuts = centres(Pdf(fair.shelf / f"{path}{guides}.pdf"), 0, (20, 20))
    assert len(sheet) == 2 and len(cuts) == 12
    assert min(itertools.starmap(math.dist, itertools.combinations(cuts, 2))) < 20.4 + 2 * bleed
    front, back = sheet.picture(0), sheet.picture(1)
    radius = 10 + bleed - 0.4
    found = [(*around(front, x, y, radius), *around(back, sheet.size()[0] - x, y, radius)) for x, y in cuts]
    assert sorted(found) == [(BLUE, GOLD)] + [(RED, GREEN)] * 11


def test_home_guides_can_be_printed_and_every_copy_has_one(fair):
    hexes = Pdf(fair.shelf / "pnp/a4/hexes.pdf")
    cuts = centres(hexes, 0, (29.3, 25.4))
    assert len(cuts) == hexes.pages[0].count("Ox") == 22 and centres(hexes, 1, (29.3, 25.4)) == []
    assert min(min(x, 210 - x) - 29.3 / 2 for x, _ in cuts) >= 6.35 and min(y for _, y in cuts) - 12.7 >= 6.35
    assert "50 mm" in hexes.pages[0]


def test_the_gutter_fold_mirrors_each_front(fair):
    sheet = Pdf(fair.shelf / "pnp/a4/coins-gutter-fold.pdf")
    picture = sheet.picture()
    cuts = centres(sheet, 0, (20, 20))
    found = [(*around(picture, x, y, 9), *around(picture, x, sheet.size()[1] - y, 10.6)) for x, y in cuts]
    assert sorted(found) == [(BLUE, GOLD)] + [(RED, GREEN)] * 11


def test_a_standee_is_one_strip_with_its_sides_head_to_head(fair):
    sheet = Pdf(fair.shelf / "pnp/a4/folk.pdf")
    [(x, y)] = centres(sheet, 0, (20, 84))
    assert len(sheet) == 1 and [level for _, level in centres(sheet, 0, (20, 0))] == pytest.approx([y - 30, y, y + 30])
    colours = [around(sheet.picture(), x, y + down, 1) for down in (-36, -25, 25, 36)]
    assert colours == [{(255, 255, 255)}, {GOLD}, {BLUE}, {(255, 255, 255)}]


def test_a_board_is_tiled_at_true_size_and_mapped(fair):
    town = Pdf(fair.shelf / "pnp/a4/town.pdf")
    assert len(town) == 3 and "board 1/2" in town.pages[0] and "board 2/2" in town.pages[1]
    left, top, right, bottom = box_of(town.picture(), BLUE, 4)
    assert (right - left, bottom - top) == pytest.approx((50, 50), abs=0.6)
    assert "assembly map" in town.pages[2] and any(line.startswith("1 2") for line in town.lines(2))
    assert {size for _, _, size in paths(Pdf(fair.shelf / "press/works/town-die-line.pdf"), 0)} == {(320, 0), (0, 200)}
    assert len(centres(Pdf(fair.shelf / "press/works/town-die-line.pdf"), 0, (0, 200))) == 3


def test_the_papers_and_the_contents_count_them(fair):
    steps = Pdf(fair.shelf / "pnp/a4/instructions.pdf").text
    assert all(words in steps for words in ("Cut along the outlines", "Fold both blank feet", "as on the map"))
    assert (fair.shelf / "pnp/a4/calibration.pdf").exists()
    order = Pdf(fair.shelf / "press/works/order-sheet.pdf").text
    assert "12 tokens of 20 × 20 mm, round" in order and "22 tokens" in order and "in half to 160 × 200 mm" in order
    aid = Pdf(fair.shelf / "digital/aid.pdf").text
    assert all(words in aid for words in ("Coins · 12 tokens", "11 tokens, 2 copies", "Town · board", "One of 11."))
    components = json.loads((fair.shelf / "manifest.json").read_text("utf-8"))["components"]
    assert components["coins"]["tokens"] == 12 and "cards" not in components["coins"]
    assert "12 tokens" in (fair.shelf / "index.html").read_text("utf-8")
    assert "tables/bits.yaml:4" in Pdf(fair.shelf / "proof/coins.pdf").pages[1]


def test_the_whole_box_lies_on_the_table_to_scale(fair):
    things = json.loads((fair.shelf / "tabletop/jeu.box.json").read_text("utf-8"))["ObjectStates"]
    counts = sorted((thing["Name"], len(thing.get("ContainedObjects", ()))) for thing in things)
    loose = [("Custom_PDF", 0), ("Custom_Tile", 0), ("Custom_Tile", 0), ("Figurine_Custom", 0)]
    assert counts == [("Bag", 11), ("Bag", 22), *loose]
    named = {thing["Nickname"]: thing for thing in things if thing["Name"] == "Custom_Tile"}
    town, coin = named["Town"]["Transform"], named["Elk"]["Transform"]
    assert town["scaleZ"] / coin["scaleZ"] == pytest.approx(10, abs=0.01)
    assert named["Elk"]["CustomImage"]["CustomTile"]["Type"] == 2 and named["Elk"]["HideWhenFaceDown"]
    for one, other in itertools.combinations((thing["Transform"] for thing in things), 2):
        reach = [(1.6 * t["scaleX"], t["scaleZ"]) if t is town else (t["scaleX"], t["scaleZ"]) for t in (one, other)]
        apart = abs(one["posX"] - other["posX"]), abs(one["posZ"] - other["posZ"])
        assert any(apart[axis] > reach[0][axis] + reach[1][axis] for axis in (0, 1))
    for thing in (inner for outer in things for inner in outer.get("ContainedObjects", [outer])):
        addresses = [
            value for key, value in (thing.get("CustomImage") or thing["CustomPDF"]).items() if "URL" in key.upper()
        ]
        assert addresses and all((fair.shelf / "tabletop" / name.partition("?v=")[0]).exists() for name in addresses)


def test_preflight_finds_a_missing_cut_and_a_missing_bleed(fair):
    disc = Outline.of("round", Size(20, 20))
    die = Pdf(fair.shelf / "press/works/coins-die-line.pdf")
    tokens = [Area(x - 10, die.size()[1] - y - 10, disc.size) for x, y in centres(die, 0, (20, 20))]
    assert dies.uncut_tokens(die.document[0], disc, tokens) == 0
    assert dies.uncut_tokens(die.document[0], disc, [replace(tokens[0], x=tokens[0].x + 0.5), *tokens[1:]]) == 1
    assert dies.uncut_tokens(die.document[0], Outline.of("square", disc.size), tokens) == 12
    art = Pdf(fair.shelf / "press/works/coins.pdf").document[0]
    assert list(dies.words_near_a_cut(art, disc, tokens, 3)) == []
    assert len(list(dies.words_near_a_cut(art, disc, tokens, 9))) == 12
    lone = Pdf(fair.shelf / "press/works/folk.pdf")
    larger = Outline.of("square", Size(26.35, 36.35))  # Its cut is where the real bleed ends.
    place = Area((lone.size()[0] - 26.35) / 2, (lone.size()[1] - 36.35) / 2, larger.size)
    assert list(dies.tokens_without_bleed(lone.document[0], larger, [place], 3)) == [place]


def test_diff_counts_the_tokens_to_print_again(studio, tmp_path):
    game = GAME.partition("  hexes")[0]
    studio.write(FILES | {"game.yaml": game})
    shutil.copytree(studio.folder, tmp_path / "old")
    studio.write({"tables/bits.yaml": BITS.replace("Ox ", "Yak")})
    arguments = ["diff", str(tmp_path / "old"), str(studio.folder), "--errata", "--out", str(studio.out), "--jobs", "1"]
    assert "coins (tokens): print 11 tokens, take out 11" in CliRunner().invoke(main, arguments).output
    assert Pdf(studio.shelf / "errata/a4/coins.pdf").pages[0].count("Yak") == 11


CORNER = """\
format: 1
title: Fair
language: en
layouts:
  corner: [{text: "{{ title }}", box: [3.2, 3, 10, 5], size: 8}]
components:
  square: {kind: tokens, title: Squares, shape: square, size: 30mm, table: bits, layout: corner}
  hex: {kind: tokens, title: Hexes, shape: hex, size: 30mm, table: bits, layout: corner}
  round: {kind: tokens, title: Discs, shape: round, size: 20mm, table: bits, layout: corner}
"""


def test_the_safe_zone_follows_the_cut(studio):
    studio.write({"game.yaml": CORNER, "tables/bits.yaml": "columns: {title: {}}\nrows: [{title: Elk}]\n"})
    found = {fault.message.split("`")[1]: (fault.code, fault.severity) for fault in studio.faults()}
    assert found == {"hex": ("safe-zone", "error"), "round": ("safe-zone", "warning")}


def test_a_token_with_no_layout_drops_only_a_title_that_something_replaces(studio):
    header = "format: 1\ntitle: Fair\nlanguage: en\ncomponents:\n  t: {kind: tokens, title: T, size: 10, table: t}\n"
    table = "columns: {title: {}, worth: {type: integer, optional: true}}\nrows:\n- {title: Victory point, worth: 10}\n"
    studio.write({"game.yaml": header, "tables/t.yaml": table})
    assert [(found.severity, found.code) for found in studio.build().report] == [("note", "unprinted")]
    assert Pdf(studio.shelf / "digital/t.pdf").pages == ["10"]
    studio.write({"tables/t.yaml": table + "- {title: Lantern light}\n"})
    assert places(studio.faults()) == [("tables/t.yaml", 4, "overflow")]


def test_a_pictures_path_never_names_a_token(studio):
    game = "format: 1\ntitle: Fair\nlanguage: en\ncomponents:\n  t: {kind: tokens, title: Lands, size: 20, table: t}\n"
    studio.write(
        FILES | {"game.yaml": game, "tables/t.yaml": "columns: {image: {}}\nrows: [{image: assets/town.svg}]\n"}
    )
    studio.build(editions=["tabletop"])
    assert (
        json.loads((studio.shelf / "tabletop/t.json").read_text("utf-8"))["ObjectStates"][0]["Nickname"] == "Lands\xa01"
    )


@pytest.mark.parametrize(
    ("box", "piece", "code"),
    [
        ("410x210x30mm", "kind: board, size: 400mm, image: assets/square.svg", None),
        ("210x210x30mm", "kind: board, size: 400mm, image: assets/square.svg", None),
        ("210x210x30mm", "kind: board, size: 400mm, image: assets/square.svg, fold: half", "box-size"),
        ("210x210x11mm", "kind: board, size: 400mm, image: assets/square.svg", "box-size"),
        ("210x210x30mm", "kind: board, size: 200x100mm, image: assets/square.svg", "cropped"),
        ("210x210x30mm", "kind: board, size: 200mm", "missing-key"),
        ("100x100x20mm", "kind: tokens, size: 20mm, table: bits, copies: 4", None),
        ("100x100x20mm", "kind: tokens, size: 20mm, table: bits, copies: 9", "box-size"),
        ("100x100x20mm", "kind: tokens, size: 90mm, table: bits, where: copies == 1", "box-size"),
        ("100x100x20mm", "kind: tokens, size: 20x30mm, shape: round, table: bits", "wrong-value"),
    ],
)
def test_pieces_take_their_room_in_the_box(studio, box, piece, code):
    components = f"components:\n  piece: {{title: P, {piece}}}\n  box: {{kind: box, title: B, size: {box}}}\n"
    square = {"assets/square.svg": TOWN.replace("32 20", "20 20")}
    studio.write(FILES | square | {"game.yaml": "format: 1\ntitle: Fair\nlanguage: en\n" + components})
    assert [fault.code for fault in studio.check() if fault.code != "unprinted"] == ([code] if code else [])


def test_a_printer_of_cards_says_that_it_leaves_them_out(studio):
    deck = "  cards: {kind: deck, title: Cards, size: poker, table: bits, where: copies == 1, layout: front}\n"
    studio.write(FILES | {"game.yaml": GAME.partition("  aid:")[0] + deck})
    result = studio.build(editions=["press"], printers=["thegamecrafter"], only=["coins", "town", "cards"])
    assert "thegamecrafter leaves out: coins (it takes no tokens), town (it takes no board)." in result.remarks

"""A deck's `where`, `back` and `stamp`, its tuck box, and art that has a bleed."""

import json
import random
import re
from io import BytesIO

from click.testing import CliRunner
from PIL import Image, ImageChops

from generator.cli import main
from tests.support import Pdf, picture_file

HEAD = "format: 1\ntitle: Pond\nlanguage: en\n"
RED, GREEN = (255, 0, 0), (26, 122, 16)
TABLE = """
columns: {title: {}, set: {hidden: true}, clan: {hidden: true}, copies: {}}
rows: |
  title | set  | clan | copies
  Frog  | base | red  | 1
  Heron | base | blue | 3
  Toad  | base | red  | 3
  Pike  | ice  | red  | 1
"""


def deck(keys, rest=""):
    return f"{HEAD}components:\n  cards: {{kind: deck, title: Cards, size: poker, table: cards, {keys}}}\n{rest}"


def middle(pdf, page):
    picture = pdf.picture(page, 1)
    return picture.getpixel((picture.width // 2, picture.height // 2))


def share_of(colour, pdf):
    picture = pdf.picture(0, 1)
    return {found: count for count, found in picture.getcolors(10**6)}.get(colour, 0) / picture.width / picture.height


def test_backs_that_come_out_alike_are_one_and_the_commonest_is_on_the_tuck_box(studio):
    game = deck("where: set == 'base', count: 7, back: b", 'layouts: {b: [{fill: "{{ clan }}"}]}')
    assert studio.write({"game.yaml": game, "tables/cards.yaml": TABLE}).faults(editions=["digital", "pnp"]) == []
    cards = Pdf(studio.shelf / "digital/cards.pdf")
    assert len(cards) == 5 and [middle(cards, 2), middle(cards, 4)] == [(0, 0, 255), RED]
    assert "Pike" not in cards.text and "×" not in cards.text
    assert share_of(RED, Pdf(studio.shelf / "pnp/a4/cards-tuck-box.pdf")) > 0.15


def test_a_templates_own_back_reads_any_column(studio):
    block = '{% block own_back %}<div class="bleed" style="background: {{ card.clan.value }}"></div>{% endblock %}'
    template = '{% extends "bundled/deck/card.html" %}' + block
    studio.write({"game.yaml": deck("copies: 1"), "tables/cards.yaml": TABLE, "templates/deck/card.html": template})
    cards = studio.pdf("digital/cards.pdf")
    assert len(cards) == 6 and [middle(cards, 2), middle(cards, 5)] == [(0, 0, 255), RED]


def test_the_tuck_box_shows_a_templates_shared_back(studio):
    block = '{% block shared_back %}<div class="bleed" style="background: #1a7a10"></div>{% endblock %}'
    files = {"tables/cards.yaml": TABLE, "templates/card.html": '{% extends "bundled/deck/card.html" %}' + block}
    studio.write(files | {"game.yaml": deck("template: card.html, where: set == 'ice'")})
    assert share_of(GREEN, studio.pdf("pnp/a4/cards-tuck-box.pdf")) > 0.15


def test_art_with_its_bleed_reaches_the_printer_pixel_for_pixel(studio):
    art = Image.frombytes("RGB", (55, 75), random.Random(1).randbytes(55 * 75 * 3))
    art = art.resize((825, 1125), Image.Resampling.NEAREST)
    file = BytesIO()
    art.save(file, "PNG")
    layouts = "layouts: {a: [{image: assets/face.png, box: bleed, has_bleed: 0.125in}]}"
    game = deck("where: set == 'ice', layout: a, back: assets/face.png", layouts)
    studio.write({"game.yaml": game, "tables/cards.yaml": TABLE, "assets/face.png": file.getvalue()})
    assert studio.faults(editions=["press"], printers=["thegamecrafter"]) == []
    faces = list((studio.shelf / "press/thegamecrafter").rglob("*.png"))
    assert len(faces) == 2
    for face in faces:
        assert ImageChops.difference(Image.open(face).convert("RGB"), art).getbbox() is None


def test_a_new_stamp_reprints_no_card(studio, tmp_path):
    for version, title in ((7, "Toad"), (8, "Newt")):
        studio.folder = tmp_path / str(version)
        game = deck('stamp: "v{{ build }}", layout: a', f"values: {{build: {version}}}\n")
        layouts = 'layouts: {a: [{image: assets/a.png}, {text: "{{ title }}"}, {pip: 1, at: bottom-right}]}'
        table = TABLE.replace("Toad", title)
        ground = picture_file((900, 1200), (250, 240, 200))
        studio.write({"game.yaml": game + layouts, "tables/cards.yaml": table, "assets/a.png": ground})
    assert studio.faults() == []
    assert Pdf(studio.out / "8/digital/cards.pdf").lines(0) == ["Frog", "1", "v8"]
    said = CliRunner().invoke(main, ["diff", str(tmp_path / "7"), str(tmp_path / "8"), "--json", "--jobs", "1"])
    assert [card["title"] for card in json.loads(said.stdout)["reprint"]["cards"]["cards"]] == ["Newt"]


def test_the_bundled_card_is_written_as_a_layout_that_prints_the_same(studio):
    table = """
    columns: {title: {}, text: {type: prose}, icon: {}, cost: {label: Cost, type: integer, optional: true}}
    rows: [{title: Frog, text: Jump **twice**., cost: 0}, {title: Heron, text: Fish., icon: bird}]
    """
    bundled = studio.write({"game.yaml": deck("copies: 1"), "tables/cards.yaml": table}).pdf("digital/cards.pdf")
    written = CliRunner().invoke(main, ["layout", "cards", "--game", str(studio.folder)]).stdout
    copy = studio.write({"game.yaml": deck(re.search("layout: .*", written)[0], written)}).pdf("digital/cards.pdf")
    for page in (0, 1):
        assert copy.lines(page)[:-1] == bundled.lines(page)[:-1]
        changed = ImageChops.difference(copy.picture(page), bundled.picture(page)).convert("L")
        assert sum(changed.histogram()[64:]) < 0.02 * changed.width * changed.height

"""The slips of someone's first game: each is named where it is, and none prints silently."""

from io import BytesIO

import pytest
from PIL import Image

from generator.editions.pnp.low_ink import LowInk
from generator.model.theme import ROLES, legible_on
from tests.support import BOOKLET, DECK, cards, chapter, places
from tests.workbooks import xlsx

LIGHT = 'colours: {deep: "#f6eedc", band: "#e8d3a8", on-band: "#2a1a10", glow: "#5a2b49"}'
SHAPE = '<circle r="4"/>'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'


def cut_out(colour):
    image, data = Image.new("RGBA", (60, 60)), BytesIO()
    image.paste(colour, (15, 15, 45, 45))
    image.save(data, "PNG")
    return data.getvalue()


def codes(studio):
    return [found.code for found in studio.check()]


def test_a_card_of_two_decks_names_its_deck(studio):
    game = DECK + "  petites: {kind: deck, title: Petites, size: mini, table: cartes}\n"
    text = " ".join(f"mot{n}" for n in range(90))
    studio.deck(cards(f"title: A\ntext: {text}"), game=game)
    said = {fault.code: fault.message for fault in studio.faults(only=["petites"])}
    assert "of the deck `petites`" in said["overflow"]


@pytest.mark.parametrize(
    ("name", "logo", "on_dark", "on_light"),
    [
        ("l.png", cut_out("white"), [], ["contrast"]),
        ("l.png", cut_out("black"), ["contrast"], []),
        ("l.svg", svg(SHAPE), ["contrast"], []),
        ("l.svg", svg(f'<g fill="white">{SHAPE}</g>'), [], ["contrast"]),
        ("l.svg", svg('<style>.a{fill:#FFF}</style><circle class="a" r="4"/>'), [], ["contrast"]),
        ("l.svg", svg(f'<rect width="6" height="6" style="fill:#fff"/>{SHAPE}'), [], []),
    ],
    ids=range(6),
)
def test_a_logo_must_show_on_its_ground(studio, name, logo, on_dark, on_light):
    for colours, expected in (("", on_dark), (LIGHT, on_light)):
        theme = f"theme: {{logo: assets/{name}, {colours}}}\n"
        assert codes(studio.booklet({f"assets/{name}": logo}, theme + BOOKLET)) == expected


def test_a_light_theme_may_keep_a_dark_accent(studio):
    assert codes(studio.booklet(game=f"theme: {{{LIGHT}}}\n{BOOKLET}")) == []
    assert legible_on(ROLES | {"on-band": "#2a1a10"}, "accent") == "paper"
    assert [legible_on(ROLES, ground) for ground in ("accent", "signal")] == ["on-band", "ink"]


def test_a_white_logo_is_outlined_in_low_ink():
    logo = Image.open(BytesIO(cut_out("white"))).resize((600, 600), Image.Resampling.NEAREST)
    sketch = LowInk().picture(logo.convert("RGB"), logo.getchannel("A"))
    assert sketch.getpixel((151, 300)) < 128 and sketch.getpixel((300, 300)) == 255


@pytest.mark.parametrize("sheets", [{}, {"Autre": [["x"]]}])
def test_a_warning_of_a_workbook_can_be_waived_but_not_an_error(studio, sheets):
    table = "title: T\ncolumns: {nom: {}}\nfile: t.xlsx\n"
    waived = table + "waive: {code: spreadsheet, reason: Une date.}\n"

    def book(last):
        return {"tables/t.xlsx": xlsx({"T": [["nom"], ["A"], [last]]} | sheets)}

    assert codes(studio.table(table, book("02-mai"))) == ["spreadsheet"]
    assert codes(studio.table(waived, book("02-mai"))) == []
    assert codes(studio.table(waived, book("B"))) == ["waiver-unused"]
    assert codes(studio.table(waived, book(True))) == ["spreadsheet"]


def test_marks_that_would_print_as_typed_are_warnings(studio):
    rows = "  - {a: A, b: Un <b>mot</b>}\n  - {a: ^, b: <}  \n"
    studio.table(f"title: T\ncolumns: {{a: {{}}, b: {{type: prose}}}}\nrows:\n{rows}")
    assert [place[1:] for place in places(studio.check())] == [(4, "markdown"), (5, "merge"), (5, "merge")]


@pytest.mark.parametrize(
    ("game", "hint"),
    [("theme: {logo: l.png}\n", "`assets/art/l.png`"), ('values: {a: 1, b: "{{ a }}"}\n', "leave out the braces: a")],
)
def test_the_hint_gives_the_mend(studio, game, hint):
    [fault] = studio.booklet({"assets/art/l.png": cut_out("white")}, game + BOOKLET).check()
    assert hint in fault.hint


@pytest.mark.parametrize("size", ["US Letter", "half letter", "Half-Letter landscape", '5.5" x 8.5"', "6 x 9 inches"])
def test_a_size_is_read_as_people_write_it(studio, size):
    assert codes(studio.booklet(game=BOOKLET.replace("A5", size))) == []


@pytest.mark.parametrize("path", ["theme.css", "assets/theme.css"])
def test_a_stylesheet_in_the_wrong_folder_is_a_warning(studio, path):
    assert places(studio.booklet({path: "p { color: red }"}).check()) == [(path, 1, "unprinted")]


def test_a_word_may_end_one_clause_and_start_the_next(studio):
    text = chapter("What it is is a trick. It tells you you may go.\n\nThe deck is is empty.")
    game = "format: 1\ntitle: Trial\nlanguage: en\n" + BOOKLET
    studio.write({"game.yaml": game, "chapters/un.yaml": text})
    assert places(studio.check()) == [("chapters/un.yaml", 6, "doubled")]

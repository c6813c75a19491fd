"""The looks, and the keys that dress a book: its author, its ISBN and its pictures."""

import shutil

import pikepdf
import pytest

from generator.model.look import DEFAULT_LOOK, LOOK_NAMES, look_named
from tests.support import BARE_BOOKLET, ROOT, Pdf, chapter, picture_file, places

STYLED = [name for name in LOOK_NAMES if look_named(name).style_sheet]
RED, BLUE, CREAM = (200, 30, 30), (30, 30, 200), (250, 240, 220)


def font_names(path):
    with pikepdf.open(path) as pdf:
        fonts = (item for item in pdf.objects if isinstance(item, pikepdf.Dictionary) and "/FontName" in item)
        return " ".join(str(font.FontName).replace("-", " ") for font in fonts)


def holds(picture, colour):
    found = picture.getcolors(picture.width * picture.height)
    return any(count > 20 and max(abs(a - b) for a, b in zip(own, colour, strict=True)) < 6 for count, own in found)


@pytest.mark.parametrize("name", LOOK_NAMES)
def test_a_look_gives_each_role_a_colour_of_its_own(name):
    look = look_named(name)
    assert look.colours.keys() == DEFAULT_LOOK.colours.keys()
    assert len(set(look.colours.values())) == len(look.colours)
    assert look.fonts.keys() == DEFAULT_LOOK.fonts.keys()


@pytest.mark.parametrize("name", STYLED)
def test_the_specimen_goes_to_press_in_each_look_with_nothing_to_say(studio, name):
    shutil.copytree(ROOT / "tools" / "specimen", studio.folder)
    game = (studio.folder / "game.yaml").read_text("utf-8")
    studio.write({"game.yaml": game.replace("preset: station", f"preset: {name}")})
    assert list(studio.build(editions=["digital", "press"]).report) == []
    book = Pdf(studio.shelf / "digital/book.pdf")
    assert "Twice a day the sea walks out" in book.text
    assert "chapter 1 the flats" in book.text.casefold()
    fonts = font_names(studio.shelf / "digital/book.pdf")
    assert all(family in fonts for family in look_named(name).fonts.values())
    assert "Chakra" not in fonts
    assert "Other fonts" not in book.pages[1]


def test_zine_needs_only_the_black_plate(studio):
    game = "theme: {preset: zine}\n" + BARE_BOOKLET
    studio.booklet({"chapters/un.yaml": chapter("## Titre\n\n| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |")}, game)
    assert studio.faults(editions=["press"]) == []
    with pikepdf.open(studio.shelf / "press/generic/livre.pdf") as pdf:
        [drawing] = pdf.pages[0].Resources.XObject.values()
        inks = {tuple(map(float, each.operands)) for each in pikepdf.parse_content_stream(drawing, "k K")}
    assert len(inks) > 1
    assert {colour[:3] for colour in inks} == {(0, 0, 0)}


@pytest.mark.parametrize(("name", "language", "word"), [("folio", "de", "Kapitel"), ("zine", "es", "Capítulo")])
def test_a_games_own_keys_css_and_templates_win_over_its_look(studio, name, language, word):
    theme = f'theme: {{preset: {name}, colours: {{accent: "#1e1ec8"}}, fonts: {{title: Chakra Petch}}}}\n'
    opener = '{% extends "bundled/booklet/chapter.html" %}{% block opener %}{{ super() }}<p>Extra</p>{% endblock %}'
    files = {
        "game.yaml": f"format: 1\ntitle: T\nlanguage: {language}\n{theme}{BARE_BOOKLET}",
        "chapters/un.yaml": chapter("## Alpha\n\nBeta."),
        "templates/theme.css": "h2 { color: #c81e1e; font-size: 31pt }",
        "templates/booklet/chapter.html": opener,
    }
    pdf = studio.write(files).pdf("digital/livre.pdf")
    assert f"{word} 1 un extra alpha".casefold() in pdf.pages[0].casefold()
    assert 31 in pdf.type_sizes()
    assert holds(pdf.picture(), RED)
    assert holds(pdf.picture(), BLUE)
    fonts = font_names(studio.shelf / "digital/livre.pdf")
    assert "Chakra" in fonts
    assert look_named(name).fonts["title"] not in fonts


def test_an_unknown_look_is_an_error_with_a_suggestion(studio):
    [fault] = studio.booklet(game="theme: {preset: Folio}\n" + BARE_BOOKLET).check()
    assert (fault.code, fault.span.line) == ("wrong-value", 4)
    assert "folio" in fault.hint


def test_author_isbn_and_pictures_reach_their_pages_and_the_metadata(studio):
    game = """\
author: Du jeu
isbn: 0-306-40615-2
components:
  livre:
    {kind: booklet, title: Livre, size: A6, chapters: [textes/un.md], contents: false, back_image: dos.png,
     page_image: fond.png, author: [A & B, C <D>], isbn: "ISBN-13: 978 0 306 40615 7"}
"""
    files = {
        "textes/un.md": '---\nimage: rouge.png\nalt: Un "ciel" rouge\n---\n# Un\n\nBonjour.\n',
        "textes/rouge.png": picture_file((1000, 400), RED),
        "dos.png": picture_file((1400, 1900), BLUE),
        "fond.png": picture_file((1400, 1900), CREAM),
    }
    pdf = studio.write({"game.yaml": "format: 1\ntitle: Essai\nlanguage: fr\n" + game} | files).pdf("digital/livre.pdf")
    assert ["A & B et C <D>" in page for page in pdf.pages] == [True, True, False, False]
    assert ["ISBN 978-0-306-40615-7" in page for page in pdf.pages] == [False, True, False, True]
    assert [pdf.picture(index).getpixel((2, 580)) for index in (1, 2, 3)] == [CREAM, CREAM, BLUE]
    assert holds(pdf.picture(2), RED)
    with pikepdf.open(studio.shelf / "digital/livre.pdf") as file:
        described = [str(item.Alt) for item in file.objects if isinstance(item, pikepdf.Dictionary) and "/Alt" in item]
        assert 'Un "ciel" rouge' in described
        assert file.docinfo.Author == "A & B et C <D>"
        assert file.open_metadata()["dc:creator"] == ["A & B et C <D>"]
        assert file.open_metadata()["dc:identifier"] == "urn:isbn:9780306406157"


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("9780306406157", None),
        ("isbn 978–0–306–40615–7", None),
        ("0-8044-2957-x", None),
        ("978-0-306-40615-8", "ends in 8, but its other digits give 7"),
        ("0-306-40615-3", "ends in 3, but its other digits give 2"),
        ("978-0-306-4061", "is not an ISBN"),
        ("4006381333931", "is not an ISBN"),
        ("soon", "is not an ISBN"),
    ],
)
def test_an_isbn_is_checked(studio, typed, complaint):
    found = studio.booklet(game=f"isbn: {typed}\n" + BARE_BOOKLET).check()
    assert [complaint in fault.message for fault in found] == ([True] if complaint else [])


@pytest.mark.parametrize(
    ("entry", "codes"),
    [
        ("image: https://example.org/card.png", []),
        ("image:\n  path: /card.png\n  height: 100", []),
        ("image: false", []),
        ("image: /img/card.png", ["file-missing"]),
    ],
)
def test_a_web_sites_image_stops_no_build(studio, entry, codes):
    studio.write({"game.yaml": "format: 1\ntitle: T\nlanguage: en\n" + BARE_BOOKLET})
    found = studio.write({"chapters/un.md": f"---\n{entry}\n---\n# One\n\nHello.\n"}).check()
    assert [(fault.severity, fault.code, fault.span.line) for fault in found] == [("warning", c, 2) for c in codes]


def test_a_missing_picture_of_a_booklet_or_a_yaml_chapter_is_an_error(studio):
    game = BARE_BOOKLET.replace("[un]", "[un], page_image: a.png")
    found = studio.booklet({"chapters/un.yaml": "image: b.png\n" + chapter("Bonjour.")}, game).check()
    assert places(found) == [("chapters/un.yaml", 1, "file-missing"), ("game.yaml", 5, "file-missing")]

"""Icons in text, read back from the pixels and the tags of real PDFs."""

import json
import re

import pikepdf
import pytest
from PIL import Image, ImageDraw

from generator.model.icons import Icon, Icons
from tests.support import MM, PER_MM, Pdf, Studio, box_of, flat, places

GOLD = (224, 160, 32)
NAVY = (16, 32, 128)
HEAD = "format: 1\ntitle: Night {coin} Market\nlanguage: en\n"
BOOK = "  book: {kind: booklet, title: Rules, size: A5, chapters: [one], cover: false, credits: false}\n"
ICONS = """\
icons:
  coin: assets/coin.svg
  gem: assets/gem.svg
  black peak: assets/peak.svg
  lantern: {icon: lamp, alias: ["🏮", "[L]"]}
  life: {icon: heart, colour: "#c00000", alias: "❤️"}
"""


def square(paint):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path {paint}/></svg>'


ASSETS = {
    "assets/coin.svg": square('fill="#e0a020" d="M0 0H10V10H0z"'),
    "assets/gem.svg": square('fill="#102080" d="M0 0H10V10H0z"'),
    "assets/peak.svg": square('d="M5 0 10 10H0z"'),
}


def game(studio, text, icons=ICONS, files=None):
    chapter = "title: One\nblocks:\n  - text: |\n      " + text.replace("\n", "\n      ") + "\n"
    written = {"game.yaml": f"{HEAD}{icons}components:\n{BOOK}", "chapters/one.yaml": chapter}
    return studio.write(ASSETS | written | (files or {}))


def alternatives(path):
    with pikepdf.open(path) as pdf:
        tags = (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/Alt" in each)
        return [str(tag.Alt) for tag in tags]


def baselines(pdf, index, letter):
    """Of each such letter, in millimetres from the top."""
    text = pdf.document[index].get_textpage()
    found = (number for number in range(text.count_chars()) if text.get_text_range(number, 1) == letter)
    return [(pdf.document[index].get_height() - text.get_charbox(number)[1]) / MM for number in found]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {
        "game.yaml": f"{HEAD}{ICONS}values: {{kind: \"'life'\"}}\ncomponents:\n"
        + BOOK.replace("[one]", "[one, two, three]")
        + "  deck: {kind: deck, title: Deck, size: poker, table: cards, icon: gem}\n",
        "chapters/one.yaml": "title: One\nblocks:\n  - text: H a<br>H b<br>H {coin}<br>H d\n",
        "chapters/two.md": "# Two {gem}{Black Peak}\n\n## Gain 2{life} now {#gain}\n\n"
        "Type `{cion}` or \\{coin}, and {1, 2}. Light a 🏮 or a [L], lose ❤ or ❤️ or {{{ kind }}}, a {skull}.\n\n"
        "{{ cards.tea.text }}\n\n\\page\n\nOverleaf.\n",
        "chapters/three.yaml": "title: Three\nblocks:\n  - table: cards\n",
        "tables/cards.yaml": "columns: {title: {}, text: {type: prose}}\nfile: cards.csv\n",
        "tables/cards.csv": "id,title,text\ntea,Tea 🏮 \\{x},Pay {life} but not \\{life}.\n",
    }
    studio = Studio(tmp_path_factory.mktemp("icons")).write(ASSETS | files)
    assert studio.faults(editions=["digital", "tabletop"]) == []
    return studio


@pytest.fixture(scope="module")
def book(built):
    return Pdf(built.shelf / "digital/book.pdf")


def test_an_icon_is_as_tall_as_the_type_stands_on_its_line_and_parts_no_lines(book):
    page = book.folio_of("H a") - 1
    lines = baselines(book, page, "H")[-4:]
    assert [lines[2] - lines[1], lines[3] - lines[2]] == pytest.approx([lines[1] - lines[0]] * 2, abs=0.01)
    _, top, _, bottom = box_of(book.picture(page, PER_MM), GOLD)
    em = 9.5 / MM
    assert bottom - top == pytest.approx(em, abs=0.2)
    assert 0 < bottom - lines[2] < 0.2 * em


def test_only_what_is_meant_as_text_prints_as_text(book):
    assert "Type {cion} or {coin}, and {1, 2}." in book.text
    assert "but not {life}." in book.text
    assert "{x}" in book.text
    assert not re.search("\\[L]|🏮|❤|\u2060|{skull}|{gem}|kind", book.text)


def test_a_screen_reader_says_each_name(built):
    said = alternatives(built.shelf / "digital/book.pdf")
    assert {"coin", "gem", "black peak", "skull"} <= set(said)
    assert said.count("lantern") == 3
    assert said.count("life") == 7


def test_bookmarks_metadata_and_json_have_its_name(built, book):
    titles = [flat(bookmark.get_title()) for bookmark in book.document.get_toc()]
    assert {"Two gem black peak", "Gain 2 life now"} <= set(titles)
    assert book.document.get_metadata_dict()["Title"] == "Night coin Market – Rules"
    saved = " ".join(json.dumps(json.loads(path.read_bytes())) for path in (built.shelf / "tabletop").rglob("*.json"))
    assert "Tea lantern {x}" in saved


def test_on_a_dark_ground_a_black_icon_turns_light_and_a_dark_one_gets_a_plate(book):
    picture = book.picture(book.folio_of("Type {cion}") - 1, PER_MM)
    left, top, right, bottom = box_of(picture, NAVY)

    def brightness(x, y):
        return min(picture.getpixel((round(x * PER_MM), round(y * PER_MM))))

    assert brightness(left - 0.3, (top + bottom) / 2) > 240
    assert brightness(right + 0.78 * (right - left) + 0.6, bottom) > 240
    assert brightness(left, top - 4) < 60


def test_the_contents_and_the_running_head_show_it(book):
    assert box_of(book.picture(book.folio_of("Contents") - 1, PER_MM), NAVY)
    assert box_of(book.picture(book.folio_of("Overleaf") - 1, PER_MM), NAVY)[3] < 16


def test_a_line_never_breaks_between_an_icon_and_its_figure_or_punctuation(studio):
    phrases = ["2 {coin}", "**2**{coin}", "{coin} 2", "({coin})", "{coin}{coin}**.**", "**{coin}**,", "+2 **{coin}**!"]
    lines = (f"{'i' * length} {phrase}" for phrase in phrases for length in range(18, 32))
    css = ".blocks p { width: 25mm; text-align: left; overflow-wrap: normal } .blocks { font-size: 8pt }"
    lines = [line.replace("i" * 6, "iiiii ", 1) for line in lines]
    pdf = game(studio, "\n\n".join(lines), files={"templates/theme.css": css})
    studio.overlooked = {"doubled", "punctuation", "spacing"}
    pdf = pdf.pdf("digital/book.pdf")
    wrapped = 0
    for index in range(pdf.folio_of("iiiii") - 1, len(pdf)):
        page = pdf.document[index]
        text = page.get_textpage()
        marks = [n for n in range(text.count_chars()) if text.get_text_range(n, 1) in "2().,!+"]
        paths = (each.get_bounds() for each in page.get_objects() if each.type == 2)
        icons = [box for box in paths if abs(box[2] - box[0] - 8) < 0.1 and abs(box[3] - box[1] - 8) < 0.1]
        for left, bottom, _, top in (text.get_charbox(number) for number in marks):
            if 50 < bottom < page.get_height() - 50:  # Not the folio.
                assert any(box[1] - 2 < bottom and top < box[3] + 2 and abs(box[0] - left) < 20 for box in icons)
        wrapped += sum(box[0] < min(other[0] for other in icons) + 12 for box in icons)
    assert 10 < wrapped < len(lines)


def test_an_unknown_name_is_an_error_with_a_suggestion(studio):
    [found] = game(studio, "Gain\na {cion}.").check()
    assert (found.code, found.span.line, found.span.column) == ("icon-missing", 5, 9)
    assert found.hint == "did you mean `coin`? To print the braces, write `\\{cion}`."
    [computed] = game(studio, "Gain {{{ 'cion' }}}.").faults()
    assert (computed.code, computed.span.line) == ("icon-missing", 4)


def test_without_the_key_braces_are_text(studio):
    assert "a {skull} or {cion}" in game(studio, "Draw a {skull} or {cion}.", icons="").pdf("digital/book.pdf").text


def test_a_folder_names_its_pictures_and_colour_repaints_one(studio, tmp_path):
    ring = Image.new("RGBA", (200, 100))
    ImageDraw.Draw(ring).rectangle((0, 0, 149, 99), fill=GOLD)
    ring.save(tmp_path / "ring.png")
    files = {"assets/set/Duct Tape.png": (tmp_path / "ring.png").read_bytes()}
    pdf = game(studio, "Take {duct_tape}.", "icons: assets/\n", files).pdf("digital/book.pdf")
    left, top, right, bottom = box_of(pdf.picture(pdf.folio_of("Take") - 1, PER_MM), GOLD)
    assert (right - left) / (bottom - top) == pytest.approx(1.5, abs=0.1)
    icons = "icons:\n  coin: {image: assets/peak.svg, colour: '#102080'}\n"
    icons += "  bar: {image: assets/set/Duct Tape.png, colour: '#00ff00'}\n"
    pdf = game(studio, "Take {coin}{bar}.", icons).pdf("digital/book.pdf")
    picture = pdf.picture(pdf.folio_of("Take") - 1, PER_MM)
    assert box_of(picture, NAVY)[2] < box_of(picture, (0, 255, 0))[0]


def test_each_wrong_declaration_is_reported_once_at_its_line(studio):
    icons = """\
icons:
  coin: assets/con.svg  # expect: file-missing
  a: skul  # expect: icon-missing
  b: {icon: heart, colour: rouge}  # expect: wrong-value
  c: {icon: heart, image: assets/gem.svg, alias: ❤}  # expect: wrong-value
  d: {icon: heart, alias: ❤️}  # expect: repeated-id
  e: {picture: assets/gem.svg}  # expect: unknown-key
  f: [heart]  # expect: wrong-type
  "{g}": heart  # expect: wrong-value
"""
    game(studio, "{coin} {a} {b} {c} {d} {f} ❤", icons)
    assert places(studio.check()) == studio.expected()
    assert [found.code for found in game(studio, "Hello.", "icons: art\n").check()] == ["file-missing"]


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("3VP for the MVP", "3 points for the MVP"),
        ("{W}{w} {W/U} {Level 2}", "W w W/U level 2"),
        ("{ coin }s, {} {a, b} {{coin}", "coin s, {} {a, b} {coin"),
        ("♠\ufe0e ♠\ufe0f ♠", "spade spade spade"),
    ],
)
def test_names_and_aliases_as_people_type_them(text, spoken):
    own = [
        *map(Icon, ("W", "w", "W/U", "level_2", "coin")),
        Icon("points", aliases=("VP",)),
        Icon("spade", aliases=("♠",)),
    ]
    assert Icons(own).spoken(text) == spoken


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ("- {note: Gain {coin}{coin}., tone: tip}", '- {note: "Gain {coin}{coin}.", tone: tip}'),
        ("- {note: Red, class: #ff0000}", '- {note: Red, class: "#ff0000"}'),
    ],
)
def test_what_yaml_misreads_between_brackets_gets_a_hint_that_mends_it(studio, line, mended):
    [found] = game(studio, "Hi.", files={"chapters/one.yaml": f"title: One\nblocks:\n{line}\n- text: Hi.\n"}).check()
    assert (found.span.line, found.hint) == (3, f"put it in quotes: {mended}")


def test_the_checks_of_wording_take_no_icon_for_a_word(studio):
    text = "Gain{coin}s, {coin},{gem} or {coin} {coin}. {gem} is paid: take {coin} take {gem} (🏮).\n\nPay {coin}!"
    assert game(studio, text).check() == []


def test_an_icon_with_no_words_beside_it_shows_on_a_dark_fill(studio):
    layout = """\
layouts:
  dark:
    - {fill: "#101010"}
    - {icon: black peak, box: [5, 5, 10, 10]}
    - {text: "{black peak}", size: 28, box: [5, 25, 30, 15]}
    - {row: [{icon: black peak, size: 28}], box: [5, 45, 30, 15]}
components:
  deck: {kind: deck, title: Deck, size: poker, table: cards, layout: dark}
"""
    files = {"game.yaml": HEAD + ICONS + layout, "tables/cards.yaml": "columns: {title: {}}\nrows: [{title: A}]\n"}
    picture = studio.write(ASSETS | files).pdf("digital/deck.pdf").picture(0)
    for top in (4, 24, 44):
        assert box_of(picture.crop((0, 4 * top, 200, 4 * top + 70)), (255, 255, 255))

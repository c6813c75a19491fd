"""The audit of the finished page: what it finds, what it leaves alone, and how it says so."""

from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from generator.pipeline.preview.session import Preview
from generator.typeset import assembly
from tests.support import BARE_BOOKLET, DECK, HEADER, Pdf, Studio, cards, chapter, needs_profile, picture_file, places

WORDS = "Prenez deux poissons"
AT = "{{ card.text.at }}"


def box(style, content="", attributes=""):
    return f'<div {attributes} style="position: absolute; {style}">{content}</div>'


def text(style=""):
    """The card's own text, on one line of about 30 mm."""
    return box(f"left: 10mm; top: 40mm; white-space: nowrap; {style}", "{{ card.text }}", AT)


def words(content, style="", attributes=""):
    """Words of the template, where the card's text is."""
    return box(f"left: 10mm; top: 40mm; white-space: nowrap; {style}", content, attributes)


def panel(style):
    return box(f"left: 6mm; top: 30mm; width: 50mm; height: 25mm; {style}")


def picture(name, style=""):
    style = f"position: absolute; left: 6mm; top: 30mm; width: 50mm; height: 25mm; {style}"
    return f'<img src="assets/{name}" alt="" style="{style}">'


def drawing(content):
    style = "position: absolute; left: 6mm; top: 30mm; width: 50mm; height: 25mm"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 25" style="{style}">{content}</svg>'


def drawn(attributes="", x=4, y=13, content="Dix points"):
    return f'<text x="{x}" y="{y}" font-size="4" {attributes}>{content}</text>'


def png(image):
    image.save(data := BytesIO(), "PNG")
    return data.getvalue()


def frame():
    image = Image.new("RGBA", (600, 300))
    ImageDraw.Draw(image).rectangle((0, 0, 599, 299), outline="purple", width=20)
    return png(image)


def clouds():
    """A pale photograph with a few dark specks."""
    noise = Image.effect_mandelbrot((600, 300), (-1.5, 0.3, 0.5, 1.3), 30)
    return png(noise.point(lambda level: 255 - level // 2 if level < 200 else 20).convert("RGB"))


SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 25">{}</svg>'
ASSETS = {
    "assets/night.jpg": picture_file((600, 300), (8, 10, 20), "JPEG"),
    "assets/solid.png": picture_file((600, 300), (90, 50, 200)),
    "assets/glaze.png": picture_file((600, 300), (250, 200, 0, 50)),
    "assets/frame.png": frame(),
    "assets/clouds.png": clouds(),
    "assets/blur.svg": SVG.format(
        '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><rect width="50" height="25" filter="url(#f)"/>'
    ),
    "assets/solid.svg": SVG.format('<rect width="50" height="25" fill="#53c"/>'),
    "assets/frame.svg": SVG.format('<rect x="1" y="1" width="48" height="23" fill="none" stroke="#53c"/>'),
}
SIDES = [(x, y) for x in (-0.2, 0, 0.2) for y in (-0.2, 0, 0.2) if x or y]
OUTLINE = "".join(words("{{ card.text }}", f"margin: {y}mm {x}mm") for x, y in SIDES)
APART = text("top: 9mm")
DISC = '<circle cx="8" cy="12" r="7" fill="#223"/>'
DRAFT = "top: 33mm; font-size: 40pt; font-weight: 700;"

FAULTS = {
    "text-covered": {
        "a panel": text() + panel("background: #c33"),
        "a white panel": text() + panel("background: white"),
        "a black panel": text() + panel("background: black"),
        "a nearly opaque panel": text() + panel("background: white; opacity: .93"),
        "a gradient": text() + panel("background: linear-gradient(red, blue)"),
        "a PNG": text() + picture("solid.png"),
        "a JPEG": text() + picture("night.jpg"),
        "an SVG": text() + picture("solid.svg"),
        "a repeated ground": text() + panel("background: url(assets/solid.png) 0 0 / 5mm 5mm"),
        "a dot on two letters": text() + box("left: 20mm; top: 40mm; width: 4mm; height: 4mm; background: red"),
        "a band on half the line": text() + panel("height: 12.5mm; background: #c33"),
        "a thick border": text() + panel("height: 8mm; border-bottom: 8mm solid gold"),
        "a panel raised by z-index": panel("background: #c33; z-index: 1") + text(),
        "a panel on translucent text": text("opacity: .7") + panel("background: #c33"),
        "a panel on turned text": text("transform: rotate(35deg)") + panel("left: 25mm; width: 9mm; background: red"),
        "a panel on the template's words": words("Coût", "top: 45mm") + panel("top: 45mm; background: red") + text(),
        "a panel on unread words": words("12", "", 'aria-hidden="true"') + panel("background: gold") + text(),
        "a panel on most of a title": words("Titre", DRAFT) + panel("width: 31mm; background: red") + text("top: 9mm"),
        "a panel on all of a title": words("Titre", DRAFT) + panel("background: red") + text("top: 9mm"),
        "a panel on outlined text": OUTLINE + text("color: white") + panel("background: #c33"),
        "other text": text() + words("Défaussez une grenouille"),
        "other text, a little lower": text() + words("Défaussez une grenouille", "top: 41mm; color: #c00"),
        "the end of other text": text() + words("Défaussez", "left: 35mm"),
        "a muted label": text() + words("Défaussez une grenouille", "opacity: .5"),
        "a number": text() + words("12", "left: 20mm"),
        "text across": text() + words("Défaussez une carte", "font-size: 14pt; transform: rotate(90deg)"),
        "a large title": text() + words("Titre", DRAFT),
        "a title below": words("Titre", DRAFT) + text(),
        "itself, doubled": words("{{ card.text }}", "margin: .8mm") + text(),
        "its own next line": text("white-space: normal; width: 20mm; line-height: .3"),
        "its own letters": text("letter-spacing: -.35em"),
        "an SVG that is drawn as pixels": text() + picture("blur.svg"),
        "the ground of its own box": box("inset: 0; background: tan", text("z-index: -1")),
        "the words of a drawing": text() + drawing(drawn()),
        "a panel on a drawing's words": drawing(drawn()) + panel("background: red") + APART,
        "a disc on a drawn number": drawing(drawn(content="{{ card.cost }}") + DISC) + APART,
        "a panel on stroked words": drawing(drawn('fill="white" stroke="black" stroke-width=".2"'))
        + panel("background: red")
        + APART,
    },
    "text-invisible": {
        "white on paper": text("color: white"),
        "nearly white": text("color: #f0f0f0"),
        "yellow on paper": text("color: yellow"),
        "black on navy": panel("background: #101828") + text(),
        "black on a dark picture": picture("night.jpg") + text(),
        "the colour of a drawing": picture("solid.svg") + text("color: #53c"),
        "half on a black panel": panel("left: 28mm; width: 25mm; background: black") + text(),
        "the dark end of a gradient": panel("background: linear-gradient(90deg, white, black 45%)") + text(),
        "transparent": text("color: transparent"),
        "nearly transparent": text("color: rgba(0, 0, 0, .06)"),
        "no opacity": text("opacity: 0"),
        "little opacity": text("opacity: .08"),
        "opacity twice": box("opacity: .3", text("opacity: .3")),
        "in another colour space": text("color: oklch(98% 0.01 100)"),
        "a large title": text("color: #f4f4f4; font-size: 20pt; white-space: normal; width: 45mm"),
        "large words that do not print": words("Titre", f"{DRAFT} top: 10mm; color: white") + text(),
        "the template's words": words("Coût", "top: 20mm; color: #fafafa") + text(),
        "an untied title": panel("background: #101828") + words("Titre", "font-size: 22pt") + text("top: 9mm"),
        "half a huge title": panel("width: 26mm; background: black") + words("Titre", DRAFT) + text("top: 9mm"),
        "a slanted ribbon": words("Neuf", "top: 20mm; color: #eee; transform: rotate(45deg)") + text(),
        "a white shadow": words("{{ card.text }}", "margin: .3mm; color: #eee") + text("color: white"),
        "black on an SVG that is drawn as pixels": picture("blur.svg") + text(),
        "white in a drawing": drawing(drawn('fill="white"')) + APART,
        "a drawn number on a dark disc": drawing(DISC + drawn(content="8")) + APART,
    },
    "contrast": {
        "grey": text("color: #aaa"),
        "just too pale": text("color: #999"),
        "translucent": text("opacity: .3"),
        "red on green": panel("background: #070") + text("color: red"),
        "under a veil": text() + panel("background: rgba(255, 255, 255, .7)"),
        "astride the edge of a band": panel("height: 12.4mm; background: black") + text(),
    },
    "text-clipped": {
        "by the left of its box": panel("overflow: hidden").replace("</", text("left: -3mm; top: 5mm") + "</"),
        "by the top of its box": panel("overflow: hidden").replace("</", text("top: -2.5mm") + "</"),
        "turned in its box": panel("overflow: hidden").replace("</", text("top: 3mm; transform: rotate(90deg)") + "</"),
        "by a round box": panel("overflow: hidden; border-radius: 50%").replace("</", text("left: 0; top: 0") + "</"),
        "by a translucent box": panel("overflow: hidden; opacity: .9").replace("</", text("top: -9mm") + "</"),
        "translucent in its box": panel("overflow: hidden").replace("</", text("top: -9mm; opacity: .9") + "</"),
        "by clip": text("clip: rect(0, 12mm, 9mm, 0)"),
        "by its drawing": drawing(drawn(x=40)) + APART,
        "scaled to nothing": text("transform: scale(0)"),
    },
    "safe-zone": {
        "off the left": text("left: -5mm"),
        "off the top": text("top: -3mm"),
        "far away": text("left: -900mm"),
        "beyond all measure": text("transform: translate(1e6px, 1e6px) scale(1e3)"),
        "turned": text("top: 5mm; transform: rotate(-90deg)"),
        "moved": text("transform: translateX(30mm)"),
        "enlarged": text("transform: scale(3)"),
        "skewed": text("top: 80mm; transform: skewY(45deg)"),
        "turned twice": box("left: 0; top: 0; transform: rotate(30deg)", text("transform: rotate(30deg)")),
        "translucent and moved": box("opacity: .9; transform: translateY(46mm)", text("opacity: .9")),
    },
    "text-lost": {"hidden": text("visibility: hidden")},
    "type-size": {"scaled down": text("transform: scale(.3)")},
}

DESIGNS = {
    "on a picture": picture("clouds.png") + text(),
    "light on a dark picture": picture("night.jpg") + text("color: white"),
    "on a gradient": panel("background: linear-gradient(90deg, white, gold)") + text(),
    "on a translucent panel": picture("night.jpg") + panel("background: rgba(255, 255, 255, .8)") + text(),
    "on a panel with a shadow": panel("background: white; box-shadow: 1mm 1mm 2mm black") + text(),
    "on a picture sent behind": text() + picture("night.jpg", "z-index: -1; opacity: .1"),
    "in a PNG frame": text() + picture("frame.png"),
    "in an SVG frame": text() + picture("frame.svg"),
    "in a border": text() + panel("border: 1mm solid black; border-radius: 4mm"),
    "under a glaze": text() + picture("glaze.png"),
    "under a faint picture": text() + picture("solid.svg", "opacity: .15"),
    "under a highlighter": text() + panel("background: rgba(255, 255, 0, .4)"),
    "small, under a glaze": text("font-size: 6pt") + picture("glaze.png"),
    "a watermark below": words("TEST", f"{DRAFT} color: #eee") + text(),
    "a watermark above": text() + words("TEST", f"{DRAFT} opacity: .15; transform: rotate(-30deg)"),
    "a red watermark": text() + words("TEST", f"{DRAFT} color: rgba(200, 0, 0, .35)"),
    "a watermark behind a panel": words("TEST", f"{DRAFT} opacity: .1") + panel("background: white") + text(),
    "a pale one, half behind": words("TEST", f"{DRAFT} color: #eee") + panel("width: 30mm; background: pink") + text(),
    "a watermark apart": text() + words("TEST", f"{DRAFT} top: 10mm; color: #eee"),
    "a watermark off the edge": text() + words("PROTOTYPE", f"{DRAFT} opacity: .1; transform: rotate(-20deg)"),
    "a small watermark": text() + words("prototype", "opacity: .15; transform: rotate(-30deg)"),
    "a small upright watermark": text() + words("prototype", "top: 20mm; opacity: .15", 'aria-hidden="true"'),
    "a cell as a watermark": words("{{ card.cost }}", f"{DRAFT} color: #e8e8e8", "{{ card.cost.at }}") + text(),
    "a drop shadow": words("{{ card.text }}", "margin: .3mm; color: #999") + text(),
    "a long shadow": words("{{ card.text }}", "margin: 1mm; opacity: .3") + text(),
    "white with a shadow": words("{{ card.text }}", "margin: .3mm") + text("color: white"),
    "an outline": OUTLINE + text("color: white"),
    "an outline on a picture": picture("night.jpg") + OUTLINE + text("color: gold"),
    "thickened": words("{{ card.text }}", "margin-left: .1mm") + text(),
    "struck through": text("text-decoration: line-through; text-decoration-thickness: 1mm"),
    "underlined": text("text-decoration: underline overline wavy red"),
    "crossed by a rule": text() + panel("height: 12.4mm; border-bottom: .6pt solid red"),
    "on a rule": panel("height: 12.4mm; border-bottom: .6pt solid black") + text(),
    "tight lines": text("white-space: normal; width: 45mm; font-size: 20pt; line-height: .85"),
    "a number on a symbol": words("■", "top: 8mm; font-size: 40pt")
    + words("3", "left: 15mm; top: 17mm; color: white")
    + text(),
    "on a blank": words("Nom " + "_" * 24) + text("left: 18mm"),
    "pale symbols": words("● ● ●", "top: 20mm; color: #eee") + text(),
    "turned": text("transform: rotate(-90deg)"),
    "upside down": text("transform: rotate(180deg)"),
    "slanted lines": text("white-space: normal; width: 12mm; opacity: .9; transform: rotate(40deg)"),
    "in a round box": box("left: 9mm; top: 9mm; width: 6mm; line-height: 6mm; text-align: center; overflow: hidden;"
                          "border-radius: 50%; background: black; color: white", "12") + text(),
    "just dark enough": text("color: #949494"),
    "a little translucent": text("opacity: .6; font-size: 6pt"),
    "closely set": text("letter-spacing: -.06em"),
    "a drawn number on a disc": drawing(DISC + drawn('fill="white"', content="8")) + APART,
    "drawn lines": drawing(drawn() + drawn('opacity=".8"', y=17) + drawn('transform="rotate(20)"', x=30, y=2)) + APART,
    "drawn with a stroke": drawing(drawn('fill="white" stroke="black" stroke-width=".2"')) + APART,
    "drawn on its stroke": drawing(drawn('fill="white" stroke="black" paint-order="stroke"')) + APART,
    "drawn on a thin stroke": drawing(drawn('fill="white" stroke="black" stroke-width=".25" paint-order="stroke"'))
    + APART,
    "drawn with a shadow": drawing(drawn(x=4.2, y=13.2) + drawn('fill="white"')) + APART,
    "a number drawn with a shadow": drawing(drawn(x=4.1, y=13.1, content="8") + drawn('fill="gold"', content="8"))
    + APART,
    "drawn off the canvas": drawing(drawn(x=60)) + APART,
    "a drawn watermark": text() + drawing('<text y="20" font-size="18" opacity=".15">TEST</text>'),
    "a hidden label": words("Coût", "visibility: hidden") + text(),
}  # fmt: skip
CASES = {f"{code}: {name}": html for code, group in FAULTS.items() for name, html in group.items()} | DESIGNS


def template(front):
    return f'<div class="card" style="width: 63mm; height: 88mm">{{% if card %}}{front}{{% endif %}}</div>'


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    """What is said of each case. They are the cards of one deck, whose faults are kept apart here."""
    fronts = (f"{{% if number == {number} %}}{html}{{% endif %}}" for number, html in enumerate(CASES.values(), 1))
    rows = [f"{{text: {WORDS}, cost: 8}}"] * len(CASES)
    table = cards(*rows, columns="cost: {}").replace("title: {}, ", "")
    studio = Studio(tmp_path_factory.mktemp("audit"))
    studio.deck(table, {"templates/deck/card.html": template("".join(fronts)), **ASSETS})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assembly, "merged", lambda findings: [finding.diagnostic for finding in findings])
        faults = studio.faults()
    assert {fault.span.path for fault in faults} == {"tables/cartes.yaml"}
    return {name: [fault for fault in faults if fault.span.line == line] for line, name in enumerate(CASES, 4)}


@pytest.mark.parametrize("case", [case for case in CASES if case not in DESIGNS])
def test_text_that_cannot_be_read_is_reported_at_its_card(found, case):
    code = case.partition(":")[0]
    assert {(f.code, f.severity) for f in found[case]} == {(code, "warning" if code == "contrast" else "error")}


@pytest.mark.parametrize("case", DESIGNS)
def test_ordinary_design_is_left_alone(found, case):
    assert [fault.message for fault in found[case]] == []


@pytest.mark.parametrize(
    ("case", "ending"),
    [
        ("text-covered: a panel", f"“{WORDS}” lies under a panel"),
        ("text-covered: an SVG", "lies under a picture"),
        ("text-covered: the words of a drawing", "lies under “Dix points”"),
        ("text-covered: a JPEG", "lies under a picture"),
        ("text-covered: other text", "lies under “Défaussez une grenouille”"),
        ("text-invisible: black on navy", "cannot be told from its ground: #000000 on #101828"),
        ("contrast: grey", "has a contrast of 2.3 to 1: #aaaaaa on #ffffff"),
    ],
)
def test_the_message_names_the_cause(found, case, ending):
    assert found[case][0].message.endswith(ending)


def deck(studio, front, count=6, game=DECK, rows=()):
    table = cards(*rows, *(f"{{title: T{n}, text: {WORDS}}}" for n in range(count)))
    title = box("left: 10mm; top: 10mm", "{{ card.title }}", "{{ card.title.at }}")
    return studio.deck(table, {"templates/deck/card.html": template(title + front)}, game)


@pytest.mark.parametrize(
    ("front", "code"),
    [
        (text() + panel("top: 5mm; height: 60mm; background: red"), "text-covered"),
        (text("top: 10mm"), "text-covered"),
        (text("color: white"), "text-invisible"),
        (text("left: 50mm"), "overflow"),
        (text("font-size: 4pt"), "type-size"),
    ],
    ids=["one panel on two texts", "two texts", "colour", "overflow", "size"],
)
def test_one_misplaced_box_is_one_message_that_lists_other_cards(studio, front, code):
    [fault] = deck(studio, front).faults()
    assert (fault.code, fault.span.line) == (code, 4)
    assert "other places)" in fault.message and "also in the card “T1”" in [words for _, words in fault.related]


def test_two_misplaced_boxes_are_two_messages(studio):
    faults = deck(studio, text("left: -3mm") + words("Coût", "top: -2mm")).faults()
    assert [fault.code for fault in faults] == ["safe-zone", "safe-zone"]


def test_a_box_near_the_cut_is_one_warning_until_the_component_sets_its_safe_zone(studio):
    [fault] = deck(studio, text("left: 0.13in")).faults()
    assert (fault.severity, fault.code) == ("warning", "safe-zone") and "(and in 5 other places)" in fault.message
    assert "`safe: 3.6`" in fault.hint
    assert deck(studio, text("left: 0.13in"), game=DECK.replace("}", ", safe: 3.5}")).faults() == []
    [fault] = deck(studio, text("left: 0.13in"), game=DECK.replace("}", ", safe: 0.25in}")).faults()
    assert fault.hint.startswith("keep text 6.35 mm inside")


@pytest.mark.parametrize("safe", ["wide", "-1", "3in", "[3]"])
def test_a_safe_zone_that_is_no_small_measure_is_an_error_at_its_line(studio, safe):
    [fault] = deck(studio, text(), game=DECK.replace("}", f", safe: {safe}}}")).check()
    assert (fault.severity, fault.span.path, fault.span.line) == ("error", "game.yaml", 5)


@needs_profile
def test_the_generic_factory_file_follows_the_components_safe_zone(studio):
    deck(studio, text("left: 3mm"), count=1, game=DECK.replace("}", ", safe: 3}"))
    assert studio.faults(editions=["press"]) == []


COVERED = text() + panel("background: red")
WAIVED = f"{{title: Secret, text: {WORDS}, waive: {{code: text-covered, reason: À gratter.}}}}"


def test_a_waiver_on_a_row_accepts_that_card_alone(studio):
    deck(studio, COVERED, count=1, rows=[WAIVED])
    assert studio.check() == []
    assert places(studio.faults()) == [("tables/cartes.yaml", 5, "text-covered")]


def test_a_waiver_holds_through_rebuilds_and_the_fault_returns_without_it(studio):
    deck(studio, COVERED, count=0, rows=[WAIVED])
    assert studio.faults() == []
    again = studio.write({"notes.txt": "Rien."}).build(only=["cartes"])
    assert (again.reused, list(again.report)) == (["cartes"], [])
    deck(studio, COVERED, count=0, rows=[f"{{title: Secret, text: {WORDS}}}"])
    assert [fault.code for fault in studio.faults()] == ["text-covered"]


def test_only_a_build_reports_a_waiver_that_no_page_needs(studio):
    deck(studio, text(), count=0, rows=[WAIVED])
    assert studio.check() == []
    assert places(studio.faults()) == [("tables/cartes.yaml", 4, "waiver-unused")]
    assert places(studio.faults(only=["cartes"])) == [("tables/cartes.yaml", 4, "waiver-unused")]


def test_a_waiver_on_a_component_can_name_its_words(studio):
    game = DECK.replace("}", ", waive: {code: text-invisible, words: [Coût], reason: Encre sympathique.}}")
    secret = words("Coût", "top: 20mm; color: white; text-transform: uppercase")
    assert deck(studio, text() + secret, count=2, game=game).faults() == []
    [fault] = deck(studio, text("color: white") + secret, count=2, game=game).faults()
    assert WORDS in fault.message


def test_faint_colours_of_the_theme_are_one_warning_which_one_waiver_accepts(studio):
    theme = 'theme: {colours: {ink: "#aaaaaa"}}\n'
    assert [(fault.code, fault.span.line) for fault in studio.booklet(game=theme + BARE_BOOKLET).faults()] == [
        ("contrast", 4)
    ]
    assert studio.booklet(game=theme + "waive: {code: contrast, reason: Voulu.}\n" + BARE_BOOKLET).faults() == []


NOTE = "  - note: Attention au chien.\n"
STICKER = ".note { position: relative } .note::after { content: ''; position: absolute; inset: 0; background: red }"


def test_a_fault_in_a_book_is_at_its_block_where_it_can_be_waived(studio):
    files = {"chapters/un.yaml": chapter("Bonjour.") + NOTE, "templates/theme.css": STICKER}
    assert places(studio.booklet(files, BARE_BOOKLET).faults()) == [("chapters/un.yaml", 5, "text-covered")]
    waived = chapter("Bonjour.") + NOTE + "    waive: {code: text-covered, reason: À gratter.}\n"
    assert studio.write({"chapters/un.yaml": waived}).faults() == []


def test_running_heads_are_audited_and_reported_once(studio):
    css = "@page { @bottom-center { content: 'Jeu de test'; color: white } }"
    files = {"chapters/un.yaml": chapter("Un.") + "  - {text: Deux., new_page: true}\n", "templates/theme.css": css}
    [fault] = studio.booklet(files, BARE_BOOKLET).faults()
    assert fault.code == "text-invisible" and "“Jeu de test”" in fault.message


def test_footnotes_are_left_alone_and_are_audited(studio):
    paragraphs = "\n\n".join(f"Le passage {n} a une note.*Voici la note {n}.*" for n in range(24))
    css = "em { float: footnote } @page { @footnote { border-top: .5pt solid; padding-top: 1mm; background: white } }"
    studio.booklet({"chapters/un.yaml": chapter(paragraphs), "templates/theme.css": css}, BARE_BOOKLET)
    assert studio.overlooking("missing-space").faults() == []
    assert Pdf(studio.shelf / "digital/livre.pdf").text.count("Voici la note") == 24
    studio.write({"templates/theme.css": css.replace("white", "black")})
    assert [fault.code for fault in studio.faults()] == ["text-invisible"]


def test_a_markdown_footnote_that_cannot_be_read_is_reported_at_its_own_line(studio):
    css = "@page { @footnote { background: black } }"
    files = {"un.md": "# Un\n\nUn passage[^a].\n\n[^a]: Voici la note.\n", "templates/theme.css": css}
    studio.write(files | {"game.yaml": HEADER + BARE_BOOKLET.replace("[un]", "[un.md]")})
    assert places(studio.faults()) == [("un.md", 5, "text-invisible")]


@pytest.mark.parametrize("style", ["float: left; font-size: 3em; line-height: .85", "font-size: 2em"])
def test_a_large_initial_stands_clear_of_its_paragraph(studio, style):
    paragraph = "Le vent tourne au nord, la pluie tombe sur la mer et le bateau rentre au port avant la fin de la nuit."
    files = {"chapters/un.yaml": chapter(paragraph), "templates/theme.css": f".blocks p::first-letter {{ {style} }}"}
    assert studio.booklet(files, BARE_BOOKLET).faults() == []


def test_a_stylesheet_may_replace_the_numbers_of_a_list(studio):
    css = ".blocks ol { list-style: none } .blocks li::before { content: 'Étape' }"
    files = {"chapters/un.yaml": chapter("1. Piochez.\n2. Jouez."), "templates/theme.css": css}
    printed = studio.booklet(files, BARE_BOOKLET).pdf("digital/livre.pdf").text
    assert printed.count("Étape") == 2 and "2." not in printed


def test_a_card_that_lies_over_the_next_column_is_an_error_at_the_block_that_it_hides(studio):
    sheet = f"""\
  aide:
    kind: sheet
    title: Aide
    size: A5
    sides:
      - columns: 2
        blocks:
          - card: cartes.a
          - {{text: {WORDS} puis rejouez., new_page: true}}
"""
    css = ".specimen .miniature { position: relative; left: 30mm }"
    studio.deck(cards("{id: a, title: Gué}"), {"templates/theme.css": css}, DECK + sheet)
    [fault] = studio.faults(only=["aide"])
    assert (fault.code, fault.span.path, fault.span.line) == ("text-covered", "game.yaml", 14)
    assert [span.path for span, _ in fault.related] == ["tables/cartes.yaml"]


def test_the_cards_of_a_fan_on_a_box_may_cover_one_another(studio):
    shown = "  boite: {kind: box, title: Boîte, size: 130x220x40mm, cards: [cartes.a, cartes.b, cartes.c]}\n"
    studio.deck(
        cards(*(f"{{id: {name}, title: Carte, text: {WORDS} et rejouez.}}" for name in "abc")), game=DECK + shown
    )
    assert studio.faults(only=["boite"]) == []


def test_bundled_covers_can_be_read_on_a_white_photograph(studio):
    game = """\
subtitle: Un jeu
components:
  livre: {kind: booklet, title: Livre, subtitle: Tome 1, size: A6, chapters: [un], image: assets/neige.png}
  ecran: {kind: gm-screen, title: Écran, size: A6, image: assets/neige.png, panels: [{blocks: [{text: Un.}]}]}
  boite: {kind: box, title: Boîte, image: assets/neige.png, badges: [{icon: fire, text: Chaud}]}
"""
    studio.booklet({"assets/neige.png": picture_file((90, 120), (255, 255, 255))}, game)
    assert studio.overlooking("image-resolution").faults() == []


def test_a_proof_shows_the_fault(studio):
    assert [fault.code for fault in deck(studio, COVERED, count=1).faults(editions=["proof"])] == ["text-covered"]
    assert "lies under a panel" in Pdf(studio.shelf / "proof/cartes.pdf").text


def test_the_preview_audits_what_is_new_and_remembers_the_rest(studio):
    def said():
        preview.reload()
        return places(list(preview.views("cartes"))[-1].diagnostics)

    front = text() + "{% if card.title.value == 'Caché' %}" + panel("background: red") + "{% endif %}"
    preview = Preview(deck(studio, front, count=2, rows=["{title: Vu, text: Oui.}"]).folder)
    assert said() == []
    deck(studio, front, count=2, rows=["{title: Caché, text: Oui.}"])
    assert said() == said() == [("tables/cartes.yaml", 4, "text-covered")]
    deck(studio, front, count=2, rows=[WAIVED.replace("Secret", "Caché")])
    assert said() == []


def test_hundreds_of_paragraphs_in_one_pile_are_one_error(studio):
    pile = "".join(words(f"Ligne {number}") for number in range(300))
    assert [fault.code for fault in deck(studio, pile + text("top: 60mm"), count=1).faults()] == ["text-covered"]

"""An author's fonts, made here from the bundled ones."""

import pickle
import re
from functools import cache
from io import BytesIO

import pikepdf
import pytest
from fontTools import subset, varLib
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

from generator import pipeline
from generator.fonts.bundled import font, text_width
from tests.support import BOOKLET, DECK, Pdf, cards, needs_profile, places

LETTERS = "".join(map(chr, range(32, 127))) + "éôÉ"
FORMATS = ("ttf", "otf", "woff", "woff2")


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def as_bytes(made):
    made.save(data := BytesIO())
    return data.getvalue()


@cache
def _small():
    made, cutter = (
        TTFont(font("Chakra Petch").path),
        subset.Subsetter(subset.Options(layout_features=[], hinting=False)),
    )
    cutter.populate(text=LETTERS)
    cutter.subset(made)
    return as_bytes(made)


def face(family="Grimoire", weight=400, italic=False, advance=600, rights=0, width=5):
    """All its letters have one advance, so the width of a word on the page tells which face printed it."""
    made = TTFont(BytesIO(_small()))
    builder = FontBuilder(font=made)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": f"F{weight}{italic}{advance}"})
    builder.setupHorizontalMetrics({name: (advance, made["hmtx"][name][1]) for name in made.getGlyphOrder()})
    metrics = made["OS/2"]
    metrics.usWeightClass, metrics.usWidthClass, metrics.fsType, metrics.fsSelection = (
        weight,
        width,
        rights,
        int(italic),
    )
    made["head"].macStyle = 2 * italic
    return made


def in_format(made, suffix):
    if suffix == "otf":
        shapes, strings = made.getGlyphSet(), {}
        for name in made.getGlyphOrder():
            shapes[name].draw(pen := T2CharStringPen(shapes[name].width, shapes))
            strings[name] = pen.getCharString()
        del made["glyf"], made["loca"]
        builder = FontBuilder(font=made)
        builder.isTTF = False
        builder.setupCFF("Grimoire", {}, strings, {})
        builder.setupMaxp()
    made.flavor = suffix if suffix.startswith("woff") else None
    return as_bytes(made)


def variable():
    """An advance of 500 at weight 300, to 1100 at 900."""
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="Weight", tag="wght", minimum=300, default=300, maximum=900)
    for weight in (300, 900):
        space.addSourceDescriptor(font=face(weight=weight, advance=weight + 200), location={"Weight": weight})
    return as_bytes(varLib.build(space)[0])


def family(suffix="ttf"):
    styles = {"r": {}, "b": {"weight": 700, "advance": 800}, "i": {"italic": True, "advance": 500}}
    return {f"assets/fonts/{name}.{suffix}": in_format(face(**style), suffix) for name, style in styles.items()}


def deck(studio, files, text="vvvv **yyyy** *zzzz*", role="text"):
    return studio.deck(cards(f"title: Titre\ntext: {text}"), files, f"theme: {{fonts: {{{role}: Grimoire}}}}\n" + DECK)


def advance_of(pdf, letter, points=9.5):
    """In thousandths of an em."""
    text = pdf.document[0].get_textpage()
    first = text.get_text_range().index(letter * 4)
    return round((text.get_charbox(first + 3)[0] - text.get_charbox(first)[0]) / 3 / points * 1000, -1)


def embedded(path):
    with pikepdf.open(path) as pdf:
        described = (item for item in pdf.objects if isinstance(item, pikepdf.Dictionary) and "/FontName" in item)
        return {str(item.FontName).partition("+")[2]: "/FontFile2" in item for item in described}


@pytest.mark.parametrize("suffix", FORMATS)
def test_each_style_prints_in_its_own_file(studio, suffix):
    pdf = deck(studio, family(suffix)).pdf("digital/cartes.pdf")
    assert [advance_of(pdf, letter) for letter in "vyz"] == [600, 800, 500]
    assert embedded(studio.shelf / "digital/cartes.pdf")["Grimoire"]
    assert min(pdf.picture().crop((20, 88, 52, 112)).convert("L").getextrema()) < 60


def test_a_variable_font_is_cut_at_each_weight_asked_for(studio):
    css = {"templates/theme.css": "em { font-style: normal; font-weight: 900 }"}
    studio = deck(studio, {"assets/g.ttf": variable(), "assets/i.ttf": as_bytes(face(italic=True))} | css)
    pdf = studio.pdf("digital/cartes.pdf")
    assert [advance_of(pdf, letter) for letter in "vyz"] == [600, 900, 1100]
    font_set = pickle.loads(pickle.dumps(pipeline.check(studio.folder)[0].font_set))
    assert text_width("ab", font_set.font("Grimoire", 700)) == pytest.approx(1.8)


@needs_profile
def test_opentype_reaches_a_press_that_only_takes_pdf_x_1a(studio):
    assert deck(studio, family("otf")).faults(editions=[], printers=["drivethrucards"]) == []
    fonts = embedded(studio.shelf / "press/drivethrucards/cartes.pdf")
    assert "Grimoire-Bold" in fonts and all(fonts.values())


def test_a_changed_font_is_typeset_again_and_kept_with_the_html(studio):
    assert deck(studio, family()).build(keep_html=True).made == ["cartes"]
    assert studio.build(keep_html=True).reused == ["cartes"]
    studio.write({"assets/fonts/r.ttf": (wider := as_bytes(face(advance=700)))})
    assert studio.build(keep_html=True).made == ["cartes"]
    assert advance_of(Pdf(studio.shelf / "digital/cartes.pdf"), "v") == 700
    addresses = re.findall(r'url\("(art/\w+\.ttf)"', (studio.shelf / "html/cartes.html").read_text("utf-8"))
    assert wider in [(studio.shelf / "html/cartes" / address).read_bytes() for address in addresses]


def test_svg_text_diagrams_and_credits_use_it(studio):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 9">'
    svg += '<text y="7" font-size="3" font-family="Runes">Vu</text></svg>'
    wide = {
        f"assets/{n}.ttf": as_bytes(face(advance=1100, **style))
        for n, style in enumerate([{}, {"weight": 700}, {"italic": True}])
    }
    files = wide | {
        "assets/runes.ttf": as_bytes(face("Runes")),
        "assets/a.svg": svg,
        "chapters/un.yaml": "title: Un\nblocks:\n  - diagram: d\n  - image: assets/a.svg\n",
        "diagrams/d.yaml": "title: D\nnodes:\n  a: {title: A, text: un texte qui prend bien de la place ici, next: b}\n"
        "  b: {title: B, next: c}\n  c: {title: C, end: true}\ngrid: a b c\n",
    }
    game = "theme: {fonts: {text: Grimoire}}\n" + BOOKLET.replace("[un]", "[un], cover: false")
    assert list(studio.booklet(files, game).build().report) == []  # Not even shrunk: its box was measured for it.
    assert "Runes" in embedded(studio.shelf / "digital/livre.pdf")
    assert "Autres polices : Grimoire." in Pdf(studio.shelf / "digital/livre.pdf").text


def test_a_download_with_every_format_and_width_gives_one_face_of_each(studio):
    narrow = {"assets/a-condensed.ttf": as_bytes(face(width=3, advance=300)), "assets/a.ttf": variable()}
    font_set = pipeline.check(deck(studio, family() | family("woff2") | narrow).folder)[0].font_set
    assert [(font.family, font.weight, font.name.rpartition("/")[2]) for font in font_set.own] == [
        ("Grimoire", 400, "r.ttf"),
        ("Grimoire", 400, "i.ttf"),
        ("Grimoire", 600, "a.ttf"),
        ("Grimoire", 700, "b.ttf"),
        ("Grimoire Condensed", 400, "a-condensed.ttf"),
    ]


def test_text_needs_a_bold_and_an_italic_and_titles_do_not(studio):
    [fault] = deck(studio, {"assets/r.ttf": as_bytes(face())}).check()
    assert (fault.code, fault.severity, fault.span.line) == ("font-style", "warning", 4)
    assert "no bold and no italic" in fault.message
    assert deck(studio, {}, role="title").faults() == []


def test_a_letter_from_another_font_is_a_warning_and_one_from_none_an_error(studio):
    [fault] = deck(studio, family(), "Un cœur → une sœur.").faults()
    assert places([fault]) == [("tables/cartes.yaml", 5, "glyph-borrowed")] and "`œ`" in fault.message
    assert [fault.code for fault in deck(studio, {}, "Une ⚔.").check()] == ["glyph-missing"]
    symbols = face("Signes")
    for table in symbols["cmap"].tables:
        table.cmap = {ord("⚔"): "x"}
    assert "⚔" in studio.write({"assets/signes.ttf": as_bytes(symbols)}).pdf("digital/cartes.pdf").text


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_damaged_font_is_one_error(studio, suffix):
    whole = in_format(face(), suffix)
    for data in (b"", b"<html>Not found</html>", whole[:40], whole[: len(whole) // 2], whole[:-200]):
        [fault] = deck(studio, {f"assets/r.{suffix}": data}).check()
        assert (fault.span.path, fault.code, fault.severity) == (f"assets/r.{suffix}", "font-unreadable", "error")


@pytest.mark.parametrize(("rights", "refused"), [(0x2, True), (0x100, True), (0x200, True), (0x4, False), (0x8, False)])
def test_a_font_that_forbids_embedding_is_refused(studio, rights, refused):
    faults = deck(studio, {"assets/r.ttf": as_bytes(face(rights=rights))}, role="title").check()
    assert places(faults) == [("assets/r.ttf", 1, "font-licence")] * refused


def test_an_unusable_font_does_not_stop_a_game_that_prints_in_none_of_its_own(studio):
    [fault] = studio.deck(cards("title: A"), {"assets/r.ttf": b"no"}).check()
    assert (fault.code, fault.severity) == ("font-unreadable", "warning")


def test_a_misspelt_family_is_matched_with_the_files(studio):
    [fault] = deck(studio, {"assets/r.ttf": as_bytes(face("Grimoires"))}).check()
    assert (fault.code, fault.hint) == ("font-missing", "did you mean `Grimoires`?")

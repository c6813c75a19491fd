"""Right-to-left text and colour fonts. The fonts are made here: every letter is a square."""

from io import BytesIO

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.DefaultTable import DefaultTable

from tests.support import BARE_BOOKLET, MM, chapter

HEBREW = "אבגדהוזח"
ARABIC = "دذر"
DIE = "🎲"


def square(side):
    pen = TTGlyphPen(None)
    if side:
        pen.moveTo((0, 0))
        for corner in ((0, side), (side, side), (side, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def squares(characters, weight=400, italic=False, side=500):
    names = {ord(character): f"u{ord(character):X}" for character in characters}
    glyphs = {".notdef": square(0), "layer": square(800)} | {name: square(side) for name in names.values()}
    if len(characters) > 1:
        names[ord(" ")] = "space"
        glyphs["space"] = square(0)
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (800, 0)))
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    builder.setupNameTable({"familyName": "Carrés", "styleName": "Regular", "psName": f"C{weight}{italic}"})
    builder.setupOS2(fsType=0, usWeightClass=weight, fsSelection=int(italic))
    builder.setupPost()
    builder.font["head"].macStyle = 2 * italic
    return builder


def saved(builder):
    data = BytesIO()
    builder.save(data)
    return data.getvalue()


FAMILY = {
    "assets/r.ttf": saved(squares(HEBREW + ARABIC)),
    "assets/b.ttf": saved(squares(HEBREW + ARABIC, weight=700)),
    "assets/i.ttf": saved(squares(HEBREW, italic=True)),
}


def lines_from_the_left(pdf, index=0):
    """The characters of each line of a page as they lie on the paper, with no spaces."""
    text = pdf.document[index].get_textpage()
    lines = {}
    for number in range(text.count_chars()):
        character = chr(pypdfium2.raw.FPDFText_GetUnicode(text, number))
        left, bottom, _, top = text.get_charbox(number)
        if character.strip() and left < 135 * MM:  # The thumb tab lies beyond.
            middle = (bottom + top) / 2
            line = next((height for height in lines if abs(height - middle) < 6), middle)
            lines.setdefault(line, []).append((left, character))
    return ["".join(character for _, character in sorted(lines[line])) for line in sorted(lines, reverse=True)]


def test_markup_does_not_change_the_order_of_right_to_left_text(studio):
    expected = {
        "Un אב גד הו fin": "Unוהדגבאfin",
        "Deux אב **גד** הו fin": "Deuxוהדגבאfin",
        "Trois **mots אב** *גד 12* הו, **puis** זח": "Troismotsוה12דגבא,puisחז",
        "אב **גד** הו.": ".והדגבא",
        "Quatre د **ذ** *ر* fin": "Quatreرذدfin",
    }
    studio.booklet(FAMILY | {"chapters/un.yaml": chapter("\n\n".join(expected))}, BARE_BOOKLET)
    lines = lines_from_the_left(studio.pdf("digital/livre.pdf"))
    assert lines[2:7] == list(expected.values())


def test_a_phrase_that_runs_over_lines_reads_from_the_right_on_each(studio):
    text = "Début " + " ".join(["אבג **דה** וזח"] * 12) + " fin"
    studio.booklet(FAMILY | {"chapters/un.yaml": chapter(text)}, BARE_BOOKLET)
    lines = lines_from_the_left(studio.pdf("digital/livre.pdf"))[2:-1]
    read = "".join(letter for line in lines for letter in reversed(line) if letter in HEBREW)
    assert len(lines) > 2 and read == HEBREW * 12


def test_a_link_moves_with_its_word(studio):
    text = "[א](https://example.org) בגדהוזח בגדהוזח"
    studio.booklet(FAMILY | {"chapters/un.yaml": chapter(text)}, BARE_BOOKLET)
    page = studio.pdf("digital/livre.pdf").document[0]
    words = page.get_textpage()
    start, _ = words.search("א").get_next()
    left, bottom, right, top = words.get_charbox(start)
    assert pypdfium2.raw.FPDFLink_GetLinkAtPoint(page, (left + right) / 2, (bottom + top) / 2)


def bitmaps():
    builder = squares(DIE)
    del builder.font["glyf"], builder.font["loca"]
    builder.font.recalcBBoxes = False
    builder.font["CBDT"] = DefaultTable("CBDT")
    builder.font["CBDT"].data = b"\0\3\0\0"
    return saved(builder)


def layers(version):
    builder = squares(DIE, side=0)
    builder.setupCPAL([[(1, 0, 0, 1)]])
    paint = {"Format": 10, "Glyph": "layer", "Paint": {"Format": 2, "PaletteIndex": 0, "Alpha": 1}}
    builder.setupCOLR({"u1F3B2": paint if version else [("layer", 0)]})
    return saved(builder)


@pytest.mark.parametrize(
    ("data", "cause"), [(bitmaps(), "bitmaps"), (layers(0), "layers"), (layers(1), "layers")], ids=["CBDT", "v0", "v1"]
)
def test_a_colour_font_that_cannot_print_is_named_for_what_it_is(studio, data, cause):
    studio.booklet({"assets/emoji.ttf": data, "chapters/un.yaml": chapter(f"Lancez {DIE}.")}, BARE_BOOKLET)
    faults = {fault.code: fault for fault in studio.check()}
    assert f"is a colour font made of {cause}" in faults["font-unreadable"].message
    assert faults["glyph-missing"].severity == "error"


def test_a_colour_font_of_svg_drawings_prints(studio):
    builder = squares(DIE, side=0)
    drawing = '<rect id="glyph2" y="-800" width="800" height="800" fill="#f00"/>'
    builder.font["SVG "] = newTable("SVG ")
    builder.font["SVG "].docList = [(f'<svg xmlns="http://www.w3.org/2000/svg">{drawing}</svg>', 2, 2)]
    studio.booklet({"assets/emoji.ttf": saved(builder), "chapters/un.yaml": chapter(f"Lancez {DIE}.")}, BARE_BOOKLET)
    picture = studio.pdf("digital/livre.pdf").picture()
    assert (255, 0, 0) in {colour for _, colour in picture.getcolors(picture.width * picture.height)}

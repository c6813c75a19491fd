"""Copies the pinned games, runs the command and reads PDFs, with no help from the engine."""

import json
import os
import re
import shutil
import subprocess
import sys
import unicodedata
import zipfile
from pathlib import Path

import openpyxl
import pypdfium2
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

HERE = Path(__file__).parent
GAMES = HERE / "games"
COMMAND = [sys.executable, "-m", "generator"]
ENVIRONMENT = {"PYTHONPATH": str(HERE.parent.parent), "PYTHONIOENCODING": "utf-8"}

ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
ODS_MANIFEST = f"""<?xml version="1.0" encoding="UTF-8"?>
<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" manifest:version="1.2">
<manifest:file-entry manifest:full-path="/" manifest:media-type="{ODS_TYPE}"/>
<manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/>
</manifest:manifest>"""
ODS_CONTENT = (
    '<?xml version="1.0" encoding="UTF-8"?>'
    '<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"'
    ' xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"'
    ' xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0" office:version="1.2">'
    '<office:body><office:spreadsheet><table:table table:name="Flags"><table:table-row>'
    '<table:table-cell office:value-type="string"><text:p>Flag</text:p></table:table-cell>'
    '<table:table-cell office:value-type="string"><text:p>Hoists</text:p></table:table-cell>'
    "</table:table-row><table:table-row>"
    '<table:table-cell office:value-type="string"><text:p>Blue Peter</text:p></table:table-cell>'
    '<table:table-cell office:value-type="float" office:value="3"><text:p>3</text:p></table:table-cell>'
    "</table:table-row></table:table></office:spreadsheet></office:body></office:document-content>"
)


def copy_game(name, parent):
    """Copy a pinned game into a folder, and add its binary files."""
    folder = parent / name
    shutil.copytree(GAMES / name, folder)
    if name == "harbour":
        write_xlsx(folder / "tables/stores.xlsx")
        write_ods(folder / "tables/flags.ods")
        write_font(folder / "assets/blocks.ttf")
        for suffix in ("png", "jpg", "webp"):
            Image.new("RGB", (400, 200), "#b02a18").save(folder / f"assets/buoy.{suffix}")
    return folder


def write_xlsx(path):
    workbook = openpyxl.Workbook()
    old = workbook.active
    old.title = "Last year"
    old.append(["id", "Ware", "Price", "Duty"])
    old.append(["tar", "Pine tar", 1, 1])
    prices = workbook.create_sheet("Prices")
    prices.append(["id", "Ware", "Price", "Duty"])
    prices.append(["tar", "Pine tar", 14, 0.25])
    prices["D2"].number_format = "0%"
    workbook.save(path)


def write_ods(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", ODS_TYPE)
        archive.writestr("META-INF/manifest.xml", ODS_MANIFEST)
        archive.writestr("content.xml", ODS_CONTENT)


def write_font(path):
    """Write the family Harbour Blocks, in which the letters of BUOY are rectangles."""
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    pen.lineTo((50, 700))
    pen.lineTo((550, 700))
    pen.lineTo((550, 0))
    pen.closePath()
    names = [".notdef", *"BUOY"]
    font = FontBuilder(1000)
    font.setupGlyphOrder(names)
    font.setupCharacterMap({ord(letter): letter for letter in "BUOY"})
    font.setupGlyf(dict.fromkeys(names, pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys(names, (600, 50)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Harbour Blocks", "styleName": "Regular", "psName": "HarbourBlocks"})
    font.setupOS2(fsType=0, sTypoAscender=800, sTypoDescender=-200, usWinAscent=800, usWinDescent=200)
    font.setupPost()
    font.save(path)


def edit(path, old, new):
    """Replace words that a file holds once, and return their line."""
    text = path.read_text("utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), "utf-8")
    return text.partition(old)[0].count("\n") + 1


def run(*arguments, cwd, status=0, **variables):
    """Run `boxwright`, require that exit status, and return its standard output."""
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | ENVIRONMENT | variables,
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == status, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
    return result.stdout


def read_json(path):
    return json.loads(path.read_text("utf-8"))


def page_texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_range() for page in document]


def pdf_text(path):
    return "\n".join(page_texts(path))


def page_size(path):
    """The width and height of the first page, in millimetres."""
    with pypdfium2.PdfDocument(path) as document:
        return tuple(points * 25.4 / 72 for points in document[0].get_size())


def squeeze(text):
    """Drop what a design may choose: case, spaces, line ends and hyphenation."""
    return re.sub(r"[\s\x02\ufffe\u00ad\u2010\u2060\u200b-]", "", unicodedata.normalize("NFKC", text)).casefold()


def missing(phrases, text):
    """The phrases that a text lacks. They are given with ` | ` or a line end between them."""
    squeezed = squeeze(text)
    wanted = [phrase.strip() for phrase in re.split(r" \| |\n", phrases)]
    return [phrase for phrase in wanted if squeeze(phrase) not in squeezed]

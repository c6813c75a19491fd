"""A marker is planted in every private place of a game, and searched for in everything that is built from it."""

import base64
import re
import zipfile
from io import BytesIO

import openpyxl
import pikepdf
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font
from PIL import Image, ImageCms, PngImagePlugin

from tests.support import Pdf, Studio, needs_profile, tree

# In the files below, <name> stands for that marker.
MARKERS = {
    "folder": "the path to the game's folder",
    "output": "the path to the output folder",
    "review": "a `review` remark on a chapter, a block or a row",
    "waiver": "the reason of a waiver",
    "yamlcomment": "a comment in YAML",
    "jinjacomment": "a template's own comment",
    "htmlcomment": "an HTML comment in a template",
    "csscomment": "a comment in CSS",
    "hiddencolumn": "a hidden column",
    "hiddenfirst": "a hidden column that comes first, in a deck and through a `ref`",
    "prosecomment": "<!-- --> in prose",
    "filename": "the name of a picture's file or folder",
    "exif": "EXIF, in a picture on a card or in a chapter",
    "xmp": "XMP, likewise",
    "jpegcomment": "a JPEG comment, likewise",
    "icc": "the text of a colour profile, likewise",
    "pngtext": "a PNG's text, likewise",
    "cssexif": "EXIF, in a picture that CSS, a template or an SVG loads",
    "cssxmp": "XMP, likewise",
    "cssjpegcomment": "a JPEG comment, likewise",
    "cssicc": "the text of a colour profile, likewise",
    "csspngtext": "a PNG's text, likewise",
    "svgmetadata": "an SVG's metadata",
    "svgcomment": "a comment in an SVG",
    "svginkscape": "Inkscape's attributes",
    "svglayer": "text in a hidden layer of an SVG",
    "struckword": "a word struck out in a workbook's cell",
    "struckrow": "a row struck out",
    "cellcomment": "a comment on a cell",
    "hiddensheet": "a hidden sheet",
    "bookauthor": "the author in a workbook's properties",
    "undeclared": "a column that the table does not declare",
}

FILES = {
    "game.yaml": """
        format: 1  # <yamlcomment>
        title: Essai
        language: fr
        values: {vie: 3}
        checks:
          - {require: vie > 5, waive: {reason: <waiver>}}
        theme: {logo: assets/<filename>/<filename>.svg}
        components:
          livre: {kind: booklet, title: Livre, size: A6, chapters: [un], contents: false}
          cartes: {kind: deck, title: Cartes, size: 63x88mm, table: cartes}
          roles: {kind: deck, title: Rôles, size: 63x88mm, table: roles}
          classeur: {kind: deck, title: Classeur, size: 63x88mm, table: classeur}
        """,
    "chapters/un.yaml": """
        title: Un
        review: <review>
        blocks:
          # <yamlcomment>
          - text: |
              Bonjour <!-- <prosecomment> --> à tous.

              <!--
              <prosecomment>
              -->
            review: <review>
          - image: assets/<filename>/<filename>.png
          - image: assets/<filename>/<filename>.svg
          - table: roles
          - table: classeur
        """,
    "tables/cartes.yaml": """
        title: Cartes
        columns:
          title: {}
          text: {type: prose}
          image: {}
          role: {label: Rôle, type: ref, table: roles}
          notes: {hidden: true}
        rows:
          - title: Gant
            text: Perdu <!-- <prosecomment> --> ici.
            image: assets/<filename>/<filename>.jpg
            role: valet
            notes: <hiddencolumn>
            review: <review>
        """,
    "tables/roles.yaml": """
        title: Rôles
        columns: {secret: {hidden: true}, nom: {label: Nom}, notes: {hidden: true}}
        rows:
          - {id: valet, secret: <hiddenfirst>, nom: Valet, notes: <hiddencolumn>}
        """,
    "tables/classeur.yaml": """
        title: Classeur
        columns: {title: {label: Nom}, text: {label: Effet}}
        file: classeur.xlsx
        """,
    "templates/theme.css": """
        /* <csscomment> */
        .card { background: url(assets/<filename>-fond.png) 0 0/9mm, url(assets/<filename>-nu.jpg) 0 0/9mm }
        """,
    "templates/deck/card.html": """
        {% extends "bundled/deck/card.html" %}
        {# <jinjacomment> #}
        {% block label %}<!-- <htmlcomment> -->
        <img src="assets/<filename>-fond.jpg" alt="" style="width: 3mm; height: 3mm">{% endblock %}
        """,
    "assets/<filename>/<filename>.svg": """
        <svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
             xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" viewBox="0 0 90 30"
             sodipodi:docname="<svginkscape>.svg" inkscape:export-filename="/home/<svginkscape>/logo.png">
          <!-- <svgcomment> -->
          <metadata><creator xmlns="http://purl.org/dc/elements/1.1/"><svgmetadata></creator></metadata>
          <g inkscape:groupmode="layer" inkscape:label="<svginkscape>"><rect width="90" height="30" fill="teal"/></g>
          <g inkscape:groupmode="layer" style="display:none"><text y="9" font-family="Spectral"><svglayer></text></g>
          <g style="visibility:hidden"><text y="19" font-family="Spectral"><svglayer></text></g>
          <image width="9" height="9" href="data:image/jpeg;base64,EMBEDDED"/>
        </svg>
        """,
}


def marker(name):
    assert name in MARKERS
    return f"zq{name}qz"


def planted(text):
    return re.sub(f"<({'|'.join(MARKERS)})>", lambda found: marker(found[1]), text)


def picture(kind, prefix="", with_exif=True):
    """A picture with every sort of metadata that its format takes."""
    exif = Image.Exif()
    if with_exif:  # Without it, WeasyPrint embeds a JPEG as it is.
        exif[0x013B] = marker(f"{prefix}exif")  # Artist
    xmp = f'<x:xmpmeta xmlns:x="adobe:ns:meta/">/Users/{marker(f"{prefix}xmp")}/art.psd</x:xmpmeta>'
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    notice = "No copyright, use freely"
    assert notice.encode("utf-16-be") in profile
    profile = profile.replace(notice.encode("utf-16-be"), marker(f"{prefix}icc").ljust(len(notice)).encode("utf-16-be"))
    if kind == "PNG":
        texts = PngImagePlugin.PngInfo()
        texts.add_text("Source", marker(f"{prefix}pngtext"), zip=True)
        texts.add_itxt("XML:com.adobe.xmp", xmp)
        options = {"pnginfo": texts}
    else:
        options = {"xmp": xmp.encode(), "comment": marker(f"{prefix}jpegcomment")}
    data = BytesIO()
    Image.new("RGB", (700, 700), "ivory").save(data, kind, exif=exif or b"", icc_profile=profile, **options)
    return data.getvalue()


def workbook():
    book = openpyxl.Workbook()
    book.properties.creator = marker("bookauthor")
    sheet = book.active
    sheet.append(["title", "text", "idées"])
    sheet.append(["Clé", None, marker("undeclared")])
    sheet["B2"] = CellRichText("Ouvre ", TextBlock(InlineFont(strike=True), marker("struckword")), " tout.")
    sheet["A2"].comment = Comment(marker("cellcomment"), marker("bookauthor"))
    sheet.append([marker("struckrow"), "Abandonnée."])
    for cell in sheet[3]:
        cell.font = Font(strike=True)
    drafts = book.create_sheet("Brouillon")
    drafts.append(["title", "text"])
    drafts.append([marker("hiddensheet"), "Plus tard."])
    drafts.sheet_state = "hidden"
    data = BytesIO()
    book.save(data)
    return data.getvalue()


def layers(data):
    """A file's bytes, and all that can be unpacked from them."""
    yield data
    if data.startswith(b"PK"):
        with zipfile.ZipFile(BytesIO(data)) as archive:
            for name in archive.namelist():
                yield from layers(archive.read(name))
    elif data.startswith(b"%PDF"):
        yield Pdf(data).text.replace(" ", "").encode()
        with pikepdf.open(BytesIO(data)) as pdf:
            for item in (pdf.trailer, *pdf.objects):
                yield from _pdf_layers(item)
    elif data.startswith((b"\x89PNG", b"\xff\xd8")):
        with Image.open(BytesIO(data)) as image:
            image.load()
            yield from (value if isinstance(value, bytes) else str(value).encode() for value in image.info.values())
    else:
        for encoded in re.findall(rb";base64,([\w+/=]+)", data):
            yield from layers(base64.b64decode(encoded))


def _pdf_layers(item):
    if isinstance(item, pikepdf.Stream):
        yield item.read_raw_bytes() if "/DCTDecode" in str(item.get("/Filter")) else item.read_bytes()
        item = item.stream_dict
    if isinstance(item, pikepdf.Object):
        written = item.unparse(resolved=True)
        yield written
        yield from (bytes.fromhex(digits.decode()) for digits in re.findall(rb"<((?:[0-9a-f]{2})+)>", written))


def markers_in(data):
    """With no zero bytes, UTF-16 of either order reads as ASCII."""
    text = b"\n".join(layer.replace(b"\0", b"") for layer in layers(data)).lower()
    return {name.decode() for name in re.findall(rb"zq([a-z]+?)qz", text)} & MARKERS.keys()


def secretive_game(folder):
    studio = Studio(folder / marker("folder"))
    studio.out = folder / marker("output")
    studio.shelf = studio.out / "jeu"
    embedded = base64.b64encode(picture("JPEG", "css")).decode()
    files = {name: planted(text).replace("EMBEDDED", embedded) for name, text in FILES.items()}
    files["tables/classeur.xlsx"] = workbook()
    for suffix, kind in (("jpg", "JPEG"), ("png", "PNG")):
        files[f"assets/<filename>/<filename>.{suffix}"] = picture(kind)
        files[f"assets/<filename>-fond.{suffix}"] = picture(kind, "css")
    files["assets/<filename>-nu.jpg"] = picture("JPEG", "css", with_exif=False)
    return studio.write({planted(name): content for name, content in files.items()})


@needs_profile
def test_nothing_private_reaches_a_file_that_is_published(tmp_path):
    studio = secretive_game(tmp_path)
    sources = set().union(*(markers_in(data) for data in tree(studio.folder).values()))
    assert sources == MARKERS.keys() - {"folder", "output"}

    studio.build(editions=["proof"], only=["cartes"])
    result = studio.build(editions=["digital", "pnp", "press", "tabletop"])
    assert result.manifest, list(result.report)
    built = tree(studio.shelf)
    assert "review" in markers_in(built.pop("proof/cartes.pdf"))  # So the search does see into a PDF.
    assert {"pnp/jeu-a4.zip", "press/generic/livre.pdf", "tabletop/roles.json", "index.html"} <= built.keys()

    leaks = {name: path for path, data in built.items() for name in markers_in(path.encode()) | markers_in(data)}
    if leaks:
        pytest.fail("\n".join(f"{name} ({MARKERS[name]}) is in {path}" for name, path in sorted(leaks.items())))

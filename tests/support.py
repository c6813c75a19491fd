"""Builds small games in a folder, and reads their PDFs back."""

import re
import shutil
import textwrap
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops

from generator import pipeline
from generator.diagnostics import MissingSystemPart, Report
from generator.model.icc import default_intent
from tools.bootstrap import has_hunspell

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = ROOT / "tests" / "games" / "example-game"
MM = 72 / 25.4

HEADER = "format: 1\ntitle: Essai\nlanguage: fr\n"
BOOKLET = "components:\n  livre: {kind: booklet, title: Livre, size: A5, chapters: [un]}\n"
BARE_BOOKLET = BOOKLET.replace("[un]", "[un], cover: false, credits: false, contents: false")
DECK = "components:\n  cartes: {kind: deck, title: Cartes, size: 63x88mm, table: cartes}\n"
CHAPTER = "title: Un\nblocks:\n  - text: Bonjour.\n"


def chapter(text):
    """A chapter of one text block, whose first line is line 4."""
    return "title: Un\nblocks:\n  - text: |\n" + textwrap.indent(textwrap.dedent(text).strip("\n"), " " * 6) + "\n"


def cards(*rows, columns=""):
    """A deck's table, whose first row is on line 4."""
    head = f"title: Cartes\ncolumns: {{title: {{}}, text: {{type: prose, optional: true}}, {columns}}}\nrows:\n"
    return head + "".join("  - " + textwrap.indent(row, "    ").lstrip() + "\n" for row in rows)


def flat(text):
    """Text as a reader takes it: one kind of space, and no word broken at the end of a line."""
    return " ".join(re.sub("(?:\ufffe|\x02|\u2010)\\s*", "", text).split())


class Pdf:
    def __init__(self, source):
        self.document = pypdfium2.PdfDocument(source.read_bytes() if isinstance(source, Path) else source)
        self.pages = [flat(page.get_textpage().get_text_bounded()) for page in self.document]
        self.text = " ".join(self.pages)

    def __len__(self):
        return len(self.pages)

    def size(self, index=0):
        return tuple(round(side / MM, 1) for side in self.document[index].get_size())

    def folio_of(self, words, after=0):
        return next(number for number, page in enumerate(self.pages, 1) if number > after and words in page)

    def lines(self, index=0):
        """The lines of a page from top to bottom, each from left to right, whatever order they were painted in."""
        text = self.document[index].get_textpage()
        characters = []
        for number in range(text.count_chars()):
            left, bottom, _, top = text.get_charbox(number, loose=True)
            letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, number))
            if not pypdfium2.raw.FPDFText_IsGenerated(text, number):
                characters.append([-(top + bottom) / 2, left, number, letter])
            elif characters:  # A space that PDFium infers has no place of its own.
                characters[-1][-1] += " "
        lines = []
        for height, *rest in sorted(characters):
            if not lines or height - lines[-1][0] > 5:
                lines.append((height, []))
            lines[-1][1].append(rest)
        return [" ".join("".join(letter for *_, letter in sorted(line)).split()) for _, line in lines]

    def picture(self, index=0, per_mm=4):
        return self.document[index].render(scale=per_mm / MM).to_pil().convert("RGB")

    def type_sizes(self, index=0):
        """In points, as printed: the font's size times the scale of its matrix."""
        texts = self.document[index].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])
        return {round(text.get_font_size() * abs(text.get_matrix().a), 2) for text in texts}


class Studio:
    def __init__(self, folder):
        self.folder, self.out = folder / "jeu", folder / "out"
        self.shelf = self.out / "jeu"
        self.overlooked = set()  # The codes that a test's filler text is bound to give.

    def write(self, files):
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return self

    def booklet(self, files=None, game=BOOKLET):
        return self.write({"game.yaml": HEADER + game, "chapters/un.yaml": CHAPTER} | (files or {}))

    def table(self, table, files=None, game=BOOKLET):
        """A booklet that prints the table `t`."""
        printing = {"chapters/un.yaml": CHAPTER + "  - table: t\n", "tables/t.yaml": table}
        return self.booklet(printing | (files or {}), game)

    def deck(self, table, files=None, game=DECK):
        return self.write({"game.yaml": HEADER + game, "tables/cartes.yaml": table} | (files or {}))

    def check(self):
        return list(pipeline.check(self.folder)[1])

    def build(self, **options):
        result = pipeline.build(self.folder, self.out, **{"editions": ["digital"], "processes": 1} | options)
        result.report = Report(found for found in result.report if found.code not in self.overlooked)
        return result

    def overlooking(self, code):
        self.overlooked.add(code)
        return self

    def faults(self, **options):
        return [found for found in self.build(**options).report if found.severity != "note"]

    def pdf(self, path, **options):
        assert self.faults(editions=[path.partition("/")[0]], **options) == []
        return Pdf(self.shelf / path)

    def expected(self):
        """The faults that the files announce, each with `# expect: code` on the faulty line."""
        return sorted(
            (path.relative_to(self.folder).as_posix(), number, code)
            for path in self.folder.rglob("*.yaml")
            for number, line in enumerate(path.read_text("utf-8").split("\n"), 1)
            for code in re.findall(r"# expect: ([\w-]+)", line)
        )


def places(diagnostics):
    return sorted((found.span.path, found.span.line, found.code) for found in diagnostics)


# Each face is one flat colour with a stripe near its top, so that pixels tell which it is and which way up.
FLAT = """
{% set n = 0 if not card else number * 40 %}
<div class="card" style="width: {{ deck.width }}mm; height: {{ deck.height }}mm">
  <div class="bleed" style="background: rgb({{ n }}, {{ 200 if side == 'front' else 100 }}, 50)"></div>
  <div style="position: absolute; top: 5mm; left: 5mm; right: 5mm; height: 5mm; background: rgb({{ n }}, 0, 255)"></div>
  {% if card %}
  <p style="position: absolute; top: 20mm; left: 9mm; background: {{ 'none' if side == 'front' else 'white' }}">
    {{ card.title }}{{ card.back_title }}
  </p>
  {% endif %}
</div>
"""
PER_MM = 12


def box_of(picture, colour, per_mm=PER_MM):
    """Left, top, right and bottom of the pixels of that colour, in millimetres."""
    masks = [band.point(lambda v, c=c: 255 * (v == c)) for band, c in zip(picture.split(), colour, strict=True)]
    return [side / per_mm for side in ImageChops.darker(ImageChops.darker(*masks[:2]), masks[2]).getbbox()]


def two_sided(count):
    return cards(*(f"title: R{n}x\nback_title: V{n}x" for n in range(count)), columns="back_title: {}")


def picture_file(size, colour, kind="PNG"):
    data = BytesIO()
    Image.new("RGBA" if len(colour) == 4 else "RGB", size, colour).save(data, kind)
    return data.getvalue()


def _has_profile():
    try:
        return bool(default_intent())
    except MissingSystemPart:
        return False


needs_profile = pytest.mark.skipif(not _has_profile(), reason="the default colour profile is not installed")
needs_grammalecte = pytest.mark.skipif(
    not Path("/usr/lib/python3/dist-packages/grammalecte").exists(), reason="Grammalecte is not installed"
)
needs_hunspell = pytest.mark.skipif(not has_hunspell(), reason="Hunspell or a dictionary is not installed")
needs_judges = pytest.mark.skipif(
    not all(map(shutil.which, ("gs", "qpdf", "pdfinfo"))), reason="Ghostscript, qpdf or Poppler is not installed"
)


def tree(folder):
    """The bytes of every file under a folder."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

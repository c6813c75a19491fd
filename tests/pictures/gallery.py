"""Builds decks whose faces show pictures and nothing else."""

from io import BytesIO

import pikepdf
import pypdfium2

from tests.support import DECK, cards

WHITE = (255, 255, 255)
GREEN = (0, 128, 0)
RED = (255, 0, 0)
BLUE = (0, 0, 255)

# A drawing of 100 × 70 units is printed at 50 × 35 mm, 5 mm from the corner.
_SHOWN = """<img src="{{ picture(50, 35) }}" alt="{{ card.title }}"
  style="position: absolute; left: 5mm; top: 5mm; width: 50mm; height: 35mm">"""


def svg(content, size='viewBox="0 0 100 70"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {size}>{content}</svg>'


def saved(image, kind="PNG", **options):
    data = BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def near(pixel, colour, within=16):
    return max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) <= within


def own_deck(studio, front, table=None, files=None):
    """A deck of 60 × 45 mm whose template has `front` from its line 2."""
    template = '<div class="card" style="width: 60mm; height: 45mm">{% if card %}\n' + front + "\n{% endif %}</div>"
    table = table or cards("title: A")
    files = {"templates/deck/card.html": template} | (files or {})
    return studio.overlooking("unprinted").deck(table, files, DECK.replace("63x88mm", "60x45mm"))


def gallery(studio, pictures, files=None):
    """A card for each file. The first is named on line 5 of the table."""
    rows = (f"title: C{number}\nimage: assets/{name}" for number, name in enumerate(pictures))
    assets = {f"assets/{name}": data for name, data in pictures.items()}
    return own_deck(studio, _SHOWN, cards(*rows, columns="image: {}"), assets | (files or {}))


def drawing_on(pdf, page=0):
    """The picture of a gallery's card, at four pixels to the unit. The page may have a bleed."""
    face = pdf.picture(page, 8)
    if face.height > face.width:  # A factory's page is upright.
        face = face.rotate(-90, expand=True)
    left = (face.width - 400) // 2
    top = (face.height - 280) // 2
    return face.crop((left, top, left + 400, top + 280))


def colour_at(drawing, x, y):
    return drawing.getpixel((round(4 * x), round(4 * y)))


def bitmap_sizes(pdf, page=0):
    return [image.get_px_size() for image in pdf.document[page].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]


def files_holding(folder, marker):
    """The names of the files that hold some bytes, in any stream of a PDF too."""
    found = []
    for path in filter(lambda path: path.is_file(), folder.rglob("*")):
        data = path.read_bytes()
        if path.suffix == ".pdf":
            unpacked = BytesIO()
            with pikepdf.open(path) as pdf:
                pdf.save(unpacked, qdf=True, object_stream_mode=pikepdf.ObjectStreamMode.disable)
            data = unpacked.getvalue()
        if marker in data:
            found.append(path.name)
    return found

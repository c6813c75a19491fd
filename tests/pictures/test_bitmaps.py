"""No picture carries its metadata into a file, however it is loaded."""

import base64

import pikepdf
from PIL import Image

from tests.pictures.gallery import BLUE, files_holding, own_deck, saved, svg
from tests.support import cards

FRONT = """
<img src="{{ picture(10, 10) }}" alt="{{ card.title }}" style="width: 10mm">
<img src="assets/tag.jpg" alt="" style="width: 10mm"><img src="assets/link.svg" alt="" style="width: 10mm">
<div style="width: 10mm; height: 10mm; background: url(assets/css.jpg) center/cover"></div>
"""


def photograph(side):
    exif = Image.Exif()
    exif[0x013B] = "SECRET"
    return saved(Image.new("RGB", (side, side), BLUE), "JPEG", exif=exif, xmp=b"<x>SECRET</x>", comment="SECRET")


def test_no_metadata_leaves(studio):
    names = ("cell", "tag", "css", "linked")
    files = {f"assets/{name}.jpg": photograph(130 + number) for number, name in enumerate(names)}
    files["assets/link.svg"] = svg('<image href="linked.jpg" width="70" height="70"/>')
    embedded = base64.b64encode(photograph(140))
    front = FRONT + f'<img src="data:image/jpeg;base64,{embedded.decode()}" alt="" style="width: 10mm">'
    own_deck(studio, front, cards("title: A\nimage: assets/cell.jpg", columns="image: {}"), files)
    assert studio.faults(keep_html=True) == []
    with pikepdf.open(studio.shelf / "digital/cartes.pdf") as pdf:
        widths = {item.Width for item in pdf.objects if isinstance(item, pikepdf.Stream) and "/Width" in item}
    assert widths == {130, 131, 132, 83, 119}  # The last two are reduced to what their boxes need.
    assert files_holding(studio.shelf, b"SECRET") == []
    assert files_holding(studio.shelf, embedded) == []

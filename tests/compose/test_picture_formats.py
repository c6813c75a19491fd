"""Every way of saving one picture prints that picture: red on the left, blue on the right, and a hole if it has one."""

from io import BytesIO

import pytest
from PIL import Image, ImageCms

from tests.support import DECK, HEADER, Pdf, Studio, cards, needs_profile, places

RED, BLUE, GROUND = (200, 40, 40), (40, 70, 170), (0x28, 0x33, 0x4D)
SIDE = 240  # 300 ppi at 20 mm.
SHAPES = '<path d="M0 0h5v10H0z" fill="#c82828"/><path d="M5 0h5v10H5z" fill="#2846aa"/></svg>'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}>' + SHAPES


def halves(mode="RGB", left=RED, right=BLUE):
    image = Image.new(mode, (SIDE, SIDE), right)
    image.paste(Image.new(mode, (SIDE // 2, SIDE), left))
    return image


def saved(image, kind, **options):
    image.save(data := BytesIO(), kind, **options)
    return data.getvalue()


def on_its_side(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(halves().rotate(90), kind, exif=exif)


def indexed():
    image = halves("P", 0, 1)
    image.putpalette([*RED, *BLUE])
    return image


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
DARK, LIGHT = (64,) * 3, (192,) * 3
# By name: the file, and the colours of its halves. None is a hole.
FORMS = {
    "plain.jpg": (saved(halves(), "JPEG", progressive=True), RED, BLUE),
    "turned.jpg": (on_its_side("JPEG"), RED, BLUE),
    "turned.png": (on_its_side("PNG"), RED, BLUE),
    "turned.webp": (on_its_side("WEBP"), RED, BLUE),
    "cmyk.jpg": (saved(halves().convert("CMYK"), "JPEG"), RED, BLUE),
    "palette.png": (saved(indexed(), "PNG", transparency=1), RED, None),
    "keyed.png": (saved(halves(), "PNG", transparency=BLUE, icc_profile=SRGB), RED, None),
    "alpha.webp": (saved(halves("RGBA", (*RED, 255), (0, 0, 0, 0)), "WEBP"), RED, None),
    "grey-alpha.png": (saved(halves("LA", (192, 255), (0, 0)), "PNG"), LIGHT, None),
    "deep.png": (saved(halves("I;16", 0x4000, 0xC000), "PNG"), DARK, LIGHT),
    "deep-keyed.png": (saved(halves("I;16", 0xC000, 0x4000), "PNG", transparency=0x4000), LIGHT, None),
    "one-bit.png": (saved(halves("1", 0, 1), "PNG"), (0, 0, 0), (255, 255, 255)),
    "misnamed é.PNG": (saved(halves(), "JPEG"), RED, BLUE),
    "box.svg": (SVG.format('viewBox="0 0 10 10"'), RED, BLUE),
    "sized.svg": (SVG.format('width="10" height="10"'), RED, BLUE),
    "inkscape.svg": (SVG.format('width="210mm" height="210mm" viewBox="0 0 10 10"'), RED, BLUE),
    "fluid.svg": (SVG.format('width="100%" height="100%" viewBox="0 0 10 10"'), RED, BLUE),
}
# The picture as a card's `image` at the top, and loaded by the template itself below.
TEMPLATE = """
<div class="card" style="width: 20mm; height: 40mm"><div class="bleed" style="background: var(--band)"></div>
{% if card %}
<img src="{{ picture(20, 20) }}" alt="{{ card.title }}" style="position: absolute; top: 0; width: 20mm; height: 20mm">
<img src="{{ card.image }}" alt="" style="position: absolute; top: 20mm; width: 20mm; height: 20mm">
{% endif %}
</div>
"""


def near(pixel, colour, within=16):
    return max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) <= within


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    files = {f"assets/{name}": data for name, (data, *_) in FORMS.items()} | {"templates/deck/card.html": TEMPLATE}
    table = cards(*(f"title: C{n}\nimage: assets/{name}" for n, name in enumerate(FORMS)), columns="image: {}")
    return Studio(tmp_path_factory.mktemp("formats")).deck(table, files, DECK.replace("63x88mm", "20x40mm"))


def misprinted(faces, within=16):
    found = []
    for face, (name, (_, left, right)) in zip(faces, FORMS.items(), strict=False):
        for way, y in (("image", 0.25), ("template", 0.75)):
            seen = [face.getpixel((int(face.width * x), int(face.height * y))) for x in (0.25, 0.75)]
            loosely = 45 if (name, way) == ("cmyk.jpg", "template") else within  # It keeps its inks.
            if not (near(seen[0], left, loosely) and near(seen[1], right or GROUND, loosely)):
                found.append((name, way, seen))
    return found


def test_every_form_prints_on_screen_and_at_home(deck):
    assert deck.faults(editions=["digital", "pnp"]) == []
    pdf = Pdf(deck.shelf / "digital/cartes.pdf")
    assert len(pdf) == len(FORMS) + 1
    assert misprinted(pdf.picture(page, 2) for page in range(len(FORMS))) == []


@needs_profile
def test_every_form_prints_on_a_press(deck):
    pdf = deck.pdf("press/generic/cartes.pdf")
    assert misprinted((pdf.picture(2 * card, 2) for card in range(len(FORMS))), within=45) == []


LOGO = """theme: {logo: %s}
components:
  livre: {kind: booklet, title: Livre, size: A6, chapters: [un], credits: false, contents: false}
  cartes: {kind: deck, title: Cartes, size: poker, table: cartes}
  fiche: {kind: sheet, title: Fiche, size: A6, sections: [{fields: [{label: Nom}]}]}
  aide: {kind: leaflet, title: Aide, size: A6, pages: [{blocks: [{text: Bonjour.}]}]}
  ecran: {kind: gm-screen, title: Écran, size: A5, panels: [{blocks: [{text: Bonjour.}]}]}
  boite: {kind: box, title: Boîte}
  memo: {kind: sheet, title: Mémo, size: A6, sides: [{blocks: [{text: Bonjour.}]}]}
"""
GREEN = (0, 200, 0)
WIDE = {
    "logo.png": saved(Image.new("RGBA", (900, 300), (*GREEN, 255)), "PNG"),
    "logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="3" height="1">'
    '<path d="M0 0h3v1H0z" fill="#00c800"/></svg>',
}


PAGES = [("cartes", 1), ("fiche", 0), ("livre", 0), ("livre", -1), ("aide", 0), ("ecran", 1), ("boite", 0), ("memo", 0)]


@pytest.mark.parametrize(("name", "pages"), [("logo.svg", PAGES), ("logo.png", PAGES[:2])])
def test_the_logo_is_whole_on_covers_backs_and_banners(studio, name, pages):
    studio.booklet({name: WIDE[name], "tables/cartes.yaml": cards("title: A")}, LOGO % name)
    assert studio.faults(only=[component for component, _ in pages]) == []
    for component, page in pages:
        pdf = Pdf(studio.shelf / f"digital/{component}.pdf")
        picture = pdf.picture(page % len(pdf))
        green = picture.point([255 * (abs(level - c) < 9) for c in GREEN for level in range(256)]).convert("L")
        left, top, right, bottom = green.point(lambda level: level == 255).getbbox()
        assert (right - left) / (bottom - top) == pytest.approx(3, rel=0.12), component


def test_a_missing_logo_is_one_error_at_its_line(studio):
    studio.deck(cards("title: A"), game="theme: {logo: assets/logo.png}\n" + DECK)
    assert places(studio.check()) == [("game.yaml", HEADER.count("\n") + 1, "file-missing")]

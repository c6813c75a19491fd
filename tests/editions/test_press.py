import random
import re

import pikepdf
import pytest
from click.testing import CliRunner
from PIL import Image

from generator import pipeline
from generator.artifacts.job import Card, Piece
from generator.cli import main
from generator.diagnostics import MissingSystemPart, Report, Span
from generator.editions.press import signatures
from generator.editions.raster import pixels_of
from generator.geometry.sizes import Size
from generator.languages import LANGUAGES
from generator.load.printers import load_printer
from generator.model import icc
from generator.model.printer import PrinterSpec
from tests.support import (
    BARE_BOOKLET,
    BOOKLET,
    DECK,
    EXAMPLE,
    FLAT,
    MM,
    ROOT,
    Pdf,
    box_of,
    cards,
    chapter,
    needs_judges,
    needs_profile,
    picture_file,
    places,
    two_sided,
)  # fmt: skip
from tools.judges import programs

pytestmark = needs_profile

PRINTERS = ["generic", "drivethrucards", "meinspiel", "lulu", "thegamecrafter", "makeplayingcards"]
GENERIC = (ROOT / "templates/printers/generic.yaml").read_text("utf-8")
PICTURED = cards("title: A\ntext: Texte.\nimage: assets/a.png", columns="image: {}")


def press(studio, *printers, **options):
    result = studio.build(editions=["press"], printers=printers, **options)
    assert list(result.report) == []
    return studio.shelf / "press" / (printers[0] if printers else "generic")


def boxes(path, name):
    with pikepdf.open(path) as pdf:
        return {tuple(round(float(side) / MM, 2) for side in page.obj[name]) for page in pdf.pages}


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    return pipeline.build(EXAMPLE, tmp_path_factory.mktemp("press"), editions=[], printers=PRINTERS, processes=1)


def test_each_printer_gets_what_it_takes_and_the_build_says_what_it_left_out(example):
    made = {name: {file.component for file in example.manifest.files if file.printer == name} for name in PRINTERS}
    assert made.pop("generic") == {None, "regles", "stress", "equipage", "fiche", "aide"}
    assert made.pop("lulu") == {None, "regles"}
    assert all(components == {None, "stress", "equipage"} for components in made.values())
    assert (
        "meinspiel leaves out: regles (it takes no booklet), fiche (it takes no sheet), aide (it takes no leaflet)."
        in example.remarks
    )


def test_a_requirement_that_is_not_met_is_a_warning(example):
    [fault] = example.report
    assert (fault.severity, fault.code) == ("warning", "safe-zone") and "Lulu asks for 12.7" in fault.message


@pytest.mark.parametrize(
    ("path", "media", "trim"),
    [
        ("generic/stress.pdf", (69, 94), (3, 3, 66, 91)),
        ("generic/regles.pdf", (154, 216), (3, 3, 151, 213)),
        ("drivethrucards/stress.pdf", (69.85, 95.25), (3.175, 3.175, 66.675, 92.075)),
        ("lulu/regles.pdf", (154.43, 216.41), (3.175, 3.175, 151.257, 213.233)),
    ],
)
def test_page_boxes(example, path, media, trim):
    path = example.folder / "press" / path
    assert boxes(path, "/MediaBox") == boxes(path, "/BleedBox") == {(0, 0, *media)}
    assert [*boxes(path, "/TrimBox")] == [pytest.approx(trim, abs=0.011)]


@pytest.mark.parametrize(("printer", "pixels"), [("thegamecrafter", (825, 1125)), ("makeplayingcards", (816, 1110))])
def test_pictures_have_the_printers_pixels(example, printer, pixels):
    paths = sorted((example.folder / "press" / printer / "stress").iterdir())
    assert [path.name for path in paths] == [*(f"{n:03}-front.png" for n in range(1, 11)), "back.png"]
    with Image.open(paths[-1]) as back:
        assert (back.size, back.mode, round(back.info["dpi"][0])) == (pixels, "RGB", 300)
        assert all(max(back.getpixel(corner)) < 60 for corner in ((0, 0), (pixels[0] - 1, pixels[1] - 1)))


@pytest.mark.parametrize(
    ("printer", "version", "claim"), [("generic", "1.6", "PDF/X-4"), ("drivethrucards", "1.4", "PDF/X-1a:2003")]
)
def test_pdfx_files_carry_their_profile_and_nothing_forbidden(example, printer, version, claim):
    with pikepdf.open(example.folder / "press" / printer / "stress.pdf") as pdf:
        [intent] = pdf.Root.OutputIntents
        assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXVersion, pdf.docinfo.Trapped) == (version, claim, "/False")
        assert (intent.OutputConditionIdentifier, intent.DestOutputProfile.read_bytes()[16:20]) == ("FOGRA39", b"CMYK")
        assert not any("/Group" in item for item in pdf.objects if isinstance(item, pikepdf.Stream))
        assert printer != "generic" or pdf.open_metadata()["pdfxid:GTS_PDFXVersion"] == claim


def test_the_order_sheet_is_one_page_with_every_component(example):
    [page] = Pdf(example.folder / "press/generic/order-sheet.pdf").pages
    assert "148 × 210 mm 8 1 4/4 Piqûre à cheval regles.pdf" in page and "1 4 4/0 Coupe droite fiche.pdf" in page
    assert "63 × 88 mm 20 1 4/4 10 cartes, recto puis verso stress.pdf" in page and "FOGRA39" in page
    assert "Hors de cette commande" in Pdf(example.folder / "press/meinspiel/order-sheet.pdf").text


@needs_judges
def test_outside_programs_agree(example):
    for printer, limit in (("generic", 300), ("drivethrucards", 240)):
        for path in (example.folder / "press" / printer).glob("*.pdf"):
            programs.syntax(path)
            assert (programs.fonts_not_embedded(path), programs.rgb_uses(path)) == ([], 0)
            assert max(page.sum(axis=2).max() for page in programs.plates(path, 30)) <= limit + 1
            assert min(programs.bleeds(path)) > 2.99 or path.stem == "order-sheet"
    assert programs.rgb_uses(example.folder / "press/lulu/regles.pdf") > 0


@needs_judges
@pytest.mark.parametrize("ink", ["#000000", "#22262b"])
def test_body_text_is_black_ink_alone(studio, ink):
    game = f'theme: {{colours: {{ink: "{ink}"}}}}\n' + BARE_BOOKLET
    studio.overlooking("doubled").booklet({"chapters/un.yaml": chapter("Un long paragraphe. " * 60)}, game)
    text = next(programs.plates(press(studio) / "livre.pdf", 100))[300:500, 80:500]
    assert text[..., 3].max() == 100 and text[..., :3].max() == 0


@needs_judges
def test_black_text_is_overprinted_and_what_follows_it_is_not(studio):
    template = FLAT.replace("left: 9mm", "left: 9mm; font-size: 60pt")
    studio.deck(cards("title: H", columns="back_title: {}"), {"templates/deck/card.html": template})
    front = next(programs.plates(press(studio) / "cartes.pdf", 50, "-dOverprint=/enable"))
    letters = front[front[..., 3] == 100]
    assert len(letters) > 50 and letters[:, 0].min() > 30


def test_colour_reaches_the_edge_of_the_file_and_a_small_card_is_centred_unscaled(studio):
    studio.deck(two_sided(1), {"templates/deck/card.html": FLAT})
    press(studio, "thegamecrafter")
    with Image.open(studio.shelf / "press/thegamecrafter/cartes/001-front.png") as front:
        assert box_of(front, (40, 200, 50), 1) == [0, 0, 825, 1125]
        stripe = box_of(front, (40, 0, 255), 300 / 25.4)
    assert stripe == pytest.approx([3.425 + 5, 3.625 + 5, 3.425 + 58, 3.625 + 10], abs=0.15)


@pytest.mark.parametrize(
    ("printer", "files"),
    [
        ("generic", {"cartes": "R0 V0 R1 V1"}),
        ("drivethrucards", {"cartes": "V0 R0 V1 R1"}),
        ("meinspiel", {"cartes-fronts": "R0 R1", "cartes-backs": "V0 V1"}),
    ],
)
def test_the_order_of_fronts_and_backs(studio, printer, files):
    folder = press(studio.deck(two_sided(2)), printer)
    assert {name: " ".join(re.findall(r"[RV]\d", Pdf(folder / f"{name}.pdf").text)) for name in files} == files


def test_any_deck_has_each_back_with_its_front_and_any_booklet_whole_signatures():
    dice = random.Random(5)
    for _ in range(200):
        size = Size(dice.randint(30, 120), dice.randint(30, 150))
        deck = tuple(Card(2 * n, 2 * n + 1, dice.randint(1, 4)) for n in range(dice.randint(1, 30)))
        order, bleed = dice.choice(["front-back", "back-front", "two-files"]), dice.choice([0, 3, 3.175])
        spec = PrinterSpec.model_construct(cards=order, bleed=bleed)
        piece = Piece("a", "deck", "A", Span("game.yaml"), size, "cut", 1, LANGUAGES["en"], deck)
        files = list(signatures.files(piece, 2 * len(deck), spec).values())
        pairs = zip(*(files if len(files) == 2 else (files[0][::2], files[0][1::2])), strict=True)
        pages = [(a.shows[0][0], b.shows[0][0])[:: -1 if order == "back-front" else 1] for a, b in pairs]
        assert pages == [(card.front, card.back) for card in deck for _ in range(card.copies)]
        assert all(leaf.margins == pytest.approx((bleed, bleed)) for leaf in files[0])
        count = dice.randint(3, 70)
        booklet = Piece("a", "leaflet", "A", piece.span, size, "stitched", 1, piece.language)
        [leaves] = signatures.files(booklet, count, spec).values()
        assert len(leaves) % 4 == 0 and [page for leaf in leaves for page, _ in leaf.shows] == [*range(count)]


@needs_judges
@pytest.mark.parametrize(("printer", "limit"), [("generic", 300), ("drivethrucards", 240)])
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_black_picture_is_converted_and_held_to_the_ink_limit(studio, printer, limit, kind):
    studio.deck(PICTURED, {"assets/a.png": picture_file((900, 900), (2, 0, 4), kind)})
    path = press(studio, printer) / "cartes.pdf"
    assert {space for space, _ in programs.pictures(path)} == {"cmyk"}
    front = list(programs.plates(path))[printer != "generic"]
    assert 0.85 * limit < front[20, 60].sum() <= limit + 1


def test_transparency_is_kept_in_cmyk_or_flattened(studio):
    studio.deck(PICTURED, {"assets/a.png": picture_file((900, 900), (200, 0, 0, 128))})
    red, green, _ = Pdf(press(studio) / "cartes.pdf").picture().getpixel((130, 60))
    assert green < red < 170
    red, green, _ = Pdf(press(studio, "drivethrucards") / "cartes.pdf").picture(1).getpixel((130, 60))
    assert green < red < 170


@needs_judges
def test_an_authors_gradient_opacity_and_pattern_leave_no_rgb(studio):
    css = """
    .card-head { background: linear-gradient(#f00, #00f 60%, #000) }
    .card-title { opacity: .6; color: oklch(.3 .1 140) }
    .card-body { background: url(assets/a.svg) 0 0 / 5mm 5mm }
    """
    dot = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4">
    <mask id="m"><path d="M0 0H4V2H0z" fill="#fff"/></mask>
    <circle cx="2" cy="2" r="1" fill="#fc0" mask="url(#m)"/></svg>"""
    path = press(studio.deck(cards("title: A"), {"templates/theme.css": css, "assets/a.svg": dot})) / "cartes.pdf"
    assert programs.rgb_uses(path) == 0
    assert Pdf(path).picture().getpixel((200, 3))[0] > 150
    with pikepdf.open(path) as pdf:
        forms = [item for item in pdf.objects if isinstance(item, pikepdf.Stream) and "/BBox" in item]
        assert not any(re.search(rb" \S+ scn", form.read_bytes()) for form in forms)
    assert programs.rgb_uses(press(studio, "drivethrucards") / "cartes.pdf") == 0


@needs_judges
def test_a_game_gives_its_own_inks_and_its_printers_own_profile(studio):
    game = "press: {icc: assets/p.icc, condition: MAISON}\ntheme: {cmyk: {band: [80, 10, 0, 20]}}\n" + DECK
    path = press(studio.deck(cards("title: A"), {"assets/p.icc": icc.default_intent().icc}, game)) / "cartes.pdf"
    assert next(programs.plates(path))[2, 100] == pytest.approx([80, 10, 0, 20], abs=0.5)
    with pikepdf.open(path) as pdf:
        assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "MAISON"
    assert places(studio.write({"assets/p.icc": b"not a profile"}).check()) == [("game.yaml", 4, "wrong-value")]


def test_a_hairline_is_thickened(studio):
    path = '<path d="M0 20H71" stroke="#fff" stroke-width=".02"/>'
    line = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 71 96">{path}</svg>'
    studio.deck(cards("title: A"), {"templates/deck/back.svg": line})
    back = Pdf(press(studio) / "cartes.pdf").picture(1, 50)
    assert sum(back.getpixel((500, y))[0] > 200 for y in range(900, 1000)) == pytest.approx(50 * 0.176, abs=1.5)


def test_without_a_profile_press_says_how_to_get_one_and_all_skips_it(studio, monkeypatch):
    monkeypatch.setattr(icc, "JARS", ())
    monkeypatch.setattr(icc, "FOLDERS", ())
    studio.deck(cards("title: A"))
    with pytest.raises(MissingSystemPart, match="libpdfbox2-java"):
        studio.build(editions=["press"])
    result = studio.build(editions=["all"])
    assert {file.edition for file in result.manifest.files} == {"digital", "pnp", "tabletop", "proof"}
    assert result.remarks[0].startswith("Skipped: the press edition needs")
    press(studio, "thegamecrafter")


def test_a_copied_profile_is_used_and_no_factory_file_outlives_a_change_to_it(studio):
    studio.deck(cards("title: A"), {"templates/printers/mien.yaml": GENERIC.replace("bleed: 3", "bleed: 2")})
    assert boxes(press(studio, "mien") / "cartes.pdf", "/MediaBox") == {(0, 0, 67, 92)}
    assert studio.build(editions=[], printers=["mien"]).reused == ["cartes"]
    result = studio.write({"templates/printers/mien.yaml": GENERIC}).build()
    assert result.removed == ["press/mien/cartes.pdf", "press/mien/order-sheet.pdf"]


def test_a_profile_outside_the_game_is_followed_when_it_changes(studio, tmp_path):
    studio.deck(cards("title: A"))
    for text, names in (
        (GENERIC, ["cartes"]),
        (GENERIC.replace("front-back", "two-files"), ["cartes-backs", "cartes-fronts"]),
    ):
        (tmp_path / "autre.yaml").write_text(text)
        studio.build(editions=[], printers=[str(tmp_path / "autre.yaml")])
        assert sorted(path.stem for path in (studio.shelf / "press/autre").iterdir()) == [*names, "order-sheet"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("bleed: 3", "bleed: 5  # expect: wrong-value"),
        ("bleed: 3", "blead: 3  # expect: unknown-key"),
        ("colour: cmyk", "colour: rgb  # expect: wrong-value"),
        ("bleed: 3", "rich_black: [90, 90, 90, 100]  # expect: wrong-value"),
        ("bleed: 3", "card_sizes: [{cut: poker, page: poker}]  # expect: wrong-value"),
        ("bleed: 3", "card_sizes: [{cut: poker, page: 80x105mm}]  # expect: wrong-value"),
    ],
)
def test_a_faulty_profile_is_reported_on_its_line(studio, old, new):
    studio.deck(cards("title: A"), {"templates/printers/generic.yaml": GENERIC.replace(old, new)})
    assert places(studio.faults(editions=["press"])) == studio.expected()


def test_an_unknown_printer_is_wrong_usage(studio):
    result = CliRunner().invoke(main, ["build", str(studio.deck(cards("title: A")).folder), "--printer", "lullu"])
    assert result.exit_code == 2 and "did you mean `lulu`?" in result.output


def test_a_printer_that_can_make_nothing_is_an_error_that_lists_its_sizes(studio):
    [fault] = studio.deck(cards("title: A"), game=DECK.replace("63x88mm", "mini")).faults(printers=["thegamecrafter"])
    assert (fault.code, fault.span.line) == ("order", 5)
    assert "44 × 68 mm" in fault.message and "poker, bridge, 2.75x4.75in, 1.75x2.5in" in fault.hint
    assert not studio.shelf.exists()


@pytest.mark.parametrize(
    ("printer", "card", "pixels"),
    [
        ("makeplayingcards", Size(63.5, 88.9), (822, 1122)),
        ("makeplayingcards", Size(63, 88), (816, 1110)),
        ("thegamecrafter", Size(57.15, 88.9), (750, 1125)),
        ("thegamecrafter", Size(70, 120), (900, 1500)),
        ("thegamecrafter", Size(63.5, 44.45), (600, 825)),
        ("thegamecrafter", Size(88.9, 88.9), (1125, 1125)),
    ],
)
def test_a_card_gets_the_nearest_of_the_printers_pages(printer, card, pixels):
    _, page = load_printer(pipeline.check(EXAMPLE)[0], printer, Report()).spec.card_size(card)
    assert pixels_of(page, 300) == pixels


def test_a_landscape_card_is_turned_one_way_and_its_back_the_other(studio):
    studio.deck(two_sided(1), {"templates/deck/card.html": FLAT}, DECK.replace("63x88mm", "poker landscape"))
    folder = press(studio, "thegamecrafter") / "cartes"
    for name, left in (("001-front", 3.175 + 5), ("back", 3.175 + 53.5)):
        with Image.open(folder / f"{name}.png") as side:
            assert side.size == (825, 1125)
            assert box_of(side, (40, 0, 255), 300 / 25.4)[::2] == pytest.approx([left, left + 5], abs=0.15)


def test_a_deck_is_filled_up_to_a_size_that_is_sold_or_split():
    spec = PrinterSpec.model_construct(cards="two-files", deck_sizes=(33, 55, 110))
    for count, pages in ((33, [33] * 2), (34, [55] * 2), (110, [110] * 2), (120, [110, 110, 33, 33])):
        piece = Piece("a", "deck", "A", Span(""), Size(63, 88), "cut", 1, LANGUAGES["en"], (Card(0, 1, count),))
        files = signatures.files(piece, 2, spec)
        assert [len(leaves) for leaves in files.values()] == pages
        assert sum(len(leaf.shows) for leaves in files.values() for leaf in leaves) == 2 * count


@needs_judges
def test_black_text_is_knocked_out_only_where_its_ground_would_take_it_over_the_ink_limit(studio):
    panel = '<p style="margin: 8mm; padding: 2mm; font-size: 50pt; background: {}">H</p>'
    face = '<div class="card">' + panel.format("#22bb33") + panel.format("#ffeeaa") + "</div>"
    studio.deck(cards("title: A"), {"templates/deck/card.html": face}).overlooking("unprinted")
    front = next(programs.plates(press(studio, "drivethrucards") / "cartes.pdf", 60, "-dOverprint=/enable"))
    on_green, on_cream = (half[half[..., 3] == 100] for half in (front[:110], front[110:]))
    assert len(on_green) > 50 and on_green[:, :3].max() == 0
    assert len(on_cream) > 50 and on_cream[:, 2].min() > 20


def test_a_colour_profile_of_version_4_is_refused_only_where_the_pdf_is_too_old(studio):
    profile = icc.default_intent().icc
    files = {"assets/p.icc": profile[:8] + b"\4" + profile[9:]}
    studio.deck(cards("title: A"), files, "press: {icc: assets/p.icc}\n" + DECK)
    [fault] = studio.faults(printers=["drivethrucards"])
    assert fault.span.line == 4 and "version 4" in fault.message
    assert load_printer(pipeline.check(studio.folder)[0], "generic", Report()).intent.version == 4


def test_a_screen_has_its_hinges_and_a_box_its_die_line(studio):
    panels = "[{blocks: [{text: Gauche.}]}, {blocks: [{text: Droite.}]}]"
    more = f"  ecran: {{kind: gm-screen, title: E, size: A5, hinge: 6, panels: {panels}}}\n"
    more += "  boite: {kind: box, title: B}\n"
    folder = press(studio.booklet(game=BOOKLET + more))
    screen = Pdf(folder / "ecran.pdf")
    assert [screen.size(0), screen.size(1)] == [(308, 216)] * 2
    words = screen.document[1].get_textpage()
    starts = [words.get_charbox(words.search(word).get_next()[0])[0] / MM for word in ("Gauche", "Droite")]
    assert starts[1] - starts[0] == pytest.approx(154, abs=0.3)
    assert len({screen.picture(1).getpixel((x * 4, 8)) for x in range(140, 170)}) == 1
    for name in ("ecran", "boite"):
        assert boxes(folder / f"{name}-die-line.pdf", "/TrimBox") == boxes(folder / f"{name}.pdf", "/TrimBox")
        assert Pdf(folder / f"{name}-die-line.pdf").text.strip() == ""
    lid = Pdf(folder / "boite-die-line.pdf").picture(0, 10)
    # 3 mm of bleed, 20 of turn-in and 27 of side: then the face.
    folds = {x // 10 for x in range(100, 700) for y in range(1000, 1040) if lid.getpixel((x, y))[0] < 100}
    assert folds == {22, 23, 49, 50}


def test_two_builds_give_the_same_bytes(studio):
    studio.deck(PICTURED, {"assets/a.png": picture_file((900, 900), (9, 90, 200))})
    first, second = (studio.build(editions=["all"], force=True).manifest for _ in range(2))
    assert first == second and len(first.files) > 20


def test_light_text_on_a_dark_page_stays_light_and_the_paperwork_black_on_white(studio):
    theme = (
        'theme: {colours: {paper: "#101820", ink: "#f0f0f0", accent: "#99ccff", tint: "#202830", muted: "#aaaaaa"}}\n'
    )
    studio.booklet({"chapters/un.yaml": chapter("Un long paragraphe. " * 60)}, theme + BARE_BOOKLET)
    studio.build(editions=["press"])
    page, order = (Pdf(studio.shelf / f"press/generic/{name}.pdf").picture() for name in ("livre", "order-sheet"))
    assert page.crop((100, 300, 500, 500)).convert("L").getextrema()[1] > 200
    assert order.getpixel((400, 1000)) == (255, 255, 255)


@needs_judges
def test_a_picture_with_no_colour_is_black_ink_alone(studio):
    studio.deck(PICTURED, {"assets/a.png": picture_file((900, 900), (0, 0, 0))})
    assert [*next(programs.plates(press(studio) / "cartes.pdf"))[20, 60]] == [0, 0, 0, 100]


def test_what_is_left_of_a_damaged_batch_is_still_removed_once_outdated(studio):
    folder = press(studio.deck(cards("title: A", "title: B")), "thegamecrafter") / "cartes"
    (folder / "001-front.png").unlink()
    studio.build()
    press(studio.deck(cards("title: A")), "thegamecrafter")
    assert sorted(path.name for path in folder.iterdir()) == ["001-front.png", "back.png"]

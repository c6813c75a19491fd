"""A build prints the author's words in the documented files."""

import hashlib
import zipfile

import pikepdf
import pytest
from PIL import Image

from generator import api
from tests.released.helpers import copy_game, missing, page_size, page_texts, pdf_text, read_json

WORDS = {
    "rules": """Own game Salt Harbour | Tides and cargo | Own logo given | Own plate Pilot Book | Read this first
        Ground given as artwork | Thanks | Written by the harbour pilots. | Itinerary | Own opener stores rank 2
        Voyage A begins | Leave with the ebb | Own blocks of sailing | Hold 6 cards at most. | Soundings | Drill
        Be bold, nimble and exact. | Lower the lead | Hoist the jib | Slow is smooth. | First light | Last orders
        Visit the almanac | Fish & chips cost < rum. | Stack them 2*3 deep. | She said “it’s late…”
        Both Harbourmasters agree. | Ask the HM each Tide. | Gulls circle left. | Terns circle right. | Yarn
        A Hard Knock | The mail drops to 3 points. | Rope Lore | Local custom | Coil ropes sunwise.
        Never whistle aboard. | Former custom as outdated | Toss a coin overboard. | Heading: Steering (p.
        Then turn the wheel (p. | Table: Gear (p. | Diagram: Docking (p. | Chapter: Stores (p. | Row: Kraken (p.
        Entry: Brine Quay (p. | Plan: The Petrel (p. | Room 3 is the Hold. | Pack Hook, Oar and Harpoon.
        Odds of 16% remain. | Hook 2 3.25 kg Alongside 4 Ada|Bo | Unsigned | Rust is free. | Heavy Gear | Silver barb
        5+ +1 2 h 30 | Flat calm On | Thick fog 1:30 | Full gale 07 | eel (long, thin) | D6 (4) | Rank + 1
        Deck guns | Span (a) | Heavy (b) | Tangles sails | Counted in fathoms. | Needs both hands. | Oilskin, patched
        Bowline 2 | Pine tar 14 € 25 % | Blue Peter 3 | Beast 1 is kraken with 2 cells | Sleeps below the reef.
        Flees Harpoon at 12 | Related Attacks reach 8 | Squeeze | Smells of tar. | Own entry brine long
        Own entry raft short | Deep enough? | Aground | aye | Come in against the wind. | Ramp | A brass compass
        Planks | Prospects | Outcome | Hauling Together | Pulls | Veteran | 57.8% | 35.2% | 19% | 12.50% | 45%
        Keep this card dry. | Tea Chest | Contraband | Choose a short one. | The outer buoy | Stowage | Jargon
        Salvage is shared. | Two wooden dice | One round of of play. | Finder | Bring every ship safely home.""",
    "log": "Ground given as picture | Before Dawn | Voyage unnumbered begins | Note each high water.",
    "cargo": "Tea Chest | Sell for 3 coins. | Worth | Goods aboard | Fears damp. | Hide it well. | Mae Finch",
    "omens": "Own head | Own label | Own title Red Sky | Own body Stay ashore. | Luck is 2 | Own foot",
    "crew": """Own front 1 of 2 | Printed 2 in 3 | Skills splice then shout | 4 doubles to 8 | Has no secret
        Icon named anchor | Own back Owes money. | Shared without a card | Deck crew Crew plain | Cut 63.5 by 88.9
        Roles band and on-band | Without an icon""",
    "captain": "Own header Captain Sheet | Holds 2 sections | Own field | Likeness | as shouted | Nerve | 1 2 3 4 5 6",
    "ports": "Brine Quay | Own side 2 of 2 | Own body gannet | Has one inn.",
    "aid": "Own header Mooring 1 of 1 | Has 2 columns in 1 tier, narrow | Own column | Then make it fast.",
    "welcome": """Own header Casting Off 1 of 2 | Begin with Pilot Book. | Piece welcome is a leaflet | BUOY
        Page 105 by 148 bleeds 4 | Text area inside | Accent #17695f in Chakra Petch | Language en says Jottings
        Legible on-band | Cited 25% valued 7 signed +2 | Scattered 4 sine 1 cosine 1 | Signed by the stylesheet
        Hearsay as reported""",
    "screen": """Own header Signals 1 of 2, floor 7 | Own column | Watch the mast. | Green means sail.
        Has 1 column in 1 tier | Measure shared | Own outside Salt Harbour | Ground given as artwork""",
    "box": """Own lid Salt Harbour | Ground given, face given | Own base All hands wanted | Shows 1 card and 1 badge
        A game of wet boots. | Printed by the quay. | Two wooden dice | Own sides of the lid""",
}
FRENCH_WORDS = {
    "regles": """Quart de nuit | Une veille en mer | Gardez 6 cartes en main. | Le sac pèse 2,25 kg.
        Il crie « terre » à l’aube ! | Craignez Brume et Récif. | Relisez Veiller (p.""",
    "cartes": "On ne voit rien. | 10 jours | 8 ou moins | 2,5 | 1,5",
    "ecran": "Rappels | Gardez le cap. | Quart de nuit",
    "boite": "Tenez bon | Une longue nuit commence. | Une heure | Imprimé au port.",
}


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    parent = tmp_path_factory.mktemp("harbour")
    game = copy_game("harbour", parent)
    api.build(game, parent / "out", editions="digital", jobs=1)
    return api.build(game, parent / "out", editions=["pnp", "tabletop", "proof"], only=["omens", "ports"], jobs=1)


@pytest.fixture(scope="module")
def veille(tmp_path_factory):
    parent = tmp_path_factory.mktemp("veille")
    return api.build(copy_game("veille", parent), parent / "out", keep_html=True, jobs=1, force=True)


@pytest.fixture(scope="module")
def press(tmp_path_factory):
    parent = tmp_path_factory.mktemp("press")
    printers = ["generic", "meinspiel", "drivethrucards", "lulu", "thegamecrafter"]
    try:
        built = api.build(copy_game("veille", parent), parent / "out", editions="press", printers=printers, jobs=1)
    except api.MissingSystemPart as absent:
        pytest.skip(str(absent))
    return built.folder / "press"


@pytest.mark.parametrize("component", WORDS)
def test_the_words_are_printed(harbour, component):
    assert missing(WORDS[component], pdf_text(harbour.folder / f"digital/{component}.pdf")) == []


@pytest.mark.parametrize("component", FRENCH_WORDS)
def test_french_words_are_printed(veille, component):
    assert missing(FRENCH_WORDS[component], pdf_text(veille.folder / f"digital/{component}.pdf")) == []


def test_what_is_left_out_is_not_printed(harbour):
    text = pdf_text(harbour.folder / "digital/rules.pdf")
    for phrase in ("Bent tip", "Giant Crab", "Read this chapter aloud", "Count the ling", "**", "{{", "[["):
        assert missing(phrase, text) == [phrase]
    assert missing("Itinerary", pdf_text(harbour.folder / "digital/log.pdf")) == ["Itinerary"]


def test_digital_files_have_their_size_order_and_fields(harbour):
    digital = harbour.folder / "digital"
    for name, size in {"rules": (148, 210), "log": (139.7, 215.9), "aid": (210, 148), "omens": (63, 88)}.items():
        assert page_size(digital / f"{name}.pdf") == pytest.approx(size, abs=0.6)
    for words, page in zip(["Bosun", "Owes money", "Cook", "Shared"], page_texts(digital / "crew.pdf"), strict=True):
        assert missing(words, page) == []
    with pikepdf.open(digital / "captain.pdf") as sheet, pikepdf.open(digital / "rules.pdf") as rules:
        assert len(sheet.Root.AcroForm.Fields) > 0
        assert "/Outlines" in rules.Root and "/StructTreeRoot" in rules.Root


def test_the_manifest_describes_the_files(harbour):
    assert harbour.folder.parts[-2:] == ("out", "harbour")
    assert harbour.folder / "digital/rules.pdf" in harbour.files
    assert all(found.severity != "error" for found in harbour.diagnostics)
    assert all(isinstance(remark, str) for remark in harbour.remarks)
    manifest = read_json(harbour.folder / "manifest.json")
    expected = {"kind": "deck", "title": "Crew", "pages": 4, "copies": 1, "cards": 3}
    assert manifest["components"]["crew"].items() >= expected.items()
    assert manifest["components"]["captain"]["copies"] == 2
    files = {file["path"]: file for file in manifest["files"]}
    assert files["digital/crew.pdf"].items() >= {"edition": "digital", "component": "crew", "pages": 4}.items()
    for path, file in files.items():
        assert file["sha256"] == hashlib.sha256((harbour.folder / path).read_bytes()).hexdigest()


def test_the_other_editions_take_the_games_templates(harbour):
    assert missing("Own title Red Sky", pdf_text(harbour.folder / "pnp/a4/omens.pdf")) == []
    assert missing("Omens", pdf_text(harbour.folder / "pnp/a4/omens-tuck-box.pdf")) == []
    assert missing("Has one inn.", pdf_text(harbour.folder / "proof/ports.pdf")) == []
    assert read_json(harbour.folder / "tabletop/omens.json")["ObjectStates"]
    assert list((harbour.folder / "tabletop/ports").iterdir())


@pytest.mark.parametrize(("paper", "size"), [("a4", [210, 297]), ("letter", [215.9, 279.4])])
def test_the_default_build_makes_the_home_files(veille, paper, size):
    home = veille.folder / "pnp"
    for name in [
        *FRENCH_WORDS,
        "instructions",
        "calibration",
        "cartes-gutter-fold",
        "cartes-fronts",
        "cartes-tuck-box",
    ]:
        assert sorted(page_size(home / paper / f"{name}.pdf")) == pytest.approx(size, abs=0.6)
    assert pdf_text(home / paper / "cartes.pdf").casefold().count("brume") == 2
    assert missing("Gardez 6 cartes", pdf_text(home / f"{paper}-low-ink/regles.pdf")) == []
    with zipfile.ZipFile(home / f"veille-{paper}.zip") as download:
        assert any(name.endswith("regles.pdf") for name in download.namelist())
    assert f"pnp/veille-{paper}.zip" in (veille.folder / "index.html").read_text("utf-8")
    assert "Veiller" in (veille.folder / "html/regles.html").read_text("utf-8")


def test_factory_files(press):
    for name in [
        "generic/order-sheet",
        "generic/ecran",
        "generic/ecran-die-line",
        "generic/boite",
        "generic/boite-die-line",
        "lulu/regles",
        "meinspiel/cartes-fronts",
        "meinspiel/cartes-backs",
    ]:
        assert page_texts(press / f"{name}.pdf")
    assert len(page_texts(press / "generic/regles.pdf")) % 4 == 0
    cards = page_texts(press / "generic/cartes.pdf")
    assert len(cards) == 6
    assert missing("Brume", cards[0]) == []
    assert missing("Brume", page_texts(press / "drivethrucards/cartes.pdf")[1]) == []
    with Image.open(press / "thegamecrafter/cartes/001-front.png") as picture:
        assert picture.size == (825, 1125)


def test_a_games_own_printer_and_colour_profile(press, tmp_path):
    game = copy_game("factory", tmp_path)
    (game / "assets").mkdir()
    with pikepdf.open(press / "generic/cartes.pdf") as pdf:
        (game / "assets/press.icc").write_bytes(pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes())
    printers = ["generic", "quayside", "makeplayingcards"]
    folder = api.build(game, tmp_path / "out", editions="press", printers=printers, jobs=1).folder / "press"
    for printer, condition in (("generic", "HARBOUR1"), ("quayside", "HARBOUR2")):
        with pikepdf.open(folder / printer / "inks.pdf") as pdf:
            assert str(pdf.Root.OutputIntents[0].OutputConditionIdentifier) == condition
    assert missing("Reverse", page_texts(folder / "quayside/inks.pdf")[0]) == []
    assert missing("Stir the pot slowly.", pdf_text(folder / "generic/notice.pdf")) == []
    with Image.open(folder / "makeplayingcards/inks/001-front.png") as picture:
        assert picture.size == (816, 1110)

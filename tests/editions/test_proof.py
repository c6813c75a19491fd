import hashlib
import json
import shutil
import subprocess
from io import BytesIO
from itertools import combinations

import pikepdf
import pytest
from click.testing import CliRunner
from PIL import Image, ImageChops

from generator.cli import main
from generator.diagnostics import MissingSystemPart
from tests.support import BARE_BOOKLET, CHAPTER, DECK, HEADER, MM, Pdf, cards, chapter, flat, needs_judges

BARE = BARE_BOOKLET.replace("contents: false", "contents: false, glossary: false, index: false")
VALUES = "values: {pv: 47}\n"
TABLE = "title: T\ncolumns: {jet: {type: range}, n: {type: integer}}\nrows: |\n  jet | n\n  1-3 | 71\n  4-6 | 72\n"


def proved(studio, name="livre", **options):
    result = studio.build(**{"editions": ["proof"]} | options)
    return result, studio.shelf / f"proof/{name}.pdf"


def comments(path):
    """The page, the words marked and the text of each."""
    found, document = [], Pdf(path).document
    with pikepdf.open(path) as pdf:
        for number, page in enumerate(pdf.pages):
            for note in (note for note in page.get("/Annots", []) if note.Subtype == "/Highlight"):
                left, bottom, right, top = map(float, note.Rect)
                middle = (bottom + top) / 2  # Clear of the number that sits above the mark.
                words = document[number].get_textpage().get_text_bounded(left + 2, bottom + 2, right - 2, middle)
                found.append((number, flat(words), str(note.Contents)))
    return found


def box_of(pdf, page, words):
    text = pdf.document[page].get_textpage()
    text.count_rects(*text.search(words).get_next())
    return text.get_rect(0)


def beside(pdf, page, words):
    """What the left margin says at the level of these words."""
    _, bottom, _, top = box_of(pdf, page, words)
    return flat(pdf.document[page].get_textpage().get_text_bounded(0, bottom, 57 * MM, top))


def test_the_pages_are_the_final_ones_under_their_folios(studio):
    studio.booklet({"chapters/un.yaml": chapter("Premier.\n\nSecond.")}, BARE)
    result, path = proved(studio, editions=["digital", "proof"])
    proof, digital = Pdf(path), Pdf(studio.shelf / "digital/livre.pdf")
    assert (len(proof), len(digital)) == (1 + 4, 1) and "Aucun point ouvert" in proof.pages[0]
    assert [(mark.get_title(), mark.get_dest().get_index()) for mark in proof.document.get_toc()] == [
        ("Points ouverts", 0),
        ("Un", 1),
    ]
    assert [proof.document.get_page_label(n) for n in range(3)] == ["i", "1", "2"]
    assert proof.size(1)[0] > digital.size()[0] + 80
    assert (beside(proof, 1, "Premier"), beside(proof, 1, "Second")) == ("chapters/un.yaml:4", "chapters/un.yaml:6")
    before = (studio.shelf / "digital/livre.pdf").read_bytes()
    assert studio.build(force=True).removed == [] and (studio.shelf / "digital/livre.pdf").read_bytes() == before
    assert {file.edition for file in result.manifest.files} == {"digital", "proof"}


def test_a_cited_value_is_tinted_and_the_same_number_typed_is_not(studio):
    text = "Un texte assez long pour être justifié. " * 3 + "Il a 47 ans et **{{ pv }}** points. " + "Et la suite. " * 9
    proof = Pdf(proved(studio.booklet({"chapters/un.yaml": chapter(text)}, VALUES + BARE))[1])
    picture = proof.picture(1, per_mm=8)
    red, green, _ = picture.crop((0, 0, picture.width, picture.height * 3 // 4)).split()  # Less the folio, in blue.
    left, _, right, _ = ImageChops.subtract(green, red).point(lambda level: 255 * (level > 35)).getbbox()
    start, end = box_of(proof, 1, "47 points")[0] / MM, box_of(proof, 1, "points")[0] / MM
    assert start - 1 < left / 8 < start and end - 1.5 < right / 8 < end


def test_each_fault_is_marked_on_its_words_or_on_a_stand_in(studio):
    text = chapter("Une [[Licorne]] a {{ absent }} cornes.\n\nVoir [ce passage](#rien), puis {{ casse }} fois.")
    files = {
        "chapters/un.yaml": text + "  - tabel: t\n  - table: t\n  - table: illisible\n",
        "tables/t.yaml": TABLE.replace("4-6", "5-6").replace("71", "sept"),
        "tables/illisible.yaml": "title: [",
    }
    game = "values: {casse: 1 / 0}\nchecks: [{require: 1 > 2, message: Hors page.}]\n" + BARE
    result, path = proved(studio.booklet(files, game))
    assert result.manifest is None and list(result.report) == studio.check()
    marked = {text.rpartition("\n")[2].rpartition(":")[0]: [] for _, _, text in comments(path)}
    for _, words, text in comments(path):
        marked[text.rpartition("\n")[2].rpartition(":")[0]].append(words)
    assert marked == {
        "chapters/un.yaml:4": ["Licorne", "[?]"],
        "chapters/un.yaml:6": ["ce passage"],
        "game.yaml:4": ["[?]"],
        "chapters/un.yaml:7": ["[?] tabel: t"],
        "tables/t.yaml:5": ["sept"],
        "tables/t.yaml:6": ["5–6"],
        "tables/illisible.yaml:1": ["[?] table: illisible"],
    }
    proof = Pdf(path)
    assert "Hors page." in proof.pages[0].partition("hors de ces pages")[2]
    assert "p. 1 no row covers 4" in proof.pages[0] and "no row covers 4" in proof.pages[1]


def test_origins_are_inherited_and_reviews_shown(studio):
    blocks = "  - {text: Ancien., origin: outdated, review: Check this.}\n  - table: t\n"
    table = "title: T\norigin: outdated\ncolumns: {n: {}}\nrows:\n  - n: Vieux\n  - {n: Neuf, origin: current}\n"
    game = HEADER.replace("fr", "en") + BARE.replace("kind:", "origin: house, kind:")
    studio.write({"game.yaml": game, "chapters/un.yaml": CHAPTER + blocks, "tables/t.yaml": table})
    proof = Pdf(path := proved(studio)[1])
    assert [sorted(beside(proof, 1, words).split()) for words in ("Bonjour", "Ancien", "Vieux", "Neuf")] == [
        ["chapters/un.yaml:3", "house"],
        ["chapters/un.yaml:4", "outdated"],
        ["outdated", "tables/t.yaml:5"],
        ["tables/t.yaml:6"],
    ]
    assert [(words, text.split("\n")[0]) for _, words, text in comments(path)] == [("Ancien.", "Check this.")]
    assert "Outdated p. 1" in proof.pages[0] and "p. 1 Check this." in proof.pages[0]


def test_many_notes_on_a_small_card_stay_apart_and_on_the_sheet(studio):
    studio.deck(cards("title: A\ntext: x " + " ".join(f"{{{{ nom{n} }}}}" for n in range(40)), "title: " + "m" * 200))
    proof = Pdf(path := proved(studio, "cartes")[1])
    texts = [text.get_bounds() for text in proof.document[1].get_objects([1], max_depth=1)]
    margin = [box for box in texts if box[0] > 129 * MM]
    width, height = proof.document[1].get_size()
    assert len(margin) > 160 and all(0 < box[1] < box[3] < height and box[2] < width for box in margin)
    assert not any(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a, b in combinations(margin, 2))
    assert [page for page, _, text in comments(path) if "does not fit" in text] == [2]
    # The rest of the summary comes last, so that the pages keep their rank.
    assert "nom39" in " ".join(proof.pages[4:]) and proof.document.get_page_label(4) == "ii"


def test_a_failed_build_writes_proofs_alone_and_the_manifest_stays_true(studio):
    studio.deck(cards("title: A")).build()
    good = (studio.shelf / "digital/cartes.pdf").read_bytes()
    studio.deck(cards("title: B\ntext: '{{ absent }}'"), game=DECK + "  perdu: {kind: dek}\n")
    options = ["--out", str(studio.out), "--jobs", "1", "--edition", "all"]
    run = CliRunner().invoke(main, ["build", str(studio.folder), *options])
    assert run.exit_code == 1 and "Nothing was written but 2 proofs" in run.output
    files = json.loads((studio.shelf / "manifest.json").read_text())["files"]
    assert [file["path"] for file in files] == ["digital/cartes.pdf", "proof/cartes.pdf", "proof/perdu.pdf"]
    assert all(hashlib.sha256((studio.shelf / f["path"]).read_bytes()).hexdigest() == f["sha256"] for f in files)
    assert (studio.shelf / "digital/cartes.pdf").read_bytes() == good
    assert "unknown kind of component" in Pdf(studio.shelf / "proof/perdu.pdf").text
    mended = studio.deck(cards("title: A")).build()
    assert (mended.reused, mended.removed) == (["cartes"], ["proof/cartes.pdf", "proof/perdu.pdf"])


def test_an_unusable_game_file_gives_no_proof(studio):
    assert proved(studio.write({"game.yaml": "title: ["}))[0].report.failed and not studio.out.exists()


@pytest.mark.parametrize(
    ("files", "shown"),
    [
        ({"tables/cartes.yaml": "# Une ligne de plus.\n" + cards("title: A")}, "tables/cartes.yaml:5"),
        ({"tables/cartes.yaml": cards("title: A") + "origin: house\n"}, "maison tables/cartes.yaml:4"),
        ({"game.yaml": HEADER + DECK + "checks: [{require: 1 > 2, message: Faux.}]\n"}, "Faux."),
    ],
)
def test_a_proof_is_remade_though_its_pages_do_not_change(studio, files, shown):
    path = proved(studio.deck(cards("title: A")), "cartes")[1]
    assert proved(studio)[0].reused == ["cartes"] and shown not in Pdf(path).text
    proved(studio.write(files))
    assert shown in Pdf(path).text


def test_change_bars_include_what_changed_through_a_citation(studio, tmp_path):
    studio.booklet({"chapters/un.yaml": chapter("Stable.\n\nSanté {{ pv }}.")}, VALUES + BARE)
    earlier = shutil.copytree(studio.folder, tmp_path / "avant")
    studio.write({"game.yaml": HEADER + VALUES.replace("47", "48") + BARE})
    proof = Pdf(proved(studio, editions=[], since=str(earlier))[1])
    assert ["modifié" in beside(proof, 1, words) for words in ("Stable", "Santé")] == [False, True]
    assert "Auparavant Santé 47." in proof.pages[1]
    assert "modifié" not in Pdf(proved(studio)[1]).pages[1]
    run = CliRunner().invoke(main, ["build", str(studio.folder), "--out", str(studio.out), "--since", "nulle-part"])
    assert run.exit_code == 2 and "nulle-part" in run.output


def test_titles_labels_and_notes_are_barred_and_a_merged_cell_is_noted_once(studio, tmp_path):
    table = (
        "title: {}\nmerge: true\ncolumns: {{nom: {{label: {}}}, effet: {{}}}}\nnotes: {{a: {}}}\n"
        "rows: |\n  nom | effet\n  Hache [^a] | {}\n  Pioche | ^\n"
    )
    then, now = ("Armes", "Objet", "Lourde", "Coupe"), ("Outils", "Article", "Fragile", "Tranche")
    studio.booklet(
        {"chapters/un.yaml": chapter("Stable.") + "  - table: t\n", "tables/t.yaml": table.format(*then)}, BARE
    )
    earlier = shutil.copytree(studio.folder, tmp_path / "avant")
    studio.write({"tables/t.yaml": table.format(*now)})
    proof = Pdf(proved(studio, editions=[], since=str(earlier))[1])
    assert [proof.pages[1].count(word) for word in then] == [1, 1, 1, 1]
    assert ["modifié" in beside(proof, 1, words) for words in ("Stable", "Article", "Fragile")] == [False, True, True]


def test_what_was_deleted_is_noted_where_it_stood(studio, tmp_path):
    game = BARE + DECK.removeprefix("components:\n")
    table = "title: T\ncolumns: {nom: {}, secret: {hidden: true}}\nrows: |\n  id | nom | secret\n"
    files = {
        "chapters/un.yaml": chapter("Ouverture.\n\nMilieu.\n\nFinale.") + "  - table: t\n",
        "tables/t.yaml": table + "  h | Hache | a\n  p | Pioche | caché\n  l | Lampe | c\n",
        "tables/cartes.yaml": cards("title: Fuir", "title: Crier", "title: Prier"),
    }
    earlier = shutil.copytree(studio.booklet(files, game).folder, tmp_path / "avant")
    (earlier / "chapters/annexe.yaml").write_text("title: Variantes\nblocks: [{text: Jouez seul.}]\n", "utf-8")
    files = {
        "chapters/un.yaml": chapter("Milieu.\n\nFinale.") + "  - table: t\n",
        "tables/t.yaml": table + "  h | Hache | a\n  l | Lampe | c\n",
        "tables/cartes.yaml": cards("title: Fuir", "title: Prier"),
    }
    options = ["--out", str(studio.out), "--jobs", "1", "--since", str(earlier)]
    assert CliRunner().invoke(main, ["build", str(studio.write(files).folder), *options]).exit_code == 0
    assert [path.name for path in studio.shelf.iterdir() if path.is_dir()] == ["proof"]
    book, deck = (Pdf(studio.shelf / f"proof/{name}.pdf") for name in ("livre", "cartes"))
    assert "Supprimé avant ceci Ouverture." in book.pages[1] and "Supprimé après ceci Pioche" in book.pages[1]
    assert box_of(book, 1, "Hache")[1] > box_of(book, 1, "Supprimé après")[1] > box_of(book, 1, "Lampe")[1] - 4 * MM
    assert "caché" not in book.text and "modifié" not in book.pages[1] and "Aucun point ouvert" in book.pages[0]
    assert "Fichiers supprimés" in book.pages[0] and "chapters/annexe.yaml · Variantes" in book.pages[0]
    assert ["Supprimé après ceci Crier" in page for page in deck.pages[1:3]] == [True, False]


def test_the_labels_of_a_diagram_share_a_line_of_the_margin(studio):
    nodes = "  a: {title: Lancer, next: b}\n  b: {title: Lire, end: true}\n"
    files = {
        "chapters/un.yaml": CHAPTER + "  - diagram: d\n",
        "diagrams/d.yaml": f"title: D\ngrid: a b\nnodes:\n{nodes}",
    }
    proof = Pdf(proved(studio.booklet(files, BARE))[1])
    assert beside(proof, 1, "Lire") == "diagrams/d.yaml:4" and "d.yaml:5" not in proof.pages[1]


def test_spelling_is_marked_on_request_and_such_a_proof_outlives_a_plain_build(studio):
    studio.booklet({"chapters/un.yaml": chapter("La porte est fermmée depuis hier.")}, BARE)
    try:
        result, path = proved(studio, spelling=True)
    except MissingSystemPart as missing:
        pytest.skip(str(missing))
    assert [found.code for found in result.report] == ["spelling"]
    assert [(page, words) for page, words, _ in comments(path)] == [(1, "fermmée")]
    assert studio.build().removed == [] and comments(path)
    assert comments(proved(studio)[1]) == []


@needs_judges
def test_a_remark_and_a_quote_can_be_read_under_poppler(studio):
    text = f'Il dit « bonjour" à tous. {"Voici un long paragraphe. " * 9}'
    files = {"chapters/un.yaml": f"title: Un\nblocks:\n  - {{text: '{text}', review: À revoir.}}\n"}
    _, path = proved(studio.booklet(files, BARE))
    assert 'the straight quote " closes the angled quote «' in flat(
        Pdf(path).document[1].get_textpage().get_text_range()
    )

    def drawn(*options):
        command = ["pdftoppm", "-f", "2", "-l", "2", "-r", "50", *options, path]
        return Image.open(BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))

    assert ImageChops.difference(drawn(), drawn("-hide-annotations")).getbbox() is None

"""What a screen reader finds in the digital edition."""

import re
import shutil
import subprocess
from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from pikepdf import Name
from PIL import Image

from generator.editions.digital.accessibility import obstacles
from tests.support import BARE_BOOKLET, BOOKLET, DECK, ROOT, Studio, cards

PLAN, KEY = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "plans.md").read_text("utf-8"), re.DOTALL)
OTHERS = """\
  fiche:
    kind: sheet
    title: Fiche de bord
    size: A5
    sections: [{title: État, fields: [{label: Nom, lines: 2}, {label: Stress, boxes: 2}]}]
  aide: {kind: leaflet, title: Aide, size: A5, pages: [{blocks: [{text: Recto.}]}, {blocks: [{text: Verso.}]}]}
  ecran:
    kind: gm-screen
    title: Écran
    size: A5 landscape
    panels: [{title: Gauche, blocks: [{text: Premier.}]}, {title: Droite, blocks: [{text: Second.}]}]
  boite: {kind: box, title: Boîte, blurb: Ouvrez-la., cards: [cartes.a]}
"""
SENTENCE = "Un porte-parole extraordinairement consciencieux recommande inlassablement la décontamination."
CHAPTER = f"""
title: Un
blocks:
  - text: |
      #### Trop bas

      La [[Vigie]] lit [](#suite) et [le **grand** site](https://example.org/).

      - Premier
        1. Dedans
      - Second

      > Cité, avec du `code`.

      ## La suite {{#suite}}

      {" ".join([SENTENCE] * 40)}
  - table: longue
  - {{text: "Gauche.\\n\\nDroite.", columns: 2}}
  - {{note: Prudence., title: Note}}
  - example: Par exemple.
  - entries: gens
  - diagram: tour
  - {{diagram: tour, detail: true}}
  - plan: cargo
  - odds: 1d4
  - {{card: cartes.a, text: Une carte.}}
  - {{sheet: fiche, callouts: [{{field: Nom, value: Inès, see: suite}}]}}
  - {{image: assets/vue.png, caption: Le pont, width: 1/4}}
  - contents: box
"""
DIAGRAM = """
title: Le tour
nodes:
  test: {title: Tester, text: Lancez, next: {Oui: gain, Non: perte}}
  perte: {title: Perdre, next: gain}
  gain: {title: Gagner, end: true}
"""
# HTML that is fine on paper, and that PDF/UA would refuse as it stands.
UNRULY = """
<section class="flow"><h3>Titre</h3><h6>Détail</h6><h2></h2>
<div style="display: flex; flex-direction: row-reverse"><p>Avant</p><p style="order: -1">Après</p></div>
<p style="opacity: .5">Voilé <a href="#fin">lien</a> <span aria-hidden="true">muet</span></p>
<p aria-hidden="true">Décor <a href="#fin">caché</a></p>
<p>Dit <i lang="en">hello</i></p>
<ul>Nu<li>Point</li><p>Intrus</p></ul><li>Orphelin</li><dl><dt>Mot</dt><dd>Sens</dd></dl>
<table style="border-collapse: collapse"><caption>Grille</caption>
<tr><td></td><th>A</th><th style="border: 1pt solid">B</th></tr><tr><th rowspan="2">C</th><td>D</td></tr>
<tr><td colspan="2">E</td></tr></table>
<div style="columns: 2; column-rule: 1pt solid; outline: 1pt dotted; background: linear-gradient(white, silver)">
<p>Une</p><p><u>Deux</u></p></div>
<img src="assets/vue.png" alt="" style="width: 9mm"><img src="assets/vue.png" alt="Vue" style="width: 9mm">
<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>
<p id="fin">Fin</p></section>
"""


def picture():
    data = BytesIO()
    Image.new("RGB", (600, 400), "teal").save(data, "PNG")
    return data.getvalue()


class Tagged:
    """A PDF's tags, with the text of each mark as PDFium reads it."""

    def __init__(self, path):
        self.path, self.pdf = path, pikepdf.open(BytesIO(path.read_bytes()))
        self.root = self.pdf.Root.StructTreeRoot.K[0]
        self.numbers = {page.obj.objgen: number for number, page in enumerate(self.pdf.pages)}
        self.texts, self.decoration = {}, []
        for number, page in enumerate(pypdfium2.PdfDocument(path.read_bytes())):
            for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=page.get_textpage()):
                if (mark := pypdfium2.raw.FPDFPageObj_GetMarkedContentID(text)) < 0:
                    self.decoration.append(text.extract().strip())
                else:
                    self.texts[number, mark] = self.texts.get((number, mark), "") + text.extract()

    def all(self, role=".*", within=None):
        tag = self.root if within is None else within
        found = [tag] if re.fullmatch(role, str(tag.S)[1:]) else []
        return found + [inner for kid in kids(tag) for inner in self.all(role, kid)]

    def marks(self, tag):
        for kid in tag.K:
            if isinstance(kid, int):
                yield self.numbers[tag.Pg.objgen], kid
            elif kid.Type == Name.MCR:
                yield self.numbers[kid.Pg.objgen], kid.MCID

    def said(self, tag):
        def parts(tag):
            if (instead := tag.get(Name.Alt, tag.get(Name.ActualText))) is not None:
                return str(instead)
            marks = self.marks(tag)
            return "".join(
                parts(kid) if is_tag(kid) else self.texts.get(next(marks), " ")
                for kid in tag.K
                if isinstance(kid, int) or kid.Type != Name.OBJR
            )

        return " ".join(parts(tag).split())

    def saying(self, role):
        return [self.said(tag) for tag in self.all(role)]

    def outline(self):
        return [(int(str(tag.S)[2]), self.said(tag)) for tag in self.all(r"H\d")]

    def annotations(self):
        return [annotation for page in self.pdf.pages for annotation in page.obj.get(Name.Annots, [])]

    def claims(self):
        return self.pdf.open_metadata().get("pdfuaid:part") == "1"


def is_tag(kid):
    return not isinstance(kid, int) and kid.Type == Name.StructElem


def kids(tag):
    return [kid for kid in tag.K if is_tag(kid)]


def roles(tag):
    return [str(kid.S)[1:] for kid in kids(tag)]


def templated(studio, html, files=None):
    studio.booklet({"templates/booklet/chapter.html": html, "assets/vue.png": picture()} | (files or {}), BARE_BOOKLET)
    return studio


def built(studio):
    assert [found for found in studio.build().report if found.severity == "error"] == []
    return {path.stem: Tagged(path) for path in (studio.shelf / "digital").glob("*.pdf")}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Every kind of component, and a booklet with every kind of block."""
    rows = "".join(f"  - {{n: rang{n}, v: {n}}}\n" for n in range(50))
    game = {
        "chapters/un.yaml": CHAPTER,
        "glossary.yaml": "terms:\n  - {term: Vigie, definition: Celle qui veille.}\n",
        "tables/longue.yaml": "title: Longue\ncolumns: {n: {label: Rang}, v: {label: Valeur}}\nrows:\n" + rows,
        "tables/gens.yaml": "title: Gens\ncolumns: {nom: {}, role: {}}\nrows:\n  - {nom: Ada, role: Pilote}\n",
        "tables/cartes.yaml": cards("id: a\ntitle: Atout\ntext: Piochez."),
        "tables/lieux.yaml": KEY,
        "plans/cargo.yaml": PLAN,
        "diagrams/tour.yaml": DIAGRAM,
        "assets/vue.png": picture(),
    }
    components = BOOKLET + DECK.removeprefix("components:\n") + OTHERS
    return built(Studio(tmp_path_factory.mktemp("tagging")).booklet(game, components))


@pytest.fixture(scope="module")
def book(files):
    return files["livre"]


@pytest.fixture(scope="module")
def unruly(tmp_path_factory):
    return built(templated(Studio(tmp_path_factory.mktemp("unruly")), UNRULY))["livre"]


@pytest.mark.skipif(not shutil.which("verapdf"), reason="veraPDF is not on the PATH")
def test_verapdf_passes_every_kind_of_block_and_component(files, unruly):
    paths = [tagged.path for tagged in (*files.values(), unruly)]
    run = subprocess.run(["verapdf", "-f", "ua1", "--format", "text", "-v", *paths], capture_output=True, text=True)
    assert re.findall(r"^(PASS|FAIL)", run.stdout, re.MULTILINE) == ["PASS"] * 7, run.stdout + run.stderr


def test_each_file_has_its_title_and_language_and_claims_conformance(files, book):
    assert book.pdf.open_metadata()["dc:title"] == "Essai – Livre"
    for tagged in files.values():
        root = tagged.pdf.Root
        assert tagged.claims() and root.Lang == "fr" and root.MarkInfo.Marked and root.ViewerPreferences.DisplayDocTitle
        assert all(page.obj.Tabs == Name.S for page in tagged.pdf.pages)


def test_a_page_template_need_give_no_title_or_language(studio):
    page = {"templates/base/page.html": "<html><head><!--style--></head><body><!--body--></body></html>"}
    tagged = built(studio.booklet(page, BARE_BOOKLET))["livre"]
    assert tagged.pdf.Root.Lang == "fr" and tagged.pdf.open_metadata()["dc:title"] == "Livre"


def test_every_mark_and_annotation_has_one_tag_which_it_leads_back_to(files):
    for tagged in files.values():
        parents = list(tagged.pdf.Root.StructTreeRoot.ParentTree.Nums)[1::2]
        owned = [(mark, tag) for tag in tagged.all() for mark in tagged.marks(tag)]
        painted = [
            (number, operands[1].MCID)
            for number, page in enumerate(tagged.pdf.pages)
            for operands, _ in pikepdf.parse_content_stream(page, "BDC")
            if operands[0] != Name.Artifact
        ]
        assert sorted(mark for mark, _ in owned) == sorted(painted)
        assert all(parents[tagged.pdf.pages[p].obj.StructParents][mark].objgen == t.objgen for (p, mark), t in owned)
        for annotation in tagged.annotations():
            assert (Name.Link if annotation.Subtype == Name.Link else Name.Form) == parents[annotation.StructParent].S


def test_headings_skip_no_level_and_specimens_add_none(files, book, unruly):
    assert book.outline()[4:8] == [(1, "Un"), (2, "Trop bas"), (2, "La suite"), (3, "Ada")]
    assert book.outline()[8:11] == [(1, "Glossaire"), (1, "Index"), (2, "A")]
    assert book.outline()[-1] == (1, "Essai")
    assert files["cartes"].outline() == [(1, "Atout")]
    assert unruly.outline() == [(1, "Titre"), (2, "Détail")]


def test_running_heads_and_folios_are_decoration(book):
    assert "UN" in book.decoration and "5" in book.decoration and "UN" not in book.saying("P")
    assert b"/Pagination" in book.pdf.pages[4].obj.Contents.read_bytes()


def test_a_paragraph_is_whole_across_lines_hyphens_and_pages(book):
    [paragraph] = [tag for tag in book.all("P") if book.said(tag).startswith("Un porte")]
    marks = [mark for tag in book.all(within=paragraph) for mark in book.marks(tag)]
    assert len({page for page, _ in marks}) > 1 and any(not book.texts[mark][-1].isalnum() for mark in marks)
    assert book.said(paragraph) == " ".join([SENTENCE] * 40)


def test_a_table_is_whole_across_pages_with_its_title_and_headers(book):
    table = book.all("Table")[0]
    caption, head, *rows = kids(table)
    assert book.said(caption) == "Longue" and len(rows) == 50 and "Rang" in book.decoration
    assert [(book.said(cell), cell.A.Scope) for cell in kids(head)] == [("Rang", Name.Column), ("Valeur", Name.Column)]
    assert all(roles(row) == ["TH", "TD"] and kids(row)[0].A.Scope == Name.Row for row in rows)


def test_the_bars_of_odds_are_not_empty_cells(book):
    assert {len(kids(row)) for row in book.all("TR", book.all("Table")[-1])} == {2}


def test_a_ragged_table_is_squared_and_its_headers_are_scoped(unruly):
    [table] = unruly.all("Table")
    assert [roles(row) for row in kids(table)[1:]] == [["TD", "TH", "TH"], ["TH", "TD", "TD"], ["TD"]]
    assert [cell.A.Scope for cell in unruly.all("TH")] == [Name.Column, Name.Column, Name.Row]


def test_lists_hold_only_items(book, unruly):
    assert [roles(item) for item in kids(book.all("L")[0])] == [["Lbl", "LBody"]] * 2
    assert roles(book.all("LBody")[0]) == ["P", "L"]
    assert [roles(tag) for tag in unruly.all("L")] == [["LI"] * 3] and len(unruly.all("LI")) == 3


def test_the_contents_read_number_then_title_then_page(book):
    assert book.saying("Reference")[:2] == ["01 Un 4", "La suite 4"] and set(roles(book.all("TOC")[0])) == {"TOCI"}


def test_links_say_where_they_lead_once_each(book):
    said = [" ".join(str(link.Contents).split()) for link in book.annotations()]
    glossary = next(book.numbers[book.all(within=h)[0].Pg.objgen] for h in book.all("H1") if "Gloss" in book.said(h))
    assert said.count("01 Un, p. 4") == said.count("le grand site (https://example.org/)") == 1
    assert {f"Vigie : Glossaire, p. {glossary + 1}", "La suite, p. 4", "Trop bas, p. 4"} <= set(said)


def test_a_diagram_says_its_arrows_after_each_box(book):
    said = book.saying("P")
    start = said.index("Tester")
    assert said[start + 1 : start + 4] == ["Lancez. Oui : Gagner. Non : Perdre.", "Perdre. Ensuite : Gagner.", "Gagner"]
    assert "Oui" in book.decoration


def test_a_plan_says_where_each_room_leads(book):
    assert book.saying("Figure")[1:3] == [
        "2 Cabines. Couloir vers 1 Passerelle, 3 Soute et 4 Réacteur. Conduit vers 4 Réacteur.",
        "3 Soute. Couloir vers 1 Passerelle, 2 Cabines et 4 Réacteur. Sortie (Sas).",
    ]
    assert "conduit" in book.decoration


def test_a_plan_follows_corridors_that_touch(studio):
    forked = PLAN.replace("[[3, 9], [28, 9]]}", "[[3, 9], [21, 9]]}\n  suite: {path: [[21, 9], [28, 9]]}")
    forked = forked.replace("[reacteur, coursive]", "[reacteur, suite]")
    files = {"plans/p.yaml": forked.replace("key: lieux", ""), "chapters/un.yaml": "title: Un\nblocks: [{plan: p}]"}
    tagged = built(studio.booklet(files, BARE_BOOKLET))["livre"]
    assert tagged.saying("Figure")[0] == "1 Passerelle. Couloir vers 2 Cabines, 3 Soute et 4 Réacteur."


def test_pictures_are_described_or_are_decoration(book, unruly):
    assert book.saying("Figure")[-1] == "Le pont" and unruly.saying("Figure") == ["Vue"]


def test_an_image_with_no_alt_is_an_error_at_its_line(studio):
    [fault] = templated(studio, '<p>Un</p>\n<img src="assets/vue.png" style="width: 9mm">').faults()
    assert (fault.code, fault.span.line) == ("typeset", 2) and "has no `alt`" in fault.message


def test_a_template_is_read_in_its_written_order_without_what_it_hides(unruly):
    said = unruly.saying("P")
    assert said[:3] == ["Avant", "Après", "Voilé lien"] and {"muet", "Décor"} <= set(unruly.decoration)
    assert [unruly.said(tag) for tag in unruly.all() if tag.get(Name.Lang) == "en"] == ["hello"]
    assert unruly.claims()


def test_fields_are_named_apart(files):
    assert [str(field.TU) for field in files["fiche"].annotations()] == ["Nom 1", "Nom 2", "Stress 1", "Stress 2"]


def test_a_box_says_its_title_once_on_each_half(files):
    assert files["boite"].saying(r"P|H\d").count("Essai") == 2


def test_a_file_with_a_nameless_field_makes_no_claim(studio):
    tagged = built(templated(studio, '<p>Nom <input type="text" style="appearance: auto"></p>'))["livre"]
    assert not tagged.claims() and tagged.pdf.open_metadata()["dc:title"]


def test_unmarked_painting_is_an_obstacle(book):
    with pikepdf.open(book.path) as pdf:
        pdf.pages[0].contents_add(b"0 0 9 9 re f")
        assert len(list(obstacles(pdf))) == 1

import random
import re

import pikepdf
import pytest

from tests.support import BARE_BOOKLET, BOOKLET, Pdf, Studio, cards, chapter, places

WORDS = "Le sas grince et la coque travaille pendant que tout le monde dort. "


@pytest.fixture(scope="module")
def long_game(tmp_path_factory):
    dice = random.Random(3)
    sections = [f"## Partie{n}x {{#p{n}}}\n\n{WORDS * dice.randint(1, 14)}" for n in range(36)]
    sections[0] += "Voir [](#p35), et [la table](#t) (ou [](#p20)). La [[Vigie]]."
    sections[30] += "Revoir [](#p1). Les [[Vigies|Vigie]], encore la [[Vigie]], et l'[[État]]."
    rows = "".join(f"  - n: rang{n}x\n" for n in range(60))
    game = BOOKLET.replace("[un]", "[un, deux]") + (
        "  aide: {kind: leaflet, title: Aide, size: A5, pages: [{blocks: [{text: 'Lire [](#p20).'}]}]}\n"
    )
    files = {
        "chapters/un.yaml": chapter("\n\n".join(sections[:18])).replace("Un", "Premier", 1),
        "chapters/deux.yaml": chapter("\n\n".join(sections[18:])).replace("Un", "Second", 1) + "  - table: t\n",
        "tables/t.yaml": "title: Longue\ncolumns: {n: {label: Entête}}\nrows:\n" + rows,
        "glossary.yaml": "terms:\n"
        + "".join(f"  - {{term: {t}, definition: Mot.}}\n" for t in ("Vigie", "État", "Air")),
    }
    studio = Studio(tmp_path_factory.mktemp("long")).overlooking("doubled").booklet(files, game)
    return studio, studio.pdf("digital/livre.pdf")


def folio(pdf, number):
    """The page of a heading, which its first sentence follows."""
    return pdf.folio_of(f"Partie{number}x Le sas")


def test_the_contents_give_true_folios(long_game):
    _, pdf = long_game
    listed = dict(re.findall(r"Partie(\d+)x (\d+)", pdf.pages[2]))
    assert listed == {str(n): str(folio(pdf, n)) for n in range(36)}


def test_references_give_true_folios_forwards_and_backwards(long_game):
    _, pdf = long_game
    assert f"Voir Partie35x (p. {folio(pdf, 35)})" in pdf.text
    assert f"la table (p. {pdf.folio_of('rang0x')}) (ou Partie20x, p. {folio(pdf, 20)})" in pdf.text
    assert f"Revoir Partie1x (p. {folio(pdf, 1)})" in pdf.text


def test_another_component_is_sent_to_the_booklet_and_its_page(long_game):
    studio, pdf = long_game
    assert f"Lire Partie20x (Livre, p. {folio(pdf, 20)})." in Pdf(studio.shelf / "digital/aide.pdf").text


def test_the_index_lists_each_page_once_and_the_glossary_is_alphabetical(long_game):
    _, pdf = long_game
    late = pdf.folio_of("encore la Vigie")
    assert f"État, {late} V Vigie, 4, {late}" in pdf.pages[pdf.folio_of("Index", after=3) - 1]
    assert "Air. Mot. État. Mot. Vigie. Mot." in pdf.text


def test_every_page_of_a_chapter_has_its_folio_running_head_and_tab(long_game):
    _, pdf = long_game
    for number in range(folio(pdf, 18) + 1, pdf.folio_of("rang59x") + 1):
        assert str(number) in pdf.pages[number - 1].split()
        assert "SECOND" in pdf.pages[number - 1].replace(" ", "")
        page = pdf.picture(number - 1)
        outer, inner = (page.width - 3, 2) if number % 2 else (2, page.width - 3)
        assert page.getpixel((outer, 350)) == (0x28, 0x33, 0x4D) and page.getpixel((inner, 350)) == (255, 255, 255)


def test_a_long_table_runs_on_under_its_header(long_game):
    _, pdf = long_game
    pages = [page for page in pdf.pages if "rang" in page]
    assert len(pages) > 1 and all("Entête" in page for page in pages)
    assert re.findall(r"rang(\d+)x", pdf.text) == [str(n) for n in range(60)]


def test_the_back_cover_follows_the_index_in_the_digital_file(long_game):
    _, pdf = long_game
    assert "Index" in pdf.pages[-2] and pdf.picture(len(pdf) - 1).getpixel((5, 5)) == (0x16, 0x1B, 0x29)


def test_the_digital_edition_has_bookmarks_links_and_tags(long_game):
    studio, pdf = long_game
    marks = {mark.get_title(): mark.get_dest().get_index() + 1 for mark in pdf.document.get_toc()}
    assert marks["Partie20x"] == folio(pdf, 20) and marks["Second"] == folio(pdf, 18)
    with pikepdf.open(studio.shelf / "digital/livre.pdf") as document:
        assert {str(link.Dest) for link in document.pages[2].Annots} >= {f"heading-p{n}" for n in range(36)}
        assert "/StructTreeRoot" in document.Root and document.Root.Lang == "fr"
    assert pdf.size() == (148, 210)


@pytest.mark.parametrize("follower", ["text: Suite ici.", "table: t", "example: Suite ici.", "diagram: d"])
def test_no_heading_is_stranded_wherever_the_page_ends(studio, follower):
    names = [f"c{count}" for count in range(17, 25)]
    files = {
        f"chapters/{name}.yaml": chapter("Une ligne.\n\n" * int(name[1:]) + "## Intertitre") + f"  - {follower}\n"
        for name in names
    }
    files["tables/t.yaml"] = "title: T\ncolumns: {n: {}}\nrows:\n" + "  - n: Suite ici\n" * 20
    files["diagrams/d.yaml"] = "title: D\nnodes:\n  a: {title: Suite ici, next: b}\n  b: {title: Fin, end: true}\n"
    files["chapters/un.yaml"] = chapter("Début.") + "  - table: t\n  - diagram: d\n"
    pdf = studio.booklet(files, BARE_BOOKLET.replace("[un]", f"[un, {', '.join(names)}]")).pdf("digital/livre.pdf")
    pages = [page for page in pdf.pages if "Intertitre" in page]
    assert len(pages) == len(names) and all("Suite ici" in page for page in pages)
    assert {"Une ligne" in page for page in pages} == {True, False}  # Some of them did move overleaf.


def test_a_heading_that_css_strands_is_reported(studio):
    files = {
        "chapters/un.yaml": chapter("## Seul\n\nSuite."),
        "templates/theme.css": ".blocks h2 { break-after: page }",
    }
    assert places(studio.booklet(files, BARE_BOOKLET).faults()) == [("chapters/un.yaml", 4, "stranded-heading")]


def test_unbreakable_paragraphs_in_two_columns_each_appear_once(studio):
    text = chapter("\n\n".join(f"Début{n}x {WORDS * 4} Fin{n}x" for n in range(30))) + "    columns: 2\n"
    pdf = studio.booklet({"chapters/un.yaml": text}, BARE_BOOKLET).pdf("digital/livre.pdf")
    for n in range(30):
        assert pdf.text.count(f"Début{n}x") == pdf.text.count(f"Fin{n}x") == 1
        assert pdf.folio_of(f"Début{n}x") == pdf.folio_of(f"Fin{n}x")


def test_a_box_longer_than_a_page_runs_on(studio):
    text = chapter("\n\n".join(f"Ligne{n}x." for n in range(90))).replace("- text", "- example")
    assert studio.booklet({"chapters/un.yaml": text}, BARE_BOOKLET).pdf("digital/livre.pdf").text.count("Ligne") == 90


def test_what_is_wider_than_the_page_is_an_error_at_its_line(studio):
    studio.overlooking("missing-space")
    columns = [f"colonne{n}" for n in range(30)]
    files = {
        "chapters/un.yaml": chapter("Court.\n\n" + "7" * 200) + "  - table: t\n",
        "tables/t.yaml": f"title: T\ncolumns: {{{': {}, '.join(columns)}: {{}}}}\n"
        f"rows: |\n  {'|'.join(columns)}\n  {'|'.join(columns)}\n",
    }
    assert places(studio.booklet(files).faults()) == [
        ("chapters/un.yaml", 6, "overflow"),
        ("chapters/un.yaml", 7, "overflow"),
    ]


def test_a_reference_whose_anchor_a_template_drops_is_an_error(studio):
    files = {"templates/booklet/chapter.html": '<section class="flow"><h1>{{ title }}</h1>{{ blocks }}</section>'}
    assert [fault.severity for fault in studio.booklet(files).faults()] == ["error"]


@pytest.mark.parametrize("size", ["A4", "A6", "half-letter", "A5 landscape", "120x120mm"])
def test_other_sizes_and_english_build_cleanly(studio, size):
    studio.booklet({"chapters/un.yaml": chapter("## Heading\n\n" + WORDS * 80)}, BOOKLET.replace("A5", size))
    studio.write({"game.yaml": (studio.folder / "game.yaml").read_text().replace("language: fr", "language: en")})
    assert "Contents" in studio.pdf("digital/livre.pdf").pages[2]


def test_a_space_that_just_overflows_before_bold_text_does_not_cut_the_line_short(studio):
    text = (
        "Une arme ou un Danger doté de l'attribut *Zone* prend pour cible tous ceux qui s'y trouvent, amis compris, "
        "sans aucun Malus. Quiconque ne parvient pas à l'éviter subit **toute la Puissance** : elle ne se partage pas."
    )
    # One of these widths ends the second line on the space after « subit ».
    css = "".join(f".blocks > p:nth-child({n + 1}) {{ width: {112 + n / 5}mm }}" for n in range(30))
    files = {"chapters/un.yaml": chapter("\n\n".join([text] * 30)), "templates/theme.css": css}
    pdf = studio.booklet(files, BARE_BOOKLET).pdf("digital/livre.pdf")
    lines = [line for page in pdf.document for line in page.get_textpage().get_text_bounded().splitlines()]
    assert [line for line in lines if len(line.split()) == 1 and line.strip().endswith(",")] == []


def test_the_opener_stays_whole_before_a_block_that_needs_a_page(studio):
    text = chapter("Une ligne.\n\n" * 24).replace("- text", "- note").replace("Un\n", "Ouverture\ntagline: Devise\n", 1)
    pdf = studio.booklet({"chapters/un.yaml": text}, BARE_BOOKLET).pdf("digital/livre.pdf")
    assert "Ouverture Devise" in pdf.pages[0]


def test_a_diagram_taller_than_the_page_is_one_error(studio):
    chain = "".join(f"  n{n}: {{title: N, text: Suite, next: n{n + 1}}}\n" for n in range(16))
    files = {
        "diagrams/d.yaml": f"title: D\nnodes:\n{chain}  n16: {{title: Fin, end: true}}\n",
        "chapters/un.yaml": "title: Un\nblocks: [{diagram: d}]\n",
    }
    [fault] = studio.booklet(files).faults()
    assert re.fullmatch(r"the diagram is \d+ mm too tall for the page", fault.message)


def test_a_heading_in_a_cell_stays_out_of_the_contents(studio):
    files = {
        "tables/t.yaml": cards("title: A\ntext: |\n  ## Gros\n  Petit."),
        "chapters/un.yaml": "title: Un\nblocks: [{table: t}]\n",
    }
    assert studio.booklet(files).pdf("digital/livre.pdf").text.count("Gros") == 1
